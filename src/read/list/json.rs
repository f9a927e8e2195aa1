//! The reader of the format `json`, which also takes JSON Lines and the lists of programs.
//!
//! Values stay as text until they are wanted, so that memory grows in step with the file.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Deserializer, value::RawValue};

use super::{Column, EntryCollector, collector::Reading, table, table::no_such_column};
use crate::{
    Error, Result, diagnostic,
    read::{header, rows, trim::SAMPLE_LINES},
    text::quoted,
    text::{self, is_among},
};

const LIST_KEYS: &str = "words wordlist word_list word-list vocabulary data items entries list";
const MOST_DEPTH: usize = 32;

type Object<'a> = BTreeMap<String, &'a RawValue>;

pub(super) fn starts(text: &str) -> bool {
    let inside = unwrapped(text).strip_prefix(['[', '{']);
    inside
        .is_some_and(|inside| inside.trim_start().starts_with(['"', '\'', '“', '{', '[', ']', '}']))
}

/// Without comments, and without the `const cards =` and `;` of a program.
fn unwrapped(text: &str) -> &str {
    let text = text::without_outer_comments(text);
    let name = text.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || " _.".contains(c));
    name.strip_prefix('=').map_or(text, |value| value.trim_start().trim_end_matches(';'))
}

pub(super) fn read(text: &str, collector: &mut EntryCollector) -> Result<Reading> {
    fn parse(text: &str) -> serde_json::Result<Vec<&RawValue>> {
        Deserializer::from_str(text).into_iter().collect()
    }
    let requoted;
    let values = match parse(unwrapped(text)) {
        Ok(values) => values,
        Err(error) => {
            requoted = unwrapped(text).replace(['\'', '“', '”'], "\"");
            parse(&requoted).map_err(|_| bad_json(error))?
        }
    };
    match values[..] {
        [only] => words_of(only, 0, collector),
        _ => words_of_items(&values, 0, collector),
    }
}

fn bad_json(cause: impl std::fmt::Display) -> Error {
    Error::Dictionary(diagnostic!("this starts like JSON, but is not: {cause}"))
}

fn parsed<'a, T: Deserialize<'a>>(value: &'a RawValue) -> Result<T> {
    serde_json::from_str(value.get()).map_err(bad_json)
}

fn is_nested(value: &RawValue) -> bool {
    value.get().starts_with(['[', '{'])
}

fn words_of(value: &RawValue, depth: usize, collector: &mut EntryCollector) -> Result<Reading> {
    match value.get().chars().next() {
        _ if depth > MOST_DEPTH => Err(bad_json("it is nested too deeply")),
        Some('[') => words_of_items(&parsed::<Vec<_>>(value)?, depth + 1, collector),
        Some('{') => words_of_object(&parsed(value)?, depth + 1, collector),
        Some('"') => {
            collector.take(&table::trimmed_cell(&parsed::<String>(value)?)).map(|()| Reading::Items)
        }
        _ => Err(Error::Dictionary(diagnostic!(
            "the JSON holds {}, which is not a word",
            quoted(value.get())
        ))),
    }
}

/// Arrays are the rows of a table. So are objects, unless each holds a list of words.
fn words_of_items(
    items: &[&RawValue],
    depth: usize,
    collector: &mut EntryCollector,
) -> Result<Reading> {
    let first: Object = items.first().and_then(|first| parsed(first).ok()).unwrap_or_default();
    let asked = collector.options.column;
    let is_asked = |key: &str| matches!(asked, Some(Column::Heading(name)) if name == key);
    let is_wanted_list = |key: &str| is_asked(key) || (asked.is_none() && names_a_list(key));
    let has_list = first.iter().any(|(key, value)| is_nested(value) && is_wanted_list(key));
    if has_list || !items.first().is_some_and(|first| is_nested(first)) {
        return items.iter().try_fold(Reading::Items, |_, item| words_of(item, depth, collector));
    }
    let is_kept = |(index, key): &(usize, String)| {
        *index < SAMPLE_LINES || is_asked(key) || header::names_words(key)
    };
    let keys: Vec<_> = first.into_keys().enumerate().filter(is_kept).map(|(_, key)| key).collect();
    // Whatever is not text is as good as a count.
    let cell = |value: Option<&&RawValue>| {
        let text = value.and_then(|value| parsed::<String>(value).ok());
        text.map_or_else(|| "0".into(), |text| table::trimmed_cell(&text))
    };
    let cells = |item: &&RawValue| match (parsed::<Vec<&RawValue>>(item), parsed::<Object>(item)) {
        (Ok(cells), _) => cells.iter().map(Some).map(cell).collect(),
        (_, Ok(object)) => keys.iter().map(|key| cell(object.get(key))).collect(),
        _ => vec![cell(Some(item))],
    };
    let rows = items.iter().map(|item| rows::row(cells(item).into_iter().enumerate()));
    table::read(rows::row(keys.iter().map(|key| key.trim()).enumerate()), rows, true, collector)
}

fn names_a_list(key: &str) -> bool {
    is_among(key, LIST_KEYS) || key.starts_with("words")
}

/// The words are in lists under some of the keys, or else are the keys.
fn words_of_object(
    object: &Object,
    depth: usize,
    collector: &mut EntryCollector,
) -> Result<Reading> {
    let nested: Vec<String> =
        object.keys().filter(|&key| is_nested(object[key])).cloned().collect();
    let has_other_fields = nested.len() < object.len();
    let asked = collector.options.column;
    let lists = match (asked, &nested[..]) {
        (Some(Column::All), _) => nested.clone(),
        (Some(Column::Heading(key)), _) if nested.contains(key) => vec![key.clone()],
        (Some(column), _) => {
            return Err(no_such_column(column, &nested));
        }
        (None, [key]) if names_a_list(key) => nested.clone(),
        (None, _) if has_other_fields && nested.iter().any(|key| key == "words") => {
            vec!["words".to_owned()]
        }
        (None, _) => Vec::new(),
    };
    if lists.is_empty() {
        let are_most_nested = nested.len() * 2 > object.len();
        let has_several =
            |key: &String| parsed::<Vec<&RawValue>>(object[key]).is_ok_and(|items| items.len() > 1);
        collector.doubt(
            nested
                .iter()
                .find(|key| are_most_nested || has_several(key))
                .map(|key| object[key].get()),
        );
        object.keys().try_for_each(|key| collector.take_one(key))?;
        return Ok(Reading::Keys);
    }
    // The column named these lists, and nothing inside them.
    collector.options.column = None;
    for key in &lists {
        words_of(object[key], depth, collector)?;
    }
    collector.options.column = asked;
    Ok(Reading::Items)
}
