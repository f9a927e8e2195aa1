//! How familiar the words of any list are, and which are rude. Its language's data decides.

use super::{
    Dictionary, Familiarity, Lexicon, Words,
    lexicon::{FEWEST_COMMON_WORDS, Rating},
};
use crate::{Error, Fault, Interrupt, Letters, Result, parallel::made_once};

/// Longer words add little to the measure of a board, and much to the time that it takes.
pub(super) const SHORT_WORD_LETTERS: usize = 7;

impl Dictionary {
    /// The code of its language, where that is known.
    pub fn language(&self) -> Option<&'static str> {
        let stated = self.letters().language.map(|language| language.code);
        stated.or_else(|| self.is_english().then_some("en"))
    }

    /// Rates a word as it is spelled.
    pub(crate) fn rating(&self, word: &str) -> Rating {
        let Some(lexicon) = self.lexicon() else { return Familiarity::UNRATED.into() };
        let word = self.normalize(word);
        let rating = lexicon.rating(&word);
        let is_rude = || self.rude_words().is_ok_and(|rude| rude.id_of(&word).is_some());
        // The lexicon's words have their accents, so it does not know a rude word that lost them.
        if self.letters().fold_accents && is_rude() && lexicon.rude.id_of(&word).is_none() {
            return Familiarity::OFFENSIVE.into();
        }
        // Somebody chose each word of a short list, so none of them is junk.
        if self.len() < FEWEST_COMMON_WORDS && !rating.level.is_shown() && !is_rude() {
            let is_drawn = rating.is_drawn || self.letters().language.is_some();
            return Rating { level: Familiarity::UNRATED, is_drawn };
        }
        rating
    }

    /// The offensive and crude words of its language, which play by the same letters as it does.
    pub(crate) fn rude_words(&self) -> Result<&Self> {
        self.lexicon().ok_or(Error::Value(Fault::NoFilter))?;
        Ok(made_once(&self.0.rude_words, || Self::rude_in(self.letters())))
    }

    /// The offensive and crude words of the language of these letters, where none is English.
    pub(crate) fn rude_in(letters: Letters) -> Self {
        let rude = Lexicon::of(letters.language).rude.with_letters(letters, Interrupt::NEVER);
        rude.expect("every language has rude words")
    }

    /// This list without offensive and crude words.
    pub fn cleaned(&self) -> Result<Self> {
        match self.builtin_name() {
            Some(name) => Self::named(super::ListName { clean: true, ..name }),
            None => self.without(self.rude_words()?).non_empty(),
        }
    }

    /// The short everyday words, if there are any. They measure a board in far less time than all.
    pub(crate) fn short_everyday(&self) -> Option<&Self> {
        let is_short = |word: &str| {
            word.len() <= SHORT_WORD_LETTERS || word.chars().count() <= SHORT_WORD_LETTERS
        };
        let make = || self.part(Familiarity::is_suggested, is_short);
        made_once(&self.0.short_everyday, make).as_ref()
    }

    /// The familiar words, if there are any.
    pub(crate) fn familiar(&self) -> Option<&Self> {
        made_once(&self.0.familiar, || self.part(Familiarity::is_familiar, |_| true)).as_ref()
    }

    /// The words of those levels that `keep` accepts. `None` if there is none.
    fn part(
        &self,
        has_level: fn(Familiarity) -> bool,
        keep: impl Fn(&str) -> bool,
    ) -> Option<Self> {
        let words: Vec<&str> = match self.builtin_name() {
            Some(name) => Lexicon::of(name.language)
                .words_where(has_level)
                .filter(|word| keep(word))
                .collect(),
            None => {
                let is_wanted = |word: &&str| keep(word) && has_level(self.rating(word).level);
                self.words().filter(is_wanted).collect()
            }
        };
        Words::from_sorted(words, [], self.letters()).non_empty().ok()
    }

    /// `None` for a list that states no language, and is not mostly English.
    fn lexicon(&self) -> Option<&'static Lexicon> {
        self.language().map(|_| Lexicon::of(self.letters().language))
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
        let levels = words.map(|word| english.rating(word).level);
        assert!(levels.is_sorted_by(|one, next| one < next), "{levels:?}");
    }

    #[test]
    fn another_language_is_not_judged_as_english() {
        let german = Dictionary::new(["dick", "dünn", "groß", "klein"]).unwrap();
        assert_eq!(german.rating("dick").level, Familiarity::UNRATED);
        assert!(matches!(german.cleaned(), Err(Error::Value(Fault::NoFilter))));
    }

    #[test]
    fn a_rude_word_is_still_rude_without_its_accents() {
        let letters = Letters { fold_accents: true, language: Language::named("pl").unwrap() };
        let mut builder = DictionaryBuilder::new(letters);
        ["gówno", "żaba"].into_iter().for_each(|word| builder.add(word).unwrap());
        let list = builder.finish(Interrupt::NEVER).unwrap();
        assert!(!list.rating("gowno").level.is_shown());
        assert!(list.cleaned().unwrap().words().eq(["zaba"]));
    }
}
