//! `BoggleChecker`.

use std::sync::Mutex;

use pyo3::prelude::*;

use crate::python::{convert::arguments::Text, runtime::detach::detached};
use crate::{Board, Error, Rules, diagnostic, parallel::lock};

/// Says whether a word is on a board, under `orthogonal` rules and with no dictionary.
///
/// Steps go north, south, east or west. Each tile is used at most once, a word has two or
/// more letters, and Q is a plain letter.
///
/// Give it a board now, or later with `set_board`. Its repr is the grid.
///
/// >>> checker = BoggleChecker("XQAEZOTSINDLYRUK")
/// >>> checker.check_word("SEAT"), checker.check_word("DOT")
/// (True, False)
#[pyclass(module = "boggle", frozen)]
pub struct BoggleChecker(Mutex<Option<Board>>);

#[pymethods]
impl BoggleChecker {
    #[new]
    #[pyo3(signature = (board=None))]
    fn new(board: Option<Board>) -> Self {
        Self(Mutex::new(board))
    }

    /// Use this board, in any form that `Board` takes. If it is refused, the old one stays.
    fn set_board(&self, board: Board) {
        *lock(&self.0) = Some(board);
    }

    /// Whether the word can be traced on the board. Case does not matter.
    fn check_word(&self, py: Python<'_>, word: Text) -> PyResult<bool> {
        let board = lock(&self.0).clone();
        let board = board
            .ok_or(Error::Board(diagnostic!("there is no board yet; call set_board first")))?;
        Ok(detached(py, |interrupt| board.find_path(&word.0, &Rules::ORTHOGONAL, interrupt))?
            .is_some())
    }

    fn __repr__(&self) -> String {
        let board = lock(&self.0);
        board.as_ref().map_or("<BoggleChecker with no board yet>".into(), Board::to_string)
    }
}
