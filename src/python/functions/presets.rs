//! What the core knows by name, for the front ends to offer.

use std::collections::BTreeMap;

use pyo3::prelude::*;

use crate::python::{classes::dictionary::PyDictionary, convert::arguments::GivenLanguage};
use crate::{Bot, Dice, Dictionary, Format, Rules};

/// The names that each of these keywords takes.
#[pyfunction]
pub fn _names() -> BTreeMap<&'static str, Vec<&'static str>> {
    fn names<T>(table: impl IntoIterator<Item = (&'static str, T)>) -> Vec<&'static str> {
        table.into_iter().map(|(name, _)| name).collect()
    }
    BTreeMap::from([
        ("dice", names(Dice::sets())),
        ("format", names(Format::NAMED)),
        ("level", Bot::levels().into()),
        ("rules", names(Rules::PRESETS)),
    ])
}

/// The code of a language that is named in any way that `language=` takes.
#[pyfunction]
pub fn _language_code(language: GivenLanguage) -> &'static str {
    language.0.map_or("en", |language| language.code)
}

/// The words that a clean board and a clean list must not have.
#[pyfunction]
pub fn _unclean_words() -> PyDictionary {
    PyDictionary(Dictionary::unclean())
}
