//! The lines of a word list, and what is left of one without its trimmings.

use crate::text::{self, is_comment, is_letter};

const SAMPLE_LINES: usize = 1000;
pub(super) const DELIMITERS: [char; 4] = ['\t', ';', ',', '|'];

pub(super) fn is_blank(line: &str) -> bool {
    bare(line).is_empty()
}

/// The lines that hold something, without their comments.
pub(super) fn content(text: &str) -> impl Iterator<Item = &str> {
    let uncommented = |line: &'_ str| match memchr::memchr(b'#', line.as_bytes()) {
        Some(_) if is_comment(line) => 0,
        Some(at) if line[..at].ends_with([' ', '\t']) => at,
        _ => line.len(),
    };
    text::lines(text).map(move |line| &line[..uncommented(line)]).filter(|line| !is_blank(line))
}

/// The first lines, and as many from the middle.
pub(super) fn sample(text: &str) -> Vec<&str> {
    let mut lines: Vec<&str> = content(text).take(SAMPLE_LINES).collect();
    if lines.len() == SAMPLE_LINES {
        let middle =
            (text.len() / 2..text.len()).find(|&at| text.is_char_boundary(at)).unwrap_or_default();
        lines.extend(content(&text[middle..]).skip(1).take(SAMPLE_LINES));
    }
    lines
}

pub(super) fn is_most(sample: &[&str], test: impl Fn(&str) -> bool) -> bool {
    sample.iter().filter(|line| test(line)).count() * 2 > sample.len()
}

/// What a definition defines. A phrase stays whole, so that `ad hoc` is not cut to `ad`.
pub(super) fn headword<'a>(line: &'a str, mark: Option<&str>) -> &'a str {
    let line = core(line);
    if let Some((word, _)) = mark.and_then(|mark| line.split_once(mark)) {
        return bare(word);
    }
    let is_capitals = |word: &str| word.len() > 1 && word.chars().all(char::is_uppercase);
    let mut words = line.split_whitespace();
    match (words.next(), words.next(), words.next()) {
        (Some(first), Some(second), Some(third))
            if is_capitals(first)
                && is_capitals(second)
                && third.starts_with(char::is_lowercase) =>
        {
            line
        }
        (first, ..) => bare(first.unwrap_or_default()),
    }
}

/// Without the spaces, quotes and empty cells around it.
pub(super) fn bare(field: &str) -> &str {
    field.trim_matches(|c: char| {
        c.is_whitespace()
            || DELIMITERS.contains(&c)
            || matches!(c, '"' | '“' | '”')
            || text::is_invisible(c)
    })
}

/// Without the counts and bullets around it.
pub(super) fn core(line: &str) -> &str {
    let mut line = bare(line);
    let unnumbered = line.trim_start_matches(|c: char| c.is_ascii_digit());
    if let Some(rest) = unnumbered
        .strip_prefix(['.', ')'])
        .filter(|rest| unnumbered != line && rest.starts_with(is_letter))
    {
        line = rest;
    }
    while let Some((_, rest)) =
        line.split_once(char::is_whitespace).filter(|(mark, _)| !mark.contains(is_letter))
    {
        line = bare(rest);
    }
    while let Some((rest, _)) =
        line.rsplit_once(char::is_whitespace).filter(|(_, mark)| !mark.contains(is_letter))
    {
        line = bare(rest).trim_end_matches(':');
    }
    line
}

/// A typed list may end in a full stop.
pub(super) fn unstopped(line: &str) -> &str {
    line.trim_end().trim_end_matches('.')
}
