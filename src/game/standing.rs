//! Each player's words and points, and who wins.

use std::{cmp::Reverse, sync::Arc};

use ahash::{AHashMap, AHashSet};

use super::{
    Guess,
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

/// Adds up the points of each player's guesses.
pub(super) fn standings(seats: &Seats, sharing: Sharing) -> Vec<Standing> {
    // A word can be found again while its finder is removed. The team still has it only once.
    let mut of_team = AHashSet::new();
    let mut players = Vec::new();
    for Seat { player, accepted, .. } in seats.playing() {
        let sharing = match sharing {
            Sharing::Together if !player.is_person() => Sharing::Cancel,
            other => other,
        };
        let guesses = accepted
            .iter()
            .filter(|&own| sharing != Sharing::Together || of_team.insert(&own.word));
        players.push((player, sharing, Vec::from_iter(guesses.map(Arc::as_ref))));
    }
    let mut finders = AHashMap::<&str, usize>::new();
    for guess in players.iter().flat_map(|(.., guesses)| guesses) {
        *finders.entry(&guess.word).or_default() += 1;
    }
    let words = |guesses: &[&Guess]| guesses.iter().map(|guess| guess.word.clone()).collect();
    let mut standings = Vec::new();
    for (player, sharing, all) in players {
        let unique = Vec::from_iter(all.iter().copied().filter(|guess| finders[&*guess.word] == 1));
        let scoring = if sharing == Sharing::Count { &all } else { &unique };
        standings.push(Standing {
            name: player.name().into(),
            is_bot: !player.is_person(),
            words: words(&all),
            unique_words: words(&unique),
            score: scoring.iter().map(|guess| guess.points).sum(),
            sharing,
        });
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
