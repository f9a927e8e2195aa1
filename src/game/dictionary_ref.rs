//! The words that a game is played with.

use std::hash::{Hash, Hasher};

use crate::{
    Dictionary, Error, Identity, Interrupt, Language, ListName, diagnostic, text::counted,
};

/// A game's dictionary, or enough to know it again. Two are equal if they stand for the same words.
#[derive(Clone, Debug)]
pub enum DictionaryRef {
    /// The words themselves.
    Loaded(Dictionary),
    /// What a record keeps of them. A finished game opens without its list.
    Recorded(Identity),
}

impl DictionaryRef {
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
        let (language, clean, _) = on_system(&identity, interrupt)?;
        Some(ListName { language: Some(language), common: false, clean })
    }

    /// The words, if they can be had. A built-in list comes as it is today.
    pub fn dictionary(&self, interrupt: Interrupt) -> Option<Dictionary> {
        match self {
            Self::Loaded(dictionary) => Some(dictionary.clone()),
            Self::Recorded(Identity { builtin: Some(stored), .. }) => {
                Dictionary::named(ListName::from_stored(stored)?).ok()
            }
            Self::Recorded(identity) => on_system(identity, interrupt).map(|(.., words)| words),
        }
    }
}

/// The list on this system that has those words: its language, whether it is clean, and itself.
/// Such a list has no name in a record, as another system's may differ.
fn on_system(
    identity: &Identity,
    interrupt: Interrupt,
) -> Option<(&'static Language, bool, Dictionary)> {
    let language = Language::named(identity.language.as_ref()?).ok()??;
    [false, true].into_iter().find_map(|clean| {
        let words = Dictionary::from_system(language, clean, interrupt).ok()?;
        words.can_stand_for(identity).then_some((language, clean, words))
    })
}

impl PartialEq for DictionaryRef {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Hash for DictionaryRef {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
}

pub(crate) fn wrong_list(needed: &Identity) -> Error {
    let words = counted(needed.words, "word");
    Error::Dictionary(
        diagnostic!("this game was begun with another word list, of {words}")
            .with_remedy("same_list"),
    )
}
