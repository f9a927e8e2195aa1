//! The words as a flat, read-only trie over 27 symbols.
//!
//! A list's 26 most frequent letters are a symbol each. Any other letter is an escape symbol
//! and a few digits, so every alphabet fits the same 8-byte node.

use ahash::AHashMap;

use super::{
    Dictionary, Lines, WordId,
    layout::{Coded, by_depth, lay_out},
    node::{ESCAPE, NO_SYMBOL, Node, QU, SYMBOLS},
};
use crate::{Interrupt, Result, text};

#[derive(Debug)]
pub(crate) struct Trie {
    /// Depth by depth from the root, so the short prefixes that every board visits lie together.
    /// No word ends at the first [`super::node::IDLE_NODES`].
    pub nodes: Vec<Node>,
    /// The word that ends at each node.
    pub words: Vec<WordId>,
    pub alphabet: Alphabet,
    /// Whether a word's length field may be [`Node::LONG`].
    pub may_have_long_words: bool,
}

impl Trie {
    pub fn new(dictionary: &Dictionary, interrupt: Interrupt) -> Result<Self> {
        let blocks = || dictionary.0.table.blocks().map(|block| &block.played);
        let alphabet = Alphabet::of(&Vec::from_iter(blocks().map(Lines::text)));
        let depths = if alphabet.is_a_to_z() {
            // The text is its own code, and is already in order.
            let words = (0..).zip(dictionary.words()).map(|(id, word)| Coded {
                id,
                code: word.as_bytes(),
                letters: word.len(),
            });
            by_depth(words, b'a', interrupt)?
        } else {
            let (mut codes, mut spans) = (Vec::new(), Vec::new());
            for (id, word) in (0..).zip(dictionary.words()) {
                interrupt.check_at(id as usize)?;
                let start = codes.len() as u32;
                word.chars().for_each(|letter| alphabet.encode(letter, &mut codes));
                spans.push((start, codes.len() as u32, id, text::length(word) as u8));
            }
            let code = |start: u32, end: u32| &codes[start as usize..end as usize];
            super::builder::sort(&mut spans, &|&(start, end, ..)| code(start, end), interrupt)?;
            let words = spans.iter().map(|&(start, end, id, letters)| Coded {
                id,
                code: code(start, end),
                letters: letters.into(),
            });
            by_depth(words, 0, interrupt)?
        };
        let (nodes, words) = lay_out(depths, alphabet.has_qu, interrupt)?;
        let may_have_long_words = blocks().any(|lines| lines.most_bytes() >= Node::LONG as usize);
        Ok(Self { nodes, words, alphabet, may_have_long_words })
    }
}

/// The symbols of each letter in a list.
#[derive(Debug)]
pub(crate) struct Alphabet {
    /// Each letter's number; those below [`ESCAPE`] are symbols. Empty for a to z.
    ranks: AHashMap<char, usize>,
    digits: u32,
    has_qu: bool,
}

impl Alphabet {
    fn of(texts: &[&str]) -> Self {
        let is_ascii = texts.iter().all(|text| text.is_ascii());
        let mut counts = Vec::new();
        if !is_ascii {
            counts.resize(char::MAX as usize + 1, 0_u32);
            texts
                .iter()
                .flat_map(|text| text.chars())
                .filter(|&c| c != '\n')
                .for_each(|letter| counts[letter as usize] += 1);
        }
        let mut letters: Vec<char> = ('\0'..=char::MAX)
            .take(counts.len())
            .filter(|&letter| counts[letter as usize] > 0)
            .collect();
        letters.sort_by_key(|&letter| std::cmp::Reverse(counts[letter as usize]));
        let (frequent, rare) = letters.split_at_mut_checked(ESCAPE.into()).unwrap_or_default();
        // Codes in alphabetical order leave the list nearly sorted.
        frequent.sort();
        rare.sort();
        let digits = rare.len().max(1).ilog(SYMBOLS) + 1;
        // A word that ends in `qu` would end at two nodes, and could count twice.
        let has_qu = is_ascii && !texts.iter().any(|text| text.contains("qu\n"));
        Self { ranks: letters.into_iter().zip(0..).collect(), digits, has_qu }
    }

    pub fn is_a_to_z(&self) -> bool {
        self.ranks.is_empty()
    }

    /// The one symbol of the tile `qu`, if it has one.
    pub fn qu(&self) -> Option<u8> {
        self.has_qu.then_some(QU)
    }

    /// Appends a tile's symbols.
    #[inline]
    pub fn encode_tile(&self, tile: &str, code: &mut Vec<u8>) {
        match self.qu() {
            Some(symbol) if tile == "qu" => code.push(symbol),
            _ => tile.chars().for_each(|letter| self.encode(letter, code)),
        }
    }

    #[inline]
    fn encode(&self, letter: char, code: &mut Vec<u8>) {
        let rank = match letter {
            'a'..='z' if self.is_a_to_z() => Some(letter as usize - 'a' as usize),
            _ => self.ranks.get(&letter).copied(),
        };
        match rank.map(|rank| (rank, rank.checked_sub(ESCAPE.into()))) {
            None => code.push(NO_SYMBOL),
            Some((symbol, None)) => code.push(symbol as u8),
            Some((_, Some(rare))) => {
                code.push(ESCAPE);
                code.extend(
                    (0..self.digits).rev().map(|place| (rare / SYMBOLS.pow(place) % SYMBOLS) as u8),
                );
            }
        }
    }
}
