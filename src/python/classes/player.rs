//! `Bot`, and what stands for a player.

use pyo3::{prelude::*, types::PyString};

use crate::python::convert::{
    arguments::{Text, from_python, items},
    errors::wrong_type,
    saving::{self, Reduced},
};
use crate::{Bot, Named, Player};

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
        self.0.level().name()
    }

    /// Its name in the standings.
    #[getter]
    fn name(&self) -> &str {
        self.0.name()
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let level = self.0.level().name();
        if self.0 == Bot::new(level, None)? {
            return Ok(format!("Bot('{level}')"));
        }
        Ok(format!("Bot('{level}', name={})", PyString::new(py, self.0.name()).repr()?))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py> {
        saving::reduce(py, &self.0)
    }
}

from_python!(Player, |value| match value.cast::<PyBot>() {
    Ok(bot) => Ok(Self::Bot(bot.get().0.clone())),
    Err(_) => value
        .extract()
        .map(|Text(name)| Self::Person(name))
        .map_err(|_| wrong_type("a player must be a name or a Bot", value)),
});

pub struct Players(pub Vec<Player>);

from_python!(Players, |value| {
    let players = items(value, "players is a list of names and Bots")?;
    players.map(|player| player?.extract()).collect::<PyResult<_>>().map(Self)
});
