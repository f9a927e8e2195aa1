//! `Event`, and a hint as Python sees it.

use std::sync::Arc;

use pyo3::{prelude::*, types::PyTuple};

use super::guess::PyGuess;
use crate::python::{
    convert::saving::{self, Reduced},
    runtime::interpreter::hook,
};
use crate::{
    Event, EventKind, Hint, Named,
    screen::Catalogue,
    text::{self, printable},
};

/// Something that happened in a game, from `game.events` or `game.subscribe`.
#[pyclass(name = "Event", module = "boggle", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub struct PyEvent(pub Event);

#[pymethods]
impl PyEvent {
    /// "join", "remove", "guess", "hint", "pause", "resume" or "end". A bot's find is a guess.
    #[getter]
    fn kind(&self) -> &str {
        self.0.kind()
    }

    /// The seconds of play before it. Pauses do not count.
    #[getter]
    fn time(&self) -> f64 {
        self.0.time.as_secs_f64()
    }

    /// The name of the player who joined, was removed, guessed or had the hint; otherwise None.
    #[getter]
    fn player(&self) -> Option<&str> {
        self.0.player()
    }

    /// The `Guess`, if it is one; otherwise None.
    #[getter]
    fn guess(&self) -> Option<PyGuess> {
        let EventKind::Guess(guess) = &self.0.what else { return None };
        Some(PyGuess::new(Arc::clone(guess)))
    }

    /// The `Hint`, if it is one; otherwise None.
    #[getter]
    fn hint<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        let EventKind::Hint(_, hint) = &self.0.what else { return Ok(None) };
        hint_object(py, Some(hint)).map(Some)
    }

    /// What ended the game: "time", "strikes", "goal", "stop" or "cancel". None for other kinds.
    #[getter]
    fn reason(&self) -> Option<&str> {
        let EventKind::End(ending) = self.0.what else { return None };
        Some(ending.name())
    }

    fn __repr__(&self) -> String {
        let guess = match &self.0.what {
            EventKind::Guess(guess) => Some(Catalogue::english().guess(guess)),
            _ => None,
        };
        let details = [self.player().map(printable), guess, self.reason().map(str::to_owned)];
        let details: String = details.iter().flatten().map(|part| format!(", {part}")).collect();
        format!("<Event: {} at {:.1} s{details}>", self.kind(), self.time())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py> {
        saving::reduce(py, &self.0)
    }
}

/// The package's `Hint`. Without a hint, it says that no word is left.
pub fn hint_object<'py>(py: Python<'py>, hint: Option<&Hint>) -> PyResult<Bound<'py, PyAny>> {
    let length = hint.map_or(0, |hint| text::length(&hint.word));
    let letters = hint.map(Hint::letters).unwrap_or_default();
    let path = PyTuple::new(py, hint.map(|hint| hint.path.clone()).unwrap_or_default())?;
    hook(py, "Hint")?.call1((Catalogue::english().hint(hint), length, letters, path))
}
