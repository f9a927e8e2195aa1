//! A set of words.

mod builder;
mod definitions;
mod english;
mod identity;
mod level;
mod trie;

use std::{
    borrow::Cow,
    collections::BTreeMap,
    hash::{Hash, Hasher},
    iter,
    sync::{Arc, OnceLock},
};

use serde::{Deserialize, Serialize};

pub use builder::{DictionaryBuilder, MAX_BYTES};
pub use definitions::{Glossary, Sense};
pub(crate) use identity::Identity;
pub(crate) use level::Level;
pub(crate) use trie::{Alphabet, NO_SYMBOL, Node, SYMBOLS, Trie};

use crate::{Error, Fault, Interrupt, Result, text};

/// Longer words add little to the measure of a board, and much to the time that it takes.
const SHORT_WORD_LETTERS: usize = 7;

/// How many entries were left out, by reason.
pub type Skipped = BTreeMap<String, usize>;

/// A word's place in alphabetical order, from 0.
pub(crate) type WordId = u32;

/// An immutable set of normalised words. Clones share their words and their trie.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(into = "Stored", try_from = "Stored")]
pub struct Dictionary(Arc<Words>);

#[derive(Debug, Default)]
struct Words {
    /// Sorted and distinct, with a line end after each.
    text: Cow<'static, str>,
    /// Where each word starts, and then where the text ends.
    starts: Vec<u32>,
    fold_accents: bool,
    skipped: Skipped,
    builtin_name: Option<&'static str>,
    // These are made on first use. A game on a given board needs none of them.
    crc32: OnceLock<u32>,
    is_english: OnceLock<bool>,
    short_everyday: OnceLock<Option<Dictionary>>,
    trie: OnceLock<Trie>,
}

impl Words {
    fn new(text: Cow<'static, str>, fold_accents: bool) -> Self {
        let line_ends = || memchr::memchr_iter(b'\n', text.as_bytes());
        let mut starts = Vec::with_capacity(line_ends().count() + 1);
        starts.extend(iter::once(0).chain(line_ends().map(|end| end as u32 + 1)));
        Self { text, starts, fold_accents, ..Self::default() }
    }
}

impl From<Words> for Dictionary {
    fn from(words: Words) -> Self {
        Self(Arc::new(words))
    }
}

/// Makes the value outside the cell, as a fork during `get_or_init` would leave the child waiting.
fn made_once<T>(cell: &OnceLock<T>, make: impl FnOnce() -> T) -> &T {
    cell.get().unwrap_or_else(|| {
        let value = make();
        cell.get_or_init(|| value)
    })
}

impl Dictionary {
    /// The entries that are words, in any case.
    pub fn new(entries: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self> {
        let mut builder = DictionaryBuilder::new(false);
        entries.into_iter().try_for_each(|entry| builder.add(entry.as_ref()))?;
        builder.finish(Interrupt::NEVER)
    }

    /// Takes words that are normalised, distinct and in order.
    fn from_sorted<'a>(words: impl Iterator<Item = &'a str>, fold_accents: bool) -> Self {
        let text: String = words.flat_map(|word| [word, "\n"]).collect();
        Words::new(text.into(), fold_accents).into()
    }

    /// The number of words, which is never zero.
    #[allow(clippy::len_without_is_empty)]
    pub fn len(&self) -> usize {
        self.0.starts.len() - 1
    }

    /// The words, in alphabetical order.
    pub fn words(&self) -> impl Iterator<Item = &str> + Clone {
        (0..self.len() as WordId).map(|id| self.word(id))
    }

    /// Whether this is one of the words, in any case.
    pub fn contains(&self, word: &str) -> bool {
        self.id_of(&self.normalize(word)).is_some()
    }

    /// The code of its language, where that is known.
    pub fn language(&self) -> Option<&'static str> {
        self.is_english().then_some("en")
    }

    /// The name that a saved game knows a built-in list by.
    pub fn builtin_name(&self) -> Option<&'static str> {
        self.0.builtin_name
    }

    /// Whether accents are removed from words, guesses and tiles.
    pub fn folds_accents(&self) -> bool {
        self.0.fold_accents
    }

    /// How many entries were left out, by reason.
    pub fn skipped(&self) -> &Skipped {
        &self.0.skipped
    }

    /// A builder that starts with those of these words that `keep` accepts.
    pub fn to_builder(&self, keep: impl Fn(&str) -> bool) -> Result<DictionaryBuilder> {
        let mut builder = DictionaryBuilder::new(self.folds_accents());
        self.words().filter(|word| keep(word)).try_for_each(|word| builder.add(word))?;
        Ok(builder)
    }

    /// A word as this dictionary spells it.
    pub fn normalize<'a>(&self, word: &'a str) -> Cow<'a, str> {
        text::normalize(word, self.folds_accents())
    }

    /// Those of these words that `keep` accepts, of which there must be one.
    pub(crate) fn filtered(&self, keep: impl Fn(&str) -> bool) -> Result<Self> {
        let kept = Self::from_sorted(self.words().filter(|word| keep(word)), self.folds_accents());
        if kept.len() == 0 {
            Err(Error::Dictionary(Fault::NoWords(Skipped::new())))
        } else {
            Ok(kept)
        }
    }

    /// The short everyday words, if there are any. They measure a board in far less time than all.
    pub(crate) fn short_everyday(&self) -> Option<&Self> {
        let make = || {
            let words = self.everyday_words(SHORT_WORD_LETTERS);
            (!words.is_empty()).then(|| Self::from_sorted(words.into_iter(), self.folds_accents()))
        };
        made_once(&self.0.short_everyday, make).as_ref()
    }

    pub(crate) fn word(&self, id: WordId) -> &str {
        let (starts, id) = (&self.0.starts, id as usize);
        &self.0.text[starts[id] as usize..starts[id + 1] as usize - 1]
    }

    /// Looks up a word that is normalised already.
    pub(crate) fn id_of(&self, word: &str) -> Option<WordId> {
        let (text, word) = (self.0.text.as_bytes(), word.as_bytes());
        // A line end sorts before every letter, so the rest of the text compares as its first word.
        let is_before = |&start: &u32| text[start as usize..].iter().lt(word);
        let id = self.0.starts[..self.len()].partition_point(is_before) as WordId;
        ((id as usize) < self.len() && self.word(id).as_bytes() == word).then_some(id)
    }

    pub(crate) fn trie(&self, interrupt: Interrupt) -> Result<&Trie> {
        if let Some(trie) = self.0.trie.get() {
            return Ok(trie);
        }
        let trie = Trie::new(self, interrupt)?;
        Ok(self.0.trie.get_or_init(|| trie))
    }
}

impl PartialEq for Dictionary {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
            || (self.folds_accents() == other.folds_accents() && self.0.text == other.0.text)
    }
}

impl Eq for Dictionary {}

impl Hash for Dictionary {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.text.hash(state);
    }
}

/// What a pickle holds. The words themselves, as the built-in list may change.
#[derive(Serialize, Deserialize)]
struct Stored {
    words: String,
    fold_accents: bool,
    skipped: Skipped,
}

impl From<Dictionary> for Stored {
    fn from(dictionary: Dictionary) -> Self {
        Self {
            words: dictionary.0.text.replace('\n', " "),
            fold_accents: dictionary.folds_accents(),
            skipped: dictionary.skipped().clone(),
        }
    }
}

impl TryFrom<Stored> for Dictionary {
    type Error = Error;

    fn try_from(stored: Stored) -> Result<Self> {
        let mut builder = DictionaryBuilder::new(stored.fold_accents);
        stored.words.split(' ').try_for_each(|word| builder.add(word))?;
        builder.skipped = stored.skipped;
        builder.finish(Interrupt::NEVER)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_word_is_found_at_its_id_and_nothing_else_is() {
        let words = Dictionary::new(["b", "ba", "bad", "é", "été", "z"]).unwrap();
        for (id, word) in (0..).zip(words.words()) {
            assert_eq!(words.id_of(word), Some(id));
        }
        for other in ["", "a", "b\nba", "baa", "bade", "ét", "zz", "ü"] {
            assert_eq!(words.id_of(other), None, "{other:?}");
        }
    }
}
