//! What each interpreter has of its own: the package's hooks, a timer, and words as strings.
//!
//! The hooks are the module `boggle._hooks`. It shows things, and holds the classes that are best
//! written in Python.

use std::{
    mem,
    sync::{Arc, Mutex},
};

use pyo3::{exceptions::PyRuntimeError, ffi, prelude::*};

use super::{detach::SIGNAL_INTERVAL, exit, word_strings::WordStrings};
use crate::{Timer, parallel::lock};

struct Interpreter {
    id: i64,
    hooks: Py<PyAny>,
    timer: Arc<Timer>,
    word_strings: Arc<WordStrings>,
}

/// Locked only with the GIL held, as `fork` is called, so no child finds it locked. An entry
/// stays for good, because objects may use the extension until their interpreter's last moment.
static INTERPRETERS: Mutex<Vec<Interpreter>> = Mutex::new(Vec::new());

#[allow(unsafe_code)]
fn current_id(_attached: Python<'_>) -> i64 {
    // SAFETY: the token proves that this thread is attached, so it has an interpreter.
    unsafe { ffi::PyInterpreterState_GetID(ffi::PyInterpreterState_Get()) }
}

fn new_timer() -> Arc<Timer> {
    Timer::new(|run_jobs| Python::attach(|_| run_jobs()))
}

fn with_current<T>(py: Python<'_>, get: impl FnOnce(&mut Interpreter) -> T) -> PyResult<T> {
    exit::guard_thread();
    let mut all = lock(&INTERPRETERS);
    // The timer's threads attach to the main interpreter, which may not have imported us.
    let index = all.iter().rposition(|each| each.id == current_id(py)).or(all.len().checked_sub(1));
    let index = index.ok_or_else(|| PyRuntimeError::new_err("import boggle before its core"))?;
    Ok(get(&mut all[index]))
}

/// Takes the module of hooks, as the package is imported.
#[pyfunction]
pub fn _install(py: Python<'_>, hooks: Py<PyAny>) {
    let (id, mut all) = (current_id(py), lock(&INTERPRETERS));
    // A package that is imported afresh keeps its running games, and exit still waits for them.
    let earlier = all.iter().find(|each| each.id == id);
    let timer = earlier.map_or_else(new_timer, |earlier| Arc::clone(&earlier.timer));
    all.push(Interpreter { id, hooks, timer, word_strings: Arc::default() });
}

/// The package's function or class of that name.
pub fn hook<'py>(py: Python<'py>, name: &str) -> PyResult<Bound<'py, PyAny>> {
    with_current(py, |interpreter| interpreter.hooks.bind(py).clone())?.getattr(name)
}

pub fn word_strings(py: Python<'_>) -> PyResult<Arc<WordStrings>> {
    with_current(py, |interpreter| Arc::clone(&interpreter.word_strings))
}

/// The timer for new games. A forked child gets a new one, as its copy has no threads.
pub fn timer(py: Python<'_>) -> PyResult<Arc<Timer>> {
    with_current(py, |Interpreter { timer, .. }| {
        if timer.is_inherited() {
            mem::forget(mem::replace(timer, new_timer()));
        }
        Arc::clone(timer)
    })
}

/// Drops pending games and waits for running callbacks, or for Ctrl-C. A timer's thread that is
/// in Python while the interpreter is torn down crashes the process, so there is no timeout.
#[pyfunction]
pub fn _shut_down(py: Python<'_>) -> PyResult<()> {
    const MAIN: i64 = 0;
    if current_id(py) == MAIN {
        exit::begin();
    }
    let timer = timer(py)?;
    timer.close();
    while !py.detach(|| timer.wait_for_workers(SIGNAL_INTERVAL)) {
        py.check_signals()?;
    }
    Ok(())
}

/// Hands an exception that nobody can catch to `sys.unraisablehook`, which Python code cannot do.
#[pyfunction]
pub fn _report(error: Bound<'_, PyAny>, culprit: Option<Bound<'_, PyAny>>) {
    let py = error.py();
    PyErr::from_value(error).write_unraisable(py, culprit.as_ref());
}
