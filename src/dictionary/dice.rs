//! The dice that suit a list.

use super::Dictionary;
use crate::{Dice, Result, Rules, Shape, parallel::made_once, text};

/// Longer words are seldom on a board.
const SHORT_WORD_LETTERS: usize = 7;
/// Enough to count letters by.
const SAMPLE_WORDS: usize = 50_000;

impl Dice {
    /// As [`Dice::with_shape`], but dice that are not given suit the words.
    pub fn for_words(
        given: Option<Self>,
        size: Option<Shape>,
        rules: &Rules,
        words: &Dictionary,
    ) -> Result<(Self, Shape)> {
        let (english_dice, shape) = Self::with_shape(given.clone(), size, rules.size)?;
        Ok((given.or_else(|| words.dice(shape)).unwrap_or(english_dice), shape))
    }
}

impl Dictionary {
    /// Its language's dice, or balanced ones for a list in another alphabet. `None` where the
    /// English dice will do.
    pub fn dice(&self, shape: Shape) -> Option<Dice> {
        if let Some(language) = self.letters().language {
            return Some(Dice::of_language(language, shape));
        }
        let make = || {
            let foreign = self.sample().filter(|word| !word.contains(|c: char| c.is_ascii()));
            (foreign.count() * 2 > self.sample().count()).then(|| self.balanced_dice(16))
        };
        let dice = made_once(&self.0.own_dice, make).clone()?;
        Some(if shape.cells() <= 16 { dice } else { self.balanced_dice(shape.cells().min(36)) })
    }

    /// That many dice, made from the letters of the words that are short enough to be on a board.
    pub fn balanced_dice(&self, count: usize) -> Dice {
        let is_short = |word: &&str| text::length(word) <= SHORT_WORD_LETTERS;
        let mut words: Vec<&str> = self.words().filter(is_short).collect();
        if words.is_empty() {
            words.extend(self.words());
        }
        Dice::balanced(words.iter().copied().step_by(words.len().div_ceil(SAMPLE_WORDS)), count)
    }
}
