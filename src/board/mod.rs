//! A rectangle of tiles.

mod exact;
mod shape;
mod tile;

use std::{
    borrow::Cow,
    hash::{Hash, Hasher},
    sync::Arc,
};

pub(crate) use shape::too_many_cells;
pub use shape::{MAX_CELLS, Shape};
pub(crate) use tile::{checked as checked_tile, unseparated};

use crate::{Error, Letters, Place, Result, Rules};

/// The tile of a cell that no path may enter.
pub const BLOCKED: &str = ".";

/// An immutable board. Clones share their tiles.
#[derive(Clone, Debug, Eq)]
pub struct Board(Arc<Tiles>, Letters);

#[derive(Debug, PartialEq, Eq, Hash)]
struct Tiles {
    shape: Shape,
    text: String,
    /// Cell `n` is `text[bounds[n]..bounds[n + 1]]`.
    bounds: Vec<u32>,
}

impl Tiles {
    fn empty(shape: Shape) -> Self {
        let mut bounds = Vec::with_capacity(shape.cells() + 1);
        bounds.push(0);
        Self { shape, text: String::with_capacity(shape.cells() + 1), bounds }
    }

    #[inline]
    fn push(&mut self, tile: &str) {
        self.text.push_str(tile);
        self.bounds.push(self.text.len() as u32);
    }

    fn into_board(self) -> Board {
        debug_assert_eq!(self.bounds.len(), self.shape.cells() + 1);
        Board(Arc::new(self), Letters::default())
    }
}

impl Board {
    /// Takes a tile for each cell, in any case and perhaps in brackets.
    pub(crate) fn from_written<'a>(
        shape: Shape,
        written: impl Iterator<Item = &'a str>,
    ) -> Result<Self> {
        let mut tiles = Tiles::empty(shape);
        for (cell, tile) in written.enumerate() {
            tiles.push(&tile::checked(tile).map_err(|diagnostic| {
                let (row, column) = shape.position(cell);
                Error::Board(diagnostic.within(Place::Cell(row + 1, column + 1)))
            })?);
        }
        Ok(tiles.into_board())
    }

    /// Takes one normalised tile for each cell.
    pub(crate) fn from_tiles(
        shape: Shape,
        normalised: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Self {
        let mut tiles = Tiles::empty(shape);
        normalised.into_iter().for_each(|tile| tiles.push(tile.as_ref()));
        tiles.into_board()
    }

    /// The rows and columns.
    pub fn shape(&self) -> Shape {
        self.0.shape
    }

    /// The lower-case letters of a cell, or [`BLOCKED`].
    #[inline]
    pub(crate) fn tile(&self, cell: usize) -> &str {
        &self.0.text[self.0.bounds[cell] as usize..self.0.bounds[cell + 1] as usize]
    }

    pub(crate) fn tile_at(&self, (row, column): (usize, usize)) -> &str {
        self.tile(row * self.shape().columns() + column)
    }

    pub(crate) fn has_letter(&self, letter: char) -> bool {
        self.0.text.contains(letter)
    }

    /// How many times the tiles have a letter.
    pub(crate) fn count_of(&self, letter: char) -> usize {
        match u8::try_from(letter) {
            Ok(byte) if byte.is_ascii() => {
                memchr::memchr_iter(byte, self.0.text.as_bytes()).count()
            }
            _ => self.0.text.matches(letter).count(),
        }
    }

    /// Every tile, row by row.
    pub fn tiles(&self) -> impl ExactSizeIterator<Item = &str> + Clone {
        (0..self.shape().cells()).map(|cell| self.tile(cell))
    }

    /// The tiles of each row.
    pub fn rows(&self) -> Vec<Vec<&str>> {
        let columns = self.shape().columns();
        let row = |row| (0..columns).map(|column| self.tile(row * columns + column)).collect();
        (0..self.shape().rows()).map(row).collect()
    }

    /// The board as it reads under these rules, with these letters.
    pub(crate) fn as_read(&self, rules: &Rules, letters: Letters) -> Self {
        let folds = letters != Letters::default() && !self.0.text.is_ascii();
        let widens_q = rules.qu && self.0.text.contains('q');
        if !folds && !widens_q {
            return self.clone().shown_in(letters);
        }
        let read = |tile| match letters.played(tile) {
            tile if tile == "q" && rules.qu => Cow::Borrowed("qu"),
            tile if tile.is_empty() => Cow::Borrowed(BLOCKED),
            tile => tile,
        };
        Self::from_tiles(self.shape(), self.tiles().map(read)).shown_in(letters)
    }

    /// The same board, with the capitals of these letters.
    pub fn shown_in(self, letters: Letters) -> Self {
        Self(self.0, letters)
    }

    pub(crate) fn letters(&self) -> Letters {
        self.1
    }

    /// A tile as its die shows it.
    pub fn face(&self, tile: &str) -> String {
        self.1.face(tile)
    }
}

// How a board is shown is no part of what it is.
impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl Hash for Board {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.hash(state);
    }
}
