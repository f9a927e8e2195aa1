//! The annealing that both searches share.
//!
//! Energies are logarithms of a score or a word count, so a temperature is a share of the score
//! and suits any dictionary and scoring. One tile matters less on a larger board, so it is cooler.

use rand::{RngExt, seq::IndexedRandom};

use crate::{Board, Result, Shape, dice::Random};

/// The first and last temperature of a run, times the number of cells.
const HOT: f64 = 1.1;
const COLD: f64 = 0.25;
const FIRST_RUN_MOVES: usize = 500;
/// The moves in the longest run, over the square of the number of cells.
const LONGEST_RUN: usize = 40;

/// A die and the face that is up.
pub(super) type Rolled<'a> = (&'a [String], &'a str);

/// A board in the making. Dice past its last cell are spare.
#[derive(Clone)]
pub(super) struct Draft<'a> {
    pub shape: Shape,
    pub dice: Vec<Rolled<'a>>,
    /// The dice that may change, in order.
    pub loose: Vec<usize>,
}

pub(super) fn roll<'a>(die: &'a [String], random: &mut Random) -> Rolled<'a> {
    (die, die.choose(random).map_or(crate::BLOCKED, String::as_str))
}

impl<'a> Draft<'a> {
    pub fn new(shape: Shape, dice: &[&'a [String]], random: &mut Random) -> Self {
        Self {
            shape,
            dice: dice.iter().map(|die| roll(die, random)).collect(),
            loose: (0..dice.len()).collect(),
        }
    }

    fn board(&self) -> Board {
        Board::from_tiles(self.shape, self.dice[..self.shape.cells()].iter().map(|&(_, face)| face))
    }

    fn loose_cells(&self) -> &[usize] {
        &self.loose[..self.loose.partition_point(|&index| index < self.shape.cells())]
    }

    /// Swaps two dice or rolls one again. Gives what to put back to undo that.
    fn change(&mut self, random: &mut Random) -> [(usize, Rolled<'a>); 2] {
        let cell = *self.loose_cells().choose(random).unwrap_or(&0);
        let other = if random.random() { *self.loose.choose(random).unwrap_or(&0) } else { cell };
        let before = [cell, other].map(|index| (index, self.dice[index]));
        self.dice.swap(cell, other);
        // A move that changed nothing would waste a solve.
        for _ in 0..4 {
            if self.dice[cell].1 == before[0].1.1 {
                self.dice[cell] = roll(self.dice[cell].0, random);
            }
        }
        before
    }
}

/// The moves in each run. Short runs come first, so that any time limit gets a cooled board.
pub(super) fn run_lengths(shape: Shape) -> impl Iterator<Item = usize> {
    let longest = shape.cells().saturating_pow(2).saturating_mul(LONGEST_RUN).max(FIRST_RUN_MOVES);
    std::iter::successors(Some(FIRST_RUN_MOVES), move |moves| {
        Some(moves.saturating_mul(3).min(longest))
    })
}

/// Cools drafts of one shape side by side, so that the solver gets them as a batch.
/// `judge` gives their energies, or `None` to end the search. Returns whether it did.
pub(super) fn anneal(
    drafts: &mut [Draft],
    moves: usize,
    random: &mut Random,
    mut judge: impl FnMut(&[Board]) -> Result<Option<Vec<f64>>>,
) -> Result<bool> {
    let boards = |drafts: &[Draft]| drafts.iter().map(Draft::board).collect::<Vec<_>>();
    let Some(mut energies) = judge(&boards(drafts))? else { return Ok(true) };
    let cells = drafts[0].shape.cells() as f64;
    let moves = if drafts[0].loose_cells().is_empty() { 0 } else { moves };
    for step in 0..moves {
        let temperature = HOT / cells * libm::pow(COLD / HOT, step as f64 / moves as f64);
        let undos: Vec<_> = drafts.iter_mut().map(|draft| draft.change(random)).collect();
        let Some(new_energies) = judge(&boards(drafts))? else { return Ok(true) };
        for (index, (undo, new)) in undos.into_iter().zip(new_energies).enumerate() {
            if new <= energies[index] - temperature * libm::log(random.random()) {
                energies[index] = new;
            } else {
                undo.into_iter().for_each(|(place, rolled)| drafts[index].dice[place] = rolled);
            }
        }
    }
    Ok(false)
}
