//! The built-in list, and what it knows of English words. `dict/build.py` makes the data.

use std::{borrow::Cow, sync::OnceLock};

use super::{Dictionary, Familiarity, ListName, Words};
use crate::{Error, Fault, Letters, parallel::made_once};

/// A byte for each word of the whole list: its level, and whether bots draw on it.
static LEVELS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/english.levels"));
const DRAWN: u8 = 0x80;
static UNCLEAN: &str = include_str!("../../dict/unclean.tsv");

/// The `(common, clean)` of the whole list, and of each part.
const PARTS: [(bool, bool); 4] = [(false, false), (true, false), (false, true), (true, true)];
const FEWEST_IN_A_PART: usize = 50_000;

/// What is known of one word.
#[derive(Clone, Copy)]
pub(crate) struct Rating {
    pub level: Familiarity,
    /// Whether bots draw on it. That set is fixed, so that a seed keeps its bots.
    pub is_drawn: bool,
}

impl Dictionary {
    /// The built-in list. `common` keeps only its everyday part, and `clean` leaves out
    /// offensive and crude words.
    pub fn english(common: bool, clean: bool) -> Self {
        static LISTS: [OnceLock<Dictionary>; 4] = [const { OnceLock::new() }; 4];
        let index = usize::from(common) + 2 * usize::from(clean);
        let make = || {
            let text = match (common, clean) {
                (false, false) => include_str!(concat!(env!("OUT_DIR"), "/english.words")).into(),
                _ => Cow::Owned(part_of_english(common, clean)),
            };
            Words::new(text, Letters::default()).into()
        };
        made_once(&LISTS[index], make).clone()
    }

    /// The English list that has just these words.
    pub(super) fn english_name(&self) -> Option<ListName> {
        // The parts take a moment to make, and a short list is none of them.
        if self.len() < FEWEST_IN_A_PART {
            return None;
        }
        let is_this = |&(common, clean): &(bool, bool)| *self == Self::english(common, clean);
        let (common, clean) = PARTS.into_iter().find(is_this)?;
        Some(ListName { language: None, common, clean })
    }

    /// The whole English list, if this is that or a built-in part of it.
    pub(crate) fn whole_english(&self) -> Option<Self> {
        let is_part = self.letters().language.is_none() && self.builtin_name().is_some();
        is_part.then(|| Self::english(false, false))
    }

    /// The words that a clean board and a clean list must not have.
    pub(crate) fn unclean() -> Self {
        static LIST: OnceLock<Dictionary> = OnceLock::new();
        let make = || Self::from_sorted(unclean_words().map(|(word, _)| word), Letters::default());
        made_once(&LIST, make).clone()
    }

    /// This list without offensive and crude words.
    pub fn cleaned(&self) -> crate::Result<Self> {
        if self.letters().language.is_some() {
            return Err(Error::Value(Fault::EnglishOnly));
        }
        if let Some(name) = self.builtin_name() {
            return Ok(Self::english(name.common, true));
        }
        let unclean = Self::unclean();
        self.filtered(|word| unclean.id_of(word).is_none())
    }

    /// Only English words are labelled as unclean.
    pub fn require_english(&self) -> crate::Result<()> {
        if self.is_english() { Ok(()) } else { Err(Error::Value(Fault::EnglishOnly)) }
    }

    /// Rates a word as it is spelled. A list of one's own is rated as English if most of it is.
    pub(crate) fn rating(&self, word: &str) -> Rating {
        if !self.is_english() {
            let level = self.levels_in_language()(&self.normalize(word));
            return Rating { level, is_drawn: level.is_suggested() };
        }
        let id = Self::english(false, false).id_of(word);
        let byte = id.map_or(Familiarity::RAREST.0, |id| LEVELS[id as usize]);
        let level =
            if is_offensive(word) { Familiarity::OFFENSIVE } else { Familiarity(byte & !DRAWN) };
        Rating { level, is_drawn: byte & DRAWN != 0 }
    }

    /// The everyday words of up to that many letters, in order.
    pub(super) fn everyday_words(&self, most_letters: usize) -> Vec<&str> {
        let is_short =
            |word: &&str| word.len() <= 4 * most_letters && word.chars().count() <= most_letters;
        if self.letters().language.is_none() && *self == Self::english(false, false) {
            return everyday_english(self).filter(|word| word.len() <= most_letters).collect();
        }
        if self.is_english() {
            return self
                .words()
                .filter(is_short)
                .filter(|word| self.rating(word).level.is_everyday())
                .collect();
        }
        let level_of = self.levels_in_language();
        let is_known = |&(id, word): &(usize, &str)| {
            self.0
                .levels
                .get(id)
                .map_or_else(|| level_of(word), |&own| Familiarity(own))
                .is_suggested()
        };
        let short = self.words().enumerate().filter(|(_, word)| is_short(word));
        short.filter(is_known).map(|(_, word)| word).collect()
    }

    pub(super) fn is_english(&self) -> bool {
        self.letters().language.is_none()
            && *made_once(&self.0.is_english, || {
                let english = Self::english(false, false);
                let sample: Vec<&str> = self.words().step_by(self.len().div_ceil(100)).collect();
                sample.iter().filter(|word| english.contains(word)).count() * 2 > sample.len()
            })
    }
}

/// Each unclean word in order, and whether it is offensive and not only crude.
fn unclean_words() -> impl Iterator<Item = (&'static str, bool)> {
    let rows = UNCLEAN.lines().filter_map(|line| line.split_once('\t'));
    rows.map(|(word, tier)| (word, tier == "offensive"))
}

fn is_offensive(word: &str) -> bool {
    static WORDS: OnceLock<Vec<&str>> = OnceLock::new();
    let make = || unclean_words().filter(|&(_, is)| is).map(|(word, _)| word).collect();
    made_once(&WORDS, make).binary_search(&word).is_ok()
}

fn everyday_english(whole: &Dictionary) -> impl Iterator<Item = &str> {
    let rated = whole.words().zip(LEVELS);
    rated.filter(|&(_, byte)| Familiarity(byte & !DRAWN).is_everyday()).map(|(word, _)| word)
}

fn part_of_english(common: bool, clean: bool) -> String {
    let (whole, unclean) = (Dictionary::english(false, false), Dictionary::unclean());
    let words: Vec<&str> =
        if common { everyday_english(&whole).collect() } else { whole.words().collect() };
    // Both lists are in order, so one pass over each will do.
    let mut unwanted = unclean.words().filter(|_| clean).peekable();
    let mut text = String::new();
    for word in words {
        while unwanted.next_if(|&next| next < word).is_some() {}
        if unwanted.peek() != Some(&word) {
            text.extend([word, "\n"]);
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_words_that_bots_draw_on_never_change() {
        let english = Dictionary::english(false, false);
        let drawn = english.words().filter(|word| english.rating(word).is_drawn);
        let identity = Dictionary::from_sorted(drawn, Letters::default()).identity();
        assert_eq!((identity.words, identity.crc32), (61_808, 1555930316));
    }

    #[test]
    fn words_are_rated_by_how_familiar_they_are() {
        let english = Dictionary::english(false, false);
        let levels =
            ["tea", "grey", "spyware", "verier", "qat"].map(|word| english.rating(word).level);
        assert!(levels.is_sorted_by(|one, next| one < next), "{levels:?}");
        assert!(english.rating("fellatio").level.is_offensive());
    }

    #[test]
    fn a_copy_of_a_built_in_list_has_its_name() {
        for (common, clean) in PARTS {
            let copy = Dictionary::new(Dictionary::english(common, clean).words()).unwrap();
            let name = ListName { language: None, common, clean };
            assert_eq!(copy.builtin_name(), Some(name));
            assert_eq!(ListName::from_stored(&name.to_string()), Some(name));
        }
    }

    #[test]
    fn another_language_is_not_judged_as_english() {
        let german = Dictionary::new(["dick", "dünn", "groß", "klein"]).unwrap();
        assert_eq!(german.rating("dick").level, Familiarity::UNRATED);
    }
}
