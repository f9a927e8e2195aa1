//! `Settings`, and the keyword options that they are made from.

use std::{collections::BTreeMap, time::Duration};

use pyo3::{
    IntoPyObjectExt,
    exceptions::PyTypeError,
    prelude::*,
    types::{PyCFunction, PyDict},
};

use super::{
    dice::PyDice,
    dictionary::PyDictionary,
    player::{Players, PyBot},
    rules::PyRules,
};
use crate::{
    Board, BoardSource, Dice, Error, Format, GameOption, Goal, Level, ListName, Named, OPTIONS,
    Player, Rules, Scoring, Settings, Sharing, Type, Value, WordList,
    python::{
        convert::{
            arguments::{Date, Seconds, Seed, Text, count, from_python, texts},
            errors::wrong_type,
            given_list::chosen,
            pickle::{self, Reduced},
        },
        runtime::detach::detached,
    },
    stored,
    view::{page, wording},
};

/// The default settings, changed by the keywords of one of the ways to start a game.
pub fn from_options(
    py: Python<'_>,
    options: Option<&Bound<'_, PyDict>>,
    source: Option<BoardSource>,
) -> PyResult<Settings> {
    let takes = |option: &GameOption| {
        !option.is_private && source.is_none_or(|source| !option.conflicts.contains(&source))
    };
    // A puzzle needs to know which words are familiar, as only a language's own list does.
    if source == Some(BoardSource::Puzzle)
        && options.map_or(Ok(false), |own| own.contains("dictionary"))?
    {
        return Err(unexpected("dictionary"));
    }
    from_those(py, options, takes)
}

fn from_those(
    py: Python<'_>,
    options: Option<&Bound<'_, PyDict>>,
    takes: impl Fn(&GameOption) -> bool,
) -> PyResult<Settings> {
    let (mut settings, mut dictionary, mut language) = (Settings::default(), None, None);
    for (name, value) in options.into_iter().flatten() {
        let name: &str = name.extract()?;
        match OPTIONS.iter().find(|option| option.name == name && takes(option)) {
            Some(option) => (option.set)(&mut settings, value_of(option, option.takes, &value)?)?,
            None if name == "dictionary" => dictionary = value.extract()?,
            None if name == "language" => language = value.extract()?,
            None => return Err(unexpected(name)),
        }
    }
    Ok(Settings { words: WordList::Loaded(chosen(py, dictionary, language)?), ..settings })
}

fn unexpected(option: &str) -> PyErr {
    PyTypeError::new_err(format!("a game got an unexpected keyword argument '{option}'"))
}

fn value_of(option: &GameOption, takes: Type, value: &Bound<'_, PyAny>) -> PyResult<Value> {
    let name = option.name;
    Ok(match takes {
        Type::Optional(_) if value.is_none() => Value::None,
        Type::Optional(&inner) => value_of(option, inner, value)?,
        Type::Seconds | Type::Players if value.is_none() => option.default(),
        Type::Flag => Value::Flag(value.extract()?),
        Type::Count => Value::Count(count(value, name, Error::Value)?),
        Type::Seconds => Value::Seconds(match value.extract()? {
            // Where a time can be left out, None is the way to say so.
            Seconds(0.0) if !matches!(option.takes, Type::Optional(_)) => Duration::ZERO,
            seconds => seconds.positive(name)?,
        }),
        Type::Seed => Value::Seed(value.extract::<Seed>()?.0),
        Type::Choice(names) => Value::Choice(choice(value, name, &names())?),
        Type::Size => Value::Size(value.extract()?),
        Type::Rules => Value::Rules(value.extract()?),
        Type::Dice => Value::Dice(value.extract()?),
        Type::Players => Value::Players(value.extract::<Players>()?.0),
        Type::Words => Value::Words(texts(value, &format!("{name} must be a list of words"))?),
    })
}

fn choice(value: &Bound<'_, PyAny>, option: &str, names: &[&str]) -> PyResult<String> {
    let refusal = |_| wrong_type(&format!("{option} must be one of {names:?}"), value);
    Ok(value.extract::<Text>().map_err(refusal)?.0)
}

from_python!(Sharing, |value| Ok(Self::named(&choice(value, "shared", &Self::names())?)?));

fn to_python(py: Python<'_>, value: Value) -> PyResult<Py<PyAny>> {
    let player = |player| match player {
        Player::Person(name) => name.into_py_any(py),
        Player::Bot(bot) => PyBot(bot).into_py_any(py),
    };
    match value {
        Value::None => Ok(py.None()),
        Value::Flag(flag) => flag.into_py_any(py),
        Value::Count(count) => count.into_py_any(py),
        Value::Seconds(time) => time.as_secs_f64().into_py_any(py),
        Value::Seed(seed) => seed.into_py_any(py),
        Value::Choice(name) => name.into_py_any(py),
        Value::Size(shape) => <(usize, usize)>::from(shape).into_py_any(py),
        Value::Rules(rules) => PyRules(rules).into_py_any(py),
        Value::Dice(dice) => PyDice(dice).into_py_any(py),
        Value::Players(all) => {
            all.into_iter().map(player).collect::<PyResult<Vec<_>>>()?.into_py_any(py)
        }
        Value::Words(words) => words.into_py_any(py),
    }
}

/// Gives `Settings` a property for each option that the table documents as one.
pub fn add_attributes(py: Python<'_>) -> PyResult<()> {
    let property = py.import("builtins")?.getattr("property")?;
    for option in OPTIONS {
        let Some(help) = option.attribute_help else { continue };
        let getter = PyCFunction::new_closure(py, None, None, |arguments, _| {
            let settings = arguments.get_item(0)?.cast_into::<PySettings>()?;
            to_python(arguments.py(), (option.get)(&settings.get().0))
        })?;
        let attribute = property.call1((getter, py.None(), py.None(), help))?;
        py.get_type::<PySettings>().setattr(option.name, attribute)?;
    }
    Ok(())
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
    /// The code of the words' language, such as "en"; None if it is not known.
    #[getter]
    fn language(&self) -> Option<&str> {
        self.0.words.language()
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        detached(py, |interrupt| Ok(format!("<Settings: {}>", wording::kind(&self.0, interrupt))))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py> {
        pickle::reduce(py, &self.0)
    }

    // The rest is for the package's own front ends and history.

    /// Takes the options of `Boggle.start`, and those for a puzzle or for practice.
    #[staticmethod]
    #[pyo3(signature = (*, date=None, **options))]
    fn _from_options(
        py: Python<'_>,
        date: Option<Date>,
        options: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<Self> {
        let settings = from_those(py, options, |_| true)?;
        let date = date.map(|date| date.0);
        Ok(Self(if settings.is_puzzle { settings.into_puzzle(date.as_deref()) } else { settings }))
    }

    /// The options that give these settings. `dictionary` is None if the words are not at hand.
    fn _options<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let dictionary = match &self.0.words {
            WordList::Loaded(dictionary) => Some(PyDictionary(dictionary.clone())),
            WordList::Recorded(_) => None,
        };
        let options = PyDict::new(py);
        options.set_item("language", self.language())?;
        options.set_item("dictionary", dictionary)?;
        for option in OPTIONS {
            options.set_item(option.name, to_python(py, (option.get)(&self.0))?)?;
        }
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
            ("goal", Goal::names()),
            ("level", Level::names()),
            ("rules", names(Rules::PRESETS)),
            ("scoring", names(Scoring::NAMED)),
            ("shared", Sharing::names()),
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

    /// A stored kind in words.
    #[staticmethod]
    fn _describe_kind(json: &str) -> String {
        let describe = |settings| wording::kind(&settings, crate::Interrupt::NEVER);
        stored::settings_of_kind(json).map_or_else(|_| "unknown".into(), describe)
    }
}
