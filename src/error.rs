//! The one error type. Each variant becomes one Python exception.

use std::{io, path::PathBuf};

/// Why a call failed. A message names the bad value and what would be right.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// A board or a set of dice cannot be read.
    #[error("{0}")]
    Board(String),
    /// A word list cannot be read.
    #[error("{0}")]
    Dictionary(String),
    /// A rule set is unknown or out of range.
    #[error("{0}")]
    Rules(String),
    /// Another argument is out of range.
    #[error("{0}")]
    Value(String),
    /// A search cannot give the board that was asked for.
    #[error("{0}")]
    Search(String),
    /// A file cannot be opened or read.
    #[error("{0}: {1}")]
    Io(PathBuf, #[source] io::Error),
    /// The caller's [`Interrupt`](crate::Interrupt) asked to stop.
    #[error("interrupted")]
    Interrupted,
}

impl Error {
    /// Says which file or item a board or word-list error is about.
    pub(crate) fn within(self, place: impl std::fmt::Display) -> Self {
        match self {
            Self::Board(message) => Self::Board(format!("{place}: {message}")),
            Self::Dictionary(message) => Self::Dictionary(format!("{place}: {message}")),
            other => other,
        }
    }
}

/// A result whose error is an [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;
