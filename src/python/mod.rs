//! The extension module `boggle._core`. This folder is the only code that knows of Python.
//!
//! Doc comments on classes and methods here are Python's docstrings.

mod arguments;
mod batch;
mod board;
mod checker;
mod dice;
mod dictionary;
mod errors;
mod event;
mod exit;
mod game;
mod given_board;
mod given_list;
mod guess;
mod interpreter;
mod judging;
mod languages;
mod pickle;
mod player;
mod presets;
mod reading;
mod result;
mod rules;
mod runner;
mod runtime;
mod saving;
mod search;
mod sense;
mod solution;
mod solver;
mod starting;
mod unpickle;
mod wording;

use pyo3::prelude::*;

/// The Rust core of mind-boggling. Import its names from `boggle`.
// Locks here are safe across `fork` only because the GIL is held while they are.
#[pymodule(gil_used = true)]
mod _core {
    use pyo3::prelude::*;

    #[pymodule_export]
    use super::{
        board::PyBoard,
        checker::BoggleChecker,
        dice::PyDice,
        dictionary::PyDictionary,
        event::PyEvent,
        game::{_game_over_message, Boggle},
        guess::PyGuess,
        interpreter::{_install, _report, _shut_down},
        judging::{check, tally},
        languages::languages,
        player::PyBot,
        presets::{_language_code, _names, _unclean_words},
        reading::{_entries, _text_of},
        result::PyOutcome,
        rules::PyRules,
        search::{_hide, _optimize, generate},
        sense::{PySense, define},
        solution::PySolution,
        solver::{PySolver, solve},
        unpickle::_restore,
        wording::{_counted, _headline, _printable, _review_html, _review_text, _unaccented},
    };

    #[pymodule_init]
    fn init(module: &Bound<'_, PyModule>) -> PyResult<()> {
        module.add("__version__", env!("CARGO_PKG_VERSION"))
    }
}
