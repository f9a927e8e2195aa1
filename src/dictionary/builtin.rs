//! The words of the built-in languages, which `dict/languages.py` packs.
//!
//! A packed list is LZMA. Unpacked, it is three parts with a zero between them: the words, a level
//! for each or for none, and the other spellings. A word is a byte for how many bytes it shares
//! with the word before, plus one, and then the rest of it.

use std::{io::Read, sync::OnceLock};

use lzma_rust2::LzmaReader;

use super::{Dictionary, Familiarity, Lines, ListName, Words};
use crate::{
    Error, Fault, Language, Letters, Result, Supply, language::COUNT, parallel::made_once,
};

/// A count of shared bytes is stored above 0, and below the first byte of any character.
const MOST_SHARED_MARK: u8 = 0x40;

impl Dictionary {
    /// The whole list of a language. `None` if that language is not built in.
    pub(crate) fn packed(language: &'static Language) -> Option<&'static Self> {
        static LISTS: [OnceLock<Dictionary>; COUNT] = [const { OnceLock::new() }; COUNT];
        let Supply::BuiltIn(packed) = language.supply else { return None };
        Some(made_once(&LISTS[language.index()], || Self::unpacked(language, packed)))
    }

    fn unpacked(language: &'static Language, packed: &[u8]) -> Self {
        let mut data = Vec::new();
        let reader = LzmaReader::new_mem_limit(packed, u32::MAX, None);
        reader.and_then(|mut reader| reader.read_to_end(&mut data)).expect("the script packed it");
        let mut parts = data.splitn(3, |&byte| byte == 0);
        let [words, levels, variants] = [(); 3].map(|()| parts.next().unwrap_or_default());
        Words {
            levels: levels.to_vec(),
            variants: Some(Lines::new(expanded(variants).into())),
            ..Words::new(expanded(words).into(), Letters::of(Some(language)))
        }
        .into()
    }

    /// The everyday part of a built-in language.
    pub(crate) fn everyday_part(language: &'static Language) -> Result<&'static Self> {
        static LISTS: [OnceLock<Dictionary>; COUNT] = [const { OnceLock::new() }; COUNT];
        let whole = Self::packed(language).filter(|whole| !whole.0.levels.is_empty());
        let whole = whole.ok_or(Error::Dictionary(Fault::NoCounts(language.name)))?;
        let make = || {
            let rated = whole.spellings().zip(&whole.0.levels);
            let words = rated.filter(|&(_, &level)| Familiarity(level).is_everyday());
            let text: String = words.flat_map(|(word, _)| [word, "\n"]).collect();
            let is_kept = |variant: &&str| whole.rating(variant).level.is_everyday();
            let variants = whole.variants_text().lines().filter(is_kept);
            let variants = Some(Lines::new(variants.flat_map(|word| [word, "\n"]).collect()));
            Words { variants, ..Words::new(text.into(), whole.letters()) }.into()
        };
        Ok(made_once(&LISTS[language.index()], make))
    }

    /// The built-in list that has just these words, if there is one.
    pub fn builtin_name(&self) -> Option<ListName> {
        let find = || {
            let Some(language) = self.letters().language else { return self.english_name() };
            let whole = ListName::whole(Some(language));
            if self == Self::packed(language)? {
                return Some(whole);
            }
            (self == Self::everyday_part(language).ok()?)
                .then_some(ListName { common: true, ..whole })
        };
        *made_once(&self.0.builtin_name, find)
    }

    /// Gives the level of each word as it plays, in a list that is not English. The language's
    /// built-in list has the levels.
    pub(super) fn levels_in_language(&self) -> impl Fn(&str) -> Familiarity {
        let whole = self.letters().language.and_then(Self::packed);
        let rated = whole.filter(|whole| !whole.0.levels.is_empty());
        move |word| {
            let level = rated.and_then(|rated| Some(rated.0.levels[rated.id_of(word)? as usize]));
            level.map_or(Familiarity::UNRATED, Familiarity)
        }
    }
}

/// The words, a line each.
fn expanded(packed: &[u8]) -> String {
    let (mut text, mut previous) = (Vec::with_capacity(packed.len() * 4), 0);
    for entry in packed.chunk_by(|_, &next| next > MOST_SHARED_MARK) {
        let (start, shared) = (text.len(), usize::from(entry[0] - 1));
        text.extend_from_within(previous..previous + shared);
        text.extend_from_slice(&entry[1..]);
        text.push(b'\n');
        previous = start;
    }
    String::from_utf8(text).expect("the script packed UTF-8")
}
