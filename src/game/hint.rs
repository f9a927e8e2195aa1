//! Which word to hint at, and how much of it to give away.

use ahash::{AHashMap, AHashSet};
use serde::{Deserialize, Serialize};

use super::judge::{Answers, Judge};
use crate::{Interrupt, Path, Result};

/// Hints go to words of about this length: worth finding, and within reach.
const HINT_LETTERS: usize = 5;

/// A word to look for, and how much of it is given away.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Hint {
    /// The whole word.
    pub word: String,
    /// How many of its letters are shown.
    pub shown: usize,
    /// The tiles of those letters.
    pub path: Path,
}

impl Hint {
    pub(super) fn new(word: String, shown: usize, judge: &Judge) -> Result<Self> {
        let mut path = judge.path(&word, Interrupt::NEVER)?.unwrap_or_default();
        let mut letters = 0;
        path.retain(|&place| {
            let starts_in_sight = letters < shown;
            letters += judge.board_as_read().tile_at(place).chars().count();
            starts_in_sight
        });
        Ok(Self { word, shown, path })
    }

    /// The letters that are shown.
    pub fn letters(&self) -> String {
        self.word.chars().take(self.shown).collect()
    }
}

/// The hints that one player, or the table, has had.
#[derive(Default)]
pub(super) struct Hinted {
    latest: Option<String>,
    /// For each word, the number of its last hint and how many letters that showed.
    given: AHashMap<String, (usize, usize)>,
    count: usize,
}

impl Hinted {
    pub fn note(&mut self, hint: &Hint) {
        self.count += 1;
        self.given.insert(hint.word.clone(), (self.count, hint.shown));
        self.latest = Some(hint.word.clone());
    }

    /// The same word as last time with one more letter, until it is found or skipped. Skipped
    /// words come round again last. `None` when every everyday word is found.
    pub fn next(
        &self,
        answers: &Answers,
        found: &AHashSet<String>,
        skip: bool,
    ) -> Option<(String, usize)> {
        let given = |word: &String| self.given.get(word).copied().unwrap_or_default();
        let kept = self.latest.as_ref().filter(|word| !skip && !found.contains(*word));
        let word = kept.or_else(|| {
            let unfound = answers.everyday().filter(|word| !found.contains(*word));
            unfound.min_by_key(|word| (given(word).0, word.chars().count().abs_diff(HINT_LETTERS)))
        })?;
        Some((word.clone(), word.chars().count().min(given(word).1 + 1)))
    }
}
