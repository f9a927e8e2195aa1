//! The names that people try on a game, and what to write in their place.

use pyo3::{exceptions::PyAttributeError, prelude::*};

/// The advice, and the names that get it. They are compared without capitals and underscores.
const ADVICE: [(&str, &str); 9] = [
    (r#"to guess a word, use game.word_guess("word")"#, "guess guessword submit check checkword"),
    ("for the points, use game.result().scores", "score scores points getscore"),
    (
        "for the words that were found, use game.result().words, and for every word on the board, use game.solution()",
        "words found foundwords wordsfound",
    ),
    ("for every word on the board, use game.solution()", "solve answers allwords"),
    ("for the review, use game.result()", "results review"),
    ("to end the game, use game.stop()", "quit end exit finish close giveup"),
    ("for a new game, write game = Boggle.start()", "restart reset new newgame shake shuffle"),
    ("to see the board, use print(game) or game.board", "grid show display printboard"),
    ("to play on a screen, use boggle.play(game)", "play"),
];

/// The error for an attribute that a game lacks.
pub fn no_such_attribute(game: &Bound<'_, PyAny>, name: &str) -> PyResult<PyErr> {
    let fact = format!("'Boggle' object has no attribute '{name}'");
    // Notebooks probe for many private names, and no person reads those errors.
    let advice = if name.starts_with('_') { None } else { advice(game, name)? };
    let Some(advice) = advice else { return Ok(PyAttributeError::new_err(fact)) };
    let error = PyAttributeError::new_err(format!("{fact}; {advice}"));
    // Python would otherwise add a suggestion of its own, such as `guesses` for `guess`.
    error.value(game.py()).setattr("name", game.py().None())?;
    Ok(error)
}

fn advice(game: &Bound<'_, PyAny>, name: &str) -> PyResult<Option<String>> {
    let bare = |name: &str| name.to_lowercase().replace('_', "");
    let wanted = bare(name);
    let known = ADVICE.iter().find(|(_, names)| names.split(' ').any(|name| name == wanted));
    if let Some((advice, _)) = known {
        return Ok(Some((*advice).into()));
    }
    let members: Vec<String> = game.dir()?.extract()?;
    let meant = members.iter().find(|member| !member.starts_with('_') && bare(member) == wanted);
    Ok(meant.map(|member| format!("it is spelled game.{member}")))
}
