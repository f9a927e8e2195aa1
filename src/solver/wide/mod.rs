//! The wide kernel, for boards of up to 32 places.
//!
//! It is the queue kernel with a state in each lane. One board seldom has enough states to
//! hide the wait for trie nodes, so several boards take turns, a vector each.

#![allow(unsafe_code)]

mod any;
mod medium;
mod small;
mod stack;
mod unions;

use any::Any;
use medium::Medium;
use small::Small;
use stack::{Stack, TURNS_BETWEEN_LOOKS};

use super::{
    grid::{Grid, Links},
    lanes::{Job, Lanes},
    seen::Hit,
};
use crate::{
    Result, Rules,
    dictionary::{Node, Trie},
};

pub(super) const MAX_PLACES: usize = 32;
const SLOTS: usize = 8;

/// The bit of each place.
const BITS: [u32; MAX_PLACES] = {
    let (mut bits, mut place) = ([0; MAX_PLACES], 0);
    while place < MAX_PLACES {
        bits[place] = 1 << place;
        place += 1;
    }
    bits
};

/// Where the kernel gets its boards, and leaves their hits.
pub(super) trait Boards {
    /// A number for the next board, and the board, of at most [`MAX_PLACES`] places.
    fn next(&mut self) -> Result<Option<(usize, &Grid, &Links)>>;
    /// `None` if the board outgrew a limit.
    fn finish(&mut self, number: usize, hits: Option<&[Hit]>) -> Result<()>;
}

/// One board and the state of its search. A turn is `choose`, the stack's `fetch`, and `extend`.
///
/// # Safety
///
/// `choose` must leave in the stack's `indexes` only idle nodes, and children of the nodes that
/// `start` and `fetch` have given the slot.
unsafe trait Slot<const FIELDS: usize> {
    fn new() -> Self;
    fn stack(&mut self) -> &mut Stack<FIELDS>;
    /// Fills the tables for a board, and pushes a state for each place where a word can start.
    fn start<L: Lanes>(&mut self, lanes: L, root: Node, grid: &Grid, links: &Links);
    /// Pops a vector of states. Each takes its lowest candidate, and stays if it has others.
    fn choose<L: Lanes>(&mut self, lanes: L);
    /// Notes the words among the fetched nodes, and pushes those that the board can extend.
    fn extend<L: Lanes>(&mut self, lanes: L, shortest: u32);
}

/// Slots of one kind. A single solve never needs more than one.
struct Pool<S, const FIELDS: usize> {
    /// Each with the number of its board.
    busy: Vec<(usize, Box<S>)>,
    #[allow(clippy::vec_box, reason = "slots are large, and move between two lists")]
    idle: Vec<Box<S>>,
}

impl<S, const FIELDS: usize> Default for Pool<S, FIELDS> {
    fn default() -> Self {
        Self { busy: Vec::new(), idle: Vec::new() }
    }
}

impl<S: Slot<FIELDS>, const FIELDS: usize> Pool<S, FIELDS> {
    #[inline(always)]
    fn start<L: Lanes>(&mut self, lanes: L, trie: &Trie, board: (usize, &Grid, &Links)) {
        let (number, grid, links) = board;
        let mut slot = self.idle.pop().unwrap_or_else(|| Box::new(S::new()));
        slot.start(lanes, trie.nodes[0], grid, links);
        self.busy.push((number, slot));
    }

    /// Takes turns until a board is finished. The slots must have been started from this trie.
    #[inline(always)]
    fn finish_some<L: Lanes>(&mut self, lanes: L, search: &mut Search<impl Boards>) -> Result<()> {
        let (nodes, shortest) = (&search.trie.nodes[..], super::shortest(search.rules));
        let (mut heights, mut turns) = (0, 0);
        while stack::are_running(heights) && turns < TURNS_BETWEEN_LOOKS {
            // Each phase has a loop of its own, so that the boards' waits overlap.
            for (_, slot) in &mut self.busy {
                slot.choose(lanes);
            }
            for (_, slot) in &mut self.busy {
                // SAFETY: `Slot` vouches for the indexes, as it has had nodes of this trie alone.
                unsafe { slot.stack().fetch(lanes, nodes) };
            }
            for (_, slot) in &mut self.busy {
                let slot: &mut S = slot; // Spares reading the box again after each store.
                slot.extend(lanes, shortest);
                heights |= slot.stack().height_less_one();
            }
            turns += 1;
        }
        for (_, slot) in &mut self.busy {
            slot.stack().steps += turns * L::COUNT;
        }
        while let Some(index) =
            self.busy.iter_mut().position(|(_, slot)| !slot.stack().is_running())
        {
            let (number, mut slot) = self.busy.swap_remove(index);
            search.boards.finish(number, slot.stack().finished_hits())?;
            self.idle.push(slot);
        }
        Ok(())
    }
}

/// The kernel's memory.
#[derive(Default)]
pub(super) struct Wide {
    small: Pool<Small, 2>,
    medium: Pool<Medium, 3>,
    once: Pool<Any<false>, 3>,
    reusing: Pool<Any<true>, 3>,
}

/// Searches all the boards. It gives back its memory, unless an error left boards in it.
pub(super) struct Search<'a, B> {
    pub memory: Wide,
    pub trie: &'a Trie,
    pub rules: &'a Rules,
    pub boards: &'a mut B,
}

impl<B: Boards> Job for Search<'_, B> {
    type Output = Result<Wide>;

    #[inline(always)]
    fn run<L: Lanes>(mut self, lanes: L) -> Result<Wide> {
        let Wide { mut small, mut medium, mut once, mut reusing } =
            std::mem::take(&mut self.memory);
        let mut has_more = true;
        loop {
            // A pool waits until it is full, or until no more boards will come.
            let is_due = |busy: usize| if has_more { busy == SLOTS } else { busy > 0 };
            if is_due(small.busy.len()) {
                small.finish_some(lanes, &mut self)?;
            } else if is_due(medium.busy.len()) {
                medium.finish_some(lanes, &mut self)?;
            } else if is_due(once.busy.len()) {
                once.finish_some(lanes, &mut self)?;
            } else if is_due(reusing.busy.len()) {
                reusing.finish_some(lanes, &mut self)?;
            } else if !has_more {
                return Ok(Wide { small, medium, once, reusing });
            } else {
                match self.boards.next()? {
                    None => has_more = false,
                    Some(board) if self.rules.reuse => reusing.start(lanes, self.trie, board),
                    Some(board) if is_plain(board.1, small::MAX_CELLS) => {
                        small.start(lanes, self.trie, board)
                    }
                    Some(board) if is_plain(board.1, medium::MAX_CELLS) => {
                        medium.start(lanes, self.trie, board)
                    }
                    Some(board) => once.start(lanes, self.trie, board),
                }
            }
        }
    }
}

/// Whether it has at most that many cells, and no long tile.
fn is_plain(grid: &Grid, most_cells: usize) -> bool {
    grid.symbols.len() <= most_cells && grid.long_tiles.is_empty()
}
