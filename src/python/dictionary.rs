//! `Dictionary`, and what a `dictionary=` argument stands for.

use std::sync::Mutex;

use ahash::AHashSet;
use pyo3::{
    prelude::*,
    types::{PyBytes, PyString},
};

use super::{
    arguments::{FilePath, Text, from_python, items},
    errors::{warn, wrong_type},
    interpreter::hook,
    pickle::{self, Reduced},
    runtime::detached,
};
use crate::{
    Column, Dictionary, DictionaryBuilder, Error, Fault, FileCache, Format, Loaded, ReadOptions,
    Skipped, Source, dictionary::WordId, parallel::lock, text::counted,
};

/// An immutable set of words. Case does not matter.
///
/// `words` is any iterable of str. Entries that are not all letters are left out, and
/// counted in `skipped`. It has `in`, `len` and alphabetical iteration, and `|` and `-`
/// with another dictionary or any iterable of words:
///
/// >>> family = (Dictionary.english() | ["zorp"]) - ["ere"]
/// >>> "zorp" in family, "ere" in family
/// (True, False)
#[pyclass(name = "Dictionary", module = "boggle", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub struct PyDictionary(pub Dictionary);

#[pymethods]
impl PyDictionary {
    #[new]
    fn new(words: &Bound<'_, PyAny>) -> PyResult<Self> {
        match words.cast::<Self>() {
            Ok(other) => Ok(Self(other.get().0.clone())),
            Err(_) => finish_with(DictionaryBuilder::new(false), words),
        }
    }

    /// Read a word list, or all the `*.txt` files of a folder.
    ///
    /// The format is detected, and a warning says so if that was in doubt or left words out.
    /// `path` may be a workbook, packed with gzip, or a file opened in binary mode.
    ///
    /// format: "lines", "words", "table", "json" or "hunspell".
    /// column: which column of a table has the words: a heading, a number from 1, or "all".
    /// encoding: a Python codec's name. By default it is detected.
    /// proper_nouns: whether to keep capitalised entries in a list that also has
    ///     lower-case ones, as German needs. None keeps them if they are most of the list, and
    ///     otherwise leaves them out with a warning.
    /// fold_accents: whether to remove accents from words, guesses and tiles alike.
    #[staticmethod]
    #[pyo3(signature = (path, *, encoding=None, proper_nouns=None, fold_accents=false, format=None, column=None))]
    fn from_file(
        py: Python<'_>,
        path: Source,
        encoding: Option<&str>,
        proper_nouns: Option<bool>,
        fold_accents: bool,
        format: Option<&str>,
        column: Option<Column>,
    ) -> PyResult<Self> {
        let decode = |py: Python<'_>, bytes: &[u8]| {
            Ok(PyBytes::new(py, bytes).call_method1("decode", (encoding,))?.extract::<Text>()?.0)
        };
        if let Some(name) =
            encoding.filter(|name| PyString::new(py, "a").call_method1("encode", (name,)).is_err())
        {
            return Err(Error::Dictionary(Fault::UnknownEncoding(name.into())).into());
        }
        let decoder = |bytes: &[u8]| {
            let decoded = Python::try_attach(|py| {
                decode(py, bytes).map_err(|error: PyErr| error.value(py).to_string())
            });
            decoded.unwrap_or_else(|| Err("Python is exiting".into())).map_err(Fault::Undecodable)
        };
        let options = ReadOptions {
            decoder: encoding.map(|_| &decoder as _),
            format: format.map(Format::named).transpose()?,
            column: column.as_ref(),
            proper_nouns,
            fold_accents,
        };
        warned(py, detached(py, |interrupt| Dictionary::from_file(path, options, interrupt))?)
            .map(Self)
    }

    /// The built-in list, made from SCOWL. With `common=True`, its everyday part.
    ///
    /// `clean=True` leaves out offensive and crude words. That filter is model-labelled,
    /// and can miss some.
    #[staticmethod]
    #[pyo3(signature = (*, common=false, clean=false))]
    fn english(common: bool, clean: bool) -> Self {
        Self(Dictionary::english(common, clean))
    }

    /// How many entries were left out, by reason: "not_letters", "proper_noun",
    /// "too_long" or "heading".
    #[getter]
    fn skipped(&self) -> &Skipped {
        self.0.skipped()
    }

    fn __contains__(&self, word: &Bound<'_, PyAny>) -> bool {
        word.extract().is_ok_and(|Text(word)| self.0.contains(&word))
    }

    fn __len__(&self) -> usize {
        self.0.len()
    }

    fn __iter__(&self) -> WordIterator {
        WordIterator { dictionary: self.0.clone(), next: 0 }
    }

    fn __or__(&self, words: &Bound<'_, PyAny>) -> PyResult<Self> {
        finish_with(detached(words.py(), |_| self.0.to_builder(|_| true))?, words)
    }

    fn __ror__(&self, words: &Bound<'_, PyAny>) -> PyResult<Self> {
        self.__or__(words)
    }

    fn __sub__(&self, words: &Bound<'_, PyAny>) -> PyResult<Self> {
        let mut unwanted = AHashSet::new();
        for_each_word(words, |word| {
            unwanted.insert(self.0.normalize(word).into_owned());
            Ok(())
        })?;
        detached(words.py(), |interrupt| {
            self.0.to_builder(|word| !unwanted.contains(word))?.finish(interrupt)
        })
        .map(Self)
    }

    fn __rsub__(&self, words: &Bound<'_, PyAny>) -> PyResult<Self> {
        let mut builder = DictionaryBuilder::new(self.0.folds_accents());
        for_each_word(
            words,
            |word| if self.0.contains(word) { Ok(()) } else { builder.add(word) },
        )?;
        detached(words.py(), |interrupt| builder.finish(interrupt)).map(Self)
    }

    fn __repr__(&self) -> String {
        format!("<Dictionary: {}>", counted(self.0.len(), "word"))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py> {
        pickle::reduce(py, "Dictionary", &self.0)
    }
}

#[pyclass(module = "boggle._core")]
struct WordIterator {
    dictionary: Dictionary,
    next: WordId,
}

#[pymethods]
impl WordIterator {
    fn __iter__(slf: Py<Self>) -> Py<Self> {
        slf
    }

    fn __next__(&mut self) -> Option<&str> {
        let id = Some(self.next).filter(|&id| (id as usize) < self.dictionary.len())?;
        self.next += 1;
        Some(self.dictionary.word(id))
    }
}

fn for_each_word(
    words: &Bound<'_, PyAny>,
    mut take: impl FnMut(&str) -> Result<(), Error>,
) -> PyResult<()> {
    for word in items(
        words,
        "words come as a list or another iterable (to read a file, use Dictionary.from_file)",
    )? {
        let word = word?;
        take(
            &word
                .cast::<PyString>()
                .map_err(|_| wrong_type("a word is a str", &word))?
                .to_string_lossy(),
        )?;
        words.py().check_signals()?;
    }
    Ok(())
}

fn finish_with(mut builder: DictionaryBuilder, words: &Bound<'_, PyAny>) -> PyResult<PyDictionary> {
    for_each_word(words, |word| builder.add(word))?;
    detached(words.py(), |interrupt| builder.finish(interrupt)).map(PyDictionary)
}

fn warned(py: Python<'_>, loaded: Loaded) -> PyResult<Dictionary> {
    for warning in loaded.warnings {
        warn(py, &warning)?;
    }
    Ok(loaded.dictionary)
}

from_python!(Dictionary, |value| {
    // Locked only with the GIL held, and never while a file is read.
    static CACHE: Mutex<FileCache> = Mutex::new(FileCache::new());
    if let Ok(dictionary) = value.cast::<PyDictionary>() {
        return Ok(dictionary.get().0.clone());
    }
    let expected = "a dictionary is a Dictionary or a path (for a list, use Dictionary(words))";
    let FilePath(path) = value.extract().map_err(|_| wrong_type(expected, value))?;
    let mut cache = lock(&CACHE).clone();
    let loaded = detached(value.py(), |interrupt| cache.load(&path, interrupt))?;
    *lock(&CACHE) = cache;
    warned(value.py(), loaded)
});

/// The dictionary given, or else the one that `boggle.dict_file_name` names now.
pub fn or_default(py: Python<'_>, given: Option<Dictionary>) -> PyResult<Dictionary> {
    let chosen = match given {
        None => hook(py, "default_dictionary")?.call0()?.extract()?,
        given => given,
    };
    Ok(chosen.unwrap_or_else(|| Dictionary::english(false, false)))
}
