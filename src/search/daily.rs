//! The board of the day.

use rand::RngExt;

use super::{
    deal::{Deal, best_shake, cleaned},
    excluded::Excluded,
};
use crate::{Board, Dice, Dictionary, Interrupt, Result, Rules, Shape, Solver, dice};

const LEAST_WORDS: usize = 50;
/// After this many shakes the best will do, as a system's list may allow no better.
const MOST_SHAKES: usize = 20_000;

/// The board for a date such as `2026-12-25`, in the language of a built-in or system list.
/// It spells no rude word under any preset. Without `is_clean`, the dice are as they first fell.
pub fn daily(
    date: &str,
    words: &Dictionary,
    is_clean: bool,
    interrupt: Interrupt,
) -> Result<Board> {
    let shape = Shape::new(4, 4)?;
    let dice = match words.letters().language {
        None => Dice::named("standard")?,
        Some(language) => Dice::of_language(language, shape),
    };
    let solver = Solver::new(Rules::STANDARD, words.clone());
    let count_words = |board: &Board| -> Result<usize> {
        let solution = solver.solve(board, interrupt)?;
        Ok(solution.words().iter().filter(|word| words.level(word).is_suggested()).count())
    };
    let seeds = &mut dice::random_for(date.bytes());
    let seed = best_shake(LEAST_WORDS, MOST_SHAKES, || {
        let seed = seeds.random();
        Ok((count_words(&dice.roll(shape, Some(seed)))?, seed))
    })?;
    let mut board = dice.roll(shape, Some(seed));
    if is_clean {
        let unclean =
            Excluded::under_every_preset(None, Some(words.rude_words()?), &Rules::STANDARD);
        let deal = Deal { dice, shape, seed: Some(seed), is_clean };
        // Rolling rude words away can take the good ones with them, so it may take several tries.
        board = best_shake(LEAST_WORDS, MOST_SHAKES, || {
            let board = cleaned(&deal, seed, Some(seeds.random()), &unclean, interrupt)?;
            Ok((count_words(&board)?, board))
        })?;
    }
    Ok(board.shown_in(words.letters()))
}
