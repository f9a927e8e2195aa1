//! The search of any board of up to 32 places.

use super::{BITS, MAX_PLACES, Slot, stack::Stack, unions::Unions};
use crate::{
    dictionary::{NO_SYMBOL, Node, SYMBOLS},
    solver::{
        grid::{Grid, Links},
        lanes::{Lanes, MAX_LANES},
    },
};

/// The last fields of a state are its candidates, and the free places.
#[repr(C, align(64))]
pub(super) struct Any<const REUSE: bool> {
    /// By place: its symbol, where a path can go next, and its equals.
    symbols: [u32; MAX_PLACES],
    next: [u32; MAX_PLACES],
    equals: [u32; MAX_PLACES],
    places_of_symbols: Unions,
    next_of_places: Unions,
    /// The steps of this turn, between its phases.
    reach: [u32; MAX_LANES],
    free: [u32; MAX_LANES],
    can_end: [u32; MAX_LANES],
    stack: Stack<3>,
    ends: u32,
}

// SAFETY: `choose` makes each index from a node and the symbol of a candidate, which
// `places_of_symbols` found in that node's mask. The zeros under the stack give an idle node.
unsafe impl<const REUSE: bool> Slot<3> for Any<REUSE> {
    fn new() -> Self {
        Self {
            symbols: [0; _],
            next: [0; _],
            equals: [0; _],
            places_of_symbols: Unions::EMPTY,
            next_of_places: Unions::EMPTY,
            reach: [0; _],
            free: [0; _],
            can_end: [0; _],
            stack: Stack::new(),
            ends: 0,
        }
    }

    #[inline(always)]
    fn stack(&mut self) -> &mut Stack<3> {
        &mut self.stack
    }

    #[inline(always)]
    fn start<L: Lanes>(&mut self, lanes: L, root: Node, grid: &Grid, links: &Links) {
        let mut places_with = [0; 64];
        let symbols = &grid.symbols[..grid.symbols.len().min(MAX_PLACES)];
        for (place, &symbol) in symbols.iter().enumerate() {
            places_with[usize::from(symbol % 64)] |= 1 << place;
            self.symbols[place] = u32::from(symbol % NO_SYMBOL);
        }
        for place in 0..MAX_PLACES {
            self.next[place] = links.next[place] as u32;
        }
        self.places_of_symbols.fill(lanes, &places_with[..SYMBOLS]);
        let mut first_places = links.starts as u32;
        if REUSE {
            self.next_of_places.fill(lanes, &self.next);
            for (place, &symbol) in symbols.iter().enumerate() {
                self.equals[place] = places_with[usize::from(symbol % 64)];
                // The first of equal tiles starts for them all.
                let later_places = !1 << place;
                first_places &= !(self.equals[place] & later_places);
            }
        }
        self.stack.clear();
        self.ends = links.ends as u32;

        let (mask, base) = (lanes.splat(root.mask), lanes.splat(root.base));
        let live =
            lanes.masked(self.places_of_symbols.of(lanes, mask, SYMBOLS), links.starts as u32);
        for from in (0..MAX_PLACES).step_by(L::COUNT) {
            let own = lanes.and(lanes.load(&BITS[from..]), lanes.masked(live, first_places));
            let candidates =
                if REUSE { lanes.and(live, lanes.load(&self.equals[from..])) } else { own };
            self.stack.push(lanes, own, [base, candidates, lanes.splat(u32::MAX)]);
        }
    }

    #[inline(always)]
    fn choose<L: Lanes>(&mut self, lanes: L) {
        let [base, candidates, free] = self.stack.pop(lanes);
        let mut taken = lanes.lowest_bit(candidates);
        let place = lanes.bit_index(taken);
        lanes.store(&mut self.stack.indexes, lanes.add(base, lanes.look_up(&self.symbols, place)));
        if REUSE {
            taken = lanes.and(candidates, lanes.look_up(&self.equals, place));
            lanes.store(&mut self.reach, self.next_of_places.of(lanes, taken, MAX_PLACES));
        } else {
            lanes.store(&mut self.reach, lanes.and(free, lanes.look_up(&self.next, place)));
            lanes.store(&mut self.free, lanes.xor(free, taken));
        }
        lanes.store(&mut self.can_end, lanes.masked(taken, self.ends));
        let others = lanes.xor(candidates, taken);
        self.stack.push(lanes, others, [base, others, free]);
    }

    #[inline(always)]
    fn extend<L: Lanes>(&mut self, lanes: L, shortest: u32) {
        let (mask, base) = (lanes.load(&self.stack.masks), lanes.load(&self.stack.bases));
        let candidates =
            lanes.and(lanes.load(&self.reach), self.places_of_symbols.of(lanes, mask, SYMBOLS));
        self.stack.push(lanes, candidates, [base, candidates, lanes.load(&self.free)]);
        let is_in_mid_tile = lanes.is_zero(lanes.load(&self.can_end));
        self.stack.note_words(lanes, lanes.and_not(mask, is_in_mid_tile), shortest);
    }
}
