//! Running one job on several threads.
//!
//! The threads last for one call. A pool's threads would be missing in a forked child.

use std::{
    num::NonZero,
    panic,
    sync::{
        Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::Duration,
};

use crate::{Interrupt, Result};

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
    let relay = || stopped.load(Relaxed);
    let ask = || interrupt.check().is_err() && !stopped.swap(true, Relaxed) || relay();
    thread::scope(|scope| {
        let (alive, all_ended) = mpsc::channel::<()>();
        let spawn = |number| {
            let (alive, work, relay) = (alive.clone(), &work, &relay);
            // If the system has no thread to give, the others do the work.
            thread::Builder::new()
                .spawn_scoped(scope, move || (work(number, Interrupt(relay)), drop(alive)).0)
                .ok()
        };
        let helpers: Vec<_> = (1..threads).map_while(spawn).collect();
        drop(alive);
        let own = work(0, Interrupt(&ask));
        while all_ended.recv_timeout(Duration::from_millis(20)) == Err(RecvTimeoutError::Timeout) {
            ask();
        }
        let joined = helpers
            .into_iter()
            .map(|helper| helper.join().unwrap_or_else(|cause| panic::resume_unwind(cause)));
        [own].into_iter().chain(joined).collect()
    })
}
