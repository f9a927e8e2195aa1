//! Finding the rows in a board as people write it. `docs/inputs.md` states these rules.

use std::{borrow::Cow, cmp::Reverse};

use ahash::AHashMap;

use super::{
    Board, MAX_CELLS, Shape,
    row::{self, Row},
    shape::too_many_cells,
};
use crate::{Error, Fault, Place, Result, text};

/// Room for the most cells, each with the longest tile and its separators.
pub(crate) const MAX_TEXT_BYTES: usize = 64 * MAX_CELLS;

pub(super) fn text(written: &str) -> Result<Board> {
    if written.len() > MAX_TEXT_BYTES {
        return Err(too_many_cells());
    }
    let visible = if written.is_ascii() {
        Cow::Borrowed(written)
    } else {
        Cow::Owned(written.replace(text::is_invisible, ""))
    };
    if let Some(board) = json(text::without_outer_comments(&visible)) {
        return board;
    }
    let lines = text::lines(&visible).filter(|line| holds_tiles(line));
    let lines: Vec<&str> = lines.take(MAX_CELLS + 2).collect();
    if let [line] = lines[..] {
        return one_line(line);
    }
    if let Some(shape) = lines.first().and_then(|line| stated_shape(line)) {
        return with_shape(shape?, &lines[1..]);
    }
    let rows = split_rows(&lines)?;
    refuse_title(&rows)?;
    refuse_labels(&rows)?;
    refuse_rows_of_words(&rows)?;
    let board = rectangle(&rows)?;
    refuse_lost_row(&visible, board.shape())?;
    Ok(board)
}

/// Items that are mostly single tiles fill a square. Otherwise each is a row.
pub(super) fn list(items: &[&str]) -> Result<Board> {
    if items.iter().filter(|item| row::is_one_tile(item)).count() * 2 > items.len() {
        let tiles = items.iter().map(|item| item.trim_matches(row::is_separator)).collect();
        square(&Row { text: "", tiles, is_separated: true })
    } else {
        rectangle(&split_rows(items)?)
    }
}

pub(super) fn nested(rows: &[Vec<impl AsRef<str>>]) -> Result<Board> {
    let rows = rows.iter().map(|row| Row {
        text: "",
        tiles: row.iter().map(AsRef::as_ref).collect(),
        is_separated: true,
    });
    rectangle(&rows.collect::<Vec<_>>())
}

/// A list as JSON or Python writes it, with straight or curly quotes.
fn json(text: &str) -> Option<Result<Board>> {
    const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];
    let inside =
        text.strip_prefix('[')?.trim_start_matches(|c: char| c == '[' || c.is_whitespace());
    if !inside.starts_with(QUOTES) {
        return None;
    }
    let text = text.replace(QUOTES, "\"");
    if text.matches('"').count() > 2 * MAX_CELLS {
        return Some(Err(too_many_cells()));
    }
    let board = if text[1..].trim_start().starts_with('[') {
        serde_json::from_str::<Vec<Vec<String>>>(&text).map(|rows| nested(&rows))
    } else {
        serde_json::from_str::<Vec<String>>(&text).map(|items| Board::from_list(&items))
    };
    Some(board.unwrap_or_else(|error| {
        Err(Error::Board(Fault::NotJsonRows(text::shortened(&error.to_string(), 120).into())))
    }))
}

/// False for blank lines, comments, the rules of a drawn table, and Excel's `sep=` line.
fn holds_tiles(line: &str) -> bool {
    let is_ruling =
        |c| row::is_separator(c) || matches!(c, '-' | '+' | '=' | ':' | '\u{2500}'..='\u{257f}');
    let line = line.trim_start_matches(row::is_separator);
    !(text::is_comment(line) || line.starts_with("sep=") || line.chars().all(is_ruling))
}

/// A line such as `4 4` or `4x4`.
fn stated_shape(line: &str) -> Option<Result<Shape>> {
    let fields = line.split(|c| row::is_separator(c) || matches!(c, 'x' | 'X' | '×'));
    let mut numbers = fields.filter(|field| !field.is_empty()).map(str::parse);
    match [numbers.next(), numbers.next(), numbers.next()] {
        [Some(Ok(rows)), Some(Ok(columns)), None] => Some(Shape::new(rows, columns)),
        _ => None,
    }
}

fn with_shape(shape: Shape, lines: &[&str]) -> Result<Board> {
    let rows = split_rows(lines)?;
    let board = match &rows[..] {
        [all] if all.can_be(shape.cells()) => build(shape, all.fitted(shape.cells()))?,
        [all] => one_line(all.text)?,
        _ if rows.len() == shape.rows() && rows.iter().all(|row| row.can_be(shape.columns())) => {
            fitted(&rows, shape.columns())?
        }
        _ => rectangle(&rows)?,
    };
    if board.shape() != shape {
        return Err(Error::Board(Fault::WrongSize {
            stated: shape.size(),
            found: board.shape().size(),
        }));
    }
    Ok(board)
}

/// The strongest separator in the line cuts it into rows or tiles.
fn one_line(line: &str) -> Result<Board> {
    let line = line.trim_matches(row::is_separator);
    let parts = |is_cut: &dyn Fn(char) -> bool| -> Vec<&str> {
        line.split(is_cut).take(MAX_CELLS + 2).collect()
    };
    if line.contains('/') {
        let mut rows = parts(&|c| c == '/');
        rows.retain(|row| !row.trim().is_empty());
        rectangle(&split_rows(&rows)?)
    } else if [".txt", ".csv", ".tsv", ".json"].iter().any(|extension| line.ends_with(extension)) {
        Err(Error::Board(Fault::FileName(line.into())))
    } else if !line.contains(row::is_separator) {
        square(&Row::split(line)?)
    } else if let Some(separator) = [';', '|', ','].into_iter().find(|&c| line.contains(c)) {
        list(&parts(&|c| c == separator))
    } else {
        list(&Row::split(line)?.tiles)
    }
}

fn split_rows<'a>(lines: &[&'a str]) -> Result<Vec<Row<'a>>> {
    refuse_empty_cells(lines)?;
    let mut cells = 0;
    let split = |line: &&'a str| {
        let row = Row::split(line)?;
        cells += row.joined_width();
        if cells > MAX_CELLS { Err(too_many_cells()) } else { Ok(row) }
    };
    lines.iter().map(split).collect()
}

/// Passing over a spreadsheet's empty cell would shift the tiles after it.
fn refuse_empty_cells(lines: &[&str]) -> Result<()> {
    let is_blank = |cell: &&str| cell.trim_matches(row::is_separator).is_empty();
    let mut margin = None;
    for (number, line) in (1..).zip(lines) {
        let Some(delimiter) = [';', ',', '|', '\t'].into_iter().find(|&c| line.trim().contains(c))
        else {
            continue;
        };
        let line = line.trim_end_matches(row::is_separator);
        let indent = line.split(delimiter).take_while(is_blank).count();
        if *margin.get_or_insert(indent) != indent
            || line.split(delimiter).skip(indent).any(|cell| is_blank(&cell))
        {
            return Err(Error::Board(Fault::EmptyCell(number)));
        }
    }
    Ok(())
}

/// A title as wide as the board would pass for a row, but it is written unlike the rows.
fn refuse_title(rows: &[Row]) -> Result<()> {
    let style = |row: &Row| {
        let letters = row.text.replace("Qu", "");
        let has_words = row.tiles.iter().any(|tile| is_like_a_word(tile));
        (
            row.is_separated,
            has_words,
            letters.contains(char::is_uppercase),
            letters.contains(char::is_lowercase),
        )
    };
    if let [first, second, others @ ..] = rows
        && others.len() >= 2
        && second.can_be(rows.len() - 1)
        && others.iter().all(|row| style(row) == style(second))
        && style(first) != style(second)
    {
        return Err(Error::Board(Fault::Title(first.text.trim().into())));
    }
    Ok(())
}

/// Likewise a spreadsheet's column of remarks beside a square of letters.
fn refuse_labels(rows: &[Row]) -> Result<()> {
    let side = rows.len();
    for column in [0, side] {
        let has_label = |row: &Row| {
            row.tiles.len() == side + 1
                && row
                    .tiles
                    .iter()
                    .enumerate()
                    .all(|(index, tile)| is_like_a_word(tile) == (index == column))
        };
        if side >= 3 && rows.iter().all(has_label) {
            return Err(Error::Board(Fault::Labels(column + 1)));
        }
    }
    Ok(())
}

/// A line of nothing but long tiles is more likely a title, or rows that a narrow screen wrapped.
fn refuse_rows_of_words(rows: &[Row]) -> Result<()> {
    let is_words = |row: &Row| {
        row.is_separated
            && row.tiles.iter().any(|tile| is_like_a_word(tile))
            && !row.tiles.iter().any(|tile| row::is_one_tile(tile))
    };
    rows.iter().position(is_words).map_or(Ok(()), |index| {
        Err(Error::Board(Fault::LineOfWords(index + 1, rows[index].text.trim().into())))
    })
}

fn is_like_a_word(tile: &str) -> bool {
    tile.chars().nth(2).is_some() && !row::is_one_tile(tile)
}

/// Someone who writes `#` for a blocked cell means a row, not a comment.
fn refuse_lost_row(text: &str, shape: Shape) -> Result<()> {
    let fits = |row: Row| {
        row.can_be(shape.columns()) && row.tiles.iter().all(|tile| row::is_one_tile(tile))
    };
    let is_lost = |line: &&str| line.starts_with('#') && Row::split(line).is_ok_and(fits);
    match text::lines(text).map(str::trim).find(is_lost) {
        Some(line) if shape.rows() < shape.columns() || !line.contains(' ') => {
            Err(Error::Board(Fault::CommentOrRow(line.into())))
        }
        _ => Ok(()),
    }
}

fn square(all: &Row) -> Result<Board> {
    let count = all.tiles.len();
    match Shape::square_of(count).or_else(|| Shape::square_of(all.joined_width())) {
        Some(shape) => build(shape, all.fitted(shape.cells())),
        None if count > MAX_CELLS => Err(too_many_cells()),
        None => {
            for (place, tile) in (1..).zip(&all.tiles) {
                row::checked(tile)
                    .map_err(|fault| Error::Board(fault.within(Place::Tile(place))))?;
            }
            let unit = if all.is_separated { "tile" } else { "letter" };
            Err(Error::Board(Fault::NotSquare { count, unit }))
        }
    }
}

fn rectangle(rows: &[Row]) -> Result<Board> {
    let Some(first) = rows.first() else {
        return Err(Error::Board(Fault::EmptyBoard));
    };
    let fits_all = |&width: &usize| rows.iter().all(|row| row.can_be(width));
    match [first.tiles.len(), first.joined_width()].into_iter().find(fits_all) {
        Some(width) => fitted(rows, width),
        None => Err(ragged(rows)),
    }
}

/// Names the first row that differs from most.
fn ragged(rows: &[Row]) -> Error {
    let mut votes = AHashMap::<usize, (usize, Reverse<usize>)>::new();
    for (index, row) in rows.iter().enumerate() {
        votes.entry(row.tiles.len()).or_insert((0, Reverse(index))).0 += 1;
    }
    let width = votes.into_iter().max_by_key(|&(_, vote)| vote).map_or(0, |(width, _)| width);
    let index = rows.iter().position(|row| !row.can_be(width)).unwrap_or_default();
    let row = &rows[index];
    Error::Board(Fault::Ragged {
        row: index + 1,
        text: row.text.trim().into(),
        tiles: row.tiles.len(),
        width,
    })
}

fn fitted(rows: &[Row], width: usize) -> Result<Board> {
    build(Shape::new(rows.len(), width)?, rows.iter().flat_map(|row| row.fitted(width)))
}

fn build<'a>(shape: Shape, written: impl Iterator<Item = &'a str>) -> Result<Board> {
    let mut tiles = Vec::with_capacity(shape.cells());
    for (cell, tile) in written.enumerate() {
        tiles.push(row::checked(tile).map_err(|fault| {
            let (row, column) = shape.position(cell);
            Error::Board(fault.within(Place::Cell(row + 1, column + 1)))
        })?);
    }
    Ok(Board::from_tiles(shape, tiles))
}
