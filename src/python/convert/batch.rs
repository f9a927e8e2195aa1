//! Working through an iterable of boards, a chunk at a time.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use pyo3::{
    exceptions::PyTypeError,
    prelude::*,
    pybacked::PyBackedStr,
    types::{PyIterator, PyString},
};

use super::given_board::board_in;
use super::{arguments::items, errors::is_board_error};
use crate::python::runtime::{detach::detached_with, exit, interpreter::hook};
use crate::{Board, Error, Input, Interrupt, Letters, Place};

/// Boards are taken until they have about this many cells, and then scored.
const CHUNK_CELLS: usize = 1 << 20;

/// A board that can be read without the GIL. Text stays in Python's own string, unparsed.
pub enum UnreadBoard {
    Text(PyBackedStr),
    Board(Board),
}

impl UnreadBoard {
    pub fn new(board: &Bound<'_, PyAny>, letters: Letters) -> PyResult<Self> {
        let text = board.cast::<PyString>().ok().and_then(|text| text.clone().try_into().ok());
        match text {
            Some(text) if !letters.has_own_capitals() => Ok(Self::Text(text)),
            _ => board_in(board, letters).map(Self::Board),
        }
    }

    pub fn input(&self) -> Input<'_> {
        match self {
            Self::Text(text) => Input::Text(text),
            Self::Board(board) => Input::Board(board),
        }
    }
}

/// `work`'s answer for each board. It counts the boards that are done, for the progress bar.
pub fn answers<T: Send>(
    boards: &Bound<'_, PyAny>,
    letters: Letters,
    progress: bool,
    work: impl Fn(&[Input], &AtomicUsize, Interrupt) -> Result<Vec<T>, Error> + Sync,
) -> PyResult<Vec<T>> {
    exit::guard_thread();
    let bar = progress.then(|| hook(boards.py(), "board_counter")?.call0()).transpose()?;
    let answers = in_chunks(boards, letters, bar.as_ref().map(Bound::as_unbound), work);
    if let Some(bar) = bar {
        bar.call_method0("close")?;
    }
    answers
}

fn in_chunks<T: Send>(
    boards: &Bound<'_, PyAny>,
    letters: Letters,
    bar: Option<&Py<PyAny>>,
    work: impl Fn(&[Input], &AtomicUsize, Interrupt) -> Result<Vec<T>, Error> + Sync,
) -> PyResult<Vec<T>> {
    let py = boards.py();
    let (total, done) = (boards.len().ok(), AtomicUsize::new(0));
    let is_array = boards.hasattr("__array__")?;
    let boards = if is_array { &hook(py, "boards_of")?.call1((boards,))? } else { boards };
    let mut remaining =
        items(boards, "boards is a list or another iterable (for one board, use score)")?;
    let report = |py: Python<'_>| match bar {
        Some(bar) => bar.call_method1(py, "update", (done.load(Relaxed), total)).map(drop),
        None => Ok(()),
    };
    let mut answers = Vec::new();
    loop {
        report(py)?;
        let first_index = answers.len();
        let chunk = next_chunk(&mut remaining, letters, first_index)?;
        if chunk.is_empty() {
            return Ok(answers);
        }
        answers.extend(detached_with(py, report, |interrupt| {
            let inputs: Vec<Input> = chunk.iter().map(UnreadBoard::input).collect();
            match work(&inputs, &done, interrupt) {
                // Threads meet bad boards in any order, so look again for the first.
                Err(error @ Error::Board(_)) => {
                    Err(first_fault(&inputs, first_index).unwrap_or(error))
                }
                answers => answers,
            }
        })?);
        py.check_signals()?;
    }
}

fn first_fault(inputs: &[Input], first_index: usize) -> Option<Error> {
    let mut indexed = (first_index..).zip(inputs);
    indexed.find_map(|(index, input)| Some(input.to_board().err()?.within(Place::Board(index))))
}

fn next_chunk(
    boards: &mut Bound<'_, PyIterator>,
    letters: Letters,
    first_index: usize,
) -> PyResult<Vec<UnreadBoard>> {
    let py = boards.py();
    let (mut chunk, mut cells) = (Vec::new(), 0);
    while cells < CHUNK_CELLS
        && let Some(board) = boards.next()
    {
        let given = UnreadBoard::new(&board?, letters)
            .map_err(|error| with_index(py, error, first_index + chunk.len()))?;
        cells += given.input().rough_cells();
        chunk.push(given);
    }
    Ok(chunk)
}

/// Names the board in an error of ours. One that the caller's own code raised stays as it is.
fn with_index(py: Python<'_>, error: PyErr, index: usize) -> PyErr {
    if !error.is_instance_of::<PyTypeError>(py) && !is_board_error(py, &error) {
        return error;
    }
    PyErr::from_type(error.get_type(py), format!("{}: {}", Place::Board(index), error.value(py)))
}
