//! Finding the rows in a board as people write it. `docs/inputs.md` states these rules.

use super::{
    ambiguity::empty_board,
    ambiguity::hyphens,
    ambiguity::{refuse_empty_cells, refuse_lost_row, refuse_title, refuse_words},
    sheet::MAX_TEXT_BYTES,
    source::{Loaded, Source},
    tiles::{self, Row, holds_tiles},
    title::may_be_title,
};
use crate::{
    Board, Error, Interrupt, Letters, MAX_CELLS, Place, Result, Shape,
    board::{checked_tile, too_many_cells},
    diagnostic, text,
    text::counted,
    text::quoted,
};

impl Board {
    /// Reads text, in any form that `docs/inputs.md` describes.
    pub fn parse(written: &str) -> Result<Self> {
        if written.len() > MAX_TEXT_BYTES {
            return Err(too_many_cells());
        }
        if let Some(board) = Self::from_exact(written.trim_end_matches('\n')) {
            return Ok(board);
        }
        let visible = written.replace(text::is_invisible, "");
        json(text::without_outer_comments(&visible)).unwrap_or_else(|| from_lines(&visible))
    }

    /// Reads a list. Items that are mostly single tiles fill a square; otherwise each is a row.
    pub fn from_list(items: &[impl AsRef<str>]) -> Result<Self> {
        let items: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
        if items.iter().filter(|item| tiles::is_one_tile(item)).count() * 2 > items.len() {
            square(&Row::of(items.iter().map(|item| item.trim_matches(tiles::is_separator))))
        } else {
            rectangle(&split_rows(&items)?)
        }
    }

    /// Reads rows in which each item is one tile.
    pub fn from_rows(rows: &[Vec<impl AsRef<str>>]) -> Result<Self> {
        rectangle(
            &rows.iter().map(|row| Row::of(row.iter().map(AsRef::as_ref))).collect::<Vec<_>>(),
        )
    }

    /// Reads a file. Of a workbook, it reads the first sheet.
    pub fn from_file(source: Source, interrupt: Interrupt) -> Result<Loaded<Self>> {
        let letters = Letters::of(source.language);
        source.read(Error::Board, interrupt, |sheets, warnings| {
            let text = sheets[0].in_full()?;
            let text = letters.with_own_capitals(&text);
            let board = Self::parse(&text)?;
            let (rows, columns) = board.shape().into();
            // Fewer lines than a 3x3 board has tiles may well be meant as a column.
            if columns == 1 && rows > 9 && !text.contains(|c: char| c == '/' || c.is_ascii_digit())
            {
                warnings.push(diagnostic!("these {rows} tiles were read as one column; for another shape, write it above them, as in 3x4"));
            }
            // A title as wide as the board passes for a row, but a gap sets it off from a square.
            let body = tiles::titled(&text).body;
            if columns > 2
                && tiles::group_sizes(body) == [1, columns]
                && rows == columns + 1
                && let Some(first) = text::lines(body).find(|line| holds_tiles(line))
            {
                warnings.push(may_be_title(first.trim()));
            }
            Ok(board)
        })
    }
}

fn from_lines(text: &str) -> Result<Board> {
    let body = tiles::titled(text).body;
    let lines: Vec<&str> =
        text::lines(body).filter(|line| holds_tiles(line)).take(MAX_CELLS + 2).collect();
    let is_tiles = |lines: &[&str]| lines.iter().all(|line| tiles::is_one_tile(line));
    let is_number = |line: &str| line.trim().parse::<usize>().is_ok();
    let (stated, lines) = match lines[..] {
        [line] => return one_line(line),
        [first, ..] if stated_shape(first).is_some() => {
            (stated_shape(first).transpose()?, &lines[1..])
        }
        [first, second, ..] if is_number(first) && is_number(second) => {
            (stated_shape(&format!("{first} {second}")).transpose()?, &lines[2..])
        }
        _ => (None, &lines[..]),
    };
    let flat = || Row::of(lines.iter().map(|line| line.trim_matches(tiles::is_separator)));
    match stated {
        Some(shape) if lines.len() == shape.cells() && is_tiles(lines) => build(shape, &flat()),
        Some(shape) => with_shape(shape, lines),
        None if lines.len() >= 9 && Shape::square_of(lines.len()).is_some() && is_tiles(lines) => {
            square(&flat())
        }
        None => {
            let rows = split_rows(lines)?;
            refuse_title(&rows)?;
            refuse_words(&rows)?;
            let board = rectangle(&rows)?;
            refuse_lost_row(text, board.shape())?;
            Ok(board)
        }
    }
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
        serde_json::from_str::<Vec<Vec<String>>>(&text).map(|rows| Board::from_rows(&rows))
    } else {
        serde_json::from_str::<Vec<String>>(&text).map(|items| Board::from_list(&items))
    };
    Some(board.unwrap_or_else(|error| {
        Err(Error::Board(diagnostic!(
            "this is not a JSON list of rows or tiles: {}",
            text::shortened(&error.to_string(), 120)
        )))
    }))
}

/// A line such as `4 4` or `4x4`.
fn stated_shape(line: &str) -> Option<Result<Shape>> {
    let fields = line.split(|c| tiles::is_separator(c) || matches!(c, 'x' | 'X' | '×'));
    let mut numbers = fields.filter(|field| !field.is_empty()).map(str::parse);
    match [numbers.next(), numbers.next(), numbers.next()] {
        [Some(Ok(rows)), Some(Ok(columns)), None] => Some(Shape::new(rows, columns)),
        _ => None,
    }
}

fn with_shape(shape: Shape, lines: &[&str]) -> Result<Board> {
    let rows = split_rows(lines)?;
    let board = match &rows[..] {
        [all] if all.can_be(shape.cells()) => build(shape, all)?,
        [all] => one_line(all.text)?,
        _ if rows.len() == shape.rows() && rows.iter().all(|row| row.can_be(shape.columns())) => {
            fitted(&rows, shape.columns())?
        }
        _ => rectangle(&rows)?,
    };
    if board.shape() != shape {
        return Err(Error::Board(diagnostic!(
            "the first line says {}, but the tiles make {}",
            shape,
            board.shape()
        )));
    }
    Ok(board)
}

/// The strongest separator in the line cuts it into rows or tiles.
fn one_line(line: &str) -> Result<Board> {
    let line = line.trim_matches(tiles::is_separator);
    let parts = |is_cut: &dyn Fn(char) -> bool| -> Vec<&str> {
        line.split(is_cut).take(MAX_CELLS + 2).collect()
    };
    if line.contains('/') {
        let mut rows = parts(&|c| c == '/');
        rows.retain(|row| !row.trim().is_empty());
        rectangle(&split_rows(&rows)?)
    } else if [".txt", ".csv", ".tsv", ".json"].iter().any(|extension| line.ends_with(extension)) {
        Err(Error::Board(
            diagnostic!("{} looks like a file's name", quoted(line)).with_remedy("board_file"),
        ))
    } else if line.contains('-') && !line.contains(tiles::is_separator) {
        Err(Error::Board(hyphens()))
    } else if !line.contains(tiles::is_separator) {
        square(&Row::split(line)?)
    } else if let Some(separator) = [';', '|', ','].into_iter().find(|&c| line.contains(c)) {
        Board::from_list(&parts(&|c| c == separator))
    } else {
        Board::from_list(&Row::split(line)?.tiles)
    }
}

fn split_rows<'a>(lines: &[&'a str]) -> Result<Vec<Row<'a>>> {
    refuse_empty_cells(lines)?;
    let mut cells = 0;
    let split = |line: &&'a str| {
        let row = Row::split(line.trim_end().trim_end_matches('/'))?;
        cells += row.joined_width();
        if cells > MAX_CELLS { Err(too_many_cells()) } else { Ok(row) }
    };
    lines.iter().map(split).collect()
}

fn square(all: &Row) -> Result<Board> {
    let count = all.tiles.len();
    match Shape::square_of(count).or_else(|| Shape::square_of(all.joined_width())) {
        Some(shape) => build(shape, all),
        None if count > MAX_CELLS => Err(too_many_cells()),
        None => {
            for (place, tile) in (1..).zip(&all.tiles) {
                checked_tile(tile)
                    .map_err(|diagnostic| Error::Board(diagnostic.within(Place::Tile(place))))?;
            }
            let unit = if all.is_separated { "tile" } else { "letter" };
            Err(Error::Board(diagnostic!(
                "{} do not make a square; put / or a line end after each row, as in 'abc/def'",
                counted(count, unit)
            )))
        }
    }
}

fn rectangle(rows: &[Row]) -> Result<Board> {
    let Some(first) = rows.first() else {
        return Err(Error::Board(empty_board()));
    };
    let fits_all = |&width: &usize| rows.iter().all(|row| row.can_be(width));
    match [first.tiles.len(), first.joined_width()].into_iter().find(fits_all) {
        Some(width) => fitted(rows, width),
        None => Err(ragged(rows)),
    }
}

/// Names the first row that differs from most.
fn ragged(rows: &[Row]) -> Error {
    let mut widths: Vec<_> = rows.iter().map(|row| row.tiles.len()).collect();
    widths.sort_unstable();
    // With two rows there is no most, so the first stands.
    let width = if rows.len() == 2 { rows[0].tiles.len() } else { widths[widths.len() / 2] };
    let index = rows.iter().position(|row| !row.can_be(width)).unwrap_or_default();
    let row = &rows[index];
    Error::Board(diagnostic!(
        "row {}{} has {}, but other rows have {width}; {}",
        index + 1,
        cited(row.text.trim()),
        counted(row.tiles.len(), "tile"),
        ragged_hint(row.text.trim())
    ))
}

fn fitted(rows: &[Row], width: usize) -> Result<Board> {
    Board::from_written(
        Shape::new(rows.len(), width)?,
        rows.iter().flat_map(|row| row.fitted(width)),
    )
}

fn build(shape: Shape, all: &Row) -> Result<Board> {
    Board::from_written(shape, all.fitted(shape.cells()))
}

fn cited(row: &str) -> String {
    if row.is_empty() { String::new() } else { format!(", {},", quoted(row)) }
}

fn ragged_hint(row: &str) -> &str {
    if row.contains('.') {
        "note that a . counts as a blocked cell"
    } else {
        "write a tile of several letters as [th]"
    }
}
