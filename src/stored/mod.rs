//! What users keep: game records, pickles, and the kinds of game in their history.
//!
//! The types here are the schema, and share nothing with the engine's own. Everything is written
//! in the newest format. A change to the schema takes a new format, and a step in `upgrade.rs`,
//! which is the only file that knows of older ones. `tests/compatibility/` has samples of each.

mod kind;
mod options;
mod pickle;
mod record;
mod restore;
mod upgrade;

pub use kind::{kind_of, settings_of_kind};
pub use pickle::{Pickled, PickledGame, pickled, unpickled};
pub use record::Record;
use serde::de::DeserializeOwned;

use crate::{Error, Result, diagnostic, text};

/// The format of the records and pickles that are written.
pub const FORMAT: u32 = 3;

fn flaw(what: &str) -> Error {
    Error::Value(diagnostic!("{what}"))
}

fn require(holds: bool, otherwise: &str) -> Result<()> {
    if holds { Ok(()) } else { Err(flaw(otherwise)) }
}

/// Reads JSON data that was under that key. An error names the part that is wrong, in terms that a
/// Python programmer knows.
fn read<T: DeserializeOwned>(json: &serde_json::Value, key: Option<&str>) -> Result<T> {
    serde_path_to_error::deserialize(json).map_err(|error| {
        let inner = error.path().iter().next().map(|_| error.path().to_string());
        let path = Vec::from_iter(key.into_iter().chain(inner.as_deref())).join(".");
        let cause = error.inner().to_string();
        let cause = match cause.rsplit_once(", expected ") {
            Some((found, "f64")) => format!("{found}, expected a number"),
            Some((found, "u8" | "u32" | "u64" | "usize" | "i128")) => {
                format!("{found}, expected a whole number in range")
            }
            _ => cause,
        };
        let cause = if path.is_empty() { cause } else { format!("in {path}, {cause}") };
        flaw(&text::printable(&text::shortened(&cause, 120)))
    })
}

fn parse(json: &str) -> Result<serde_json::Value> {
    serde_json::from_str(json).map_err(|error| flaw(&error.to_string()))
}
