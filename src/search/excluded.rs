//! Words that must not be traceable on a board.

use crate::{
    Board, Dictionary, DictionaryBuilder, Input, Interrupt, Result, Rules, Scoring, Shape, Solver,
    TilePath,
};

/// Finds the excluded words by the game's steps. Those too short to count can still be seen.
pub(super) struct Excluded(Solver);

impl Excluded {
    /// Takes at least one word, and spells them as `list` does.
    pub fn new<'a>(
        words: impl IntoIterator<Item = &'a String>,
        rules: &Rules,
        list: &Dictionary,
    ) -> Result<Self> {
        let mut builder = DictionaryBuilder::new(list.letters());
        words.into_iter().try_for_each(|word| builder.add(word))?;
        let rules = Rules { min_length: 1, scoring: Scoring::Count, ..rules.clone() };
        Ok(Self(Solver::new(rules, builder.finish(Interrupt::NEVER)?)))
    }

    /// The words that a clean board for that list must not spell.
    pub fn unclean(rules: &Rules, list: &Dictionary) -> Result<Self> {
        list.require_english()?;
        Self::new(&unclean_words(rules), rules, list)
    }

    pub fn count_on(&self, board: &Board, interrupt: Interrupt) -> Result<usize> {
        Ok(self.0.score(Input::Board(board), interrupt)? as usize)
    }

    /// A path for each excluded word that is on the board.
    pub fn paths_on(&self, board: &Board, interrupt: Interrupt) -> Result<Vec<TilePath>> {
        let solution = self.0.solve(board, interrupt)?;
        let paths = solution.words().iter().map(|word| solution.path(word, interrupt));
        paths.filter_map(Result::transpose).collect()
    }

    /// The excluded words that lie along a word's own tiles, and so on any board that has it.
    pub fn along(&self, word: &str) -> Result<Vec<String>> {
        // Under such rules the q tile brings its own u.
        let letters = if self.0.rules().qu { word.replace("qu", "q") } else { word.to_owned() };
        let tiles: Vec<String> = letters.chars().map(String::from).collect();
        let row = Board::from_tiles(Shape::new(1, tiles.len())?, tiles);
        let found = self.0.solve(&row, Interrupt::NEVER)?;
        Ok(found.words().iter().map(|word| found.letters().played(word).into_owned()).collect())
    }
}

/// The offensive and crude words that a clean board must not spell. Two letters are no word to
/// anyone's eye, unless the rules count them.
pub(super) fn unclean_words(rules: &Rules) -> Vec<String> {
    let (all, shortest) = (Dictionary::unclean(), rules.min_length.min(3));
    all.words().filter(|word| word.len() >= shortest).map(str::to_owned).collect()
}
