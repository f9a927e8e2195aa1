//! Text for a terminal or a log.

use std::cmp::Reverse;

use unicode_width::UnicodeWidthStr;

use crate::{
    Guess, Hint, Kind, Language, ListName, Outcome, Reason, Sense, Share, Solution, Standing,
    Verdict,
    game::KindOfWords,
    text::{self, counted, printable},
    winners,
};

const LINE_WIDTH: usize = 78;
/// A review lists no more missed words of a kind than this, to fit a small screen.
const MOST_MISSED: usize = 20;

/// `accepted, 1 point`, or why not.
pub fn verdict(guess: &Guess) -> String {
    if let Some(count) = guess.final_count {
        return format!("too late, the game ended with {}", counted(count, "correct word"));
    }
    match guess.verdict {
        Verdict::Accepted => format!("accepted, {}", counted(guess.points, "point")),
        Verdict::NotOnBoard => "not on the board".into(),
        other => other.name().replace('_', " "),
    }
}

/// Why a word is not on the board, if that is the verdict.
pub fn reason(guess: &Guess) -> Option<String> {
    let wrapping = ", and the board does not wrap round its edges";
    Some(obstacle(guess.reason.as_ref()?) + if guess.needs_wrapping { wrapping } else { "" })
}

fn obstacle(reason: &Reason) -> String {
    printable(&match reason {
        Reason::Missing(letter) => format!("the letter {letter} is missing"),
        Reason::InLongTile(letter, tile) => format!("{letter} is only part of the tile {tile}"),
        Reason::Twice(tile) => format!("it uses the {tile} tile twice"),
        Reason::Diagonal(from, to) => format!("the step from {from} to {to} is diagonal"),
        Reason::Apart { start, last, next } if last == next => {
            format!("the {last} of {start} touches no other {next}")
        }
        Reason::Apart { start, last, next } if start == last => {
            format!("{last} and {next} do not touch")
        }
        Reason::Apart { start, last, next } => {
            format!("after {start}, {last} and {next} do not touch")
        }
    })
}

/// The verdict, with its reason if it has one.
pub fn explained(guess: &Guess) -> String {
    match reason(guess) {
        Some(why) => format!("{}; {why}", verdict(guess)),
        None => verdict(guess),
    }
}

/// `ware: accepted, 1 point`
pub fn guess(guess: &Guess) -> String {
    format!("{}: {}", printable(guess.shown()), explained(guess))
}

/// A clue to a word, or that no word is left.
pub fn hint(hint: Option<&Hint>) -> String {
    let Some(Hint { word, shown, path }) = hint else {
        return "No everyday word is left to find.".into();
    };
    let letters: Vec<&str> = text::letters(word)
        .enumerate()
        .map(|(index, letter)| if index < *shown { letter } else { "_" })
        .collect();
    let (row, column) = path
        .first()
        .map_or((1, 1), |&(row, column)| (row.saturating_add(1), column.saturating_add(1)));
    format!(
        "Try {} ({}, from row {row}, column {column})",
        letters.join(" "),
        counted(letters.len(), "letter")
    )
}

/// `2:59`. A second that has begun counts as whole.
pub fn clock(seconds: f64) -> String {
    let whole = seconds.ceil() as u64;
    format!("{}:{:02}", whole / 60, whole % 60)
}

/// `4x4, casual rules, 3:00, French, hard bot`
pub fn kind(kind: &Kind) -> String {
    let words = match &kind.words {
        KindOfWords::Own(_) => Some("own"),
        KindOfWords::Named(stored) => {
            ListName::from_stored(stored).and_then(|name| match (name.common, name.clean) {
                (true, true) => Some("common clean"),
                (true, false) => Some("common"),
                (false, true) => Some("clean"),
                (false, false) => None,
            })
        }
    };
    let bots = if kind.bots.len() > 1 { "bots" } else { "bot" };
    let parts = [
        kind.shape.map(|(rows, columns)| format!("{rows}x{columns}")),
        Some(format!("{} rules", kind.rules_name())),
        Some(kind.duration.map_or_else(|| "untimed".into(), clock)),
        language_name(kind.language.as_deref()).map(str::to_owned),
        words.map(|which| format!("{which} words")),
        (kind.bonus > 0.0).then(|| format!("+{} s a point", kind.bonus)),
        kind.strikes.map(|strikes| counted(strikes, "strike")),
        (kind.people > 1).then(|| format!("{} people", kind.people)),
        (!kind.bots.is_empty()).then(|| format!("{} {bots}", kind.bots.join(" and "))),
    ];
    printable(&parts.into_iter().flatten().collect::<Vec<_>>().join(", "))
}

/// `None` for English, which goes without saying.
fn language_name(code: Option<&str>) -> Option<&'static str> {
    Some(Language::named(code?).ok()??.name)
}

/// `hope (verb): expect and wish`
pub fn sense(sense: &Sense) -> String {
    let mark = if sense.source == "model" { " [model-written]" } else { "" };
    printable(&format!("{} ({}): {}{mark}", sense.lemma, sense.part_of_speech, sense.text))
}

/// What is printed when a game ends. Among several players, `headline` replaces who won.
pub fn game_over(standings: &[Standing], headline: Option<String>) -> String {
    match standings {
        [only] => format!("GAME OVER; you had {} correct guesses", only.words.len()),
        [] => "GAME OVER; nobody played".into(),
        _ => {
            let headline = headline.unwrap_or_else(|| who_won(standings));
            format!("GAME OVER; {headline}\n{}", table(standings))
        }
    }
}

fn who_won(standings: &[Standing]) -> String {
    match &winners(standings)[..] {
        ["you"] => "you win".into(),
        [only] => format!("{} wins", printable(only)),
        [others @ .., last] => printable(&format!("{} and {last} tie", others.join(", "))),
        [] => "nobody played".into(),
    }
}

pub(super) fn ranked(standings: &[Standing]) -> Vec<&Standing> {
    let mut ranked: Vec<_> = standings.iter().collect();
    ranked.sort_by_key(|standing| Reverse(standing.score));
    ranked
}

fn table(standings: &[Standing]) -> String {
    let width = standings
        .iter()
        .map(|standing| printable(&standing.name).width())
        .max()
        .unwrap_or_default();
    let line = |standing: &Standing| {
        let name = printable(&standing.name);
        let (score, words) =
            (counted(standing.score, "point"), counted(standing.words.len(), "word"));
        format!(
            "  {name}{}  {score} ({words}, {} unique)",
            " ".repeat(width - name.width()),
            standing.unique_words.len()
        )
    };
    ranked(standings).into_iter().map(line).collect::<Vec<_>>().join("\n")
}

/// `12 words, 15 points, standard rules`
pub fn solution_summary(solution: &Solution) -> String {
    format!(
        "{}, {}, {} rules",
        counted(solution.words().len(), "word"),
        counted(solution.score(), "point"),
        solution.rules().name()
    )
}

/// The board, the totals, and the words by length.
pub fn solution(solution: &Solution) -> String {
    let mut lines = vec![format!("{}\n\n{}", solution.board(), solution_summary(solution))];
    for (length, words) in solution.by_length().into_iter().rev() {
        lines.push(wrapped(&format!("{}:", counted(length, "letter")), words));
    }
    lines.join("\n")
}

/// `7 of 120 points`, or `ann wins`
pub fn headline(outcome: &Outcome) -> String {
    match &outcome.standings[..] {
        [only] if outcome.is_interim => format!("{} so far", counted(only.score, "point")),
        [only] => format!("{} of {}", only.score, counted(outcome.solution.score(), "point")),
        _ if outcome.is_interim => "still playing".into(),
        standings => who_won(standings),
    }
}

/// `ann wins, casual rules`
pub fn outcome_summary(outcome: &Outcome, headline: &str) -> String {
    format!("{headline}, {} rules", outcome.solution.rules().name())
}

/// `Found 3 of 40 everyday words (8%) and 4 of 120 in all (3%).`
pub(super) fn shares(outcome: &Outcome) -> String {
    if outcome.found().total == 0 {
        return "This board has no words.".into();
    }
    let share = |share: Share, what| {
        format!("{} of {} {what} ({:.0}%)", share.found, share.total, 100.0 * share.fraction())
    };
    let found = if outcome.standings.len() == 1 { "Found" } else { "Together, found" };
    if outcome.everyday_count == 0 {
        let none = if outcome.is_rated() { " None is an everyday word." } else { "" };
        return format!("{found} {}.{none}", share(outcome.found(), "words"));
    }
    format!(
        "{found} {} and {}.",
        share(outcome.found_everyday(), "everyday words"),
        share(outcome.found(), "in all")
    )
}

/// The standings of a running game, as lines. One player's words could be found by another, so
/// only someone who plays alone sees theirs.
pub(super) fn standings_so_far(outcome: &Outcome) -> Vec<String> {
    match &outcome.standings[..] {
        [only] => vec![wrapped(&format!("{}:", counted(only.words.len(), "word")), &only.words)],
        several => table(several).lines().map(str::to_owned).collect(),
    }
}

/// The review, or the standings of a running game. Words that cancelled out are in brackets.
pub fn outcome(outcome: &Outcome, headline: &str) -> String {
    let mut lines = vec![format!("Result: {}", outcome_summary(outcome, headline))];
    if outcome.is_interim {
        return [lines, standings_so_far(outcome)].concat().join("\n");
    }
    lines.push(shares(outcome));
    for standing in ranked(&outcome.standings) {
        let marked = |(word, is_unique): (&String, bool)| {
            if is_unique { word.clone() } else { format!("({word})") }
        };
        let label = format!("{}, {}:", printable(&standing.name), counted(standing.score, "point"));
        lines.push(wrapped(&label, standing.marked_words().map(marked)));
    }
    for (label, words) in [
        ("Missed, everyday:", &outcome.missed_everyday),
        (if outcome.is_rated() { "Missed, rarer:" } else { "Missed:" }, &outcome.missed_rare),
    ] {
        let more =
            (words.len() > MOST_MISSED).then(|| format!("and {} more", words.len() - MOST_MISSED));
        if !words.is_empty() {
            lines.push(wrapped(label, words.iter().take(MOST_MISSED).chain(&more)));
        }
    }
    lines.join("\n")
}

fn wrapped(label: &str, words: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let (mut text, mut width) = (label.to_owned(), label.width());
    for word in words {
        let word = word.as_ref();
        if width + 1 + word.width() > LINE_WIDTH {
            text.push_str("\n ");
            width = 1;
        }
        text.extend([" ", word]);
        width += 1 + word.width();
    }
    text
}
