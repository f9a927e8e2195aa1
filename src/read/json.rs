//! JSON as rows. A list has a row for each item, and an object has one for each key.

use std::{borrow::Cow, fmt};

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::{headings, rows::TakeRow};
use crate::{Error, Result, diagnostic, text};

/// An object with more keys than this is a list of words, and not a wrapper round one.
const MOST_WRAPPER_KEYS: usize = 10;

pub(super) enum Json<'a> {
    List(Vec<&'a RawValue>),
    Object(Pairs<'a>),
}

/// The keys and values of an object, in their own order.
pub(super) struct Pairs<'a>(Vec<(String, &'a RawValue)>);

pub(super) fn starts(text: &str) -> bool {
    let mut marks = text::without_outer_comments(text).chars().filter(|c| !c.is_whitespace());
    matches!([marks.next(), marks.next()], [Some('[' | '{'), Some('"' | '[' | '{')])
}

impl<'a> Json<'a> {
    /// Of an object that wraps a list, it takes the value of `key`, or of a key such as `words`.
    /// It says whether it did that.
    pub fn parse(text: &'a str, key: Option<&str>) -> Result<(Self, bool)> {
        let values = serde_json::Deserializer::from_str(text::without_outer_comments(text));
        let values: Vec<&RawValue> =
            values.into_iter().collect::<Result<_, _>>().map_err(not_json)?;
        let [whole] = values[..] else { return Ok((Self::List(values), false)) };
        let inner = wrapped(whole, key, 2);
        let value = inner.unwrap_or(whole);
        let list = || Self::List(parsed(value).unwrap_or(vec![value]));
        Ok((parsed(value).map_or_else(list, Self::Object), inner.is_some()))
    }

    /// Whether its first row is a header, which it is in a list of objects.
    pub fn has_header(&self) -> bool {
        matches!(self, Self::List(items) if items.first().is_some_and(|item| item.get().starts_with('{')))
    }

    pub fn for_each_row(&self, take: TakeRow) -> Result<()> {
        let mut take = |cells: Vec<(usize, Cow<str>)>| {
            take(&Vec::from_iter(cells.iter().map(|(column, text)| (*column, text.trim()))))
        };
        match self {
            Self::Object(Pairs(pairs)) => {
                for (key, value) in pairs {
                    if !take([(0, key.into())].into_iter().chain(cells(1, value)).collect())? {
                        break;
                    }
                }
            }
            Self::List(items) => {
                let keys =
                    items.first().and_then(|first| parsed(first)).unwrap_or(Pairs(Vec::new())).0;
                take(keys.iter().map(|(key, _)| key.into()).enumerate().collect())?;
                let columns = ahash::AHashMap::from_iter(keys.iter().map(|(key, _)| key).zip(0..));
                for item in items {
                    let values = match (parsed::<Pairs>(item), parsed::<Vec<_>>(item)) {
                        (Some(Pairs(pairs)), _) => pairs
                            .iter()
                            .filter_map(|(key, value)| Some((*columns.get(key)?, *value)))
                            .collect(),
                        (_, Some(values)) => values.into_iter().enumerate().collect(),
                        _ => vec![(0, *item)],
                    };
                    if !take(
                        values
                            .into_iter()
                            .flat_map(|(column, value)| cells(column, value))
                            .collect(),
                    )? {
                        break;
                    }
                }
            }
        }
        Ok(())
    }
}

/// A string is a cell, and so is each string of a list.
fn cells(column: usize, value: &RawValue) -> impl Iterator<Item = (usize, Cow<'_, str>)> {
    let values = parsed(value).unwrap_or_else(|| vec![value]).into_iter();
    let texts = values.filter_map(|value| serde_json::from_str::<String>(value.get()).ok());
    texts.map(move |text| (column, text.into()))
}

fn wrapped<'a>(value: &'a RawValue, key: Option<&str>, depth: usize) -> Option<&'a RawValue> {
    let Pairs(pairs) = parsed(value).filter(|_| depth > 0)?;
    let is_wanted = |own: &str| match key {
        Some(key) => own.eq_ignore_ascii_case(key),
        None => pairs.len() <= MOST_WRAPPER_KEYS && headings::has(own, &["words"]),
    };
    let found =
        pairs.iter().find(|(own, value)| is_wanted(own) && value.get().starts_with(['[', '{']));
    let mut inner = pairs.iter().filter(|_| pairs.len() <= MOST_WRAPPER_KEYS);
    found
        .map(|&(_, value)| value)
        .or_else(|| inner.find_map(|(_, own)| wrapped(own, key, depth - 1)))
}

/// A list or an object, if the value is of that kind.
fn parsed<'a, T: Deserialize<'a>>(value: &'a RawValue) -> Option<T> {
    value.get().starts_with(['[', '{']).then(|| serde_json::from_str(value.get()).ok())?
}

fn not_json(cause: serde_json::Error) -> Error {
    Error::Dictionary(diagnostic!("this starts like JSON, but is not: {cause}"))
}

impl<'a> Deserialize<'a> for Pairs<'a> {
    fn deserialize<D: Deserializer<'a>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_map(Pairs(Vec::new()))
    }
}

impl<'a> Visitor<'a> for Pairs<'a> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<M: MapAccess<'a>>(mut self, mut map: M) -> Result<Self, M::Error> {
        while let Some(pair) = map.next_entry()? {
            self.0.push(pair);
        }
        Ok(self)
    }
}
