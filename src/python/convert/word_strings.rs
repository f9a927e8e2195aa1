//! A solver's words as Python strings. Making a string costs more than finding its word does, and
//! the same short words are on many boards, so each is made once.

use std::sync::Mutex;

use ahash::AHashMap;
use pyo3::{prelude::*, types::PyString};

use crate::{Dictionary, dictionary::WordId, parallel::lock};

/// Words after these are rare ones, and keeping them would only take memory.
const MOST_KEPT: usize = 30_000;

#[derive(Default)]
pub struct WordStrings(Mutex<AHashMap<WordId, Py<PyString>>>);

impl WordStrings {
    /// Every call must give the same list.
    pub fn of<'py>(
        &self,
        py: Python<'py>,
        list: &Dictionary,
        ids: &[WordId],
    ) -> Vec<Bound<'py, PyString>> {
        // Making a string runs no Python code, so the lock can be held meanwhile.
        let mut kept = lock(&self.0);
        let string = |&id: &WordId| {
            if let Some(string) = kept.get(&id) {
                return string.bind(py).clone();
            }
            let string = PyString::new(py, list.spelling(id));
            if kept.len() < MOST_KEPT {
                kept.insert(id, string.clone().unbind());
            }
            string
        };
        ids.iter().map(string).collect()
    }
}
