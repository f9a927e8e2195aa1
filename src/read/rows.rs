//! The rows of a table, and cutting text into them.

use std::{collections::BTreeMap, io::Cursor};

use csv::ReaderBuilder;

use super::trim::SAMPLE_LINES;
use crate::text;

/// Stands for a line end in a cell of a workbook, whose rows are lines. It reads as a space, but
/// nobody types the one in the middle.
pub(super) const LINE_BREAK: &str = " \u{205f} ";

/// The filled cells of a row, by their columns counted from 0.
pub(super) type Row = BTreeMap<usize, String>;

/// The row of those cells that are not empty.
pub(super) fn row(cells: impl Iterator<Item = (usize, impl AsRef<str> + Into<String>)>) -> Row {
    let filled = cells.filter(|(_, cell)| !cell.as_ref().is_empty());
    filled.map(|(column, cell)| (column, cell.into())).collect()
}

/// The filled cells of a column.
pub(super) fn cells_in(rows: &[Row], column: usize) -> impl Iterator<Item = &String> {
    rows.iter().filter_map(move |row| row.get(&column))
}

/// The cells with that between them.
pub(super) fn joined(row: &Row, separator: &str) -> String {
    row.values().map(String::as_str).collect::<Vec<_>>().join(separator)
}

/// Whether a row is more than a rule or punctuation.
pub(super) fn has_content(row: &Row) -> bool {
    row.values().any(|cell| cell.contains(char::is_alphanumeric))
}

/// A cell with a space for each tab in it, and [`LINE_BREAK`] for each line end.
pub(super) fn one_line(cell: &str) -> String {
    cell.replace('\t', " ").replace(|c| c == '\n' || text::is_other_line_end(c), LINE_BREAK)
}

/// With one plain space wherever a cell has spaces or line ends.
pub(super) fn single_spaced(cell: &str) -> String {
    cell.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The cells of each line that is no comment. With `quoting`, a cell in quotes may hold
/// delimiters and line ends.
pub(super) fn csv(text: &str, delimiter: char, quoting: bool) -> impl Iterator<Item = Row> + use<> {
    let lines = text::lines(text).filter(|line| !text::is_comment(line));
    let text: String = lines.flat_map(|line| [line, "\n"]).collect();
    let mut reader = ReaderBuilder::new();
    reader.has_headers(false).flexible(true).delimiter(delimiter as u8).quoting(quoting);
    // The text is UTF-8 and rows may be ragged, so no record can fail.
    let records = reader.from_reader(Cursor::new(text)).into_records().flatten();
    records.map(|record| row(record.iter().map(str::trim).enumerate()))
}

/// How many lines that hold something stand above the rule of a Markdown table, `|---|---|`.
pub(super) fn markdown_rule(text: &str) -> Option<usize> {
    let is_rule = |line: &str| {
        line.contains("--") && line.contains('|') && line.chars().all(|c| "|-: ".contains(c))
    };
    let lines = text::lines(text).filter(|line| !line.is_empty() && !text::is_comment(line));
    lines.take(SAMPLE_LINES).position(is_rule)
}

/// The number of a line whose quote is never closed, and so would swallow the lines after it.
pub(super) fn unclosed_quote(text: &str, delimiter: char) -> Option<usize> {
    let mut open = None;
    for (number, mut rest) in (1..).zip(text::lines(text)) {
        let mut is_cell_start = true;
        while let Some((before, after)) = rest.split_once('"') {
            let starts_cell = before.ends_with(delimiter) || (is_cell_start && before.is_empty());
            let ends_cell =
                after.trim().is_empty() || after.trim_start_matches(' ').starts_with(delimiter);
            (rest, is_cell_start) = (after, false);
            match open {
                None => open = starts_cell.then_some(number),
                Some(_) if after.starts_with('"') => rest = &after[1..],
                Some(first) if ends_cell || first == number => open = None,
                Some(_) => return open,
            }
        }
    }
    open
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_quote_that_swallows_a_line_is_unclosed() {
        for sound in
            ["a,\"b\nc\",d", "a,\"say \"\"b\"\"\nc\"", "a,b \"c\nd,e", "\"a\" b,c", "a,\"\""]
        {
            assert_eq!(unclosed_quote(sound, ','), None, "{sound}");
        }
        assert_eq!(unclosed_quote("a,b\nc,\"d\ne,f", ','), Some(2));
        assert_eq!(unclosed_quote("a,\"b\nc,\"d e\"", ','), Some(1));
    }
}
