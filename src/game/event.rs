//! What can happen in a game.

use std::{sync::Arc, time::Duration};

use super::{Guess, Hint};
use crate::names::named_enum;

/// Something that happened, and when.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Event {
    /// The time played before it.
    pub time: Duration,
    /// What it was.
    pub what: EventKind,
}

/// The kinds of event.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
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

named_enum! {
    /// What ended a game.
    pub enum Ending as "reason" {
        /// Time was up.
        Time = "time",
        /// The last strike was used.
        Strikes = "strikes",
        /// The people found every word of the goal.
        Goal = "goal",
        /// Someone stopped it.
        Stop = "stop",
        /// Someone stopped it in silence.
        Cancel = "cancel",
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
