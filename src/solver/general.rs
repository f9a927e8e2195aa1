//! The general kernel, for any board. It keeps, for each prefix, the set of places where it can
//! end, so it never lists paths and its cost grows in step with the cells.
//!
//! That is exact when tiles can be reused. Otherwise it is a filter, and `confirm` has the last say.

use fixedbitset::FixedBitSet;

use super::{
    grid::Grid,
    seen::{Hit, hit},
};
use crate::{
    Interrupt, Result, Rules,
    dictionary::{SYMBOLS, Trie, WordId},
};

/// What comes after a place.
#[derive(Clone, Copy)]
struct Link {
    /// A bit for the symbol of each place that can come next. Most prefixes end on this test.
    symbols: u32,
    /// The place where the tile goes on, or the cell whose tile is complete.
    target: u32,
}

/// Decides on a word, given the cells where it could end.
type Confirm<'a> = &'a dyn Fn(WordId, &mut dyn Iterator<Item = usize>) -> Result<bool>;

pub(super) fn search(
    trie: &Trie,
    grid: &Grid,
    rules: &Rules,
    confirm: Confirm,
    interrupt: Interrupt,
) -> Result<Vec<Hit>> {
    let links = links(grid, rules.diagonals);
    // Only the later symbols of long tiles have places past the cells.
    let ended_cell =
        |link: Link| Some(link.target as usize).filter(|&target| target < grid.shape.cells());
    let mut hits = Vec::new();
    let mut by_symbol: [Vec<u32>; SYMBOLS] = Default::default();
    // The places in `by_symbol`, to keep the sets free of repeats.
    let mut reached = FixedBitSet::with_capacity(links.len());
    // Prefixes yet to be extended, each with where its set starts in `places`.
    let (mut pending, mut places) = (vec![(0, 0)], Vec::<u32>::new());
    let mut steps = 0;

    while let Some((index, start)) = pending.pop() {
        let node = trie.nodes[index as usize];
        let mut reach = |place: usize| {
            let symbol = grid.symbols[place];
            if node.has_child(symbol) && !reached.put(place) {
                by_symbol[usize::from(symbol)].push(place as u32);
            }
        };
        if index == 0 {
            (0..grid.shape.cells()).for_each(&mut reach);
        }
        for place in places.drain(start..) {
            steps += 1;
            interrupt.check_at(steps)?;
            let link = links[place as usize];
            match ended_cell(link) {
                _ if link.symbols & node.mask == 0 => {}
                Some(cell) => grid.shape.neighbors(cell, rules.diagonals).for_each(&mut reach),
                None => reach(link.target as usize),
            }
        }
        for (symbol, set) in (0..).zip(&mut by_symbol).filter(|(_, set)| !set.is_empty()) {
            let index = node.child(symbol);
            let child = trie.nodes[index as usize];
            set.iter().for_each(|&place| reached.remove(place as usize));
            let mut ends =
                set.iter().filter_map(|&place| ended_cell(links[place as usize])).peekable();
            if child.length() >= super::shortest(rules)
                && ends.peek().is_some()
                && confirm(trie.words[index as usize], &mut ends)?
            {
                hits.push(hit(index, child));
            }
            if child.has_children() {
                pending.push((index, places.len()));
                places.append(set);
            }
            set.clear();
        }
    }
    Ok(hits)
}

fn links(grid: &Grid, diagonals: bool) -> Vec<Link> {
    let bit = |place: usize| 1_u32.unbounded_shl(grid.symbols[place].into());
    let after_cell = |cell| Link {
        symbols: grid.shape.neighbors(cell, diagonals).fold(0, |symbols, next| symbols | bit(next)),
        target: cell as u32,
    };
    let mut links: Vec<Link> = (0..grid.shape.cells()).map(after_cell).collect();
    for (cell, rest) in &grid.long_tiles {
        let mut from = *cell;
        for place in rest.clone() {
            links.push(links[from]);
            links[from] = Link { symbols: bit(place), target: place as u32 };
            from = place;
        }
    }
    links
}
