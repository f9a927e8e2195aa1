//! Every file as rows of cells.

use super::{cell, json::Json, workbook::Cells};
use crate::{Result, text};

/// The layout of a file is decided from this many rows.
pub(super) const SAMPLE_ROWS: usize = 1000;
const SAMPLE_BYTES: usize = 1 << 20;
/// A title and a header take no more rows than this.
pub(super) const TOP_ROWS: usize = 5;
pub(super) const DELIMITERS: [char; 4] = ['\t', '|', ';', ','];

/// A filled cell: its column, counted from 0, and its text. An empty row has none.
pub(super) type Cell<'a> = (usize, &'a str);
pub(super) type OwnedRow = Vec<(usize, String)>;
/// Takes a row, and says whether it wants more.
pub(super) type TakeRow<'a> = &'a mut dyn FnMut(&[Cell]) -> Result<bool>;

pub(super) enum Sheet<'a> {
    /// With no delimiter, each line is one cell.
    Text(&'a str, Option<char>),
    Workbook(&'a Cells),
    Json(Json<'a>),
}

impl Sheet<'_> {
    /// The rows that are not comments.
    pub fn for_each_row(&self, take: TakeRow) -> Result<()> {
        let take: TakeRow = &mut |row| match row {
            // A lone `#` heads the numbers of a table's rows.
            [(_, first), rest @ ..]
                if text::is_comment(first) && (*first != "#" || rest.is_empty()) =>
            {
                Ok(true)
            }
            _ => take(row),
        };
        match *self {
            Self::Text(text, Some(delimiter)) => return delimited(text, delimiter, take),
            Self::Workbook(cells) => return cells.for_each_row(false, take),
            Self::Json(ref json) => return json.for_each_row(take),
            Self::Text(text, None) => {
                for line in text::lines(text).map(str::trim) {
                    if !take(&[(0, line)][..usize::from(!line.is_empty())])? {
                        break;
                    }
                }
            }
        }
        Ok(())
    }

    /// The first rows, with the empty ones among them.
    pub fn first_rows(&self, most: usize) -> Result<Vec<OwnedRow>> {
        let (mut rows, mut filled) = (Vec::<OwnedRow>::new(), 0);
        self.for_each_row(&mut |row| {
            if !row.is_empty() || rows.last().is_some_and(|last| !last.is_empty()) {
                rows.push(row.iter().map(|&(column, text)| (column, text.into())).collect());
            }
            filled += usize::from(!row.is_empty());
            Ok(filled < most)
        })?;
        Ok(rows)
    }
}

/// The first delimiter that is on at least half of the lines. In `Week 1: cat, dog`, the comma
/// belongs to what follows the colon.
pub(super) fn delimiter_of(text: &str) -> Option<char> {
    let start = String::from_utf8_lossy(&text.as_bytes()[..text.len().min(SAMPLE_BYTES)]);
    // What is in quotes is one cell, whatever it holds.
    let unquoted = match has_quoting(text) {
        true => Vec::from_iter(start.split('"').step_by(2)).join("cell"),
        false => start.into_owned(),
    };
    let is_a_row = |line: &&str| !text::is_comment(line) && text::has_letter(line);
    let lines = Vec::from_iter(text::lines(&unquoted).filter(is_a_row).take(SAMPLE_ROWS));
    DELIMITERS.into_iter().find(|&delimiter| {
        let is_cut = |line: &&&str| match delimiter {
            '\t' | '|' => line.contains(delimiter),
            _ => cell::split_at_mark(line).0.contains(delimiter),
        };
        !lines.is_empty() && lines.iter().filter(is_cut).count() * 2 >= lines.len()
    })
}

/// A quote that is never closed, or that is a cell by itself, shows that quotes are only text.
fn has_quoting(text: &str) -> bool {
    let quotes = memchr::memchr_iter(b'"', text.as_bytes()).count();
    quotes > 0 && quotes.is_multiple_of(2) && !text.contains("\n\"\t")
}

fn delimited(text: &str, delimiter: char, take: TakeRow) -> Result<()> {
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(delimiter as u8).quoting(has_quoting(text));
    let (mut reader, mut record) = (builder.from_reader(text.as_bytes()), csv::StringRecord::new());
    while reader.read_record(&mut record).unwrap_or(false) {
        // The library passes over empty lines, which set a title apart.
        let start = record.position().map_or(0, |position| position.byte() as usize);
        let before = text[start..].strip_prefix('\n').filter(|_| text[..start].ends_with('\r'));
        let is_after_gap = before.unwrap_or(&text[start..]).starts_with(['\r', '\n']);
        let cells = record.iter().map(str::trim).enumerate().filter(|(_, cell)| !cell.is_empty());
        if (is_after_gap && !take(&[])?) || !take(&Vec::from_iter(cells))? {
            break;
        }
    }
    Ok(())
}
