//! Files that the package reads for more than a set of words: spelling lists, and a table's lists.

use std::sync::Mutex;

use pyo3::prelude::*;

use crate::python::{convert::errors::warn, runtime::detach::detached};
use crate::{Column, Dictionary, Error, Fault, Format, ReadOptions, Source, parallel::lock};

/// The text of a file in any encoding, or of a workbook.
#[pyfunction]
pub fn _text_of(py: Python<'_>, file: Source) -> PyResult<String> {
    detached(py, |_| file.text())
}

/// The entries of a word list as they are written, in order.
#[pyfunction]
pub fn _entries(
    py: Python<'_>,
    name: String,
    text: String,
    format: Option<&str>,
    column: Option<Column>,
) -> PyResult<Vec<String>> {
    let entries = Mutex::new(Vec::new());
    let options = ReadOptions {
        format: format.map(Format::named).transpose()?,
        column: column.as_ref(),
        proper_nouns: Some(true),
        on_entry: Some(&|entry| lock(&entries).push(entry.to_owned())),
        ..ReadOptions::default()
    };
    let source = Source { path: name.into(), content: Some(text.into()) };
    let warnings = detached(py, |interrupt| {
        match Dictionary::from_file(source, options, interrupt) {
            // A list of phrases has entries, and no word.
            Err(Error::Dictionary(_)) if !lock(&entries).is_empty() => Ok(Vec::new()),
            loaded => Ok(loaded?.warnings),
        }
    })?;
    // The caller has every entry, so only a guess between columns is worth telling.
    for warning in warnings {
        if let Fault::Within(_, fault) = &warning
            && matches!(**fault, Fault::ReadAs { reading, .. } if reading.is_of_table())
        {
            warn(py, &warning)?;
        }
    }
    Ok(lock(&entries).clone())
}
