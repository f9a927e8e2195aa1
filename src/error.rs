//! The one error type. Each part words its own errors, beside the code that raises them.
//!
//! The core words only the facts, which are the same for everyone. How an option is spelled, and
//! so what to do about an error, is for Python and the command line to say.

use std::{fmt, io, path::PathBuf};

use crate::text::{printable, quoted};

/// Why a call failed. Each variant becomes one Python exception.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// A board or a set of dice cannot be read.
    #[error("{0}")]
    Board(Diagnostic),
    /// A word list cannot be read, or is the wrong one.
    #[error("{0}")]
    Dictionary(Diagnostic),
    /// A rule set is unknown or out of range.
    #[error("{0}")]
    Rules(Diagnostic),
    /// Another argument is out of range.
    #[error("{0}")]
    Value(Diagnostic),
    /// A search cannot give the board that was asked for.
    #[error("{0}")]
    Search(Diagnostic),
    /// Tracing that word went past the limit on work.
    #[error("the search for {} was given up, because the board has too many ways to spell parts of it", quoted(.0))]
    TooHardToTrace(String),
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
            Self::Board(diagnostic) => Self::Board(diagnostic.within(place)),
            Self::Dictionary(diagnostic) => Self::Dictionary(diagnostic.within(place)),
            other => other,
        }
    }
}

/// A result whose error is an [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Where in the input an error lies. Numbers count from 1, and indexes from 0.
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
    /// The number of a column.
    Column(usize),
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

/// The words of an error or a warning, in parts that Python and the command line put together.
#[derive(Clone, Debug, PartialEq)]
pub struct Diagnostic {
    /// From the outside in.
    pub places: Vec<Place>,
    /// The keyword of the option at fault, which is the subject of `fact`.
    pub option: Option<&'static str>,
    /// What is wrong.
    pub fact: String,
    /// The name of what to do about it. Python and the command line each have a sentence for it.
    pub remedy: Option<&'static str>,
}

/// Takes the arguments of `format!`.
macro_rules! diagnostic {
    ($($fact:tt)+) => { $crate::Diagnostic::new(format!($($fact)+)) };
}
pub(crate) use diagnostic;

impl Diagnostic {
    pub(crate) fn new(fact: String) -> Self {
        Self { places: Vec::new(), option: None, fact, remedy: None }
    }

    pub(crate) fn out_of_range(
        option: &'static str,
        allowed: impl fmt::Display,
        given: impl fmt::Display,
    ) -> Self {
        Self { option: Some(option), ..diagnostic!("must be {allowed}, not {given}") }
    }

    pub(crate) fn unknown(what: &str, name: &str, known: &[&str]) -> Self {
        diagnostic!("unknown {what} {}; use one of {}", quoted(name), known.join(", "))
    }

    pub(crate) fn with_remedy(self, name: &'static str) -> Self {
        Self { remedy: Some(name), ..self }
    }

    pub(crate) fn within(mut self, place: Place) -> Self {
        self.places.insert(0, place);
        self
    }
}

impl std::error::Error for Diagnostic {}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.places.iter().try_for_each(|place| write!(f, "{place}: "))?;
        self.option.iter().try_for_each(|option| write!(f, "{option} "))?;
        f.write_str(&self.fact)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn places_come_first_from_the_outside_in_and_cannot_command_a_terminal() {
        let inner = Diagnostic::out_of_range("size", "above 0", -1).within(Place::Die(2));
        let whole = inner.within(Place::File("\x1b.txt".into()));
        assert_eq!(whole.to_string(), "\\u{1b}.txt: die 2: size must be above 0, not -1");
    }
}
