//! A game's time, from instants that the caller supplies.

use std::time::{Duration, Instant};

pub(super) struct Clock {
    /// `None` in an untimed game.
    duration: Option<Duration>,
    /// The time played before `running_since`.
    played: Duration,
    running_since: Option<Instant>,
    is_stopped: bool,
}

impl Clock {
    pub fn start(duration: Option<Duration>, now: Instant) -> Self {
        Self { duration, played: Duration::ZERO, running_since: Some(now), is_stopped: false }
    }

    fn played(&self, now: Instant) -> Duration {
        self.played + self.running_since.map_or(Duration::ZERO, |since| now - since)
    }

    pub fn is_over(&self, now: Instant) -> bool {
        self.is_stopped || self.duration.is_some_and(|duration| self.played(now) >= duration)
    }

    pub fn is_paused(&self) -> bool {
        self.running_since.is_none() && !self.is_stopped
    }

    pub fn time_left(&self, now: Instant) -> Option<Duration> {
        let duration = self.duration?;
        Some(if self.is_stopped {
            Duration::ZERO
        } else {
            duration.saturating_sub(self.played(now))
        })
    }

    pub fn deadline(&self) -> Option<Instant> {
        Some(self.running_since? + self.duration?.saturating_sub(self.played))
    }

    /// How much of the game has gone by, from 0 to 1. An untimed game is paced like one of
    /// the usual length, and has had all its time once it is stopped.
    pub fn progress(&self, now: Instant) -> f64 {
        match self.duration {
            None if self.is_stopped => 1.0,
            duration => self
                .played(now)
                .div_duration_f64(duration.unwrap_or(super::USUAL_DURATION))
                .min(1.0),
        }
    }

    pub fn pause(&mut self, now: Instant) {
        if !self.is_over(now) {
            (self.played, self.running_since) = (self.played(now), None);
        }
    }

    pub fn resume(&mut self, now: Instant) {
        if self.is_paused() {
            self.running_since = Some(now);
        }
    }

    pub fn stop(&mut self, now: Instant) {
        (self.played, self.running_since, self.is_stopped) = (self.played(now), None, true);
    }
}
