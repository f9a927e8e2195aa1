//! The core's plain data as Python's dicts and lists.

use pyo3::prelude::*;
use serde::Serialize;

use crate::python::runtime::interpreter::hook;

pub fn to_python<'py>(py: Python<'py>, data: &impl Serialize) -> PyResult<Bound<'py, PyAny>> {
    hook(py, "from_json")?.call1((serde_json::to_string(data).expect("it is plain data"),))
}
