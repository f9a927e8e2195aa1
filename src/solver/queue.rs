//! The portable kernel, for boards of up to 64 places.
//!
//! A recursive search spends most of its time on mispredicted branches and on waiting for trie
//! nodes. This one goes in rounds over a queue. Every result is written, and the queue grows by
//! whether it was worth keeping, so there is nothing to mispredict and the loads overlap.

use super::{
    grid::{Grid, Links},
    seen::{Hit, hit},
};
use crate::{
    Rules,
    dictionary::{NO_SYMBOL, Node, Trie},
};

/// A board that needs more steps is repetitive, and goes to the general kernel.
const MAX_STEPS: usize = 1 << 17;
const CHUNK_BITS: usize = 7;

/// A prefix, the places that could extend it, and the places that its path has not used.
#[derive(Clone, Copy, Default)]
struct State {
    node: Node,
    candidates: u64,
    free: u64,
}

/// A prefix whose node has yet to be loaded.
#[derive(Clone, Copy, Default)]
struct Step {
    index: u32,
    can_end: bool,
    reach: u64,
    free: u64,
}

pub(super) struct Queue {
    states: Vec<State>,
    steps: Vec<Step>,
    hits: Vec<Hit>,
    /// For each chunk of a node's mask, the places that hold any of its symbols.
    places_of: [[u64; 1 << CHUNK_BITS]; 4],
}

impl Queue {
    pub fn new() -> Self {
        Self { states: Vec::new(), steps: Vec::new(), hits: Vec::new(), places_of: [[0; _]; _] }
    }

    /// The word hits, or `None` if the paths are too many.
    pub fn search(
        &mut self,
        trie: &Trie,
        grid: &Grid,
        links: &Links,
        rules: &Rules,
    ) -> Option<&[Hit]> {
        let shortest = super::shortest(rules);
        if rules.reuse {
            self.run::<true>(trie, grid, links, shortest)
        } else {
            self.run::<false>(trie, grid, links, shortest)
        }
    }

    fn run<const REUSE: bool>(
        &mut self,
        trie: &Trie,
        grid: &Grid,
        links: &Links,
        shortest: u32,
    ) -> Option<&[Hit]> {
        let mut symbols = [0; Links::MAX_PLACES];
        symbols[..grid.symbols.len()].copy_from_slice(&grid.symbols);
        let mut places_with = [0; NO_SYMBOL as usize + 1];
        (0..)
            .zip(&grid.symbols)
            .for_each(|(place, &symbol)| places_with[usize::from(symbol)] |= 1_u64 << place);
        for (table, places) in self.places_of.iter_mut().zip(places_with.chunks(CHUNK_BITS)) {
            for (bit, places) in places.iter().enumerate() {
                let (without, with) = table.split_at_mut(1 << bit);
                with.iter_mut().zip(without).for_each(|(with, without)| *with = *without | places);
            }
        }
        let places_of = |mask: u32| {
            (0..4).fold(0, |places, chunk| {
                places
                    | self.places_of[chunk]
                        [(mask as usize >> (chunk * CHUNK_BITS)) % (1 << CHUNK_BITS)]
            })
        };

        let root = trie.nodes[0];
        let first_places = links.starts & places_of(root.mask);
        let (mut waiting, mut hit_count, mut step_count) = (0, 0, 0);
        make_room(&mut self.states, Links::MAX_PLACES + 1);
        for (place, &symbol) in grid.symbols.iter().enumerate() {
            let candidates =
                first_places & if REUSE { places_with[usize::from(symbol)] } else { 1 << place };
            self.states[waiting] = State { node: root, candidates, free: u64::MAX };
            waiting += usize::from(candidates.trailing_zeros() as usize == place);
        }

        while waiting > 0 {
            step_count += waiting;
            if step_count > MAX_STEPS {
                return None;
            }
            let states = make_room(&mut self.states, 2 * waiting);
            let steps = make_room(&mut self.steps, waiting);
            let hits = make_room(&mut self.hits, hit_count + waiting);

            // Each state takes its lowest candidate, and stays if it has others.
            waiting = 0;
            for (index, step) in steps.iter_mut().enumerate() {
                let State { node, candidates, free } = states[index];
                let place = candidates.trailing_zeros() as usize % Links::MAX_PLACES;
                let symbol = symbols[place];
                let (mut taken, mut reach) = (1 << place, links.next[place]);
                if REUSE {
                    // Where a path has been no longer matters, so equal tiles go on as one.
                    taken = candidates & places_with[usize::from(symbol)];
                    reach = bits(taken & (taken - 1))
                        .fold(reach, |reach, place| reach | links.next[place]);
                }
                let still_free = if REUSE { free } else { free ^ taken };
                *step = Step {
                    index: node.child(symbol),
                    can_end: taken & links.ends != 0,
                    reach: reach & still_free,
                    free: still_free,
                };
                states[waiting] = State { node, candidates: candidates ^ taken, free };
                waiting += usize::from(candidates != taken);
            }
            // Each longer prefix joins the queue if the board can extend it.
            for step in steps {
                let node = trie.nodes[step.index as usize];
                hits[hit_count] = hit(step.index, node);
                hit_count += usize::from(step.can_end & (node.length() >= shortest));
                let candidates = step.reach & places_of(node.mask);
                states[waiting] = State { node, candidates, free: step.free };
                waiting += usize::from(candidates != 0);
            }
        }
        Some(&self.hits[..hit_count])
    }
}

fn make_room<T: Copy + Default>(buffer: &mut Vec<T>, length: usize) -> &mut [T] {
    if buffer.len() < length {
        buffer.resize(length.next_power_of_two(), T::default());
    }
    &mut buffer[..length]
}

fn bits(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}
