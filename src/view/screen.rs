//! What one player may see of a game while it is played.

use std::{collections::BTreeMap, sync::Arc};

use serde::Serialize;

use super::{svg, text, wording};
use crate::{
    BLOCKED, Board, EventKind, Guess, Judge, LockedGame, Progress, Result, Rules, TilePath, Verdict,
};

/// A game as one person sees it. It has no word of a rival's, and none that is unfound.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct View {
    pub(super) is_over: bool,
    pub(super) is_paused: bool,
    /// `Paused`, why the game ended, or nothing.
    pub(super) status: &'static str,
    /// The verdict on the guess that used the last strike.
    pub(super) last_strike: Option<String>,
    time_left: Option<f64>,
    clock: String,
    terms: String,
    how_to_play: String,
    pub(super) board: Option<BoardView>,
    /// The person's words, newest first. There are none in a pause. In a team they are
    /// everyone's, and each has the name of its finder.
    pub(super) words: Vec<String>,
    has_team: bool,
    /// Each player's name and number of words. Points are not known until the end.
    counts: Vec<(String, usize)>,
    /// The same as lines of text, or the words and points of someone who plays alone.
    pub(super) tallies: Vec<String>,
    /// What is left to find, in a game with a goal.
    pub(super) goal: Option<GoalView>,
    /// What to give as `since` next time, for only newer notes.
    pub(super) event_count: usize,
    /// One for each of the person's guesses and hints since that event.
    pub(super) notes: Vec<Note>,
    /// Those guesses in one note, if there are several.
    pub(super) summary: Option<Note>,
}

/// How far the people are from the goal. It gives no word away.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct GoalView {
    summary: String,
    /// How many words of each length are left, as lines of text.
    pub by_length: Vec<String>,
    /// The tiles that no word that is left can use.
    pub faded: TilePath,
}

/// Something to tell a player, and the tiles to light for it.
#[derive(Serialize)]
pub(super) struct Note {
    pub text: String,
    /// `plain`, `good`, `bad` or `hint`.
    tone: &'static str,
    path: TilePath,
}

/// The dice. In a pause they are blank.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct BoardView {
    pub faces: Vec<Vec<String>>,
    /// What each tile is worth, where letters score.
    values: Option<Vec<Vec<u64>>>,
    /// The grid as lines of text, for a terminal that cannot hide it in a pause.
    text: String,
    pub svg: String,
    /// For each tile, the tiles that a path can step to. A tile is named `row,column`.
    pub neighbors: BTreeMap<String, Vec<String>>,
    can_reuse: bool,
    arrows: BTreeMap<String, String>,
}

impl View {
    /// With no `person`, it is what an onlooker sees. The board is left out unless it is asked
    /// for, as a large one is slow to draw.
    pub fn new(
        game: &LockedGame,
        person: Option<&str>,
        since: usize,
        with_board: bool,
    ) -> Result<Self> {
        let person = person.filter(|name| game.is_person(name));
        let own = || game.guesses().filter(move |guess| Some(&*guess.player) == person);
        let is_accepted = |guess: &&Arc<Guess>| guess.verdict == Verdict::Accepted;
        let accepted = || own().filter(is_accepted);
        let count = |name: &str| (name.into(), game.correct_guesses(Some(name)).unwrap_or(0));
        let counts: Vec<(String, _)> = game.players().map(|player| count(player.name())).collect();
        let tallies = match &counts[..] {
            [(_, words)] if person.is_some() => {
                vec![wording::own_tally(*words, accepted().map(|guess| guess.points).sum())]
            }
            _ => counts.iter().map(|(name, words)| wording::tally(name, *words)).collect(),
        };
        let mut words: Vec<_> = match game.has_team() {
            _ if game.is_paused() => Vec::new(),
            true => {
                game.guesses().filter(is_accepted).map(|guess| wording::word_of(guess)).collect()
            }
            false => accepted().map(|guess| guess.shown().to_owned()).collect(),
        };
        words.reverse();
        let (judge, time_left) = (game.judge, game.time_left().map(|left| left.as_secs_f64()));
        let (notes, summary) = notes(game, person, since);
        Ok(Self {
            is_over: game.is_over(),
            is_paused: game.is_paused(),
            status: wording::status(game.ending(), game.is_paused()),
            last_strike: game.last_strike().map(|guess| wording::guess(guess)),
            time_left,
            clock: wording::clock(time_left),
            terms: wording::terms(game.settings, game.players().count(), game.strikes_left()),
            how_to_play: wording::how_to_play(judge.rules()),
            board: with_board
                .then(|| BoardView::new(judge.board_as_read(), judge.rules(), game.is_paused())),
            words,
            has_team: game.has_team(),
            counts,
            tallies,
            event_count: game.events().len(),
            notes,
            summary,
            goal: game.progress()?.map(|progress| GoalView::new(&progress, judge)).transpose()?,
        })
    }
}

impl GoalView {
    fn new(progress: &Progress, judge: &Judge) -> Result<Self> {
        let line = |(length, count)| wording::left_of_length(length, count);
        Ok(Self {
            summary: wording::words_left(progress),
            by_length: progress.left_by_length(judge).into_iter().map(line).collect(),
            faded: progress.spent_tiles(judge)?,
        })
    }
}

fn notes(game: &LockedGame, person: Option<&str>, since: usize) -> (Vec<Note>, Option<Note>) {
    let (mut notes, mut guesses) = (Vec::new(), Vec::<&Guess>::new());
    // Going back from the present, each strike is given back as it is passed.
    let mut strikes_left = game.strikes_left();
    for event in game.events().iter().skip(since).rev() {
        match &event.what {
            EventKind::Hint(name, hint) if name.is_none() || name.as_deref() == person => {
                let (text, path) = (wording::hint(Some(hint)), hint.path.clone());
                notes.push(Note { text, tone: "hint", path });
            }
            EventKind::Guess(guess) if Some(&*guess.player) == person => {
                let strikes = strikes_left.filter(|_| guess.verdict.is_strike());
                strikes_left = strikes.map(|left| left + 1).or(strikes_left);
                notes.push(verdict(game, guess, strikes));
                guesses.push(guess);
            }
            // A teammate's strike is the team's.
            EventKind::Guess(guess) if guess.verdict.is_strike() => {
                strikes_left = strikes_left.map(|left| left + 1);
            }
            _ => {}
        }
    }
    notes.reverse();
    guesses.reverse();
    (notes, (guesses.len() > 1).then(|| summary(&guesses)))
}

fn verdict(game: &LockedGame, guess: &Guess, strikes_left: Option<usize>) -> Note {
    let gained = guess.points as f64 * game.settings.limits.bonus.as_secs_f64();
    let is_first = |other: &&Arc<Guess>| {
        (game.has_team() || other.player == guess.player) && other.word == guess.word
    };
    let first = (guess.verdict == Verdict::Repeated).then(|| game.guesses().find(is_first));
    let first_find = first.flatten().map(|first| &**first);
    let is_extra = guess.verdict == Verdict::Accepted && game.is_extra(&guess.word);
    Note {
        text: wording::verdict_on_screen(guess, gained, first_find, strikes_left, is_extra),
        tone: if guess.verdict == Verdict::Accepted { "good" } else { "bad" },
        path: guess.path.clone().unwrap_or_default(),
    }
}

fn summary(guesses: &[&Guess]) -> Note {
    let (accepted, refused): (Vec<&Guess>, Vec<_>) =
        guesses.iter().partition(|guess| guess.verdict == Verdict::Accepted);
    let tone = match (accepted.is_empty(), refused.is_empty()) {
        (true, _) => "bad",
        (_, true) => "good",
        _ => "plain",
    };
    Note { text: wording::several_verdicts(&accepted, &refused), tone, path: TilePath::new() }
}

impl BoardView {
    pub fn new(board: &Board, rules: &Rules, is_hidden: bool) -> Self {
        let shape = board.shape();
        let blank = Board::from_tiles(shape, board.tiles().map(|_| BLOCKED));
        let shown = if is_hidden { &blank } else { board };
        let face = |tile| if is_hidden { String::new() } else { board.face(tile) };
        let is_open = |&cell: &usize| shown.tile(cell) != BLOCKED;
        let name = |cell| {
            let (row, column) = shape.position(cell);
            format!("{row},{column}")
        };
        let steps =
            |cell| shape.neighbors(cell, rules.diagonals).filter(is_open).map(name).collect();
        let tiles = (0..shape.cells()).filter(is_open);
        Self {
            faces: board
                .rows()
                .into_iter()
                .map(|row| row.into_iter().map(face).collect())
                .collect(),
            // A pause keeps these, so that the blank grid keeps its size.
            values: values(board, rules),
            text: text::board(board, rules),
            svg: svg::scaled(shown, &rules.scoring, &[], 1.0)
                .expect("an empty path is on any board"),
            neighbors: tiles.map(|cell| (name(cell), steps(cell))).collect(),
            can_reuse: rules.reuse,
            arrows: svg::arrows(),
        }
    }
}

/// What each tile is worth, row by row. `None` unless letters score.
pub(super) fn values(board: &Board, rules: &Rules) -> Option<Vec<Vec<u64>>> {
    let value = |tile| rules.scoring.of_letters(tile, board.letters());
    board.rows().into_iter().map(|row| row.into_iter().map(value).collect()).collect()
}
