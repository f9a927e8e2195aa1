//! How familiar the words of any list are, and which are rude. Its language's data decides.

use super::{BuiltinLists, Dictionary, DictionaryInner, builtin::FEWEST_COMMON_WORDS};
use crate::{Error, Interrupt, Letters, Result, diagnostic, parallel::made_once};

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

impl Dictionary {
    /// The code of its language, where that is known.
    pub fn language(&self) -> Option<&'static str> {
        let stated = self.letters().language.map(|language| language.code);
        stated.or_else(|| self.is_english().then_some("en"))
    }

    /// Rates a word as it is spelled.
    pub(crate) fn level(&self, word: &str) -> Familiarity {
        let Some(lists) = self.builtin_lists() else { return Familiarity::UNRATED };
        let word = self.normalize(word);
        let level = lists.level(&word);
        let is_rude = || self.rude_words().is_ok_and(|rude| rude.id_of(&word).is_some());
        // The built-in words have their accents, so it does not know a rude word that lost them.
        if self.letters().fold_accents && is_rude() && lists.rude.id_of(&word).is_none() {
            return Familiarity::OFFENSIVE;
        }
        // Somebody chose each word of a short list, so none of them is junk.
        if self.len() < FEWEST_COMMON_WORDS && !level.is_shown() && !is_rude() {
            return Familiarity::UNRATED;
        }
        level
    }

    /// The offensive and crude words of its language, which play by the same letters as it does.
    pub(crate) fn rude_words(&self) -> Result<&Self> {
        self.builtin_lists().ok_or(Error::Value(diagnostic!("rude words cannot be filtered, because this word list is not English and its language was not given; give its language too")))?;
        Ok(made_once(&self.0.rude_words, || Self::rude_in(self.letters())))
    }

    /// The offensive and crude words of the language of these letters, where none is English.
    pub(crate) fn rude_in(letters: Letters) -> Self {
        let rude = BuiltinLists::of(letters.language).rude.with_letters(letters, Interrupt::NEVER);
        rude.expect("every language has rude words")
    }

    /// This list without offensive and crude words.
    pub fn cleaned(&self) -> Result<Self> {
        match self.builtin_name() {
            Some(name) => Self::named(super::ListName { clean: true, ..name }),
            None => self.without(self.rude_words()?).non_empty(),
        }
    }

    /// A list that has all of this one's everyday words, and that may be far quicker to search.
    pub(crate) fn with_everyday_words(&self) -> &Self {
        self.builtin_name().map_or(self, |name| &BuiltinLists::of(name.language).rated)
    }

    /// The familiar words, if there are any.
    pub(crate) fn familiar(&self) -> Option<&Self> {
        let make = || {
            let words: Vec<&str> = match self.builtin_name() {
                Some(name) => BuiltinLists::of(name.language).familiar_words().collect(),
                None => self.words().filter(|word| self.level(word).is_familiar()).collect(),
            };
            DictionaryInner::from_sorted(words, [], self.letters()).non_empty().ok()
        };
        made_once(&self.0.familiar, make).as_ref()
    }

    /// `None` for a list that states no language, and is not mostly English.
    fn builtin_lists(&self) -> Option<&'static BuiltinLists> {
        self.language().map(|_| BuiltinLists::of(self.letters().language))
    }

    fn is_english(&self) -> bool {
        *made_once(&self.0.is_english, || {
            let english = Self::english(false, false);
            let known = self.sample().filter(|word| english.contains(word));
            *self == english || known.count() * 2 > self.sample().count()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{DictionaryBuilder, Language};

    #[test]
    fn words_are_rated_by_how_familiar_they_are() {
        let english = Dictionary::english(false, false);
        let words = ["tea", "grey", "spyware", "verier", "qat", "sle", "fellatio"];
        let levels = words.map(|word| english.level(word));
        assert!(levels.is_sorted_by(|one, next| one < next), "{levels:?}");
    }

    #[test]
    fn another_language_is_not_judged_as_english() {
        let german = Dictionary::new(["dick", "dünn", "groß", "klein"]).unwrap();
        assert_eq!(german.level("dick"), Familiarity::UNRATED);
        assert!(german.cleaned().unwrap_err().to_string().contains("cannot be filtered"));
    }

    #[test]
    fn a_rude_word_is_still_rude_without_its_accents() {
        let letters = Letters { fold_accents: true, language: Language::named("pl").unwrap() };
        let mut builder = DictionaryBuilder::new(letters);
        ["gówno", "żaba"].into_iter().for_each(|word| builder.add(word).unwrap());
        let list = builder.finish(Interrupt::NEVER).unwrap();
        assert!(!list.level("gowno").is_shown());
        assert!(list.cleaned().unwrap().words().eq(["zaba"]));
    }
}
