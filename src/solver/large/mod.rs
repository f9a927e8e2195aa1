//! The large-board kernel, for boards of any size.
//!
//! The other fast kernels keep a bit for each place. Here a path looks only at the eight cells
//! round its end, and remembers only its last eight tiles. That is exact for a word of up to nine
//! tiles. Longer ones are rare, and are handed back as doubtful.

#![allow(unsafe_code)]

mod map;
mod paths;

use fixedbitset::FixedBitSet;
use map::Map;
use paths::{Hits, MAX_STATES, PathStack, TURN};

use super::{
    grid::Grid,
    lanes::{Job, Lanes, MAX_LANES},
    seen::{Hit, node_of},
};
use crate::{
    Interrupt, Result, Rules,
    dictionary::{SYMBOLS, Trie},
};

/// A board that needs more steps is repetitive, and goes to the general kernel.
const SPARE_STEPS: usize = 1 << 16;
const STEPS_PER_START: usize = 8192;
/// So does one with more doubtful hits.
const DOUBTFUL_PER_START: usize = 128;
const MAX_DOUBTFUL: usize = 1 << 20;
/// When this many hits have come, their repeats are dropped.
const HITS_BETWEEN_SIFTINGS: usize = 1 << 15;
const TURNS_BETWEEN_CHECKS: usize = 512;
/// A thread does not keep the memory of a board of more cells.
const MOST_KEPT_CELLS: usize = 1 << 14;

/// The kernel's memory.
#[derive(Default)]
pub(super) struct Memory {
    paths: Option<Box<PathStack>>,
    map: Map,
    hits: Hits,
}

/// What a search found.
pub(super) struct Findings<'a> {
    /// These may repeat.
    pub hits: &'a [Hit],
    /// Words whose path may use a tile twice, each with the cell where it ends. They are in order.
    pub doubtful: Vec<(Hit, usize)>,
}

/// Searches one board. It gives `None` if the paths are too many.
pub(super) struct Search<'a> {
    pub memory: &'a mut Memory,
    pub trie: &'a Trie,
    pub grid: &'a Grid,
    pub rules: &'a Rules,
    pub interrupt: Interrupt<'a>,
}

impl<'a> Job for Search<'a> {
    type Output = Result<Option<Findings<'a>>>;

    #[inline(always)]
    fn run<L: Lanes>(mut self, lanes: L) -> Self::Output {
        self.memory.map.load(self.grid, self.rules.diagonals);
        let is_whole = if self.rules.reuse {
            self.take_turns::<L, true>(lanes)
        } else {
            self.take_turns::<L, false>(lanes)
        }?;
        let Memory { map, hits, .. } = self.memory;
        hits.doubtful.retain(|&(hit, _)| hit >> SYMBOLS >= super::shortest(self.rules));
        let ends = hits.doubtful.drain(..).map(|(hit, spot)| (hit, map.cell_at(spot)));
        let mut doubtful: Vec<_> = ends.collect();
        doubtful.sort_unstable();
        doubtful.dedup();
        if self.grid.shape.cells() > MOST_KEPT_CELLS {
            (*map, hits.doubtful) = Default::default();
        }
        Ok(is_whole.then_some(Findings { hits: &hits.buffer[..hits.count], doubtful }))
    }
}

impl Search<'_> {
    /// Says whether it came to the end within the limits.
    #[inline(always)]
    fn take_turns<L: Lanes, const REUSE: bool>(&mut self, lanes: L) -> Result<bool> {
        let (trie, grid, shortest) = (self.trie, self.grid, super::shortest(self.rules));
        let Memory { paths, map, hits } = &mut *self.memory;
        let paths = paths.get_or_insert_with(PathStack::new);
        let (root, mut starts) = (trie.nodes[0], 0..grid.shape.cells());
        let (mut sieve, mut steps) = (Sieve::default(), 0);
        (paths.state_count, hits.count) = (0, 0);
        hits.doubtful.clear();
        for turn in 1.. {
            paths.choose::<L, REUSE>(lanes, map);
            while paths.step_count < TURN
                && let Some(cell) = starts.next()
            {
                if root.has_child(grid.symbols[cell]) {
                    paths.begin_at(map.spot_of(cell), root.child(grid.symbols[cell]));
                }
            }
            if paths.step_count == 0 {
                break;
            }
            // SAFETY: the search began above, with this trie and the map of this grid.
            unsafe { paths.fetch(lanes, &trie.nodes, map, grid) };
            sieve.make_room(hits, trie);
            paths.extend::<L, REUSE>(lanes, shortest, hits);

            steps += paths.step_count;
            let has_too_many = steps > SPARE_STEPS + STEPS_PER_START * starts.start
                || hits.doubtful.len() > MAX_DOUBTFUL.min(DOUBTFUL_PER_START * starts.start)
                || paths.state_count > MAX_STATES;
            if has_too_many {
                return Ok(false);
            }
            if turn % TURNS_BETWEEN_CHECKS == 0 {
                self.interrupt.check()?;
            }
        }
        Ok(true)
    }
}

/// Keeps a large board's hits from outgrowing its words.
#[derive(Default)]
struct Sieve {
    seen: FixedBitSet,
    /// How many hits at the start of the buffer are known to differ.
    distinct: usize,
}

impl Sieve {
    #[inline(always)]
    fn make_room(&mut self, hits: &mut Hits, trie: &Trie) {
        if hits.count - self.distinct > HITS_BETWEEN_SIFTINGS {
            self.seen.grow(trie.nodes.len());
            for index in self.distinct..hits.count {
                let hit = hits.buffer[index];
                hits.buffer[self.distinct] = hit;
                self.distinct += usize::from(!self.seen.put(node_of(hit)));
            }
            hits.count = self.distinct;
        }
        if hits.buffer.len() < hits.count + TURN + MAX_LANES {
            hits.buffer.resize(2 * (hits.count + TURN + MAX_LANES), 0);
        }
    }
}
