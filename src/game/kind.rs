//! Kinds of game. The history compares scores only within a kind.

use serde::{Deserialize, Serialize};

use super::{ClockKind, Goal, Player, Settings, Sharing, record::StoredRules};
use crate::{Interrupt, Rules};

/// The settings that bear on a score. The history stores this as JSON and compares that text, so
/// a new field must be left out while it has its default.
#[derive(Serialize, Deserialize)]
pub struct Kind {
    pub(crate) shape: Option<(usize, usize)>,
    rules: KindOfRules,
    pub(crate) language: Option<String>,
    pub(crate) words: KindOfWords,
    pub(crate) people: usize,
    pub(crate) bots: Vec<String>,
    pub(crate) duration: Option<f64>,
    pub(crate) bonus: f64,
    pub(crate) strikes: Option<usize>,
    #[serde(default, skip_serializing_if = "Sharing::is_default")]
    pub(crate) shared: Sharing,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) goal: Option<Goal>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) puzzle: bool,
    #[serde(default, skip_serializing_if = "ClockKind::is_real")]
    pub(crate) clock: ClockKind,
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum KindOfRules {
    Preset(String),
    Custom(StoredRules),
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
pub(crate) enum KindOfWords {
    /// The stored form of a `ListName`.
    Named(String),
    /// The checksum of a list of one's own.
    Own(u32),
}

impl Kind {
    /// The kind of a game with these settings.
    pub fn of(settings: &Settings, interrupt: Interrupt) -> Self {
        let Settings { rules, words, limits, players, .. } = settings;
        let level = |player: &Player| match player {
            Player::Person(_) => None,
            Player::Bot(bot) => Some(bot.level().to_owned()),
        };
        let mut bots: Vec<_> = players.iter().filter_map(level).collect();
        bots.sort();
        Self {
            shape: settings.shape.map(Into::into),
            rules: match Rules::named(rules.name()) {
                Ok(_) => KindOfRules::Preset(rules.name().to_owned()),
                Err(_) => KindOfRules::Custom(rules.into()),
            },
            language: words.language().map(str::to_owned),
            words: match words.name(interrupt) {
                Some(name) => KindOfWords::Named(name.to_string()),
                None => KindOfWords::Own(words.identity().crc32),
            },
            people: players.len() - bots.len(),
            bots,
            duration: limits.duration.map(|duration| duration.as_secs_f64()),
            bonus: limits.bonus.as_secs_f64(),
            strikes: limits.strikes,
            shared: settings.sharing,
            goal: settings.goal,
            puzzle: settings.is_puzzle,
            clock: settings.clock,
        }
    }

    /// `None` if what was stored is not sound.
    pub(crate) fn rules(&self) -> Option<Rules> {
        match &self.rules {
            KindOfRules::Preset(name) => Rules::named(name).ok(),
            KindOfRules::Custom(stored) => stored.rules().ok(),
        }
    }
}
