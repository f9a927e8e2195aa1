//! The visible sheets of an .xlsx, .xls or .ods workbook.

use std::{
    error::Error,
    io::{self, BufReader, Cursor, Read},
    panic::{self, AssertUnwindSafe},
    sync::Once,
};

use calamine::{Cell, Data, DataRef, Reader, SheetType, SheetVisible, Sheets};

use super::{ods, sheet::Sheet, sheet_builder::SheetBuilder, xls};
use crate::{Diagnostic, Interrupt, MAX_BYTES, dictionary::too_large, read::source::not_text};

const ZIP: &[u8] = b"PK\x03\x04";
const OFFICE: &[u8] = b"\xd0\xcf\x11\xe0";
const NO_CELLS: &str = "an archive or a document, and no spreadsheet with cells";

/// Whether this is an archive or an Office document.
pub(super) fn could_be(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP) || bytes.starts_with(OFFICE)
}

/// The sheets that hold something.
pub(super) fn sheets(
    bytes: &[u8],
    interrupt: Interrupt,
) -> Result<Vec<Sheet<'static>>, Diagnostic> {
    hide_library_panics();
    let read = if bytes.starts_with(ZIP) { read_zipped } else { read_xls };
    // A large workbook is measured first and then read again, so that a refusal takes little memory.
    for most_kept in [MAX_BYTES / 8, MAX_BYTES] {
        let mut builder = SheetBuilder::new(most_kept, interrupt);
        let outcome = panic::catch_unwind(AssertUnwindSafe(|| read(bytes, &mut builder)));
        match (outcome, builder.finish()) {
            (Ok(Ok(())), None) => continue,
            (Ok(Ok(())), Some(sheets)) if !sheets.is_empty() => return Ok(sheets),
            (Ok(Err(error)), _) => {
                return Err(error.downcast().map_or(not_text(NO_CELLS), |diagnostic| *diagnostic));
            }
            _ => break,
        }
    }
    Err(not_text(NO_CELLS))
}

/// calamine can panic on a damaged file. That is caught, and the user gets an error instead.
fn hide_library_panics() {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if !panic.location().is_some_and(|place| place.file().contains("calamine")) {
                report(panic);
            }
        }));
    });
}

/// Counts up to one byte past the limit, and keeps none. The size that an archive states may be false.
pub(super) fn unpacked_size(stream: impl Read) -> io::Result<usize> {
    io::copy(&mut stream.take(MAX_BYTES as u64 + 1), &mut io::sink()).map(|size| size as usize)
}

fn read_zipped(bytes: &[u8], sheets: &mut SheetBuilder) -> Result<(), Box<dyn Error>> {
    let (mut archive, mut size) = (zip::ZipArchive::new(Cursor::new(bytes))?, 0);
    for index in 0..archive.len() {
        size += unpacked_size(archive.by_index(index)?)?;
        if size > MAX_BYTES {
            return Err(too_large().into());
        }
    }
    if let Ok(content) = archive.by_name("content.xml") {
        return ods::read(BufReader::new(content), sheets);
    }
    let mut book = calamine::open_workbook_auto_from_rs(Cursor::new(bytes))?;
    for name in visible(book.sheets_metadata()) {
        sheets.start_sheet();
        // A whole range would take memory for every empty cell up to the farthest one.
        match &mut book {
            Sheets::Xlsx(book) => {
                let mut cells = book.worksheet_cells_reader(&name)?;
                while let Some(cell) = cells.next_cell()? {
                    put_cell(&cell, sheets)?;
                }
            }
            Sheets::Xlsb(book) => {
                let mut cells = book.worksheet_cells_reader(&name)?;
                while let Some(cell) = cells.next_cell()? {
                    put_cell(&cell, sheets)?;
                }
            }
            _ => return Err(not_text(NO_CELLS).into()),
        }
    }
    Ok(())
}

fn read_xls(bytes: &[u8], sheets: &mut SheetBuilder) -> Result<(), Box<dyn Error>> {
    let (mut book, places) = xls::open(bytes)?;
    for name in visible(book.sheets_metadata()) {
        sheets.start_sheet();
        for (row, column, value) in places.unpack(&book.worksheet_range(&name)?) {
            sheets.put(row..row + 1, column..column + 1, &value.to_string())?;
        }
    }
    Ok(())
}

/// The names of the sheets that are neither hidden nor charts.
fn visible(sheets: &[calamine::Sheet]) -> Vec<String> {
    let is_shown = |sheet: &&calamine::Sheet| {
        sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible
    };
    sheets.iter().filter(is_shown).map(|sheet| sheet.name.clone()).collect()
}

fn put_cell(cell: &Cell<DataRef>, sheets: &mut SheetBuilder) -> Result<(), Box<dyn Error>> {
    let (row, column) = (cell.get_position().0 as usize, cell.get_position().1 as usize);
    sheets.put(row..row + 1, column..column + 1, &Data::from(cell.get_value().clone()).to_string())
}
