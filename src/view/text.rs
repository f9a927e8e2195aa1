//! Results and solutions laid out as lines, for a terminal or a log.

use std::sync::Arc;

use unicode_width::UnicodeWidthStr;

use super::{missed::Missed, wording};
use crate::{
    BLOCKED, Board, Guess, Outcome, Rules, Sharing, Solution, Standing, ranked,
    text::{counted, printable},
};

const LINE_WIDTH: usize = 78;
/// A review lists no more missed words of a kind than this, to fit a small screen.
const MOST_MISSED: usize = 20;

/// The grid. Where letters score, each tile is followed by its value.
pub fn board(board: &Board, rules: &Rules) -> String {
    if !rules.scoring.is_by_letter() {
        return board.to_string();
    }
    let board = board.as_read(rules, board.letters());
    let labelled = |tile: &str| match rules.scoring.of_letters(tile, board.letters()) {
        Some(points) if tile != BLOCKED => format!("{tile}{points}"),
        _ => tile.to_owned(),
    };
    let labels: Vec<_> = board.tiles().map(labelled).collect();
    let width = labels.iter().map(|label| label.width()).max().unwrap_or_default();
    let padded = |label: &String| label.clone() + &" ".repeat(width + 1 - label.width());
    let line = |row: &[String]| row.iter().map(padded).collect::<String>().trim_end().to_owned();
    labels.chunks(board.shape().columns()).map(line).collect::<Vec<_>>().join("\n")
}

/// What is printed when a game ends.
pub fn game_over(standings: &[Standing], is_cut_short: bool) -> String {
    let table = if standings.len() > 1 { table(standings) } else { Vec::new() };
    [vec![wording::game_over(standings, is_cut_short)], table].concat().join("\n")
}

fn table(standings: &[Standing]) -> Vec<String> {
    let widths = standings.iter().map(|standing| printable(&standing.name).width());
    let width = widths.max().unwrap_or_default();
    let line = |standing: &Standing| {
        let name = printable(&standing.name);
        format!("  {name}{}  {}", " ".repeat(width - name.width()), wording::standing(standing))
    };
    ranked(standings).into_iter().map(line).collect()
}

/// The board, the totals, and the words by length.
pub fn solution(solution: &Solution) -> String {
    let grid = board(&solution.board().clone().shown_in(solution.letters()), solution.rules());
    let mut lines = vec![format!("{grid}\n\n{}", wording::solution(solution))];
    for (length, words) in solution.by_length().into_iter().rev() {
        lines.push(wrapped(&format!("{}:", counted(length, "letter")), words));
    }
    lines.join("\n")
}

/// The standings of a running game, as lines. One player's words could be found by another, so
/// only someone who plays alone sees theirs.
pub(super) fn standings_so_far(outcome: &Outcome) -> Vec<String> {
    let mut lines =
        if outcome.standings.len() > 1 { table(&outcome.standings) } else { Vec::new() };
    if let [only] = outcome.people().collect::<Vec<_>>()[..] {
        lines.push(wrapped(&wording::own_words(outcome, only), &only.words));
    }
    lines
}

/// The review, or the standings of a running game. Words that cancelled out are in brackets.
pub fn outcome(outcome: &Outcome) -> String {
    let mut lines = vec![format!("{}: {}", wording::RESULT, wording::title(outcome))];
    if outcome.is_interim {
        return [lines, standings_so_far(outcome)].concat().join("\n");
    }
    lines.push(wording::shares(outcome));
    for standing in ranked(&outcome.standings) {
        let marked = |(word, scores): (&String, bool)| {
            if scores { word.clone() } else { format!("({word})") }
        };
        lines.push(wrapped(&score_label(standing), standing.marked_words().map(marked)));
    }
    let missed = Missed::new(outcome);
    if !missed.near.is_empty() {
        lines.push(format!("{}:", wording::NEAR_MISSES));
    }
    for (found, words) in &missed.near {
        lines.push(wrapped(&format!("  {}", wording::near_miss(outcome, found)), words));
    }
    if !missed.of_goal.is_empty() {
        lines.push(wrapped(&format!("{}:", wording::goal_missed(&missed)), &missed.of_goal));
    }
    let labels = wording::missed_labels(outcome.is_rated());
    for (label, words) in labels.into_iter().zip([&missed.everyday, &missed.rare]) {
        let more = (words.len() > MOST_MISSED).then(|| wording::more(words.len() - MOST_MISSED));
        if !words.is_empty() {
            lines.push(wrapped(
                label,
                words.iter().copied().take(MOST_MISSED).chain(more.as_deref()),
            ));
        }
    }
    lines.join("\n")
}

/// Each player's scoring words, the shared words by who shared them, and the refused words.
pub(super) fn score_sheet(outcome: &Outcome, refused: &[Arc<Guess>]) -> Vec<String> {
    let scores = |standing: &Standing| {
        let with_points = |word: &String| format!("{word}({})", outcome.solution.worth(word));
        wrapped(&score_label(standing), standing.scoring_words().iter().map(with_points))
    };
    let mut groups: Vec<(Vec<&str>, Vec<&str>)> = Vec::new();
    for (word, names) in outcome.finders().into_iter().filter(|(_, names)| names.len() > 1) {
        match groups.iter_mut().find(|(own, _)| *own == names) {
            Some((_, words)) => words.push(word),
            None => groups.push((names, vec![word])),
        }
    }
    let shared = |(names, words): &(Vec<&str>, Vec<&str>)| {
        wrapped(&format!("  {}:", wording::in_a_row(names)), words)
    };
    let refusal =
        |guess: &Arc<Guess>| format!("  {}, {}", printable(&guess.player), wording::guess(guess));
    let under = |heading: &str, lines: Vec<String>| {
        (!lines.is_empty()).then(|| format!("{heading}\n{}", lines.join("\n")))
    };
    let is_counted = outcome.standings.iter().any(|one| one.sharing == Sharing::Count);
    let shared_heading =
        if is_counted { wording::SHARED_AND_COUNTED } else { wording::SHARED_WORDS };
    let blocks = [
        Some(ranked(&outcome.standings).into_iter().map(scores).collect::<Vec<_>>().join("\n")),
        under(shared_heading, groups.iter().map(shared).collect()),
        under(wording::REFUSED_WORDS, refused.iter().map(refusal).collect()),
    ];
    blocks.into_iter().flatten().collect()
}

fn score_label(standing: &Standing) -> String {
    format!("{}, {}:", printable(&standing.name), counted(standing.score, "point"))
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
