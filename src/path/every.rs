//! Every path of a word, and every tile that one can use.

use super::{Guide, Placing, Step, TilePath, Tracer, UNITS_A_STEP, Work};
use crate::{BLOCKED, Board, Interrupt, Result, Rules};

/// After this many steps with no path, each further step is first checked for being a dead end.
const HOPEFUL_STEPS: usize = 1000;

/// The paths of a word, found one at a time. There can be more than would fit in memory.
pub struct Paths {
    board: Board,
    rules: Rules,
    word: String,
    guide: Guide,
    placing: Option<Placing>,
    /// The path that [`Tracer::path`] gives, which is the quickest to find and so comes first.
    first: Option<TilePath>,
    has_given_first: bool,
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
        let guide = Guide::new(&tracer, &word, &mut Work::new(&tracer, &word))?;
        let (first, placing) = (tracer.path(&word)?, Placing::new(&tracer, &word, &guide));
        let mut starts: Vec<_> =
            tracer.steps_over(&word, 0).filter(|&step| guide.allows(step)).collect();
        starts.reverse();
        let (path, untried) = (Vec::new(), vec![starts]);
        Ok(Self {
            board,
            rules,
            word,
            guide,
            placing,
            first,
            has_given_first: false,
            path,
            untried,
        })
    }

    /// `None` when there are no more. After an interrupt it goes on where it was.
    pub fn next_path(&mut self, interrupt: Interrupt) -> Result<Option<TilePath>> {
        if !std::mem::replace(&mut self.has_given_first, true) {
            return Ok(self.first.clone());
        }
        let tracer = Tracer::new(&self.board, &self.rules, interrupt);
        let (mut work, mut steps_taken) = (Work::new(&tracer, &self.word), 0);
        while let Some(untried) = self.untried.last_mut() {
            steps_taken += 1;
            work.spend(UNITS_A_STEP + self.path.len())?;
            let Some(&step) = untried.last() else {
                self.untried.pop();
                self.path.pop();
                continue;
            };
            let steps = || [&self.path[..], &[step]].concat();
            let is_dead_end = match &self.placing {
                Some(placing) if steps_taken > HOPEFUL_STEPS => {
                    placing.complete(&steps(), &mut work)?.is_none()
                }
                _ => false,
            };
            untried.pop();
            if is_dead_end {
                continue;
            }
            if tracer.end(step) == self.word.len() {
                let place = |step: &Step| self.board.shape().position(step.cell);
                let path = Some(steps().iter().map(place).collect());
                if path != self.first {
                    return Ok(path);
                }
                continue;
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
        for cell in Guide::new(self, word, &mut Work::new(self, word))?.useful_cells.ones() {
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
