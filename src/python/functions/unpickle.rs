//! Opening a pickle.

use pyo3::{IntoPyObjectExt, exceptions::PyValueError, prelude::*, types::PyTuple};

use crate::python::{
    classes::{
        board::PyBoard, dice::PyDice, dictionary::PyDictionary, event::PyEvent, game::Boggle,
        guess::PyGuess, player::PyBot, result::PyOutcome, rules::PyRules, sense::PySense,
        settings::PySettings, solution::PySolution, solver::PySolver,
    },
    convert::saving::{self, damaged},
    runtime::runner::announcer,
};
use crate::{
    Guess,
    stored::{FORMAT, Pickled, PickledGame, unpickled},
    text::{printable, quoted},
};

/// Rebuilds a pickled value.
#[pyfunction]
#[pyo3(signature = (*stored))]
pub fn _restore(stored: &Bound<'_, PyTuple>) -> PyResult<Py<PyAny>> {
    let py = stored.py();
    let (kind, format, json): (String, u32, String) = stored.extract().map_err(damaged)?;
    if format > FORMAT {
        return Err(PyValueError::new_err(format!(
            "this {} has pickle format {format}; upgrade mind-boggling to open it",
            printable(&kind)
        )));
    }
    fn open<T: Pickled>(format: u32, json: &str) -> PyResult<T> {
        unpickled(format, json).map_err(damaged)
    }
    match &*kind {
        "Board" => PyBoard(open(format, &json)?).into_py_any(py),
        "Boggle" => {
            let PickledGame(record, words) = open(format, &json)?;
            Boggle::running(saving::restore(py, record, words)?, announcer(py, None)?)?
                .into_py_any(py)
        }
        "Bot" => PyBot(open(format, &json)?).into_py_any(py),
        "Dice" => PyDice(open(format, &json)?).into_py_any(py),
        "Dictionary" => PyDictionary(open(format, &json)?).into_py_any(py),
        "Event" => PyEvent(open(format, &json)?).into_py_any(py),
        "Guess" => PyGuess::new(open::<Guess>(format, &json)?.into()).into_py_any(py),
        "Result" => PyOutcome(open(format, &json)?).into_py_any(py),
        "Rules" => PyRules(open(format, &json)?).into_py_any(py),
        "Sense" => PySense(open(format, &json)?).into_py_any(py),
        "Settings" => PySettings(open(format, &json)?).into_py_any(py),
        "Solution" => PySolution(open(format, &json)?).into_py_any(py),
        "Solver" => PySolver(open(format, &json)?).into_py_any(py),
        _ => Err(damaged(format!("nothing is stored as {}", quoted(&kind)))),
    }
}
