//! How familiar a word is, and whether it is fit to be said.

/// SCOWL's size of the smallest list that has the word: 10 for the commonest, 80 for the rarest.
/// `docs/words.md` has the scale.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Familiarity(pub u8);

impl Familiarity {
    pub const COMMONEST: Self = Self(20);
    pub const FAMILIAR: Self = Self(25);
    pub const KNOWN: Self = Self(35);
    pub const EVERYDAY: Self = Self(50);
    /// The last of the everyday levels: contrived forms, and crude words.
    pub const MARGINAL: Self = Self(55);
    /// In a language for which there are no counts.
    pub const UNRATED: Self = Self(58);
    pub const RAREST: Self = Self(80);
    /// It counts when it is guessed, and is never volunteered.
    pub const OFFENSIVE: Self = Self(99);

    pub fn is_everyday(self) -> bool {
        self <= Self::MARGINAL
    }

    /// Whether hints and bots may offer it.
    pub fn is_suggested(self) -> bool {
        self <= Self::UNRATED
    }

    pub fn is_offensive(self) -> bool {
        self >= Self::OFFENSIVE
    }
}
