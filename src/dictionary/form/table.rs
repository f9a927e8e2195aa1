//! Word lists in columns: CSV, TSV and the like.

use ahash::AHashSet;
use csv::{ReaderBuilder, StringRecord};

use super::line::{bare, core, unstopped};
use crate::{
    Interrupt, Result,
    text::{self, is_letter},
};

const SAMPLE_FIELDS: usize = 64;
const WORD_HEADERS: [&str; 9] =
    ["word", "words", "term", "lemma", "entry", "headword", "mot", "wort", "palabra"];

type Row = Vec<String>;

/// Calls `take` with each record. The lines are UTF-8 and may be ragged, so none can fail to parse.
fn for_each_record<'a>(
    lines: impl Iterator<Item = &'a str>,
    delimiter: char,
    mut take: impl FnMut(&StringRecord) -> Result<()>,
) -> Result<()> {
    let text: String = lines.flat_map(|line| [line, "\n"]).collect();
    // A stray quote would swallow the lines after it.
    let closes_field = |after: &str| {
        after.trim_start_matches(' ').chars().next().is_none_or(|c| c == delimiter || c == '\n')
    };
    let has_quoting = delimiter != '\t'
        && text.matches('"').count().is_multiple_of(2)
        && text.split('"').step_by(2).skip(1).all(closes_field);
    let mut reader = ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter as u8)
        .quoting(has_quoting)
        .from_reader(text.as_bytes());
    let mut record = StringRecord::new();
    while reader.read_record(&mut record).unwrap_or(false) {
        take(&record)?;
    }
    Ok(())
}

/// The first fields of some lines.
pub(super) fn rows(sample: &[&str], delimiter: char) -> Vec<Row> {
    let mut rows = Vec::new();
    _ = for_each_record(sample.iter().copied(), delimiter, |record| {
        rows.push(record.iter().take(SAMPLE_FIELDS).map(|field| bare(field).to_owned()).collect());
        Ok(())
    });
    rows
}

/// One column, an entry a line.
pub(super) fn column(
    text: &str,
    delimiter: char,
    index: usize,
    interrupt: Interrupt,
) -> Result<String> {
    let (mut column, mut count) = (String::new(), 0);
    for_each_record(
        text::lines(text).filter(|line| !text::is_comment(line)),
        delimiter,
        |record| {
            column.extend([&bare(record.get(index).unwrap_or_default()).replace('\n', " "), "\n"]);
            count += 1;
            interrupt.check_at(count)
        },
    )?;
    Ok(column)
}

/// The column that is named `word`. Otherwise, of those that are mostly words, the first in
/// which few repeat, unlike a column of parts of speech.
pub(super) fn word_column(header: &[Row], data: &[Row]) -> usize {
    let named = header.iter().find_map(|row| row.iter().position(|name| is_word_header(name)));
    let variety = |&index: &usize| {
        data.iter().filter_map(|row| row.get(index)).collect::<AHashSet<_>>().len()
    };
    let of_words = (0..SAMPLE_FIELDS).rev().filter(|&index| column_is(data, index, text::is_word));
    named.or_else(|| of_words.max_by_key(|index| variety(index) * 4 > data.len() * 3)).unwrap_or(0)
}

/// Whether the delimiter parts fields here, and is not just a comma in a definition.
pub(super) fn is_delimited(line: &str, delimiter: char) -> bool {
    let Some((first, rest)) = bare(line).split_once(delimiter) else { return false };
    let is_typed_list = || {
        rest.split(delimiter).take(SAMPLE_FIELDS).filter(|field| !bare(field).contains(' ')).count()
            >= 2
    };
    let is_spaced_count =
        rest.starts_with(|c: char| c.is_ascii_digit()) && delimiter == ',' && first.contains(' ');
    delimiter == '\t'
        || (!is_spaced_count
            && (!bare(first).contains([' ', '\t'])
                || (is_typed_list() && core(first).matches(' ').count() == 1)))
}

pub(super) fn is_word_header(field: &str) -> bool {
    let name = bare(field).to_lowercase();
    WORD_HEADERS.contains(&name.as_str()) || name.ends_with(" word") || name.ends_with(" words")
}

fn is_number(field: &str) -> bool {
    field.contains(|c: char| c.is_ascii_digit()) && !field.contains(is_letter)
}

fn column_is(rows: &[Row], index: usize, test: fn(&str) -> bool) -> bool {
    let passing = rows.iter().filter(|row| row.get(index).is_some_and(|field| test(field)));
    passing.count() * 2 > rows.len()
}

/// A header names a column `word`, or has a name above a column of numbers.
/// A few lines of title may stand above it.
pub(super) fn header_height(rows: &[Row]) -> usize {
    let filled = |row: &Row| row.iter().filter(|field| !field.is_empty()).count();
    let is_header = |&height: &usize| {
        let (row, data) = (&rows[height - 1], &rows[height..]);
        let names_numbers = |(index, name): (usize, &String)| {
            name.contains(is_letter) && !name.contains('/') && column_is(data, index, is_number)
        };
        let is_first = rows[..height - 1].iter().all(|title| filled(title) < filled(row));
        let names_words =
            row.iter().any(|name| is_word_header(name)) && !row.iter().any(|name| is_number(name));
        // In lines of bare words, `term` is more likely one of them than a header.
        let is_sure =
            row.iter().any(|name| name.to_lowercase().split(' ').any(|part| part == "word"))
                || !holds_only_words(rows);
        is_first && (names_words && is_sure || row.iter().enumerate().any(names_numbers))
    };
    (1..rows.len().min(5)).rfind(is_header).unwrap_or(0)
}

/// Whether nearly all fields are words, so that no column stands out.
pub(super) fn holds_only_words(rows: &[Row]) -> bool {
    let fields = || rows.iter().flatten().filter(|field| !field.is_empty());
    if let [row] = rows {
        return row.iter().filter(|field| field.contains(is_letter)).count() > 1;
    }
    let words = fields().filter(|field| text::is_word(unstopped(field))).count();
    words * 4 >= fields().count() * 3
        && !(0..SAMPLE_FIELDS).any(|index| column_is(rows, index, is_number))
}
