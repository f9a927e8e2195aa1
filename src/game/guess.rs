//! A guess and the verdict on it.

use super::Reason;
use crate::{Board, TilePath, names::named_enum};

named_enum! {
    /// What became of a guess. A guess gets the first of these that applies.
    pub enum Verdict as "verdict" {
        /// The game was over.
        TooLate = "too_late",
        /// It has fewer letters than the rules ask for.
        TooShort = "too_short",
        /// It is not in the dictionary.
        NotAWord = "not_a_word",
        /// No path spells it.
        NotOnBoard = "not_on_board",
        /// This player has it already, or a teammate does.
        Repeated = "repeated",
        /// It counts.
        Accepted = "accepted",
    }
}

impl Verdict {
    /// Whether it uses a strike, in a game that has them.
    pub(crate) fn is_strike(self) -> bool {
        matches!(self, Self::NotAWord | Self::NotOnBoard)
    }
}

/// A word that a player offered, and what became of it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Guess {
    /// The word, normalised.
    pub word: String,
    /// Who offered it.
    pub player: String,
    /// Whether it counts, or why not.
    pub verdict: Verdict,
    /// What it adds to the score, unless another player finds it too.
    pub points: u64,
    /// Where it lies, if it is a word on the board.
    pub path: Option<TilePath>,
    /// The board as the rules read it.
    pub board: Board,
    /// How the player spelled it, if that is another true spelling of the same word.
    pub spelling: Option<String>,
    /// Why no path spells it, if that is the verdict.
    pub reason: Option<Reason>,
    /// Whether a path would spell it if the board wrapped round its edges, though none does.
    pub needs_wrapping: bool,
    /// How many words the player ended with, if the guess came too late.
    pub final_count: Option<usize>,
}

impl Guess {
    /// The word as it is shown to the player who offered it.
    pub fn shown(&self) -> &str {
        self.spelling.as_ref().unwrap_or(&self.word)
    }
}
