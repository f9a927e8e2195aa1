//! What a bot will find in a game, and when.

use std::time::Duration;

use super::{
    Judge, Limits, Player, USUAL_DURATION, Verdict, clock::whole_microseconds, state::Find,
};
use crate::{Interrupt, Result, Solver};

/// What a player who comes at `joined` will find unaided. A late bot has less time, as anyone has.
pub(super) fn plan(
    player: &Player,
    judge: &Judge,
    limits: Limits,
    joined: Duration,
) -> Result<Vec<Find>> {
    let (Player::Bot(bot), Some(dictionary)) = (player, judge.dictionary()) else {
        return Ok(Vec::new());
    };
    // Words are dropped only after the draw, so that a seed keeps the rest of its plan.
    let pool = match dictionary.whole_english() {
        Some(whole) if whole != *dictionary => {
            Solver::new(judge.rules().clone(), whole).solve(judge.board(), Interrupt::NEVER)?
        }
        _ => judge.solution(Interrupt::NEVER)?.clone(),
    };
    let drawn: Vec<_> =
        pool.words().iter().filter(|word| dictionary.rating(word).is_drawn).collect();
    let mut finds = bot.plan(judge.board(), &drawn);
    let is_fit =
        |word: &str| dictionary.contains(word) && !dictionary.rating(word).level.is_offensive();
    finds.retain(|(_, word)| is_fit(word));
    let length = limits.duration.unwrap_or(USUAL_DURATION);
    let find = |(share, word): (f64, String)| {
        let path = judge.path(&word, Interrupt::NEVER)?;
        let name = bot.name().to_owned();
        let guess = judge.with_verdict(word, name, Verdict::Accepted, path, Interrupt::NEVER)?;
        Ok((joined + whole_microseconds(length.mul_f64(share)), guess))
    };
    finds.into_iter().map(find).collect()
}
