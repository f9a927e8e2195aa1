//! The vector kernel, for boards of up to 32 places.
//!
//! It is the portable kernel with a state in each lane. One board seldom has enough states to
//! hide the wait for trie nodes, so several boards take turns, a vector each.

#![allow(unsafe_code)]

/// Writes methods of [`Lanes`] whose bodies are intrinsics.
macro_rules! operations {
    ($(fn $name:ident($self:ident $(, $argument:ident: $type:ty)*) -> $result:ty $body:block)*) => {$(
        #[inline(always)]
        #[allow(unused_unsafe)]
        fn $name($self $(, $argument: $type)*) -> $result {
            // SAFETY: only `detect` makes a `Self`, so the processor has the instructions.
            // Every load and store goes through a slice cut to the vector's length.
            unsafe { $body }
        }
    )*};
}

mod avx2;
mod avx512;

use super::{
    Feed,
    grid::{Grid, Links},
    tally::Hit,
};
use crate::{
    Result, Rules,
    dictionary::{NO_SYMBOL, Node, SYMBOLS, Trie},
};

pub(super) use {avx2::Avx2, avx512::Avx512};

pub(super) const MAX_PLACES: usize = 32;
const MAX_LANES: usize = 16;
const SLOTS: usize = 8;
/// A board that outgrows one of these limits is repetitive, and goes to the general kernel.
const MAX_STATES: usize = 512 + MAX_LANES;
const MAX_STEPS: usize = 1 << 16;

/// An instruction set, as operations on vectors of 32-bit lanes.
/// A value of the type is proof that the processor has the instructions.
pub(super) trait Lanes: Copy {
    type Vector: Copy;
    /// A choice of lanes, ready for [`Lanes::pack`].
    type Choice: Copy;
    const COUNT: usize;

    /// Runs [`run`] with the instructions enabled.
    fn search(self, wide: &mut Wide, trie: &Trie, rules: &Rules, feed: &mut Feed) -> Result<()>;

    fn splat(self, value: u32) -> Self::Vector;
    fn load(self, from: &[u32]) -> Self::Vector;
    fn store(self, to: &mut [u32], vector: Self::Vector);
    fn and(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn or(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn xor(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn add(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn sub(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn shift_right(self, vector: Self::Vector, bits: u32) -> Self::Vector;
    fn count_ones(self, vector: Self::Vector) -> Self::Vector;
    /// Which bit is set, in lanes that have one.
    fn bit_index(self, bit: Self::Vector) -> Self::Vector;
    /// `table[index % COUNT]`
    fn permute(self, table: Self::Vector, index: Self::Vector) -> Self::Vector;
    /// `table[index % 32]`
    fn look_up(self, table: &[u32; MAX_PLACES], index: Self::Vector) -> Self::Vector;
    /// Splits `COUNT` nodes into their masks and their first children.
    fn unzip(self, nodes: &[Node]) -> (Self::Vector, Self::Vector);
    /// The lanes that are not zero, and how many they are.
    fn nonzero(self, vector: Self::Vector) -> (Self::Choice, usize);
    /// `value` where `a > b` and `set` is not zero, else zero. `a` and `b` are below 2^31.
    fn where_greater(
        self,
        a: Self::Vector,
        b: Self::Vector,
        set: Self::Vector,
    ) -> (Self::Choice, usize);
    /// Moves the chosen lanes to the front.
    fn pack(self, choice: Self::Choice, vector: Self::Vector) -> Self::Vector;
}

/// Maps a set of bits to the union of a set for each bit, a few bits at a time.
#[derive(Clone)]
#[repr(align(64))]
struct Unions([u32; 128]);

impl Unions {
    #[inline(always)]
    fn fill<L: Lanes>(&mut self, lanes: L, sets: &[u32]) {
        const HAS_BIT: [[u32; MAX_LANES]; 4] = {
            let (mut table, mut at) = ([[0; MAX_LANES]; 4], 0);
            while at < 4 * MAX_LANES {
                table[at / MAX_LANES][at % MAX_LANES] =
                    0_u32.wrapping_sub((at % MAX_LANES >> (at / MAX_LANES)) as u32 & 1);
                at += 1;
            }
            table
        };
        let bits = L::COUNT.ilog2() as usize;
        for chunk in 0..sets.len().div_ceil(bits) {
            let mut table = lanes.splat(0);
            for bit in 0..bits.min(sets.len() - chunk * bits) {
                table = lanes.or(
                    table,
                    lanes.and(lanes.splat(sets[chunk * bits + bit]), lanes.load(&HAS_BIT[bit])),
                );
            }
            lanes.store(&mut self.0[chunk * L::COUNT..], table);
        }
    }

    #[inline(always)]
    fn of<L: Lanes>(&self, lanes: L, set: L::Vector, width: usize) -> L::Vector {
        let bits = L::COUNT.ilog2();
        let mut union = lanes.splat(0);
        for chunk in 0..(width as u32).div_ceil(bits) {
            let table = lanes.load(&self.0[chunk as usize * L::COUNT..]);
            union = lanes.or(union, lanes.permute(table, lanes.shift_right(set, chunk * bits)));
        }
        union
    }
}

/// One board and the state of its search.
#[derive(Clone)]
#[repr(C, align(64))]
struct Slot {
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
    nodes: [Node; MAX_LANES],

    /// A stack of states as four arrays: mask, first child, candidates, free places.
    /// It stands on a vector of zeros, which do nothing when they are popped.
    states: [[u32; MAX_STATES + 2 * MAX_LANES]; 4],
    top: usize,
    hits: Vec<u32>,
    hit_count: usize,
    steps: usize,
    ends: u32,
    board: usize,
}

impl Slot {
    #[inline(always)]
    fn start<L: Lanes, const REUSE: bool>(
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
        for field in 0..4 {
            lanes.store(&mut self.states[field][top..], lanes.pack(choice, fields[field]));
        }
        self.top = top + count;
    }

    /// Pops a vector of states. Each takes its lowest candidate, and stays if it has others.
    #[inline(always)]
    fn choose<L: Lanes, const REUSE: bool>(&mut self, lanes: L) {
        let from = (self.top - L::COUNT).min(MAX_STATES);
        let mask = lanes.load(&self.states[0][from..]);
        let first_child = lanes.load(&self.states[1][from..]);
        let candidates = lanes.load(&self.states[2][from..]);
        let free = lanes.load(&self.states[3][from..]);
        self.top = from.max(MAX_LANES);

        let mut taken = lanes.and(candidates, lanes.sub(lanes.splat(0), candidates));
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

    #[inline(always)]
    fn fetch<L: Lanes>(&mut self, nodes: &[Node]) {
        for lane in 0..L::COUNT {
            let index = self.indexes[lane] as usize;
            debug_assert!(index < nodes.len());
            // SAFETY: `choose` made the index from a node of this trie and a symbol in that
            // node's mask, or from the zeros under the stack, which give the root.
            self.nodes[lane] = unsafe { *nodes.get_unchecked(index) };
        }
    }

    /// Notes the words among the fetched nodes, and pushes those that the board can extend.
    #[inline(always)]
    fn extend<L: Lanes>(&mut self, lanes: L, shortest: u32) {
        let (mask, first_child) = lanes.unzip(&self.nodes);
        let candidates =
            lanes.and(lanes.load(&self.reach), self.places_of_symbols.of(lanes, mask, SYMBOLS));
        self.push(lanes, candidates, [mask, first_child, candidates, lanes.load(&self.free)]);

        let length = lanes.shift_right(mask, SYMBOLS as u32);
        let (words, count) =
            lanes.where_greater(length, lanes.splat(shortest - 1), lanes.load(&self.can_end));
        let hits =
            lanes.or(lanes.load(&self.indexes), lanes.and(mask, lanes.splat(!Node::SYMBOL_BITS)));
        lanes.store(&mut self.hits[self.hit_count..], lanes.pack(words, hits));
        self.hit_count += count;
        self.steps += L::COUNT;
    }

    fn is_running(&self) -> bool {
        (MAX_LANES + 1..=MAX_STATES).contains(&self.top) && self.steps < MAX_STEPS
    }

    fn finished_hits(&self) -> Option<&[Hit]> {
        let hits = &self.hits[..self.hit_count];
        // SAFETY: `Hit` is a transparent wrapper of `u32`.
        (self.top == MAX_LANES)
            .then(|| unsafe { std::slice::from_raw_parts(hits.as_ptr().cast(), hits.len()) })
    }
}

/// The kernel's memory.
pub(super) struct Wide(Vec<Slot>);

impl Wide {
    pub fn new() -> Self {
        let slot = |_| Slot {
            below: [0; _],
            next: [0; _],
            equals: [0; _],
            places_of_symbols: Unions([0; _]),
            next_of_places: Unions([0; _]),
            indexes: [0; _],
            reach: [0; _],
            free: [0; _],
            can_end: [0; _],
            nodes: [Node::default(); _],
            states: [[0; _]; _],
            top: 0,
            hits: vec![0; MAX_STEPS],
            hit_count: 0,
            steps: 0,
            ends: 0,
            board: 0,
        };
        Self((0..SLOTS).map(slot).collect())
    }
}

#[inline(always)]
fn run<L: Lanes>(
    lanes: L,
    wide: &mut Wide,
    trie: &Trie,
    rules: &Rules,
    feed: &mut Feed,
) -> Result<()> {
    let shortest = super::shortest(rules);
    if rules.reuse {
        take_turns::<L, true>(lanes, wide, trie, shortest, feed)
    } else {
        take_turns::<L, false>(lanes, wide, trie, shortest, feed)
    }
}

#[inline(always)]
fn take_turns<L: Lanes, const REUSE: bool>(
    lanes: L,
    wide: &mut Wide,
    trie: &Trie,
    shortest: u32,
    feed: &mut Feed,
) -> Result<()> {
    let mut slots: Vec<&mut Slot> = Vec::with_capacity(SLOTS);
    let mut idle: Vec<&mut Slot> = wide.0.iter_mut().collect();
    loop {
        while let Some(slot) = idle.pop()
            && let Some(board) = feed.next_of_at_most(MAX_PLACES)?
        {
            slot.board = board;
            slot.start::<L, REUSE>(lanes, trie.nodes[0], &feed.space.grid, &feed.space.links);
            slots.push(slot);
        }
        if slots.is_empty() {
            return Ok(());
        }
        let mut all_running = true;
        while all_running {
            for slot in &mut slots {
                slot.choose::<L, REUSE>(lanes);
            }
            for slot in &mut slots {
                slot.fetch::<L>(&trie.nodes);
            }
            for slot in &mut slots {
                slot.extend(lanes, shortest);
                all_running &= slot.is_running();
            }
        }
        while let Some(index) = slots.iter().position(|slot| !slot.is_running()) {
            let slot = slots.swap_remove(index);
            feed.finish(slot.board, slot.finished_hits())?;
            idle.push(slot);
        }
    }
}
