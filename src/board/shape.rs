//! The geometry of a board: its size, and which cells touch.

use std::fmt;

use crate::{Error, Result, diagnostic};

/// The most cells on a board.
pub const MAX_CELLS: usize = 1_000_000;

/// The rows and columns of a board. Cells are numbered row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    rows: usize,
    columns: usize,
}

impl Shape {
    pub(crate) const SINGLE: Self = Self { rows: 1, columns: 1 };

    /// A shape of at least one cell and at most [`MAX_CELLS`].
    pub fn new(rows: usize, columns: usize) -> Result<Self> {
        match rows.saturating_mul(columns) {
            0 => Err(Error::Board(diagnostic!(
                "a board needs at least one row and one column, not {rows}x{columns}"
            ))),
            1..=MAX_CELLS => Ok(Self { rows, columns }),
            _ => Err(too_many_cells()),
        }
    }

    /// The square of exactly that many cells, if there is one.
    pub(crate) fn square_of(cells: usize) -> Option<Self> {
        let side = cells.isqrt();
        (side * side == cells).then(|| Self::new(side, side).ok()).flatten()
    }

    /// The number of rows.
    pub fn rows(self) -> usize {
        self.rows
    }

    /// The number of columns.
    pub fn columns(self) -> usize {
        self.columns
    }

    /// The number of cells.
    pub fn cells(self) -> usize {
        self.rows * self.columns
    }

    /// A cell's row and column.
    pub(crate) fn position(self, cell: usize) -> (usize, usize) {
        (cell / self.columns, cell % self.columns)
    }

    /// The cells one step away. Nothing wraps round an edge.
    #[inline]
    pub(crate) fn neighbors(self, cell: usize, diagonals: bool) -> impl Iterator<Item = usize> {
        self.steps_from(cell, diagonals, false)
    }

    /// The cells one step away. With `wraps`, a step over an edge comes in at the opposite one.
    #[inline]
    pub(crate) fn steps_from(
        self,
        cell: usize,
        diagonals: bool,
        wraps: bool,
    ) -> impl Iterator<Item = usize> {
        const STEPS: [(isize, isize); 8] =
            [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, -1), (-1, 1)];
        let (row, column) = self.position(cell);
        let moved = move |index: usize, step: isize, count: usize| match wraps {
            true => (index + count).wrapping_add_signed(step) % count,
            false => index.wrapping_add_signed(step),
        };
        STEPS[..if diagonals { 8 } else { 4 }].iter().filter_map(move |&(down, right)| {
            let to = (moved(row, down, self.rows), moved(column, right, self.columns));
            let is_step = to.0 < self.rows && to.1 < self.columns && to != (row, column);
            is_step.then(|| to.0 * self.columns + to.1)
        })
    }
}

pub(crate) fn too_many_cells() -> Error {
    Error::Board(diagnostic!("a board has at most 1,000,000 cells"))
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.columns)
    }
}

impl From<Shape> for (usize, usize) {
    fn from(shape: Shape) -> Self {
        (shape.rows, shape.columns)
    }
}
