//! The core's ways of saying things, so that the package needs none of its own.

use pyo3::prelude::*;

use crate::python::{classes::result::PyOutcome, convert::arguments::Text};
use crate::{
    render::{html, plain},
    text,
};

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

/// `7 of 120 points`, or `ann wins`.
#[pyfunction]
pub fn _headline(result: &PyOutcome) -> String {
    plain::headline(&result.0)
}

/// What `str(result)` gives, under another headline.
#[pyfunction]
pub fn _review_text(result: &PyOutcome, headline: &str) -> String {
    plain::outcome(&result.0, headline)
}

/// What a notebook shows of the result, under another headline.
#[pyfunction]
pub fn _review_html(result: &PyOutcome, headline: &str) -> Option<String> {
    html::outcome(&result.0, headline)
}
