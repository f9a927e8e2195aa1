//! What can happen in a game.

use std::{sync::Arc, time::Duration};

use serde::{Deserialize, Serialize};

use super::{Guess, Hint};

/// Something that happened, and when.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Event {
    /// The time played before it.
    pub time: Duration,
    /// What it was.
    pub what: EventKind,
}

/// The kinds of event.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum EventKind {
    /// The player of that name came after the start, or was brought back.
    Join(String),
    /// The player of that name was taken out of the standings.
    Remove(String),
    /// A person offered a word, or a bot found one.
    Guess(Arc<Guess>),
    /// A player, or the whole table, was given a hint.
    Hint(Option<String>, Hint),
    /// The clock was held.
    Pause,
    /// The clock went on.
    Resume,
    /// The game ended.
    End(Ending),
}

/// What ended a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    /// Time was up.
    Time,
    /// The last strike was used.
    Strikes,
    /// The people found every word of the goal.
    Goal,
    /// Someone stopped it.
    Stop,
    /// Someone stopped it in silence.
    Cancel,
}

impl Ending {
    pub(super) fn named(name: &str) -> Option<Self> {
        let all = [Self::Time, Self::Strikes, Self::Goal, Self::Stop, Self::Cancel];
        all.into_iter().find(|ending| ending.name() == name)
    }

    /// The name that programs see.
    pub fn name(self) -> &'static str {
        match self {
            Self::Time => "time",
            Self::Strikes => "strikes",
            Self::Goal => "goal",
            Self::Stop => "stop",
            Self::Cancel => "cancel",
        }
    }
}

impl Event {
    /// The name that programs see.
    pub fn kind(&self) -> &'static str {
        match self.what {
            EventKind::Join(_) => "join",
            EventKind::Remove(_) => "remove",
            EventKind::Guess(_) => "guess",
            EventKind::Hint(..) => "hint",
            EventKind::Pause => "pause",
            EventKind::Resume => "resume",
            EventKind::End(_) => "end",
        }
    }

    /// The oldest format of records and pickles that can hold it.
    pub fn format(&self) -> u32 {
        if matches!(self.what, EventKind::Remove(_) | EventKind::End(Ending::Goal)) { 2 } else { 1 }
    }

    /// The player whom it concerns, if there is one.
    pub fn player(&self) -> Option<&str> {
        match &self.what {
            EventKind::Join(name) | EventKind::Remove(name) => Some(name),
            EventKind::Guess(guess) => Some(&guess.player),
            EventKind::Hint(name, _) => name.as_deref(),
            EventKind::Pause | EventKind::Resume | EventKind::End(_) => None,
        }
    }
}
