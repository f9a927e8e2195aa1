//! A spelling list as it is written: in its own order, with its capitals and its phrases.

use ahash::AHashSet;

use super::{EntryCollector, ReadOptions, merged, read_sheet, title};
use crate::{
    Dictionary, DictionaryBuilder, Error, Interrupt, Loaded, Result, Source, diagnostic,
    read::{
        header::names_total,
        rows::LINE_BREAK,
        sheet::Sheet,
        title::{group_headings, has_title_word, is_heading},
        trim::{DELIMITERS, bare, is_numbered, uncounted, unlabelled, unnumbered},
    },
    text::listed,
    text::{self, has_letter, is_among, is_capitalised, is_letter},
};

const MOST_WORDS_IN_A_PHRASE: usize = 3;
const FORM_FIELDS: &str = "name date class teacher note notes";

/// The words and short phrases of a file. What else it has is named in a warning.
pub fn spelling_list(
    source: Source,
    options: ReadOptions,
    interrupt: Interrupt,
) -> Result<Loaded<Vec<String>>> {
    source.read(Error::Dictionary, interrupt, |sheets, warnings| {
        let (mut words, mut left_out) = (Vec::new(), Vec::new());
        warnings.extend(merged(sheets));
        for sheet in sheets {
            let mut builder = DictionaryBuilder::new(options.letters);
            let options = ReadOptions { proper_nouns: Some(true), ..options };
            let mut collector = EntryCollector::new(options, &mut builder, interrupt);
            collector.written = Some(Vec::new());
            let mut titled = title::titled(sheet, options, false);
            let body = sheet.rest(titled.body);
            let list = options.format.is_none().then(|| {
                without_notes(&body, &group_headings(&sheet.text, is_name), &mut left_out)
            });
            let reading = read_sheet(list.as_ref().unwrap_or(&body), &mut collector)?;
            for entry in collector.written.take().unwrap_or_default() {
                split_entry(&entry, &mut words, &mut left_out);
            }
            titled.doubtful = titled.doubtful.filter(|&line| match &words[..] {
                [first, next, ..] => {
                    first == line && !(is_name(line) && next.starts_with(char::is_lowercase))
                }
                _ => false,
            });
            warnings.extend(titled.warnings(|line| !is_among(line, "word")));
            // Every entry is accounted for here, so only a guess between columns is worth telling.
            warnings
                .extend(collector.close(reading)?.into_iter().filter(|_| reading.is_of_table()));
        }
        let mut seen = AHashSet::new();
        words.retain(|word| seen.insert(word.to_lowercase()));
        warnings.extend(
            (!left_out.is_empty()).then_some(diagnostic!("left out {}", listed(&left_out))),
        );
        Ok(words)
    })
}

/// Without headings, the fields of a form, what is written round a numbered list, and its examples.
fn without_notes<'a>(
    sheet: &'a Sheet,
    headings: &AHashSet<&str>,
    left_out: &mut Vec<String>,
) -> Sheet<'a> {
    let text = &*sheet.text;
    let is_numbered_list = text::lines(text).filter(|line| is_numbered(line)).count() > 1;
    // In a glossary, `Date: a day of the month` is an entry like the others.
    let is_glossary = text::lines(text)
        .any(|line| line.contains(':') && unlabelled(line) == line && !is_form_field(line));
    // Above the last word, `Total,7` may be a word like the others.
    let filled: Vec<&str> = text::lines(text).filter(|line| has_letter(line)).collect();
    let totals: AHashSet<&str> = filled.into_iter().rev().take_while(|l| is_total(l)).collect();
    let mut is_above_list = true;
    sheet.edited(|mut line| {
        is_above_list &= !is_numbered(line);
        let is_plain = has_letter(line)
            && !is_numbered(line)
            && !line.trim().contains([',', ';', ':', '\t', '#']);
        let is_note = is_above_list || has_title_word(line) || is_sentence(line, 1);
        if is_numbered_list && is_plain && is_note
            || !is_glossary && is_form_field(line)
            || headings.contains(line)
            || totals.contains(line)
        {
            left_out.push(line.trim().into());
            return "";
        }
        // `1. because I came because you asked.`
        if is_numbered(line)
            && !line.contains([':', '\t'])
            && let Some((word, example)) = unnumbered(line).split_once(' ')
            && has_letter(word)
            && is_sentence(example, 2)
            && example.ends_with(['.', '!', '?'])
        {
            left_out.push(example.trim().into());
            line = word;
        }
        // The reader drops a note in brackets, but `sudden(ly)` stands for another word.
        let has_ending =
            |token: &&str| token.split_once('(').is_some_and(|(word, _)| word.ends_with(is_letter));
        left_out.extend(
            line.split_whitespace().filter(has_ending).map(|token| token.replace(['(', ')'], "")),
        );
        line
    })
}

/// Whether a word needs its capital, as `Wednesday` does and the title `Animals` does not.
fn is_name(word: &str) -> bool {
    !word.contains(' ') && !Dictionary::english(false, false).contains(&word.to_lowercase())
}

/// Whether it is a filled-in line such as `Name: Sam`.
fn is_form_field(line: &str) -> bool {
    line.split_once(':').is_some_and(|(label, value)| {
        let label = label.trim();
        is_capitalised(label) && is_among(label, FORM_FIELDS) && has_letter(value)
    })
}

/// Whether it is a row such as `Total,7`, `Grand Total,7` or `TOTAL: 20 words`.
fn is_total(line: &str) -> bool {
    let is_label = |cell: &str| cell.starts_with(char::is_uppercase) && names_total(cell);
    let mut cells = line.split(DELIMITERS).flat_map(|cell| cell.split(':'));
    line.contains(char::is_numeric) && cells.any(|cell| is_label(uncounted(bare(cell))))
}

/// An entry may be several words, such as `night, knight` or `their/there`.
fn split_entry(entry: &str, words: &mut Vec<String>, left_out: &mut Vec<String>) {
    for group in entry.split([',', ';', '\n']).flat_map(|part| part.split(LINE_BREAK)) {
        let first_length = group.split('/').next().map_or(0, |first| text::length(first.trim()));
        for (index, part) in group.split('/').map(str::trim).enumerate() {
            let is_item_mark = !has_letter(part) || (part.len() == 2 && part.ends_with(')'));
            // `alto/a` gives another ending, not another word.
            if index > 0 && !part.is_empty() && text::length(part) * 2 < first_length {
                left_out.push(format!("/{part}"));
            } else if is_spelling(part) {
                words.push(part.into());
            } else if !is_item_mark {
                left_out.push(part.into());
            }
        }
    }
}

fn is_spelling(text: &str) -> bool {
    let is_joiner = |c: char| c.is_whitespace() || matches!(c, '\'' | '’' | '-' | '‐' | '‑' | '.');
    let is_short = text.split_whitespace().count() <= MOST_WORDS_IN_A_PHRASE;
    has_letter(text)
        && text.chars().all(|c| is_letter(c) || is_joiner(c))
        && is_short
        && !is_heading(text)
}

/// Whether it starts with a capital, and has more than that many words.
fn is_sentence(text: &str, words: usize) -> bool {
    text.trim_start().starts_with(char::is_uppercase) && text.split_whitespace().count() > words
}
