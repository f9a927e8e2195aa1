//! Deciding once, from the first rows of a list, how every row is read.

use super::{
    cell::{self, Parts},
    columns::{self, Column},
    rows::{OwnedRow, SAMPLE_ROWS, Sheet},
    title::{self, Look},
};
use crate::{Error, Letters, Result, diagnostic, names::named_enum, text, text::quoted};

named_enum! {
    /// How the words of a list are laid out.
    pub enum Format as "format" {
        /// An entry starts each line.
        Lines = "lines",
        /// Every word is an entry.
        Words = "words",
        /// The lines are cut into columns.
        Table = "table",
        /// JSON, or JSON Lines.
        Json = "json",
        /// A count, and then a stem on each line.
        Hunspell = "hunspell",
    }
}

/// How to read a word list. Each `None` is decided from the file.
#[derive(Clone, Copy, Default)]
pub struct ReadOptions<'a> {
    /// The layout.
    pub format: Option<Format>,
    /// The column of a table, or the key of a JSON object.
    pub column: Option<&'a Column>,
    /// Whether to keep capitalised entries among lower-case ones.
    pub proper_nouns: Option<bool>,
    /// How the letters play.
    pub letters: Letters,
}

/// Which words of a cell are entries.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Reading {
    /// Those before a meaning or after a label.
    Usual,
    Capitals,
    First,
    Every,
}

pub(super) struct Layout {
    /// How many filled rows the title and the header take.
    pub top: usize,
    /// `None` reads them all.
    pub column: Option<usize>,
    pub reading: Reading,
    /// How most rows look.
    pub usual: Look,
}

impl Layout {
    pub fn new(sheet: &Sheet, options: ReadOptions, is_spelling: bool) -> Result<Self> {
        let exact = |reading| Self { top: 0, column: None, reading, usual: Look::default() };
        match (options.format, options.column) {
            (Some(Format::Lines), None) => return Ok(exact(Reading::First)),
            (Some(Format::Words), None) => return Ok(exact(Reading::Every)),
            _ => {}
        }
        let sample = sheet.first_rows(SAMPLE_ROWS)?;
        let rows = Vec::from_iter(sample.iter().filter(|row| !row.is_empty()));
        refuse_stems(&rows)?;
        let (header, titles) = match sheet {
            Sheet::Json(json) => (json.has_header().then_some(0), 0),
            _ => (columns::header(&rows, options.column), title::height(&sample, &rows)),
        };
        let top = header.map_or(titles, |header| header + 1);
        if is_spelling && top == 0 && !matches!(sheet, Sheet::Json(_)) {
            title::refuse_doubt(&sample)?;
        }
        let (header, body) = (header.map(|header| rows[header]), &rows[top..]);
        let (column, usual) = (columns::chosen(header, body, options.column)?, Look::of_most(body));
        let cells =
            body.iter().copied().flatten().filter(|own| column.is_none_or(|at| at == own.0));
        let cells =
            cells.filter_map(|(_, cell)| cell.lines().next().filter(|own| text::has_letter(own)));
        let is_chosen = options.column.is_some() || header.is_some_and(|header| header.len() > 1);
        let allows_phrases = is_chosen || (is_spelling && usual.is_numbered);
        let reading = reading_of(&Vec::from_iter(cells), usual, allows_phrases)?;
        Ok(Self { top, column, reading, usual })
    }
}

/// A Hunspell dictionary is a count, and then lines such as `cat/S`.
fn refuse_stems(rows: &[&OwnedRow]) -> Result<()> {
    let [count, stems @ ..] = rows else { return Ok(()) };
    let flagged = Vec::from_iter(stems.iter().filter(|row| row[0].1.contains('/')));
    if text::has_letter(&cell::unmarked(&count[0].1)) || flagged.len() * 3 <= stems.len() {
        return Ok(());
    }
    let stem = quoted(&flagged[0][0].1);
    let doubt = diagnostic!("{stem} could be a stem of a Hunspell dictionary, or two words");
    Err(Error::Dictionary(doubt.with_remedy("format_hunspell")))
}

fn reading_of(cells: &[&str], usual: Look, allows_phrases: bool) -> Result<Reading> {
    let most = |count: usize| count * 2 > cells.len();
    let parts = Vec::from_iter(cells.iter().map(|cell| Parts::of(cell)));
    let in_capitals =
        Vec::from_iter(cells.iter().filter(|own| cell::word_in_capitals(own).is_some()));
    // In `CAT a pet: see also`, the colon is inside the meaning.
    let is_defined = |cell: &&&str| Parts::of(cell).head.contains(char::is_lowercase);
    if most(in_capitals.len()) && in_capitals.iter().any(is_defined) {
        return Ok(Reading::Capitals);
    }
    let with_meanings = parts.iter().filter(|own| !own.has_label(true));
    let meanings =
        Vec::from_iter(with_meanings.filter_map(|own| Some((&own.head, own.tail.as_ref()?))));
    // Meanings have short words such as `a` and `of`, and lists of words seldom do.
    let mut words = meanings.iter().flat_map(|(_, tail)| cell::words(tail));
    let could_be_lists =
        most(meanings.len()) && words.all(|word| text::length(word) > 2 && word != "the");
    let list = meanings.iter().find(|(_, tail)| could_be_lists && cell::words(tail).count() > 1);
    let entries = parts.iter().map(|own| cell::entries(own.body(usual.is_counted)));
    let phrases =
        Vec::from_iter(entries.filter_map(|own| own.into_iter().find(|one| one.contains(' '))));
    let doubt = match list.map(|(head, tail)| (quoted(head), quoted(tail))) {
        Some((head, tail)) if !usual.is_numbered => {
            diagnostic!("{tail} could be the meaning of the word {head}, or a list of words")
        }
        _ if allows_phrases || phrases.len() * 2 < cells.len().max(1) => return Ok(Reading::Usual),
        _ if cells.len() == 1 => return Ok(Reading::Every),
        _ => diagnostic!("{} could be one entry, or several words", quoted(&phrases[0])),
    };
    Err(Error::Dictionary(doubt.with_remedy("format")))
}
