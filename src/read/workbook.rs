//! The visible sheets of an .xlsx, .xls or .ods workbook, as text with tabs between the cells.

use std::{
    error::Error,
    io::{self, BufReader, Cursor, Read},
    panic::{self, AssertUnwindSafe},
};

use calamine::{Data, Reader, SheetType, SheetVisible, Sheets};

use super::{ods, rows::SheetText};
use crate::{Fault, Interrupt, MAX_BYTES};

/// The library takes 32 bytes for each cell of an .xls sheet's rectangle, filled or not.
const MOST_XLS_CELLS: usize = 4_000_000;

/// The sheets that hold something. `None` if this is no archive or Office document.
pub(super) fn sheets(bytes: &[u8], interrupt: Interrupt) -> Option<Result<Vec<String>, Fault>> {
    let is_zip = bytes.starts_with(b"PK\x03\x04");
    (is_zip || bytes.starts_with(b"\xd0\xcf\x11\xe0")).then(|| {
        let mut sheets = SheetText::new(interrupt);
        // The library can panic on a damaged file.
        let read = panic::catch_unwind(AssertUnwindSafe(|| read(bytes, is_zip, &mut sheets)));
        let refused = Fault::NotText("an archive or a document, and no spreadsheet with cells");
        match (read, sheets.finish()) {
            (Ok(Ok(())), sheets) if !sheets.is_empty() => Ok(sheets),
            (Ok(Err(error)), _) => Err(error.downcast().map_or(refused, |fault| *fault)),
            _ => Err(refused),
        }
    })
}

/// Counts up to one byte past the limit, and keeps none. The size that an archive states may be false.
pub(super) fn unpacked_size(stream: impl Read) -> io::Result<usize> {
    io::copy(&mut stream.take(MAX_BYTES as u64 + 1), &mut io::sink()).map(|size| size as usize)
}

fn read(bytes: &[u8], is_zip: bool, sheets: &mut SheetText) -> Result<(), Box<dyn Error>> {
    if is_zip {
        let (mut archive, mut size) = (zip::ZipArchive::new(Cursor::new(bytes))?, 0);
        for index in 0..archive.len() {
            size += unpacked_size(archive.by_index(index)?)?;
            if size > MAX_BYTES {
                return Err(Fault::TooLarge(MAX_BYTES).into());
            }
        }
        if let Ok(content) = archive.by_name("content.xml") {
            return ods::read(BufReader::new(content), sheets);
        }
    } else if xls_area(bytes).is_ok_and(|area| area > MOST_XLS_CELLS) {
        return Err(Fault::FarCell(MOST_XLS_CELLS).into());
    }
    let mut book = calamine::open_workbook_auto_from_rs(Cursor::new(bytes))?;
    for sheet in book.sheets_metadata().to_vec() {
        if sheet.typ != SheetType::WorkSheet || sheet.visible != SheetVisible::Visible {
            continue;
        }
        sheets.start_sheet();
        if let Sheets::Xlsx(book) = &mut book {
            // A whole range would take memory for every empty cell up to the farthest one.
            let mut cells = book.worksheet_cells_reader(&sheet.name)?;
            while let Some(cell) = cells.next_cell()? {
                let ((row, column), value) = (cell.get_position(), cell.get_value().clone());
                sheets.put(row as usize, column as usize, &Data::from(value).to_string())?;
            }
        } else {
            for (row, column, value) in book.worksheet_range(&sheet.name)?.used_cells() {
                sheets.put(row, column, &value.to_string())?;
            }
        }
    }
    Ok(())
}

/// How many cells the sheets of an .xls file span, from their first cell to their farthest.
fn xls_area(bytes: &[u8]) -> io::Result<usize> {
    /// The kinds of record that start with a filled cell's row and column.
    const CELLS: [usize; 7] = [0x006, 0x0bd, 0x0fd, 0x203, 0x204, 0x205, 0x27e];
    const END_OF_SHEET: usize = 0x00a;
    let mut stream = Vec::new();
    cfb::CompoundFile::open(Cursor::new(bytes))?
        .open_stream("Workbook")?
        .read_to_end(&mut stream)?;
    let number = |at: usize| Some(u16::from_le_bytes(*stream.get(at..)?.first_chunk()?) as usize);
    let (mut at, mut area, mut rows, mut columns) = (0, 0, 0, 0);
    while let (Some(kind), Some(length)) = (number(at), number(at + 2)) {
        if kind == END_OF_SHEET {
            (area, rows, columns) = (area + rows * columns, 0, 0);
        } else if CELLS.contains(&kind) {
            rows = rows.max(number(at + 4).unwrap_or_default() + 1);
            columns = columns.max(number(at + 6).unwrap_or_default() + 1);
        }
        at += 4 + length;
    }
    Ok(area)
}
