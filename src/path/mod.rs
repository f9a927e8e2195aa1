//! One word on one board.
//!
//! A path grows outward from one tile, always at the end that has fewer ways to go. That
//! settles an ordinary word in a few steps. When it does not, the board is repetitive, and the
//! search starts again with a [`Guide`] that rules out hopeless steps.

mod every;

use ahash::AHashSet;
pub use every::Paths;
use fixedbitset::FixedBitSet;

use crate::{Board, Interrupt, Letters, Result, Rules, text};

/// The `(row, column)` of each tile that spells a word.
pub type TilePath = Vec<(usize, usize)>;

/// The steps that an unguided search may take, and how many more each starting tile earns it.
const PLAIN_STEPS: usize = 1000;
const PLAIN_STEPS_PER_START: usize = 32;
const MAX_REMEMBERED_FAILURES: usize = 1 << 20;

impl Board {
    /// A path that spells the word under these rules. No dictionary is asked.
    pub fn find_path(
        &self,
        word: &str,
        rules: &Rules,
        interrupt: Interrupt,
    ) -> Result<Option<TilePath>> {
        Tracer::new(&self.as_read(rules, Letters::default()), rules, interrupt)
            .path(&text::normalize(word, false))
    }
}

/// Traces normalised words on a board whose tiles are already as the rules read them.
pub(crate) struct Tracer<'a> {
    board: &'a Board,
    rules: &'a Rules,
    interrupt: Interrupt<'a>,
}

/// A tile in a path: its cell, and where in the word's bytes it starts.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Step {
    cell: usize,
    start: usize,
}

impl<'a> Tracer<'a> {
    pub fn new(board: &'a Board, rules: &'a Rules, interrupt: Interrupt<'a>) -> Self {
        Self { board, rules, interrupt }
    }

    pub fn path(&self, word: &str) -> Result<Option<TilePath>> {
        let is_too_long = word.chars().count() > text::MAX_WORD_LETTERS;
        if is_too_long || text::length(word) < self.rules.min_length || !text::is_word(word) {
            return Ok(None);
        }
        let Some(rarest) = self.rarest_letter(word) else { return Ok(None) };
        let mut search = Search::new(self, word);
        let found = search.settle(|| self.steps_over(word, rarest))?;
        search.path.sort_by_key(|step| step.start);
        Ok(found.then(|| {
            search.path.iter().map(|step| self.board.shape().position(step.cell)).collect()
        }))
    }

    /// Whether the word is on the board, given every cell where it could end.
    /// Unlike [`Tracer::path`] this seldom looks at the whole board.
    pub fn confirms(&self, word: &str, ends: impl Iterator<Item = usize>) -> Result<bool> {
        let mut search = Search::new(self, word);
        let found =
            search.try_each(ends.filter_map(|cell| self.step_to(word, word.len(), cell)))?;
        Ok(found || (search.is_over_budget() && self.path(word)?.is_some()))
    }

    /// Whether these are places on the board that spell the word under the rules.
    pub fn is_path_of(&self, word: &str, path: &[(usize, usize)]) -> bool {
        let shape = self.board.shape();
        if path.iter().any(|&(row, column)| row >= shape.rows() || column >= shape.columns()) {
            return false;
        }
        let cells: Vec<_> =
            path.iter().map(|(row, column)| row * shape.columns() + column).collect();
        let touches = |step: &[usize]| self.neighbors(step[0]).any(|cell| cell == step[1]);
        let is_repeat = |step: usize| cells[..step].contains(&cells[step]);
        cells.iter().flat_map(|&cell| self.board.tile(cell).bytes()).eq(word.bytes())
            && cells.windows(2).all(touches)
            && (self.rules.reuse || !(1..cells.len()).any(is_repeat))
    }

    /// Whether some path of the word visits the cell.
    pub fn passes_through(&self, word: &str, cell: usize) -> Result<bool> {
        let starts = || (0..word.len()).filter_map(|start| self.step_from(word, start, cell));
        Search::new(self, word).settle(starts)
    }

    /// Where the word has the letter that is scarcest on the board. `None` if one runs short.
    fn rarest_letter(&self, word: &str) -> Option<usize> {
        let mut rarest = (usize::MAX, 0);
        for (offset, letter) in word.char_indices() {
            let count = self.board.count_of(letter);
            if count == 0 || !self.rules.reuse && word.matches(letter).count() > count {
                return None;
            }
            rarest = rarest.min((count, offset));
        }
        Some(rarest.1)
    }

    /// Every way for a tile to cover the word's byte at `offset`.
    fn steps_over(&self, word: &str, offset: usize) -> impl Iterator<Item = Step> {
        self.board.tiles().enumerate().flat_map(move |(cell, tile)| {
            ((offset + 1).saturating_sub(tile.len())..=offset)
                .filter_map(move |start| self.step_from(word, start, cell))
        })
    }

    fn step_from(&self, word: &str, start: usize, cell: usize) -> Option<Step> {
        word.as_bytes()[start..]
            .starts_with(self.board.tile(cell).as_bytes())
            .then_some(Step { cell, start })
    }

    fn step_to(&self, word: &str, end: usize, cell: usize) -> Option<Step> {
        self.step_from(word, end.checked_sub(self.board.tile(cell).len())?, cell)
    }

    fn end(&self, step: Step) -> usize {
        step.start + self.board.tile(step.cell).len()
    }

    fn neighbors(&self, cell: usize) -> impl Iterator<Item = usize> {
        self.board.shape().neighbors(cell, self.rules.diagonals)
    }

    fn steps_before(&self, word: &str, step: Step) -> impl Iterator<Item = Step> {
        self.neighbors(step.cell).filter_map(move |cell| self.step_to(word, step.start, cell))
    }

    fn steps_after(&self, word: &str, step: Step) -> impl Iterator<Item = Step> {
        let end = self.end(step);
        self.neighbors(step.cell).filter_map(move |cell| self.step_from(word, end, cell))
    }
}

/// The steps that lie on some walk that spells the word, if tiles could be used again.
struct Guide {
    cells_by_start: Vec<FixedBitSet>,
    useful_cells: FixedBitSet,
}

impl Guide {
    fn new(tracer: &Tracer, word: &str) -> Result<Self> {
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

    fn allows(&self, step: Step) -> bool {
        self.cells_by_start[step.start].contains(step.cell)
    }
}

struct Search<'a> {
    tracer: &'a Tracer<'a>,
    word: &'a str,
    /// In the order taken, which is not the word's.
    path: Vec<Step>,
    steps_taken: usize,
    budget: usize,
    guide: Option<Guide>,
    /// The ends and the cells of partial paths that led nowhere.
    failures: AHashSet<(Step, Step, u128)>,
}

impl<'a> Search<'a> {
    fn new(tracer: &'a Tracer, word: &'a str) -> Self {
        Self {
            tracer,
            word,
            path: Vec::new(),
            steps_taken: 0,
            budget: PLAIN_STEPS,
            guide: None,
            failures: AHashSet::new(),
        }
    }

    fn is_over_budget(&self) -> bool {
        self.guide.is_none() && self.steps_taken > self.budget
    }

    /// Tries the plain search from these first steps, and if that runs over, the guided one.
    fn settle<I: Iterator<Item = Step>>(&mut self, starts: impl Fn() -> I) -> Result<bool> {
        let found = self.try_each(starts())?;
        if found || !self.is_over_budget() {
            return Ok(found);
        }
        self.guide = Some(Guide::new(self.tracer, self.word)?);
        self.try_each(starts())
    }

    fn try_each(&mut self, starts: impl Iterator<Item = Step>) -> Result<bool> {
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
        self.tracer.interrupt.check_at(self.steps_taken)?;
        if self.is_over_budget() {
            return Ok(false);
        }
        self.path.push(step);
        let state = self.memorable_cells().map(|cells| (head, tail, cells));
        if !state.is_some_and(|state| self.failures.contains(&state)) && self.finish(head, tail)? {
            return Ok(true);
        }
        if self.failures.len() < MAX_REMEMBERED_FAILURES {
            self.failures.extend(state);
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
        if !self.has_room(before.iter().chain(&after), missing_before + missing_after) {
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
    fn has_room<'s>(&self, next_steps: impl Iterator<Item = &'s Step>, mut missing: usize) -> bool {
        if self.guide.is_none() || self.tracer.rules.reuse {
            return true;
        }
        let mut frontier: Vec<usize> = next_steps.map(|step| step.cell).collect();
        let mut seen = Vec::new();
        while missing > 0
            && let Some(cell) = frontier.pop()
        {
            if !seen.contains(&cell) && self.is_free(cell) {
                seen.push(cell);
                missing = missing.saturating_sub(self.tracer.board.tile(cell).len());
                frontier.extend(self.tracer.neighbors(cell));
            }
        }
        missing == 0
    }

    /// The path's cells as bits, where failures are worth remembering and the board fits.
    fn memorable_cells(&self) -> Option<u128> {
        (self.guide.is_some() && self.tracer.board.shape().cells() <= 128)
            .then(|| self.path.iter().fold(0, |cells, step| cells | 1 << step.cell))
    }
}
