//! A guess and the verdict on it.

use serde::{Deserialize, Serialize};

use crate::{Board, Path};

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
    /// This player has it already.
    Repeated,
    /// It counts.
    Accepted,
}

impl Verdict {
    /// Each verdict's name, in the order of the variants.
    pub const NAMES: [&str; 6] =
        ["too_late", "too_short", "not_a_word", "not_on_board", "repeated", "accepted"];

    /// The name that programs see.
    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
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
    pub path: Option<Path>,
    /// The board as the rules read it.
    pub board: Board,
    /// How many words the player ended with, if the guess came too late.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub final_count: Option<usize>,
}
