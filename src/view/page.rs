//! All that a web page needs to run a game by itself. The page looks words up, and solves nothing.

use std::collections::BTreeMap;

use ahash::AHashMap;
use serde::Serialize;

use super::{screen::BoardView, wording};
use crate::{
    Error, Fault, Glossary, Interrupt, Letters, LockedGame, Result, Settings, Sharing, TilePath,
    YOU, path::Tracer, text,
};

/// A larger board would not fit a screen, and its words would make a file of many megabytes.
const MOST_CELLS: usize = 400;

/// A game for one reader. Words are named by their places in `words`.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct PageGame {
    board: BoardView,
    /// The name that the reader plays under.
    reader: String,
    terms: String,
    how_to_play: String,
    rules: String,
    /// What the share line calls the game.
    name: String,
    min_length: usize,
    duration: Option<f64>,
    bonus: f64,
    strikes: Option<usize>,
    /// Whether a word that two players find scores for neither.
    cancels: bool,
    /// `word` or `familiar word`, in a game with a goal.
    goal: Option<&'static str>,
    is_rated: bool,
    /// In the order that a review would list them if they were missed.
    words: Vec<PageWord>,
    meanings: BTreeMap<String, String>,
    /// What is said of a word that has none of those.
    no_meaning: &'static str,
    /// For each word that can be hinted at, its hints in turn, each with how many tiles it lights.
    hints: Vec<(usize, Vec<(String, usize)>)>,
    opponents: Vec<PageOpponent>,
}

#[derive(Serialize)]
struct PageWord {
    word: String,
    /// How it plays, if that is not as it is spelled.
    #[serde(skip_serializing_if = "Option::is_none")]
    played: Option<String>,
    /// `everyday`, `rare`, or `hidden` for one that a review never shows.
    kind: &'static str,
    points: u64,
    path: TilePath,
    /// The everyday words that are near misses of it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    near: Vec<usize>,
    /// For a word of the goal, its place in alphabetical order and every tile that it can use.
    #[serde(skip_serializing_if = "Option::is_none")]
    goal: Option<(usize, TilePath)>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct PageOpponent {
    name: String,
    is_bot: bool,
    /// Seconds of play, and the word found then.
    finds: Vec<(f64, usize)>,
}

impl PageGame {
    /// Refuses a board that is too large. Ask this before solving it.
    pub fn require_room(settings: &Settings) -> Result<()> {
        match settings.shape.filter(|shape| shape.cells() > MOST_CELLS) {
            Some(shape) => Err(Error::Value(Fault::TooLargeForPage(shape.size(), MOST_CELLS))),
            None => Ok(()),
        }
    }

    /// `daily` is its date in a series. `challenger` names a finished game's `you`.
    pub fn new(game: &LockedGame, daily: Option<&str>, challenger: &str) -> Result<Self> {
        let (judge, settings, unplayed) = (game.judge, game.settings, game.unplayed()?);
        let (solution, missed) = (&unplayed.solution, unplayed.missed());
        let places: AHashMap<&str, usize> = missed.iter().copied().zip(0..).collect();
        let near: AHashMap<_, _> = unplayed.near_misses_of(solution.words()).into_iter().collect();
        let of_goal = unplayed.progress.iter().flat_map(|progress| &progress.left);
        let of_goal: AHashMap<&str, usize> = of_goal.map(String::as_str).zip(0..).collect();
        let tracer = Tracer::new(judge.board_as_read(), judge.rules(), Interrupt::NEVER);
        let (everyday, rare) = (unplayed.missed_everyday.len(), unplayed.missed_rare.len());
        let page_word = |(place, &word): (usize, &&str)| {
            let played = solution.letters().played(word);
            let tiles = |&order: &usize| {
                let cells = tracer.usable_cells(&played)?.into_iter();
                Ok((order, cells.map(|cell| judge.board().shape().position(cell)).collect()))
            };
            Ok(PageWord {
                word: word.to_owned(),
                played: (played != word).then(|| played.to_string()),
                kind: match place {
                    _ if place < everyday => "everyday",
                    _ if place < everyday + rare => "rare",
                    _ => "hidden",
                },
                points: solution.worth(word),
                path: tracer.path(&played)?.unwrap_or_default(),
                near: near.get(word).into_iter().flatten().map(|word| places[word]).collect(),
                goal: of_goal.get(word).map(tiles).transpose()?,
            })
        };
        let mut glossary = Glossary::default();
        let meaning = |&word: &&str| {
            Some((word.to_owned(), wording::sense(&unplayed.meaning(word, &mut glossary)?)))
        };
        let in_turn = |hints: Vec<crate::Hint>| {
            let texts = hints.iter().map(|hint| (wording::hint(Some(hint)), hint.path.len()));
            (places[&*hints[0].word], texts.collect())
        };
        let (reader, opponents) = players(game, challenger, &places)?;
        // A team cannot take the reader in, so its words count as any rival's do.
        let has_rival = opponents.iter().any(|opponent| !opponent.is_bot);
        let sharing = match settings.sharing {
            Sharing::Together if has_rival => Sharing::Count,
            Sharing::Together => Sharing::Cancel,
            other => other,
        };
        let shown = Settings { sharing, practice: Vec::new(), ..settings.clone() };
        Ok(Self {
            board: BoardView::new(judge.board_as_read(), judge.rules(), false),
            reader,
            terms: wording::terms(&shown, opponents.len() + 1, None),
            how_to_play: wording::how_to_play(judge.rules()),
            rules: wording::rules(judge.rules()),
            name: wording::name_to_share(judge.board().shape(), settings, daily),
            min_length: judge.rules().min_length,
            duration: settings.limits.duration.map(|duration| duration.as_secs_f64()),
            bonus: settings.limits.bonus.as_secs_f64(),
            strikes: settings.limits.strikes,
            cancels: sharing == Sharing::Cancel,
            goal: settings.goal.map(wording::goal_word),
            is_rated: unplayed.is_rated(),
            words: missed.iter().enumerate().map(page_word).collect::<Result<_>>()?,
            meanings: missed.iter().filter_map(meaning).collect(),
            no_meaning: wording::no_meaning(&unplayed),
            hints: game.all_hints()?.into_iter().map(in_turn).collect(),
            opponents,
        })
    }
}

/// The reader's name and their opponents.
fn players(
    game: &LockedGame,
    challenger: &str,
    places: &AHashMap<&str, usize>,
) -> Result<(String, Vec<PageOpponent>)> {
    let mut opponents = Vec::new();
    for opponent in game.opponents()? {
        let names = opponent.names.iter().map(|name| if name == YOU { challenger } else { name });
        let finds = opponent
            .finds
            .iter()
            .filter_map(|(time, word)| Some((time.as_secs_f64(), *places.get(&**word)?)));
        let name = wording::in_a_row(&Vec::from_iter(names));
        opponents.push(PageOpponent { name, is_bot: opponent.is_bot, finds: finds.collect() });
    }
    let is_challenge = opponents.iter().any(|opponent| !opponent.is_bot);
    let named = game.person(None).ok().filter(|_| !is_challenge);
    Ok((text::printable(named.as_deref().unwrap_or(YOU)), opponents))
}

/// How each character plays, where that is not simply as its lower case.
pub fn letter_map(letters: Letters) -> BTreeMap<char, String> {
    let typeable = ('\0'..='\u{ffff}').filter(|c| !c.is_whitespace());
    let played = typeable.map(|c| (c, letters.played(&c.to_string()).into_owned()));
    played.filter(|(c, played)| played.chars().ne(c.to_lowercase())).collect()
}
