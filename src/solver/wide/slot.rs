//! One board's search, as three phases that each handle a vector of states.

use super::{MAX_PLACES, unions::Unions};
use crate::{
    dictionary::{NO_SYMBOL, Node, SYMBOLS},
    solver::{
        grid::{Grid, Links},
        lanes::{Lanes, MAX_LANES},
        tally::Hit,
    },
};

/// A board that outgrows one of these limits is repetitive, and goes to the general kernel.
const MAX_STATES: usize = 512 + MAX_LANES;
const MAX_STEPS: usize = 1 << 16;

/// One board and the state of its search.
#[repr(C, align(64))]
pub(super) struct Slot {
    /// By place: the symbols below its own, where a path can go next, and its equals.
    below: [u32; MAX_PLACES],
    next: [u32; MAX_PLACES],
    equals: [u32; MAX_PLACES],
    places_of_symbols: Unions,
    next_of_places: Unions,

    /// The steps of this turn, between its phases.
    indexes: [u32; MAX_LANES],
    reach: [u32; MAX_LANES],
    free: [u32; MAX_LANES],
    can_end: [u32; MAX_LANES],
    masks: [u32; MAX_LANES],
    first_children: [u32; MAX_LANES],

    /// A stack of states as four arrays: mask, first child, candidates, free places.
    /// It stands on a vector of zeros, which do nothing when they are popped.
    states: [[u32; MAX_STATES + 2 * MAX_LANES]; 4],
    top: usize,
    hits: Vec<Hit>,
    hit_count: usize,
    steps: usize,
    ends: u32,
    /// The index of the board in its batch.
    pub board: usize,
}

impl Slot {
    pub fn new() -> Self {
        Self {
            below: [0; _],
            next: [0; _],
            equals: [0; _],
            places_of_symbols: Unions::EMPTY,
            next_of_places: Unions::EMPTY,
            indexes: [0; _],
            reach: [0; _],
            free: [0; _],
            can_end: [0; _],
            masks: [0; _],
            first_children: [0; _],
            states: [[0; _]; _],
            top: 0,
            hits: vec![0; MAX_STEPS],
            hit_count: 0,
            steps: 0,
            ends: 0,
            board: 0,
        }
    }

    /// Fills the tables for a board, and pushes a state for each place where a word can start.
    #[inline(always)]
    pub fn start<L: Lanes, const REUSE: bool>(
        &mut self,
        lanes: L,
        root: Node,
        grid: &Grid,
        links: &Links,
    ) {
        const BITS: [u32; MAX_PLACES] = {
            let (mut bits, mut place) = ([0; MAX_PLACES], 0);
            while place < MAX_PLACES {
                bits[place] = 1 << place;
                place += 1;
            }
            bits
        };
        let mut places_with = [0; 64];
        let symbols = &grid.symbols[..grid.symbols.len().min(MAX_PLACES)];
        for (place, &symbol) in symbols.iter().enumerate() {
            places_with[usize::from(symbol % 64)] |= 1 << place;
            self.below[place] = (1_u32 << (symbol % NO_SYMBOL)) - 1;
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
                first_places &= !(self.equals[place] & !1 << place);
            }
        }
        (self.top, self.hit_count, self.steps, self.ends) = (MAX_LANES, 0, 0, links.ends as u32);

        let (mask, first_child) = (lanes.splat(root.mask), lanes.splat(root.first_child));
        let live = lanes
            .and(self.places_of_symbols.of(lanes, mask, SYMBOLS), lanes.splat(links.starts as u32));
        for from in (0..MAX_PLACES).step_by(L::COUNT) {
            let own =
                lanes.and(lanes.load(&BITS[from..]), lanes.and(live, lanes.splat(first_places)));
            let candidates =
                if REUSE { lanes.and(live, lanes.load(&self.equals[from..])) } else { own };
            self.push(lanes, own, [mask, first_child, candidates, lanes.splat(u32::MAX)]);
        }
    }

    /// Pushes the states in the lanes where `wanted` is not zero.
    #[inline(always)]
    fn push<L: Lanes>(&mut self, lanes: L, wanted: L::Vector, fields: [L::Vector; 4]) {
        let (choice, count) = lanes.nonzero(wanted);
        let top = self.top.min(MAX_STATES + MAX_LANES);
        for (stack, field) in self.states.iter_mut().zip(fields) {
            lanes.store(&mut stack[top..], lanes.pack(choice, field));
        }
        self.top = top + count;
    }

    /// Pops a vector of states. Each takes its lowest candidate, and stays if it has others.
    #[inline(always)]
    pub fn choose<L: Lanes, const REUSE: bool>(&mut self, lanes: L) {
        let from = (self.top - L::COUNT).min(MAX_STATES);
        let mask = lanes.load(&self.states[0][from..]);
        let first_child = lanes.load(&self.states[1][from..]);
        let candidates = lanes.load(&self.states[2][from..]);
        let free = lanes.load(&self.states[3][from..]);
        self.top = from.max(MAX_LANES);

        let mut taken = lanes.lowest_bit(candidates);
        let place = lanes.bit_index(taken);
        let earlier_children = lanes.count_ones(lanes.and(mask, lanes.look_up(&self.below, place)));
        lanes.store(&mut self.indexes, lanes.add(first_child, earlier_children));
        if REUSE {
            taken = lanes.and(candidates, lanes.look_up(&self.equals, place));
            lanes.store(&mut self.reach, self.next_of_places.of(lanes, taken, MAX_PLACES));
        } else {
            lanes.store(&mut self.reach, lanes.and(free, lanes.look_up(&self.next, place)));
            lanes.store(&mut self.free, lanes.xor(free, taken));
        }
        lanes.store(&mut self.can_end, lanes.and(taken, lanes.splat(self.ends)));
        let others = lanes.xor(candidates, taken);
        self.push(lanes, others, [mask, first_child, others, free]);
    }

    /// Loads the node of each step.
    ///
    /// # Safety
    ///
    /// `nodes` must be the trie whose root began this search, and that of every fetch since.
    /// The slot must have been running when it last chose.
    #[inline(always)]
    pub unsafe fn fetch<L: Lanes>(&mut self, lanes: L, nodes: &[Node]) {
        // SAFETY: `choose` made each index from a node of this trie and a symbol in that
        // node's mask, or from the zeros under the stack, which give the root.
        let [masks, first_children] = unsafe { lanes.fetch(nodes, &self.indexes) };
        lanes.store(&mut self.masks, masks);
        lanes.store(&mut self.first_children, first_children);
    }

    /// Notes the words among the fetched nodes, and pushes those that the board can extend.
    #[inline(always)]
    pub fn extend<L: Lanes>(&mut self, lanes: L, shortest: u32) {
        let (mask, first_child) = (lanes.load(&self.masks), lanes.load(&self.first_children));
        let candidates =
            lanes.and(lanes.load(&self.reach), self.places_of_symbols.of(lanes, mask, SYMBOLS));
        self.push(lanes, candidates, [mask, first_child, candidates, lanes.load(&self.free)]);

        let length = lanes.right_by(mask, SYMBOLS as u32);
        let length = lanes.and_not(length, lanes.is_zero(lanes.load(&self.can_end)));
        let (words, count) = lanes.greater(length, lanes.splat(shortest - 1));
        let hits =
            lanes.or(lanes.load(&self.indexes), lanes.and(mask, lanes.splat(!Node::SYMBOL_BITS)));
        lanes.store(&mut self.hits[self.hit_count..], lanes.pack(words, hits));
        self.hit_count += count;
        self.steps += L::COUNT;
    }

    pub fn is_running(&self) -> bool {
        (MAX_LANES + 1..=MAX_STATES).contains(&self.top) && self.steps < MAX_STEPS
    }

    /// `None` if the board outgrew a limit.
    pub fn finished_hits(&self) -> Option<&[Hit]> {
        (self.top == MAX_LANES).then(|| &self.hits[..self.hit_count])
    }
}
