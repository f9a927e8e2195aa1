//! How the people did in a game, leaving the bots aside.

use ahash::AHashSet;
use serde::Serialize;

use super::{Ending, EventKind, LockedGame, Outcome, Share, Standing, team_score, winners};
use crate::{Interrupt, Result};

/// The people's words and points, as the share line and the history count them.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct PlayerTotals {
    /// How many people played.
    pub people: usize,
    /// How many different words they found.
    pub words: usize,
    /// The first of the longest of those.
    pub longest: String,
    /// The best of their scores, or the score of their team.
    pub score: u64,
    /// Their share of the goal's words, or without a goal, of the everyday words.
    pub share: f64,
    /// How many of the goal's words they found, and how many it has.
    pub of_goal: Option<(usize, usize)>,
    /// How many hints they had.
    pub hints: usize,
    /// `None` unless they played bots.
    pub against_bots: Option<AgainstBots>,
}

/// How people did against bots. The history stores these names.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum AgainstBots {
    /// Only people have the most points.
    Won,
    /// A person and a bot do.
    Tied,
    /// Only bots do.
    Lost,
    /// The game ended before the bots had had their time, so it is no win and no tie.
    Early,
}

impl LockedGame<'_> {
    /// The totals of a finished game.
    pub fn totals(&self) -> Result<PlayerTotals> {
        let mut standings = self.standings();
        standings.retain(|standing| self.is_person(&standing.name));
        let found = || standings.iter().flat_map(|standing: &Standing| &standing.words);
        let words = found().collect::<AHashSet<_>>().len();
        let longest = found().rev().max_by_key(|word| word.chars().count()).cloned();
        let best = standings.iter().map(|standing| standing.score).max();
        let score = best.unwrap_or_default().max(team_score(&standings));
        // Skipping can come round to a word that is spelled out, which gives nothing new.
        let hints = self.events().iter().filter_map(|event| match &event.what {
            EventKind::Hint(player, hint) => Some((player, hint)),
            _ => None,
        });
        let (answers, language) =
            (self.judge.answers(Interrupt::NEVER)?, self.judge.words().language());
        let without_bots = Outcome::new(standings, answers, language);
        let of_goal = self.progress()?.map(|progress| (progress.found(), progress.total));
        let share = match of_goal {
            _ if words == 0 => 0.0,
            Some((found, total)) => Share { found, total }.fraction(),
            None => without_bots.found_everyday().fraction(),
        };
        Ok(PlayerTotals {
            people: without_bots.standings.len(),
            words,
            longest: longest.unwrap_or_default(),
            score,
            share,
            of_goal,
            hints: hints.collect::<AHashSet<_>>().len(),
            against_bots: self.against_bots(),
        })
    }

    /// Whether the game ended in a way that names no winner.
    pub fn is_cut_short(&self) -> bool {
        self.against_bots() == Some(AgainstBots::Early)
    }

    fn against_bots(&self) -> Option<AgainstBots> {
        let (ending, people) = (self.ending()?, self.guard.state.seats.people().len());
        if people == 0 || people == self.players().count() {
            return None;
        }
        let standings = self.standings();
        let winners = winners(&standings, false);
        // In an untimed game the bots have all their words, whenever it ends.
        let is_timed = self.settings.limits.duration.is_some();
        let is_early = is_timed && ![Ending::Time, Ending::Goal].contains(&ending);
        Some(match winners.iter().filter(|name| self.is_person(name)).count() {
            0 if !winners.is_empty() => AgainstBots::Lost,
            _ if is_early => AgainstBots::Early,
            people if people > 0 && people == winners.len() => AgainstBots::Won,
            _ => AgainstBots::Tied,
        })
    }
}
