//! The standings and the review.

use std::cmp::Reverse;

use ahash::{AHashMap, AHashSet};
use serde::{Deserialize, Serialize};

use crate::{Rules, Solution};

/// One player's words and score.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Standing {
    /// The player.
    pub name: String,
    /// The accepted words, in the order found.
    pub words: Vec<String>,
    /// Those that nobody else found.
    pub unique_words: Vec<String>,
    /// The points of the unique words.
    pub score: u64,
}

/// Scores each player's words. A word that two players found scores for neither.
pub(super) fn standings(found: Vec<(String, Vec<String>)>, rules: &Rules) -> Vec<Standing> {
    let mut finders = AHashMap::<String, usize>::new();
    found
        .iter()
        .flat_map(|(_, words)| words)
        .for_each(|word| *finders.entry(word.clone()).or_default() += 1);
    let standing = |(name, words): (String, Vec<String>)| {
        let unique_words: Vec<_> =
            words.iter().filter(|&word| finders[word] == 1).cloned().collect();
        let score = unique_words.iter().map(|word| rules.word_points(word)).sum();
        Standing { name, words, unique_words, score }
    };
    found.into_iter().map(standing).collect()
}

/// The players with the most points.
pub fn winners(standings: &[Standing]) -> Vec<&str> {
    let best = standings.iter().map(|standing| standing.score).max();
    standings
        .iter()
        .filter(|standing| Some(standing.score) == best)
        .map(|standing| standing.name.as_str())
        .collect()
}

/// A game as it stands: who found what, and what nobody found.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Outcome {
    /// The players, in the order that they were given.
    pub standings: Vec<Standing>,
    /// Every word on the board.
    pub solution: Solution,
    /// How many of those are everyday words.
    pub everyday_count: usize,
    /// The everyday words that nobody found, longest first.
    pub missed_everyday: Vec<String>,
    /// The other words that nobody found, longest first.
    pub missed_rare: Vec<String>,
    /// Whether the game was still going on.
    #[serde(default)]
    pub is_interim: bool,
}

impl Outcome {
    /// `everyday` is the sorted part of the solution that is everyday words.
    pub(super) fn new(
        standings: Vec<Standing>,
        solution: Solution,
        everyday: &[String],
        is_interim: bool,
    ) -> Self {
        let found: AHashSet<&String> =
            standings.iter().flat_map(|standing| &standing.words).collect();
        let mut missed: Vec<String> =
            solution.words().iter().filter(|word| !found.contains(word)).cloned().collect();
        missed.sort_by_cached_key(|word| Reverse(word.chars().count()));
        let (missed_everyday, missed_rare) =
            missed.into_iter().partition(|word| everyday.binary_search(word).is_ok());
        Self {
            standings,
            solution,
            everyday_count: everyday.len(),
            missed_everyday,
            missed_rare,
            is_interim,
        }
    }

    /// The words that nobody found, everyday ones first.
    pub fn missed(&self) -> Vec<&str> {
        self.missed_everyday.iter().chain(&self.missed_rare).map(String::as_str).collect()
    }

    /// How many of all the words were found.
    pub fn found(&self) -> Share {
        Share::new(self.solution.words().len(), self.missed_everyday.len() + self.missed_rare.len())
    }

    /// How many of the everyday words were found.
    pub fn found_everyday(&self) -> Share {
        Share::new(self.everyday_count, self.missed_everyday.len())
    }
}

/// Words found, out of those there are.
#[derive(Clone, Copy)]
pub struct Share {
    /// The words found.
    pub found: usize,
    /// The words there are.
    pub total: usize,
}

impl Share {
    fn new(total: usize, missed: usize) -> Self {
        Self { found: total.saturating_sub(missed), total }
    }

    /// From 0 to 1. Where there is nothing to find, nothing was missed.
    pub fn fraction(self) -> f64 {
        if self.total == 0 { 1.0 } else { self.found as f64 / self.total as f64 }
    }
}
