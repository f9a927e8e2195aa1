//! The reader of the format `json`, which also takes JSON Lines and Python's lists.

use serde_json::{Deserializer, Value};

use super::{Column, Ledger, table, trim::is_among};
use crate::{Error, Fault, Reading, Result, text};

const LIST_KEYS: &str = "words wordlist word_list word-list vocabulary data items entries list";

pub(super) fn starts(text: &str) -> bool {
    let inside = text::without_outer_comments(text).strip_prefix(['[', '{']);
    inside
        .is_some_and(|inside| inside.trim_start().starts_with(['"', '\'', '“', '{', '[', ']', '}']))
}

pub(super) fn read(text: &str, ledger: &mut Ledger) -> Result<Reading> {
    let text = text::without_outer_comments(text);
    let parse =
        |text: &str| Deserializer::from_str(text).into_iter().collect::<Result<Vec<Value>, _>>();
    let mut values = parse(text)
        .or_else(|error| parse(&text.replace(['\'', '“', '”'], "\"")).map_err(|_| error))
        .map_err(|error| Error::Dictionary(Fault::BadJson(error.to_string())))?;
    words_of(if values.len() == 1 { values.remove(0) } else { Value::Array(values) }, ledger)
}

fn words_of(value: Value, ledger: &mut Ledger) -> Result<Reading> {
    let is_nested = |value: &Value| value.is_array() || value.is_object();
    let asked = ledger.options.column;
    match value {
        Value::String(word) => ledger.take(&table::trimmed_cell(&word))?,
        Value::Array(items) if items.first().is_some_and(is_nested) => {
            // Objects are a table whose header is their keys.
            let keys: Vec<String> =
                items[0].as_object().into_iter().flatten().map(|(key, _)| key.clone()).collect();
            let cell =
                |value: &Value| value.as_str().map_or_else(|| "0".into(), table::trimmed_cell);
            let row = |item: &Value| match item {
                Value::Array(cells) => cells.iter().map(cell).collect(),
                Value::Object(_) => keys.iter().map(|key| cell(&item[key])).collect(),
                other => vec![cell(other)],
            };
            return table::read(keys.clone(), items.iter().map(row), true, ledger);
        }
        Value::Array(items) => {
            items.into_iter().try_for_each(|item| words_of(item, ledger).map(drop))?
        }
        Value::Object(mut object) => {
            let nested: Vec<String> =
                object.keys().filter(|&key| is_nested(&object[key])).cloned().collect();
            let lists = match (asked, &nested[..]) {
                (Some(Column::All), _) => nested.clone(),
                (Some(Column::Heading(key)), _) if nested.contains(key) => vec![key.clone()],
                (Some(column), _) => {
                    return Err(Error::Dictionary(Fault::NoSuchColumn(column.to_string(), nested)));
                }
                (None, [key]) if is_among(key, LIST_KEYS) || key.starts_with("words") => {
                    nested.clone()
                }
                (None, _) => nested
                    .iter()
                    .filter(|&key| key == "words" && nested.len() < object.len())
                    .cloned()
                    .collect(),
            };
            if lists.is_empty() {
                let is_list = |key: &&String| {
                    nested.len() * 2 > object.len() || object[*key].get(1).is_some()
                };
                ledger.doubt(nested.iter().find(is_list).map(|key| object[key].to_string()));
                object.keys().try_for_each(|key| ledger.take_one(key))?;
                return Ok(Reading::Keys);
            }
            ledger.options.column = None;
            lists.iter().try_for_each(|key| words_of(object[key].take(), ledger).map(drop))?;
            ledger.options.column = asked;
        }
        other => return Err(Error::Dictionary(Fault::NotAJsonWord(other.to_string()))),
    }
    Ok(Reading::Items)
}
