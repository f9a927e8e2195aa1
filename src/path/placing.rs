//! Settling a hard word on a small board, by giving each of its letters a place.
//!
//! Walking from tile to tile meets a far-off obstacle only at the end of each of countless walks.
//! This keeps the set of places that every letter could still have, and strikes out those that
//! cannot work. It then tries the letter with the fewest, so obstacles are met first.

use super::{Guide, Step, Tracer, Work};
use crate::Result;

/// A set of places. A place is one letter of one tile, so a `qu` tile has two.
type Places = u128;

pub(super) struct Placing {
    /// For each place, its cell, and the places that can come just before it and just after it.
    cells: Vec<usize>,
    before: Vec<Places>,
    after: Vec<Places>,
    /// For each letter of the word, the byte at which it starts and the places that it could have.
    starts: Vec<usize>,
    options: Vec<Places>,
}

impl Placing {
    /// `None` if the word could use too many places, or if a tile may be used again.
    pub fn new(tracer: &Tracer, word: &str, guide: &Guide) -> Option<Self> {
        let length = |cell| tracer.board.tile(cell).chars().count();
        let places = guide.useful_cells.ones().flat_map(|cell| vec![cell; length(cell)]);
        let cells: Vec<_> = places.take(Places::BITS as usize + 1).collect();
        if cells.len() > Places::BITS as usize || tracer.rules.reuse {
            return None;
        }
        let first = |cell| cells.iter().position(|&own| own == cell);
        let (mut before, mut after) = (vec![0; cells.len()], vec![0; cells.len()]);
        for (place, &cell) in cells.iter().enumerate() {
            let next: Vec<_> = match cells.get(place + 1) == Some(&cell) {
                true => vec![place + 1],
                false => tracer.neighbors(cell).filter_map(first).collect(),
            };
            for next in next {
                after[place] |= 1 << next;
                before[next] |= 1 << place;
            }
        }
        let starts: Vec<_> = word.char_indices().map(|(start, _)| start).collect();
        let mut options = vec![0; starts.len()];
        for (letter, &start) in starts.iter().enumerate() {
            for cell in guide.cells_at(start) {
                let place = first(cell)?;
                (0..length(cell)).for_each(|part| options[letter + part] |= 1 << (place + part));
            }
        }
        Some(Self { cells, before, after, starts, options })
    }

    /// A whole path that has all of these steps, if there is one.
    pub fn complete(&self, steps: &[Step], work: &mut Work) -> Result<Option<Vec<Step>>> {
        let mut options = self.options.clone();
        for step in steps {
            let place = self.cells.iter().position(|&cell| cell == step.cell);
            let letter = self.starts.partition_point(|&start| start < step.start);
            options[letter] &= place.map_or(0, |place| 1 << place);
        }
        let Some(placed) = self.place(options, work)? else { return Ok(None) };
        let step = |(places, &start): (Places, &usize)| Step {
            cell: self.cells[places.trailing_zeros() as usize],
            start,
        };
        let mut path: Vec<_> = placed.into_iter().zip(&self.starts).map(step).collect();
        path.dedup_by_key(|step| step.cell);
        Ok(Some(path))
    }

    fn place(&self, mut options: Vec<Places>, work: &mut Work) -> Result<Option<Vec<Places>>> {
        while self.narrow(&mut options, work)? && each_can_have_its_own(&options, work)? {
            let open = (0..options.len()).filter(|&letter| options[letter].count_ones() > 1);
            let Some(letter) = open.min_by_key(|&letter| options[letter].count_ones()) else {
                return Ok(Some(options));
            };
            // Warnsdorff's rule: visit a place before it is cut off.
            let free = !taken(&options);
            let ways_on = |&place: &usize| (self.after[place] & free).count_ones();
            let place = members(options[letter]).min_by_key(ways_on).expect("it has several");
            let mut tried = options.clone();
            tried[letter] = 1 << place;
            if let Some(placed) = self.place(tried, work)? {
                return Ok(Some(placed));
            }
            options[letter] &= !(1 << place);
        }
        Ok(None)
    }

    /// Strikes out places until no more can go. Says whether every letter still has one.
    fn narrow(&self, options: &mut [Places], work: &mut Work) -> Result<bool> {
        loop {
            let (earlier, taken) = (options.to_vec(), taken(options));
            for letter in (0..options.len()).chain((0..options.len()).rev()) {
                if options[letter].count_ones() > 1 {
                    options[letter] &= !taken;
                }
                work.spend(1 + options[letter].count_ones() as usize)?;
                for place in members(options[letter]) {
                    if !self.has_neighbors(place, letter, options) {
                        options[letter] &= !(1 << place);
                    }
                }
                if options[letter] == 0 {
                    return Ok(false);
                }
            }
            if options == earlier {
                return Ok(true);
            }
        }
    }

    /// Whether the letters on either side can each have a different place beside this one.
    fn has_neighbors(&self, place: usize, letter: usize, options: &[Places]) -> bool {
        let before = letter.checked_sub(1).map(|previous| options[previous] & self.before[place]);
        let after = options.get(letter + 1).map(|next| next & self.after[place]);
        match (before, after) {
            (Some(0), _) | (_, Some(0)) => false,
            (Some(before), Some(after)) => (before | after).count_ones() > 1,
            _ => true,
        }
    }
}

fn members(mut places: Places) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (places != 0).then(|| places.trailing_zeros() as usize)?;
        places &= places - 1;
        Some(place)
    })
}

/// The places of the letters that have only one left.
fn taken(options: &[Places]) -> Places {
    options.iter().filter(|places| places.count_ones() == 1).fold(0, |all, places| all | places)
}

/// Whether there are enough places for each letter to have a different one, wherever they lie.
/// This is a bipartite matching, grown by augmenting paths.
fn each_can_have_its_own(options: &[Places], work: &mut Work) -> Result<bool> {
    struct Matching<'a> {
        options: &'a [Places],
        holders: [usize; Places::BITS as usize],
        held: Places,
        seen: Places,
    }
    impl Matching<'_> {
        fn give_a_place(&mut self, letter: usize) -> bool {
            let unseen = self.options[letter] & !self.seen;
            let place = members(unseen & !self.held).next().or_else(|| {
                self.seen |= unseen;
                members(unseen).find(|&place| self.give_a_place(self.holders[place]))
            });
            let Some(place) = place else { return false };
            self.holders[place] = letter;
            self.held |= 1 << place;
            true
        }
    }
    let mut matching = Matching { options, holders: [0; _], held: 0, seen: 0 };
    for letter in 0..options.len() {
        matching.seen = 0;
        if !matching.give_a_place(letter) {
            return Ok(false);
        }
        work.spend(1 + matching.seen.count_ones() as usize)?;
    }
    Ok(true)
}
