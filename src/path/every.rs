//! Every path of a word, and every tile that one can use.

use super::{Guide, Step, TilePath, Tracer};
use crate::{BLOCKED, Board, Interrupt, Result, Rules};

/// The paths of a word, found one at a time. There can be more than would fit in memory.
pub struct Paths {
    board: Board,
    rules: Rules,
    word: String,
    guide: Guide,
    path: Vec<Step>,
    /// For each tile of the path and the next one, the steps that are yet to be tried there.
    untried: Vec<Vec<Step>>,
}

impl Paths {
    /// Takes a normalised word, and tiles that are as the rules read them.
    pub(crate) fn new(
        board: Board,
        rules: Rules,
        word: String,
        interrupt: Interrupt,
    ) -> Result<Self> {
        let tracer = Tracer::new(&board, &rules, interrupt);
        let guide = Guide::new(&tracer, &word)?;
        let mut first: Vec<_> =
            tracer.steps_over(&word, 0).filter(|&step| guide.allows(step)).collect();
        first.reverse();
        Ok(Self { board, rules, word, guide, path: Vec::new(), untried: vec![first] })
    }

    /// `None` when there are no more. After an interrupt it goes on where it was.
    pub fn next_path(&mut self, interrupt: Interrupt) -> Result<Option<TilePath>> {
        let tracer = Tracer::new(&self.board, &self.rules, interrupt);
        let mut steps_taken = 0;
        while let Some(untried) = self.untried.last_mut() {
            steps_taken += 1;
            interrupt.check_at(steps_taken)?;
            let Some(step) = untried.pop() else {
                self.untried.pop();
                self.path.pop();
                continue;
            };
            if tracer.end(step) == self.word.len() {
                let steps = self.path.iter().chain([&step]);
                return Ok(Some(
                    steps.map(|step| self.board.shape().position(step.cell)).collect(),
                ));
            }
            self.path.push(step);
            let is_free = |cell| self.rules.reuse || self.path.iter().all(|step| step.cell != cell);
            let next = tracer.steps_after(&self.word, step);
            self.untried
                .push(next.filter(|&next| self.guide.allows(next) && is_free(next.cell)).collect());
        }
        Ok(None)
    }
}

impl Tracer<'_> {
    /// The cells that some path of the word visits.
    pub fn usable_cells(&self, word: &str) -> Result<Vec<usize>> {
        let mut usable = Vec::new();
        for cell in Guide::new(self, word)?.useful_cells.ones() {
            if self.rules.reuse || self.passes_through(word, cell)? {
                usable.push(cell);
            }
        }
        Ok(usable)
    }

    /// The tiles that no path of any of the words visits. Short words are best given first.
    pub fn idle_cells(&self, words: &[impl AsRef<str>]) -> Result<Vec<usize>> {
        let mut idle = Vec::new();
        'tiles: for (cell, tile) in self.board.tiles().enumerate() {
            self.interrupt.check()?;
            for word in words.iter().map(AsRef::as_ref).filter(|word| word.contains(tile)) {
                if self.passes_through(word, cell)? {
                    continue 'tiles;
                }
            }
            idle.extend((tile != BLOCKED).then_some(cell));
        }
        Ok(idle)
    }
}
