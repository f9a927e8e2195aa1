//! Reading one cell of a list: what is ignored in it, its label or its meaning, and its entries.

use super::headings;
use crate::text;

const BULLETS: &str = "-*+>•·‣◦▪●–—☐✓";
const MARKS: [&str; 5] = [":", " - ", " – ", " — ", " = "];

/// A cell without its markup, its notes and its number.
pub(super) struct Parts {
    /// Whether it had a number or a bullet.
    pub is_numbered: bool,
    /// What stands before a colon or a dash, or else all of it.
    pub head: String,
    pub tail: Option<String>,
}

impl Parts {
    pub fn of(cell: &str) -> Self {
        let text = unmarked(cell);
        let rest = unnumbered(&text);
        let (head, tail) = split_at_mark(rest);
        Self { is_numbered: rest.len() < text.len(), head: head.into(), tail: tail.map(Into::into) }
    }

    /// Whether the head only introduces words, as `Week 1:` and `Bonus words` do. In a list that
    /// `is_counted`, `Week 2` is a word with its count.
    pub fn has_label(&self, is_counted: bool) -> bool {
        let (head, has_number) = (&self.head, self.head.contains(char::is_numeric));
        match &self.tail {
            Some(tail) if !tail.contains(char::is_alphanumeric) || has_number => true,
            Some(_) => !text::is_plain(head) && headings::has(head, &["words"]),
            None if is_counted || !head.contains(' ') || head.contains(',') => false,
            None => {
                headings::has(head, &["words"]) || (has_number && headings::has(head, &["group"]))
            }
        }
    }

    /// The part that has the entries.
    pub fn body(&self, is_counted: bool) -> &str {
        if self.has_label(is_counted) {
            self.tail.as_deref().unwrap_or_default()
        } else {
            &self.head
        }
    }
}

/// Without markup, notes in brackets and a comment at the end.
pub(super) fn unmarked(cell: &str) -> String {
    let cell = html_escape::decode_html_entities(cell.split(" #").next().unwrap_or_default());
    let (mut text, mut rest) = (String::new(), &*cell);
    while let Some((before, note)) = rest.find(['(', '[', '{', '<']).map(|at| rest.split_at(at)) {
        text += before;
        text += if note.starts_with('<') { "\n" } else { "" };
        // The brackets round a list in source code hold no note.
        let is_note = !note[1..].starts_with(['\'', '"']);
        let after = note.split_once([')', ']', '}', '>']).map_or("", |(_, after)| after);
        rest = if is_note { after } else { &note[1..] };
    }
    text += rest;
    text.retain(|c| c != '`' && !text::is_invisible(c));
    text.replace("**", "").trim_matches(|c: char| c.is_whitespace() || c == '"').into()
}

/// Without a bullet, or a number such as `1.`, `2)`, `a)` or `500`, at its start.
fn unnumbered(text: &str) -> &str {
    let after_number = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = match text.char_indices().nth(1) {
        _ if after_number.len() < text.len() => {
            after_number.strip_prefix(['.', ')', ':', ' ', '\t'])
        }
        Some((at, ')')) => Some(&text[at + 1..]),
        _ => text
            .strip_prefix(|c| BULLETS.contains(c))
            .filter(|rest| rest.starts_with(' ') || !text.starts_with('-')),
    };
    rest.map_or(text, |rest| {
        rest.trim_start_matches(|c: char| c.is_whitespace() || BULLETS.contains(c))
    })
}

/// What stands before the first colon or dash, and what follows it. The colon of `19:05` is none.
pub(super) fn split_at_mark(text: &str) -> (&str, Option<&str>) {
    let is_in_time = |at: usize| {
        text[at + 1..].starts_with(|c: char| c.is_ascii_digit())
            && text[..at].ends_with(|c: char| c.is_ascii_digit())
    };
    let first = |mark: &'static str| {
        text.match_indices(mark).find(|&(at, _)| mark != ":" || !is_in_time(at))
    };
    match MARKS.into_iter().filter_map(first).min() {
        Some((at, mark)) => (text[..at].trim(), Some(text[at + mark.len()..].trim())),
        None => (text.trim(), None),
    }
}

/// The words of a text, without its numbers and the punctuation round them. A full stop stays.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_outer = |c: char| !(text::is_letter(c) || c.is_numeric() || ".-'’".contains(c));
    let bare = text::words_in(text).map(move |token| {
        let word = unnumbered(token).trim_matches(is_outer);
        word.strip_prefix('\'').and_then(|rest| rest.strip_suffix('\'')).unwrap_or(word)
    });
    bare.filter(|word| text::has_letter(word))
}

/// The entries of a text, which commas, line ends and numbers such as `2.` keep apart.
pub(super) fn entries(text: &str) -> Vec<String> {
    let mut entries = Vec::new();
    for part in text.split([',', ';', '\n', '\t']) {
        let part = part.trim_start().strip_prefix("and ").unwrap_or(part);
        let is_number = |token: &&str| token.ends_with(['.', ')']) && !text::has_letter(token);
        for item in Vec::from_iter(part.split_whitespace()).split(is_number) {
            entries.push(Vec::from_iter(item.iter().flat_map(|token| words(token))).join(" "));
        }
    }
    entries.retain(|entry| !entry.is_empty());
    entries
}

/// The word of `CAT a small pet`.
pub(super) fn word_in_capitals(cell: &str) -> Option<&str> {
    let first = unnumbered(cell).split_whitespace().next()?.trim_end_matches([':', ',', '*', '%']);
    (first.chars().nth(1).is_some() && first.chars().all(char::is_uppercase)).then_some(first)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cell_gives_its_entries_without_what_surrounds_them() {
        for (cell, expected) in [
            ("1. **cat** (n.): a pet", "cat"),
            ("Week 1 - cat, ice cream, and don't*", "cat|ice cream|don't"),
            ("1. cat  3. hen", "cat|hen"),
            ("<b>ni&ntilde;o</b> 500", "niño"),
            ("Bonus words", ""),
        ] {
            assert_eq!(entries(Parts::of(cell).body(false)).join("|"), expected);
        }
    }
}
