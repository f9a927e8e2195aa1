//! `Guess`.

use std::sync::Arc;

use pyo3::{
    prelude::*,
    types::{PyDict, PyString, PyTuple},
};

use super::{
    board::path_tuple,
    interpreter::hook,
    pickle::{self, Reduced},
};
use crate::{
    Guess, TilePath, Verdict,
    render::{html, plain},
    text,
};

/// A word that a player offered, and what became of it. It is true only when accepted.
#[pyclass(name = "Guess", module = "boggle", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub struct PyGuess(pub Arc<Guess>);

#[pymethods]
impl PyGuess {
    /// The word, in lower case and without outer spaces.
    #[getter]
    fn word(&self) -> &str {
        self.0.shown()
    }

    /// The name of the player who offered it.
    #[getter]
    fn player(&self) -> &str {
        &self.0.player
    }

    /// The `Verdict`.
    #[getter]
    fn verdict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        hook(py, "Verdict")?.call1((self.0.verdict.name(),))
    }

    /// What it scores unless another player finds it too; 0 if it was not accepted.
    #[getter]
    fn points(&self) -> u64 {
        self.0.points
    }

    /// The `(row, column)` of each tile if the word is accepted or repeated, else None.
    #[getter]
    fn path<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyTuple>>> {
        path_tuple(py, self.0.path.clone())
    }

    /// Why the word is not on the board, in a few words. None for other verdicts.
    #[getter]
    fn reason(&self) -> Option<String> {
        plain::reason(&self.0)
    }

    /// Every attribute, ready for `json.dumps`.
    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let as_lists = |path: &TilePath| path.iter().map(|&(row, column)| [row, column]).collect();
        let path: Option<Vec<_>> = self.0.path.as_ref().map(as_lists);
        let dict = PyDict::new(py);
        dict.set_item("word", self.word())?;
        dict.set_item("verdict", self.0.verdict.name())?;
        dict.set_item("points", self.points())?;
        dict.set_item("path", path)?;
        dict.set_item("player", self.player())?;
        dict.set_item("reason", self.reason())?;
        Ok(dict)
    }

    fn __bool__(&self) -> bool {
        self.0.verdict == Verdict::Accepted
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let word = PyString::new(py, &text::shortened(self.word(), 50)).repr()?;
        Ok(format!("<Guess {word}: {}>", plain::explained(&self.0)))
    }

    fn __str__(&self) -> String {
        plain::guess(&self.0)
    }

    fn _repr_html_(&self) -> Option<String> {
        html::guess(&self.0)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py> {
        pickle::reduce(py, "Guess", &self.0)
    }
}
