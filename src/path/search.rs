//! The search for one path.
//!
//! A path grows outward from one tile, always at the end that has fewer ways to go. That
//! settles an ordinary word in a few steps. When it does not, the board is repetitive, and the
//! search starts again with a [`Guide`] that rules out hopeless steps. If the guide leaves few
//! enough tiles, a [`Placing`] takes over.

use ahash::AHashSet;

use super::{Guide, Placing, Step, Tracer, UNITS_A_STEP, Work};
use crate::Result;

/// The steps that an unguided search may take, and how many more each starting tile earns it.
const PLAIN_STEPS: usize = 1000;
const PLAIN_STEPS_PER_START: usize = 32;

pub(super) struct Search<'a> {
    tracer: &'a Tracer<'a>,
    word: &'a str,
    /// In the order taken, which is not the word's.
    pub path: Vec<Step>,
    steps_taken: usize,
    budget: usize,
    guide: Option<Guide>,
    work: Work<'a>,
}

impl<'a> Search<'a> {
    pub fn new(tracer: &'a Tracer, word: &'a str) -> Self {
        Self {
            tracer,
            word,
            path: Vec::new(),
            steps_taken: 0,
            budget: PLAIN_STEPS,
            guide: None,
            work: Work::new(tracer, word),
        }
    }

    pub fn is_over_budget(&self) -> bool {
        self.guide.is_none() && self.steps_taken > self.budget
    }

    /// Tries the plain search from these first steps, and if that runs over, the guided one.
    pub fn settle<I: Iterator<Item = Step>>(&mut self, starts: impl Fn() -> I) -> Result<bool> {
        let found = self.try_each(starts())?;
        if found || !self.is_over_budget() {
            return Ok(found);
        }
        let guide = Guide::new(self.tracer, self.word, &mut self.work)?;
        let Some(placing) = Placing::new(self.tracer, self.word, &guide) else {
            self.guide = Some(guide);
            return self.try_each(starts());
        };
        for step in starts().filter(|&step| guide.allows(step)) {
            if let Some(path) = placing.complete(&[step], &mut self.work)? {
                self.path = path;
                return Ok(true);
            }
        }
        Ok(false)
    }

    pub fn try_each(&mut self, starts: impl Iterator<Item = Step>) -> Result<bool> {
        for step in starts {
            self.budget += PLAIN_STEPS_PER_START;
            if self.is_open(step) && self.take(step, step, step)? {
                return Ok(true);
            }
            if self.is_over_budget() {
                break;
            }
        }
        Ok(false)
    }

    /// Adds a step, after which the path runs from `head` to `tail`, and tries to finish.
    fn take(&mut self, step: Step, head: Step, tail: Step) -> Result<bool> {
        self.steps_taken += 1;
        self.work.spend(2 * UNITS_A_STEP + self.path.len())?;
        if self.is_over_budget() {
            return Ok(false);
        }
        self.path.push(step);
        if self.finish(head, tail)? {
            return Ok(true);
        }
        self.path.pop();
        Ok(false)
    }

    fn finish(&mut self, head: Step, tail: Step) -> Result<bool> {
        let (tracer, word) = (self.tracer, self.word);
        let (missing_before, missing_after) = (head.start, word.len() - tracer.end(tail));
        let before: Vec<_> =
            tracer.steps_before(word, head).filter(|&step| self.is_open(step)).collect();
        let after: Vec<_> =
            tracer.steps_after(word, tail).filter(|&step| self.is_open(step)).collect();
        let grows_at_head = match (missing_before, missing_after) {
            (0, 0) => return Ok(true),
            (0, _) => false,
            (_, 0) => true,
            _ => before.len() < after.len(),
        };
        if !self.has_room(before.iter().chain(&after), missing_before + missing_after)? {
            return Ok(false);
        }
        let mut choices = if grows_at_head { before } else { after };
        if self.guide.is_some() {
            // Warnsdorff's rule: visit a cell before it is cut off.
            choices.sort_by_key(|step| {
                tracer.neighbors(step.cell).filter(|&cell| self.is_free(cell)).count()
            });
        }
        for step in choices {
            let (head, tail) = if grows_at_head { (step, tail) } else { (head, step) };
            if self.take(step, head, tail)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn is_open(&self, step: Step) -> bool {
        self.is_free(step.cell) && self.guide.as_ref().is_none_or(|guide| guide.allows(step))
    }

    fn is_free(&self, cell: usize) -> bool {
        self.guide.as_ref().is_none_or(|guide| guide.useful_cells.contains(cell))
            && (self.tracer.rules.reuse || self.path.iter().all(|step| step.cell != cell))
    }

    /// Whether the free cells connected to the next steps hold enough letters.
    fn has_room<'s>(
        &mut self,
        next_steps: impl Iterator<Item = &'s Step>,
        mut missing: usize,
    ) -> Result<bool> {
        let Some(guide) = self.guide.as_ref().filter(|_| !self.tracer.rules.reuse) else {
            return Ok(true);
        };
        let mut frontier: Vec<usize> = next_steps.map(|step| step.cell).collect();
        let mut seen: AHashSet<_> = self.path.iter().map(|step| step.cell).collect();
        while missing > 0
            && let Some(cell) = frontier.pop()
        {
            if guide.useful_cells.contains(cell) && seen.insert(cell) {
                missing = missing.saturating_sub(self.tracer.board.tile(cell).len());
                frontier.extend(self.tracer.neighbors(cell));
            }
        }
        self.work.spend(UNITS_A_STEP * seen.len())?;
        Ok(missing == 0)
    }
}
