//! A rectangle of tiles.

mod parse;
mod row;
mod shape;

use std::{borrow::Cow, fmt, path::Path, sync::Arc};

use serde::{Deserialize, Serialize};
use unicode_width::UnicodeWidthStr;

pub(crate) use row::{checked as checked_tile, split_tiles};
pub use shape::{MAX_CELLS, Shape};
#[cfg(feature = "python")]
pub(crate) use {parse::MAX_TEXT_BYTES, shape::too_many_cells};

use crate::{Error, Place, Result, Rules, file, text};

/// The tile of a cell that no path may enter.
pub const BLOCKED: &str = ".";

/// An immutable board. Clones share their tiles.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Board(Arc<Tiles>);

#[derive(Debug, PartialEq, Eq, Hash)]
struct Tiles {
    shape: Shape,
    text: String,
    /// Cell `n` is `text[bounds[n]..bounds[n + 1]]`.
    bounds: Vec<u32>,
}

impl Board {
    /// Reads a board from text, in any form that `docs/inputs.md` describes.
    pub fn parse(text: &str) -> Result<Self> {
        parse::text(text)
    }

    /// Reads a list whose items are all rows or all tiles.
    pub fn from_list(items: &[impl AsRef<str>]) -> Result<Self> {
        parse::list(&items.iter().map(AsRef::as_ref).collect::<Vec<_>>())
    }

    /// Reads rows in which each item is one tile.
    pub fn from_rows(rows: &[Vec<impl AsRef<str>>]) -> Result<Self> {
        parse::nested(rows)
    }

    /// Reads the content of a file.
    pub fn from_bytes(bytes: Vec<u8>) -> Result<Self> {
        Self::parse(&file::unpack(bytes).and_then(file::decode).map_err(Error::Board)?.text)
    }

    /// Reads a file.
    pub fn from_file(path: &Path) -> Result<Self> {
        file::read(path, Error::Board)
            .and_then(Self::from_bytes)
            .map_err(|error| error.within(Place::File(path.to_owned())))
    }

    /// Takes one normalised tile for each cell.
    pub(crate) fn from_tiles(
        shape: Shape,
        tiles: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Self {
        let mut text = String::with_capacity(shape.cells() + 1);
        let mut bounds = Vec::with_capacity(shape.cells() + 1);
        bounds.push(0);
        for tile in tiles {
            text.push_str(tile.as_ref());
            bounds.push(text.len() as u32);
        }
        debug_assert_eq!(bounds.len(), shape.cells() + 1);
        Self(Arc::new(Tiles { shape, text, bounds }))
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

    /// The board as it reads under these rules, for a dictionary that may fold accents.
    pub(crate) fn as_read(&self, rules: &Rules, fold_accents: bool) -> Self {
        let folds = fold_accents && !self.0.text.is_ascii();
        if !(folds || rules.qu && self.0.text.contains('q')) {
            return self.clone();
        }
        let read = |tile| match text::normalize(tile, fold_accents) {
            tile if tile == "q" && rules.qu => Cow::Borrowed("qu"),
            tile if tile.is_empty() => Cow::Borrowed(BLOCKED),
            tile => tile,
        };
        Self::from_tiles(self.shape(), self.tiles().map(read))
    }

    /// One line that [`Board::parse`] reads back as this board, such as `[qu]it/are`.
    pub fn to_line(&self) -> String {
        let spell = |tile: &&str| {
            if row::stands_alone(tile) { (*tile).to_owned() } else { format!("[{tile}]") }
        };
        let rows: Vec<String> =
            self.rows().iter().map(|row| row.iter().map(spell).collect()).collect();
        rows.join("/") + if rows.len() == 1 { "/" } else { "" }
    }
}

/// The grid, a row a line, in aligned columns.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut widths = vec![0; self.shape().columns()];
        for (cell, tile) in self.tiles().enumerate() {
            let width = &mut widths[self.shape().position(cell).1];
            *width = tile.width().max(*width);
        }
        for (cell, tile) in self.tiles().enumerate() {
            let (row, column) = self.shape().position(cell);
            if column + 1 < widths.len() {
                write!(f, "{tile}{:1$}", "", widths[column] + 1 - tile.width())?;
            } else {
                write!(f, "{tile}{}", if row + 1 < self.shape().rows() { "\n" } else { "" })?;
            }
        }
        Ok(())
    }
}

impl From<Board> for String {
    fn from(board: Board) -> Self {
        board.to_line()
    }
}

impl TryFrom<String> for Board {
    type Error = Error;

    fn try_from(line: String) -> Result<Self> {
        Self::parse(&line)
    }
}
