//! Values that users choose by name, kept in small tables.

use crate::{Fault, Result};

/// Finds a name in a table, or says which names there are.
pub(crate) fn look_up<T, const N: usize>(
    table: [(&'static str, T); N],
    name: &str,
    what: &'static str,
) -> Result<T, Fault> {
    let known = table.each_ref().map(|&(name, _)| name);
    match table.into_iter().find(|(known, _)| known.eq_ignore_ascii_case(name)) {
        Some((_, value)) => Ok(value),
        None => Err(Fault::UnknownName { what, name: name.into(), known: known.into() }),
    }
}

pub(crate) fn name_of<T: PartialEq, const N: usize>(
    table: [(&'static str, T); N],
    value: &T,
) -> Option<&'static str> {
    table.into_iter().find(|(_, known)| known == value).map(|(name, _)| name)
}
