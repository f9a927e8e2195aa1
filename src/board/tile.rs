//! What a tile can be, and how tiles are written side by side.

use std::borrow::Cow;

use unicode_normalization::char::is_combining_mark;

use super::BLOCKED;
use crate::{Diagnostic, Result, diagnostic, text, text::quoted};

const MAX_TILE_LETTERS: usize = 8;

/// Cuts unbroken text into bracketed groups, and letters with their accents.
pub(crate) fn unseparated(mut rest: &str) -> impl Iterator<Item = &str> {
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

/// Whether a tile needs no brackets to be read back from unbroken text.
pub(super) fn stands_alone(tile: &str) -> bool {
    // Hangul jamo would compose with the tile before, as marks do.
    let composes = |c| is_combining_mark(c) || ('\u{1100}'..='\u{11ff}').contains(&c);
    tile.len() == 1 || tile.parse::<char>().is_ok_and(|c| !composes(c))
}

/// The normalised tile, or what is wrong with it.
#[inline]
pub(crate) fn checked(written: &str) -> Result<Cow<'_, str>, Diagnostic> {
    // Most tiles are one of these, and a large board has a million.
    const A_TO_Z: &str = "abcdefghijklmnopqrstuvwxyz";
    match written.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => {
            let index = usize::from(letter.to_ascii_lowercase() - b'a');
            Ok(Cow::Borrowed(&A_TO_Z[index..=index]))
        }
        _ => normalised(written),
    }
}

fn normalised(written: &str) -> Result<Cow<'_, str>, Diagnostic> {
    let written = written.trim();
    let bare = written.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(written);
    let tile = text::normalize(bare, false);
    if [BLOCKED, "_", "-"].contains(&&*tile) {
        Ok(Cow::Borrowed(BLOCKED))
    } else if tile.is_empty() {
        Err(diagnostic!("the tile is empty; write . for a blocked cell"))
    } else if let Some(bad) = tile.chars().find(|&c| !text::is_letter(c)) {
        Err(diagnostic!(
            "{} is not a letter; a tile is a letter, a group such as [th], or . for a blocked cell",
            quoted(&bad.to_string())
        ))
    } else if tile.chars().nth(MAX_TILE_LETTERS).is_some() {
        Err(diagnostic!(
            "{} is too long; a tile has at most {MAX_TILE_LETTERS} letters",
            quoted(bare)
        ))
    } else {
        Ok(tile)
    }
}
