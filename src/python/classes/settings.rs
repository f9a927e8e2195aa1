//! `Settings`, and the keyword options that they are made from.

use std::{collections::BTreeMap, time::Duration};

use pyo3::{exceptions::PyTypeError, prelude::*, types::PyDict};

use super::{
    dice::PyDice,
    dictionary::PyDictionary,
    player::{Players, PyBot},
    rules::PyRules,
};
use crate::{
    Board, Bot, ClockKind, Dice, Error, Format, Goal, Kind, ListName, Player, Rules, Scoring,
    Settings, Sharing, WordList,
    python::{
        convert::{
            arguments::{Date, Seconds, Seed, Text, count, from_python},
            errors::wrong_type,
            given_list::chosen,
            pickle::{self, Reduced},
        },
        runtime::detach::detached,
    },
    view::{page, wording},
};

/// The default settings, changed by the keyword options of `Boggle.start`.
pub fn from_options(py: Python<'_>, options: Option<&Bound<'_, PyDict>>) -> PyResult<Settings> {
    let options = options.cloned().unwrap_or_else(|| PyDict::new(py));
    let given = |name| PyResult::Ok(options.get_item(name)?.unwrap_or(py.None().into_bound(py)));
    let words = chosen(py, given("dictionary")?.extract()?, given("language")?.extract()?)?;
    let mut settings = Settings::new(words);
    for (name, value) in &options {
        set(&mut settings, name.extract()?, &value)?;
    }
    Ok(settings)
}

/// Takes one option. A new one needs an arm here, and an item in `_options`.
fn set(settings: &mut Settings, name: &str, value: &Bound<'_, PyAny>) -> PyResult<()> {
    let (limits, given) = (&mut settings.limits, Some(value).filter(|value| !value.is_none()));
    match name {
        "dictionary" | "language" => {}
        "rules" => settings.rules = value.extract()?,
        "duration" => {
            let seconds: Option<Seconds> = value.extract()?;
            limits.duration = seconds.map(|seconds| seconds.positive("duration")).transpose()?;
        }
        "bonus" => {
            limits.bonus = match value.extract()? {
                None | Some(Seconds(0.0)) => Duration::ZERO,
                Some(seconds) => seconds.positive("bonus")?,
            }
        }
        "strikes" => {
            limits.strikes =
                given.map(|value| count(value, "strikes", Error::Value)).transpose()?;
        }
        "players" if given.is_none() => {}
        "players" => settings.players = value.extract::<Players>()?.0,
        "size" => settings.shape = value.extract()?,
        "dice" => settings.dice = value.extract()?,
        "seed" => settings.seed = value.extract::<Option<Seed>>()?.map(|seed| seed.0),
        "clean" => settings.clean = Some(value.extract()?),
        "shared" => settings.sharing = value.extract()?,
        "goal" => settings.goal = value.extract()?,
        "clock" => settings.clock = value.extract()?,
        _ => return Err(unexpected(name)),
    }
    Ok(())
}

from_python!(Sharing, |value| match value.extract() {
    Ok(Text(name)) => Ok(Self::named(&name)?),
    Err(_) => Err(wrong_type(r#"shared must be "cancel", "count" or "together""#, value)),
});

from_python!(Goal, |value| match value.extract() {
    Ok(Text(name)) => Ok(Self::named(&name)?),
    Err(_) => Err(wrong_type(r#"goal must be "familiar", "all" or None"#, value)),
});

from_python!(ClockKind, |value| match value.extract() {
    Ok(Text(name)) => Ok(Self::named(&name)?),
    Err(_) => Err(wrong_type(r#"clock must be "real" or "manual""#, value)),
});

/// Raises as Python would for a keyword that this way of starting a game does not take.
pub fn refuse_options(
    options: Option<&Bound<'_, PyDict>>,
    is_refused: impl Fn(&str) -> bool,
) -> PyResult<()> {
    for name in options.iter().flat_map(|options| options.keys()) {
        let name: &str = name.extract()?;
        if is_refused(name) {
            return Err(unexpected(name));
        }
    }
    Ok(())
}

fn unexpected(option: &str) -> PyErr {
    PyTypeError::new_err(format!("a game got an unexpected keyword argument '{option}'"))
}

/// What a game was started with, from `game.settings`.
///
/// >>> Boggle.start(duration=None, strikes=3).settings
/// <Settings: 4x4, casual rules, untimed, 3 strikes>
#[pyclass(name = "Settings", module = "boggle", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub struct PySettings(pub Settings);

#[pymethods]
impl PySettings {
    /// The `Rules`.
    #[getter]
    fn rules(&self) -> PyRules {
        PyRules(self.0.rules.clone())
    }

    /// The length of the game in seconds, or None if it is untimed.
    #[getter]
    fn duration(&self) -> Option<f64> {
        self.0.limits.duration.map(|duration| duration.as_secs_f64())
    }

    /// The seconds gained for each point; 0.0 in a game without a bonus.
    #[getter]
    fn bonus(&self) -> f64 {
        self.0.limits.bonus.as_secs_f64()
    }

    /// How many wrong words end the game, or None.
    #[getter]
    fn strikes(&self) -> Option<usize> {
        self.0.limits.strikes
    }

    /// The code of the words' language, such as "en"; None if it is not known.
    #[getter]
    fn language(&self) -> Option<&str> {
        self.0.words.language()
    }

    /// The `Dice` that were asked for, or None.
    #[getter]
    fn dice(&self) -> Option<PyDice> {
        self.0.dice.clone().map(PyDice)
    }

    /// The seed that was given, or None.
    #[getter]
    fn seed(&self) -> Option<i128> {
        self.0.seed
    }

    /// Whether rude words were kept out. None for a game from a record that does not say.
    #[getter]
    fn clean(&self) -> Option<bool> {
        self.0.clean
    }

    /// What becomes of a word that several players find: "cancel", "count" or "together".
    #[getter]
    fn shared(&self) -> &str {
        self.0.sharing.name()
    }

    /// The words whose finding ends the game: "familiar", "all", or None.
    #[getter]
    fn goal(&self) -> Option<&str> {
        self.0.goal.map(Goal::name)
    }

    /// "real", or "manual" if only `advance` moves the clock.
    #[getter]
    fn clock(&self) -> &str {
        self.0.clock.name()
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        Ok(format!("<Settings: {}>", wording::kind(&self.kind(py)?)))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py> {
        pickle::reduce_as(self.0.format(), py, "Settings", &self.0)
    }

    // The rest is for the package's own front ends and history.

    /// Takes the options of `Boggle.start`, and those for a puzzle or for practice.
    #[staticmethod]
    #[pyo3(signature = (*, puzzle=false, date=None, practice=Vec::new(), **options))]
    fn _from_options(
        py: Python<'_>,
        puzzle: bool,
        date: Option<Date>,
        practice: Vec<String>,
        options: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<Self> {
        let settings = Settings { practice, ..from_options(py, options)? };
        let date = date.map(|date| date.0);
        Ok(Self(if puzzle { settings.into_puzzle(date.as_deref()) } else { settings }))
    }

    /// The options that give these settings. `dictionary` is None if the words are not at hand.
    fn _options<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let player = |player: &Player| match player {
            Player::Person(name) => Ok(name.into_pyobject(py)?.into_any()),
            Player::Bot(bot) => Ok(Bound::new(py, PyBot(bot.clone()))?.into_any()),
        };
        let players: Vec<_> = self.0.players.iter().map(player).collect::<PyResult<_>>()?;
        let dictionary = match &self.0.words {
            WordList::Loaded(dictionary) => Some(PyDictionary(dictionary.clone())),
            WordList::Recorded(_) => None,
        };
        let options = PyDict::new(py);
        options.set_item("rules", self.rules())?;
        options.set_item("duration", self.duration())?;
        options.set_item("bonus", self.bonus())?;
        options.set_item("strikes", self.strikes())?;
        options.set_item("players", players)?;
        options.set_item("language", self.language())?;
        options.set_item("dictionary", dictionary)?;
        options.set_item("size", self.0.shape.map(<(usize, usize)>::from))?;
        options.set_item("dice", self.dice())?;
        options.set_item("seed", self.seed())?;
        options.set_item("clean", self.clean() == Some(true))?;
        options.set_item("shared", self.shared())?;
        options.set_item("goal", self.goal())?;
        options.set_item("puzzle", self.0.is_puzzle)?;
        Ok(options)
    }

    /// The names that each of these options takes.
    #[staticmethod]
    fn _choices() -> BTreeMap<&'static str, Vec<&'static str>> {
        fn names<T>(table: impl IntoIterator<Item = (&'static str, T)>) -> Vec<&'static str> {
            table.into_iter().map(|(name, _)| name).collect()
        }
        BTreeMap::from([
            ("dice", names(Dice::sets())),
            ("format", names(Format::NAMED)),
            ("goal", names(Goal::NAMED)),
            ("level", Bot::levels().into()),
            ("rules", names(Rules::PRESETS)),
            ("scoring", names(Scoring::NAMED)),
            ("shared", names(Sharing::NAMED)),
        ])
    }

    /// The `common` and `clean` of a language's own list. None for a list of one's own.
    fn _builtin_list(&self, py: Python<'_>) -> PyResult<Option<BTreeMap<&'static str, bool>>> {
        let name = detached(py, |interrupt| Ok(self.0.words.name(interrupt)))?;
        Ok(name.map(|ListName { common, clean, .. }| [("common", common), ("clean", clean)].into()))
    }

    /// The settings for another such game, on a new board. None if the words cannot be had.
    fn _again(&self, py: Python<'_>) -> PyResult<Option<Self>> {
        detached(py, |interrupt| Ok(self.0.again(interrupt).map(Self)))
    }

    fn _with_people(&self, names: Vec<String>) -> Self {
        Self(self.0.with_people(names))
    }

    fn _is_rude(&self, py: Python<'_>, board: Board) -> PyResult<bool> {
        detached(py, |interrupt| self.0.is_rude(&board, interrupt))
    }

    fn _is_daily(&self, py: Python<'_>, board: Board, date: &str) -> PyResult<bool> {
        detached(py, |interrupt| self.0.is_daily(&board, date, interrupt))
    }

    /// For `webpage`: how each character plays, where that is not simply as its lower case.
    fn _letter_map(&self) -> PyResult<BTreeMap<char, String>> {
        Ok(page::letter_map(self.0.words.identity().letters()?))
    }

    /// The kind of game, as JSON.
    fn _kind(&self, py: Python<'_>) -> PyResult<String> {
        Ok(serde_json::to_string(&self.kind(py)?).expect("a kind is plain data"))
    }

    /// A stored kind in words.
    #[staticmethod]
    fn _describe_kind(json: &str) -> String {
        serde_json::from_str(json).map_or_else(|_| "unknown".into(), |kind| wording::kind(&kind))
    }
}

impl PySettings {
    fn kind(&self, py: Python<'_>) -> PyResult<Kind> {
        detached(py, |interrupt| Ok(Kind::of(&self.0, interrupt)))
    }
}
