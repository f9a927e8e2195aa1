//! Which of the lists that come with a language a list is.

use std::fmt;

use crate::Language;

/// A language's own list, or a part of it. These are the arguments of `Dictionary::builtin`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ListName {
    /// `None` is English.
    pub language: Option<&'static Language>,
    /// Whether it has only the everyday words.
    pub common: bool,
    /// Whether it leaves out offensive and crude words.
    pub clean: bool,
}

impl ListName {
    /// All the words of a language.
    pub fn whole(language: Option<&'static Language>) -> Self {
        Self { language, common: false, clean: false }
    }

    /// Reads a name as records and the history store it, such as `en-common-clean`.
    pub fn from_stored(stored: &str) -> Option<Self> {
        let language = Language::named(stored).ok()?;
        let name =
            Self { language, common: stored.contains("-common"), clean: stored.contains("-clean") };
        (name.to_string() == stored).then_some(name)
    }
}

impl fmt::Display for ListName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let code = self.language.map_or("en", |language| language.code);
        let common = if self.common { "-common" } else { "" };
        write!(f, "{code}{common}{}", if self.clean { "-clean" } else { "" })
    }
}
