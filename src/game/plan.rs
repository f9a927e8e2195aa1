//! What a bot will find in a game, and when.

use std::time::Duration;

use super::{
    Judge, Limits, Player, USUAL_DURATION, Verdict, clock::whole_microseconds, state::Find,
};
use crate::{Interrupt, Result};

/// What a player who comes at `joined` will find unaided. A late bot has less time, as anyone has.
pub(super) fn plan(
    player: &Player,
    judge: &Judge,
    limits: Limits,
    joined: Duration,
) -> Result<Vec<Find>> {
    let Player::Bot(bot) = player else { return Ok(Vec::new()) };
    let words = judge.answers(Interrupt::NEVER)?.words();
    let known: Vec<_> =
        words.filter(|(_, level)| level.is_suggested()).map(|(word, _)| word).collect();
    let finds = bot.plan(judge.board(), &known);
    let length = limits.duration.unwrap_or(USUAL_DURATION);
    let find = |(share, word): (f64, String)| {
        let path = judge.path(&word, Interrupt::NEVER)?;
        let name = bot.name().to_owned();
        let guess = judge.with_verdict(word, name, Verdict::Accepted, path, Interrupt::NEVER)?;
        Ok((joined + whole_microseconds(length.mul_f64(share)), guess))
    };
    finds.into_iter().map(find).collect()
}
