//! The board of the day.
//!
//! Everything here is part of what a date gives, and an English date keeps its board for good. So
//! English boards are measured by the words that bots draw on, as that set never changes.

use rand::RngExt;

use super::{
    deal::{Deal, best_shake, cleaned},
    excluded::Excluded,
};
use crate::{Board, Dice, Dictionary, Interrupt, Result, Rules, Shape, Solver, dice};

const LEAST_WORDS: usize = 50;
/// Some of the fixed English words are offensive, and so are no everyday words.
const LEAST_FIXED_WORDS: usize = 60;
/// After this many shakes the best will do, as a system's list may allow no better.
const MOST_SHAKES: usize = 20_000;

/// The board for a date such as `2026-12-25`, in the language of a built-in or system list.
/// With `is_clean`, it is that board with its rude words rolled away.
pub fn daily(
    date: &str,
    words: &Dictionary,
    is_clean: bool,
    interrupt: Interrupt,
) -> Result<Board> {
    let shape = Shape::new(4, 4)?;
    let language = words.letters().language;
    let (dice, wanted) = match language {
        None => (Dice::named("standard")?, LEAST_FIXED_WORDS),
        Some(language) => (Dice::of_language(language, shape), LEAST_WORDS),
    };
    let solver = Solver::new(Rules::STANDARD, words.clone());
    let count_words = |board: &Board| -> Result<usize> {
        let solution = solver.solve(board, interrupt)?;
        Ok(solution.words().iter().filter(|word| words.rating(word).is_drawn).count())
    };
    let seeds = &mut dice::random_for(date.bytes());
    let seed = best_shake(wanted, MOST_SHAKES, || {
        let seed = seeds.random();
        Ok((count_words(&dice.roll(shape, Some(seed)))?, seed))
    })?;
    let mut board = dice.roll(shape, Some(seed));
    if is_clean {
        let unclean = Excluded::unclean(&Rules::STANDARD, words)?;
        let deal = Deal { dice, shape, seed: Some(seed), is_clean };
        // Rolling rude words away can take the good ones with them, so it may take several tries.
        board = best_shake(wanted, MOST_SHAKES, || {
            let board = cleaned(&deal, seed, Some(seeds.random()), &unclean, interrupt)?;
            Ok((count_words(&board)?, board))
        })?;
    }
    Ok(board.shown_in(words.letters()))
}
