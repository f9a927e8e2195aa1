//! The one error type. An error is data: a kind, a [`Fault`], and where it lies.
//!
//! The core words only the facts, which are the same for everyone. How an option is spelled, and
//! so what to do about a fault, is for Python and the command line to say.

mod fault;

use std::{fmt, io, path::PathBuf};

pub use fault::{Fault, Nearest, Reading, Shortage};

use crate::text::printable;

/// Why a call failed. Each variant becomes one Python exception.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// A board or a set of dice cannot be read.
    #[error("{0}")]
    Board(Fault),
    /// A word list cannot be read, or is the wrong one.
    #[error("{0}")]
    Dictionary(Fault),
    /// A rule set is unknown or out of range.
    #[error("{0}")]
    Rules(Fault),
    /// Another argument is out of range.
    #[error("{0}")]
    Value(Fault),
    /// A search cannot give the board that was asked for.
    #[error("{0}")]
    Search(Fault),
    /// A file cannot be opened or read.
    #[error("{0}: {1}")]
    Io(PathBuf, #[source] io::Error),
    /// The caller's [`Interrupt`](crate::Interrupt) asked to stop.
    #[error("interrupted")]
    Interrupted,
}

impl Error {
    /// Says which file or item a board or word-list error is about.
    pub(crate) fn within(self, place: Place) -> Self {
        match self {
            Self::Board(fault) => Self::Board(fault.within(place)),
            Self::Dictionary(fault) => Self::Dictionary(fault.within(place)),
            other => other,
        }
    }
}

/// A result whose error is an [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Where in the input a fault lies. Numbers count from 1, and indexes from 0.
#[derive(Clone, Debug, PartialEq)]
pub enum Place {
    /// A file or a folder.
    File(PathBuf),
    /// The index of a board in a batch.
    Board(usize),
    /// The number of a die.
    Die(usize),
    /// The number of a tile in a flat list.
    Tile(usize),
    /// The numbers of a row and a column.
    Cell(usize, usize),
    /// The number or the quoted heading of a column.
    Column(String),
    /// The number of an event in a game's record.
    Event(usize),
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::File(path) => write!(f, "{}", printable(&path.to_string_lossy())),
            Self::Board(index) => write!(f, "board at index {index}"),
            Self::Die(number) => write!(f, "die {number}"),
            Self::Tile(number) => write!(f, "tile {number}"),
            Self::Column(column) => write!(f, "column {column}"),
            Self::Cell(row, column) => write!(f, "row {row}, column {column}"),
            Self::Event(number) => write!(f, "event {number}"),
        }
    }
}

/// The rows and columns of a board that a fault is about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Size(pub usize, pub usize);

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.0, self.1)
    }
}

/// A fault taken apart, so that Python and the command line can each word it.
#[derive(Debug, PartialEq)]
pub struct Problem {
    /// From the outside in.
    pub places: Vec<String>,
    /// The keyword of the option at fault, which is the subject of `fact`.
    pub option: Option<&'static str>,
    /// What is wrong.
    pub fact: String,
    /// The name of what to do about it, where Python and the command line differ.
    pub remedy: Option<&'static str>,
}

impl From<&Fault> for Problem {
    fn from(mut fault: &Fault) -> Self {
        let mut places = Vec::new();
        while let Fault::Within(place, inner) = fault {
            places.push(place.to_string());
            fault = inner;
        }
        let (option, fact) = match fault {
            Fault::OutOfRange { option, allowed, given } => {
                (Some(*option), format!("must be {allowed}, not {given}"))
            }
            other => (None, other.to_string()),
        };
        Self { places, option, fact, remedy: fault.remedy() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_problem_keeps_places_option_and_remedy_apart_from_the_fact() {
        let fault = Fault::out_of_range("size", "above 0", -1);
        let fault = fault.within(Place::Die(2)).within(Place::File("size=\x1b.txt".into()));
        let problem = Problem::from(&fault);
        assert_eq!(problem.places, ["size=\\u{1b}.txt", "die 2"]);
        assert_eq!((problem.option, &*problem.fact), (Some("size"), "must be above 0, not -1"));
        assert_eq!(Problem::from(&Fault::FileName("a.txt".into())).remedy, Some("board_file"));
    }
}
