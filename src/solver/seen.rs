//! From the word hits of a kernel, which may repeat, to its words.

use std::mem;

use super::Solver;
use crate::{
    dictionary::{Node, SYMBOLS, Trie},
    text,
};

/// The index of a node where a word ends, with the node's length field in the bits above it.
pub(super) type Hit = u32;

// SAFETY: a node is `repr(C)`, two `u32`s, and aligned to 8.
#[allow(unsafe_code)]
unsafe impl super::lanes::Pair for Node {}

#[inline]
pub(super) fn hit(index: u32, node: Node) -> Hit {
    index | node.mask & !Node::SYMBOL_BITS
}

#[inline]
pub(super) fn node_of(hit: Hit) -> usize {
    (hit & Node::SYMBOL_BITS) as usize
}

/// For each node, the last board that its word was found on.
#[derive(Default)]
pub(super) struct SeenWords {
    stamps: Vec<u8>,
    stamp: u8,
    /// How many of the stamps may be set.
    used: usize,
}

impl SeenWords {
    /// Tells `visit` each hit's node, its word's letters, and whether it is that word's first.
    #[inline(always)]
    pub fn each_word(
        &mut self,
        hits: &[Hit],
        solver: &Solver,
        trie: &Trie,
        mut visit: impl FnMut(usize, usize, bool),
    ) {
        // Stamps of another trie do no harm, as each board gets a stamp that none of them has.
        if self.stamps.len() < trie.nodes.len() {
            self.stamps = vec![0; trie.nodes.len().next_power_of_two()];
        }
        if self.stamp == u8::MAX {
            self.stamps[..self.used].fill(0);
            (self.stamp, self.used) = (0, 0);
        }
        self.used = self.used.max(trie.nodes.len());
        self.stamp += 1;
        let (stamps, stamp) = (&mut self.stamps[..], self.stamp);
        // The length is a power of two, so this is a mask, which spares a bounds check.
        let last = stamps.len() - 1;
        let mut is_new = |hit: Hit| mem::replace(&mut stamps[hit as usize & last], stamp) != stamp;
        // Folds, unlike `any`, compile to vector code.
        let has_long = trie.may_have_long_words
            && hits.iter().fold(false, |has, &hit| has | (hit >> SYMBOLS == Node::LONG));
        if !has_long {
            hits.iter()
                .for_each(|&hit| visit(node_of(hit), (hit >> SYMBOLS) as usize, is_new(hit)));
            return;
        }
        for &hit in hits {
            let letters = text::length(solver.dictionary.word(trie.words[node_of(hit)]));
            if letters >= solver.rules.min_length {
                visit(node_of(hit), letters, is_new(hit));
            }
        }
    }
}
