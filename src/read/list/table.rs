//! The reader of the format `table`: CSV, TSV, Markdown and the sheets of a workbook.

use super::{Column, EntryCollector, collector::Reading};
use crate::{
    Error, Result, diagnostic,
    read::{
        header::{self, comparable, header_height, names_words, word_columns},
        rows::{self, Row},
        sheet::Sheet,
        trim::{SAMPLE_LINES, trimmed, unlabelled},
    },
    text::listed,
    text::{has_letter, is_plain},
};

/// In Markdown, a rule says which line is the header.
pub(super) fn read_sheet(
    sheet: &Sheet,
    delimiter: char,
    collector: &mut EntryCollector,
) -> Result<Reading> {
    // Between tabs a quote is seldom more than a character, and a stray one would swallow lines.
    let quoting = delimiter != '\t' && rows::unclosed_quote(&sheet.text, delimiter).is_none();
    let asked = collector.options.column;
    let mut rows = sheet.rows(delimiter, quoting).skip_while(Row::is_empty).peekable();
    // Columns under labels such as `Week 1` and `Week 2` are lists of one kind.
    let is_label = |cell: &String| unlabelled(cell).is_empty();
    let has_labels = rows.peek().is_some_and(|row| row.len() > 1 && row.values().all(is_label));
    let mut rows = rows.enumerate().map(|(index, row)| {
        // Trimming would hide a heading such as `Week 2` or `Word (French)`.
        trimmed_row(row, |cell| index < SAMPLE_LINES && is_asked_for(cell, asked))
    });
    let mut keys = Row::new();
    if let Some(height @ 1..) = rows::markdown_rule(&sheet.text) {
        collector.builder.skip("heading", height - 1);
        keys = rows.nth(height - 1).unwrap_or_default();
    }
    read(keys, rows, delimiter == '\t' && !has_labels, collector)
}

fn is_asked_for(heading: &str, asked: Option<&Column>) -> bool {
    matches!(asked, Some(Column::Heading(name)) if comparable(name) == comparable(heading))
}

fn trimmed_row(mut row: Row, is_kept: impl Fn(&str) -> bool) -> Row {
    for cell in row.values_mut().filter(|cell| !is_plain(cell) && !is_kept(cell)) {
        *cell = trimmed_cell(cell);
    }
    row.retain(|_, cell| !cell.is_empty());
    row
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
    let mut rows = [keys].into_iter().chain(rows).filter(rows::has_content);
    let sample: Vec<Row> = rows.by_ref().take(SAMPLE_LINES).collect();
    let asked = collector.options.column;
    let asked_heading = (1..=header::MOST_LINES).zip(&sample).find_map(|(height, row)| {
        let (&column, _) = row.iter().find(|(_, cell)| is_asked_for(cell, asked))?;
        Some((height, column))
    });
    let height = asked_heading.map(|(height, _)| height).or(known_height);
    let height = height.unwrap_or_else(|| header_height(&sample)).min(sample.len());
    let no_such = |column: &Column| {
        let first_row: Vec<_> = sample.iter().take(1).flat_map(Row::values).cloned().collect();
        no_such_column(column, &first_row)
    };
    let column = match asked {
        Some(Column::All) => None,
        Some(Column::Number(number)) => Some(number - 1),
        Some(heading) => Some(asked_heading.ok_or_else(|| no_such(heading))?.1),
        None => guess_column(&sample[..height], &sample[height..], is_tabbed, collector),
    };
    collector.builder.skip("heading", height);
    let wanted = column.map_or(0..=usize::MAX, |column| column..=column);
    let reaches_column = |row: &Row| row.range(wanted.start()..).next().is_some();
    let mut has_column = sample.iter().any(reaches_column);
    for row in sample[height..].iter().cloned().chain(rows) {
        has_column = has_column || reaches_column(&row);
        let cells = row.range(wanted.clone()).map(|(_, cell)| cell);
        let mut entries = cells.filter(|cell| has_letter(cell)).peekable();
        // A row with no word in this column may have its words in another.
        if entries.peek().is_none() {
            collector.leave(&rows::joined(&row, " "));
        }
        entries.try_for_each(|entry| collector.take(entry))?;
    }
    match asked {
        Some(number @ Column::Number(_)) if !has_column => Err(no_such(number)),
        _ => Ok(column.map_or(Reading::AllColumns, |column| Reading::Column(column + 1))),
    }
}

/// The column that holds the words. `None` if they all do.
fn guess_column(
    header: &[Row],
    data: &[Row],
    is_tabbed: bool,
    collector: &mut EntryCollector,
) -> Option<usize> {
    let named_in = |row: &Row| -> Vec<usize> {
        row.iter().filter(|(_, name)| names_words(name)).map(|(&column, _)| column).collect()
    };
    // Of a header of two rows, either may be the one that names the words.
    let naming = header.iter().rfind(|row| row.len() > 1 && !named_in(row).is_empty());
    let headings = naming.or(header.last());
    let (named, of_words) = (headings.map(named_in).unwrap_or_default(), word_columns(data));
    let are_all_words = match headings {
        // `Week 1, Week 2` heads lists of one kind, where `English, Spanish` does not.
        Some(headings) => of_words.iter().all(|column| {
            headings.get(column).is_some_and(|name| name.ends_with(char::is_numeric))
        }),
        None => !is_tabbed || data.iter().any(|row| row.len() != data[0].len()),
    };
    if of_words.len() > 1 && named.len() != 1 {
        collector.doubt(data.first().map(|row| rows::joined(row, ", ")));
        if are_all_words {
            return None;
        }
    }
    Some(named.first().or(of_words.first()).copied().unwrap_or_default())
}

pub(super) fn no_such_column(column: &Column, names: &[String]) -> Error {
    Error::Dictionary(diagnostic!(
        "there is no column {column}; the file starts with {}",
        listed(names)
    ))
}
