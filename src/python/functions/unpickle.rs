//! Opening what `pickle.rs` stored. A damaged pickle is a `ValueError`.

use std::fmt::Display;

use pyo3::{IntoPyObjectExt, exceptions::PyValueError, prelude::*, types::PyTuple};
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;

use crate::python::{
    classes::{
        board::PyBoard, dice::PyDice, dictionary::PyDictionary, event::PyEvent, game::Boggle,
        guess::PyGuess, player::PyBot, result::PyOutcome, rules::PyRules, sense::PySense,
        settings::PySettings, solution::PySolution, solver::PySolver,
    },
    convert::{pickle::NEWEST_FORMAT, saving},
    runtime::runner::announcer,
};
use crate::{
    Dictionary, Outcome, Record, Rules, Settings, Solution, Solver,
    text::{printable, quoted, shortened},
};

/// Rebuilds a pickled value.
#[pyfunction]
#[pyo3(signature = (*stored))]
pub fn _restore(stored: &Bound<'_, PyTuple>) -> PyResult<Py<PyAny>> {
    let py = stored.py();
    let (kind, format, json): (String, u32, String) = stored.extract().map_err(damaged)?;
    if format > NEWEST_FORMAT {
        return Err(PyValueError::new_err(format!(
            "this {} has pickle format {format}; upgrade mind-boggling to open it",
            printable(&kind)
        )));
    }
    match (&*kind, format) {
        ("Board", 1) => PyBoard(read(&json)?).into_py_any(py),
        ("Boggle", 1 | 2) => {
            let (record, words): (Box<RawValue>, Option<Dictionary>) = read(&json)?;
            let game = saving::restore(py, Record::parse(record.get())?, words)?;
            Boggle::running(game, announcer(py, None)?)?.into_py_any(py)
        }
        ("Bot", 1) => PyBot(read(&json)?).into_py_any(py),
        ("Dice", 1) => PyDice(read(&json)?).into_py_any(py),
        ("Dictionary", 1) => PyDictionary(read(&json)?).into_py_any(py),
        ("Event", 1 | 2) => PyEvent(read(&json)?).into_py_any(py),
        ("Guess", 1) => PyGuess::new(read(&json)?).into_py_any(py),
        ("Result", 1 | 2) => {
            PyOutcome(read::<Outcome>(&json)?.validated().map_err(damaged)?).into_py_any(py)
        }
        ("Rules", 1 | 2) => {
            PyRules(read::<Rules>(&json)?.validated().map_err(damaged)?).into_py_any(py)
        }
        ("Sense", 1) => PySense(read(&json)?).into_py_any(py),
        ("Settings", 1 | 2) => {
            let settings: Settings = read(&json)?;
            let rules = settings.rules.validated().map_err(damaged)?;
            PySettings(Settings { rules, ..settings }).into_py_any(py)
        }
        ("Solution", 1 | 2) => {
            PySolution(read::<Solution>(&json)?.validated().map_err(damaged)?).into_py_any(py)
        }
        ("Solver", 1 | 2) => {
            let (rules, dictionary): (Rules, Dictionary) = read(&json)?;
            PySolver(Solver::new(rules.validated().map_err(damaged)?, dictionary)).into_py_any(py)
        }
        _ => Err(damaged(format!("nothing is stored as {} of format {format}", quoted(&kind)))),
    }
}

fn read<T: DeserializeOwned>(json: &str) -> PyResult<T> {
    serde_json::from_str(json).map_err(damaged)
}

fn damaged(cause: impl Display) -> PyErr {
    let cause = printable(&shortened(&cause.to_string(), 200));
    PyValueError::new_err(format!("a damaged pickle: {cause}"))
}
