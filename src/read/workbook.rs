//! The sheets of an .xlsx, .xls or .ods workbook, as text with tabs between the cells.

use std::{error::Error, io::Cursor, panic};

use calamine::{Data, Reader, Sheets};

use super::decode::capped;
use crate::{Fault, MAX_BYTES};

/// The sheets that hold something. `None` if this is no archive or Office document.
pub(super) fn sheets(bytes: &[u8]) -> Option<Result<Vec<String>, Fault>> {
    let is_zip = bytes.starts_with(b"PK\x03\x04");
    (is_zip || bytes.starts_with(b"\xd0\xcf\x11\xe0")).then(|| {
        // The library can panic on a damaged file.
        let sheets = panic::catch_unwind(|| read(bytes, is_zip)).unwrap_or(Ok(Vec::new()));
        let refused = Fault::NotText("an archive or a document, and no spreadsheet with cells");
        match sheets {
            Ok(sheets) if !sheets.is_empty() => Ok(sheets),
            Ok(_) => Err(refused),
            Err(error) => Err(error.downcast().map_or(refused, |fault| *fault)),
        }
    })
}

fn read(bytes: &[u8], is_zip: bool) -> Result<Vec<String>, Box<dyn Error>> {
    if is_zip {
        // The sizes that an archive states may be false.
        let (mut archive, mut room) = (zip::ZipArchive::new(Cursor::new(bytes))?, MAX_BYTES);
        for index in 0..archive.len() {
            spend(&mut room, capped(archive.by_index(index)?)?.len())?;
        }
    }
    let mut book = calamine::open_workbook_auto_from_rs(Cursor::new(bytes))?;
    let (mut sheets, mut room) = (Vec::new(), MAX_BYTES);
    for name in book.sheet_names() {
        let (mut text, mut last) = (String::new(), (0, 0));
        let mut put = |(row, column): (usize, usize), value: &Data| {
            let line_end = if row > last.0 + 1 { "\n\n" } else { "\n" };
            let gap = match row == last.0 {
                true => "\t".repeat(column.saturating_sub(last.1)),
                false => line_end.to_owned() + &"\t".repeat(column),
            };
            let cell = gap + &value.to_string().replace(['\t', '\n', '\r'], " ");
            last = (row, column);
            text.push_str(&cell);
            spend(&mut room, cell.len())
        };
        if let Sheets::Xlsx(book) = &mut book {
            // A whole range would take memory for every empty cell up to the farthest one.
            let mut cells = book.worksheet_cells_reader(&name)?;
            while let Some(cell) = cells.next_cell()? {
                let (row, column) = cell.get_position();
                put((row as usize, column as u16 as usize), &cell.get_value().clone().into())?;
            }
        } else {
            let range = book.worksheet_range(&name)?;
            range.used_cells().try_for_each(|(row, column, value)| put((row, column), value))?;
        }
        if !text.trim().is_empty() {
            sheets.push(text);
        }
    }
    Ok(sheets)
}

fn spend(room: &mut usize, bytes: usize) -> Result<(), Fault> {
    *room = room.checked_sub(bytes).ok_or(Fault::TooLarge(MAX_BYTES))?;
    Ok(())
}
