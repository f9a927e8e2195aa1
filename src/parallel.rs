//! Running one job on several threads.
//!
//! The threads last for one call. A pool's threads would be missing in a forked child.

use std::{
    num::NonZero,
    panic,
    sync::{
        Condvar, Mutex, MutexGuard, OnceLock, PoisonError,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread,
    time::Duration,
};

use crate::{Interrupt, Result};

/// How often a thread that waits for others asks whether to stop.
const ASK_INTERVAL: Duration = Duration::from_millis(20);

/// A flag that one thread waits for. Unlike `thread::park`, it is safe after `fork` on macOS.
#[derive(Default)]
pub(crate) struct Latch {
    is_open: AtomicBool,
    waiting: Mutex<()>,
    opened: Condvar,
}

impl Latch {
    /// This takes no lock, as a forked child could find it held. So a wake-up can be missed,
    /// which costs the waiter one timeout.
    pub fn open(&self) {
        self.is_open.store(true, Relaxed);
        self.opened.notify_all();
    }

    /// Waits a while for it to open, and says whether it has.
    pub fn wait(&self, timeout: Duration) -> bool {
        let is_shut = |_: &mut ()| !self.is_open.load(Relaxed);
        drop(self.opened.wait_timeout_while(lock(&self.waiting), timeout, is_shut));
        self.is_open.load(Relaxed)
    }
}

/// Opens a latch when its thread ends, even by a panic.
struct OpensAtEnd<'a>(&'a Latch);

impl Drop for OpensAtEnd<'_> {
    fn drop(&mut self) {
        self.0.open();
    }
}

/// Makes the value outside the cell, as a fork during `get_or_init` would leave the child waiting.
pub(crate) fn made_once<T>(cell: &OnceLock<T>, make: impl FnOnce() -> T) -> &T {
    cell.get().unwrap_or_else(|| {
        let value = make();
        cell.get_or_init(|| value)
    })
}

/// Locks a mutex. No critical section here can leave its data half changed.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The number of threads to use: those asked for, or one a core.
pub(crate) fn thread_count(asked: Option<usize>) -> usize {
    asked.unwrap_or_else(|| thread::available_parallelism().map_or(1, NonZero::get))
}

/// Runs `work` with each number below `threads`, and gives the results in that order.
/// Only the calling thread asks `interrupt`, as only Python's main thread sees signals.
pub(crate) fn run<T: Send>(
    threads: usize,
    interrupt: Interrupt,
    work: impl Fn(usize, Interrupt) -> Result<T> + Sync,
) -> Result<Vec<T>> {
    let stopped = AtomicBool::new(false);
    let is_stopped = || stopped.load(Relaxed);
    let ask_and_pass_on = || {
        if interrupt.check().is_err() {
            stopped.store(true, Relaxed);
        }
        is_stopped()
    };
    let ended: Vec<Latch> = (1..threads).map(|_| Latch::default()).collect();
    let help = |number: usize| {
        let _at_end = OpensAtEnd(&ended[number - 1]);
        work(number, Interrupt(&is_stopped))
    };
    thread::scope(|scope| {
        // If the system has no thread to give, the others do the work.
        let spawn = |number| thread::Builder::new().spawn_scoped(scope, move || help(number)).ok();
        let helpers: Vec<_> = (1..threads).map_while(spawn).collect();
        let mut results = vec![work(0, Interrupt(&ask_and_pass_on))];
        // Each is joined here, since the end of the scope would park to wait for it.
        for (helper, ended) in helpers.into_iter().zip(&ended) {
            while !ended.wait(ASK_INTERVAL) {
                ask_and_pass_on();
            }
            results.push(helper.join().unwrap_or_else(|cause| panic::resume_unwind(cause)));
        }
        results.into_iter().collect()
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Error;

    #[test]
    fn results_come_in_the_order_of_the_threads() {
        assert_eq!(run(4, Interrupt::NEVER, |number, _| Ok(number)).unwrap(), [0, 1, 2, 3]);
    }

    #[test]
    fn an_interrupt_reaches_helpers_after_the_caller_has_finished_its_share() {
        let work = |number, interrupt: Interrupt| {
            if number == 0 {
                return Ok(());
            }
            loop {
                interrupt.check()?;
                thread::yield_now();
            }
        };
        assert!(matches!(run(3, Interrupt(&|| true), work), Err(Error::Interrupted)));
    }
}
