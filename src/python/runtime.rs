//! Living with the interpreter: the GIL, Ctrl-C, fork and exit.

use std::{
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use pyo3::prelude::*;

use crate::{Error, Interrupt, Timer, parallel::lock};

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
    let last_look = Mutex::new(None);
    let raised = Mutex::new(None);
    let should_stop = || {
        if lock(&last_look).get_or_insert_with(Instant::now).elapsed() >= SIGNAL_INTERVAL
            && lock(&raised).is_none()
        {
            *lock(&raised) =
                Python::try_attach(|py| py.check_signals().and_then(|()| tick(py)).err()).flatten();
            *lock(&last_look) = None;
        }
        lock(&raised).is_some()
    };
    let outcome = py.detach(|| work(Interrupt(&should_stop)));
    let raised = lock(&raised).take();
    raised.map_or_else(|| Ok(outcome?), Err)
}

/// This process's timer. A forked child gets a new one, as its copy has no threads.
pub fn timer(_attached: Python<'_>) -> Arc<Timer> {
    // Locked only with the GIL held, as `fork` is called, so no child finds it locked.
    static TIMER: Mutex<Option<Arc<Timer>>> = Mutex::new(None);
    let mut timer = lock(&TIMER);
    std::mem::forget(timer.take_if(|timer| timer.is_inherited()));
    Arc::clone(timer.get_or_insert_with(|| Timer::new(|run_jobs| Python::attach(|_| run_jobs()))))
}

/// Drops pending games and waits for running callbacks. A thread that is in Python while the
/// interpreter is torn down crashes the process, so there is no giving up after a timeout.
#[pyfunction]
pub fn _shut_down(py: Python<'_>) -> PyResult<()> {
    let timer = timer(py);
    timer.close();
    while !py.detach(|| timer.wait_for_workers(SIGNAL_INTERVAL)) {
        if py.check_signals().is_err() {
            for stream in ["stdout", "stderr"] {
                // The stream may be closed or gone, and the exit must happen regardless.
                let _ = py
                    .import("sys")?
                    .getattr(stream)
                    .and_then(|stream| stream.call_method0("flush"));
            }
            py.import("os")?.call_method1("_exit", (130,))?;
        }
    }
    Ok(())
}
