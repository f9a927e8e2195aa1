//! Refusing a board that could be read in two ways.

use super::tiles::{self, Row, is_like_a_word};
use crate::{Diagnostic, Error, Result, Shape, diagnostic, text, text::quoted};

/// Passing over a spreadsheet's empty cell would shift the tiles after it. Whole empty columns
/// shift nothing, but could be holes unless they are margins or leave a square.
pub(super) fn refuse_empty_cells(lines: &[&str]) -> Result<()> {
    let mut first_row: Option<Vec<usize>> = None;
    for (number, line) in (1..).zip(lines) {
        let Some(delimiter) = [';', ',', '|', '\t'].into_iter().find(|&c| line.trim().contains(c))
        else {
            continue;
        };
        let cells = line.split(delimiter).map(|cell| cell.trim_matches(tiles::is_separator));
        let filled: Vec<usize> = (0..)
            .zip(cells)
            .filter(|(_, cell)| !cell.is_empty())
            .map(|(column, _)| column)
            .collect();
        let first = first_row.get_or_insert_with(|| filled.clone());
        let has_gap = filled.windows(2).any(|pair| pair[1] - pair[0] > 1);
        let is_shifted = filled.first() != first.first();
        let leaves_a_square = filled == *first && filled.len() == lines.len();
        if is_shifted || (has_gap && !leaves_a_square) {
            return Err(Error::Board(diagnostic!(
                "row {number} has an empty cell; write . for a blocked cell"
            )));
        }
    }
    Ok(())
}

/// How a row is written.
#[derive(PartialEq)]
struct Style {
    is_separated: bool,
    has_words: bool,
    has_capitals: bool,
    has_lower_case: bool,
}

fn style(row: &Row) -> Style {
    let letters = row.text.replace("Qu", "");
    Style {
        is_separated: row.is_separated,
        has_words: row.tiles.iter().any(|tile| is_like_a_word(tile)),
        has_capitals: letters.contains(char::is_uppercase),
        has_lower_case: letters.contains(char::is_lowercase),
    }
}

/// A title as wide as the board would pass for a row, but it is written unlike the rows.
pub(super) fn refuse_title(rows: &[Row]) -> Result<()> {
    if let [first, second, others @ ..] = rows
        && others.len() >= 2
        && second.can_be(rows.len() - 1)
        && others.iter().all(|row| style(row) == style(second))
        && style(first) != style(second)
    {
        return Err(Error::Board(diagnostic!(
            "line 1, {}, looks like a title; start it with #, or write it like the other rows",
            quoted(first.text.trim())
        )));
    }
    Ok(())
}

/// Refuses long tiles that are more likely something else: a line of words, a column of labels
/// beside a square, or the letters on each side of a hole that is written as a space.
pub(super) fn refuse_words(rows: &[Row]) -> Result<()> {
    let is_words = |row: &Row| {
        row.is_separated
            && row.tiles.iter().any(|tile| is_like_a_word(tile))
            && !row.tiles.iter().any(|tile| tiles::is_one_tile(tile))
    };
    let has_label =
        |row: &Row, column| row.tiles.len() == rows.len() + 1 && is_like_a_word(row.tiles[column]);
    let labels = [0, rows.len()]
        .into_iter()
        .find(|&column| rows.len() >= 3 && rows.iter().all(|row| has_label(row, column)));
    let width = |row: &Row| row.text.trim().chars().count();
    let has_hole = |row: &Row| {
        row.text.trim().matches(' ').count() == 1
            && width(row) == width(&rows[0])
            && !row.tiles.iter().all(|tile| tiles::is_one_tile(tile))
    };
    let is_hyphenated = |row: &Row| matches!(row.tiles[..], [_, "-", _, "-", ..]);
    let diagnostic = match (labels, rows.iter().position(is_words)) {
        (Some(column), _) => diagnostic!(
            "column {} looks like labels; remove it, or put its tiles in brackets",
            column + 1
        ),
        (_, Some(index)) => diagnostic!(
            "line {}, {}, looks like words; write one row a line, a title after #, and long tiles as [ing]",
            index + 1,
            quoted(rows[index].text.trim())
        ),
        _ if rows.is_empty() => empty_board(),
        _ if rows.iter().all(is_hyphenated) => hyphens(),
        _ if rows.iter().all(has_hole) => diagnostic!(
            "each row, such as {}, could have a blocked cell or a tile of several letters; write . for a blocked cell, and put such a tile in brackets, as in [th]",
            quoted(rows[0].text.trim())
        ),
        _ => return Ok(()),
    };
    Err(Error::Board(diagnostic))
}

/// Someone who writes `#` for a blocked cell means a row, not a comment.
pub(super) fn refuse_lost_row(text: &str, shape: Shape) -> Result<()> {
    let fits = |row: Row| {
        row.can_be(shape.columns()) && row.tiles.iter().all(|tile| tiles::is_one_tile(tile))
    };
    let is_lost = |line: &&str| line.starts_with('#') && Row::split(line).is_ok_and(fits);
    match text::lines(text).map(str::trim).find(is_lost) {
        Some(line) if shape.rows() < shape.columns() || !line.contains(' ') => Err(Error::Board(
            diagnostic!("{} could be a comment or a row; write . for a blocked cell", quoted(line)),
        )),
        _ => Ok(()),
    }
}

pub(super) fn empty_board() -> Diagnostic {
    diagnostic!("the board is empty; write its rows, as in 'aefn/wrpo/iyms/vexk'")
}

pub(super) fn hyphens() -> Diagnostic {
    diagnostic!(
        "the - could be a blocked cell or a separator; write . for a blocked cell, and put spaces between tiles"
    )
}
