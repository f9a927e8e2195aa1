//! The search of a small board straight from the sorted words, with no trie.
//!
//! It is far slower than a kernel, but it needs nothing built and unpacks only the parts of a
//! built-in list that the board leads to. That makes it the quicker way to the first few boards.

use crate::{BLOCKED, Board, Dictionary, Rules, dictionary::WordId, text};

/// A larger board leads to so much of the list that the trie is as quick.
pub(super) const MOST_CELLS: usize = 36;
/// A board that needs more steps is repetitive, and is left to the kernels.
const MOST_STEPS: usize = 100_000;
/// Nearly any two letters start a word, so it does not pay to unpack a block to ask.
const UNCHECKED_LETTERS: usize = 2;

/// The words on a board whose tiles are as the rules read them, in no order and with repeats.
/// `None` if the board takes too many steps.
pub(super) fn search(board: &Board, rules: &Rules, words: &Dictionary) -> Option<Vec<WordId>> {
    let mut search =
        Search { board, rules, words, prefix: String::new(), steps: 0, found: Vec::new() };
    (0..board.shape().cells()).try_for_each(|cell| search.step_to(cell, 0))?;
    Some(search.found)
}

struct Search<'a> {
    board: &'a Board,
    rules: &'a Rules,
    words: &'a Dictionary,
    prefix: String,
    steps: usize,
    found: Vec<WordId>,
}

impl Search<'_> {
    fn step_to(&mut self, cell: usize, used: u64) -> Option<()> {
        let (tile, length) = (self.board.tile(cell), self.prefix.len());
        if tile == BLOCKED || used >> cell & 1 == 1 {
            return Some(());
        }
        self.steps += 1;
        if self.steps > MOST_STEPS {
            return None;
        }
        self.prefix.push_str(tile);
        if self.starts_a_word() {
            let used = if self.rules.reuse { 0 } else { used | 1 << cell };
            let mut neighbors = self.board.shape().neighbors(cell, self.rules.diagonals);
            neighbors.try_for_each(|next| self.step_to(next, used))?;
        }
        self.prefix.truncate(length);
        Some(())
    }

    /// Whether any word starts with the prefix. If the prefix is a word itself, that is noted.
    fn starts_a_word(&mut self) -> bool {
        let letters = text::length(&self.prefix);
        if letters <= UNCHECKED_LETTERS && letters < self.rules.min_length {
            return true;
        }
        let Some((id, word)) = self.words.first_from(&self.prefix) else { return false };
        if word == self.prefix && letters >= self.rules.min_length {
            self.found.push(id);
        }
        word.starts_with(&self.prefix)
    }
}
