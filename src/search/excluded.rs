//! Words that must not be traceable on a board.

use crate::{
    Board, Dictionary, DictionaryBuilder, Input, Interrupt, Result, Rules, Scoring, Shape, Solver,
    TilePath, text,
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
        let rules = Rules { min_length: shortest(rules), scoring: Scoring::Count, ..rules.clone() };
        Ok(Self(Solver::new(rules, list.rude_words()?.clone())))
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

/// Those of the rude words that a clean board must not spell.
pub(super) fn unclean_words(rude: &Dictionary, rules: &Rules) -> Vec<String> {
    rude.words().filter(|word| text::length(word) >= shortest(rules)).map(str::to_owned).collect()
}

/// Nobody sees a rude word in two letters, unless the rules count such words.
fn shortest(rules: &Rules) -> usize {
    rules.min_length.min(3)
}
