//! `Guess` and `Verdict`.

use pyo3::{
    prelude::*,
    sync::PyOnceLock,
    types::{PyDict, PyString, PyTuple},
};

use super::{
    board::path_tuple,
    pickle::{self, Reduced},
};
use crate::{
    Guess, Verdict,
    render::{html, plain},
    text,
};

const VERDICT_DOC: &str = "What became of a guess. Each member equals its lower-case name.

A guess gets the first that applies: too_late, too_short, not_a_word, not_on_board,
repeated, accepted.";

/// A real `enum.Enum` of strings, which a `#[pyclass]` enum cannot be.
pub fn verdict_class(py: Python<'_>) -> PyResult<&Bound<'_, PyAny>> {
    static CLASS: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    let class = CLASS.get_or_try_init(py, || {
        let text = py.get_type::<PyString>();
        let options = PyDict::new(py);
        options.set_item("type", &text)?;
        options.set_item("module", "boggle")?;
        let members = Verdict::NAMES.map(|name| (name.to_uppercase(), name));
        let class = py.import("enum")?.call_method("Enum", ("Verdict", members), Some(&options))?;
        class.setattr("__doc__", VERDICT_DOC)?;
        // As `StrEnum` does, which Python 3.10 lacks.
        class.setattr("__str__", text.getattr("__str__")?)?;
        class.setattr("__format__", text.getattr("__format__")?)?;
        PyResult::Ok(class.unbind())
    })?;
    Ok(class.bind(py))
}

/// A word that a player offered, and what became of it. It is true only when accepted.
#[pyclass(name = "Guess", module = "boggle", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub struct PyGuess(pub Guess);

#[pymethods]
impl PyGuess {
    /// The word, in lower case and without outer spaces.
    #[getter]
    fn word(&self) -> &str {
        &self.0.word
    }

    /// The name of the player who offered it.
    #[getter]
    fn player(&self) -> &str {
        &self.0.player
    }

    /// The `Verdict`.
    #[getter]
    fn verdict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        verdict_class(py)?.call1((self.0.verdict.name(),))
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

    fn __bool__(&self) -> bool {
        self.0.verdict == Verdict::Accepted
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let word = PyString::new(py, &text::shortened(&self.0.word, 50)).repr()?;
        Ok(format!("<Guess {word}: {}>", plain::verdict(&self.0)))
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
