//! HTML for notebooks. Text takes the page's colour and tints are translucent, so it suits
//! light and dark themes. Each function gives `None` for a board too large to draw.

use super::{escape::escaped, missed::Missed, svg, text, wording};
use crate::{
    Board, Glossary, Guess, Outcome, Rules, Scoring, Solution, Standing, Verdict, ranked,
    text::counted,
};

const MOST_CELLS: usize = 2500;
/// The words of a group past this many are folded away.
const MOST_WORDS: usize = 300;
/// A guess is drawn small, so that what is printed under it stays in sight.
const GUESS_SCALE: f64 = 0.42;

/// Keeps MathJax, old and new, from typesetting a name such as `$a$`.
const NOT_MATHS: &str = "tex2jax_ignore mathjax_ignore";

const GREY: &str = "rgba(128,128,128,.16)";
const GREEN: &str = "rgba(46,160,90,.26)";
const GOLD: &str = "rgba(255,190,40,.28)";
const RED: &str = "rgba(228,64,46,.22)";

type Meaning<'a> = &'a mut dyn FnMut(&str) -> Option<String>;

/// The dice alone.
pub fn board(board: &Board) -> Option<String> {
    picture(board, &Scoring::Count, &[], 1.0)
}

/// The dice, and under them the name of the rules. `game_over` is said of a finished game.
pub fn game(board: &Board, rules: &Rules, game_over: Option<&str>) -> Option<String> {
    let picture = picture(board, &rules.scoring, &[], 1.0)?;
    let end = game_over.and_then(|text| text.lines().next()).map(heading).unwrap_or_default();
    Some(format!(
        r#"<div class="{NOT_MATHS}">{picture}<div style="opacity:.75">{}</div>{end}</div>"#,
        wording::rules(rules)
    ))
}

/// The verdict with `advice` after it, and the path if there is one.
pub fn guess(guess: &Guess, advice: &str) -> Option<String> {
    let (mark, tint) =
        if guess.verdict == Verdict::Accepted { ('✓', GREEN) } else { ('✗', RED) };
    let picture = guess.path.as_ref().map_or(Some(String::new()), |path| {
        picture(&guess.board, &Scoring::Count, path, GUESS_SCALE)
    })?;
    Some(format!(
        r#"<div class="{NOT_MATHS}" style="display:flex;flex-wrap:wrap;gap:12px;align-items:center">{picture}<div style="padding:3px 10px;border-radius:8px;background:{tint};overflow-wrap:anywhere">{mark} <b>{}</b>: {}</div></div>"#,
        escaped(guess.shown()),
        escaped(&(wording::explained(guess) + advice))
    ))
}

/// The dice beside the words by length.
pub fn solution(solution: &Solution) -> Option<String> {
    let group = |(length, words): (usize, Vec<&str>)| {
        let chips = chips(&words, GREY, &mut |_| None);
        section(&wording::length_group(length, &solution.rules().scoring), &chips)
    };
    let groups: String = solution.by_length().into_iter().rev().map(group).collect();
    beside(solution, &(heading(&wording::solution(solution)) + &groups))
}

/// The dice beside the review.
pub fn outcome(outcome: &Outcome) -> Option<String> {
    beside(&outcome.solution, &review(outcome))
}

/// The standings and the missed words. Each word carries itself in `data-word`, and its meaning
/// in `title`.
fn review(outcome: &Outcome) -> String {
    if outcome.is_interim {
        let line = |line: &String| format!("<div>{}</div>", escaped(line));
        let lines: String = text::standings_so_far(outcome).iter().map(line).collect();
        return heading(&wording::title(outcome)) + &lines;
    }
    let mut glossary = Glossary::default();
    let meaning: Meaning =
        &mut |word| outcome.meaning(word, &mut glossary).as_ref().map(wording::sense);
    let mut html =
        heading(&wording::title(outcome)) + &format!("<div>{}</div>", wording::shares(outcome));
    html.extend(ranked(&outcome.standings).into_iter().map(|each| standing(each, meaning)));
    let missed = Missed::new(outcome);
    let near_miss = |(found, words): &(&str, Vec<&str>)| {
        format!(
            "<div>{} {}</div>",
            escaped(&wording::near_miss(outcome, found)),
            chips(words, GOLD, meaning)
        )
    };
    if !missed.near.is_empty() {
        html +=
            &section(wording::NEAR_MISSES, &missed.near.iter().map(near_miss).collect::<String>());
    }
    if !missed.of_goal.is_empty() {
        html += &section(wording::goal_missed(&missed), &chips(&missed.of_goal, GOLD, meaning));
    }
    let [everyday, others] = wording::missed_headings(outcome.is_rated(), missed.rare.len());
    if !missed.everyday.is_empty() {
        html += &section(&everyday, &chips(&missed.everyday, GREY, meaning));
    }
    if !missed.rare.is_empty() {
        let show = if outcome.is_rated() { folded } else { section };
        html += &show(&others, &chips(&missed.rare, GREY, meaning));
    }
    html
}

fn standing(standing: &Standing, meaning: Meaning) -> String {
    let shared: Vec<_> =
        standing.marked_words().filter(|(_, scores)| !scores).map(|(word, _)| word).collect();
    let mut words = chips(standing.scoring_words(), GREEN, meaning);
    if !shared.is_empty() {
        words += &format!(
            r#"<s title="{}">{}</s>"#,
            wording::SHARED_WORD,
            chips(&shared, GREY, meaning)
        );
    }
    section(&format!("{}: {}", standing.name, counted(standing.score, "point")), &words)
}

fn picture(
    board: &Board,
    scoring: &Scoring,
    path: &[(usize, usize)],
    scale: f64,
) -> Option<String> {
    if board.shape().cells() > MOST_CELLS {
        return None;
    }
    svg::scaled(board, scoring, path, scale).ok().map(|svg| keeping_lines(&svg))
}

/// SVG as HTML that is still a grid of letters where a notebook strips the SVG's tags.
fn keeping_lines(svg: &str) -> String {
    format!(
        r#"<pre style="margin:0;padding:0;max-width:100%;border:0;background:none">{svg}</pre>"#
    )
}

fn folded(summary: &str, content: &str) -> String {
    format!(
        r#"<details style="margin-top:10px"><summary style="cursor:pointer">{summary}</summary>{content}</details>"#
    )
}

/// The board of a solution, with that HTML beside it.
fn beside(solution: &Solution, text: &str) -> Option<String> {
    let picture = picture(&solution.board_as_read(), &solution.rules().scoring, &[], 1.0)?;
    Some(format!(
        r#"<div class="{NOT_MATHS}" style="display:flex;flex-wrap:wrap;gap:20px;align-items:flex-start">{picture}<div class="boggle-text" style="flex:1 1 280px;min-width:0;max-width:640px;overflow-wrap:anywhere">{text}</div></div>"#
    ))
}

fn heading(text: &str) -> String {
    format!(
        r#"<div style="font-size:1.25em;font-weight:700" class="boggle-heading">{}</div>"#,
        escaped(text)
    )
}

fn section(title: &str, content: &str) -> String {
    format!(
        r#"<div style="margin:10px 0 2px;font-weight:600">{}</div><div>{content}</div>"#,
        escaped(title)
    )
}

fn chips(words: &[impl AsRef<str>], tint: &str, meaning: Meaning) -> String {
    let chip = |word: &str| {
        let title = meaning(word).map(|text| format!(r#" title="{}""#, escaped(&text)));
        format!(
            r#"<span data-word="{word}"{} style="padding:2px 7px;border-radius:7px;line-height:2;background:{tint}">{word}</span> "#,
            title.unwrap_or_default(),
            word = escaped(word)
        )
    };
    let (first, rest) = words.split_at(words.len().min(MOST_WORDS));
    let mut html: String = first.iter().map(AsRef::as_ref).map(chip).collect();
    if !rest.is_empty() {
        // These have no style, as there can be many thousands.
        let bare = |word: String| format!(r#"<span data-word="{word}">{word}</span> "#);
        let words: String = rest.iter().map(|word| bare(escaped(word.as_ref()))).collect();
        html += &folded(&wording::more(rest.len()), &words);
    }
    html
}
