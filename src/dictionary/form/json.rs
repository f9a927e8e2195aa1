//! Word lists as JSON.

use serde_json::Value;

use crate::Fault;

pub(super) struct Words {
    pub entries: Vec<String>,
    /// Whether the entries are keys, and arrays under them could have been meant.
    pub ignores_arrays: bool,
}

/// An array's items, or an object's keys, or its one array of `words`. `None` if this is not JSON.
pub(super) fn words(text: &str) -> Option<Result<Words, Fault>> {
    let inside = text.strip_prefix(['[', '{'])?.trim_start();
    let refuse = |error: serde_json::Error| Fault::BadJson(error.to_string());
    let is_json = inside.starts_with(['"', '\'', '“', '{', '[', ']', '}']);
    is_json.then(|| serde_json::from_str(text).map_err(refuse).and_then(words_of))
}

fn words_of(value: Value) -> Result<Words, Fault> {
    let items = match value {
        Value::Object(mut object) => {
            let arrays: Vec<String> = object
                .iter()
                .filter(|(_, value)| value.is_array())
                .map(|(key, _)| key.clone())
                .take(2)
                .collect();
            return match &arrays[..] {
                [key] if key.to_lowercase().starts_with("word") && key != "word" => {
                    words_of(object[key].take())
                }
                _ => Ok(Words {
                    entries: object.into_iter().map(|(key, _)| key).collect(),
                    ignores_arrays: !arrays.is_empty(),
                }),
            };
        }
        Value::Array(items) => items,
        other => vec![other],
    };
    Ok(Words {
        entries: items.into_iter().map(word_of).collect::<Result<_, _>>()?,
        ignores_arrays: false,
    })
}

fn word_of(item: Value) -> Result<String, Fault> {
    match item.get("word").unwrap_or(&item) {
        Value::String(word) => Ok(word.clone()),
        other => Err(Fault::NotAJsonWord(other.to_string())),
    }
}
