//! `define` and `Sense`.

use pyo3::{prelude::*, types::PyTuple};

use crate::python::convert::{
    arguments::Text,
    saving::{self, Reduced},
};
use crate::{Sense, screen::Catalogue};

/// What an English word means: a tuple of `Sense`s, the everyday one first, or none.
///
/// >>> print(define("hoped")[0])
/// hope (verb): expect and wish
#[pyfunction]
pub fn define(py: Python<'_>, word: Text) -> PyResult<Bound<'_, PyTuple>> {
    PyTuple::new(py, crate::define(&word.0).into_iter().map(PySense))
}

/// One meaning of a word, from `define`. Print it to read it.
#[pyclass(name = "Sense", module = "boggle", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub struct PySense(pub Sense);

#[pymethods]
impl PySense {
    /// The word that is defined. For "hoped" it is "hope".
    #[getter]
    fn lemma(&self) -> &str {
        &self.0.lemma
    }

    /// "noun", "verb", "adjective", "adverb", "pronoun", "preposition", "conjunction",
    /// "determiner" or "interjection".
    #[getter]
    fn part_of_speech(&self) -> &str {
        &self.0.part_of_speech
    }

    /// The definition.
    #[getter]
    fn text(&self) -> &str {
        &self.0.text
    }

    /// "wordnet", or "model" for a definition that a language model wrote.
    #[getter]
    fn source(&self) -> &str {
        &self.0.source
    }

    fn __repr__(&self) -> String {
        format!("<Sense: {}>", Catalogue::english().sense(&self.0))
    }

    fn __str__(&self) -> String {
        Catalogue::english().sense(&self.0)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py> {
        saving::reduce(py, &self.0)
    }
}
