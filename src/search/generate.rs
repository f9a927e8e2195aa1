//! A board that meets an order.

use std::time::Duration;

use super::{
    Deadline,
    anneal::{anneal, run_lengths},
    embed::{Spelling, embed, faces_needed, match_dice},
    fitting_words, letter_die,
};
use crate::{
    BLOCKED, Board, Dice, Dictionary, Error, Input, Interrupt, Result, Rules, Scoring, Shape,
    Solver, dice,
    path::Tracer,
    text::{counted, quoted},
};

/// The most letters in the required words. Laying them takes a stack frame each.
const MOST_REQUIRED_LETTERS: usize = 2000;
/// The energy of an idle tile, times the number of cells.
const IDLE_TILE_ENERGY: f64 = 2.0;

/// What a board must be like.
pub struct Order {
    /// The least and the most words on it.
    pub words: Option<(usize, usize)>,
    /// Words that must be on it.
    pub containing: Vec<String>,
    /// Whether each tile must serve in some word.
    pub every_tile: bool,
    /// Its shape.
    pub shape: Shape,
    /// Dice that it must be made of. Without them, any letter can go anywhere.
    pub dice: Option<Dice>,
    /// Fixes the board.
    pub seed: Option<u64>,
    /// `None` goes on until it is found or interrupted.
    pub time_limit: Option<Duration>,
}

/// How far a board is from the order.
struct Shortfall {
    energy: f64,
    words: usize,
    idle_tiles: usize,
}

/// Makes a board, or says why there is none or how near the search came.
pub fn generate(
    order: &Order,
    rules: &Rules,
    dictionary: &Dictionary,
    interrupt: Interrupt,
) -> Result<Board> {
    let deadline = Deadline::after(order.time_limit);
    let solver =
        Solver::new(Rules { scoring: Scoring::Count, ..rules.clone() }, dictionary.clone());
    let required = required_words(order, &solver)?;
    refuse_count(order, &solver, required.len())?;
    let set = match &order.dice {
        Some(dice) => dice.clone(),
        None => letter_die(&solver, order.shape, &required)?,
    };
    let random = &mut dice::random(order.seed);
    let spellings = spellings(&required, &set, &solver)?;
    refuse_tiles(&spellings, &set.shuffled(order.shape, random), order.shape, rules)?;

    let (mut nearest, mut most_placed) = (None::<(Shortfall, Board)>, 0);
    let mut lengths = run_lengths(order.shape);
    let mut is_done = false;
    while !is_done {
        interrupt.check()?;
        let judge = |boards: &[Board]| {
            interrupt.check()?;
            let shortfall = shortfall(order, &solver, &boards[0], interrupt)?;
            let energy = shortfall.energy;
            nearest.take_if(|(nearest, _)| energy < nearest.energy);
            nearest.get_or_insert_with(|| (shortfall, boards[0].clone()));
            Ok((energy > 0.0 && !deadline.has_passed()).then(|| vec![energy]))
        };
        is_done =
            match embed(&spellings, &set.shuffled(order.shape, random), order.shape, rules, random)
            {
                Ok(draft) => {
                    anneal(&mut [draft], lengths.next().unwrap_or_default(), random, judge)?
                }
                Err(placed) => {
                    most_placed = most_placed.max(placed);
                    false
                }
            } || deadline.has_passed();
    }
    let how_near = match nearest {
        Some((shortfall, board)) if shortfall.energy == 0.0 => return Ok(board),
        Some((Shortfall { words, idle_tiles, .. }, board)) => {
            let idle = if order.every_tile {
                format!(" and {} in no word", counted(idle_tiles, "tile"))
            } else {
                String::new()
            };
            format!(
                "the nearest, {}, has {}{idle}",
                quoted(&board.to_line()),
                counted(words, "word")
            )
        }
        None => format!("at best {most_placed} of the {} fitted", counted(required.len(), "word")),
    };
    let seconds = order.time_limit.unwrap_or_default().as_secs_f64();
    Err(Error::Search(format!(
        "no such board was found in {seconds} s; {how_near}. Allow more time, or try another size"
    )))
}

fn shortfall(
    order: &Order,
    solver: &Solver,
    board: &Board,
    interrupt: Interrupt,
) -> Result<Shortfall> {
    let (mut words, mut idle_tiles) = (0, 0);
    if order.every_tile {
        let solution = solver.solve(board, interrupt)?;
        let board = solution.board_as_read();
        let tracer = Tracer::new(&board, solver.rules(), interrupt);
        for (cell, tile) in board.tiles().enumerate().filter(|&(_, tile)| tile != BLOCKED) {
            let mut verdicts = solution
                .words()
                .iter()
                .filter(|word| word.contains(tile))
                .map(|word| tracer.passes_through(word, cell));
            idle_tiles += usize::from(
                !verdicts.find(|verdict| !matches!(verdict, Ok(false))).unwrap_or(Ok(false))?,
            );
        }
        words = solution.words().len();
    } else if order.words.is_some() {
        words = solver.score(Input::Board(board), interrupt)? as usize;
    }
    let wanted = order.words.map_or(words, |(least, most)| words.clamp(least, most));
    let energy = (libm::log1p(words as f64) - libm::log1p(wanted as f64)).abs()
        + IDLE_TILE_ENERGY * idle_tiles as f64 / order.shape.cells() as f64;
    Ok(Shortfall { energy, words, idle_tiles })
}

fn refuse<T>(reason: String) -> Result<T> {
    Err(Error::Search(format!("no such board exists: {reason}")))
}

/// The distinct normalised words, each of which must be able to count.
fn required_words(order: &Order, solver: &Solver) -> Result<Vec<String>> {
    let (dictionary, min_length) = (solver.dictionary(), solver.rules().min_length);
    let mut words: Vec<String> =
        order.containing.iter().map(|word| dictionary.normalize(word).into_owned()).collect();
    words.sort();
    words.dedup();
    if words.iter().map(|word| word.chars().count()).sum::<usize>() > MOST_REQUIRED_LETTERS {
        return Err(Error::Value(format!(
            "containing may hold at most {MOST_REQUIRED_LETTERS} letters in all"
        )));
    }
    for word in &words {
        if word.chars().count() < min_length {
            return refuse(format!(
                "{} is too short; these rules need {}",
                quoted(word),
                counted(min_length, "letter")
            ));
        }
        if !dictionary.contains(word) {
            return refuse(format!(
                "{} is not in the dictionary; add it, as in Dictionary.english() | [word]",
                quoted(word)
            ));
        }
    }
    Ok(words)
}

fn refuse_count(order: &Order, solver: &Solver, required: usize) -> Result<()> {
    let (shape, rules) = (order.shape, solver.rules());
    let (least, most) = order.words.unwrap_or((0, usize::MAX));
    if least > most {
        return Err(Error::Value(format!(
            "words is (least, most), but {least} is more than {most}"
        )));
    }
    if most < required {
        return refuse(format!(
            "it must hold {}, and at most {most} are allowed",
            counted(required, "word")
        ));
    }
    if order.every_tile && (most == 0 || fitting_words(solver, shape).next().is_none()) {
        return refuse("with no words, no tile can serve in one".into());
    }
    let fitting = fitting_words(solver, shape).take(least).count();
    if fitting < least {
        return refuse(format!(
            "only {fitting} of the dictionary's words fit a {shape} board, not {least}"
        ));
    }
    // A path has no more choices at a step than there are neighbours or unused cells.
    let choices = |step: usize| (shape.cells() - step).min(if step == 0 { usize::MAX } else { 8 });
    let paths = (0..shape.cells().min(64))
        .rev()
        .fold(0_usize, |longer, step| longer.saturating_add(1).saturating_mul(choices(step)));
    if !rules.reuse && paths < least {
        return refuse(format!(
            "a {shape} board has at most {}, too few for {least} words",
            counted(paths, "path")
        ));
    }
    Ok(())
}

/// Each word in as many faces as it can take, since single letters are the easiest to share.
fn spellings<'a>(words: &[String], dice: &'a Dice, solver: &Solver) -> Result<Vec<Spelling<'a>>> {
    let mut faces: Vec<&str> = dice.faces().iter().flatten().map(String::as_str).collect();
    faces.sort_by_key(|&face| (face.len(), face));
    faces.dedup();
    let row = Board::from_tiles(Shape::new(1, faces.len())?, &faces);
    let row = row.as_read(solver.rules(), solver.dictionary().folds_accents());
    let spell = |word: &String| {
        let (mut rest, mut spelling) = (word.as_str(), Vec::new());
        while !rest.is_empty() {
            let Some((read, &face)) =
                row.tiles().zip(&faces).find(|(read, _)| rest.starts_with(read))
            else {
                let hint = if rest.starts_with('q') { ", as the q tile reads qu" } else { "" };
                return refuse(format!(
                    "no tile can start {} in {}{hint}",
                    quoted(rest),
                    quoted(word)
                ));
            };
            rest = &rest[read.len()..];
            spelling.push(face);
        }
        Ok(spelling)
    };
    words.iter().map(spell).collect()
}

fn refuse_tiles(words: &[Spelling], dice: &[&[String]], shape: Shape, rules: &Rules) -> Result<()> {
    let faces: Vec<&str> = faces_needed(words, rules)
        .into_iter()
        .flat_map(|(face, count)| vec![face; count])
        .collect();
    let listed = || format!("{} ({})", counted(faces.len(), "tile"), quoted(&faces.join(" ")));
    if faces.len() > shape.cells() {
        refuse(format!(
            "the words need {}, and a {shape} board has {}; use a larger size",
            listed(),
            shape.cells()
        ))
    } else if match_dice(&faces, dice).is_none() {
        refuse(format!("the words need {}, which these dice cannot show at once", listed()))
    } else {
        Ok(())
    }
}
