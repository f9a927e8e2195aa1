//! From loose entries to a sorted set of words.

use std::collections::BTreeSet;

use ahash::AHashMap;

use super::{Dictionary, DictionaryInner, Skipped, SortedWords};
use crate::{
    Diagnostic, Error, Interrupt, Letters, Result, diagnostic,
    text::{self, MAX_WORD_LETTERS},
};

/// The most bytes in a word list, or in any file once it is unpacked.
pub const MAX_BYTES: usize = 256 << 20;

/// Collects entries, and counts those that are not words.
pub struct DictionaryBuilder {
    text: String,
    spans: Vec<Span>,
    /// The spelling of each word that is not spelled as it plays, by where that word starts.
    spellings: AHashMap<u32, String>,
    letters: Letters,
    skipped: Skipped,
}

/// The start and end of a word in the builder's text.
type Span = (u32, u32);

impl DictionaryBuilder {
    /// An empty builder.
    pub fn new(letters: Letters) -> Self {
        Self {
            text: String::new(),
            spans: Vec::new(),
            spellings: AHashMap::new(),
            letters,
            skipped: Skipped::new(),
        }
    }

    /// Adds an entry, in any case. A blank one is passed over.
    pub fn add(&mut self, entry: &str) -> Result<()> {
        let (word, start) = (self.letters.played(entry), self.text.len());
        if !text::is_word(&word) {
            self.skip("not_letters", usize::from(!word.is_empty()));
            return Ok(());
        }
        self.push(&word)?;
        if self.letters.language.is_some() && self.text.len() > start {
            let spelled = self.letters.spelled(entry);
            if spelled != word {
                self.spellings.insert(start as u32, spelled.into_owned());
            }
        }
        Ok(())
    }

    /// Adds an entry that is known to be lower-case letters.
    pub(crate) fn add_plain(&mut self, entry: &str) -> Result<()> {
        if self.letters != Letters::default() { self.add(entry) } else { self.push(entry) }
    }

    fn push(&mut self, word: &str) -> Result<()> {
        // In a language, a word that plays as the last one did may yet be spelled another way.
        let is_repeat = self.letters.language.is_none()
            && self.spans.last().is_some_and(|&last| self.word(last) == word);
        if word.is_empty() || is_repeat {
            return Ok(());
        }
        if word.len() > MAX_WORD_LETTERS && word.chars().count() > MAX_WORD_LETTERS {
            self.skip("too_long", 1);
        } else if self.text.len() + self.spans.len() + word.len() > MAX_BYTES {
            return Err(Error::Dictionary(too_large()));
        } else {
            let start = self.text.len() as u32;
            self.text.push_str(word);
            self.spans.push((start, self.text.len() as u32));
        }
        Ok(())
    }

    pub(crate) fn skip(&mut self, reason: &str, count: usize) {
        match self.skipped.get_mut(reason) {
            Some(total) => *total += count,
            None if count > 0 => _ = self.skipped.insert(reason.to_owned(), count),
            None => {}
        }
    }

    fn word(&self, (start, end): Span) -> &str {
        &self.text[start as usize..end as usize]
    }

    /// The dictionary, which must have a word.
    pub fn finish(self, interrupt: Interrupt) -> Result<Dictionary> {
        Ok(self.into_inner(interrupt)?.into())
    }

    pub(super) fn into_inner(mut self, interrupt: Interrupt) -> Result<DictionaryInner> {
        if self.spans.is_empty() {
            return Err(no_words(&self.skipped));
        }
        let bytes = self.text.as_bytes();
        sort(&mut self.spans, &|&(start, end)| &bytes[start as usize..end as usize], interrupt)?;
        let mut text = String::with_capacity(self.text.len() + self.spans.len());
        let spelling =
            |span: Span| self.spellings.get(&span.0).map_or(self.word(span), String::as_str);
        let mut variants = BTreeSet::new();
        for alike in self.spans.chunk_by(|&one, &next| self.word(one) == self.word(next)) {
            // Of spellings that play alike, the first that was added stands.
            let first = alike.iter().copied().min().unwrap_or_default();
            let spellings = alike.iter().map(|&span| spelling(span));
            if !self.spellings.is_empty() {
                variants.extend(spellings.filter(|&other| other != spelling(first)));
            }
            text.push_str(spelling(first));
            text.push('\n');
        }
        text.shrink_to_fit();
        let variants: String = variants.into_iter().flat_map(|word| [word, "\n"]).collect();
        let variants = SortedWords::new(variants, Letters::default());
        drop((self.text, self.spans));
        Ok(DictionaryInner {
            skipped: self.skipped,
            variants,
            ..SortedWords::new(text, self.letters).into()
        })
    }
}

/// Sorts in pieces that fit the cache, and can be interrupted between them.
pub(super) fn sort<'a, T>(
    spans: &mut [T],
    word: &impl Fn(&T) -> &'a [u8],
    interrupt: Interrupt,
) -> Result<()> {
    interrupt.check()?;
    if spans.len() <= 1 << 17 {
        spans.sort_by_key(word);
    } else if !spans.is_sorted_by_key(word) {
        let (lower, _, upper) = spans.select_nth_unstable_by_key(spans.len() / 2, word);
        sort(lower, word, interrupt)?;
        sort(upper, word, interrupt)?;
    }
    Ok(())
}

pub(crate) fn too_large() -> Diagnostic {
    diagnostic!("larger than the limit of {} MiB once it is unpacked", MAX_BYTES >> 20)
}

pub(super) fn no_words(skipped: &Skipped) -> Error {
    let reasons = skipped.iter().map(|(reason, count)| format!("; {count} left out as {reason}"));
    let reasons: String = reasons.collect();
    Error::Dictionary(diagnostic!(
        "no words found; a word list has a word of letters on each line{reasons}"
    ))
}
