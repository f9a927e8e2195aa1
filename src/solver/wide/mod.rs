//! The wide kernel, for boards of up to 32 places.
//!
//! It is the queue kernel with a state in each lane. One board seldom has enough states to
//! hide the wait for trie nodes, so several boards take turns, a vector each.

#![allow(unsafe_code)]

mod slot;
mod unions;

use slot::Slot;

use super::{
    grid::{Grid, Links},
    lanes::{Job, Lanes},
    tally::Hit,
};
use crate::{Result, Rules, dictionary::Trie};

pub(super) const MAX_PLACES: usize = 32;
const SLOTS: usize = 8;

/// Where the kernel gets its boards, and leaves their hits.
pub(super) trait Boards {
    /// A number for the next board, and the board, of at most [`MAX_PLACES`] places.
    fn next(&mut self) -> Result<Option<(usize, &Grid, &Links)>>;
    /// `None` if the board outgrew a limit.
    fn finish(&mut self, number: usize, hits: Option<&[Hit]>) -> Result<()>;
}

/// The kernel's memory. A single solve never needs more than one slot.
#[derive(Default)]
pub(super) struct Wide {
    #[allow(clippy::vec_box)] // Slots are large, and move between two lists.
    idle: Vec<Box<Slot>>,
}

/// Searches all the boards.
pub(super) struct Search<'a, B> {
    pub memory: &'a mut Wide,
    pub trie: &'a Trie,
    pub rules: &'a Rules,
    pub boards: &'a mut B,
}

impl<B: Boards> Job for Search<'_, B> {
    type Output = Result<()>;

    #[inline(always)]
    fn run<L: Lanes>(self, lanes: L) -> Result<()> {
        if self.rules.reuse {
            self.take_turns::<L, true>(lanes)
        } else {
            self.take_turns::<L, false>(lanes)
        }
    }
}

impl<B: Boards> Search<'_, B> {
    #[inline(always)]
    fn take_turns<L: Lanes, const REUSE: bool>(self, lanes: L) -> Result<()> {
        let Self { memory, trie, boards, rules } = self;
        let shortest = super::shortest(rules);
        let mut slots = Vec::with_capacity(SLOTS);
        loop {
            while slots.len() < SLOTS
                && let Some((number, grid, links)) = boards.next()?
            {
                let mut slot = memory.idle.pop().unwrap_or_else(|| Box::new(Slot::new()));
                slot.board = number;
                slot.start::<L, REUSE>(lanes, trie.nodes[0], grid, links);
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
                    // SAFETY: the slot was started from this trie, and has just chosen.
                    unsafe { slot.fetch(lanes, &trie.nodes) };
                }
                for slot in &mut slots {
                    slot.extend(lanes, shortest);
                    all_running &= slot.is_running();
                }
            }
            while let Some(index) = slots.iter().position(|slot| !slot.is_running()) {
                let slot = slots.swap_remove(index);
                boards.finish(slot.board, slot.finished_hits())?;
                memory.idle.push(slot);
            }
        }
    }
}
