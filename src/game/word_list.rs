//! The words that a game is played with.

use std::hash::{Hash, Hasher};

use serde::{Deserialize, Serialize};

use crate::{Dictionary, Identity, Interrupt, Language, ListName};

/// A game's word list. Two are equal if they stand for the same words.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(from = "Identity", into = "Identity")]
pub enum WordList {
    /// The words themselves.
    Loaded(Dictionary),
    /// What a record keeps of them. A finished game opens without its list.
    Recorded(Identity),
}

impl WordList {
    pub(crate) fn identity(&self) -> Identity {
        match self {
            Self::Loaded(dictionary) => dictionary.identity(),
            Self::Recorded(identity) => identity.clone(),
        }
    }

    /// The code of the words' language, where that is known.
    pub fn language(&self) -> Option<&str> {
        match self {
            Self::Loaded(dictionary) => dictionary.language(),
            Self::Recorded(identity) => identity.language.as_deref(),
        }
    }

    /// Which of a language's own lists this is. `None` for a list of one's own.
    pub fn name(&self, interrupt: Interrupt) -> Option<ListName> {
        let identity = self.identity();
        if let Some(stored) = &identity.builtin {
            return ListName::from_stored(stored);
        }
        // A list from the system has no name in a record, as another system's may differ.
        let language = Language::named(identity.language.as_ref()?).ok()??;
        let whole = Dictionary::builtin(Some(language), false, false, interrupt).ok()?;
        whole.can_stand_for(&identity).then_some(ListName::whole(Some(language)))
    }

    /// The words, if they can be had. A built-in list comes as it is today.
    pub fn dictionary(&self, interrupt: Interrupt) -> Option<Dictionary> {
        if let Self::Loaded(dictionary) = self {
            return Some(dictionary.clone());
        }
        let ListName { language, common, clean } = self.name(interrupt)?;
        Dictionary::builtin(language, common, clean, interrupt).ok()
    }
}

impl From<Identity> for WordList {
    fn from(identity: Identity) -> Self {
        Self::Recorded(identity)
    }
}

impl From<WordList> for Identity {
    fn from(words: WordList) -> Self {
        words.identity()
    }
}

impl PartialEq for WordList {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Hash for WordList {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
}
