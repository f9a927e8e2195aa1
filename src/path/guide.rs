//! Ruling out the steps from which a word cannot be finished.

use fixedbitset::FixedBitSet;

use super::{Step, Tracer};
use crate::Result;

/// The steps that lie on some walk that spells the word, if tiles could be used again.
pub(super) struct Guide {
    cells_by_start: Vec<FixedBitSet>,
    pub useful_cells: FixedBitSet,
}

impl Guide {
    pub fn new(tracer: &Tracer, word: &str) -> Result<Self> {
        let no_cells = FixedBitSet::with_capacity(tracer.board.shape().cells());
        let mut reached = vec![no_cells.clone(); word.len()];
        reached[0].extend(tracer.steps_over(word, 0).map(|step| step.cell));
        for start in 0..word.len() {
            for (index, cell) in reached[start].clone().ones().enumerate() {
                tracer.interrupt.check_at(index)?;
                tracer
                    .steps_after(word, Step { cell, start })
                    .for_each(|next| reached[next.start].insert(next.cell));
            }
        }
        let mut guide = Self { cells_by_start: reached, useful_cells: no_cells };
        for start in (0..word.len()).rev() {
            for (index, cell) in guide.cells_by_start[start].clone().ones().enumerate() {
                tracer.interrupt.check_at(index)?;
                let step = Step { cell, start };
                let finishes = tracer.end(step) == word.len()
                    || tracer.steps_after(word, step).any(|next| guide.allows(next));
                guide.cells_by_start[start].set(cell, finishes);
            }
            guide.useful_cells.union_with(&guide.cells_by_start[start]);
        }
        Ok(guide)
    }

    pub fn allows(&self, step: Step) -> bool {
        self.cells_by_start[step.start].contains(step.cell)
    }
}
