//! What a text file or one sheet of a workbook holds, as lines or as rows.

use std::{borrow::Cow, iter, rc::Rc};

use super::{
    rows::{self, LINE_BREAK, Row},
    trim::{DELIMITERS, SAMPLE_LINES},
};
use crate::{MAX_CELLS, Result, board::too_many_cells, text};

/// Room for the most cells of a board, each with the longest tile and its separators.
pub(crate) const MAX_TEXT_BYTES: usize = 64 * MAX_CELLS;

#[derive(Default)]
pub(super) struct Sheet<'a> {
    /// A workbook has a line for each row, with tabs between the cells. A run of empty cells, of
    /// empty rows or of repeats of a row is written once.
    pub text: Cow<'a, str>,
    /// Where each line stands in its workbook. Empty for a text file.
    pub layout: Cow<'a, [Layout]>,
    /// How many lines stand above this text.
    pub lines_above: usize,
    /// That of the file's name, in lower case.
    pub extension: &'a str,
}

/// The column of each cell of a line, and how many rows the line stands for.
#[derive(Clone)]
pub(super) struct Layout {
    pub columns: Rc<[usize]>,
    pub repeats: usize,
}

impl<'a> Sheet<'a> {
    pub fn is_workbook(&self) -> bool {
        !self.layout.is_empty()
    }

    /// Whether it is a workbook with more than its first column in use. In that column alone,
    /// someone may have pasted the lines of a CSV file.
    pub fn has_columns(&self) -> bool {
        self.is_workbook() && self.text.contains('\t')
    }

    /// Spells out a `#` that heads the numbers of a table's rows, as it would start a comment.
    pub fn spell_number_heading(&mut self) {
        let is_numbering = |heading: &str, next: &str| {
            let after_number = next.strip_prefix(['0', '1']).and_then(|rest| rest.chars().next());
            let after_mark = heading.strip_prefix('#').and_then(|rest| rest.chars().next());
            after_mark == after_number && after_mark.is_some_and(|c| DELIMITERS.contains(&c))
        };
        let lines = text::lines(&self.text).map(str::trim_start).take(SAMPLE_LINES);
        let heading = iter::zip(lines.clone(), lines.skip(1))
            .find(|(heading, next)| is_numbering(heading, next))
            .map(|(heading, _)| heading.as_ptr().addr() - self.text.as_ptr().addr());
        if let Some(at) = heading {
            self.text.to_mut().replace_range(at..=at, "No.");
        }
    }

    /// The rest of the sheet, of which `body` is the text.
    pub fn rest(&'a self, body: &'a str) -> Self {
        let height =
            text::lines(&self.text).take_while(|line| line.as_ptr() < body.as_ptr()).count();
        let layout = self.layout.get(height..).unwrap_or_default().into();
        Self { text: body.into(), layout, lines_above: self.lines_above + height, ..*self }
    }

    /// The same sheet with each line rewritten. `edit` must add no tab and no line end.
    pub fn edited<S: AsRef<str>>(&'a self, mut edit: impl FnMut(&'a str) -> S) -> Self {
        let mut text = String::with_capacity(self.text.len());
        text::lines(&self.text).for_each(|line| text.extend([edit(line).as_ref(), "\n"]));
        Self { text: text.into(), layout: Cow::Borrowed(&self.layout), ..*self }
    }

    /// The rows that are no comments. Tabs give the cells of a workbook in their own columns.
    pub fn rows(&self, delimiter: char, quoting: bool) -> Box<dyn Iterator<Item = Row> + '_> {
        if !self.is_workbook() || delimiter != '\t' {
            return Box::new(rows::csv(&self.text, delimiter, quoting));
        }
        let lines = self.placed_lines().filter(|(line, _)| !text::is_comment(line));
        let restored =
            |(column, cell): (usize, &str)| (column, cell.trim().replace(LINE_BREAK, "\n"));
        Box::new(lines.map(move |(line, layout)| rows::row(layout.cells(line).map(restored))))
    }

    /// The text with every empty cell and repeated row written out, as the tiles of a board need.
    pub fn in_full(&self) -> Result<Cow<'_, str>> {
        if !self.is_workbook() {
            return Ok(Cow::Borrowed(&self.text));
        }
        let size = |(line, layout): (&str, &Layout)| {
            let width = layout.columns.last().map_or(0, |&last| last);
            width.saturating_add(line.len() + 1).saturating_mul(layout.repeats)
        };
        if self.placed_lines().map(size).fold(0, usize::saturating_add) > MAX_TEXT_BYTES {
            return Err(too_many_cells());
        }
        let mut text = String::new();
        for (line, layout) in self.placed_lines() {
            let (mut row, mut last) = (String::new(), 0);
            for (column, cell) in layout.cells(line) {
                row.extend(iter::repeat_n("\t", column.saturating_sub(last)).chain([cell]));
                last = column;
            }
            text += &(row + "\n").repeat(layout.repeats);
        }
        Ok(text.into())
    }

    fn placed_lines(&self) -> impl Iterator<Item = (&str, &Layout)> {
        text::lines(&self.text).zip(self.layout.iter())
    }
}

impl Layout {
    fn cells<'a>(&'a self, line: &'a str) -> impl Iterator<Item = (usize, &'a str)> {
        self.columns.iter().copied().zip(line.split('\t'))
    }
}
