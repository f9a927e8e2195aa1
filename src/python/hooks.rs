//! What the package hands the extension: its `_hooks` module, which shows things and holds the
//! classes that are best written in Python.

use std::sync::Mutex;

use pyo3::{exceptions::PyRuntimeError, prelude::*};

use crate::parallel::lock;

/// Locked only with the GIL held.
static HOOKS: Mutex<Option<Py<PyAny>>> = Mutex::new(None);

/// Takes the module of hooks.
#[pyfunction]
pub fn _install(hooks: Py<PyAny>) {
    let replaced = lock(&HOOKS).replace(hooks);
    drop(replaced);
}

/// The function or class of that name.
pub fn hook<'py>(py: Python<'py>, name: &str) -> PyResult<Bound<'py, PyAny>> {
    let hooks = lock(&HOOKS).as_ref().map(|hooks| hooks.bind(py).clone());
    hooks.ok_or_else(|| PyRuntimeError::new_err("import boggle before its core"))?.getattr(name)
}

/// Hands an exception that nobody can catch to `sys.unraisablehook`, which Python code cannot do.
#[pyfunction]
pub fn _report(error: Bound<'_, PyAny>, culprit: Option<Bound<'_, PyAny>>) {
    let py = error.py();
    PyErr::from_value(error).write_unraisable(py, culprit.as_ref());
}
