//! Stopping long work from outside, as Ctrl-C does.

use crate::{Error, Result};

/// A question that long loops ask now and then, from any thread: should I stop?
#[derive(Clone, Copy)]
pub struct Interrupt<'a>(pub &'a (dyn Fn() -> bool + Sync));

impl Interrupt<'_> {
    /// Lets the work run to its end.
    pub const NEVER: Interrupt<'static> = Interrupt(&|| false);

    pub(crate) fn check(self) -> Result<()> {
        if self.0() { Err(Error::Interrupted) } else { Ok(()) }
    }

    /// Checks at one step in 4096, for loops whose steps cost less than a check.
    pub(crate) fn check_at(self, step: usize) -> Result<()> {
        if step % 4096 == 4095 { self.check() } else { Ok(()) }
    }
}
