//! The search of a board of up to 16 cells, with no long tile and no tile used twice.
//!
//! Two sets of places then fit one word, and a node's mask is tested against the board with
//! byte shuffles. Permutes across lanes are slow on many processors, and this needs few.

use super::{BITS, Slot, stack::Stack};
use crate::{
    dictionary::Node,
    solver::{
        grid::{Grid, Links},
        lanes::{Lanes, MAX_LANES},
    },
};

pub(super) const MAX_CELLS: usize = 16;
/// Stands for a blocked or missing cell. No node has this child.
const NOTHING: u8 = 31;
const ALL_FREE: u32 = 0xffff_0000;

/// The last field of a state has the candidates in its low half, and the free cells above them.
#[repr(C, align(64))]
pub(super) struct Small {
    /// By cell: where a path can go next, and above that its symbol.
    cells: [u32; MAX_CELLS],
    /// Byte `k` of probe `g` is for cell `4 * k + g`.
    probes: [[[u32; MAX_LANES]; 2]; 4],
    /// For each step: the free cells that it touches, and above them all that are free.
    room: [u32; MAX_LANES],
    stack: Stack<2>,
}

impl Small {
    /// The cells whose symbols are children of each node.
    #[inline(always)]
    fn cells_of<L: Lanes>(&self, lanes: L, masks: L::Vector) -> L::Vector {
        let (children, mut bytes) = (lanes.masked(masks, Node::SYMBOL_BITS), lanes.splat(0));
        for (group, [first, second]) in self.probes.iter().enumerate() {
            let (probe, flags) = ([lanes.load(first), lanes.load(second)], 0x0101_0101 << group);
            bytes = lanes.or(bytes, lanes.test_bits(children, probe, lanes.splat(flags)));
        }
        lanes.join_nibbles(bytes)
    }
}

// SAFETY: `choose` makes each index from a node and the symbol of a candidate, which `cells_of`
// found in that node's mask. The zeros under the stack give an idle node.
unsafe impl Slot<2> for Small {
    fn new() -> Self {
        Self { cells: [0; _], probes: [[[0; _]; _]; _], room: [0; _], stack: Stack::new() }
    }

    #[inline(always)]
    fn stack(&mut self) -> &mut Stack<2> {
        &mut self.stack
    }

    #[inline(always)]
    fn start<L: Lanes>(&mut self, lanes: L, root: Node, grid: &Grid, links: &Links) {
        let mut symbols = [NOTHING; MAX_CELLS];
        for (to, &symbol) in symbols.iter_mut().zip(&grid.symbols) {
            *to = symbol.min(NOTHING);
        }
        for (cell, entry) in self.cells.iter_mut().enumerate() {
            *entry = u32::from(symbols[cell]) << 16 | u32::from(links.next[cell] as u16);
        }
        for (group, [first, second]) in self.probes.iter_mut().enumerate() {
            let positions = u32::from_le_bytes([0, 4, 8, 12].map(|row| symbols[row + group]));
            let probe = lanes.probe(lanes.splat(positions));
            lanes.store(first, probe[0]);
            lanes.store(second, probe[1]);
        }
        self.stack.clear();
        let (base, starts) = (lanes.splat(root.base), self.cells_of(lanes, lanes.splat(root.mask)));
        for from in (0..MAX_CELLS).step_by(L::COUNT) {
            let own = lanes.and(lanes.load(&BITS[from..]), starts);
            self.stack.push(lanes, own, [base, lanes.or(own, lanes.splat(ALL_FREE))]);
        }
    }

    #[inline(always)]
    fn choose<L: Lanes>(&mut self, lanes: L) {
        let [base, sets] = self.stack.pop(lanes);
        let taken = lanes.lowest_bit(sets);
        let cell = lanes.look_up(&self.cells, lanes.bit_index(taken));
        lanes.store(&mut self.stack.indexes, lanes.add(base, lanes.right_by(cell, 16)));
        let free = lanes.xor(lanes.right_by(sets, 16), taken);
        lanes.store(&mut self.room, lanes.or(lanes.left_by(free, 16), lanes.and(free, cell)));
        let others = lanes.xor(sets, taken);
        self.stack.push(lanes, lanes.left_by(others, 16), [base, others]);
    }

    #[inline(always)]
    fn extend<L: Lanes>(&mut self, lanes: L, shortest: u32) {
        let mask = lanes.load(&self.stack.masks);
        let wanted = lanes.or(self.cells_of(lanes, mask), lanes.splat(ALL_FREE));
        let sets = lanes.and(lanes.load(&self.room), wanted);
        let state = [lanes.load(&self.stack.bases), sets];
        self.stack.push(lanes, lanes.left_by(sets, 16), state);
        self.stack.note_words(lanes, mask, shortest);
    }
}
