//! Each player's words and points, and who wins.

use std::cmp::Reverse;

use ahash::{AHashMap, AHashSet};

use super::{
    judge::Judge,
    seats::{Seat, Seats},
};
use crate::names::named_enum;

named_enum! {
    /// What becomes of a word that several players find.
    pub enum Sharing as "way to share words" {
        /// It scores for none of them.
        Cancel = "cancel",
        /// It scores for all of them.
        Count = "count",
        /// The people are one team, which has each word once. A bot can still cancel it.
        Together = "together",
    }
}

/// One player's words and score.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Standing {
    /// The player.
    pub name: String,
    /// Whether the player is a bot.
    pub is_bot: bool,
    /// The accepted words, in the order found.
    pub words: Vec<String>,
    /// Those that nobody else found.
    pub unique_words: Vec<String>,
    /// The points of the words that were not cancelled.
    pub score: u64,
    /// How this player's words are shared. A bot is never in the team.
    pub sharing: Sharing,
}

impl Standing {
    /// Each accepted word, and whether it scores.
    pub fn marked_words(&self) -> impl Iterator<Item = (&String, bool)> {
        // The words that score are in the same order as all the words.
        let mut scoring = self.scoring_words().iter().peekable();
        self.words.iter().map(move |word| (word, scoring.next_if_eq(&word).is_some()))
    }

    /// The words that were not cancelled.
    pub fn scoring_words(&self) -> &[String] {
        if self.sharing == Sharing::Count { &self.words } else { &self.unique_words }
    }

    /// Whether the player is in the team.
    pub fn is_in_team(&self) -> bool {
        self.sharing == Sharing::Together
    }
}

/// Scores each player's words.
pub(super) fn standings(seats: &Seats, judge: &Judge, sharing: Sharing) -> Vec<Standing> {
    // A word can be found again while its finder is removed. The team still has it only once.
    let mut of_team = AHashSet::new();
    let mut standings = Vec::new();
    for Seat { player, words, .. } in seats.playing() {
        let sharing = match sharing {
            Sharing::Together if !player.is_person() => Sharing::Cancel,
            other => other,
        };
        let is_own =
            |word: &&String| sharing != Sharing::Together || of_team.insert(word.to_string());
        let (name, words) = (player.name().into(), words.iter().filter(is_own).cloned().collect());
        let (is_bot, unique_words) = (!player.is_person(), Vec::new());
        standings.push(Standing { name, is_bot, words, unique_words, score: 0, sharing });
    }
    let mut finders = AHashMap::<String, usize>::new();
    for word in standings.iter().flat_map(|standing| &standing.words) {
        *finders.entry(word.clone()).or_default() += 1;
    }
    for standing in &mut standings {
        let unique = standing.words.iter().filter(|&word| finders[word] == 1);
        standing.unique_words = unique.cloned().collect();
        standing.score = standing.scoring_words().iter().map(|word| judge.worth(word)).sum();
    }
    standings
}

/// The players by their points, the most first.
pub fn ranked(standings: &[Standing]) -> Vec<&Standing> {
    let mut ranked: Vec<_> = standings.iter().collect();
    ranked.sort_by_key(|standing| Reverse(standing.score));
    ranked
}

/// The points of the whole team; 0 if there is none.
pub fn team_score(standings: &[Standing]) -> u64 {
    standings.iter().filter(|one| one.is_in_team()).map(|one| one.score).sum()
}

/// The players with the most points. A team wins or loses as one, with the sum of its points.
pub(super) fn leaders(standings: &[Standing]) -> Vec<&str> {
    let of_team = team_score(standings);
    let points = |one: &Standing| if one.is_in_team() { of_team } else { one.score };
    let best = standings.iter().map(points).max();
    standings.iter().filter(|one| Some(points(one)) == best).map(|one| &*one.name).collect()
}
