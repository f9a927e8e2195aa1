//! The reader of the format `json`, which also takes JSON Lines and Python's lists.

use serde_json::{Deserializer, Map, Value};

use super::{Column, EntryCollector, table, trim::is_among};
use crate::{Error, Fault, Reading, Result, text};

const LIST_KEYS: &str = "words wordlist word_list word-list vocabulary data items entries list";

pub(super) fn starts(text: &str) -> bool {
    let inside = text::without_outer_comments(text).strip_prefix(['[', '{']);
    inside
        .is_some_and(|inside| inside.trim_start().starts_with(['"', '\'', '“', '{', '[', ']', '}']))
}

pub(super) fn read(text: &str, collector: &mut EntryCollector) -> Result<Reading> {
    let text = text::without_outer_comments(text);
    let parse =
        |text: &str| Deserializer::from_str(text).into_iter().collect::<Result<Vec<Value>, _>>();
    let mut values = parse(text)
        .or_else(|error| parse(&text.replace(['\'', '“', '”'], "\"")).map_err(|_| error))
        .map_err(|error| Error::Dictionary(Fault::BadJson(error.to_string())))?;
    words_of(if values.len() == 1 { values.remove(0) } else { Value::Array(values) }, collector)
}

fn words_of(value: Value, collector: &mut EntryCollector) -> Result<Reading> {
    match value {
        Value::String(word) => collector.take(&table::trimmed_cell(&word))?,
        Value::Array(items) if items.first().is_some_and(is_nested) => {
            return words_of_rows(&items, collector);
        }
        Value::Array(items) => {
            for item in items {
                words_of(item, collector)?;
            }
        }
        Value::Object(object) => return words_of_object(object, collector),
        other => return Err(Error::Dictionary(Fault::NotAJsonWord(other.to_string()))),
    }
    Ok(Reading::Items)
}

fn is_nested(value: &Value) -> bool {
    value.is_array() || value.is_object()
}

/// Arrays are the rows of a table. So are objects, whose keys are its header.
fn words_of_rows(items: &[Value], collector: &mut EntryCollector) -> Result<Reading> {
    let keys: Vec<String> = items[0].as_object().into_iter().flat_map(Map::keys).cloned().collect();
    // Whatever is not text is as good as a count.
    let cell = |value: &Value| value.as_str().map_or_else(|| "0".into(), table::trimmed_cell);
    let row = |item: &Value| match item {
        Value::Array(cells) => cells.iter().map(cell).collect(),
        Value::Object(_) => keys.iter().map(|key| cell(&item[key])).collect(),
        other => vec![cell(other)],
    };
    table::read(keys.clone(), items.iter().map(row), true, collector)
}

/// The words are in lists under some of the keys, or else are the keys.
fn words_of_object(
    mut object: Map<String, Value>,
    collector: &mut EntryCollector,
) -> Result<Reading> {
    let nested: Vec<String> =
        object.keys().filter(|&key| is_nested(&object[key])).cloned().collect();
    let has_other_fields = nested.len() < object.len();
    let names_a_list = |key: &str| is_among(key, LIST_KEYS) || key.starts_with("words");
    let asked = collector.options.column;
    let lists = match (asked, &nested[..]) {
        (Some(Column::All), _) => nested.clone(),
        (Some(Column::Heading(key)), _) if nested.contains(key) => vec![key.clone()],
        (Some(column), _) => {
            return Err(Error::Dictionary(Fault::NoSuchColumn(column.to_string(), nested)));
        }
        (None, [key]) if names_a_list(key) => nested.clone(),
        (None, _) if has_other_fields && nested.iter().any(|key| key == "words") => {
            vec!["words".to_owned()]
        }
        (None, _) => Vec::new(),
    };
    if lists.is_empty() {
        let are_most_nested = nested.len() * 2 > object.len();
        let could_be_words = |key: &&String| are_most_nested || object[*key].get(1).is_some();
        collector.doubt(nested.iter().find(could_be_words).map(|key| object[key].to_string()));
        object.keys().try_for_each(|key| collector.take_one(key))?;
        return Ok(Reading::Keys);
    }
    // The column named these lists, and nothing inside them.
    collector.options.column = None;
    for key in &lists {
        words_of(object[key].take(), collector)?;
    }
    collector.options.column = asked;
    Ok(Reading::Items)
}
