//! Opens a workbook of the old .xls format within a limit on memory.
//!
//! calamine takes 32 bytes for every cell of a sheet's rectangle, filled or not, as it opens the file.

use std::{
    error::Error,
    io::{Cursor, Read, Seek, Write},
};

use calamine::{Xls, XlsError, XlsOptions};

use crate::Fault;

const MOST_CELLS: usize = 4_000_000;
const ROWS: usize = 1 << 16;
/// The kinds of record that start with a filled cell's row and column.
const CELLS: [u16; 8] = [0x006, 0x0bd, 0x0d6, 0x0fd, 0x203, 0x204, 0x205, 0x27e];
const END_OF_SHEET: u16 = 0x00a;

pub(super) fn open(bytes: &[u8]) -> Result<Xls<Cursor<Vec<u8>>>, Box<dyn Error>> {
    // A damaged file can hide cells from our own count, which is only there to refuse sooner.
    let mut options = XlsOptions::default();
    options.max_cells = MOST_CELLS;
    match Xls::new_with_options(Cursor::new(without_gaps(bytes)?), options) {
        Err(XlsError::CellLimitExceeded { .. }) => Err(Fault::TooManyXlsCells(MOST_CELLS).into()),
        opened => Ok(opened?),
    }
}

/// The same workbook, with one empty row in place of each run of them. Columns stay where they
/// are, because `column=` counts them.
fn without_gaps(bytes: &[u8]) -> Result<Vec<u8>, Box<dyn Error>> {
    let mut copy = bytes.to_vec();
    let mut file = cfb::CompoundFile::open(Cursor::new(&mut copy))?;
    // Excel 95 has its own name for the stream.
    let mut stream = file.open_stream("Workbook").or_else(|_| file.open_stream("Book"))?;
    let mut content = Vec::new();
    stream.read_to_end(&mut content)?;
    if close_up_rows(&mut content) > MOST_CELLS {
        return Err(Fault::TooManyXlsCells(MOST_CELLS).into());
    }
    stream.rewind()?;
    stream.write_all(&content)?;
    stream.flush()?;
    drop((stream, file));
    Ok(copy)
}

/// Renumbers the rows, and returns how many cells the sheets then span.
fn close_up_rows(content: &mut [u8]) -> usize {
    let mut is_kept = vec![false; ROWS + 1];
    for (kind, data) in records(content) {
        if let Some((row, _)) = position(kind, data) {
            is_kept[row..=row + 1].fill(true);
        }
    }
    let kept: Vec<usize> = (0..ROWS).filter(|&row| is_kept[row]).collect();
    let (mut area, mut rows, mut columns) = (0usize, 0, 0);
    for (kind, data) in records(content) {
        if let Some((row, column)) = position(kind, data) {
            let row = kept.partition_point(|&earlier| earlier < row);
            data[..2].copy_from_slice(&(row as u16).to_le_bytes());
            (rows, columns) = (rows.max(row + 1), columns.max(column + 1));
        } else if kind == END_OF_SHEET {
            (area, rows, columns) = (area + rows * columns, 0, 0);
        }
    }
    area + rows * columns
}

/// The kind and the data of each record.
fn records(mut rest: &mut [u8]) -> impl Iterator<Item = (u16, &mut [u8])> {
    std::iter::from_fn(move || {
        let (kind, length) = two_numbers(rest.split_off_mut(..4)?)?;
        Some((kind, rest.split_off_mut(..length.into())?))
    })
}

/// The row and the column, if this record is a filled cell.
fn position(kind: u16, data: &[u8]) -> Option<(usize, usize)> {
    let (row, column) = two_numbers(data).filter(|_| CELLS.contains(&kind))?;
    Some((row.into(), column.into()))
}

fn two_numbers(bytes: &[u8]) -> Option<(u16, u16)> {
    let &[a, b, c, d] = bytes.first_chunk()?;
    Some((u16::from_le_bytes([a, b]), u16::from_le_bytes([c, d])))
}
