//! Found words as Python strings. Making a string costs more than finding its word does, and the
//! same short words are on many boards, so the strings are kept.

use std::sync::Mutex;

use pyo3::{prelude::*, types::PyString};

use crate::{Dictionary, dictionary::WordId, parallel::lock};

const SLOTS: usize = 1 << 16;

/// Each word has one slot, and takes it from any other word that is there.
#[derive(Default)]
pub struct WordStrings(Mutex<Vec<Option<Kept>>>);

struct Kept {
    list: u64,
    id: WordId,
    string: Py<PyString>,
}

impl WordStrings {
    pub fn of<'py>(
        &self,
        py: Python<'py>,
        list: &Dictionary,
        ids: &[WordId],
    ) -> Vec<Bound<'py, PyString>> {
        // Making or dropping a string runs no Python code, so the lock can be held meanwhile.
        let (mut slots, number) = (lock(&self.0), list.serial_number());
        slots.resize_with(SLOTS, || None);
        let string = |&id: &WordId| match &mut slots[id as usize % SLOTS] {
            Some(kept) if (kept.list, kept.id) == (number, id) => kept.string.bind(py).clone(),
            slot => {
                let string = PyString::new(py, list.spelling(id));
                *slot = Some(Kept { list: number, id, string: string.clone().unbind() });
                string
            }
        };
        ids.iter().map(string).collect()
    }
}
