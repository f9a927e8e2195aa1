//! From the caller's instants to game time, which passes only while the game is played.

use std::time::{Duration, Instant};

use crate::names::named_enum;

named_enum! {
    /// What moves a game's clock.
    pub enum ClockKind as "clock" {
        /// The passing of time.
        Real = "real",
        /// Only [`LockedGame::advance`](super::LockedGame::advance).
        Manual = "manual",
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
        self.running_since.filter(|_| self.kind == ClockKind::Real)
    }
}

/// Game time goes by microseconds, which a record's numbers hold exactly.
pub(super) fn whole_microseconds(time: Duration) -> Duration {
    Duration::new(time.as_secs(), time.subsec_micros() * 1000)
}
