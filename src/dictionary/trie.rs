//! The words as a flat, read-only trie over 27 symbols.
//!
//! A list's 26 most frequent letters are a symbol each. Any other letter is an escape symbol
//! and a few digits, so every alphabet fits the same 8-byte node.

use ahash::AHashMap;

use super::{Dictionary, WordId};
use crate::{Error, Fault, Interrupt, Result, text};

/// The number of symbols, the escape included.
pub(crate) const SYMBOLS: usize = 27;
/// Stands for a blocked cell, or a letter that no word has.
pub(crate) const NO_SYMBOL: u8 = 32;
const ESCAPE: u8 = SYMBOLS as u8 - 1;

/// A prefix. Its children lie side by side, in the order of their symbols.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C, align(8))]
pub(crate) struct Node {
    /// A bit for each child's symbol. Above those, the length of the word that ends here.
    pub mask: u32,
    pub first_child: u32,
}

impl Node {
    pub const SYMBOL_BITS: u32 = (1 << SYMBOLS) - 1;
    /// A length that stands for itself and all greater ones.
    pub const LONG: u32 = u32::MAX >> SYMBOLS;

    /// The letters in the word that ends here, up to [`Node::LONG`]; 0 if none does.
    #[inline]
    pub fn length(self) -> u32 {
        self.mask >> SYMBOLS
    }

    pub fn has_children(self) -> bool {
        self.mask & Self::SYMBOL_BITS != 0
    }

    #[inline]
    pub fn has_child(self, symbol: u8) -> bool {
        u64::from(self.mask & Self::SYMBOL_BITS) >> symbol & 1 == 1
    }

    /// The index of a child that exists.
    #[inline]
    pub fn child(self, symbol: u8) -> u32 {
        self.first_child + (self.mask & ((1 << symbol) - 1)).count_ones()
    }
}

#[derive(Debug)]
pub(crate) struct Trie {
    /// Level by level from the root, so the short prefixes that every board visits lie together.
    pub nodes: Vec<Node>,
    /// The word that ends at each node.
    pub words: Vec<WordId>,
    pub alphabet: Alphabet,
}

impl Trie {
    pub fn new(dictionary: &Dictionary, interrupt: Interrupt) -> Result<Self> {
        let alphabet = Alphabet::of(dictionary.0.played.text());
        let (nodes, words) = if alphabet.is_a_to_z() {
            // The text is its own code, and is already in order.
            let words = (0..).zip(dictionary.words()).map(|(id, word)| Coded {
                id,
                code: word.as_bytes(),
                letters: word.len(),
            });
            levels(words, b'a', interrupt)?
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
            levels(words, 0, interrupt)?
        };
        Ok(Self { nodes, words, alphabet })
    }
}

struct Coded<'a> {
    id: WordId,
    code: &'a [u8],
    letters: usize,
}

/// Lays out sorted words in two passes: one sizes each level, and one fills them all at once.
fn levels<'a>(
    words: impl Iterator<Item = Coded<'a>> + Clone,
    first_symbol: u8,
    interrupt: Interrupt,
) -> Result<(Vec<Node>, Vec<WordId>)> {
    let mut shared_lengths = Vec::new();
    let mut sizes = vec![1];
    let mut previous: &[u8] = &[];
    for Coded { code, .. } in words.clone() {
        let shared = previous.iter().zip(code).take_while(|(old, new)| old == new).count();
        sizes.resize(sizes.len().max(code.len() + 2), 0);
        sizes[shared + 1..=code.len()].iter_mut().for_each(|size| *size += 1);
        shared_lengths.push(shared as u16);
        previous = code;
    }
    let mut total = 0;
    let mut next: Vec<usize> = sizes
        .iter()
        .map(|size| {
            total += size;
            total - size
        })
        .collect();
    // A solver keeps a node's index beside its length field, in one `u32`.
    if total > Node::SYMBOL_BITS as usize {
        return Err(Error::Dictionary(Fault::TooManyPrefixes {
            count: total,
            most: Node::SYMBOL_BITS as usize,
        }));
    }
    let (mut nodes, mut ids) = (vec![Node::default(); total], vec![0; total]);
    (nodes[0].first_child, next[0]) = (1, 1);
    for (count, (word, shared)) in words.zip(shared_lengths).enumerate() {
        interrupt.check_at(count)?;
        let mut node = next[usize::from(shared)] - 1;
        for depth in usize::from(shared)..word.code.len() {
            nodes[node].mask |= 1 << (word.code[depth] - first_symbol);
            node = next[depth + 1];
            next[depth + 1] += 1;
            nodes[node].first_child = next[depth + 2] as u32;
        }
        nodes[node].mask = Node::LONG.min(word.letters as u32) << SYMBOLS;
        ids[node] = word.id;
    }
    Ok((nodes, ids))
}

/// The symbols of each letter in a list.
#[derive(Debug)]
pub(crate) struct Alphabet {
    /// Each letter's number; those below [`ESCAPE`] are symbols. Empty for a to z.
    ranks: AHashMap<char, usize>,
    digits: u32,
}

impl Alphabet {
    fn of(text: &str) -> Self {
        let mut counts = Vec::new();
        if !text.is_ascii() {
            counts.resize(char::MAX as usize + 1, 0_u32);
            text.chars().filter(|&c| c != '\n').for_each(|letter| counts[letter as usize] += 1);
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
        Self { ranks: letters.into_iter().zip(0..).collect(), digits }
    }

    pub fn is_a_to_z(&self) -> bool {
        self.ranks.is_empty()
    }

    /// Appends a letter's symbols.
    #[inline]
    pub fn encode(&self, letter: char, code: &mut Vec<u8>) {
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
