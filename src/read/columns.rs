//! Finding the header of a table, and the column that holds the words.

use std::collections::BTreeMap;

use ahash::AHashSet;

use super::{
    cell::{self, Parts},
    headings,
    rows::{OwnedRow, TOP_ROWS},
};
use crate::{Error, Result, diagnostic, text};

/// Which part of a table holds the words. A number counts from 1.
#[allow(missing_docs)]
pub enum Column {
    Heading(String),
    Number(usize),
    All,
}

/// The place of the row that names the columns.
pub(super) fn header(rows: &[&OwnedRow], given: Option<&Column>) -> Option<usize> {
    let mut top = 0..rows.len().min(TOP_ROWS);
    if let Some(Column::Heading(heading)) = given {
        return top.find(|&at| headed(rows[at], heading).is_some());
    }
    let kind = |cell: &str| headings::kind(&cell::unmarked(cell));
    let is_widest = |at: usize| rows[..at].iter().all(|above| above.len() < rows[at].len());
    top.rfind(|&at| match &rows[at][..] {
        [_] if at > 0 => false,
        // Other headings in lower case, such as `parole`, are as likely the first word.
        [(0, cell)] if text::is_plain(cell) => cell == "word" || cell == "words",
        [(0, cell)] => kind(cell) == Some("words"),
        row if row.iter().all(|(_, cell)| kind(cell).is_some()) => true,
        row => row.len() > 1 && is_widest(at) && names_columns(row, &rows[at + 1..]),
    })
}

/// Whether the row has headings, or stands above numbers, empty cells or lower-case text.
fn names_columns(row: &[(usize, String)], below: &[&OwnedRow]) -> bool {
    let mut columns = by_column(below);
    let (mut known, mut unlike, mut is_over_numbers) = (0, 0, false);
    for (column, cell) in row {
        let (cell, under) = (cell::unmarked(cell), columns.remove(column).unwrap_or_default());
        let is_known = headings::has(&cell, &["words", "term", "name", "group", "other"]);
        let is_over_capitals = under.iter().any(|own| own.starts_with(char::is_uppercase));
        known += usize::from(is_known && cell::words(&cell).count() <= 2);
        unlike += usize::from(cell.starts_with(char::is_uppercase) && !is_over_capitals);
        is_over_numbers |= text::is_word(&cell.replace([' ', '_'], ""))
            && !under.is_empty()
            && !under.iter().any(|own| text::has_letter(own));
    }
    let starts = |has: fn(char) -> bool| row.iter().any(|(_, cell)| cell.starts_with(has));
    let has_headings =
        known == row.len() || (known * 2 >= row.len() && !starts(char::is_lowercase));
    !starts(char::is_numeric)
        && !below.is_empty()
        && (has_headings || is_over_numbers || unlike == row.len())
}

/// The column to read. `None` stands for them all.
pub(super) fn chosen(
    header: Option<&OwnedRow>,
    body: &[&OwnedRow],
    given: Option<&Column>,
) -> Result<Option<usize>> {
    let (column, name) = match given {
        None => return of_words(header, body),
        Some(Column::All) => return Ok(None),
        Some(Column::Number(number)) => (number.checked_sub(1), number.to_string()),
        Some(Column::Heading(name)) => {
            (header.and_then(|own| headed(own, name)), text::quoted(name))
        }
    };
    let first = header.or(body.first().copied()).into_iter().flatten();
    let first = text::listed(&Vec::from_iter(first.map(|(_, cell)| cell.clone())));
    let missing = diagnostic!("there is no column {name}; the file starts with {first}");
    column.map(Some).ok_or(Error::Dictionary(missing))
}

fn of_words(header: Option<&OwnedRow>, body: &[&OwnedRow]) -> Result<Option<usize>> {
    let mut columns = by_column(body);
    columns.retain(|_, cells| cells.iter().any(|cell| text::has_letter(cell)));
    let titles = BTreeMap::from_iter(header.into_iter().flatten().cloned());
    let title = |column: usize| titles.get(&column).map_or("", String::as_str);
    let those = |keep: &dyn Fn(usize) -> bool| {
        Vec::from_iter(columns.keys().copied().filter(|&own| keep(own)))
    };
    let named = those(&|column| headings::has(title(column), &["words", "term"]));
    let found =
        if named.is_empty() { those(&|column| holds_words(&columns[&column])) } else { named };
    // As in `Week 1` and `Week 2`, or in a numbered list that is set in two columns.
    let is_a_part = |&column: &usize| {
        let has_number = title(column).contains(' ') && title(column).ends_with(char::is_numeric);
        has_number || columns[&column].iter().all(|cell| Parts::of(cell).is_numbered)
    };
    let example = |column: usize| {
        format!("column {}, as in {}", column + 1, text::quoted(columns[&column][0]))
    };
    match found[..] {
        _ if header.is_none() && (body.len() == 1 || found.len() > 2) => Ok(None),
        [] => Ok(columns.keys().next().copied()),
        [only] => Ok(Some(only)),
        _ if found.iter().all(is_a_part) => Ok(None),
        [one, other, ..] => {
            let (one, other) = (example(one), example(other));
            let doubt = diagnostic!("the words could be those of {one}, or those of {other}");
            Err(Error::Dictionary(doubt.with_remedy("column")))
        }
    }
}

/// Whether a column has single words that seldom repeat.
fn holds_words(cells: &[&str]) -> bool {
    let word = |cell: &&str| {
        let entries = cell::entries(Parts::of(cell.lines().next()?).body(true));
        let [entry] = <[String; 1]>::try_from(entries).ok()?;
        (entry.chars().nth(1).is_some()
            && !entry.contains(|c: char| c.is_numeric() || " /@".contains(c)))
        .then_some(entry)
    };
    let words = Vec::from_iter(cells.iter().filter_map(word));
    words.len() * 2 > cells.len() && AHashSet::<&String>::from_iter(&words).len() * 2 > words.len()
}

fn by_column<'a>(rows: &[&'a OwnedRow]) -> BTreeMap<usize, Vec<&'a str>> {
    let mut columns = BTreeMap::<_, Vec<&str>>::new();
    for (column, cell) in rows.iter().copied().flatten() {
        columns.entry(*column).or_default().push(cell);
    }
    columns
}

fn headed(header: &OwnedRow, heading: &str) -> Option<usize> {
    let plain =
        |cell: &str| cell.to_lowercase().replace(|c: char| c == '*' || c.is_whitespace(), "");
    header.iter().find(|(_, cell)| plain(cell) == plain(heading)).map(|&(column, _)| column)
}
