//! From the options that both of `Boggle`'s `start`s take, to a game.

use std::time::{Duration, Instant};

use pyo3::prelude::*;

use super::arguments::{Seconds, count};
use crate::python::{
    classes::player::Players,
    runtime::{detach::detached, interpreter::hook},
};
use crate::{Error, Game, Judge, Limits, Player, USUAL_DURATION, YOU};

pub const USUAL_SECONDS: Option<Seconds> = Some(Seconds(USUAL_DURATION.as_secs() as f64));

pub fn limits(
    duration: Option<Seconds>,
    bonus: Option<Seconds>,
    strikes: Option<&Bound<'_, PyAny>>,
) -> PyResult<Limits> {
    Ok(Limits {
        duration: duration.map(|seconds| seconds.positive("duration")).transpose()?,
        bonus: match bonus {
            None | Some(Seconds(0.0)) => Duration::ZERO,
            Some(seconds) => seconds.positive("bonus")?,
        },
        strikes: strikes.map(|strikes| count(strikes, "strikes", Error::Value)).transpose()?,
    })
}

/// The package's `Announcer`, which checks the callback.
pub fn announcer<'py>(
    py: Python<'py>,
    on_game_over: Option<Bound<'py, PyAny>>,
) -> PyResult<Bound<'py, PyAny>> {
    hook(py, "Announcer")?.call1((on_game_over,))
}

/// Starts the clock.
pub fn game(
    py: Python<'_>,
    judge: Judge,
    limits: Limits,
    players: Option<Players>,
) -> PyResult<Game> {
    let players = players.map_or_else(|| vec![Player::Person(YOU.into())], |given| given.0);
    // Solving for the bots must not come out of the players' time.
    if !players.iter().all(Player::is_person) {
        detached(py, |interrupt| judge.solution(interrupt).map(drop))?;
    }
    Ok(Game::start(judge, limits, players, Instant::now())?)
}
