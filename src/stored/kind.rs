//! Kinds of game. The history compares scores only within a kind, and keeps each kind as JSON.
//!
//! An option that has its default is left out, so a new option changes no kind that is stored.

use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};

use super::{
    options::{Options, StoredRules, read_options, write_options},
    parse, read,
};
use crate::{
    Bot, DictionaryRef, Identity, Interrupt, Named, OPTIONS, Player, Result, Rules, Settings,
};

/// A damaged kind must not make a list of billions.
const MOST_PEOPLE: usize = 1 << 20;

#[derive(Serialize, Deserialize)]
struct Kind {
    language: Option<String>,
    /// The name of a language's own list, or the checksum of any other.
    words: Json,
    people: usize,
    bots: Vec<String>,
    #[serde(flatten)]
    options: Options,
}

/// The kind of a game with these settings. Its keys are in order, so equal kinds have equal text.
pub fn kind_of(settings: &Settings, interrupt: Interrupt) -> String {
    let levels = settings.players.iter().filter_map(Player::level);
    let mut bots: Vec<String> = levels.map(|level| level.name().into()).collect();
    bots.sort();
    let bearing = OPTIONS.iter().filter(|own| own.bears_on_scores && !own.is_default_in(settings));
    let mut options = write_options(bearing, settings);
    if let (Some(rules), Ok(_)) = (options.get_mut("rules"), Rules::named(settings.rules.name())) {
        *rules = settings.rules.name().into();
    }
    let words = match settings.words.name(interrupt) {
        Some(name) => name.to_string().into(),
        None => settings.words.identity().crc32.into(),
    };
    let (language, people) =
        (settings.words.language().map(str::to_owned), settings.players.len() - bots.len());
    json!(Kind { language, words, people, bots, options }).to_string()
}

/// Settings of that kind, which are good only for describing it.
pub fn settings_of_kind(json: &str) -> Result<Settings> {
    let Kind { language, words, people, bots, mut options } = read(&parse(json)?, None)?;
    if let Some(Json::String(preset)) = options.get("rules") {
        options.insert("rules".into(), json!(StoredRules::from(&Rules::named(preset)?)));
    }
    let given = OPTIONS.iter().filter(|option| options.contains_key(option.name));
    let mut players = vec![Player::Person(String::new()); people.min(MOST_PEOPLE)];
    for level in bots {
        players.push(Player::Bot(Bot::new(&level, None)?));
    }
    let builtin = words.as_str().map(str::to_owned);
    let words = DictionaryRef::Recorded(Identity { builtin, language, ..Identity::default() });
    Ok(Settings { words, players, ..read_options(given, &options)? })
}
