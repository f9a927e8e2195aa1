//! Reading one row of a board into tiles, or one die into faces.

use unicode_normalization::UnicodeNormalization;

use super::{
    source::{Loaded, Source},
    title::Titled,
    trim::{DELIMITERS, bare},
};
use crate::{
    Dice, Error, Interrupt, Letters, MAX_CELLS, Result, Shape,
    board::{too_many_cells, unseparated},
    diagnostic, text,
};

/// A row as it was written, cut into tiles that are not yet checked.
pub(super) struct Row<'a> {
    pub text: &'a str,
    pub tiles: Vec<&'a str>,
    /// Whether separators stand between the tiles. If not, `qu` may be one tile or two.
    pub is_separated: bool,
}

impl<'a> Row<'a> {
    pub fn of(tiles: impl Iterator<Item = &'a str>) -> Self {
        Self { text: "", tiles: tiles.collect(), is_separated: true }
    }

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

/// Whether the text can only be one tile: a letter, `qu`, or a group in brackets.
pub(super) fn is_one_tile(text: &str) -> bool {
    let text = text.trim_matches(is_separator);
    text.eq_ignore_ascii_case("qu")
        || unseparated(text).nth(1).is_none()
        || (!text.is_ascii() && text.nfc().nth(1).is_none())
}

pub(super) fn is_like_a_word(tile: &str) -> bool {
    tile.chars().nth(2).is_some() && !is_one_tile(tile)
}

/// The title of a board or a set of dice. A line with as many tiles as one below it is none.
pub(super) fn titled(text: &str) -> Titled<'_> {
    Titled::find(text, |line, below| {
        let (row, cell) = (Row::split(line).ok()?, line.trim_end_matches(is_separator));
        // A spreadsheet has its title alone in the first cell.
        let is_alone = line[cell.len()..].contains(DELIMITERS) && !cell.contains(DELIMITERS);
        if is_alone && is_like_a_word(cell) && bare(below[0]).contains(DELIMITERS) {
            return Some(false);
        }
        let is_as_wide =
            |other: &&str| Row::split(other).is_ok_and(|other| row.can_be(other.joined_width()));
        let has_word = line.split(is_separator).any(is_like_a_word);
        (below.len() < 2 || !has_word || below.iter().any(is_as_wide)).then_some(true)
    })
}

impl Dice {
    /// The faces of a die that is written as one string, such as `an er th` or `abjmoqu`.
    pub fn split_faces(die: &str) -> Result<Vec<String>> {
        let row = Row::split(die)?;
        Ok(row.fitted(row.joined_width()).map(str::to_owned).collect())
    }

    /// Reads a die a line. Of a workbook, it reads the first sheet.
    pub fn from_file(source: Source, interrupt: Interrupt) -> Result<Loaded<Self>> {
        let letters = Letters::of(source.language);
        source.read(Error::Board, interrupt, |sheets, warnings| {
            let text =
                letters.with_own_capitals(&sheets[0].in_full()?).replace(text::is_invisible, "");
            let titled = titled(&text);
            warnings.extend(titled.warnings(|_| true));
            let sizes = group_sizes(titled.body);
            let is_a_set = |&size: &usize| size >= 9 && Shape::square_of(size).is_some();
            if sizes.len() > 1 && sizes.iter().all(is_a_set) {
                warnings.push(diagnostic!("this looks like {} sets of dice, which were read as one; keep one set, or give the size", sizes.len()));
            }
            // A title or a note can look just like a die.
            let count = sizes.iter().sum::<usize>();
            if count > 16 && Shape::square_of(count - 1).is_some() && titled.doubtful.is_none() {
                warnings.push(diagnostic!("{count} lines were read as dice, one more than a square board has; if one is a title or a note, put # before it"));
            }
            let dice =
                text::lines(titled.body).filter(|line| holds_tiles(line)).map(Self::split_faces);
            Self::new(&dice.collect::<Result<Vec<_>>>()?)
        })
    }
}

/// How many lines of tiles there are between one gap and the next.
pub(super) fn group_sizes(text: &str) -> Vec<usize> {
    let lines: Vec<_> = text::lines(text).collect();
    lines.split(|line| !holds_tiles(line)).map(<[_]>::len).filter(|&size| size > 0).collect()
}

/// False for blank lines, comments and the rules of a drawn table.
pub(super) fn holds_tiles(line: &str) -> bool {
    let is_ruling =
        |c| is_separator(c) || matches!(c, '-' | '+' | '=' | ':' | '\u{2500}'..='\u{257f}');
    let line = line.trim_start_matches(is_separator);
    let is_holes =
        line.starts_with('-') && line.split(is_separator).all(|tile| ["-", ""].contains(&tile));
    is_holes || !(text::is_comment(line) || line.chars().all(is_ruling))
}
