//! The board as we write it, on one line or as a grid, and reading that back with no guess.

use std::{borrow::Cow, fmt};

use unicode_width::UnicodeWidthStr;

use super::{Board, Shape, tile};
use crate::{Error, Fault, Result};

impl Board {
    /// The board on one line, such as `[qu]it/are`.
    pub fn to_line(&self) -> String {
        let (shape, mut line) = (self.shape(), String::new());
        for (cell, tile) in self.tiles().enumerate() {
            if cell > 0 && cell % shape.columns() == 0 {
                line.push('/');
            }
            line.push_str(&bracketed(tile));
        }
        line + if shape.rows() == 1 { "/" } else { "" }
    }

    /// The board, if this is just what [`Board::to_line`] or `Display` writes for one.
    pub fn from_exact(text: &str) -> Option<Self> {
        let is_grid = text.contains([' ', '\n']);
        if !is_grid && !text.contains('/') {
            return None;
        }
        let rows = text.split(['/', '\n']).filter(|row| !row.is_empty());
        let tiles_of = |row| -> Vec<&str> {
            if is_grid {
                str::split_ascii_whitespace(row).collect()
            } else {
                tile::unseparated(row).collect()
            }
        };
        let shape = Shape::new(rows.clone().count(), tiles_of(rows.clone().next()?).len()).ok()?;
        if !rows.clone().all(|row| tiles_of(row).len() == shape.columns()) {
            return None;
        }
        let board = Self::from_written(shape, rows.flat_map(tiles_of)).ok()?;
        let written = if is_grid { board.to_string() } else { board.to_line() };
        (written == text).then_some(board)
    }
}

fn bracketed(tile: &str) -> Cow<'_, str> {
    if tile::stands_alone(tile) { tile.into() } else { format!("[{tile}]").into() }
}

/// The grid, a row a line, in aligned columns.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (rows, columns) = (self.shape().rows(), self.shape().columns());
        // One pair of letters among single ones, as retail dice have, needs no brackets.
        let is_long = |tile: &&str| !tile::stands_alone(tile) && *tile != "qu";
        let allows_pair = rows > 1 && columns > 1 && self.tiles().filter(is_long).count() == 1;
        let is_bare = |tile: &str| {
            (tile == "qu" && columns > 1) || (allows_pair && tile.len() == 2 && tile.is_ascii())
        };
        let tiles: Vec<_> = self
            .tiles()
            .map(|tile| if is_bare(tile) { tile.into() } else { bracketed(tile) })
            .collect();
        // A single row or column of tiles would otherwise be taken to fill a square.
        let is_flat = (rows == 1 && columns > 1)
            || (columns == 1 && rows >= 9 && Shape::square_of(rows).is_some());

        let mut widths = vec![0; columns];
        for (cell, tile) in tiles.iter().enumerate() {
            widths[cell % columns] = tile.width().max(widths[cell % columns]);
        }
        for (number, row) in (1..).zip(tiles.chunks(columns)) {
            for (tile, width) in row.iter().zip(&widths[..columns - 1]) {
                write!(f, "{tile}{:1$}", "", width + 1 - tile.width())?;
            }
            let (mark, line_end) =
                (if is_flat { "/" } else { "" }, if number < rows { "\n" } else { "" });
            write!(f, "{}{mark}{line_end}", row[columns - 1])?;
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
        Self::from_exact(&line).ok_or(Error::Board(Fault::NotExact))
    }
}
