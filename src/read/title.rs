//! The title of any file: the lines above its data and its header.
//!
//! There are four signs of a title. A gap follows it, it is plain text above a table or a list, it
//! is written unlike the lines below, or it reads as `Spelling words` does. Two signs make a title.

use std::iter;

use ahash::AHashSet;

use super::{
    header::MOST_LINES,
    rows::markdown_rule,
    trim::{DELIMITERS, bare, headword, trimmed, uncounted, unnumbered},
};
use crate::{
    Diagnostic, diagnostic,
    text::quoted,
    text::subject,
    text::{self, is_among, is_letter},
};

const LINES_COMPARED: usize = 12;
const TITLE_WORDS: &str =
    "spelling spellings word words list lists week vocabulary bonus challenge";

/// A text, cut below its title.
pub(super) struct Titled<'a> {
    pub title: Vec<&'a str>,
    pub body: &'a str,
    /// The first line of `body`, if it has one sign of a title.
    pub doubtful: Option<&'a str>,
}

impl<'a> Titled<'a> {
    /// A reader may know better than the signs. `is_data` is given a line and some of the lines
    /// below the title, and answers `None` if it cannot tell.
    pub fn find(text: &'a str, is_data: impl Fn(&str, &[&str]) -> Option<bool>) -> Self {
        if let Some(rule) = markdown_rule(text) {
            return Self::cut(
                text,
                filled(text).take(rule).take_while(|line| !line.contains('|')).count(),
            );
        }
        let top = Top::of(text);
        let signs =
            |index: usize, height: usize| match is_data(top.lines[index], &top.lines[height..]) {
                Some(true) => 0,
                Some(false) => 2,
                None => top.signs(index, height),
            };
        let mut heights = 1..top.lines.len().min(MOST_LINES + 1);
        match heights.rfind(|&height| (0..height).all(|index| signs(index, height) >= 2)) {
            Some(height) => Self::cut(text, height),
            None => {
                let is_doubtful = top.lines.len() > 1 && signs(0, 1) == 1;
                Self { doubtful: is_doubtful.then(|| bare(top.lines[0])), ..Self::cut(text, 0) }
            }
        }
    }

    /// Takes that many lines for the title.
    pub fn cut(text: &'a str, height: usize) -> Self {
        let first = filled(text).nth(height).filter(|_| height > 0);
        let start = first.map_or(0, |line| line.as_ptr().addr() - text.as_ptr().addr());
        let (title, body) = text.split_at(start);
        Self { title: filled(title).map(bare).collect(), body, doubtful: None }
    }

    /// What the user should be told of those lines that matter to the reader.
    pub fn warnings(&self, matters: impl Fn(&str) -> bool) -> Vec<Diagnostic> {
        let title: Vec<String> =
            self.title.iter().filter(|line| matters(line)).map(|&line| line.into()).collect();
        let doubt = self.doubtful.filter(|line| matters(line)).map(may_be_title);
        (!title.is_empty())
            .then_some(diagnostic!(
                "{} taken for a title; start each line of a title with # to confirm that",
                subject(&title)
            ))
            .into_iter()
            .chain(doubt)
            .collect()
    }
}

/// The first lines that hold something, and whether a gap follows each.
struct Top<'a> {
    lines: Vec<&'a str>,
    has_gap: Vec<bool>,
}

impl<'a> Top<'a> {
    fn of(text: &'a str) -> Self {
        let mut top = Self { lines: Vec::new(), has_gap: Vec::new() };
        for line in text::lines(text).filter(|line| !text::is_comment(line)) {
            if is_gap(line) {
                top.has_gap.last_mut().into_iter().for_each(|has_gap| *has_gap = true);
            } else if top.lines.len() < LINES_COMPARED {
                top.lines.push(line);
                top.has_gap.push(false);
            } else {
                break;
            }
        }
        top
    }

    /// How many signs one of the lines has, if the title is `height` lines high.
    fn signs(&self, index: usize, height: usize) -> usize {
        let (line, (title, below)) = (self.lines[index], self.lines.split_at(height));
        // The first lines of a short list can look unlike a greeting at its end.
        let is_entry =
            |line: &&&str| !entry(line).contains(' ') && !is_among(bare(line), "word words");
        let is_the_list = title.iter().filter(is_entry).count() > 1
            || below.iter().map(|line| cells(line)).sum::<usize>() < height;
        let is_among_items =
            is_item(line) && self.lines.iter().filter(|line| is_item(line)).count() > 1;
        if is_the_list || is_among_items || is_row(line, below[0]) {
            return 0;
        }
        let gaps_below = &self.has_gap[height..self.lines.len() - 1];
        let is_double_spaced = !gaps_below.is_empty() && !gaps_below.contains(&false);
        let is_set_off = self.has_gap[index..height].contains(&true) && !is_double_spaced;
        let is_above_list = below.iter().take(2).all(|line| is_item(line) || cells(line) > 1);
        let is_unlike = !bare(line).starts_with(char::is_lowercase)
            && below.iter().all(|other| style(other) != style(line));
        [is_set_off, is_above_list, is_unlike, is_heading(line)].into_iter().map(usize::from).sum()
    }
}

fn filled(text: &str) -> impl Iterator<Item = &str> {
    text::lines(text).filter(|line| !is_gap(line) && !text::is_comment(line))
}

/// A blank line, an empty row of a table, or an underline.
fn is_gap(line: &str) -> bool {
    bare(line).chars().all(|c| matches!(c, '-' | '='))
}

/// Whether it has a number or a bullet.
fn is_item(line: &str) -> bool {
    unnumbered(line) != bare(line)
}

fn cells(line: &str) -> usize {
    line.split(DELIMITERS).filter(|cell| !bare(cell).is_empty()).count()
}

/// Whether a line is a row of a table. A comma before a space may be prose, so then `next` decides.
pub(super) fn is_row(line: &str, next: &str) -> bool {
    let has_bare_delimiter = |line: &str| cells(&line.replace(", ", " ")) > 1;
    has_bare_delimiter(line)
        || cells(line) > 1 && cells(line) == cells(next) && !has_bare_delimiter(next)
}

/// The first cell with a letter, without a note, a count or a definition.
fn entry(line: &str) -> String {
    let line = trimmed(line);
    let cell = line.split(DELIMITERS).find(|cell| text::has_letter(cell)).unwrap_or_default();
    uncounted(headword(cell).map_or(cell, |(word, _)| word)).into()
}

/// Whether its entry starts with a capital, has lower case, is a phrase, and has a colon after it.
fn style(line: &str) -> [bool; 4] {
    let entry = entry(line);
    [
        entry.starts_with(char::is_uppercase),
        entry.contains(char::is_lowercase),
        entry.contains(' '),
        line.contains(':'),
    ]
}

/// The lines that each head a group of words, as `Fruit` does below a gap and above `apple` and
/// `pear`. A single such line may as well be a word, and is not given.
pub(super) fn group_headings(text: &str, is_name: fn(&str) -> bool) -> AHashSet<&str> {
    let after_gaps = iter::once(true).chain(text::lines(text).map(is_gap));
    let lines: Vec<_> =
        text::lines(text).zip(after_gaps).filter(|(line, _)| !is_gap(line)).collect();
    let is_label = |line: &str| {
        let is_plain = cells(line) == 1 && !line.contains(':') && !has_title_word(line);
        is_plain && bare(line).starts_with(char::is_uppercase)
    };
    let is_word = |line: &str| is_item(line) || bare(line).starts_with(char::is_lowercase);
    let heads_group = lines.windows(3).filter_map(|group| match *group {
        [(line, true), (first, _), (second, false)] => {
            (is_label(line) && is_word(first) && is_word(second) && !is_name(bare(line)))
                .then_some(line)
        }
        _ => None,
    });
    Some(heads_group.collect::<AHashSet<_>>()).filter(|all| all.len() > 1).unwrap_or_default()
}

pub(super) fn has_title_word(text: &str) -> bool {
    text.split(|c| !is_letter(c)).any(|word| is_among(word, TITLE_WORDS))
}

/// Whether it reads as a heading. `Week` and `Challenge` alone may well be in a list of words.
pub(super) fn is_heading(line: &str) -> bool {
    let entry = entry(line);
    let is_sure = entry.contains(' ') || is_among(&entry, "spellings words");
    let is_all_title_words = entry.contains(' ') && entry.split(' ').all(has_title_word);
    is_all_title_words || entry.starts_with(char::is_uppercase) && is_sure && has_title_word(&entry)
}

pub(super) fn may_be_title(line: &str) -> Diagnostic {
    diagnostic!(
        "{} was read like the lines below it; if it is a title, put # before it",
        quoted(line)
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found(text: &str) -> (Vec<&str>, Option<&str>) {
        let titled = Titled::find(text, |_, _| None);
        (titled.title, titled.doubtful)
    }

    #[test]
    fn two_signs_make_a_title() {
        for above in ["Pets\n\n", "Pets\n====\n", "# note\n\nPets,,\n,,\n"] {
            let text = format!("{above}cat\ndog");
            assert_eq!(found(&text), (vec!["Pets"], None), "{text}");
            assert_eq!(Titled::find(&text, |_, _| None).body, "cat\ndog");
        }
        assert_eq!(found("My words\ncat\ndog").0, ["My words"]);
        assert_eq!(found("Class 4\nOur pets\ncat,3\ndog,4").0, ["Class 4", "Our pets"]);
    }

    #[test]
    fn one_sign_raises_a_doubt() {
        for text in ["Pets\n\nCat\nDog", "Pets\nCAT\nDOG", "Pets\n1. Cat\n2. Dog"] {
            assert_eq!(found(text), (vec![], Some("Pets")), "{text}");
        }
    }

    #[test]
    fn a_row_an_item_or_a_group_of_words_is_no_title() {
        for text in [
            "Word,Count\n\ncat,3",
            "1. Pets\n\n2. cat\n3. dog",
            "Ann\nBob\n\ncat\ndog",
            "CAT 1\nDOG 2\n\nGood luck",
        ] {
            assert_eq!(found(text), (vec![], None), "{text}");
        }
    }
}
