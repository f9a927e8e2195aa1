//! Laying given words on an empty board, sharing tiles where they can.

use std::collections::BTreeMap;

use rand::{RngExt, seq::SliceRandom};

use super::{
    anneal::{Draft, roll},
    excluded::Excluded,
};
use crate::{BLOCKED, Board, Interrupt, Rules, Shape, dice::Random};

/// An attempt gives up after this many steps a tile. Many short attempts beat one long one.
const STEPS_PER_TILE: usize = 60;
/// With words to exclude, a bad start is more likely, and shorter attempts do better still.
const STEPS_PER_TILE_EXCLUDING: usize = 20;
/// A word tries no more empty cells than this to start from.
const MOST_STARTS: usize = 64;

/// A word as the faces that spell it.
pub(super) type Spelling<'a> = Vec<&'a str>;

/// How many of each face a board needs to hold all these words.
pub(super) fn faces_needed<'a>(words: &[Spelling<'a>], rules: &Rules) -> BTreeMap<&'a str, usize> {
    let mut needed = BTreeMap::new();
    for word in words {
        for &face in word {
            let count = match rules.reuse {
                true => 1 + usize::from(word.windows(2).any(|pair| pair == [face, face])),
                false => word.iter().filter(|&&other| other == face).count(),
            };
            needed
                .entry(face)
                .and_modify(|most: &mut usize| *most = count.max(*most))
                .or_insert(count);
        }
    }
    needed
}

/// A die of its own for each face, if there is such a choice.
pub(super) fn match_dice(faces: &[&str], dice: &[&[String]]) -> Option<Vec<usize>> {
    /// Finds the face a die, moving other faces to other dice if need be.
    fn seat(
        face: usize,
        fits: &impl Fn(usize, usize) -> bool,
        holders: &mut [Option<usize>],
        tried: &mut Vec<usize>,
    ) -> bool {
        if let Some(die) = (0..holders.len()).find(|&die| holders[die].is_none() && fits(face, die))
        {
            holders[die] = Some(face);
            return true;
        }
        for die in 0..holders.len() {
            if fits(face, die) && !tried.contains(&die) {
                tried.push(die);
                if holders[die].is_some_and(|holder| seat(holder, fits, holders, tried)) {
                    holders[die] = Some(face);
                    return true;
                }
            }
        }
        false
    }
    let fits = |face: usize, die: usize| dice[die].iter().any(|own| own == faces[face]);
    let mut holders = vec![None; dice.len()];
    for face in 0..faces.len() {
        if !seat(face, &fits, &mut holders, &mut Vec::new()) {
            return None;
        }
    }
    (0..faces.len()).map(|face| holders.iter().position(|&holder| holder == Some(face))).collect()
}

/// One attempt: a draft with the words fixed in place.
pub(super) fn embed<'a>(
    words: &[Spelling<'a>],
    dice: &[&'a [String]],
    shape: Shape,
    rules: &Rules,
    excluded: Option<&Excluded>,
    random: &mut Random,
) -> Option<Draft<'a>> {
    // Long words first, as they are the hardest to fit late.
    let mut words = words.to_vec();
    words.sort_by_cached_key(|word| {
        std::cmp::Reverse(word.len() as u32 + random.random_range(0..3))
    });
    let steps_per_tile = if excluded.is_some() { STEPS_PER_TILE_EXCLUDING } else { STEPS_PER_TILE };
    let needed = faces_needed(&words, rules);
    let mut attempt = Attempt {
        spare_cells: shape.cells().saturating_sub(needed.values().sum()),
        steps_left: steps_per_tile * words.iter().map(Vec::len).sum::<usize>(),
        needed,
        shape,
        rules,
        excluded,
        random,
        faces: BTreeMap::new(),
    };
    if !attempt.place(&words, 0, &mut Vec::new()) {
        return None;
    }
    let (cells, faces): (Vec<usize>, Vec<&str>) = attempt.faces.into_iter().unzip();
    let chosen = match_dice(&faces, dice)?;
    let others = (0..dice.len()).filter(|die| !chosen.contains(die));
    let mut rolled: Vec<_> = others.map(|die| roll(dice[die], random)).collect();
    for ((&cell, face), &die) in cells.iter().zip(faces).zip(&chosen) {
        rolled.insert(cell, (dice[die], face));
    }
    let loose = (0..dice.len()).filter(|index| cells.binary_search(index).is_err()).collect();
    Some(Draft { shape, dice: rolled, loose })
}

struct Attempt<'a, 'r> {
    shape: Shape,
    rules: &'r Rules,
    excluded: Option<&'r Excluded>,
    random: &'r mut Random,
    /// The cells that are filled.
    faces: BTreeMap<usize, &'a str>,
    /// How many more of each face the words cannot do without, and the cells left over by that.
    needed: BTreeMap<&'a str, usize>,
    spare_cells: usize,
    steps_left: usize,
}

impl<'a> Attempt<'a, '_> {
    /// Goes on with the word at `index`, of which `path` is laid.
    fn place(&mut self, words: &[Spelling<'a>], index: usize, path: &mut Vec<usize>) -> bool {
        let Some(word) = words.get(index) else { return true };
        let Some(&face) = word.get(path.len()) else {
            return !self.spells_excluded() && self.place(words, index + 1, &mut Vec::new());
        };
        for cell in self.choices(face, path) {
            if self.steps_left == 0 {
                return false;
            }
            self.steps_left -= 1;
            let before = (self.needed[face], self.spare_cells);
            let is_new = !self.faces.contains_key(&cell);
            match before {
                _ if !is_new => {}
                (0, 0) => continue,
                (0, spare) => self.spare_cells = spare - 1,
                (needed, _) => _ = self.needed.insert(face, needed - 1),
            }
            self.faces.insert(cell, face);
            path.push(cell);
            if self.place(words, index, path) {
                return true;
            }
            path.pop();
            if is_new {
                self.faces.remove(&cell);
            }
            self.needed.insert(face, before.0);
            self.spare_cells = before.1;
        }
        false
    }

    /// No moving of the other dice could mend that later.
    fn spells_excluded(&self) -> bool {
        self.excluded.is_some_and(|excluded| {
            let face = |cell| self.faces.get(&cell).copied().unwrap_or(BLOCKED);
            let board = Board::from_tiles(self.shape, (0..self.shape.cells()).map(face));
            excluded.count_on(&board, Interrupt::NEVER).is_ok_and(|count| count > 0)
        })
    }

    /// Where the face can go next, in random order, but cells that already hold it first.
    fn choices(&mut self, face: &str, path: &[usize]) -> Vec<usize> {
        let mut cells: Vec<usize> = match path.last() {
            Some(&last) => self.shape.neighbors(last, self.rules.diagonals).collect(),
            None => {
                let count = self.shape.cells() as u32;
                let from = self.random.random_range(0..count);
                let empty = (from..count)
                    .chain(0..from)
                    .map(|cell| cell as usize)
                    .filter(|cell| !self.faces.contains_key(cell));
                self.faces.keys().copied().chain(empty.take(MOST_STARTS)).collect()
            }
        };
        cells.retain(|cell| {
            self.faces.get(cell).is_none_or(|&own| own == face)
                && (self.rules.reuse || !path.contains(cell))
        });
        cells.shuffle(self.random);
        cells.sort_by_key(|cell| !self.faces.contains_key(cell));
        cells
    }
}
