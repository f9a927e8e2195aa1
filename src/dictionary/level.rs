//! How familiar a word is.

/// SCOWL's size of the smallest list that has the word: 10 for the commonest, 80 for the rarest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Level(pub u8);

impl Level {
    pub const EVERYDAY: Self = Self(50);
    pub const RARE: Self = Self(80);

    pub fn is_everyday(self) -> bool {
        self <= Self::EVERYDAY
    }
}
