//! Knowing a word list again without keeping its words: by its built-in name, or by a checksum.

use std::fmt;

use super::{BuiltinLists, Dictionary, builtin::FEWEST_COMMON_WORDS};
use crate::{Language, Letters, Result};

/// A language's own list, or a part of it. These are the arguments of `Dictionary::builtin`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ListName {
    /// `None` is English.
    pub language: Option<&'static Language>,
    /// Whether it has only the everyday words.
    pub common: bool,
    /// Whether it leaves out offensive and crude words.
    pub clean: bool,
}

impl ListName {
    /// All the words of a language.
    pub fn whole(language: Option<&'static Language>) -> Self {
        Self { language, common: false, clean: false }
    }

    /// Reads a name as records and the history store it, such as `en-common-clean`.
    pub fn from_stored(stored: &str) -> Option<Self> {
        let language = Language::named(stored).ok()?;
        let name =
            Self { language, common: stored.contains("-common"), clean: stored.contains("-clean") };
        (name.to_string() == stored).then_some(name)
    }
}

impl fmt::Display for ListName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let code = self.language.map_or("en", |language| language.code);
        let common = if self.common { "-common" } else { "" };
        write!(f, "{code}{common}{}", if self.clean { "-clean" } else { "" })
    }
}

/// What a saved game keeps of its word list.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Identity {
    /// The name of a built-in list, whose words a later release may correct.
    pub(crate) builtin: Option<String>,
    /// The code of its language, where that is known.
    pub(crate) language: Option<String>,
    pub(crate) words: usize,
    /// Of the words in order, with a line feed after each.
    pub(crate) crc32: u32,
    pub(crate) fold_accents: bool,
}

impl Identity {
    pub(crate) fn letters(&self) -> Result<Letters> {
        let language = self.language.as_deref().map_or(Ok(None), Language::named)?;
        Ok(Letters { fold_accents: self.fold_accents, language })
    }
}

impl Dictionary {
    pub(crate) fn identity(&self) -> Identity {
        Identity {
            builtin: self.builtin_name().map(|name| name.to_string()),
            language: self.language().map(str::to_owned),
            words: self.len(),
            crc32: self.0.table.crc32(),
            fold_accents: self.letters().fold_accents,
        }
    }

    /// Whether a game that was begun with that list can go on with this one.
    pub(crate) fn can_stand_for(&self, other: &Identity) -> bool {
        let own = self.identity();
        let is_same_builtin = own.builtin.is_some() && own.builtin == other.builtin;
        let is_same_words = (own.words, own.crc32) == (other.words, other.crc32);
        let plays_alike = other.letters().is_ok_and(|letters| letters == self.letters());
        is_same_builtin || (is_same_words && plays_alike)
    }

    /// Whether this may be that list made again, by adding words to a built-in list or taking some
    /// away, after a release changed the built-in one. No checksum can tell.
    pub(crate) fn may_be_remade(&self, other: &Identity) -> bool {
        let language = self.letters().language;
        let Some(whole) = BuiltinLists::of(language).list(false, false) else { return false };
        // The English list changes little from release to release.
        let sizes = match language {
            None => other.words - other.words / 10..=other.words + other.words / 100,
            Some(_) => other.words / 2..=other.words * 2,
        };
        other.builtin.is_none()
            && other.letters().is_ok_and(|letters| letters == self.letters())
            && self.len() >= FEWEST_COMMON_WORDS
            && self.len() != other.words
            && self.builtin_name().is_none()
            && sizes.contains(&self.len())
            && self.sample().filter(|word| whole.id_of(word).is_none()).count() < 5
    }
}
