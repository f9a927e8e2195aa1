//! The words of a solution. Many callers only pass them on, so they are copied only when needed.

use std::{
    hash::{Hash, Hasher},
    sync::OnceLock,
};

use crate::{Dictionary, dictionary::WordId, parallel::made_once};

#[derive(Debug)]
pub(super) enum FoundWords {
    /// Places in a list, and the words themselves once they have been asked for.
    InList(Dictionary, Vec<WordId>, OnceLock<Vec<String>>),
    Stored(Vec<String>),
}

impl FoundWords {
    pub fn strings(&self) -> &[String] {
        match self {
            Self::InList(.., copies) => {
                made_once(copies, || self.iter().map(Into::into).collect()).as_slice()
            }
            Self::Stored(words) => words,
        }
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = &str> {
        let count = match self {
            Self::InList(_, ids, _) => ids.len(),
            Self::Stored(words) => words.len(),
        };
        (0..count).map(move |index| match self {
            Self::InList(list, ids, _) => list.spelling(ids[index]),
            Self::Stored(words) => &words[index],
        })
    }
}

impl From<Vec<String>> for FoundWords {
    fn from(words: Vec<String>) -> Self {
        Self::Stored(words)
    }
}

impl PartialEq for FoundWords {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter())
    }
}

impl Eq for FoundWords {}

impl Hash for FoundWords {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.iter().for_each(|word| word.hash(state));
    }
}
