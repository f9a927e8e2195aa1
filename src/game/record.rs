//! The stored form of a game, which `docs/record.md` describes.
//!
//! Users keep these, so they must open in every later release. The types here are the schema, and
//! share nothing with the game's own. A change to them takes a new format and a migration.

use std::collections::BTreeMap;

use ahash::AHashMap;
use serde::{Deserialize, Serialize};

use super::{Event, EventKind, LockedGame, Player, Settings};
use crate::{Interrupt, Result, Rules, Scoring, dictionary::Identity};

/// A game is stored in the oldest format that can hold it, so that older releases can open it.
pub(super) const NEWEST_FORMAT: u32 = 2;

/// A whole game as JSON data.
// `deserialize_with` makes an `Option` a key that must be there, so that a lost one is noticed.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(expecting = "a dict")]
pub struct Record {
    pub(crate) format: u32,
    pub(super) board: Vec<Vec<String>>,
    pub(super) rules: StoredRules,
    pub(super) dictionary: StoredList,
    #[serde(deserialize_with = "Option::deserialize")]
    pub(super) duration: Option<f64>,
    pub(super) bonus: f64,
    #[serde(deserialize_with = "Option::deserialize")]
    pub(super) strikes: Option<usize>,
    // The first records of this format lack these three, and their readers pass over them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) dice: Option<Vec<Vec<String>>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) seed: Option<i128>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) clean: Option<bool>,
    // These came with format 2, and are left out where they have their defaults.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) shared: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) goal: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) puzzle: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) practice: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) clock: Option<String>,
    pub(super) players: Vec<StoredPlayer>,
    pub(super) events: Vec<StoredEvent>,
    pub(super) time: f64,
    #[serde(deserialize_with = "Option::deserialize")]
    pub(super) solution: Option<BTreeMap<String, u8>>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(expecting = "a dict")]
pub(super) struct StoredRules {
    pub diagonals: bool,
    pub reuse: bool,
    pub min_length: usize,
    pub scoring: StoredScoring,
    pub qu: bool,
    pub size: usize,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged, expecting = "scoring is not a name, a list of [length, points] or letter values")]
pub(super) enum StoredScoring {
    Named(String),
    Table(Vec<(usize, u64)>),
    Values(BTreeMap<String, u64>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(expecting = "a dict")]
pub(super) struct StoredList {
    #[serde(deserialize_with = "Option::deserialize")]
    pub builtin: Option<String>,
    #[serde(deserialize_with = "Option::deserialize")]
    pub language: Option<String>,
    pub words: usize,
    pub crc32: u32,
    pub fold_accents: bool,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(expecting = "a dict")]
pub(super) struct StoredPlayer {
    pub name: String,
    #[serde(deserialize_with = "Option::deserialize")]
    pub bot: Option<String>,
    pub plan: Vec<(f64, String)>,
}

/// One flat shape for all kinds. Each kind has only the keys that it needs.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(expecting = "a dict")]
pub(super) struct StoredEvent {
    pub kind: String,
    pub time: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub player: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub word: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub spelling: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub verdict: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shown: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub path: Option<Vec<(usize, usize)>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
}

impl LockedGame<'_> {
    /// The game as it stands. A finished one includes its solution, and so needs no word list.
    pub fn record(&self) -> Result<Record> {
        self.record_from(0)
    }

    /// The record without its first events, for a store that has those already.
    pub fn record_from(&self, first_event: usize) -> Result<Record> {
        let (judge, &Settings { limits, sharing, clock, .. }) = (self.judge, self.settings);
        let mut plans = AHashMap::<&str, Vec<_>>::new();
        for ((time, _), guess) in &self.guard.state.plans {
            plans.entry(&guess.player).or_default().push((time.as_secs_f64(), guess.word.clone()));
        }
        let stored_player = |player: &Player| StoredPlayer {
            name: player.name().to_owned(),
            bot: match player {
                Player::Person(_) => None,
                Player::Bot(bot) => Some(bot.level().to_owned()),
            },
            plan: plans.remove(player.name()).unwrap_or_default(),
        };
        let answers = self.is_over().then(|| judge.answers(Interrupt::NEVER)).transpose()?;
        let seats = self.guard.state.seats.including_removed();
        let owned = |row: Vec<&str>| row.into_iter().map(str::to_owned).collect();
        Ok(Record {
            format: self.guard.state.format.max(self.settings.format()),
            board: judge.board().rows().into_iter().map(owned).collect(),
            rules: judge.rules().into(),
            dictionary: judge.words().identity().into(),
            duration: limits.duration.map(|duration| duration.as_secs_f64()),
            bonus: limits.bonus.as_secs_f64(),
            strikes: limits.strikes,
            dice: self.settings.dice.as_ref().map(|dice| dice.faces().to_vec()),
            seed: self.settings.seed,
            clean: self.settings.clean,
            shared: (!sharing.is_default()).then(|| sharing.name().to_owned()),
            goal: self.settings.goal.map(|goal| goal.name().to_owned()),
            puzzle: self.settings.is_puzzle,
            practice: self.settings.practice.clone(),
            clock: (!clock.is_real()).then(|| clock.name().to_owned()),
            players: seats.iter().map(|seat| &seat.player).map(stored_player).collect(),
            events: self.events().iter().skip(first_event).map(StoredEvent::from).collect(),
            time: self.time.as_secs_f64(),
            solution: answers.map(|answers| {
                let levels = answers.recorded_levels.as_ref().unwrap_or(&answers.levels);
                answers
                    .solution
                    .words()
                    .iter()
                    .cloned()
                    .zip(levels.iter().map(|level| level.0))
                    .collect()
            }),
        })
    }
}

impl StoredRules {
    pub fn rules(&self) -> Result<Rules> {
        let StoredRules { diagonals, reuse, min_length, qu, size, .. } = *self;
        let scoring = match &self.scoring {
            StoredScoring::Named(name) => Scoring::named(name)?,
            StoredScoring::Table(table) => Scoring::Table(table.iter().copied().collect()),
            StoredScoring::Values(values) => Scoring::Values(values.clone()),
        };
        Rules { diagonals, reuse, min_length, scoring, qu, size }.validated()
    }
}

impl From<&Rules> for StoredRules {
    fn from(rules: &Rules) -> Self {
        let Rules { diagonals, reuse, min_length, qu, size, .. } = *rules;
        let scoring = match &rules.scoring {
            Scoring::Table(table) => StoredScoring::Table(table.clone().into_iter().collect()),
            Scoring::Values(values) => StoredScoring::Values(values.clone()),
            named => StoredScoring::Named(named.name().unwrap_or_default().to_owned()),
        };
        Self { diagonals, reuse, min_length, scoring, qu, size }
    }
}

impl From<Identity> for StoredList {
    fn from(Identity { builtin, language, words, crc32, fold_accents }: Identity) -> Self {
        Self { builtin, language, words, crc32, fold_accents }
    }
}

impl From<&Event> for StoredEvent {
    fn from(event: &Event) -> Self {
        let mut stored = Self {
            kind: event.kind().to_owned(),
            time: event.time.as_secs_f64(),
            player: event.player().map(str::to_owned),
            ..Self::default()
        };
        match &event.what {
            EventKind::Guess(guess) => {
                stored.word = Some(guess.word.clone());
                stored.spelling = guess.spelling.clone();
                stored.verdict = Some(guess.verdict.name().to_owned());
                stored.path = guess.path.clone();
            }
            EventKind::Hint(_, hint) => {
                stored.word = Some(hint.word.clone());
                stored.shown = Some(hint.shown);
            }
            EventKind::End(ending) => stored.reason = Some(ending.name().to_owned()),
            EventKind::Join(_) | EventKind::Remove(_) | EventKind::Pause | EventKind::Resume => {}
        }
        stored
    }
}
