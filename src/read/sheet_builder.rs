//! Collects the cells of a workbook into its sheets, within the size limit.

use std::{error::Error, ops::Range, rc::Rc};

use super::{
    rows,
    sheet::{Layout, Sheet},
};
use crate::{Interrupt, MAX_BYTES, MAX_CELLS, dictionary::too_large, read::source::damaged_file};

pub(super) struct SheetBuilder<'a> {
    sheets: Vec<Sheet<'static>>,
    /// The rows that the unfinished line stands for, and the columns of its cells.
    rows: Range<usize>,
    columns: Vec<usize>,
    size: usize,
    /// Past this size, cells are only counted.
    most_kept: usize,
    cells: usize,
    interrupt: Interrupt<'a>,
}

impl<'a> SheetBuilder<'a> {
    pub fn new(most_kept: usize, interrupt: Interrupt<'a>) -> Self {
        let (sheets, columns) = (Vec::new(), Vec::new());
        Self { sheets, rows: 0..0, columns, size: 0, most_kept, cells: 0, interrupt }
    }

    pub fn start_sheet(&mut self) {
        self.end_line();
        self.sheets.push(Sheet::default());
        self.rows = 0..0;
    }

    /// Puts a value in a block of cells. They come in reading order.
    pub fn put(
        &mut self,
        rows: Range<usize>,
        columns: Range<usize>,
        value: &str,
    ) -> Result<(), Box<dyn Error>> {
        self.cells += 1;
        self.interrupt.check_at(self.cells)?;
        if value.trim().is_empty() {
            return Ok(());
        }
        self.size = self.size.saturating_add(columns.len().saturating_mul(value.len() + 1));
        if self.size > MAX_BYTES {
            return Err(too_large().into());
        } else if columns.end > MAX_CELLS {
            let cause = format!("a row has more than {MAX_CELLS} columns");
            return Err(damaged_file("spreadsheet", cause).into());
        } else if self.size > self.most_kept {
            return Ok(());
        }
        if rows != self.rows {
            self.end_line();
            if rows.start > self.rows.end {
                self.rows = 0..1;
                self.push_cell(0, "");
                self.end_line();
            }
            self.rows = rows;
        }
        if columns.start > self.columns.last().map_or(0, |last| last + 1) {
            self.push_cell(columns.start - 1, "");
        }
        let value = rows::one_line(value);
        columns.for_each(|column| self.push_cell(column, &value));
        Ok(())
    }

    /// The sheets that hold something. `None` if some cells were only counted.
    pub fn finish(mut self) -> Option<Vec<Sheet<'static>>> {
        self.end_line();
        self.sheets.retain(Sheet::is_workbook);
        (self.size <= self.most_kept).then_some(self.sheets)
    }

    fn push_cell(&mut self, column: usize, value: &str) {
        if let Some(sheet) = self.sheets.last_mut() {
            sheet.text.to_mut().extend([if self.columns.is_empty() { "" } else { "\t" }, value]);
            self.columns.push(column);
        }
    }

    fn end_line(&mut self) {
        let Some(sheet) = self.sheets.last_mut().filter(|_| !self.columns.is_empty()) else {
            return;
        };
        // Most rows fill the same columns as the one above, and can share that list.
        let above = sheet.layout.last().filter(|above| *above.columns == self.columns);
        let columns = above.map_or_else(|| Rc::from(&*self.columns), |above| above.columns.clone());
        sheet.layout.to_mut().push(Layout { columns, repeats: self.rows.len() });
        sheet.text.to_mut().push('\n');
        self.columns.clear();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rows::Row;

    fn sheet(blocks: &[(Range<usize>, Range<usize>, &str)]) -> Sheet<'static> {
        let mut builder = SheetBuilder::new(MAX_BYTES, Interrupt::NEVER);
        builder.start_sheet();
        for (rows, columns, value) in blocks {
            builder.put(rows.clone(), columns.clone(), value).unwrap();
        }
        builder.finish().unwrap().remove(0)
    }

    #[test]
    fn a_far_cell_or_a_repeated_row_takes_no_room_and_keeps_its_column() {
        let sheet = sheet(&[(0..1, 1..2, "a\nb"), (9..1 << 20, 16_382..16_384, "c")]);
        assert_eq!(sheet.text, format!("\ta{}b\n\n\tc\tc\n", rows::LINE_BREAK));
        let last = Row::from([(16_382, "c".into()), (16_383, "c".into())]);
        let rows: Vec<_> = sheet.rows('\t', false).collect();
        assert_eq!(rows, [Row::from([(1, "a\nb".into())]), Row::new(), last.clone()]);
        let below_gap = sheet.text.split_once("\n\n").unwrap().1;
        assert_eq!(sheet.rest(below_gap).rows('\t', false).collect::<Vec<_>>(), [last]);
        assert!(sheet.in_full().is_err());
    }

    #[test]
    fn a_sheet_in_full_has_every_gap_and_repeat() {
        let sheet = sheet(&[(0..2, 2..4, "a"), (0..2, 7..8, "b"), (5..6, 0..1, "c")]);
        assert_eq!(sheet.in_full().unwrap(), "\t\ta\ta\t\t\t\tb\n\t\ta\ta\t\t\t\tb\n\nc\n");
    }
}
