//! A file to read, and its `encoding=`.

use std::sync::Arc;

use pyo3::{
    prelude::*,
    types::{PyBytes, PyString},
};

use super::{
    arguments::{FilePath, GivenLanguage, Text},
    errors::wrong_type,
};
use crate::{Error, Fault, MAX_BYTES, Source};

/// Takes a path or a binary file. `refuse` makes the error for an unknown encoding.
pub fn source(
    file: &Bound<'_, PyAny>,
    encoding: Option<String>,
    language: Option<GivenLanguage>,
    refuse: fn(Fault) -> Error,
) -> PyResult<Source> {
    let mut source = match file.hasattr("read")? {
        true => opened(file)?,
        false => Source::at(file.extract::<FilePath>()?.0),
    };
    source.language = GivenLanguage::or_english(language);
    if let Some(codec) = encoding {
        if PyString::new(file.py(), "a").call_method1("encode", (&codec,)).is_err() {
            return Err(refuse(Fault::UnknownEncoding(codec)).into());
        }
        source.decoder = Some(Arc::new(move |bytes| decoded(bytes, &codec)));
    }
    Ok(source)
}

fn opened(file: &Bound<'_, PyAny>) -> PyResult<Source> {
    let content = file.call_method1("read", (MAX_BYTES + 1,))?;
    let content = content
        .cast::<PyBytes>()
        .map_err(|_| wrong_type("a file is opened in binary mode", file))?;
    let mut source = Source::of(content.as_bytes());
    if let Ok(name) = file.getattr("name").and_then(|name| name.extract()) {
        source.path = name;
    }
    Ok(source)
}

/// Decodes with one of Python's codecs. The caller does not hold the GIL.
fn decoded(bytes: &[u8], codec: &str) -> Result<String, Fault> {
    let outcome = Python::try_attach(|py| {
        let text = PyBytes::new(py, bytes).call_method1("decode", (codec,));
        let text = text.and_then(|text| text.extract::<Text>());
        text.map(|text| text.0).map_err(|error| error.value(py).to_string())
    });
    outcome.unwrap_or_else(|| Err("Python is exiting".into())).map_err(Fault::Undecodable)
}
