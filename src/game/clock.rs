//! From the caller's instants to game time, which passes only while the game is played.

use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use crate::{
    Error, Result,
    names::{look_up, name_of},
};

/// What moves a game's clock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ClockKind {
    /// The passing of time.
    #[default]
    Real,
    /// Only [`LockedGame::advance`](super::LockedGame::advance).
    Manual,
}

impl ClockKind {
    /// Each with the name that programs see.
    pub const NAMED: [(&str, Self); 2] = [("real", Self::Real), ("manual", Self::Manual)];

    /// The one of that name.
    pub fn named(name: &str) -> Result<Self> {
        look_up(Self::NAMED, name, "clock").map_err(Error::Value)
    }

    /// The name that programs see.
    pub fn name(self) -> &'static str {
        name_of(Self::NAMED, &self).unwrap_or_default()
    }

    pub(crate) fn is_real(&self) -> bool {
        *self == Self::Real
    }
}

pub(super) struct Clock {
    kind: ClockKind,
    /// The time played before `running_since`.
    played: Duration,
    running_since: Option<Instant>,
}

impl Clock {
    pub fn held_at(played: Duration, kind: ClockKind) -> Self {
        Self { kind, played, running_since: None }
    }

    pub fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    pub fn read(&self, now: Instant) -> Duration {
        let running = self.ticking_since().map(|since| now.saturating_duration_since(since));
        self.played + whole_microseconds(running.unwrap_or_default())
    }

    /// When it will read `time`. `None` if it will not get there by itself.
    pub fn instant_of(&self, time: Duration) -> Option<Instant> {
        Some(self.ticking_since()? + time.saturating_sub(self.played))
    }

    pub fn run(&mut self, now: Instant) {
        self.running_since.get_or_insert(now);
    }

    pub fn advance(&mut self, time: Duration) {
        self.played += time;
    }

    fn ticking_since(&self) -> Option<Instant> {
        self.running_since.filter(|_| self.kind.is_real())
    }
}

/// Game time goes by microseconds, which a record's numbers hold exactly.
pub(super) fn whole_microseconds(time: Duration) -> Duration {
    Duration::new(time.as_secs(), time.subsec_micros() * 1000)
}
