//! Every word on a board. `docs/kernels.md` explains the kernels.

mod dispatch;
mod general;
mod grid;
mod lanes;
mod large;
mod points;
mod queue;
mod seen;
mod solution;
mod survey;
#[cfg(test)]
mod tests;
mod wide;

use std::sync::{
    Mutex,
    atomic::{AtomicUsize, Ordering::Relaxed},
};

use dispatch::{Kernel, Sink};
pub use grid::Input;
use points::Points;
use seen::node_of;
pub use solution::Solution;
pub use survey::{Summary, Survey};

use crate::{Board, Dictionary, Interrupt, Result, Rules, dictionary::Node, parallel, text};

/// A thread takes boards of about this many cells at a time.
const BLOCK_CELLS: usize = 512 * 25;

/// Finds and scores words under one rule set and dictionary. Threads can share it.
pub struct Solver {
    rules: Rules,
    dictionary: Dictionary,
    points: Points,
    kernel: Kernel,
}

impl Solver {
    /// A solver with the fastest kernels that this processor can run.
    pub fn new(rules: Rules, dictionary: Dictionary) -> Self {
        let kernel = Kernel::available().next().map_or(Kernel::General, |(_, kernel)| kernel);
        Self { points: Points::new(&rules), rules, dictionary, kernel }
    }

    /// This solver on each kernel that the processor can run, for tests and benchmarks.
    pub fn on_each_kernel(&self) -> Vec<(&'static str, Self)> {
        let on = |(name, kernel)| {
            (name, Self { kernel, ..Self::new(self.rules.clone(), self.dictionary.clone()) })
        };
        Kernel::available().map(on).collect()
    }

    /// The rules that it solves by.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The words that it looks for.
    pub fn dictionary(&self) -> &Dictionary {
        &self.dictionary
    }

    /// All the words on a board.
    pub fn solve(&self, board: &Board, interrupt: Interrupt) -> Result<Solution> {
        let trie = self.dictionary.trie(interrupt)?;
        let mut ids = Vec::new();
        let sink: Sink =
            &mut |_, hits, _| ids.extend(hits.iter().map(|&hit| trie.words[node_of(hit)]));
        dispatch::search(self, &[Input::Board(board)], sink, interrupt)?;
        ids.sort_unstable();
        ids.dedup();
        ids.retain(|&id| text::length(self.dictionary.word(id)) >= self.rules.min_length);
        let words = ids.into_iter().map(|id| self.dictionary.spelling(id).to_owned());
        Ok(Solution::new(
            board.clone(),
            self.rules.clone(),
            words.collect(),
            self.dictionary.letters(),
        ))
    }

    /// The total points of the words on a board.
    pub fn score(&self, board: Input, interrupt: Interrupt) -> Result<u64> {
        Ok(self.score_block(&[board], interrupt)?[0])
    }

    /// The score of each board. `threads` defaults to one a core, and `done` counts the boards.
    pub fn score_boards(
        &self,
        boards: &[Input],
        threads: Option<usize>,
        done: &AtomicUsize,
        interrupt: Interrupt,
    ) -> Result<Vec<u64>> {
        let score_block =
            |boards: &[Input], interrupt: Interrupt| self.score_block(boards, interrupt);
        self.in_blocks(boards, threads, done, interrupt, score_block)
    }

    /// Shares the boards out among threads, and gives `work`'s answer for each.
    fn in_blocks<T: Copy + Default + Send>(
        &self,
        boards: &[Input],
        threads: Option<usize>,
        done: &AtomicUsize,
        interrupt: Interrupt,
        work: impl Fn(&[Input], Interrupt) -> Result<Vec<T>> + Sync,
    ) -> Result<Vec<T>> {
        // Built once, before the threads would each build their own.
        self.dictionary.trie(interrupt)?;
        let threads = parallel::thread_count(threads).min(boards.len()).max(1);
        // A few large boards are spread out too.
        let cells: usize = boards.iter().map(|board| board.rough_cells()).sum();
        let blocks = cells.div_ceil(BLOCK_CELLS).max(4 * threads);
        let size = boards.len().div_ceil(blocks).max(1);
        let mut answers = vec![T::default(); boards.len()];
        let blocks = Mutex::new(boards.chunks(size).zip(answers.chunks_mut(size)));
        let next_block = || parallel::lock(&blocks).next();
        parallel::run(threads, interrupt, |_, interrupt| {
            while let Some((boards, answers)) = next_block() {
                interrupt.check()?;
                answers.copy_from_slice(&work(boards, interrupt)?);
                done.fetch_add(boards.len(), Relaxed);
            }
            Ok(())
        })?;
        Ok(answers)
    }

    pub(crate) fn score_block(&self, boards: &[Input], interrupt: Interrupt) -> Result<Vec<u64>> {
        let trie = self.dictionary.trie(interrupt)?;
        let mut scores = vec![0; boards.len()];
        let by_letter = self.points.of_letters(&self.rules, &self.dictionary, trie);
        let sink: Sink = &mut |index, hits, seen| {
            let mut score = 0;
            match &by_letter {
                None => seen.each_word(hits, self, trie, |_, letters, is_new| {
                    score += self.points.of_length(letters, is_new)
                }),
                Some(points) => seen
                    .each_word(hits, self, trie, |node, _, is_new| score += points(node, is_new)),
            }
            scores[index] = score;
        };
        dispatch::search(self, boards, sink, interrupt)?;
        Ok(scores)
    }
}

/// The least length field of a node whose word may count.
fn shortest(rules: &Rules) -> u32 {
    Node::LONG.min(rules.min_length as u32)
}
