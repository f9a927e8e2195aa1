//! What a pickle holds of a dictionary: the words themselves, as a built-in list may change.

use serde::{Deserialize, Serialize};

use super::{Dictionary, DictionaryBuilder, Skipped, Words};
use crate::{Error, Fault, Interrupt, Letters, Result};

#[derive(Serialize, Deserialize)]
pub(super) struct Stored {
    /// With a space after each. Their other spellings come last.
    words: String,
    #[serde(flatten)]
    letters: Letters,
    skipped: Skipped,
    /// A character for each word, whose code is its level.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    levels: String,
}

impl From<Dictionary> for Stored {
    fn from(dictionary: Dictionary) -> Self {
        let lines = [dictionary.spelled_text(), dictionary.variants_text()].concat();
        Self {
            words: lines.replace('\n', " "),
            letters: dictionary.letters(),
            skipped: dictionary.skipped().clone(),
            levels: dictionary.0.levels.iter().copied().map(char::from).collect(),
        }
    }
}

impl TryFrom<Stored> for Dictionary {
    type Error = Error;

    fn try_from(stored: Stored) -> Result<Self> {
        let mut builder = DictionaryBuilder::new(stored.letters);
        stored.words.split(' ').try_for_each(|word| builder.add(word))?;
        let words = builder.into_words(Interrupt::NEVER)?;
        let levels = stored.levels.into_bytes();
        if !levels.is_empty() && levels.len() != words.played.len() {
            return Err(Error::Dictionary(Fault::Flaw("its levels do not fit its words".into())));
        }
        Ok(Words { levels, skipped: stored.skipped, ..words }.into())
    }
}
