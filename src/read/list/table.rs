//! The reader of the format `table`: CSV, TSV, Markdown and the sheets of a workbook.

use ahash::AHashSet;

use super::{
    Column, EntryCollector,
    trim::{SAMPLE_LINES, bare, has_letter, trimmed, unlabelled},
};
use crate::{
    Error, Fault, Reading, Result,
    read::rows::{self, Row},
    text::{self, is_among},
};

const WORD_HEADINGS: &str =
    "word words term lemma entry headword vocabulary vocab spelling spellings mot wort palabra";
const OTHER_HEADINGS: &str = "meaning definition translation example sentence front back question answer x \
    count frequency rank notes \
    english spanish french german italian portuguese dutch latin russian chinese japanese";
/// A few lines of title may stand above a header.
const MOST_HEADER_ROWS: usize = 4;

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
    if let Some(height @ 1..) = markdown_header_height(text) {
        collector.builder.skip("heading", height - 1);
        keys = rows.nth(height - 1).unwrap_or_default();
    }
    read(keys, rows, delimiter == '\t', collector)
}

/// How many lines stand above a rule such as `|---|---|`.
pub(super) fn markdown_header_height(text: &str) -> Option<usize> {
    let is_rule = |line: &str| {
        line.contains("--") && line.contains('|') && line.chars().all(|c| "|-: ".contains(c))
    };
    let lines = text::lines(text).filter(|line| !line.is_empty() && !text::is_comment(line));
    lines.take(SAMPLE_LINES).position(is_rule)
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
        sample.iter().take(MOST_HEADER_ROWS).position(|row| row.iter().any(is_asked));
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

fn cells(rows: &[Row], index: usize) -> impl Iterator<Item = &str> {
    rows.iter()
        .filter_map(move |row| row.get(index))
        .map(String::as_str)
        .filter(|cell| !cell.is_empty())
}

fn most_cells(rows: &[Row], index: usize, test: impl Fn(&str) -> bool) -> bool {
    cells(rows, index).filter(|cell| test(cell)).count() * 2 > cells(rows, index).count()
}

fn filled(row: &Row) -> usize {
    row.iter().filter(|cell| !cell.is_empty()).count()
}

/// Those that are mostly words, but not one in which words repeat, as parts of speech do.
fn word_columns(data: &[Row], width: usize) -> Vec<usize> {
    let is_word = |cell: &str| text::is_word(cell.trim_end_matches('.'));
    let is_varied = |&index: &usize| {
        cells(data, index).collect::<AHashSet<_>>().len() * 3 > cells(data, index).count() * 2
    };
    let all: Vec<_> = (0..width).filter(|&index| most_cells(data, index, is_word)).collect();
    let varied: Vec<_> = all.iter().copied().filter(is_varied).collect();
    if varied.is_empty() { all } else { varied }
}

pub(super) fn names_words(heading: &str) -> bool {
    let (before, last) = heading.rsplit_once(' ').unwrap_or(("", heading));
    is_among(heading, WORD_HEADINGS)
        || is_among(last, "word words") && !is_among(before, "a the") && !before.contains(' ')
}

pub(super) fn is_known_heading(name: &str) -> bool {
    names_words(name) || is_among(name, OTHER_HEADINGS)
}

/// A header is the widest of the first rows, and is unlike the rows below it.
fn header_height(rows: &[Row]) -> usize {
    let is_header = |&height: &usize| {
        let (row, data) = (&rows[height - 1], &rows[height..]);
        let names = || row.iter().enumerate().filter(|(_, name)| !name.is_empty());
        let is_number = |cell: &str| !has_letter(cell);
        let heads_numbers = names().any(|(index, name)| {
            has_letter(name) && !name.contains('/') && most_cells(data, index, is_number)
        });
        let is_known = |name: &str| {
            is_known_heading(name) || has_letter(name) && name.ends_with(char::is_numeric)
        };
        let is_capitalised_alone = |(index, name): (usize, &String)| {
            name.starts_with(char::is_uppercase)
                && most_cells(data, index, |cell| cell.starts_with(char::is_lowercase))
        };
        // In a row of bare words, `term` is more likely one of them than a heading.
        let is_named = names().any(|(index, name)| {
            names_words(name)
                && (is_among(bare(name), "word words")
                    || name.contains(' ')
                    || word_columns(data, row.len()) == [index])
        });
        let is_plainly_one = filled(row) > 1
            && names().any(|(_, name)| is_among(name, "word words"))
            && names().all(|(_, name)| is_known(name));
        let is_widest =
            is_plainly_one || rows[..height - 1].iter().all(|title| filled(title) < filled(row));
        let is_all_names = names().all(|(_, name)| has_letter(name));
        let each_is_a_heading = names().all(|each| is_known(each.1) || is_capitalised_alone(each));
        is_widest && (heads_numbers || (is_all_names && is_named) || each_is_a_heading)
    };
    let is_all_known = |row: &Row| row.iter().all(|name| name.is_empty() || is_known_heading(name));
    match (1..rows.len().min(MOST_HEADER_ROWS + 1)).rfind(is_header) {
        // A second row of headings, such as `English, Spanish` under `Word, Translation`.
        Some(height) if filled(&rows[height]) > 1 && is_all_known(&rows[height]) => height + 1,
        Some(height) => height,
        None => usize::from(matches!(rows, [only] if filled(only) > 1 && is_all_known(only))),
    }
}
