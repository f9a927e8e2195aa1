//! A set of words.

mod builder;
mod cache;
mod form;
mod identity;
mod level;
mod read;
mod trie;

use std::{
    borrow::Cow,
    collections::BTreeMap,
    hash::{Hash, Hasher},
    sync::{Arc, OnceLock},
};

use ahash::RandomState;
use hashbrown::HashTable;
use serde::{Deserialize, Serialize};

pub use builder::DictionaryBuilder;
pub use cache::FileCache;
pub(crate) use identity::Identity;
pub(crate) use level::Level;
pub use read::{Loaded, ReadOptions};
pub(crate) use trie::{Alphabet, NO_SYMBOL, Node, SYMBOLS, Trie};

use crate::{Error, Interrupt, Result, text};

/// How many entries were left out, by reason.
pub type Skipped = BTreeMap<String, usize>;

/// Where a word starts in its dictionary's text. The order of ids is alphabetical.
pub(crate) type WordId = u32;

/// An immutable set of normalised words. Clones share their words and indexes.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(into = "Stored", try_from = "Stored")]
pub struct Dictionary(Arc<Words>);

#[derive(Debug, Default)]
struct Words {
    /// Sorted and distinct, with a line end after each.
    text: Cow<'static, str>,
    fold_accents: bool,
    skipped: Skipped,
    builtin_name: Option<&'static str>,
    // These are built on first use: a game needs no trie, and a solver no index.
    len: OnceLock<usize>,
    crc32: OnceLock<u32>,
    index: OnceLock<Index>,
    trie: OnceLock<Trie>,
}

#[derive(Debug)]
struct Index {
    hasher: RandomState,
    ids: HashTable<WordId>,
}

impl Dictionary {
    /// The built-in list, or with `common` its everyday part.
    pub fn english(common: bool) -> Self {
        static ALL: OnceLock<Dictionary> = OnceLock::new();
        static COMMON: OnceLock<Dictionary> = OnceLock::new();
        let (cell, name, text) = if common {
            (&COMMON, "en-common", include_str!("../../dict/common.txt"))
        } else {
            (&ALL, "en", include_str!(concat!(env!("OUT_DIR"), "/english.txt")))
        };
        cell.get_or_init(|| {
            Self(Arc::new(Words {
                text: Cow::Borrowed(text),
                builtin_name: Some(name),
                ..Words::default()
            }))
        })
        .clone()
    }

    pub(crate) fn builtin_named(name: &str) -> Option<Self> {
        [false, true].map(Self::english).into_iter().find(|list| list.builtin_name() == Some(name))
    }

    /// The name that a saved game knows a built-in list by.
    pub fn builtin_name(&self) -> Option<&'static str> {
        self.0.builtin_name
    }

    /// The entries that are words, in any case.
    pub fn new(entries: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self> {
        let mut builder = DictionaryBuilder::new(false);
        entries.into_iter().try_for_each(|entry| builder.add(entry.as_ref()))?;
        builder.finish(Interrupt::NEVER)
    }

    /// The number of words, which is never zero.
    #[allow(clippy::len_without_is_empty)]
    pub fn len(&self) -> usize {
        *self.0.len.get_or_init(|| memchr::memchr_iter(b'\n', self.0.text.as_bytes()).count())
    }

    /// The words, in alphabetical order.
    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.entries().map(|(_, word)| word)
    }

    /// Whether this is one of the words, in any case.
    pub fn contains(&self, word: &str) -> bool {
        let word = self.normalize(word);
        let index = self.index();
        index.ids.find(index.hasher.hash_one(&*word), |&id| self.word(id) == word).is_some()
    }

    /// Hands `run` the work that the first look-up would do, unless it is done already.
    pub fn prepare_look_up(&self, run: impl FnOnce(&(dyn Fn() + Sync))) {
        if self.0.index.get().is_none() {
            run(&|| _ = self.index());
        }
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

    pub(crate) fn levels_of(&self, words: &[String]) -> Vec<Level> {
        let everyday = self.everyday();
        let level =
            |word: &String| if everyday.contains(word) { Level::EVERYDAY } else { Level::RARE };
        words.iter().map(level).collect()
    }

    /// The list that says which of these words are everyday ones.
    /// Only English has such a list; in another language every word counts.
    fn everyday(&self) -> Self {
        let english = Self::english(false);
        let sample: Vec<&str> = self.words().step_by(self.len().div_ceil(100)).collect();
        let is_english =
            sample.iter().filter(|word| english.contains(word)).count() * 2 > sample.len();
        if is_english { Self::english(true) } else { self.clone() }
    }

    pub(crate) fn word(&self, id: WordId) -> &str {
        let rest = &self.0.text[id as usize..];
        &rest[..memchr::memchr(b'\n', rest.as_bytes()).unwrap_or_default()]
    }

    /// The word that starts at `id`, and the id of the next. `None` past the last.
    #[cfg(feature = "python")]
    pub(crate) fn word_and_next(&self, id: WordId) -> Option<(&str, WordId)> {
        let word = self.word(id);
        (!word.is_empty()).then(|| (word, id + word.len() as WordId + 1))
    }

    fn entries(&self) -> impl Iterator<Item = (WordId, &str)> + Clone {
        entries(&self.0.text)
    }

    fn index(&self) -> &Index {
        // Built outside the cell, as a fork during `get_or_init` would leave the child waiting.
        self.0.index.get().unwrap_or_else(|| {
            let (hasher, mut ids) = (RandomState::new(), HashTable::with_capacity(self.len()));
            for (id, word) in self.entries() {
                ids.insert_unique(hasher.hash_one(word), id, |&id| hasher.hash_one(self.word(id)));
            }
            self.0.index.get_or_init(|| Index { hasher, ids })
        })
    }

    pub(crate) fn trie(&self, interrupt: Interrupt) -> Result<&Trie> {
        if let Some(trie) = self.0.trie.get() {
            return Ok(trie);
        }
        let trie = Trie::new(self, interrupt)?;
        Ok(self.0.trie.get_or_init(|| trie))
    }
}

/// Each line of the text, with where it starts.
fn entries(text: &str) -> impl Iterator<Item = (WordId, &str)> + Clone {
    memchr::memchr_iter(b'\n', text.as_bytes()).scan(0, |next, end| {
        let start = std::mem::replace(next, end + 1);
        Some((start as WordId, &text[start..end]))
    })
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
