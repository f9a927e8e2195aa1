//! Every Python form of a board.

use pyo3::{
    prelude::*,
    types::{PyBytes, PyDict, PyFrozenSet, PySet, PyString},
};

use super::{
    arguments::{from_python, is_text, items},
    errors::wrong_type,
};
use crate::python::classes::board::PyBoard;
use crate::{Board, Letters, MAX_CELLS, board::too_many_cells, read::MAX_TEXT_BYTES};

/// Letting go of the GIL costs more than reading a board of fewer bytes.
const LONG_TEXT_BYTES: usize = 4096;
const BOARD_FORMS: &str =
    "a board must be a Board, text, or a list of rows or tiles (for a path, use Board.from_file)";

from_python!(Board, |value| board_in(value, Letters::default()));

/// A board whose capitals are those of a language.
pub fn board_in(value: &Bound<'_, PyAny>, letters: Letters) -> PyResult<Board> {
    if let Ok(board) = value.cast::<PyBoard>() {
        return Ok(board.get().0.clone());
    }
    if let Ok(text) = value.cast::<PyString>() {
        let text = text.to_string_lossy();
        let parse = || Board::parse(&letters.with_own_capitals(&text));
        return Ok(if text.len() < LONG_TEXT_BYTES { parse() } else { value.py().detach(parse) }?);
    }
    if value.is_instance_of::<PyDict>()
        || value.is_instance_of::<PySet>()
        || value.is_instance_of::<PyFrozenSet>()
    {
        return Err(wrong_type(BOARD_FORMS, value));
    }
    // Iterating over a data frame would give its column names.
    let value = if value.hasattr("to_numpy")? { &value.call_method0("to_numpy")? } else { value };
    from_sequence(value, letters)
}

/// The items are all text, or all sequences of tiles.
fn from_sequence(value: &Bound<'_, PyAny>, letters: Letters) -> PyResult<Board> {
    let (mut texts, mut rows, mut budget) =
        (Vec::new(), Vec::new(), CopyBudget { letters, ..CopyBudget::default() });
    for item in items(value, BOARD_FORMS)? {
        let item = item?;
        let is_text = is_text(&item);
        if is_text && rows.is_empty() {
            texts.push(budget.copy(&item)?);
        } else if !is_text && texts.is_empty() {
            let tiles = items(&item, "a row must be text or a list of tiles")?;
            rows.push(tiles.map(|tile| budget.copy(&tile?)).collect::<PyResult<Vec<_>>>()?);
            // An empty row is an error, however many follow it.
            if rows.last().is_some_and(Vec::is_empty) && rows.len() > 1 {
                break;
            }
        } else {
            return Err(wrong_type("the items of a board must be all text or all lists", &item));
        }
    }
    Ok(if rows.is_empty() { Board::from_list(&texts) } else { Board::from_rows(&rows) }?)
}

/// How much has been copied from a sequence, which may be huge or endless.
#[derive(Default)]
struct CopyBudget {
    letters: Letters,
    pieces: usize,
    bytes: usize,
}

impl CopyBudget {
    fn copy(&mut self, value: &Bound<'_, PyAny>) -> PyResult<String> {
        let text = match (value.cast::<PyString>(), value.cast::<PyBytes>()) {
            (Ok(text), _) => text.to_string_lossy(),
            // NumPy arrays of type `S` hold bytes.
            (_, Ok(bytes)) => String::from_utf8_lossy(bytes.as_bytes()),
            _ => return Err(wrong_type("a tile must be a str", value)),
        };
        (self.pieces, self.bytes) = (self.pieces + 1, self.bytes + text.len());
        if self.pieces > MAX_CELLS || self.bytes > MAX_TEXT_BYTES {
            return Err(too_many_cells().into());
        }
        Ok(self.letters.with_own_capitals(&text).into_owned())
    }
}
