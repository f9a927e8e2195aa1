//! The words of the built-in languages, which `dict/languages.py` packs.
//!
//! A packed list is LZMA. Unpacked, it is three parts with a zero between them: the words, a level
//! for each or for none, and the other spellings. A word is a byte for how many bytes it shares
//! with the word before, plus one, and then the rest of it.

use std::io::Read;

use lzma_rust2::LzmaReader;

use super::{Dictionary, Level, Lines, Words};
use crate::{Error, Fault, Language, Letters, Result};

/// A count of shared bytes is stored above 0, and below the first byte of any character.
const MOST_SHARED_MARK: u8 = 0x40;

impl Dictionary {
    pub(crate) fn unpacked(language: &'static Language, packed: &[u8]) -> Self {
        let mut data = Vec::new();
        let reader = LzmaReader::new_mem_limit(packed, u32::MAX, None);
        reader.and_then(|mut reader| reader.read_to_end(&mut data)).expect("the script packed it");
        let mut parts = data.splitn(3, |&byte| byte == 0);
        let [words, levels, variants] = [(); 3].map(|()| parts.next().unwrap_or_default());
        Words {
            levels: levels.to_vec(),
            variants: Some(Lines::new(expanded(variants).into())),
            builtin_name: Some(language.code.to_owned()),
            ..Words::new(expanded(words).into(), Letters::of(Some(language)))
        }
        .into()
    }

    /// The everyday part of a built-in language.
    pub(crate) fn everyday_part(&self) -> Result<Self> {
        let Some(code) = self.builtin_name().filter(|_| !self.0.levels.is_empty()) else {
            let name = self.letters().language.map_or("", |language| language.name);
            return Err(Error::Dictionary(Fault::NoCounts(name)));
        };
        let rated = self.spellings().zip(self.0.levels.iter().copied());
        let (words, levels): (Vec<_>, _) =
            rated.filter(|&(_, level)| Level(level).is_everyday()).unzip();
        let text: String = words.into_iter().flat_map(|word| [word, "\n"]).collect();
        let builtin_name = Some(format!("{code}-common"));
        let is_kept =
            |variant: &&str| self.level_in_language(&self.normalize(variant)).is_everyday();
        let variants = self.variants_text().lines().filter(is_kept);
        let variants = Some(Lines::new(variants.flat_map(|word| [word, "\n"]).collect()));
        Ok(Words { levels, builtin_name, variants, ..Words::new(text.into(), self.letters()) }
            .into())
    }

    /// Rates a word as it plays, in a list that is not English.
    pub(super) fn level_in_language(&self, word: &str) -> Level {
        let byte = self.id_of(word).and_then(|id| self.0.levels.get(id as usize));
        byte.map_or(Level::UNRATED, |&byte| Level(byte))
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
