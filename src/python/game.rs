//! `Boggle` and `Bot`.

use std::time::{Duration, Instant};

use pyo3::{
    PyTraverseError, PyVisit,
    exceptions::PyTypeError,
    prelude::*,
    types::{PyDict, PyString, PyTuple},
};

use super::{
    announcer::{Announcer, Ending},
    arguments::{Seconds, Seed, Text, from_python, items},
    board::PyBoard,
    dictionary,
    errors::wrong_type,
    guess::PyGuess,
    pickle::{self, Reduced},
    result::PyOutcome,
    rules::PyRules,
    runtime::detached,
    solver::PySolution,
};
use crate::{
    Board, Bot, Dice, Dictionary, Error, Fault, Game, Path, Player, Rules, Shape, USUAL_DURATION,
    render::{html, plain},
};

const USUAL_SECONDS: Option<Seconds> = Some(Seconds(USUAL_DURATION.as_secs() as f64));

/// A game of Boggle. Make one with `Boggle.start()` or `Boggle.start_with_grid(grid)`.
///
/// >>> game = Boggle.start_with_grid("aefn wrpo iyms vexk")
/// >>> game.word_guess("ware")
/// <Guess 'ware': accepted, 1 point>
/// >>> game.stop()
/// GAME OVER; you had 1 correct guesses
///
/// Its repr is the grid. Threads can share a game, and leaving a `with` block cancels it.
#[pyclass(module = "boggle", frozen, weakref)]
pub struct Boggle {
    pub(super) game: Game,
    pub(super) announcer: Announcer,
}

#[pymethods]
impl Boggle {
    #[new]
    #[pyo3(signature = (*_args, **_kwargs), text_signature = None)]
    fn new(_args: &Bound<'_, PyTuple>, _kwargs: Option<&Bound<'_, PyDict>>) -> PyResult<Self> {
        Err(PyTypeError::new_err(
            "begin a game with Boggle.start() or Boggle.start_with_grid(grid)",
        ))
    }

    /// Shake the dice and start a game.
    ///
    /// rules: a `Rules` or a preset's name.
    /// dictionary: a `Dictionary` or a path. By default `boggle.dict_file_name`,
    ///     or the built-in list.
    /// duration: seconds or a `timedelta`. None is untimed.
    /// players: names and `Bot`s. By default one person plays, as "you".
    /// on_game_over: called once with the game when it ends, from the timer's thread,
    ///     in place of printing GAME OVER.
    /// size: a side or `(rows, columns)`. By default it follows the dice, or the rules.
    /// dice: a `Dice` or a set's name. By default they follow the size.
    /// seed: an int. The same seed gives the same board and the same bots.
    #[staticmethod]
    #[pyo3(
        signature = (*, rules=Rules::CASUAL, dictionary=None, duration=USUAL_SECONDS, players=None, on_game_over=None, size=None, dice=None, seed=None),
        text_signature = "(*, rules='casual', dictionary=None, duration=180, players=None, on_game_over=None, size=None, dice=None, seed=None)"
    )]
    #[allow(clippy::too_many_arguments)]
    fn start<'py>(
        py: Python<'py>,
        rules: Rules,
        dictionary: Option<Dictionary>,
        duration: Option<Seconds>,
        players: Option<Players>,
        on_game_over: Option<Bound<'py, PyAny>>,
        size: Option<Shape>,
        dice: Option<Dice>,
        seed: Option<Seed>,
    ) -> PyResult<Bound<'py, Self>> {
        let (dice, shape) = Dice::with_shape(dice, size, rules.size)?;
        let board = dice.roll(shape, seed.map(|seed| seed.0));
        Self::start_with_grid(py, board, rules, dictionary, duration, players, on_game_over)
    }

    /// Start a game on a board of your own, in any form that `Board` takes.
    ///
    /// The options are those of `Boggle.start`.
    #[staticmethod]
    #[pyo3(
        signature = (grid, *, rules=Rules::CASUAL, dictionary=None, duration=USUAL_SECONDS, players=None, on_game_over=None),
        text_signature = "(grid, *, rules='casual', dictionary=None, duration=180, players=None, on_game_over=None)"
    )]
    fn start_with_grid<'py>(
        py: Python<'py>,
        grid: Board,
        rules: Rules,
        dictionary: Option<Dictionary>,
        duration: Option<Seconds>,
        players: Option<Players>,
        on_game_over: Option<Bound<'py, PyAny>>,
    ) -> PyResult<Bound<'py, Self>> {
        let duration = duration.map(|seconds| seconds.positive("duration")).transpose()?;
        if let Some(callback) = on_game_over.as_ref().filter(|callback| !callback.is_callable()) {
            return Err(wrong_type("on_game_over is a function that takes the game", callback));
        }
        let announcer = Announcer::new(py, on_game_over.map(Bound::unbind))?;
        let dictionary = dictionary::or_default(py, dictionary)?;
        // Indexing the words must not come out of the players' time.
        dictionary.prepare_look_up(|build| py.detach(build));
        let game = Game::new(
            grid,
            rules,
            dictionary,
            players.map(|players| players.0),
            duration,
            Instant::now(),
        )?;
        let game = Bound::new(py, Self { game, announcer })?;
        Announcer::follow_clock(&game)?;
        Ok(game)
    }

    /// Offer a word. The `Guess` is true if it counts, and otherwise says why not.
    ///
    /// Case and outer spaces do not matter, and a wrong guess never raises. `player` is
    /// needed when several people play. A guess during a pause resumes the game.
    #[pyo3(signature = (word, *, player=None))]
    fn word_guess(slf: &Bound<'_, Self>, word: Text, player: Option<Player>) -> PyResult<PyGuess> {
        let Self { game, announcer } = slf.get();
        let guess = detached(slf.py(), |interrupt| {
            game.judge(&word.0, player.as_ref().map(Player::name), interrupt)
        })?;
        let was_paused = game.is_paused();
        let guess = game.record(guess, Instant::now());
        if was_paused {
            Announcer::follow_clock(slf)?;
        } else {
            announcer.tell_watchers(slf.py());
        }
        Ok(PyGuess(guess))
    }

    /// The number of distinct accepted words: of one player, or else of all the people.
    #[pyo3(signature = (*, player=None))]
    fn correct_guesses(&self, py: Python<'_>, player: Option<Player>) -> PyResult<usize> {
        if player.is_some() && self.game.has_bots() {
            self.solution(py)?;
        }
        Ok(self.game.correct_guesses(player.as_ref().map(Player::name), Instant::now())?)
    }

    /// End the game now, and announce it as the timer would.
    fn stop(slf: &Bound<'_, Self>) -> PyResult<()> {
        Announcer::end(slf, Ending::Stop)
    }

    /// End the game now, with no message and no callback.
    fn cancel(slf: &Bound<'_, Self>) -> PyResult<()> {
        Announcer::end(slf, Ending::Cancel)
    }

    /// Wait for the end, or for `timeout` seconds. Return whether the game is over and announced.
    #[pyo3(signature = (timeout=None))]
    fn wait(slf: &Bound<'_, Self>, timeout: Option<Seconds>) -> PyResult<bool> {
        let seconds = timeout.map_or(f64::INFINITY, |seconds| seconds.0);
        if seconds.is_nan() || seconds < 0.0 {
            return Err(
                Error::Value(Fault::out_of_range("timeout", "0 or more seconds", seconds)).into()
            );
        }
        Announcer::wait(slf, Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
    }

    /// Hold the clock until `resume()` or the next guess.
    fn pause(slf: &Bound<'_, Self>) -> PyResult<()> {
        slf.get().game.pause(Instant::now());
        Announcer::follow_clock(slf)
    }

    /// Let the clock run again after `pause()`.
    fn resume(slf: &Bound<'_, Self>) -> PyResult<()> {
        slf.get().game.resume(Instant::now());
        Announcer::follow_clock(slf)
    }

    /// The standings and the missed words, as a `Result`. It works during the game too.
    fn result(&self, py: Python<'_>) -> PyResult<PyOutcome> {
        self.solution(py)?;
        Ok(PyOutcome(self.game.outcome(Instant::now())?))
    }

    /// Every word on the board, under this game's rules and dictionary.
    fn solution(&self, py: Python<'_>) -> PyResult<PySolution> {
        detached(py, |interrupt| self.game.solution(interrupt).cloned()).map(PySolution)
    }

    /// A clue to an everyday word that no person has found. Ask again for another letter.
    fn hint(&self, py: Python<'_>) -> PyResult<String> {
        Ok(self._hint(py)?.0)
    }

    /// The `Board`.
    #[getter]
    fn board(&self) -> PyBoard {
        PyBoard(self.game.board().clone())
    }

    /// The `Rules`.
    #[getter]
    fn rules(&self) -> PyRules {
        PyRules(self.game.rules().clone())
    }

    /// The names of the players, bots included.
    #[getter]
    fn players<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.game.players().iter().map(Player::name))
    }

    /// Every `Guess` that people made in time, right or wrong, in order.
    #[getter]
    fn guesses<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.game.guesses().into_iter().map(PyGuess))
    }

    /// Seconds to go: 0.0 after the end, and None in an untimed game.
    #[getter]
    fn time_left(&self) -> Option<f64> {
        self.game.time_left(Instant::now()).map(|left| left.as_secs_f64())
    }

    /// Whether time is up, or the game was stopped or cancelled.
    #[getter]
    fn is_over(&self) -> bool {
        self.game.is_over(Instant::now())
    }

    /// Whether the clock is held.
    #[getter]
    fn is_paused(&self) -> bool {
        self.game.is_paused()
    }

    /// For front ends: the clue, and the tiles that it gives away.
    fn _hint(&self, py: Python<'_>) -> PyResult<(String, Path)> {
        self.solution(py)?;
        let Some(hint) = self.game.hint()? else { return Ok((plain::hint(None), Path::new())) };
        let path = detached(py, |interrupt| self.game.hint_path(&hint, interrupt))?;
        Ok((plain::hint(Some((&hint, &path))), path))
    }

    /// For front ends: call `watcher()` after each guess, pause, resume and the end.
    fn _watch(&self, watcher: Py<PyAny>) {
        self.announcer.watch(watcher);
    }

    /// For front ends: the board as the rules read it.
    #[getter]
    fn _board_as_read(&self) -> PyBoard {
        PyBoard(self.game.board_as_read().clone())
    }

    /// For front ends: the players who are people.
    #[getter]
    fn _people(&self) -> Vec<&str> {
        self.game.people().collect()
    }

    fn __repr__(&self) -> String {
        self.game.board().to_string()
    }

    fn _repr_html_(&self) -> Option<String> {
        html::game(self.game.board_as_read(), self.game.rules().name())
    }

    fn __enter__(slf: Py<Self>) -> Py<Self> {
        slf
    }

    #[pyo3(signature = (*_exception))]
    fn __exit__(slf: &Bound<'_, Self>, _exception: &Bound<'_, PyTuple>) -> PyResult<()> {
        Self::cancel(slf)
    }

    // A callback often holds its game, as a bound method does. These let Python free the cycle.
    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        self.announcer.traverse(&visit)
    }

    fn __clear__(&self) {
        self.announcer.clear();
    }
}

/// What is printed at the end of a game that has no callback.
#[pyfunction]
pub fn _game_over_message(py: Python<'_>, game: &Boggle) -> PyResult<String> {
    if game.game.has_bots() {
        game.solution(py)?;
    }
    Ok(plain::game_over(&game.game.standings(Instant::now())?))
}

/// An opponent, for `players=["ann", Bot("medium")]`.
///
/// `level` is "easy", "medium" or "hard". A bot finds everyday words as the game goes on,
/// short ones first, and plays a given board the same way every time. It is called
/// "easy bot" and so on unless it is given a `name`.
#[pyclass(name = "Bot", module = "boggle", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub struct PyBot(pub Bot);

#[pymethods]
impl PyBot {
    #[new]
    #[pyo3(signature = (level="medium", *, name=None))]
    fn new(level: &str, name: Option<Text>) -> PyResult<Self> {
        Ok(Self(Bot::new(level, name.map(|name| name.0))?))
    }

    /// "easy", "medium" or "hard".
    #[getter]
    fn level(&self) -> &str {
        self.0.level()
    }

    /// Its name in the standings.
    #[getter]
    fn name(&self) -> &str {
        self.0.name()
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let level = self.0.level();
        if self.0 == Bot::new(level, None)? {
            return Ok(format!("Bot('{level}')"));
        }
        Ok(format!("Bot('{level}', name={})", PyString::new(py, self.0.name()).repr()?))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py> {
        pickle::reduce(py, "Bot", &self.0)
    }
}

from_python!(Player, |value| match value.cast::<PyBot>() {
    Ok(bot) => Ok(Self::Bot(bot.get().0.clone())),
    Err(_) => value
        .extract()
        .map(|Text(name)| Self::Person(name))
        .map_err(|_| wrong_type("a player is a name or a Bot", value)),
});

pub struct Players(Vec<Player>);

from_python!(Players, |value| {
    let players = items(value, "players is a list of names and Bots")?;
    players.map(|player| player?.extract()).collect::<PyResult<_>>().map(Self)
});
