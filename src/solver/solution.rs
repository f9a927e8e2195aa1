//! The words of one board.

use std::{collections::BTreeMap, sync::Arc};

use serde::{Deserialize, Serialize};

use crate::{Board, Error, Fault, Interrupt, Path, Result, Rules, path::Tracer, text};

/// Every word on a board, under the rules that it was solved by. Clones share their words.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Solution {
    board: Board,
    rules: Rules,
    words: Arc<Vec<String>>,
    fold_accents: bool,
}

impl Solution {
    pub(crate) fn new(board: Board, rules: Rules, words: Vec<String>, fold_accents: bool) -> Self {
        Self { board, rules, words: Arc::new(words), fold_accents }
    }

    /// This solution, if what was stored of it is sound.
    pub fn validated(self) -> Result<Self> {
        let is_word =
            |word: &String| text::is_word(word) && word.chars().count() <= text::MAX_WORD_LETTERS;
        if !self.words.iter().all(is_word) || !self.words.is_sorted_by(|one, next| one < next) {
            return Err(Error::Value(Fault::Flaw("the solution is not words in order".into())));
        }
        Ok(Self { rules: self.rules.validated()?, ..self })
    }

    /// The board that was solved.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The rules that it was solved by.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The words, in alphabetical order.
    pub fn words(&self) -> &[String] {
        &self.words
    }

    /// The total points of the words.
    pub fn score(&self) -> u64 {
        self.words.iter().map(|word| self.rules.word_points(word)).sum()
    }

    /// The word as it is spelled here, if it is one of the words.
    pub fn find(&self, word: &str) -> Option<&str> {
        let word = text::normalize(word, self.fold_accents);
        let index = self.words.binary_search_by(|known| known.as_str().cmp(&word)).ok()?;
        Some(&self.words[index])
    }

    /// What the word is worth; 0 if it is not one of the words.
    pub fn points(&self, word: &str) -> u64 {
        self.find(word).map_or(0, |word| self.rules.word_points(word))
    }

    /// A path that spells the word, if it is one of the words.
    pub fn path(&self, word: &str, interrupt: Interrupt) -> Result<Option<Path>> {
        let Some(word) = self.find(word) else { return Ok(None) };
        Tracer::new(&self.board_as_read(), &self.rules, interrupt).path(word)
    }

    pub(crate) fn board_as_read(&self) -> Board {
        self.board.as_read(&self.rules, self.fold_accents)
    }

    /// The words of each length.
    pub(crate) fn by_length(&self) -> BTreeMap<usize, Vec<&str>> {
        let mut groups = BTreeMap::<_, Vec<_>>::new();
        self.words
            .iter()
            .for_each(|word| groups.entry(word.chars().count()).or_default().push(word.as_str()));
        groups
    }
}
