//! A file to read, and its `encoding=`.

use std::{
    io::{self, Read},
    path::{Path, PathBuf},
    sync::Arc,
};

use pyo3::{
    prelude::*,
    types::{PyBytes, PyString},
};

use super::{
    arguments::{FilePath, GivenLanguage, Text},
    errors::wrong_type,
};
use crate::{
    Diagnostic, Error, Place, Source, diagnostic, dictionary::too_large, read_within_limit,
    text::quoted,
};

/// Takes a path or a binary file. `refuse` makes the error for an unknown encoding.
pub fn source(
    file: &Bound<'_, PyAny>,
    encoding: Option<String>,
    language: Option<GivenLanguage>,
    refuse: fn(Diagnostic) -> Error,
) -> PyResult<Source> {
    let mut source = match file.hasattr("read")? {
        true => opened(file, refuse)?,
        false => at(file.py(), file.extract::<FilePath>()?.0, refuse)?,
    };
    source.language = GivenLanguage::or_english(language);
    if let Some(codec) = encoding {
        if PyString::new(file.py(), "a").call_method1("encode", (&codec,)).is_err() {
            return Err(refuse(diagnostic!(
                "unknown encoding {}; use a codec's name, such as 'cp1250'",
                quoted(&codec)
            ))
            .into());
        }
        source.decoder = Some(Arc::new(move |bytes| decoded(bytes, &codec)));
    }
    Ok(source)
}

/// Python opens a pipe or a device, because Ctrl-C can end its wait and cannot end Rust's.
pub fn at(py: Python<'_>, path: PathBuf, refuse: fn(Diagnostic) -> Error) -> PyResult<Source> {
    if !is_stream(&path) {
        return Ok(Source::at(path));
    }
    let file = py.import("io")?.call_method1("FileIO", (path.as_os_str(),))?;
    let source = opened(&file, refuse);
    file.call_method0("close")?;
    source
}

pub fn is_stream(path: &Path) -> bool {
    path.metadata().is_ok_and(|about| !about.is_file() && !about.is_dir())
}

fn opened(file: &Bound<'_, PyAny>, refuse: fn(Diagnostic) -> Error) -> PyResult<Source> {
    let mut source = Source::of([]);
    if let Ok(name) = file.getattr("name").and_then(|name| name.extract()) {
        source.path = name;
    }
    let too_large = || refuse(too_large().within(Place::File(source.path.clone())));
    let bytes = read_within_limit(OpenFile(file))?.ok_or_else(too_large)?;
    Ok(Source { content: Some(bytes), ..source })
}

struct OpenFile<'a, 'py>(&'a Bound<'py, PyAny>);

impl Read for OpenFile<'_, '_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.py().check_signals()?;
        let chunk = self.0.call_method1("read", (buffer.len(),))?;
        let not_binary = |_| wrong_type("a file must be opened in binary mode", self.0);
        chunk.cast::<PyBytes>().map_err(not_binary)?.as_bytes().read(buffer)
    }
}

/// Decodes with one of Python's codecs. The caller does not hold the GIL.
fn decoded(bytes: &[u8], codec: &str) -> Result<String, Diagnostic> {
    let outcome = Python::try_attach(|py| {
        let text = PyBytes::new(py, bytes).call_method1("decode", (codec,));
        let text = text.and_then(|text| text.extract::<Text>());
        text.map(|text| text.0).map_err(|error| error.value(py).to_string())
    });
    outcome
        .unwrap_or_else(|| Err("Python is exiting".into()))
        .map_err(|cause| diagnostic!("{cause}"))
}
