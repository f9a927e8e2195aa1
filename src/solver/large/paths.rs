//! The paths of one board's search, and the three phases of a turn.

use super::map::{LONG_TILE, Map, REMEMBERED};
use crate::{
    dictionary::{Node, SYMBOLS},
    solver::{
        grid::Grid,
        lanes::{Lanes, MAX_LANES},
        seen::Hit,
    },
};

/// The steps of one turn. They are enough to hide the wait for trie nodes.
pub(super) const TURN: usize = 128;
pub(super) const MAX_STATES: usize = 1 << 13;

/// A position is a spot, with the number of tiles so far in the bits above it.
const SPOT_BITS: u32 = 23;
const SPOT: u32 = (1 << SPOT_BITS) - 1;
const ONE_TILE: u32 = 1 << SPOT_BITS;
/// A path of this many tiles may have come back to one that it has forgotten.
const DOUBTFUL_TILES: u32 = REMEMBERED as u32 + 2;

/// A byte of `after` has a neighbour's symbol, and above that two flags: whether that neighbour
/// can extend the path, and whether the one opposite can.
const AFTER_FLAGS: u32 = 0x2020_2020;
const BEFORE_FLAGS: u32 = 0x4040_4040;
const FLAGS: u32 = AFTER_FLAGS | BEFORE_FLAGS;

// The fields of a state or a step.
const BASE: usize = 0;
const AFTER: usize = 1;
const BEFORE: usize = 2;
const POSITION: usize = 3;
/// The low bytes of the latest four spots, and of the four before those.
const RECENT: usize = 4;
const EARLIER: usize = 5;
const FIELDS: usize = 6;

/// The odd length keeps the fields from contending for the same lines of the cache.
type Stack = [[u32; MAX_STATES + 2 * TURN + 3 * MAX_LANES]; FIELDS];
type PerStep = [u32; TURN + MAX_LANES];

#[repr(C, align(64))]
pub(super) struct PathStack {
    /// The paths of this turn, each one tile longer than its state.
    steps: [PerStep; FIELDS],
    indexes: PerStep,
    masks: PerStep,
    spots: PerStep,
    /// The flags that each step may have. A step that led nowhere has none.
    allowed: PerStep,
    /// The paths that can be extended.
    states: Box<Stack>,
    pub state_count: usize,
    pub step_count: usize,
}

/// The word hits so far. Each doubtful one has the spot where it ends.
#[derive(Default)]
pub(super) struct Hits {
    pub buffer: Vec<Hit>,
    pub count: usize,
    pub doubtful: Vec<(Hit, u32)>,
}

impl PathStack {
    pub fn new() -> Box<Self> {
        let (steps, empty) = ([[0; _]; _], [0; _]);
        // The stack is too large to pass through a thread's own.
        let states = vec![[0; _]; FIELDS].try_into().expect("it has that length");
        let [indexes, masks, spots, allowed] = [empty; _];
        Box::new(Self {
            steps,
            indexes,
            masks,
            spots,
            allowed,
            states,
            state_count: 0,
            step_count: 0,
        })
    }

    /// Pops a turn of states. Each takes its first candidate, and stays if it has others.
    #[inline(always)]
    pub fn choose<L: Lanes, const REUSE: bool>(&mut self, lanes: L, map: &Map) {
        let end = self.state_count.min(MAX_STATES);
        let start = end.saturating_sub(TURN);
        // The lanes past the end have no candidates.
        lanes.store(&mut self.states[AFTER][end..], lanes.splat(0));
        let moves = map.steps.map(|step| step.wrapping_add(ONE_TILE));
        let (mut kept, mut at) = (start, 0);
        while at < (end - start).min(TURN) {
            let mut state = [lanes.splat(0); FIELDS];
            for (field, stack) in state.iter_mut().zip(self.states.iter()) {
                *field = lanes.load(&stack[start + at..]);
            }
            let taken = lanes.lowest_bit(lanes.masked(state[AFTER], FLAGS));
            let flag = lanes.bit_index(taken);
            let (byte_start, is_after) = (lanes.masked(flag, 24), lanes.masked(flag, 1));
            let sides = lanes.xor(state[AFTER], state[BEFORE]);
            let side = lanes.xor(state[AFTER], lanes.and(sides, lanes.is_zero(is_after)));
            let symbol = lanes.masked(lanes.shift_right(side, byte_start), 31);
            let index = lanes.add(state[BASE], symbol);
            let direction = lanes.sub(lanes.right_by(flag, 2), is_after);
            let position = lanes.add(state[POSITION], lanes.look_up(&moves, direction));

            let mut is_live = lanes.xor(lanes.is_zero(taken), lanes.splat(u32::MAX));
            let mut allowed = lanes.splat(FLAGS | LONG_TILE);
            if !REUSE {
                let [recent, earlier] = [state[RECENT], state[EARLIER]];
                is_live =
                    lanes.and(is_live, lanes.is_zero(lanes.has_byte([recent, earlier], position)));
                // Stepping straight back is the commonest repeat, and costs least to rule out here.
                let back =
                    lanes.xor(taken, lanes.shift_left(lanes.splat(FLAGS & 0xff), byte_start));
                allowed = lanes.xor(allowed, back);
                let earlier = lanes.or(lanes.left_by(earlier, 8), lanes.right_by(recent, 24));
                let recent = lanes.or(lanes.left_by(recent, 8), lanes.masked(position, 0xff));
                lanes.store(&mut self.steps[RECENT][at..], recent);
                lanes.store(&mut self.steps[EARLIER][at..], earlier);
            }
            lanes.store(&mut self.steps[POSITION][at..], position);
            lanes.store(&mut self.indexes[at..], lanes.and(index, is_live));
            lanes.store(&mut self.spots[at..], lanes.and(lanes.masked(position, SPOT), is_live));
            lanes.store(&mut self.allowed[at..], lanes.and(allowed, is_live));

            state[AFTER] = lanes.xor(state[AFTER], taken);
            kept = Self::push::<L, REUSE>(&mut self.states, kept, lanes, state);
            at += L::COUNT;
        }
        (self.state_count, self.step_count) = (kept, end - start);
    }

    /// Adds a path of one tile to this turn, which must have room.
    pub fn begin_at(&mut self, spot: u32, index: u32) {
        let (at, remembered) = (self.step_count, (spot & 0xff) * 0x0101_0101);
        (self.indexes[at], self.spots[at], self.allowed[at]) = (index, spot, FLAGS | LONG_TILE);
        self.steps[POSITION][at] = spot + ONE_TILE;
        (self.steps[RECENT][at], self.steps[EARLIER][at]) = (remembered, remembered);
        self.step_count += 1;
    }

    /// Loads the node and the neighbours of each step.
    ///
    /// # Safety
    ///
    /// Since `state_count` was last zero, every call must have had this trie and this map, and
    /// every `begin_at` an index and a spot within them. The map must be that of `grid`.
    #[inline(always)]
    pub unsafe fn fetch<L: Lanes>(&mut self, lanes: L, nodes: &[Node], map: &Map, grid: &Grid) {
        let count = self.step_count.min(TURN);
        for idle in [&mut self.indexes, &mut self.spots, &mut self.allowed] {
            lanes.store(&mut idle[count..], lanes.splat(0));
        }
        let mut at = 0;
        while at < count {
            // SAFETY: `choose` made each index from a node and a symbol in its mask, and each spot
            // from the neighbour that has that symbol. Other lanes are zero.
            let ([mask, base], [after, before]) = unsafe {
                (
                    lanes.fetch(nodes, &self.indexes[at..]),
                    lanes.fetch(&map.around, &self.spots[at..]),
                )
            };
            lanes.store(&mut self.masks[at..], mask);
            for (field, vector) in self.steps.iter_mut().zip([base, after, before]) {
                lanes.store(&mut field[at..], vector);
            }
            at += L::COUNT;
        }
        if !grid.long_tiles.is_empty() {
            self.finish_long_tiles(lanes, nodes, map, grid);
        }
    }

    /// A step onto a tile such as `th` has taken only its first symbol.
    #[inline(always)]
    fn finish_long_tiles<L: Lanes>(&mut self, lanes: L, nodes: &[Node], map: &Map, grid: &Grid) {
        for at in (0..self.step_count.min(TURN)).step_by(L::COUNT) {
            let flags =
                lanes.and(lanes.load(&self.steps[AFTER][at..]), lanes.load(&self.allowed[at..]));
            if lanes.nonzero(lanes.masked(flags, LONG_TILE)).1 == 0 {
                continue;
            }
            for step in at..at + L::COUNT {
                if self.steps[AFTER][step] & self.allowed[step] & LONG_TILE != 0 {
                    let rest = grid.rest_of_tile(map.cell_at(self.spots[step]));
                    let end = rest.iter().try_fold(self.indexes[step], |index, &symbol| {
                        let node = nodes[index as usize];
                        node.has_child(symbol).then(|| node.child(symbol))
                    });
                    let node = end.map_or(Node::default(), |index| nodes[index as usize]);
                    self.indexes[step] = end.unwrap_or_default();
                    (self.masks[step], self.steps[BASE][step]) = (node.mask, node.base);
                }
            }
        }
    }

    /// Notes the words among the steps, and pushes those that the board can extend.
    /// `hits` must have room for a turn and a vector more.
    #[inline(always)]
    pub fn extend<L: Lanes, const REUSE: bool>(
        &mut self,
        lanes: L,
        shortest: u32,
        hits: &mut Hits,
    ) {
        let room = &mut hits.buffer[hits.count..][..TURN + MAX_LANES];
        let (mut top, mut found, mut at) = (self.state_count, 0, 0);
        while at < self.step_count.min(TURN) {
            let mut state = [lanes.splat(0); FIELDS];
            for (field, steps) in state.iter_mut().zip(&self.steps) {
                *field = lanes.load(&steps[at..]);
            }
            let mask = lanes.load(&self.masks[at..]);
            let children = lanes.masked(mask, Node::SYMBOL_BITS);
            let flags = lanes.or(
                lanes.test_bits(children, lanes.probe(state[AFTER]), lanes.splat(AFTER_FLAGS)),
                lanes.test_bits(children, lanes.probe(state[BEFORE]), lanes.splat(BEFORE_FLAGS)),
            );
            state[AFTER] =
                lanes.or(state[AFTER], lanes.and(flags, lanes.load(&self.allowed[at..])));
            top = Self::push::<L, REUSE>(&mut self.states, top, lanes, state);

            let mut length = lanes.right_by(mask, SYMBOLS as u32);
            let hit = lanes.or(lanes.load(&self.indexes[at..]), lanes.xor(mask, children));
            if !REUSE {
                let word_ends = lanes.and_not(state[POSITION], lanes.is_zero(length));
                let last_sure = lanes.splat(DOUBTFUL_TILES * ONE_TILE - 1);
                if lanes.greater(word_ends, last_sure).1 > 0 {
                    length = self.set_aside_doubtful(lanes, at, hit, length, &mut hits.doubtful);
                }
            }
            let (words, count) = lanes.greater(length, lanes.splat(shortest - 1));
            lanes.store(&mut room[found.min(TURN)..], lanes.pack(words, hit));
            (found, at) = (found + count, at + L::COUNT);
        }
        (self.state_count, hits.count) = (top, hits.count + found);
    }

    /// Gives the lengths without those of the doubtful words.
    #[inline(always)]
    fn set_aside_doubtful<L: Lanes>(
        &self,
        lanes: L,
        at: usize,
        hit: L::Vector,
        length: L::Vector,
        doubtful: &mut Vec<(Hit, u32)>,
    ) -> L::Vector {
        let (mut hits, mut lengths) = ([0; MAX_LANES], [0; MAX_LANES]);
        lanes.store(&mut hits, hit);
        lanes.store(&mut lengths, length);
        for lane in 0..L::COUNT {
            if lengths[lane] > 0 && self.steps[POSITION][at + lane] / ONE_TILE >= DOUBTFUL_TILES {
                doubtful.push((hits[lane], self.spots[at + lane]));
                lengths[lane] = 0;
            }
        }
        lanes.load(&lengths)
    }

    /// Writes at `top` the states that have a candidate, and gives the new top.
    #[inline(always)]
    fn push<L: Lanes, const REUSE: bool>(
        states: &mut Stack,
        top: usize,
        lanes: L,
        state: [L::Vector; FIELDS],
    ) -> usize {
        let (choice, count) = lanes.nonzero(lanes.masked(state[AFTER], FLAGS));
        let fields = if REUSE { RECENT } else { FIELDS };
        let top = top.min(MAX_STATES + 2 * TURN);
        for (stack, field) in states[..fields].iter_mut().zip(state) {
            lanes.store(&mut stack[top..], lanes.pack(choice, field));
        }
        top + count
    }
}
