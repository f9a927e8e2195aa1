//! Long work without the GIL, which Ctrl-C can stop.

use std::{
    sync::Mutex,
    time::{Duration, Instant},
};

use pyo3::prelude::*;

use super::exit;
use crate::{Error, Interrupt, parallel::lock};

/// How long Rust goes without looking for Ctrl-C.
pub const SIGNAL_INTERVAL: Duration = Duration::from_millis(25);

/// Runs Rust work without the GIL, so that other threads and the timer go on. Ctrl-C stops it.
pub fn detached<T: Send>(
    py: Python<'_>,
    work: impl FnOnce(Interrupt) -> Result<T, Error> + Send,
) -> PyResult<T> {
    detached_with(py, |_| Ok(()), work)
}

/// As [`detached`], and calls `tick` with the GIL whenever it looks for Ctrl-C.
pub fn detached_with<T: Send>(
    py: Python<'_>,
    tick: impl Fn(Python<'_>) -> PyResult<()> + Sync,
    work: impl FnOnce(Interrupt) -> Result<T, Error> + Send,
) -> PyResult<T> {
    exit::guard_thread();
    let last_look = Mutex::new(None);
    let raised = Mutex::new(None);
    let should_stop = || {
        let since_last_look = lock(&last_look).get_or_insert_with(Instant::now).elapsed();
        if since_last_look >= SIGNAL_INTERVAL && lock(&raised).is_none() {
            let look = Python::try_attach(|py| py.check_signals().and_then(|()| tick(py)));
            *lock(&raised) = look.and_then(Result::err);
            *lock(&last_look) = Some(Instant::now());
        }
        lock(&raised).is_some()
    };
    let outcome = py.detach(|| work(Interrupt(&should_stop)));
    let raised = lock(&raised).take();
    raised.map_or_else(|| Ok(outcome?), Err)
}
