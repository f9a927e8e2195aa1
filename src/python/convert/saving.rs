//! A game to and from its record, and values to their pickles, by the schema in `stored/`.

use pyo3::{
    exceptions::{PyException, PyValueError},
    prelude::*,
    types::{IntoPyDict, PyDict, PyString},
};

use super::given_list::chosen;
use crate::{
    Dictionary, Game,
    python::runtime::{detach::detached, interpreter::hook, runner::GameRunner},
    stored::{FORMAT, Pickled, Record, pickled},
};

pub fn record_of(py: Python<'_>, runner: &GameRunner) -> PyResult<Record> {
    record_from(py, runner, 0)
}

pub fn record_from(py: Python<'_>, runner: &GameRunner, first_event: usize) -> PyResult<Record> {
    // The game may end just after this look. Then it is solved below, only with no Ctrl-C.
    let is_over = runner.now().is_over();
    if is_over {
        detached(py, |interrupt| runner.game.judge().solution(interrupt).map(drop))?;
    }
    let record = Record::of(&runner.now(), first_event);
    Ok(record?)
}

pub fn from_python(record: &Bound<'_, PyAny>) -> PyResult<Record> {
    let py = record.py();
    if record.is_instance_of::<PyString>() {
        return Err(Record::damaged("it is text; read it with json.loads first").into());
    }
    let options = [("allow_nan", false)].into_py_dict(py)?;
    let dumps = |record| py.import("json")?.call_method("dumps", (record,), Some(&options));
    match record.cast::<PyDict>().map_err(PyErr::from).and_then(dumps) {
        Ok(json) => Ok(Record::parse(&json.extract::<String>()?)?),
        Err(error) if error.is_instance_of::<PyException>(py) => {
            Err(Record::damaged("it is not a dict of JSON data, as to_dict() gives").into())
        }
        Err(interrupt) => Err(interrupt),
    }
}

/// With no list given, a running game goes on with its built-in one, or else the default one.
pub fn restore(py: Python<'_>, record: Record, given: Option<Dictionary>) -> PyResult<Game> {
    let mut words = given;
    if record.is_running() && words.is_none() {
        let own = detached(py, |interrupt| Ok(record.words().dictionary(interrupt)))?;
        words = Some(own.map_or_else(|| chosen(py, None, None), Ok)?);
    }
    detached(py, |interrupt| Game::restore(record, words, interrupt))
}

/// What `__reduce__` returns: a function, and the arguments that rebuild the value.
pub type Reduced<'py> = PyResult<(Bound<'py, PyAny>, (&'static str, u32, String))>;

pub fn reduce<'py, T: Pickled>(py: Python<'py>, value: &T) -> Reduced<'py> {
    Ok((hook(py, "restore")?, (T::CLASS, FORMAT, pickled(value))))
}

pub fn damaged(cause: impl std::fmt::Display) -> PyErr {
    let cause = crate::text::printable(&crate::text::shortened(&cause.to_string(), 200));
    PyValueError::new_err(format!("a damaged pickle: {cause}"))
}
