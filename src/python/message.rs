//! Printing GAME OVER where the player is looking.

use std::time::Instant;

use pyo3::{exceptions::PyBrokenPipeError, prelude::*};

use super::runtime::detached;
use crate::{Game, render::plain};

/// `context` is that of the call that started the game. `is_unasked` says that the player may be
/// in the middle of typing.
pub fn print_game_over(game: &Game, context: &Bound<'_, PyAny>, is_unasked: bool) -> PyResult<()> {
    let py = context.py();
    if game.has_bots() {
        detached(py, |interrupt| game.solution(interrupt))?;
    }
    let message = plain::game_over(&game.standings(Instant::now())?);
    // Looked up now, as notebooks and test runners replace it.
    let stdout = py.import("sys")?.getattr("stdout")?;
    if stdout.is_none() {
        return Ok(());
    }
    let text = if is_unasked && is_at_prompt(&stdout).unwrap_or(false) {
        // Opens a line above the one being typed, writes there, and puts the cursor back.
        message.lines().map(|line| format!("\x1bD\x1b[A\x1b7\x1b[L\r{line}\x1b8\x1b[B")).collect()
    } else {
        message + "\n"
    };
    let written = if is_between_cells(&stdout).unwrap_or(false) {
        context.call_method1("run", (stdout.getattr("write")?, text))
    } else {
        stdout.call_method1("write", (text,))
    };
    match written.and_then(|_| stdout.call_method0("flush")) {
        // Whoever read the output has gone, as `head` does.
        Err(error) if error.is_instance_of::<PyBrokenPipeError>(py) => Ok(()),
        flushed => flushed.map(drop),
    }
}

/// Whether this is the terminal of an interactive Python, and one that knows escape codes.
fn is_at_prompt(stdout: &Bound<'_, PyAny>) -> PyResult<bool> {
    let sys = stdout.py().import("sys")?;
    let knows_escapes = std::env::var("TERM").is_ok_and(|term| !term.is_empty() && term != "dumb");
    Ok(knows_escapes
        && sys.hasattr("ps1")?
        && stdout.is(sys.getattr("__stdout__")?)
        && stdout.call_method0("isatty")?.is_truthy()?)
}

/// Jupyter files output under its latest request. If that was a completion or a widget's
/// message, no cell would show the text, so it goes under the cell that started the game.
fn is_between_cells(stdout: &Bound<'_, PyAny>) -> PyResult<bool> {
    stdout.getattr("parent_header")?.get_item("msg_type")?.ne("execute_request")
}
