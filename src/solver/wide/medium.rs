//! The search of a board of up to 27 cells, with no long tile and no tile used twice.
//!
//! A cell's symbol and its neighbours then fit one word, so a step needs one look-up and not two.

use super::{BITS, MAX_PLACES, Slot, stack::Stack, unions::Unions};
use crate::{
    dictionary::{NO_SYMBOL, Node, SYMBOLS},
    solver::{
        grid::{Grid, Links},
        lanes::{Lanes, MAX_LANES},
    },
};

pub(super) const MAX_CELLS: usize = 27;
const ALL_FREE: u32 = (1 << MAX_CELLS) - 1;

/// The last fields of a state are its candidates, and the free cells.
#[repr(C, align(64))]
pub(super) struct Medium {
    /// By cell: where a path can go next, and above that its symbol.
    cells: [u32; MAX_PLACES],
    cells_of_symbols: Unions,
    /// The steps of this turn, between its phases.
    reach: [u32; MAX_LANES],
    free: [u32; MAX_LANES],
    stack: Stack<3>,
}

// SAFETY: `choose` makes each index from a node and the symbol of a candidate, which
// `cells_of_symbols` found in that node's mask. The zeros under the stack give an idle node.
unsafe impl Slot<3> for Medium {
    fn new() -> Self {
        let (reach, free) = Default::default();
        Self { cells: [0; _], cells_of_symbols: Unions::EMPTY, reach, free, stack: Stack::new() }
    }

    #[inline(always)]
    fn stack(&mut self) -> &mut Stack<3> {
        &mut self.stack
    }

    #[inline(always)]
    fn start<L: Lanes>(&mut self, lanes: L, root: Node, grid: &Grid, links: &Links) {
        let mut cells_with = [0; 64];
        for (cell, &symbol) in grid.symbols.iter().enumerate().take(MAX_CELLS) {
            cells_with[usize::from(symbol % 64)] |= 1 << cell;
            self.cells[cell] = u32::from(symbol % NO_SYMBOL) << MAX_CELLS | links.next[cell] as u32;
        }
        self.cells_of_symbols.fill(lanes, &cells_with[..SYMBOLS]);
        self.stack.clear();
        let starts = self.cells_of_symbols.of(lanes, lanes.splat(root.mask), SYMBOLS);
        for from in (0..MAX_PLACES).step_by(L::COUNT) {
            let own = lanes.and(lanes.load(&BITS[from..]), starts);
            self.stack.push(lanes, own, [lanes.splat(root.base), own, lanes.splat(ALL_FREE)]);
        }
    }

    #[inline(always)]
    fn choose<L: Lanes>(&mut self, lanes: L) {
        let [base, candidates, free] = self.stack.pop(lanes);
        let taken = lanes.lowest_bit(candidates);
        let cell = lanes.look_up(&self.cells, lanes.bit_index(taken));
        lanes.store(
            &mut self.stack.indexes,
            lanes.add(base, lanes.right_by(cell, MAX_CELLS as u32)),
        );
        lanes.store(&mut self.reach, lanes.and(free, cell));
        lanes.store(&mut self.free, lanes.xor(free, taken));
        let others = lanes.xor(candidates, taken);
        self.stack.push(lanes, others, [base, others, free]);
    }

    #[inline(always)]
    fn extend<L: Lanes>(&mut self, lanes: L, shortest: u32) {
        let (mask, base) = (lanes.load(&self.stack.masks), lanes.load(&self.stack.bases));
        let candidates =
            lanes.and(lanes.load(&self.reach), self.cells_of_symbols.of(lanes, mask, SYMBOLS));
        self.stack.push(lanes, candidates, [base, candidates, lanes.load(&self.free)]);
        self.stack.note_words(lanes, mask, shortest);
    }
}
