//! Telling the title of a list from its words, by how its rows are written.

use super::{
    cell::{self, Parts},
    headings,
    rows::{OwnedRow, TOP_ROWS},
};
use crate::{Error, Result, diagnostic, text};

/// How a row is written.
#[derive(Clone, Copy, Default)]
pub(super) struct Look {
    pub is_numbered: bool,
    pub is_counted: bool,
    pub has_meaning: bool,
    is_cut: bool,
    is_phrase: bool,
    is_lower: bool,
    is_upper: bool,
}

impl Look {
    pub fn of(row: &[(usize, impl AsRef<str>)]) -> Self {
        let first = row.iter().position(|(_, cell)| text::has_letter(cell.as_ref()));
        let cell = first.map_or("", |first| row[first].1.as_ref());
        let (parts, is_upper) = (Parts::of(cell), cell::word_in_capitals(cell).is_some());
        let is_defined = is_upper && cell.contains(char::is_lowercase);
        let entry = cell::entries(parts.body(true)).into_iter().next().unwrap_or_default();
        Self {
            is_numbered: parts.is_numbered || first > Some(0),
            is_counted: cell.ends_with(char::is_numeric),
            has_meaning: parts.tail.is_some() && !parts.has_label(true) && !is_defined,
            is_cut: row.len() > 1,
            is_phrase: entry.contains(' ') && !is_defined,
            is_lower: !entry.starts_with(char::is_uppercase)
                || headings::kind(&entry) == Some("calendar"),
            is_upper,
        }
    }

    pub fn of_most(rows: &[&OwnedRow]) -> Self {
        let looks =
            Vec::from_iter(rows.iter().filter(|row| !has_no_word(row)).map(|row| Self::of(row)));
        let count = |has: fn(&Self) -> bool| looks.iter().filter(|look| has(look)).count();
        let most = |has| count(has) * 2 > looks.len();
        let half = |has| count(has) * 2 >= looks.len().max(1);
        Self {
            is_numbered: half(|look| look.is_numbered),
            is_counted: most(|look| look.is_counted),
            has_meaning: most(|look| look.has_meaning),
            is_cut: most(|look| look.is_cut),
            is_phrase: half(|look| look.is_phrase),
            is_lower: most(|look| look.is_lower),
            is_upper: most(|look| look.is_upper),
        }
    }

    /// Whether it is a title among rows that look like `usual`. `is_first` says that no row is
    /// just above it, and `is_apart` that none is just below.
    pub fn is_title(self, usual: Self, is_first: bool, is_apart: bool) -> bool {
        let has_other_case = self.is_upper != usual.is_upper || usual.is_lower;
        let lacks_a_number = usual.is_numbered && !self.is_numbered;
        let is_a_remark = self.has_meaning && !usual.has_meaning;
        let stands_out = (usual.is_cut && !self.is_cut)
            || (self.is_phrase && (!usual.is_phrase || has_other_case))
            || (is_apart && has_other_case);
        let is_a_heading = is_first && stands_out && !self.is_numbered;
        !self.is_lower && (lacks_a_number || is_a_remark || is_a_heading)
    }
}

fn has_no_word(row: &OwnedRow) -> bool {
    row.iter().all(|(_, cell)| !text::has_letter(Parts::of(cell).body(true)))
}

/// How many filled rows at the top are a title. `rows` are the filled ones of `sample`.
pub(super) fn height(sample: &[OwnedRow], rows: &[&OwnedRow]) -> usize {
    let is_title = |&(place, at): &(usize, usize)| {
        // The rows just below may be more of the title.
        let below = &rows[(place + 1).max(rows.len().min(2 * TOP_ROWS) / 2)..];
        let (look, is_apart) = (Look::of(&sample[at]), sample.get(at + 1).is_some_and(has_no_word));
        let is_over_a_list = below.iter().copied().flatten().nth(1).is_some();
        has_no_word(&sample[at])
            || (is_over_a_list && look.is_title(Look::of_most(below), true, is_apart))
    };
    let filled = (0..sample.len()).filter(|&at| !sample[at].is_empty());
    filled.enumerate().take(TOP_ROWS - 1).take_while(is_title).count()
}

/// One stray word does a dictionary no harm, but it spoils a worksheet.
pub(super) fn refuse_doubt(sample: &[OwnedRow]) -> Result<()> {
    let [first, second, rest @ ..] = sample else { return Ok(()) };
    let [(_, word)] = &first[..] else { return Ok(()) };
    let is_apart = second.is_empty() && !rest.iter().rev().skip(1).any(Vec::is_empty);
    let mut others = sample[1..].iter().map(|row| Look::of(row));
    let stands_out = is_apart || others.all(|other| other.is_lower || other.is_phrase);
    if !text::is_word(word) || Look::of(first).is_lower || rest.is_empty() || !stands_out {
        return Ok(());
    }
    let word = text::quoted(word);
    let doubt = diagnostic!("{word} could be a title or a word; put # before it if it is a title");
    Err(Error::Dictionary(doubt.with_remedy("keep_title")))
}
