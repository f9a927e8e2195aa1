//! The visible sheets of an .xlsx, .xls or .ods workbook, as text with tabs between the cells.

use std::{
    error::Error,
    io::{self, BufReader, Cursor, Read, Seek},
    panic::{self, AssertUnwindSafe},
};

use calamine::{Data, Reader, SheetType, SheetVisible, Sheets};

use super::{ods, rows::SheetText, xls};
use crate::{Fault, Interrupt, MAX_BYTES};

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
        read_excel(calamine::open_workbook_auto_from_rs(Cursor::new(bytes))?, sheets)
    } else {
        read_excel(Sheets::Xls(xls::open(bytes)?), sheets)
    }
}

fn read_excel(
    mut book: Sheets<impl Read + Seek>,
    sheets: &mut SheetText,
) -> Result<(), Box<dyn Error>> {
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
            // A range counts its columns from the first that holds something.
            let range = book.worksheet_range(&sheet.name)?;
            let first_column = range.start().map_or(0, |(_, column)| column as usize);
            for (row, column, value) in range.used_cells() {
                sheets.put(row, first_column + column, &value.to_string())?;
            }
        }
    }
    Ok(())
}
