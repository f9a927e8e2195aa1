//! The header of a table, and what its headings say of their columns.

use std::collections::BTreeSet;

use ahash::AHashSet;

use super::{
    rows::{Row, cells_in, single_spaced},
    trim::SAMPLE_LINES,
};
use crate::text::{self, has_letter, is_among};

/// A title has no more lines than this, and nor has a header.
pub(super) const MOST_LINES: usize = 4;

const OF_WORDS: &str =
    "word words term lemma entry headword vocabulary vocab spelling spellings mot wort palabra";
const OF_PLAYERS: &str = "name names player players";
const OF_NOTES: &str =
    "comment date email e-mail note point pt remark score time timestamp total winner";
const OF_TOTALS: &str = "total totals subtotal grandtotal";
const OF_OTHERS: &str = "meaning definition translation example sentence front back question answer x \
    count frequency rank notes \
    english spanish french german italian portuguese dutch latin russian chinese japanese";

/// The form in which a heading is compared with the one that the user asked for.
pub(super) fn comparable(heading: &str) -> String {
    single_spaced(heading).to_lowercase()
}

/// Whether a heading says that its column has the words, as `Spelling word` does.
pub(super) fn names_words(heading: &str) -> bool {
    let (before, last) = heading.rsplit_once(char::is_whitespace).unwrap_or(("", heading));
    is_among(heading, OF_WORDS)
        || is_among(last, "word words")
            && !is_among(before, "a the")
            && !before.contains(char::is_whitespace)
}

/// Whether it labels a sum, as `Total`, `Sub-total` and `Grand Total` do.
pub(super) fn names_total(label: &str) -> bool {
    is_among(&label.replace([' ', '-'], ""), OF_TOTALS)
}

/// Whether it heads remarks or points, as `Notes` and `Best word` do, and so is no player's name.
pub(super) fn names_notes(heading: &str) -> bool {
    let is_note = |word: &str| is_among(word.trim_end_matches(['s', 'S']), OF_NOTES);
    match heading.rsplit_once(char::is_whitespace) {
        _ if names_total(heading) => true,
        // With a capital, as in `Match Point`, it may be the name of a team.
        Some((first, last)) => {
            let is_of_player = first.contains(['\'', '’']);
            let is_prize = is_among(first, "best longest") && is_among(last, "word words");
            let is_remark = last == "word" || last.starts_with(char::is_lowercase) && is_note(last);
            is_prize || is_remark && !is_of_player
        }
        None => is_note(heading),
    }
}

/// Whether a column beside the players' names has none of their words.
pub(super) fn names_asides(heading: &str) -> bool {
    names_notes(heading) || is_among(heading, "table tables team teams class school")
}

/// Whether tables of words often have this heading.
pub(super) fn is_known(heading: &str) -> bool {
    names_words(heading) || is_among(heading, OF_OTHERS)
}

/// The column of players' names. `name` may also be a word that someone found, but not in a row
/// that heads words.
pub(super) fn player_column(row: &Row) -> Option<usize> {
    // A form has headings such as `Your name` and `Your words`.
    let ends_in = |cell: &str, nouns| {
        text::is_capitalised(cell)
            && cell.rsplit_once(char::is_whitespace).is_some_and(|(_, last)| is_among(last, nouns))
    };
    let heads_words =
        row.values().any(|cell| cell.to_lowercase().starts_with("word") || ends_in(cell, "words"));
    let (&column, heading) = (row.iter().find(|(_, cell)| is_among(cell, OF_PLAYERS)))
        .or_else(|| row.iter().find(|(_, cell)| heads_words && ends_in(cell, "name")))?;
    (heads_words || (column == 0 && text::is_capitalised(heading))).then_some(column)
}

/// How many rows reach down to the end of the header. That is the widest of the first rows, and is
/// unlike the rows below it.
pub(super) fn header_height(rows: &[Row]) -> usize {
    // `word, palabra` is a flash card, where `word, meaning` is a header.
    let is_all_known = |row: &Row| {
        let of_words = row.values().filter(|name| names_words(name)).count();
        row.len() > 1 && of_words < 2 && row.values().all(|name| is_known_or_numbered(name))
    };
    let is_last_of_header = |&height: &usize| {
        let row = &rows[height - 1];
        let is_plain_header =
            is_all_known(row) && row.values().any(|name| is_among(name, "word words"));
        let is_widest = rows[..height - 1].iter().all(|title| title.len() < row.len());
        (is_plain_header || is_widest) && heads(row, &rows[height..])
    };
    let is_more_headings = |row: &Row| is_all_known(row) && row.values().all(|name| is_known(name));
    match (1..rows.len().min(MOST_LINES + 1)).rfind(is_last_of_header) {
        // A second row of headings, such as `English, Spanish` under `Word, Translation`.
        Some(height) => height + usize::from(is_more_headings(&rows[height])),
        None => usize::from(matches!(rows, [only] if is_more_headings(only))),
    }
}

/// Whether a row reads as the headings of the data below it.
fn heads(row: &Row, data: &[Row]) -> bool {
    let heads_numbers = |(&column, name): (&usize, &String)| {
        let is_label = has_letter(name) && !name.contains('/');
        is_label && most_cells(data, column, |cell| !has_letter(cell))
    };
    // In a row of bare words, `term` is more likely one of them than a heading.
    let of_words = word_columns(data);
    let heads_words = |(&column, name): (&usize, &String)| {
        let is_sure = is_among(name, "word words") || name.contains(char::is_whitespace);
        names_words(name) && (is_sure || of_words == [column])
    };
    let is_heading = |(&column, name): (&usize, &String)| {
        let is_lower = |cell: &str| cell.starts_with(char::is_lowercase);
        is_known_or_numbered(name)
            || (name.starts_with(char::is_uppercase) && most_cells(data, column, is_lower))
    };
    row.iter().any(heads_numbers)
        || row.iter().all(is_heading)
        || (row.values().all(|name| has_letter(name)) && row.iter().any(heads_words))
}

/// The columns that are mostly words, but not one in which words repeat, as parts of speech do.
pub(super) fn word_columns(data: &[Row]) -> Vec<usize> {
    let is_word = |cell: &str| text::is_word(cell.trim_end_matches('.'));
    let is_varied = |&column: &usize| {
        cells_in(data, column).collect::<AHashSet<_>>().len() * 3
            > cells_in(data, column).count() * 2
    };
    let used: BTreeSet<usize> = data.iter().flat_map(Row::keys).copied().collect();
    let sampled = used.into_iter().take(SAMPLE_LINES);
    let all: Vec<_> = sampled.filter(|&column| most_cells(data, column, is_word)).collect();
    let varied: Vec<_> = all.iter().copied().filter(is_varied).collect();
    if varied.is_empty() { all } else { varied }
}

fn is_known_or_numbered(name: &str) -> bool {
    is_known(name) || has_letter(name) && name.ends_with(char::is_numeric)
}

fn most_cells(rows: &[Row], column: usize, test: impl Fn(&str) -> bool) -> bool {
    cells_in(rows, column).filter(|cell| test(cell)).count() * 2 > cells_in(rows, column).count()
}
