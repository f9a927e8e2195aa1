//! Reading one row of a board into tiles.

use std::borrow::Cow;

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use super::{BLOCKED, MAX_CELLS, shape::too_many_cells};
use crate::{Fault, Result, text};

const MAX_TILE_LETTERS: usize = 8;

/// A row as it was written, cut into tiles that are not yet checked.
pub(super) struct Row<'a> {
    pub text: &'a str,
    pub tiles: Vec<&'a str>,
    /// Whether separators stand between the tiles. If not, `qu` may be one tile or two.
    pub is_separated: bool,
}

impl<'a> Row<'a> {
    pub fn split(text: &'a str) -> Result<Self> {
        let mut fields = text.split(is_separator).filter(|field| !field.is_empty());
        let first = fields.next().unwrap_or_default();
        let is_separated = fields.clone().next().is_some();
        // Twice the limit, as each `qu` may yet become one tile.
        let most = 2 * MAX_CELLS;
        let mut tiles = Vec::with_capacity(text.len().min(most));
        if is_separated {
            tiles.extend([first].into_iter().chain(fields).take(most + 1));
        } else {
            tiles.extend(unseparated(first).take(most + 1));
        }
        if tiles.len() > most {
            return Err(too_many_cells());
        }
        Ok(Self { text, tiles, is_separated })
    }

    /// The number of tiles if each `qu` is one.
    pub fn joined_width(&self) -> usize {
        let pairs = self.tiles.windows(2).filter(|pair| !self.is_separated && is_qu(pair));
        self.tiles.len() - pairs.count()
    }

    pub fn can_be(&self, width: usize) -> bool {
        width == self.tiles.len() || width == self.joined_width()
    }

    /// The tiles, with each `qu` as one if the row is otherwise wider than `width`.
    pub fn fitted(&self, width: usize) -> impl Iterator<Item = &'a str> {
        let joins = self.tiles.len() > width;
        let mut rest = &self.tiles[..];
        std::iter::from_fn(move || {
            let (tile, taken) = if joins && is_qu(rest) { ("qu", 2) } else { (*rest.first()?, 1) };
            rest = &rest[taken..];
            Some(tile)
        })
    }
}

pub(super) fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '|' | '"' | '“' | '”' | '│' | '┃' | '║')
}

fn is_qu(tiles: &[&str]) -> bool {
    matches!(tiles, ["q" | "Q", "u" | "U", ..])
}

/// Cuts unbroken text into bracketed groups, and letters with their accents.
fn unseparated(mut rest: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let first = rest.chars().next()?;
        let tail = &rest[first.len_utf8()..];
        let tail = match first {
            '[' => tail.split_once(']').map_or("", |(_, tail)| tail),
            _ => tail.trim_start_matches(|c: char| !c.is_ascii() && is_combining_mark(c)),
        };
        let tile = &rest[..rest.len() - tail.len()];
        rest = tail;
        Some(tile)
    })
}

/// Whether the text can only be one tile: a letter, `qu`, or a group in brackets.
pub(super) fn is_one_tile(text: &str) -> bool {
    let text = text.trim_matches(is_separator);
    text.eq_ignore_ascii_case("qu")
        || unseparated(text).nth(1).is_none()
        || (!text.is_ascii() && text.nfc().nth(1).is_none())
}

/// Whether a tile needs no brackets to be read back from unbroken text.
pub(super) fn stands_alone(tile: &str) -> bool {
    let mut letters = tile.chars();
    // Hangul jamo would compose with the tile before, as marks do.
    letters.next().is_some_and(|c| !is_combining_mark(c) && !('\u{1100}'..='\u{11ff}').contains(&c))
        && letters.next().is_none()
}

/// The normalised tile, or what is wrong with it.
pub(crate) fn checked(written: &str) -> Result<Cow<'_, str>, Fault> {
    let written = written.trim();
    let bare = written.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(written);
    let tile = text::normalize(bare, false);
    if tile == BLOCKED {
        Ok(tile)
    } else if tile.is_empty() {
        Err(Fault::EmptyTile)
    } else if let Some(bad) = tile.chars().find(|&c| !text::is_letter(c)) {
        Err(Fault::NotALetter(bad))
    } else if tile.chars().nth(MAX_TILE_LETTERS).is_some() {
        Err(Fault::LongTile { tile: bare.into(), most: MAX_TILE_LETTERS })
    } else {
        Ok(tile)
    }
}

/// The unchecked tiles of one row, with `qu` as one tile.
pub(crate) fn split_tiles(text: &str) -> Result<Vec<String>> {
    let row = Row::split(text)?;
    Ok(row.fitted(row.joined_width()).map(str::to_owned).collect())
}
