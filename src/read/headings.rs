//! The words that head a column or a list. `headings.txt` has them, and says what each kind is for.

use std::sync::OnceLock;

use ahash::AHashMap;

use crate::{parallel::made_once, text};

/// The kind of heading that one word is, if it is one.
pub(super) fn kind(word: &str) -> Option<&'static str> {
    static KINDS: OnceLock<AHashMap<&str, &str>> = OnceLock::new();
    let make = || {
        let lines = include_str!("headings.txt").lines().filter(|line| !text::is_comment(line));
        let rows = lines.filter_map(|line| line.split_once(": "));
        rows.flat_map(|(kind, words)| words.split(' ').map(move |word| (word, kind))).collect()
    };
    made_once(&KINDS, make).get(&*text::normalize(word, true)).copied()
}

/// Whether the text has a word of one of those kinds.
pub(super) fn has(text: &str, kinds: &[&str]) -> bool {
    text.split(|c| !text::is_letter(c)).filter_map(kind).any(|kind| kinds.contains(&kind))
}
