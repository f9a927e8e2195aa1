//! Ruling out the steps from which a word cannot be finished.

use fixedbitset::FixedBitSet;

use super::{Step, Tracer, UNITS_A_STEP, Work};
use crate::Result;

/// The steps that lie on some walk that spells the word, if tiles could be used again.
pub(super) struct Guide {
    cells_by_start: Vec<FixedBitSet>,
    pub useful_cells: FixedBitSet,
}

impl Guide {
    pub fn new(tracer: &Tracer, word: &str, work: &mut Work) -> Result<Self> {
        let no_cells = FixedBitSet::with_capacity(tracer.board.shape().cells());
        let mut reached = vec![no_cells.clone(); word.len()];
        reached[0].extend(tracer.steps_over(word, 0).map(|step| step.cell));
        for start in 0..word.len() {
            for cell in reached[start].clone().ones() {
                work.spend(UNITS_A_STEP)?;
                tracer
                    .steps_after(word, Step { cell, start })
                    .for_each(|next| reached[next.start].insert(next.cell));
            }
        }
        let mut guide = Self { cells_by_start: reached, useful_cells: no_cells };
        for start in (0..word.len()).rev() {
            for cell in guide.cells_by_start[start].clone().ones() {
                work.spend(UNITS_A_STEP)?;
                let step = Step { cell, start };
                let finishes = tracer.end(step) == word.len()
                    || tracer.steps_after(word, step).any(|next| guide.allows(next));
                guide.cells_by_start[start].set(cell, finishes);
            }
            guide.useful_cells.union_with(&guide.cells_by_start[start]);
        }
        Ok(guide)
    }

    /// The cells whose tiles can start at that byte of the word.
    pub fn cells_at(&self, start: usize) -> impl Iterator<Item = usize> {
        self.cells_by_start[start].ones()
    }

    pub fn allows(&self, step: Step) -> bool {
        self.cells_by_start[step.start].contains(step.cell)
    }
}
