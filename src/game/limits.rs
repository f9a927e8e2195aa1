//! How long a game lasts.

use std::time::Duration;

use crate::{Diagnostic, Error, Result};

/// The length of a game unless another is asked for.
pub const USUAL_DURATION: Duration = Duration::from_secs(180);
/// The most that a duration or a bonus can be.
pub const LONGEST_DURATION: Duration = Duration::from_secs(366 * 24 * 3600);

/// What ends a game. With neither a duration nor strikes, it goes on until it is stopped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Hash)]
pub struct Limits {
    /// `None` is untimed.
    pub duration: Option<Duration>,
    /// The time gained for each point.
    pub bonus: Duration,
    /// How many guesses that are not words on the board end the game.
    pub strikes: Option<usize>,
}

impl Limits {
    pub(super) fn validated(self) -> Result<Self> {
        let diagnostic = if self.strikes == Some(0) {
            Diagnostic::out_of_range("strikes", "1 or more", 0)
        } else if self.duration.is_none() && !self.bonus.is_zero() {
            Diagnostic::out_of_range("bonus", "0 in an untimed game", self.bonus.as_secs_f64())
        } else {
            return Ok(self);
        };
        Err(Error::Value(diagnostic))
    }

    /// Several people share a clock, so what one of them does cannot move it.
    pub(super) fn are_for_one_person(self) -> bool {
        self.strikes.is_some() || !self.bonus.is_zero()
    }

    /// The game time at which time is up, once the person has that many points.
    pub(super) fn deadline(self, points: u64) -> Option<Duration> {
        let earned = self.bonus.saturating_mul(points.try_into().unwrap_or(u32::MAX));
        Some(self.duration? + earned.min(100 * LONGEST_DURATION))
    }
}
