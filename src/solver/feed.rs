//! Hands each board of a batch to the kernel that suits it, and passes the hits on.

use std::cell::Cell;

#[cfg(target_arch = "x86_64")]
use super::wide::{Avx2, Avx512, Lanes, Wide};
use super::{
    Input, Solver,
    grid::{Grid, Links},
    queue::Queue,
    sets,
    tally::{Hit, Tally},
};
use crate::{Board, Interrupt, Result, dictionary::Trie, path::Tracer};

/// The fastest kernel that a solver may use. Boards that do not suit it go to the next.
#[derive(Clone, Copy, Debug)]
pub(super) enum Kernel {
    #[cfg(target_arch = "x86_64")]
    Avx512(Avx512),
    #[cfg(target_arch = "x86_64")]
    Avx2(Avx2),
    Queue,
    Sets,
}

impl Kernel {
    /// Those that this processor can run, with their names, fastest first.
    pub fn available() -> impl Iterator<Item = (&'static str, Self)> {
        let kernels = [
            #[cfg(target_arch = "x86_64")]
            Avx512::detect().map(|lanes| ("avx512", Self::Avx512(lanes))),
            #[cfg(target_arch = "x86_64")]
            Avx2::detect().map(|lanes| ("avx2", Self::Avx2(lanes))),
            Some(("portable", Self::Queue)),
            Some(("general", Self::Sets)),
        ];
        kernels.into_iter().flatten()
    }
}

/// Memory that a thread keeps from one batch to the next.
pub(super) struct Workspace {
    pub grid: Grid,
    pub links: Links,
    queue: Queue,
    tally: Tally,
    #[cfg(target_arch = "x86_64")]
    wide: Wide,
}

thread_local! {
    // Taken out while in use, as a signal handler may start a solve inside another.
    static WORKSPACE: Cell<Option<Box<Workspace>>> = const { Cell::new(None) };
}

/// Takes a board's index in the batch and its hits.
pub(super) type Sink<'a> = &'a mut dyn FnMut(usize, &[Hit], &mut Tally);

pub(super) struct Feed<'a> {
    pub space: &'a mut Workspace,
    solver: &'a Solver,
    trie: &'a Trie,
    boards: &'a [Input<'a>],
    /// How many boards have been handed out.
    taken: usize,
    sink: Sink<'a>,
    interrupt: Interrupt<'a>,
}

/// Searches every board, in no set order.
pub(super) fn search(
    solver: &Solver,
    boards: &[Input],
    sink: Sink,
    interrupt: Interrupt,
) -> Result<()> {
    let trie = solver.dictionary.trie(interrupt)?;
    let mut space = WORKSPACE.take().unwrap_or_else(|| {
        Box::new(Workspace {
            grid: Grid::new(),
            links: Links::new(),
            queue: Queue::new(),
            tally: Tally::default(),
            #[cfg(target_arch = "x86_64")]
            wide: Wide::default(),
        })
    });
    let mut feed = Feed { space: &mut space, solver, trie, boards, taken: 0, sink, interrupt };
    let outcome = match solver.kernel {
        #[cfg(target_arch = "x86_64")]
        Kernel::Avx512(lanes) => feed.run_wide(lanes),
        #[cfg(target_arch = "x86_64")]
        Kernel::Avx2(lanes) => feed.run_wide(lanes),
        Kernel::Queue | Kernel::Sets => feed.next_of_at_most(0).map(drop),
    };
    WORKSPACE.set(Some(space));
    outcome
}

impl Feed<'_> {
    #[cfg(target_arch = "x86_64")]
    fn run_wide(&mut self, lanes: impl Lanes) -> Result<()> {
        let mut wide = std::mem::take(&mut self.space.wide);
        lanes.search(&mut wide, self.trie, &self.solver.rules, self)?;
        self.space.wide = wide;
        Ok(())
    }

    /// Loads the next board of at most that many places. Larger ones are solved on the way.
    #[inline(always)]
    pub fn next_of_at_most(&mut self, most_places: usize) -> Result<Option<usize>> {
        while let Some(&input) = self.boards.get(self.taken) {
            let index = self.taken;
            self.taken += 1;
            let rules = &self.solver.rules;
            let is_loaded = match input {
                Input::Text(text) if self.trie.alphabet.is_a_to_z() => {
                    self.space.grid.load_plain(text, rules)
                }
                _ => false,
            };
            if !is_loaded {
                self.load(index)?;
            }
            let Workspace { grid, links, queue, tally, .. } = &mut *self.space;
            if grid.symbols.len() <= Links::MAX_PLACES
                && !matches!(self.solver.kernel, Kernel::Sets)
            {
                links.load(grid, rules.diagonals);
                if grid.symbols.len() <= most_places {
                    return Ok(Some(index));
                }
                self.interrupt.check()?;
                if let Some(hits) = queue.search(self.trie, grid, links, rules) {
                    (self.sink)(index, hits, tally);
                    continue;
                }
            }
            self.finish(index, None)?;
        }
        Ok(None)
    }

    /// Passes on a board's hits. Without them, the general kernel takes over.
    #[inline(always)]
    pub fn finish(&mut self, index: usize, hits: Option<&[Hit]>) -> Result<()> {
        match hits {
            Some(hits) => (self.sink)(index, hits, &mut self.space.tally),
            None => {
                let hits = self.search_sets(index)?;
                (self.sink)(index, &hits, &mut self.space.tally);
            }
        }
        Ok(())
    }

    fn load(&mut self, index: usize) -> Result<Board> {
        let board = self.boards[index]
            .to_board()?
            .as_read(&self.solver.rules, self.solver.dictionary.letters());
        self.space.grid.load(&board, &self.trie.alphabet);
        Ok(board)
    }

    fn search_sets(&mut self, index: usize) -> Result<Vec<Hit>> {
        self.interrupt.check()?;
        let Solver { rules, dictionary, .. } = self.solver;
        let board = self.load(index)?;
        let tracer = Tracer::new(&board, rules, self.interrupt);
        let confirm = |id, ends: &mut dyn Iterator<Item = usize>| {
            Ok(rules.reuse || tracer.confirms(dictionary.word(id), ends)?)
        };
        sets::search(self.trie, &self.space.grid, rules, &confirm, self.interrupt)
    }
}
