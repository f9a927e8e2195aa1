//! A puzzle board: a clean one with a fair number of familiar words, which use every tile.

use rand::{RngExt, seq::IndexedRandom};

use super::{
    anneal::anneal,
    embed::embed,
    excluded::Excluded,
    generate::shortfall,
    letter_die,
    requirements::{Requirements, spellings},
};
use crate::{
    Board, Diagnostic, Dictionary, Error, Interrupt, Result, Rules, Scoring, Shape, Solver,
    diagnostic, dice, text,
};

/// The least and the most familiar words. A board of over 25 cells has more, in proportion.
const WORDS: [usize; 2] = [20, 45];
const USUAL_CELLS: usize = 25;
/// The lengths of the word that a board is built round.
const LONG_WORD: std::ops::RangeInclusive<usize> = 7..=9;
const SIDES: std::ops::RangeInclusive<usize> = 3..=8;
/// Each attempt starts from another long word. No clock is used, so that a seed fixes the board.
const MOST_ATTEMPTS: usize = 200;
const MOVES_A_CELL: usize = 60;

/// The seed of the puzzle for a date such as `2026-12-25`.
pub fn puzzle_seed(date: &str) -> u64 {
    dice::random_for(b"puzzle".iter().copied().chain(date.bytes())).random::<u32>().into()
}

/// Makes a puzzle for the standard rules.
pub fn puzzle(
    shape: Shape,
    seed: Option<u64>,
    words: &Dictionary,
    interrupt: Interrupt,
) -> Result<Board> {
    if ![shape.rows(), shape.columns()].iter().all(|side| SIDES.contains(side)) {
        let allowed =
            format!("from {} to {} on each side for a puzzle", SIDES.start(), SIDES.end());
        return Err(Error::Value(Diagnostic::out_of_range("size", allowed, shape)));
    }
    let too_few = || {
        Error::Search(diagnostic!(
            "no puzzle could be made, because too few words are known to be familiar; puzzles need the words of a built-in language"
        ))
    };
    let rules = Rules { scoring: Scoring::Count, ..Rules::STANDARD };
    let familiar = words.familiar().ok_or_else(too_few)?;
    let solver = Solver::new(rules.clone(), familiar.clone());
    let unclean = Excluded::unclean(&rules, words)?;
    let [least, most] = WORDS.map(|count| count * shape.cells().max(USUAL_CELLS) / USUAL_CELLS);
    let requirements = Requirements {
        words: Some((least, most)),
        every_tile: true,
        ..Requirements::of_shape(shape)
    };
    let long_words: Vec<_> =
        familiar.words().filter(|word| LONG_WORD.contains(&text::length(word))).collect();
    let (set, random) = (letter_die(&solver, shape, &[])?, &mut dice::random(seed));
    for _ in 0..MOST_ATTEMPTS {
        let word = long_words.choose(random).ok_or_else(too_few)?.to_string();
        // A few words have a rude one inside them, or a letter that no tile has.
        let Ok(ways) = spellings(&[word], &set, &solver) else { continue };
        let dice = set.shuffled(shape, random);
        let Some(draft) = embed(&ways[0][..1], &dice, shape, &rules, Some(&unclean), random) else {
            continue;
        };
        let judge = |boards: &[Board]| {
            let energy =
                shortfall(&requirements, &solver, Some(&unclean), &boards[0], interrupt)?.energy;
            Ok((energy > 0.0).then(|| vec![energy]))
        };
        let mut drafts = [draft];
        if anneal(&mut drafts, MOVES_A_CELL * shape.cells(), random, judge)? {
            return Ok(drafts[0].board().shown_in(words.letters()));
        }
    }
    Err(too_few())
}
