//! How familiar a word is, and whether it is fit to be said.

/// A level on SCOWL's scale, from 10 for the commonest words to 80 for the rarest. Records store
/// these numbers. `docs/words.md` has the scale.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Familiarity(pub u8);

impl Familiarity {
    pub const COMMONEST: Self = Self(20);
    pub const FAMILIAR: Self = Self(25);
    pub const KNOWN: Self = Self(35);
    pub const EVERYDAY: Self = Self(50);
    /// Junk and crude words that the source list ranks as common.
    pub const MARGINAL: Self = Self(55);
    /// A word of which its language's data knows nothing.
    pub const UNRATED: Self = Self(58);
    pub const RAREST: Self = Self(80);
    /// A spelling dictionary allows it, but it is hardly ever used. Many such forms are junk.
    pub const UNUSED: Self = Self(85);
    /// It counts when it is guessed, and is never volunteered.
    pub const OFFENSIVE: Self = Self(99);

    pub fn is_familiar(self) -> bool {
        self <= Self::FAMILIAR
    }

    pub fn is_everyday(self) -> bool {
        self <= Self::EVERYDAY
    }

    /// Whether a hint may offer it, and a bot may play it.
    pub fn is_suggested(self) -> bool {
        self.is_everyday() || self == Self::UNRATED
    }

    /// Whether a review may show it. The levels above the rarest are for junk and rude words.
    pub fn is_shown(self) -> bool {
        self != Self::MARGINAL && self <= Self::RAREST
    }
}
