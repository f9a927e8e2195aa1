//! Reading a set of dice, with a die on each line.

use super::{
    source::Source,
    tiles::{self, Row},
};
use crate::{Dice, Interrupt, Result, Shape};

impl Dice {
    /// The faces of a die that is written as one string, such as `an er th` or `abjmoqu`.
    pub fn split_faces(die: &str) -> Result<Vec<String>> {
        Ok(faces(&Row::split(die)?))
    }

    /// Reads a file. Of a workbook, it reads the first sheet.
    pub fn from_file(source: Source, interrupt: Interrupt) -> Result<Self> {
        let from_rows = |rows: &[Row]| {
            let is_a_set = |dice: &[Row]| dice.len() > 1 && Shape::square_of(dice.len()).is_some();
            Self::new(&Vec::from_iter(tiles::below_title(rows, is_a_set).iter().map(faces)))
        };
        tiles::read(source, interrupt, |text| from_rows(&tiles::rows_of(text)?), from_rows)
    }
}

fn faces(die: &Row) -> Vec<String> {
    die.fitted(die.joined_width()).map(str::to_owned).collect()
}
