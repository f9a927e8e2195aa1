//! From what a player typed or dragged on a screen to the words that they meant.

use crate::{Interrupt, Judge, Result, Verdict, words_in};

/// `trail` is the letters of a drag if none of its steps back was meant to undo one. It stands
/// if it is a word on the board, as `ere` can be.
pub fn words_entered<'a>(
    text: &'a str,
    trail: Option<&'a str>,
    judge: &Judge,
    interrupt: Interrupt,
) -> Result<Vec<&'a str>> {
    if let Some(trail) = trail
        && judge.guess(trail, String::new(), interrupt)?.verdict == Verdict::Accepted
    {
        return Ok(vec![trail]);
    }
    // A phone's keyboard adds a full stop by itself.
    let without_stop = |word: &'a str| match word.trim_end_matches('.') {
        "" => word,
        bare => bare,
    };
    Ok(words_in(text).map(without_stop).collect())
}
