//! Pickling, by the schema in `stored/`. A damaged pickle is a `ValueError`.

use pyo3::{exceptions::PyValueError, prelude::*};

use crate::python::runtime::interpreter::hook;
use crate::stored::{FORMAT, Pickled, pickled};

/// What `__reduce__` returns: a function, and the arguments that rebuild the value.
pub type Reduced<'py> = PyResult<(Bound<'py, PyAny>, (&'static str, u32, String))>;

pub fn reduce<'py, T: Pickled>(py: Python<'py>, value: &T) -> Reduced<'py> {
    Ok((hook(py, "restore")?, (T::CLASS, FORMAT, pickled(value))))
}

pub fn damaged(cause: impl std::fmt::Display) -> PyErr {
    let cause = crate::text::printable(&crate::text::shortened(&cause.to_string(), 200));
    PyValueError::new_err(format!("a damaged pickle: {cause}"))
}
