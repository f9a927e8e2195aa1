//! The core's helpers for text, so that the package needs none of its own.

use pyo3::prelude::*;

use crate::{python::convert::arguments::Text, text};

/// `1 point`, `2 points`.
#[pyfunction]
pub fn _counted(count: u64, noun: &str) -> String {
    text::counted(count, noun)
}

/// Users' text with its control characters spelled out, so that no terminal obeys them.
#[pyfunction]
pub fn _printable(text: Text) -> String {
    text::printable(&text.0)
}

/// In lower case, and without accents.
#[pyfunction]
pub fn _unaccented(text: Text) -> String {
    text::normalize(&text.0, true).into_owned()
}
