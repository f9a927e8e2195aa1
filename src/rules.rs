//! A rule set is data: which steps a path may take, and what a word is worth.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{Error, Fault, Result, text::MAX_WORD_LETTERS};

const MAX_SIDE: usize = 1000;
const MAX_POINTS: u64 = 1_000_000;

/// How many points a word of a given length is worth.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Scoring {
    /// One point a word.
    Count,
    /// 1 up to four letters, then 2, 3, 5, and 11 from eight letters.
    Standard,
    /// As `Standard`, but 2 a letter from nine letters.
    SuperBig,
    /// Points by length. An entry holds up to the next; words below the first score nothing.
    Table(BTreeMap<usize, u64>),
}

impl Scoring {
    const NAMED: [(&str, Self); 3] =
        [("count", Self::Count), ("standard", Self::Standard), ("super_big", Self::SuperBig)];

    /// The scoring of that name.
    pub fn named(name: &str) -> Result<Self> {
        look_up(Self::NAMED, name, "scoring").map_err(Error::Rules)
    }

    /// `None` for a table.
    pub fn name(&self) -> Option<&'static str> {
        name_of(Self::NAMED, self)
    }
}

/// The rules of a game, a check or a solve.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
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
        look_up(Self::PRESETS, name, "rules").map_err(Error::Rules)
    }

    /// The preset's name, or `custom`.
    pub fn name(&self) -> &'static str {
        name_of(Self::PRESETS, self).unwrap_or("custom")
    }

    /// These rules, if every value is in range.
    pub fn validated(self) -> Result<Self> {
        let within = |what: &'static str, value: usize, most: usize| match value {
            1.. if value <= most => Ok(()),
            _ => Err(Error::Rules(Fault::out_of_range(what, format!("from 1 to {most}"), value))),
        };
        within("min_length", self.min_length, MAX_WORD_LETTERS)?;
        within("size", self.size, MAX_SIDE)?;
        if let Scoring::Table(table) = &self.scoring {
            within("the number of entries in a scoring table", table.len(), MAX_WORD_LETTERS)?;
            for (&length, &points) in table {
                within("a length in a scoring table", length, MAX_WORD_LETTERS)?;
                if points > MAX_POINTS {
                    return Err(Error::Rules(Fault::out_of_range(
                        "points",
                        format!("from 0 to {MAX_POINTS}"),
                        points,
                    )));
                }
            }
        }
        Ok(self)
    }

    /// What a word of that many letters is worth.
    pub fn points(&self, letters: usize) -> u64 {
        match (&self.scoring, letters) {
            _ if letters < self.min_length => 0,
            (Scoring::Table(table), _) => {
                table.range(..=letters).next_back().map_or(0, |(_, &points)| points)
            }
            (Scoring::Count, _) | (_, ..=4) => 1,
            (_, 5) => 2,
            (_, 6) => 3,
            (_, 7) => 5,
            (Scoring::SuperBig, 9..) => 2 * letters as u64,
            _ => 11,
        }
    }
}

/// Finds a name in a table, or says which names there are.
pub(crate) fn look_up<T, const N: usize>(
    table: [(&'static str, T); N],
    name: &str,
    what: &'static str,
) -> Result<T, Fault> {
    let known = table.each_ref().map(|&(name, _)| name);
    match table.into_iter().find(|(known, _)| known.eq_ignore_ascii_case(name)) {
        Some((_, value)) => Ok(value),
        None => Err(Fault::UnknownName { what, name: name.into(), known: known.into() }),
    }
}

pub(crate) fn name_of<T: PartialEq, const N: usize>(
    table: [(&'static str, T); N],
    value: &T,
) -> Option<&'static str> {
    table.into_iter().find(|(_, known)| known == value).map(|(name, _)| name)
}
