//! A set of words.

mod builder;
mod builtin;
mod definitions;
mod dice;
mod english;
mod familiarity;
mod identity;
mod layout;
mod lines;
mod name;
mod node;
mod stored;
mod trie;

use std::{
    borrow::Cow,
    collections::BTreeMap,
    hash::{Hash, Hasher},
    sync::{Arc, OnceLock},
};

use serde::{Deserialize, Serialize};

pub use builder::{DictionaryBuilder, MAX_BYTES};
pub use definitions::{Glossary, Sense};
pub(crate) use familiarity::Familiarity;
pub use identity::Identity;
use lines::Lines;
pub use name::ListName;
pub(crate) use node::{NO_SYMBOL, Node, SYMBOLS};
use stored::Stored;
pub(crate) use trie::{Alphabet, Trie};

use crate::{Dice, Error, Fault, Interrupt, Letters, Result, parallel::made_once};

/// Longer words add little to the measure of a board, and much to the time that it takes.
const SHORT_WORD_LETTERS: usize = 7;
/// A list of more words than this is measured by words of one letter fewer.
const HUGE_LIST_WORDS: usize = 1_000_000;

/// How many entries were left out, by reason.
pub type Skipped = BTreeMap<String, usize>;

/// A word's place in alphabetical order, from 0.
pub(crate) type WordId = u32;

/// An immutable set of normalised words. Clones share their words and their trie.
///
/// How a list plays follows from its words and its letters, and never from how it was made. So
/// equal lists give the same bots, hints and reviews.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(into = "Stored", try_from = "Stored")]
pub struct Dictionary(Arc<Words>);

#[derive(Debug, Default)]
struct Words {
    /// As they play, sorted and distinct.
    played: Lines,
    /// As they are spelled, in the same order. `None` if that is how they play.
    spelled: Option<Lines>,
    /// Other spellings of these words, such as `élevé` beside `élève`, in order.
    variants: Option<Lines>,
    /// A byte for each word, in the whole list of a built-in language that has counts.
    levels: Vec<u8>,
    letters: Letters,
    skipped: Skipped,
    // These are made on first use. A game on a given board needs none of them.
    builtin_name: OnceLock<Option<ListName>>,
    crc32: OnceLock<u32>,
    is_english: OnceLock<bool>,
    short_everyday: OnceLock<Option<Dictionary>>,
    own_dice: OnceLock<Option<Dice>>,
    trie: OnceLock<Trie>,
}

impl Words {
    /// Takes the words as they are spelled, a line each, in the order of how they play.
    fn new(text: Cow<'static, str>, letters: Letters) -> Self {
        let spelled = Lines::new(text);
        let Some(language) = letters.language.filter(|language| !language.plays_as_spelled())
        else {
            return Self { played: spelled, letters, ..Self::default() };
        };
        let mut played = String::with_capacity(spelled.text().len());
        language.push_played(spelled.text(), &mut played);
        Self {
            played: Lines::new(played.into()),
            spelled: Some(spelled),
            letters,
            ..Self::default()
        }
    }
}

impl From<Words> for Dictionary {
    fn from(words: Words) -> Self {
        Self(Arc::new(words))
    }
}

impl Dictionary {
    /// The entries that are words, in any case.
    pub fn new(entries: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self> {
        let mut builder = DictionaryBuilder::new(Letters::default());
        entries.into_iter().try_for_each(|entry| builder.add(entry.as_ref()))?;
        builder.finish(Interrupt::NEVER)
    }

    /// Takes words as they are spelled, distinct and in order.
    fn from_sorted<'a>(words: impl Iterator<Item = &'a str>, letters: Letters) -> Self {
        let text: String = words.flat_map(|word| [word, "\n"]).collect();
        Words::new(text.into(), letters).into()
    }

    /// The number of words, which is never zero.
    #[allow(clippy::len_without_is_empty)]
    pub fn len(&self) -> usize {
        self.0.played.len()
    }

    /// The words as they are spelled, in the order of [`Dictionary::words`].
    pub fn spellings(&self) -> impl Iterator<Item = &str> {
        (0..self.len() as WordId).map(|id| self.spelling(id))
    }

    /// The words as they play, in alphabetical order.
    pub fn words(&self) -> impl Iterator<Item = &str> + Clone {
        (0..self.len() as WordId).map(|id| self.word(id))
    }

    /// Whether this is one of the words, in any case.
    pub fn contains(&self, word: &str) -> bool {
        self.id_of(&self.normalize(word)).is_some()
    }

    /// The code of its language, where that is known.
    pub fn language(&self) -> Option<&'static str> {
        self.letters()
            .language
            .map(|language| language.code)
            .or_else(|| self.is_english().then_some("en"))
    }

    /// How the letters of words, guesses and tiles are read.
    pub fn letters(&self) -> Letters {
        self.0.letters
    }

    /// These words, played by other letters.
    pub fn with_letters(&self, letters: Letters, interrupt: Interrupt) -> Result<Self> {
        if letters == self.letters() {
            return Ok(self.clone());
        }
        let mut builder = DictionaryBuilder::new(letters);
        self.spellings().try_for_each(|word| builder.add(word))?;
        builder.finish(interrupt)
    }

    /// How many entries were left out, by reason.
    pub fn skipped(&self) -> &Skipped {
        &self.0.skipped
    }

    /// A builder that starts with those of these words that `keep` accepts.
    pub fn to_builder(&self, keep: impl Fn(&str) -> bool) -> Result<DictionaryBuilder> {
        let mut builder = DictionaryBuilder::new(self.letters());
        let variants = self.variants_text().lines().filter(|word| keep(&self.normalize(word)));
        self.spellings_where(&keep).chain(variants).try_for_each(|word| builder.add(word))?;
        Ok(builder)
    }

    /// A word as it plays.
    pub fn normalize<'a>(&self, word: &'a str) -> Cow<'a, str> {
        self.letters().played(word)
    }

    /// Those of these words that `keep` accepts, of which there must be one.
    pub(crate) fn filtered(&self, keep: impl Fn(&str) -> bool) -> Result<Self> {
        let kept = Self::from_sorted(self.spellings_where(keep), self.letters());
        if kept.len() == 0 {
            Err(Error::Dictionary(Fault::NoWords(Skipped::new())))
        } else {
            Ok(kept)
        }
    }

    /// The short everyday words, if there are any. They measure a board in far less time than all.
    pub(crate) fn short_everyday(&self) -> Option<&Self> {
        let make = || {
            let is_huge = self.len() > HUGE_LIST_WORDS;
            let words = self.everyday_words(SHORT_WORD_LETTERS - usize::from(is_huge));
            (!words.is_empty()).then(|| Self::from_sorted(words.into_iter(), self.letters()))
        };
        made_once(&self.0.short_everyday, make).as_ref()
    }

    pub(crate) fn word(&self, id: WordId) -> &str {
        self.0.played.get(id)
    }

    pub(crate) fn spelling(&self, id: WordId) -> &str {
        self.0.spelled.as_ref().unwrap_or(&self.0.played).get(id)
    }

    /// Whether this is a true spelling of a word that is listed under another.
    pub(crate) fn is_variant(&self, spelled: &str) -> bool {
        self.0.variants.as_ref().is_some_and(|variants| variants.find(spelled).is_some())
    }

    /// `keep` is given each word as it plays.
    fn spellings_where(&self, keep: impl Fn(&str) -> bool) -> impl Iterator<Item = &str> {
        self.words()
            .zip(self.spellings())
            .filter(move |(word, _)| keep(word))
            .map(|(_, spelled)| spelled)
    }

    /// Looks up a word as it plays.
    pub(crate) fn id_of(&self, word: &str) -> Option<WordId> {
        self.0.played.find(word)
    }

    fn spelled_text(&self) -> &str {
        self.0.spelled.as_ref().unwrap_or(&self.0.played).text()
    }

    fn variants_text(&self) -> &str {
        self.0.variants.as_ref().map_or("", Lines::text)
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
            || (self.letters() == other.letters() && self.spelled_text() == other.spelled_text())
    }
}

impl Eq for Dictionary {}

impl Hash for Dictionary {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.letters(), self.spelled_text()).hash(state);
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
