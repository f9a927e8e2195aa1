//! The core's plain data as Python's dicts and lists.

use pyo3::prelude::*;
use serde::Serialize;

pub fn to_python<'py>(py: Python<'py>, data: &impl Serialize) -> PyResult<Bound<'py, PyAny>> {
    let json = serde_json::to_string(data).expect("it is plain data");
    py.import("json")?.call_method1("loads", (json,))
}
