//! What every slot keeps: a stack of states, the nodes of this turn, and the hits.

use crate::{
    dictionary::{Node, SYMBOLS},
    solver::{
        lanes::{Lanes, MAX_LANES},
        seen::Hit,
    },
};

/// A board that outgrows one of these limits is repetitive, and goes to the general kernel.
const MAX_STATES: usize = 512;
const MAX_STEPS: usize = 1 << 16;
/// The steps are counted this seldom.
pub(super) const TURNS_BETWEEN_LOOKS: usize = 256;
/// Indexes stay below these. Taking the remainder says so to the compiler for one instruction.
const STATE_ROOM: usize = 2 * MAX_STATES;
const HIT_ROOM: usize = 2 * MAX_STEPS;

/// Takes the union of the bits of some stacks' [`Stack::height_less_one`].
#[inline(always)]
pub(super) fn are_running(heights: usize) -> bool {
    heights < MAX_STATES
}

/// A state has a node's base, and then `FIELDS - 1` words of the slot's own.
#[repr(C, align(64))]
pub(super) struct Stack<const FIELDS: usize> {
    /// The node of each step of this turn, by its index and then as fetched.
    pub indexes: [u32; MAX_LANES],
    pub masks: [u32; MAX_LANES],
    pub bases: [u32; MAX_LANES],
    /// An array for each field. They stand on a vector of zeros, which do nothing when popped.
    /// The odd length keeps a store to one from delaying a load from another, 4 kB on.
    states: [[u32; STATE_ROOM + 11 * MAX_LANES]; FIELDS],
    height: usize,
    hits: Box<[Hit; HIT_ROOM + MAX_LANES]>,
    hit_count: usize,
    pub steps: usize,
}

impl<const FIELDS: usize> Stack<FIELDS> {
    pub fn new() -> Self {
        let hits = vec![0; HIT_ROOM + MAX_LANES].try_into().expect("it has that length");
        let (indexes, masks, bases) = Default::default();
        let states = [[0; _]; _];
        Self { indexes, masks, bases, states, height: 0, hits, hit_count: 0, steps: 0 }
    }

    #[inline(always)]
    pub fn clear(&mut self) {
        (self.height, self.hit_count, self.steps) = (0, 0, 0);
    }

    #[inline(always)]
    pub fn pop<L: Lanes>(&mut self, lanes: L) -> [L::Vector; FIELDS] {
        let height = self.height % STATE_ROOM;
        let from = MAX_LANES + height - L::COUNT;
        self.height = height.saturating_sub(L::COUNT);
        let mut state = [lanes.splat(0); FIELDS];
        for (field, stack) in state.iter_mut().zip(&self.states) {
            *field = lanes.load(&stack[from..]);
        }
        state
    }

    /// Pushes the states in the lanes where `wanted` is not zero.
    #[inline(always)]
    pub fn push<L: Lanes>(&mut self, lanes: L, wanted: L::Vector, state: [L::Vector; FIELDS]) {
        let (choice, count) = lanes.nonzero(wanted);
        let height = self.height % STATE_ROOM;
        for (stack, field) in self.states.iter_mut().zip(state) {
            lanes.store(&mut stack[MAX_LANES + height..], lanes.pack(choice, field));
        }
        self.height = height + count;
    }

    /// Loads the node of each step.
    ///
    /// # Safety
    ///
    /// Each of `indexes` must be within `nodes`.
    #[inline(always)]
    pub unsafe fn fetch<L: Lanes>(&mut self, lanes: L, nodes: &[Node]) {
        // SAFETY: the caller vouches for the indexes.
        let [masks, bases] = unsafe { lanes.fetch(nodes, &self.indexes) };
        lanes.store(&mut self.masks, masks);
        lanes.store(&mut self.bases, bases);
    }

    /// Ends a turn, by noting the steps whose `masks` show a word of at least that length.
    #[inline(always)]
    pub fn note_words<L: Lanes>(&mut self, lanes: L, masks: L::Vector, shortest: u32) {
        let lengths = lanes.right_by(masks, SYMBOLS as u32);
        let (words, count) = lanes.greater(lengths, lanes.splat(shortest - 1));
        let hits = lanes.or(lanes.load(&self.indexes), lanes.masked(masks, !Node::SYMBOL_BITS));
        lanes.store(&mut self.hits[self.hit_count % HIT_ROOM..], lanes.pack(words, hits));
        self.hit_count += count;
    }

    /// This wraps round if the stack is empty, so one comparison finds both empty and full.
    #[inline(always)]
    pub fn height_less_one(&self) -> usize {
        self.height.wrapping_sub(1)
    }

    pub fn is_running(&self) -> bool {
        are_running(self.height_less_one()) && self.steps < MAX_STEPS
    }

    /// `None` if the board outgrew a limit.
    pub fn finished_hits(&self) -> Option<&[Hit]> {
        (self.height == 0).then(|| &self.hits[..self.hit_count])
    }
}
