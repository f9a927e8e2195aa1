//! People and bots, and what a bot will find in a game.

use std::time::Duration;

use rand::RngExt;

use super::{Judge, Limits, USUAL_DURATION, Verdict, clock::whole_microseconds, state::Find};
use crate::{Board, Interrupt, Named, Result, dice, names::named_enum};

named_enum! {
    /// How well a bot plays.
    pub enum Level as "level" {
        /// It finds a few short words.
        Easy = "easy",
        /// It plays like most people.
        Medium = "medium",
        /// It finds most of the everyday words.
        Hard = "hard",
    }
}

/// An opponent that finds everyday words as the game goes on.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Bot {
    level: Level,
    name: String,
}

impl Bot {
    /// A bot of that level. It is called `easy bot` and so on unless it is given a name.
    pub fn new(level: &str, name: Option<String>) -> Result<Self> {
        let name = name.unwrap_or_else(|| format!("{} bot", level.to_ascii_lowercase()));
        Ok(Self { level: Level::named(level)?, name })
    }

    /// How well it plays.
    pub fn level(&self) -> Level {
        self.level
    }

    /// Its name in the standings.
    pub fn name(&self) -> &str {
        &self.name
    }

    pub(super) fn renamed(self, name: String) -> Self {
        Self { name, ..self }
    }

    /// The words that it will find, each with how far through the game, from 0 to 1.
    /// The board seeds the plan, so a game's seed also fixes its bots.
    pub(super) fn plan(&self, board: &Board, everyday: &[&String]) -> Vec<(f64, String)> {
        // The share of the everyday words that it sees, the most that it has time to write
        // down, and by how many letters chance can make a word seem longer.
        let (percent, most, luck) = match self.level {
            Level::Easy => (15, 10, 2.5),
            Level::Medium => (35, 22, 4.0),
            Level::Hard => (65, 42, 7.0),
        };
        let random = &mut dice::random_for((board.to_line() + &self.name).bytes());
        let mut words: Vec<_> = everyday
            .iter()
            .map(|&word| (word.chars().count() as f64 + luck * random.random::<f64>(), word))
            .collect();
        words.sort_by(|a, b| a.0.total_cmp(&b.0));
        words.truncate(
            (everyday.len() * percent).div_ceil(100).min(random.random_range(most * 3 / 4..=most)),
        );

        let count = words.len() as f64;
        let moment = |(index, (_, word)): (usize, (f64, &String))| {
            let even_pace = (index as f64 + 1.0 - random.random::<f64>()) / count;
            // Words come quickly at first, and more slowly later.
            (even_pace * (1.0 + even_pace) / 2.0, word.clone())
        };
        words.into_iter().enumerate().map(moment).collect()
    }
}

/// Someone who takes part in a game.
#[derive(Clone, Debug, PartialEq, Hash)]
pub enum Player {
    /// A person, by name.
    Person(String),
    /// A bot.
    Bot(Bot),
}

impl Player {
    /// Whether this is no bot.
    pub fn is_person(&self) -> bool {
        matches!(self, Self::Person(_))
    }

    /// `None` for a person.
    pub fn level(&self) -> Option<Level> {
        match self {
            Self::Person(_) => None,
            Self::Bot(bot) => Some(bot.level),
        }
    }

    /// The name in the standings.
    pub fn name(&self) -> &str {
        match self {
            Self::Person(name) => name,
            Self::Bot(bot) => bot.name(),
        }
    }
}

/// What a player who comes at `joined` will find unaided. A late bot has less time, as anyone has.
pub(super) fn plan(
    player: &Player,
    judge: &Judge,
    limits: Limits,
    joined: Duration,
) -> Result<Vec<Find>> {
    let Player::Bot(bot) = player else { return Ok(Vec::new()) };
    let words = judge.answers(Interrupt::NEVER)?.words();
    let known: Vec<_> =
        words.filter(|(_, level)| level.is_suggested()).map(|(word, _)| word).collect();
    let finds = bot.plan(judge.board(), &known);
    let length = limits.duration.unwrap_or(USUAL_DURATION);
    let find = |(share, word): (f64, String)| {
        let path = judge.path(&word, Interrupt::NEVER)?;
        let name = bot.name().to_owned();
        let guess = judge.with_verdict(word, name, Verdict::Accepted, path, Interrupt::NEVER)?;
        Ok((joined + whole_microseconds(length.mul_f64(share)), guess))
    };
    finds.into_iter().map(find).collect()
}
