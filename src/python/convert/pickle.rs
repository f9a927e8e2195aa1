//! Pickling. A value is stored as its class's name, a format number and its core value as JSON.
//!
//! Stored pickles must open in every later release. Changing a serialised field takes a new
//! format number and a migration in `unpickle.rs`. `tests/compatibility/` has samples.

use pyo3::{exceptions::PyValueError, prelude::*};
use serde::Serialize;

use crate::python::runtime::interpreter::hook;

/// A value is stored in the oldest format that can hold it, so that older releases can open it.
pub const NEWEST_FORMAT: u32 = 2;

/// What `__reduce__` returns: a function, and the arguments that rebuild the value.
pub type Reduced<'py> = PyResult<(Bound<'py, PyAny>, (&'static str, u32, String))>;

pub fn reduce<'py>(py: Python<'py>, class: &'static str, value: &impl Serialize) -> Reduced<'py> {
    reduce_as(1, py, class, value)
}

pub fn reduce_as<'py>(
    format: u32,
    py: Python<'py>,
    class: &'static str,
    value: &impl Serialize,
) -> Reduced<'py> {
    let json =
        serde_json::to_string(value).map_err(|error| PyValueError::new_err(error.to_string()))?;
    Ok((hook(py, "restore")?, (class, format, json)))
}
