//! What a pickle holds of a dictionary: the words themselves, as a built-in list may change.

use serde::{Deserialize, Serialize};

use super::{Dictionary, DictionaryBuilder, Skipped, Words};
use crate::{Error, Interrupt, Letters, Result};

#[derive(Serialize, Deserialize)]
pub(super) struct Stored {
    /// With a space after each. Their other spellings come last.
    words: String,
    #[serde(flatten)]
    letters: Letters,
    skipped: Skipped,
}

impl From<Dictionary> for Stored {
    fn from(dictionary: Dictionary) -> Self {
        let spellings = dictionary.spellings().chain(dictionary.0.variants.words());
        Self {
            words: spellings.flat_map(|word| [word, " "]).collect(),
            letters: dictionary.letters(),
            skipped: dictionary.skipped().clone(),
        }
    }
}

impl TryFrom<Stored> for Dictionary {
    type Error = Error;

    fn try_from(stored: Stored) -> Result<Self> {
        let mut builder = DictionaryBuilder::new(stored.letters);
        stored.words.split(' ').try_for_each(|word| builder.add(word))?;
        let words = builder.into_words(Interrupt::NEVER)?;
        Ok(Words { skipped: stored.skipped, ..words }.into())
    }
}
