//! What everyone may see of a game once it is over.

use std::{collections::BTreeMap, sync::Arc};

use ahash::AHashMap;
use serde::Serialize;

use super::{html, missed::Missed, screen, svg, text, wording};
use crate::{
    Ending, Glossary, Guess, Interrupt, LockedGame, Outcome, PlayerTotals, Result, Settings,
    TilePath, Verdict, ranked, text::counted,
};

/// What a review says that the game itself does not know, and how much of it is wanted.
#[derive(Default)]
pub struct ReviewOptions {
    /// Its date, if it was a daily game.
    pub daily: Option<String>,
    /// Whether that daily game had been played before.
    pub is_replay: bool,
    /// The best score of its kind until now, if this game beat that.
    pub beaten: Option<u64>,
    /// Whether to give the picture, and each word's path and meaning.
    pub with_words: bool,
}

/// A finished game.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Review {
    pub(super) headline: String,
    title: String,
    /// `Game over`, or that the goal was met.
    status: &'static str,
    /// The guess that ended the game, which its player had no time to see.
    note: String,
    best: String,
    /// Which of the words to practise were found.
    practice: String,
    share: String,
    share_with_bar: String,
    /// Each player's name and points, the best first.
    scores: Vec<(String, u64)>,
    /// The grid as lines of text, and what each tile is worth where letters score.
    grid: String,
    values: Option<Vec<Vec<u64>>>,
    text: String,
    /// The blocks of text that settle a game on a table.
    score_sheet: Vec<String>,
    /// `None` if the board is too large to draw. There are then no `words` either.
    html: Option<String>,
    arrows: BTreeMap<String, String>,
    /// The missed words, the near misses first, and then the found ones.
    pub(super) words: Vec<ReviewedWord>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct ReviewedWord {
    pub word: String,
    is_found: bool,
    points: String,
    /// Who found it, or that it was missed.
    pub fate: String,
    path: Option<TilePath>,
    meaning: String,
}

/// What a review needs of a game. The rest of the work can then go on without the game's lock.
pub struct Finished {
    settings: Settings,
    outcome: Outcome,
    totals: PlayerTotals,
    refused: Vec<Arc<Guess>>,
    last_strike: Option<Arc<Guess>>,
}

impl Finished {
    /// `None` while the game goes on.
    pub fn of(game: &LockedGame) -> Result<Option<Self>> {
        if !game.is_over() {
            return Ok(None);
        }
        let refused = game.guesses().filter(|guess| guess.verdict != Verdict::Accepted);
        Ok(Some(Self {
            settings: game.settings_now(),
            outcome: game.outcome()?,
            totals: game.totals()?,
            refused: refused.cloned().collect(),
            last_strike: game.last_strike().cloned(),
        }))
    }
}

impl Review {
    /// The review of that game.
    pub fn new(game: Finished, options: &ReviewOptions, interrupt: Interrupt) -> Result<Self> {
        let Finished { settings, outcome, totals, refused, last_strike } = game;
        let (board, daily) = (outcome.solution.board(), options.daily.as_deref());
        let new_best =
            |old| wording::new_best(totals.score, old, &wording::kind(&settings, interrupt));
        let html = options.with_words.then(|| html::outcome(&outcome)).flatten();
        let ending = wording::status(Some(Ending::Strikes), false);
        let note = last_strike.map(|guess| format!("{}. {ending}", wording::guess(&guess)));
        let name = wording::name_to_share(board.shape(), &settings, daily);
        let name = if options.is_replay { name + " (replay)" } else { name };
        // Puzzles have different numbers of words, so their scores say little.
        let beaten = options.beaten.filter(|_| !settings.is_puzzle);
        let is_solved = outcome.progress.as_ref().is_some_and(|goal| goal.left.is_empty());
        let is_found =
            |word: &&str| outcome.people().any(|one| one.words.iter().any(|own| own == word));
        let (practised, unpractised): (Vec<_>, Vec<_>) =
            settings.practice.iter().map(String::as_str).partition(is_found);
        let as_read = outcome.solution.board_as_read();
        let ranked = ranked(&outcome.standings).into_iter();
        Ok(Self {
            headline: wording::headline(&outcome),
            title: wording::title(&outcome),
            status: wording::status(
                Some(if is_solved { Ending::Goal } else { Ending::Stop }),
                false,
            ),
            note: note.unwrap_or_default(),
            best: beaten.map(new_best).unwrap_or_default(),
            practice: wording::practice(&practised, &unpractised),
            share: wording::share_line(&totals, &name, false),
            share_with_bar: wording::share_line(&totals, &name, true),
            scores: ranked.map(|standing| (standing.name.clone(), standing.score)).collect(),
            grid: text::board(&as_read, &settings.rules),
            values: screen::values(&as_read, &settings.rules),
            text: text::outcome(&outcome),
            score_sheet: text::score_sheet(&outcome, &refused),
            words: if html.is_some() { words(&outcome, interrupt)? } else { Vec::new() },
            html,
            arrows: svg::arrows(),
        })
    }
}

fn words(outcome: &Outcome, interrupt: Interrupt) -> Result<Vec<ReviewedWord>> {
    let (solution, mut glossary) = (&outcome.solution, Glossary::default());
    let found = outcome.finders();
    let finders: AHashMap<_, _> = found.iter().map(|(word, names)| (*word, &names[..])).collect();
    let reviewed = |(word, near): (&str, Option<&str>)| {
        let names = finders.get(word).copied().unwrap_or_default();
        Ok(ReviewedWord {
            word: word.to_owned(),
            is_found: !names.is_empty(),
            points: counted(solution.worth(word), "point"),
            fate: wording::fate(names, near),
            path: solution.path(word, interrupt)?,
            meaning: wording::meaning(outcome, word, &mut glossary),
        })
    };
    Missed::new(outcome)
        .each()
        .chain(found.iter().map(|&(word, _)| (word, None)))
        .map(reviewed)
        .collect()
}
