//! Pickling. A value is stored as its class's name, a format number and its core value as JSON.
//!
//! Stored pickles must open in every later release. Changing a serialised field takes a new
//! format number and a migration here; `tests/test_stored.py` holds samples of each format.

use pyo3::{IntoPyObjectExt, exceptions::PyValueError, prelude::*};
use serde::{Serialize, de::DeserializeOwned};

use super::{
    board::PyBoard,
    dice::PyDice,
    dictionary::PyDictionary,
    game::PyBot,
    guess::PyGuess,
    interpreter::hook,
    result::PyOutcome,
    rules::PyRules,
    solver::{PySolution, PySolver},
};
use crate::Solver;

const FORMAT: u32 = 1;

/// What `__reduce__` returns: a function, and the arguments that rebuild the value.
pub type Reduced<'py> = PyResult<(Bound<'py, PyAny>, (&'static str, u32, String))>;

pub fn reduce<'py>(py: Python<'py>, class: &'static str, value: &impl Serialize) -> Reduced<'py> {
    let json =
        serde_json::to_string(value).map_err(|error| PyValueError::new_err(error.to_string()))?;
    Ok((hook(py, "restore")?, (class, FORMAT, json)))
}

/// Rebuilds a pickled value.
#[pyfunction]
pub fn _restore(py: Python<'_>, kind: &str, format: u32, json: &str) -> PyResult<Py<PyAny>> {
    fn read<T: DeserializeOwned>(json: &str) -> PyResult<T> {
        serde_json::from_str(json)
            .map_err(|error| PyValueError::new_err(format!("a damaged pickle: {error}")))
    }
    match (kind, format) {
        ("Board", FORMAT) => PyBoard(read(json)?).into_py_any(py),
        ("Bot", FORMAT) => PyBot(read(json)?).into_py_any(py),
        ("Dice", FORMAT) => PyDice(read(json)?).into_py_any(py),
        ("Dictionary", FORMAT) => PyDictionary(read(json)?).into_py_any(py),
        ("Guess", FORMAT) => PyGuess(read(json)?).into_py_any(py),
        ("Result", FORMAT) => PyOutcome(read(json)?).into_py_any(py),
        ("Rules", FORMAT) => PyRules(read::<crate::Rules>(json)?.validated()?).into_py_any(py),
        ("Solution", FORMAT) => PySolution(read(json)?).into_py_any(py),
        ("Solver", FORMAT) => read(json)
            .map(|(rules, dictionary)| PySolver(Solver::new(rules, dictionary)))?
            .into_py_any(py),
        _ => Err(PyValueError::new_err(format!(
            "this {kind} has pickle format {format}; upgrade mind-boggling to open it"
        ))),
    }
}
