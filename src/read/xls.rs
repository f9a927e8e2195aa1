//! The cells of a workbook in the old .xls format, in memory that does not depend on their places.
//!
//! As it opens such a file, calamine lays out every cell of a sheet's rectangle, filled or not, and
//! copies a shared text for each use. So it is given a copy with the values packed side by side.

use std::{
    error::Error,
    io::{Cursor, Read, Seek, Write},
};

use ahash::AHashMap;
use calamine::{Data, Range, Xls, XlsError, XlsOptions};

use super::{
    source::damaged_file,
    workbook::{MOST_CELLS, too_many_cells},
};
use crate::Diagnostic;

const PACKED_WIDTH: usize = 1024;

// Kinds of record.
const END_OF_SHEET: u16 = 0x00a;
const NUMBERS: u16 = 0x0bd;
const SHARED_TEXT: u16 = 0x0fd;
const BLANK: u16 = 0x201;
const FILLED: [u16; 8] = [0x006, NUMBERS, 0x0d6, SHARED_TEXT, 0x203, 0x204, 0x205, 0x27e];

type PackedBook = Xls<Cursor<Vec<u8>>>;

/// For each cell, the number of its packed value, and its own row and column. In order.
pub(super) struct Places(Vec<(usize, u16, u16)>);

pub(super) fn open(bytes: &[u8]) -> Result<(PackedBook, Places), Box<dyn Error>> {
    let mut copy = bytes.to_vec();
    let mut file = cfb::CompoundFile::open(Cursor::new(&mut copy))?;
    // Excel 95 has its own name for the stream.
    let mut stream = file.open_stream("Workbook").or_else(|_| file.open_stream("Book"))?;
    let mut content = Vec::new();
    stream.read_to_end(&mut content)?;
    let places = pack(&mut content)?;
    stream.rewind()?;
    stream.write_all(&content)?;
    stream.flush()?;
    drop((stream, file, content));
    // A damaged file can hide cells from the packing. Packed ones need far less room than this.
    let mut options = XlsOptions::default();
    options.max_cells = 8 * places.0.len();
    match Xls::new_with_options(Cursor::new(copy), options) {
        Err(XlsError::CellLimitExceeded { .. }) => {
            Err(damaged_file(".xls", "its records overlap").into())
        }
        opened => Ok((opened?, places)),
    }
}

impl Places {
    /// The cells of a packed sheet, with their own rows and columns, in reading order.
    pub fn unpack<'a>(&self, sheet: &'a Range<Data>) -> Vec<(usize, usize, &'a Data)> {
        let (top, left) = sheet.start().unwrap_or_default();
        let mut cells = Vec::new();
        for (row, column, value) in sheet.used_cells() {
            let number = (top as usize + row) * PACKED_WIDTH + left as usize + column;
            let rest = &self.0[self.0.partition_point(|place| place.0 < number)..];
            let places = rest.iter().take_while(|place| place.0 == number);
            cells.extend(places.map(|&(_, row, column)| (row.into(), column.into(), value)));
        }
        cells.sort_by_key(|&(row, column, _)| (row, column));
        cells
    }
}

/// Moves each value to the next free cell, and blanks a text that its sheet has had before.
fn pack(mut records: &mut [u8]) -> Result<Places, Diagnostic> {
    let (mut places, mut texts, mut next) = (Vec::new(), AHashMap::new(), 0);
    while let Some(head) = records.split_off_mut(..4)
        && let Some(data) = records.split_off_mut(..number_at(head, 2).into())
    {
        let kind = number_at(head, 0);
        if kind == END_OF_SHEET {
            texts = AHashMap::new();
        } else if !FILLED.contains(&kind) || data.len() < 6 {
            continue;
        } else if places.len() >= MOST_CELLS {
            return Err(too_many_cells());
        } else if kind == SHARED_TEXT
            && let first = *texts.entry(data[6..].to_vec()).or_insert(next)
            && first != next
        {
            places.push((first, number_at(data, 0), number_at(data, 2)));
            set_number(head, 0, BLANK.into());
        } else {
            next += move_cells(data, kind, next, &mut places);
        }
    }
    places.sort_unstable();
    Ok(Places(places))
}

/// Moves the cells of a record to the packed cell `to`, and returns how many they are.
fn move_cells(data: &mut [u8], kind: u16, to: usize, places: &mut Vec<(usize, u16, u16)>) -> usize {
    let (row, column) = (number_at(data, 0), number_at(data, 2));
    // A run of numbers has six bytes for each, and then its last column.
    let count = if kind == NUMBERS { (data.len() / 6).max(2) - 1 } else { 1 };
    places.extend((to..to + count).zip(column..=u16::MAX).map(|(to, column)| (to, row, column)));
    set_number(data, 0, to / PACKED_WIDTH);
    set_number(data, 2, to % PACKED_WIDTH);
    if kind == NUMBERS {
        set_number(data, data.len() - 2, to % PACKED_WIDTH + count - 1);
    }
    count
}

fn number_at(bytes: &[u8], at: usize) -> u16 {
    u16::from_le_bytes([bytes[at], bytes[at + 1]])
}

fn set_number(bytes: &mut [u8], at: usize, number: usize) {
    bytes[at..at + 2].copy_from_slice(&(number as u16).to_le_bytes());
}
