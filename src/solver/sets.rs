//! The general kernel, for any board. It keeps, for each prefix, the set of places where it can
//! end, so it never lists paths and its cost grows in step with the cells.
//!
//! That is exact when tiles can be reused. Otherwise it is a filter, and `confirm` has the last say.

use super::{grid::Grid, tally::Hit};
use crate::{
    Interrupt, Result, Rules,
    dictionary::{SYMBOLS, Trie, WordId},
};

/// What comes after a place.
#[derive(Clone, Copy)]
enum Link {
    /// The tile goes on at this place.
    Within(u32),
    /// The tile of this cell is complete.
    Ends(u32),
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
    let links = links(grid);
    let mut hits = Vec::new();
    let mut by_symbol: [Vec<u32>; SYMBOLS] = Default::default();
    // The prefix that last reached each place. It keeps the sets free of repeats.
    let mut reached_from = vec![u32::MAX; links.len()];
    // Prefixes yet to be extended, each with where its set starts in `places`.
    let (mut pending, mut places) = (vec![(0, 0)], Vec::<u32>::new());
    let mut steps = 0;

    while let Some((index, start)) = pending.pop() {
        let node = trie.nodes[index as usize];
        let mut reach = |place: usize| {
            let symbol = grid.symbols[place];
            if node.has_child(symbol) && std::mem::replace(&mut reached_from[place], index) != index
            {
                by_symbol[usize::from(symbol)].push(place as u32);
            }
        };
        if index == 0 {
            (0..grid.shape.cells()).for_each(&mut reach);
        }
        for place in places.drain(start..) {
            steps += 1;
            interrupt.check_at(steps)?;
            match links[place as usize] {
                Link::Within(next) => reach(next as usize),
                Link::Ends(cell) => {
                    grid.shape.neighbors(cell as usize, rules.diagonals).for_each(&mut reach)
                }
            }
        }
        for (symbol, set) in (0..).zip(&mut by_symbol).filter(|(_, set)| !set.is_empty()) {
            let index = node.child(symbol);
            let child = trie.nodes[index as usize];
            let ended_cell = |&place: &u32| {
                if let Link::Ends(cell) = links[place as usize] {
                    Some(cell as usize)
                } else {
                    None
                }
            };
            let mut ends = set.iter().filter_map(ended_cell).peekable();
            if child.length() >= super::shortest(rules)
                && ends.peek().is_some()
                && confirm(trie.words[index as usize], &mut ends)?
            {
                hits.push(Hit::new(index, child));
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

fn links(grid: &Grid) -> Vec<Link> {
    let mut links: Vec<Link> = (0..grid.symbols.len() as u32).map(Link::Ends).collect();
    for (cell, rest) in &grid.long_tiles {
        let mut from = *cell;
        for place in rest.clone() {
            links[from] = Link::Within(place as u32);
            from = place;
        }
        links[from] = Link::Ends(*cell as u32);
    }
    links
}
