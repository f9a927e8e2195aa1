//! A hash index of a list's words. It is built only once enough words have been looked up.

use std::sync::{
    OnceLock,
    atomic::{AtomicUsize, Ordering::Relaxed},
};

use ahash::RandomState;
use hashbrown::HashTable;

use super::WordId;
use crate::parallel::made_once;

/// Indexing this many words costs about as much as one binary search does.
const WORDS_A_SEARCH: usize = 16;

#[derive(Debug, Default)]
pub(super) struct LazyIndex {
    searches: AtomicUsize,
    index: OnceLock<Index>,
}

#[derive(Debug)]
pub(super) struct Index {
    hasher: RandomState,
    /// Each word's start and its number. Most words fit their start, which spares reading the list.
    entries: HashTable<(Start, WordId)>,
}

/// A word's first bytes, filled out with line ends, which no word has.
type Start = [u8; 12];

#[inline]
fn start_of(word: &str) -> Start {
    std::array::from_fn(|index| word.as_bytes().get(index).copied().unwrap_or(b'\n'))
}

impl LazyIndex {
    /// Counts a look-up. Gives the index once the searches have cost as much as building it does.
    #[inline]
    pub fn once_it_pays<'a, I: Iterator<Item = &'a str>>(
        &self,
        count: usize,
        words: impl FnOnce() -> I,
    ) -> Option<&Index> {
        self.index.get().or_else(|| {
            let pays = self.searches.fetch_add(1, Relaxed) > count / WORDS_A_SEARCH;
            pays.then(|| made_once(&self.index, || Index::new(count, words())))
        })
    }
}

impl Index {
    fn new<'a>(count: usize, words: impl Iterator<Item = &'a str>) -> Self {
        let (hasher, mut entries) = (RandomState::new(), HashTable::with_capacity(count));
        for (id, word) in (0..).zip(words) {
            let entry = (start_of(word), id);
            entries.insert_unique(hasher.hash_one(word), entry, |_| unreachable!("there is room"));
        }
        Self { hasher, entries }
    }

    #[inline]
    pub fn find<'a>(&self, word: &str, word_of: impl Fn(WordId) -> &'a str) -> Option<WordId> {
        let start = start_of(word);
        let is_whole = word.len() < start.len() && !word.ends_with('\n');
        let is_it =
            |&(own, id): &(Start, WordId)| own == start && (is_whole || word_of(id) == word);
        self.entries.find(self.hasher.hash_one(word), is_it).map(|&(_, id)| id)
    }
}

#[cfg(test)]
mod tests {
    use crate::Dictionary;

    #[test]
    fn the_answers_are_the_same_before_and_after_the_index_is_built() {
        let words = Dictionary::new(Dictionary::english(true, false).words().step_by(7)).unwrap();
        for (id, word) in (0..).zip(words.words()) {
            assert_eq!((words.id_of(word), words.id_of(&format!("{word}qx"))), (Some(id), None));
        }
    }
}
