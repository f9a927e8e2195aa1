//! The vector kernel, for boards of up to 32 places.
//!
//! It is the portable kernel with a state in each lane. One board seldom has enough states to
//! hide the wait for trie nodes, so several boards take turns, a vector each.

#![allow(unsafe_code)]

mod avx2;
mod avx512;
mod lanes;
mod slot;

use slot::Slot;
pub(super) use {avx2::Avx2, avx512::Avx512, lanes::Lanes};

use super::feed::Feed;
use crate::{Result, Rules, dictionary::Trie};

const MAX_PLACES: usize = 32;
const MAX_LANES: usize = 16;
const SLOTS: usize = 8;

/// The kernel's memory. A single solve never needs more than one slot.
#[derive(Default)]
pub(super) struct Wide {
    #[allow(clippy::vec_box)] // Slots are large, and move between two lists.
    idle: Vec<Box<Slot>>,
}

#[inline(always)]
fn run<L: Lanes>(
    lanes: L,
    wide: &mut Wide,
    trie: &Trie,
    rules: &Rules,
    feed: &mut Feed,
) -> Result<()> {
    let shortest = super::shortest(rules);
    if rules.reuse {
        take_turns::<L, true>(lanes, wide, trie, shortest, feed)
    } else {
        take_turns::<L, false>(lanes, wide, trie, shortest, feed)
    }
}

#[inline(always)]
fn take_turns<L: Lanes, const REUSE: bool>(
    lanes: L,
    wide: &mut Wide,
    trie: &Trie,
    shortest: u32,
    feed: &mut Feed,
) -> Result<()> {
    let mut slots = Vec::with_capacity(SLOTS);
    loop {
        while slots.len() < SLOTS
            && let Some(board) = feed.next_of_at_most(MAX_PLACES)?
        {
            let mut slot = wide.idle.pop().unwrap_or_else(|| Box::new(Slot::new()));
            slot.board = board;
            slot.start::<L, REUSE>(lanes, trie.nodes[0], &feed.space.grid, &feed.space.links);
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
                slot.fetch::<L>(&trie.nodes);
            }
            for slot in &mut slots {
                slot.extend(lanes, shortest);
                all_running &= slot.is_running();
            }
        }
        while let Some(index) = slots.iter().position(|slot| !slot.is_running()) {
            let slot = slots.swap_remove(index);
            feed.finish(slot.board, slot.finished_hits())?;
            wide.idle.push(slot);
        }
    }
}
