//! Words kept as one text, a line each, and found by their place.

use std::{borrow::Cow, iter};

use super::WordId;

#[derive(Debug, Default)]
pub(super) struct Lines {
    /// With a line end after each word.
    text: Cow<'static, str>,
    /// Where each word starts, and then where the text ends.
    starts: Vec<u32>,
}

impl Lines {
    pub fn new(text: Cow<'static, str>) -> Self {
        let line_ends = || memchr::memchr_iter(b'\n', text.as_bytes());
        let mut starts = Vec::with_capacity(line_ends().count() + 1);
        starts.extend(iter::once(0).chain(line_ends().map(|end| end as u32 + 1)));
        Self { text, starts }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn len(&self) -> usize {
        self.starts.len() - 1
    }

    /// The length of the longest line.
    pub fn most_bytes(&self) -> usize {
        let lengths = self.starts.windows(2).map(|pair| pair[1] - pair[0] - 1);
        lengths.max().unwrap_or_default() as usize
    }

    #[inline]
    pub fn get(&self, id: WordId) -> &str {
        let id = id as usize;
        &self.text[self.starts[id] as usize..self.starts[id + 1] as usize - 1]
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> + Clone {
        self.starts.windows(2).map(|pair| &self.text[pair[0] as usize..pair[1] as usize - 1])
    }

    /// The place of the first line that does not sort before the word. They must be in order.
    pub fn first_from(&self, word: &str) -> usize {
        // A line end sorts before every letter, so the rest of the text compares as its first word.
        let is_before =
            |&start: &u32| self.text.as_bytes()[start as usize..].iter().lt(word.as_bytes());
        self.starts[..self.len()].partition_point(is_before)
    }
}
