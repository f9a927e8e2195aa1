//! The missed words in the order that a review shows them. Each is shown once.

use std::cmp::Reverse;

use ahash::AHashSet;

use crate::Outcome;

/// More near misses than this would push all else off a small screen.
const MOST_NEAR_MISSES: usize = 6;

pub(super) struct Missed<'a> {
    /// Words that were found, each with the missed words that were a step away. The words that
    /// would have gained the most come first.
    pub near: Vec<(&'a str, Vec<&'a str>)>,
    /// The other words of the goal.
    pub of_goal: Vec<&'a str>,
    pub everyday: Vec<&'a str>,
    pub rare: Vec<&'a str>,
}

impl<'a> Missed<'a> {
    pub fn new(outcome: &'a Outcome) -> Self {
        // `warps` is nearer to `warp` than to `war`.
        let (mut near, mut taken) = (outcome.near_misses(), AHashSet::new());
        near.sort_by_key(|(found, _)| Reverse(found.chars().count()));
        near.iter_mut().for_each(|(_, missed)| missed.retain(|&word| taken.insert(word)));
        near.retain(|(_, missed)| !missed.is_empty());
        let gain =
            |words: &[&str]| words.iter().map(|word| outcome.solution.worth(word)).sum::<u64>();
        near.sort_by_cached_key(|(_, missed)| Reverse(gain(missed)));
        near.truncate(MOST_NEAR_MISSES);
        let mut shown: AHashSet<_> = near.iter().flat_map(|(_, missed)| missed).copied().collect();
        let mut others = |words: &'a [String]| {
            words.iter().map(String::as_str).filter(|&word| shown.insert(word)).collect()
        };
        Self {
            near,
            of_goal: others(outcome.progress.as_ref().map_or(&[], |progress| &progress.left)),
            everyday: others(&outcome.missed_everyday),
            rare: others(&outcome.missed_rare),
        }
    }

    /// Each word, with the found word that it was near, if there is one.
    pub fn each(&self) -> impl Iterator<Item = (&'a str, Option<&'a str>)> {
        let near = self
            .near
            .iter()
            .flat_map(|(found, missed)| missed.iter().map(|&word| (word, Some(*found))));
        let others = [&self.of_goal, &self.everyday, &self.rare].into_iter().flatten();
        near.chain(others.map(|&word| (word, None)))
    }
}
