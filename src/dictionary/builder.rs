//! From loose entries to a sorted set of words.

use super::{Dictionary, Skipped, Words};
use crate::{
    Error, Fault, Interrupt, Result,
    text::{self, MAX_WORD_LETTERS},
};

/// The most bytes in a word list, or in any file once it is unpacked.
pub const MAX_BYTES: usize = 256 << 20;

/// Collects entries, and counts those that are not words.
pub struct DictionaryBuilder {
    text: String,
    spans: Vec<Span>,
    fold_accents: bool,
    pub(super) skipped: Skipped,
}

/// The start and end of a word in the builder's text.
type Span = (u32, u32);

impl DictionaryBuilder {
    /// An empty builder.
    pub fn new(fold_accents: bool) -> Self {
        Self { text: String::new(), spans: Vec::new(), fold_accents, skipped: Skipped::new() }
    }

    /// Adds an entry, in any case. A blank one is passed over.
    pub fn add(&mut self, entry: &str) -> Result<()> {
        let word = text::normalize(entry, self.fold_accents);
        if text::is_word(&word) || word.is_empty() {
            return self.push(&word);
        }
        self.skip("not_letters", 1);
        Ok(())
    }

    /// Adds an entry that is known to be lower-case letters.
    pub(crate) fn add_plain(&mut self, entry: &str) -> Result<()> {
        if self.fold_accents { self.add(entry) } else { self.push(entry) }
    }

    fn push(&mut self, word: &str) -> Result<()> {
        if word.is_empty() || self.spans.last().is_some_and(|&last| self.word(last) == word) {
            return Ok(());
        }
        if word.len() > MAX_WORD_LETTERS && word.chars().nth(MAX_WORD_LETTERS).is_some() {
            self.skip("too_long", 1);
        } else if self.text.len() + self.spans.len() + word.len() > MAX_BYTES {
            return Err(Error::Dictionary(Fault::TooLarge(MAX_BYTES)));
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
            None => self.skipped.extend((count > 0).then(|| (reason.to_owned(), count))),
        }
    }

    fn word(&self, (start, end): Span) -> &str {
        &self.text[start as usize..end as usize]
    }

    /// The dictionary, which must have a word.
    pub fn finish(mut self, interrupt: Interrupt) -> Result<Dictionary> {
        if self.spans.is_empty() {
            return Err(Error::Dictionary(Fault::NoWords(self.skipped)));
        }
        let bytes = self.text.as_bytes();
        sort(&mut self.spans, &|&(start, end)| &bytes[start as usize..end as usize], interrupt)?;
        let mut text = String::with_capacity(self.text.len() + self.spans.len());
        let mut previous = "";
        for word in self.spans.iter().map(|&span| self.word(span)) {
            if word != previous {
                text.push_str(word);
                text.push('\n');
            }
            previous = word;
        }
        text.shrink_to_fit();
        drop((self.text, self.spans));
        Ok(Words { skipped: self.skipped, ..Words::new(text.into(), self.fold_accents) }.into())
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
