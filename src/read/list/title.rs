//! Which first lines of a list are entries, whatever signs of a title they have.

use super::{Column, Format, ReadOptions, json};
use crate::{
    read::{
        header::comparable,
        sheet::Sheet,
        title::Titled,
        trim::{bare, content, trimmed, unlabelled},
    },
    text::{self, has_letter, is_among, is_capitalised},
};

/// With `has_names`, a capitalised word above lower-case ones is an entry, as a German noun is.
pub(super) fn titled<'a>(sheet: &'a Sheet, options: ReadOptions, has_names: bool) -> Titled<'a> {
    let text = &*sheet.text;
    // Only a table has a title as a part of its format.
    if options.format.is_some_and(|format| format != Format::Table) || json::starts(text) {
        return Titled::cut(text, 0);
    }
    let is_asked_for = |line: &str| match options.column {
        Some(Column::Heading(name)) => comparable(line).contains(&comparable(name)),
        _ => false,
    };
    let is_small = |line: &str| trimmed(line).starts_with(char::is_lowercase);
    let case = |line: &str| (is_small(line), is_capitalised(&trimmed(line)));
    Titled::find(text, |line, below| {
        let line = bare(content(line).next()?);
        let is_labelled_words = unlabelled(line) != line && !unlabelled(line).is_empty();
        if is_asked_for(line) || is_labelled_words || !has_letter(line) {
            return Some(true);
        }
        // It heads the one column of a sheet, or words that are written unlike it.
        if is_among(line, "word words") {
            let is_table = sheet.is_workbook() || matches!(sheet.extension, "csv" | "tsv");
            return Some(case(line) == case(below[0]) && !is_table);
        }
        let is_words = line.split(',').all(|field| text::is_word(bare(field)));
        let is_name = has_names && below.iter().any(|line| text::is_plain(&trimmed(line)));
        (is_words && (is_small(line) || is_name)).then_some(true)
    })
}
