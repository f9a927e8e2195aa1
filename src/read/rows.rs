//! Tables as text: writing a workbook's cells as lines, and cutting lines into cells.

use std::{collections::BTreeMap, error::Error, io::Cursor};

use csv::ReaderBuilder;

use super::trim::SAMPLE_LINES;
use crate::{Fault, Interrupt, MAX_BYTES, text};

/// Empty columns past this one are closed up, so that a far cell costs nothing.
const MOST_EMPTY_COLUMNS: usize = 256;

/// The filled cells of a row, by their columns counted from 0.
pub(super) type Row = BTreeMap<usize, String>;

/// The row of those cells that hold something.
pub(super) fn row<S: AsRef<str>>(cells: impl Iterator<Item = (usize, S)>) -> Row {
    let filled = cells.filter(|(_, cell)| !cell.as_ref().trim().is_empty());
    filled.map(|(column, cell)| (column, cell.as_ref().trim().to_owned())).collect()
}

/// The cells with that between them.
pub(super) fn joined(row: &Row, separator: &str) -> String {
    row.values().map(String::as_str).collect::<Vec<_>>().join(separator)
}

/// Whether a row is more than a rule or punctuation.
pub(super) fn has_content(row: &Row) -> bool {
    row.values().any(|cell| cell.contains(char::is_alphanumeric))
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
    records.map(|record| row(record.iter().enumerate()))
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

/// The sheets of a workbook, as their cells are read in order.
pub(super) struct SheetText<'a> {
    sheets: Vec<String>,
    /// The row and the column of the last cell.
    last: (usize, usize),
    size: usize,
    cells: usize,
    interrupt: Interrupt<'a>,
}

impl<'a> SheetText<'a> {
    pub fn new(interrupt: Interrupt<'a>) -> Self {
        Self { sheets: Vec::new(), last: (0, 0), size: 0, cells: 0, interrupt }
    }

    pub fn start_sheet(&mut self) {
        self.sheets.push(String::new());
        self.last = (0, 0);
    }

    pub fn put(&mut self, row: usize, column: usize, value: &str) -> Result<(), Box<dyn Error>> {
        self.cells += 1;
        self.interrupt.check_at(self.cells)?;
        let Some(text) = self.sheets.last_mut().filter(|_| !value.is_empty()) else {
            return Ok(());
        };
        let (before, (last_row, mut last_column)) = (text.len(), self.last);
        if row != last_row {
            text.push_str(if row > last_row.saturating_add(1) { "\n\n" } else { "\n" });
            last_column = 0;
        }
        let column = column.min(MOST_EMPTY_COLUMNS.max(last_column + 1));
        text.extend(std::iter::repeat_n('\t', column.saturating_sub(last_column)));
        text.push_str(&value.replace(['\t', '\n', '\r'], " "));
        (self.last, self.size) = ((row, column), self.size + text.len() - before);
        self.require_room(0)
    }

    /// Puts a row that stands `times` times. Each cell has a column, its own repeats and a value.
    pub fn put_repeated(
        &mut self,
        first_row: usize,
        times: usize,
        cells: &[(usize, usize, String)],
    ) -> Result<(), Box<dyn Error>> {
        let size = |(column, repeats, value): &(usize, usize, String)| {
            repeats.saturating_mul(value.len() + 1).saturating_add(*column.min(&MOST_EMPTY_COLUMNS))
        };
        let row_size = cells.iter().map(size).fold(0, usize::saturating_add);
        self.require_room(row_size.saturating_mul(times))?;
        for row in (0..times).take_while(|_| !cells.is_empty()) {
            for (first, repeats, value) in cells {
                for column in 0..*repeats {
                    self.put(first_row.saturating_add(row), first.saturating_add(column), value)?;
                }
            }
        }
        Ok(())
    }

    fn require_room(&self, more: usize) -> Result<(), Box<dyn Error>> {
        let fits = self.size.saturating_add(more) <= MAX_BYTES;
        if fits { Ok(()) } else { Err(Fault::TooLarge(MAX_BYTES).into()) }
    }

    /// The sheets that hold something.
    pub fn finish(mut self) -> Vec<String> {
        self.sheets.retain(|text| !text.trim().is_empty());
        self.sheets
    }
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

    #[test]
    fn a_far_cell_is_brought_near() {
        let mut sheets = SheetText::new(Interrupt::NEVER);
        sheets.start_sheet();
        for (row, column) in [(0, 1), (1 << 20, 16_000), (1 << 20, 16_383)] {
            sheets.put(row, column, "a\nb").unwrap();
        }
        assert_eq!(sheets.finish(), [format!("\ta b\n\n{}a b\ta b", "\t".repeat(256))]);
    }
}
