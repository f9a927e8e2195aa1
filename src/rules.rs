//! A rule set is data: which steps a path may take, and what a word is worth.

use crate::{
    Diagnostic, Error, Letters, Result, Scoring,
    names::{look_up, name_of},
    text::{self, MAX_WORD_LETTERS},
};

const MAX_SIDE: usize = 1000;

/// The rules of a game, a check or a solve.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    /// Whether a path may step diagonally.
    pub diagonals: bool,
    /// Whether a path may come back to a tile. Every step still moves.
    pub reuse: bool,
    /// The fewest letters in a word.
    pub min_length: usize,
    /// What a word is worth.
    pub scoring: Scoring,
    /// Whether a lone `q` tile reads as `qu`.
    pub qu: bool,
    /// The side of a board rolled for these rules.
    pub size: usize,
}

impl Rules {
    /// The game's default: tiles can be used again, and a word is a point.
    pub const CASUAL: Self = Self {
        diagonals: true,
        reuse: true,
        min_length: 3,
        scoring: Scoring::Count,
        qu: false,
        size: 4,
    };
    /// The checker's rules: no diagonal steps.
    pub const ORTHOGONAL: Self = Self {
        diagonals: false,
        reuse: false,
        min_length: 2,
        scoring: Scoring::Count,
        qu: false,
        size: 4,
    };
    /// The retail 4x4 game.
    pub const STANDARD: Self = Self::retail(3, Scoring::Standard, 4);
    /// The retail 5x5 game.
    pub const BIG: Self = Self::retail(4, Scoring::Standard, 5);
    /// The retail 6x6 game.
    pub const SUPER_BIG: Self = Self::retail(4, Scoring::SuperBig, 6);

    /// Every preset with its name.
    pub const PRESETS: [(&str, Self); 5] = [
        ("casual", Self::CASUAL),
        ("orthogonal", Self::ORTHOGONAL),
        ("standard", Self::STANDARD),
        ("big", Self::BIG),
        ("super_big", Self::SUPER_BIG),
    ];

    const fn retail(min_length: usize, scoring: Scoring, size: usize) -> Self {
        Self { diagonals: true, reuse: false, min_length, scoring, qu: true, size }
    }

    /// The preset of that name.
    pub fn named(name: &str) -> Result<Self> {
        look_up(&Self::PRESETS, name, "rules").map_err(Error::Rules)
    }

    /// The preset's name, or `custom`.
    pub fn name(&self) -> &'static str {
        name_of(&Self::PRESETS, self).unwrap_or("custom")
    }

    /// The preset that these rules differ from in nothing but their scoring and shortest word.
    pub fn preset(&self) -> Option<(&'static str, Self)> {
        let steps = |rules: &Self| (rules.diagonals, rules.reuse, rules.qu, rules.size);
        Self::PRESETS.into_iter().find(|(_, preset)| steps(preset) == steps(self))
    }

    /// These rules, if every value is in range.
    pub fn validated(self) -> Result<Self> {
        let within = |what: &'static str, value: usize, most: usize| match value {
            1.. if value <= most => Ok(()),
            _ => Err(Error::Rules(Diagnostic::out_of_range(
                what,
                format!("from 1 to {most}"),
                value,
            ))),
        };
        within("min_length", self.min_length, MAX_WORD_LETTERS)?;
        within("size", self.size, MAX_SIDE)?;
        Ok(Self { scoring: self.scoring.validated()?, ..self })
    }

    /// What a word is worth, given as it plays.
    pub fn points(&self, word: &str, letters: Letters) -> u64 {
        match text::length(word) {
            length if length < self.min_length => 0,
            length => {
                self.scoring.of_letters(word, letters).unwrap_or(self.scoring.of_length(length))
            }
        }
    }

    /// What a word is worth, given as it is spelled.
    pub(crate) fn worth(&self, spelled: &str, letters: Letters) -> u64 {
        match letters.language {
            Some(_) => self.points(&letters.played(spelled), letters),
            None => self.points(spelled, letters),
        }
    }
}
