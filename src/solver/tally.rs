//! From the word hits of a kernel, which may repeat, to distinct words and a score.

use crate::{
    Dictionary, Rules,
    dictionary::{Node, SYMBOLS, Trie},
};

/// A node where a word ends, with the node's length field in the bits above its index.
#[derive(Clone, Copy, Default)]
#[repr(transparent)]
pub(super) struct Hit(pub u32);

impl Hit {
    #[inline]
    pub fn new(index: u32, node: Node) -> Self {
        Self(index | node.mask & !Node::SYMBOL_BITS)
    }

    #[inline]
    pub fn node(self) -> usize {
        (self.0 & Node::SYMBOL_BITS) as usize
    }

    #[inline]
    fn length(self) -> u32 {
        self.0 >> SYMBOLS
    }
}

/// Marks for the words of one board at a time.
#[derive(Default)]
pub(super) struct Tally {
    seen: Vec<u64>,
}

impl Tally {
    /// The total points of the distinct words.
    #[inline]
    pub fn score(
        &mut self,
        hits: &[Hit],
        points: &Points,
        trie: &Trie,
        dictionary: &Dictionary,
    ) -> u64 {
        if self.seen.len() <= trie.nodes.len() / 64 {
            self.seen.resize(trie.nodes.len() / 64 + 1, 0);
        }
        let mut score = 0;
        for &hit in hits {
            let length = match hit.length() {
                Node::LONG => dictionary.word(trie.words[hit.node()]).chars().count(),
                short => short as usize,
            };
            let (marks, bit) = (&mut self.seen[hit.node() / 64], hit.node() % 64);
            // Multiplied, not branched on: whether a hit repeats is as good as random.
            score += points.0[length % 256] * (!*marks >> bit & 1);
            *marks |= 1 << bit;
        }
        hits.iter().for_each(|hit| self.seen[hit.node() / 64] = 0);
        score
    }
}

/// The points for each length of word.
pub(super) struct Points([u64; 256]);

impl Points {
    pub fn new(rules: &Rules) -> Self {
        Self(std::array::from_fn(|letters| rules.points(letters)))
    }
}
