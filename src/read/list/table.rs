//! The reader of the format `table`: CSV, TSV, Markdown and the sheets of a workbook.

use super::{Column, EntryCollector};
use crate::{
    Error, Fault, Reading, Result,
    read::{
        header::{self, filled, header_height, names_words, word_columns},
        rows::{self, Row},
        trim::{SAMPLE_LINES, trimmed, unlabelled},
    },
    text::has_letter,
};

/// Reads the text of a table. In Markdown, a rule says which line is the header.
pub(super) fn read_text(
    text: &str,
    delimiter: char,
    collector: &mut EntryCollector,
) -> Result<Reading> {
    // Between tabs a quote is seldom more than a character, and a stray one would swallow lines.
    let quoting = delimiter != '\t' && rows::unclosed_quote(text, delimiter).is_none();
    let rows = rows::csv(text, delimiter, quoting);
    let mut rows = rows.map(|row| row.iter().map(|cell| trimmed_cell(cell)).collect::<Row>());
    let mut keys = Vec::new();
    if let Some(height @ 1..) = rows::markdown_rule(text) {
        collector.builder.skip("heading", height - 1);
        keys = rows.nth(height - 1).unwrap_or_default();
    }
    read(keys, rows, delimiter == '\t', collector)
}

pub(super) fn trimmed_cell(cell: &str) -> String {
    trimmed(unlabelled(cell)).into_owned()
}

/// `keys` is the header, if it is known. `is_tabbed` says that even columns are more likely a word
/// and its translation than all words.
pub(super) fn read(
    keys: Row,
    rows: impl Iterator<Item = Row>,
    is_tabbed: bool,
    collector: &mut EntryCollector,
) -> Result<Reading> {
    let known_height = (!keys.is_empty()).then_some(1);
    let mut rows = [keys]
        .into_iter()
        .chain(rows)
        .filter(|row| row.iter().any(|cell| cell.contains(char::is_alphanumeric)));
    let sample: Vec<Row> = rows.by_ref().take(SAMPLE_LINES).collect();
    let asked = collector.options.column;
    let is_asked = |cell: &String| match asked {
        Some(Column::Heading(name)) => name.to_lowercase() == cell.to_lowercase(),
        _ => false,
    };
    let asked_height =
        sample.iter().take(header::MOST_LINES).position(|row| row.iter().any(is_asked));
    let height =
        asked_height.map(|row| row + 1).or(known_height).unwrap_or_else(|| header_height(&sample));
    let (header, data) = sample.split_at(height.min(sample.len()));
    // Of a header of two rows, either may be the one that names the words.
    let names_the_words = |row: &&Row| filled(row) > 1 && row.iter().any(|name| names_words(name));
    let naming = header.iter().rfind(names_the_words).filter(|_| asked_height.is_none());
    let headings = naming.or(header.last()).cloned().unwrap_or_default();
    let width = sample.iter().map(Vec::len).max().unwrap_or_default().min(SAMPLE_LINES);

    let index = match asked {
        Some(Column::All) => None,
        Some(&Column::Number(number)) if number <= width => Some(number - 1),
        Some(Column::Heading(_)) if asked_height.is_some() => headings.iter().position(is_asked),
        Some(column) => {
            let first_row = sample.first().cloned().unwrap_or_default();
            return Err(Error::Dictionary(Fault::NoSuchColumn(column.to_string(), first_row)));
        }
        None => guess_column(&headings, data, width, is_tabbed, collector),
    };
    collector.builder.skip("heading", header.len());
    for row in sample.iter().skip(header.len()).cloned().chain(rows) {
        let cells = index.map_or(&row[..], |index| row.get(index..=index).unwrap_or_default());
        cells.iter().filter(|cell| has_letter(cell)).try_for_each(|cell| collector.take(cell))?;
        // A row with no word in this column may have its words in another.
        if !cells.iter().any(|cell| has_letter(cell)) {
            collector.leave(&row.join(" "));
        }
    }
    Ok(index.map_or(Reading::AllColumns, |index| Reading::Column(index + 1)))
}

/// The column that holds the words. `None` if they all do.
fn guess_column(
    headings: &Row,
    data: &[Row],
    width: usize,
    is_tabbed: bool,
    collector: &mut EntryCollector,
) -> Option<usize> {
    let named: Vec<_> =
        (0..headings.len()).filter(|&index| names_words(&headings[index])).collect();
    let of_words = word_columns(data, width);
    let is_even = data.iter().all(|row| filled(row) == filled(&data[0]));
    // `Week 1, Week 2` heads lists of one kind, where `English, Spanish` does not.
    let is_numbered =
        |&index: &usize| headings.get(index).is_some_and(|name| name.ends_with(char::is_numeric));
    let are_all_words =
        if headings.is_empty() { !is_tabbed || !is_even } else { of_words.iter().all(is_numbered) };
    if of_words.len() > 1 && named.len() != 1 {
        collector.doubt(data.first().map(|row| row.join(", ")));
        if are_all_words {
            return None;
        }
    }
    Some(named.first().or(of_words.first()).copied().unwrap_or_default())
}
