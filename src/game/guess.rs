//! A guess and the verdict on it.

use serde::{Deserialize, Serialize};

use super::Reason;
use crate::{Board, TilePath};

/// What became of a guess. A guess gets the first of these that applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    /// The game was over.
    TooLate,
    /// It has fewer letters than the rules ask for.
    TooShort,
    /// It is not in the dictionary.
    NotAWord,
    /// No path spells it.
    NotOnBoard,
    /// This player has it already, or a teammate does.
    Repeated,
    /// It counts.
    Accepted,
}

impl Verdict {
    const NAMED: [(&str, Self); 6] = [
        ("too_late", Self::TooLate),
        ("too_short", Self::TooShort),
        ("not_a_word", Self::NotAWord),
        ("not_on_board", Self::NotOnBoard),
        ("repeated", Self::Repeated),
        ("accepted", Self::Accepted),
    ];

    pub(super) fn named(name: &str) -> Option<Self> {
        Self::NAMED.into_iter().find(|&(known, _)| known == name).map(|(_, verdict)| verdict)
    }

    /// The name that programs see.
    pub fn name(self) -> &'static str {
        Self::NAMED[self as usize].0
    }

    /// Whether it uses a strike, in a game that has them.
    pub(crate) fn is_strike(self) -> bool {
        matches!(self, Self::NotAWord | Self::NotOnBoard)
    }
}

/// A word that a player offered, and what became of it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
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
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub spelling: Option<String>,
    /// Why no path spells it, if that is the verdict.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reason: Option<Reason>,
    /// Whether a path would spell it if the board wrapped round its edges, though none does.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub needs_wrapping: bool,
    /// How many words the player ended with, if the guess came too late.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub final_count: Option<usize>,
}

impl Guess {
    /// The word as it is shown to the player who offered it.
    pub fn shown(&self) -> &str {
        self.spelling.as_ref().unwrap_or(&self.word)
    }
}
