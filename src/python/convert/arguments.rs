//! Python values as the small argument types that several classes take.

use std::{path::PathBuf, time::Duration};

use pyo3::{
    prelude::*,
    types::{PyBool, PyBytes, PyIterator, PyString},
};

use super::errors::{cited, wrong_type};
use crate::python::runtime::exit;
use crate::{Column, Diagnostic, Error, LONGEST_DURATION, Language, Shape};

const MAX_THREADS: usize = 1024;

/// Implements `FromPyObject` with a function body over `&Bound<PyAny>`.
macro_rules! from_python {
    ($type:ty, |$value:ident| $body:expr) => {
        impl FromPyObject<'_, '_> for $type {
            type Error = PyErr;

            fn extract(value: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
                $crate::python::runtime::exit::guard_thread();
                let $value: &Bound<'_, PyAny> = &value;
                $body
            }
        }
    };
}
pub(crate) use from_python;

/// Any `str`. A lone surrogate becomes a character that is no letter.
pub struct Text(pub String);

from_python!(Text, |value| match value.cast::<PyString>() {
    Ok(text) => Ok(Self(text.to_string_lossy().into_owned())),
    Err(_) => Err(wrong_type("expected a str", value)),
});

/// A path, in which `~` is the home folder.
pub struct FilePath(pub PathBuf);

from_python!(FilePath, |value| {
    let os = value.py().import("os")?;
    let path = os
        .getattr("path")?
        .call_method1("expanduser", (os.call_method1("fsdecode", (value,))?,))?;
    Ok(Self(path.extract()?))
});

from_python!(Column, |value| match value.extract::<Text>() {
    Ok(Text(name)) if name == "all" => Ok(Self::All),
    Ok(Text(name)) => Ok(Self::Heading(name)),
    Err(_) => match count(value, "column", Error::Dictionary)? {
        0 => Err(Error::Dictionary(Diagnostic::out_of_range("column", "counted from 1", 0)).into()),
        number => Ok(Self::Number(number)),
    },
});

/// What a `language=` argument names. `None` is English.
#[derive(Clone, Copy)]
pub struct GivenLanguage(pub Option<&'static Language>);

impl GivenLanguage {
    pub fn or_english(given: Option<Self>) -> Option<&'static Language> {
        given?.0
    }
}

from_python!(GivenLanguage, |value| match value.extract() {
    Ok(Text(name)) => Ok(Self(Language::named(&name)?)),
    Err(_) => Err(wrong_type("a language must be a code or an English name", value)),
});

/// An integer from 0 up. `refuse` makes the error for a negative or huge one.
pub fn count(
    value: &Bound<'_, PyAny>,
    what: &'static str,
    refuse: fn(Diagnostic) -> Error,
) -> PyResult<usize> {
    exit::guard_thread();
    if value.is_instance_of::<PyBool>() || !value.hasattr("__index__")? {
        return Err(wrong_type(&format!("{what} must be an int"), value));
    }
    value.extract().map_err(|_| {
        let allowed = if value.lt(0).unwrap_or(false) { "non-negative" } else { "far smaller" };
        refuse(Diagnostic::out_of_range(what, allowed, cited(value))).into()
    })
}

pub fn is_text(value: &Bound<'_, PyAny>) -> bool {
    value.is_instance_of::<PyString>() || value.is_instance_of::<PyBytes>()
}

/// Iterates over anything but text, whose characters are never what is meant.
pub fn items<'py>(value: &Bound<'py, PyAny>, expected: &str) -> PyResult<Bound<'py, PyIterator>> {
    exit::guard_thread();
    value.try_iter().ok().filter(|_| !is_text(value)).ok_or_else(|| wrong_type(expected, value))
}

/// The items of a list of `str`.
pub fn texts(value: &Bound<'_, PyAny>, expected: &str) -> PyResult<Vec<String>> {
    items(value, expected)?.map(|item| Ok(item?.extract::<Text>()?.0)).collect()
}

/// Two counts.
pub fn pair(
    value: &Bound<'_, PyAny>,
    what: &'static str,
    expected: &str,
    refuse: fn(Diagnostic) -> Error,
) -> PyResult<(usize, usize)> {
    match &items(value, expected)?.take(3).collect::<PyResult<Vec<_>>>()?[..] {
        [first, second] => Ok((count(first, what, refuse)?, count(second, what, refuse)?)),
        _ => Err(refuse(Diagnostic::out_of_range(what, "two numbers", cited(value))).into()),
    }
}

from_python!(Shape, |value| {
    let (rows, columns) = match value.try_iter() {
        Ok(_) => pair(value, "size", "size is a side or (rows, columns)", Error::Board)?,
        Err(_) => count(value, "size", Error::Board).map(|side| (side, side))?,
    };
    Ok(Self::new(rows, columns)?)
});

/// Any integer that fits 64 bits, signed or not.
#[derive(Clone, Copy)]
pub struct Seed(pub i128);

impl Seed {
    /// What seeds a generator.
    pub fn bits(self) -> u64 {
        self.0 as u64
    }
}

from_python!(Seed, |value| {
    let signed = value.extract::<i64>().map(i128::from);
    match signed.or_else(|_| value.extract::<u64>().map(i128::from)) {
        Ok(seed) => Ok(Self(seed)),
        Err(_) if !value.hasattr("__index__")? => Err(wrong_type("a seed must be an int", value)),
        Err(_) => {
            let allowed = "an integer that fits 64 bits";
            Err(Error::Value(Diagnostic::out_of_range("seed", allowed, cited(value))).into())
        }
    }
});

#[derive(Clone, Copy)]
pub struct Threads(pub usize);

from_python!(Threads, |value| match count(value, "threads", Error::Value)? {
    threads @ 1..=MAX_THREADS => Ok(Self(threads)),
    other => Err(Error::Value(Diagnostic::out_of_range(
        "threads",
        format!("from 1 to {MAX_THREADS}"),
        other
    ))
    .into()),
});

/// A number of seconds or a `timedelta`, of any value.
pub struct Seconds(pub f64);

from_python!(Seconds, |value| {
    if value.hasattr("total_seconds")? {
        return value.call_method0("total_seconds")?.extract().map(Self);
    }
    match value.extract() {
        Ok(seconds) if !value.is_instance_of::<PyBool>() => Ok(Self(seconds)),
        Err(error) if error.is_instance_of::<pyo3::exceptions::PyOverflowError>(value.py()) => {
            Ok(Self(f64::INFINITY))
        }
        _ => Err(wrong_type("a time must be a number of seconds or a timedelta", value)),
    }
});

impl Seconds {
    /// As a time that may be none at all.
    pub fn non_negative(self, what: &'static str) -> PyResult<Duration> {
        let time = Duration::try_from_secs_f64(self.0).ok();
        let refusal =
            || Diagnostic::out_of_range(what, "from 0 to 366 days", format!("{:?}", self.0));
        Ok(time.filter(|&time| time <= LONGEST_DURATION).ok_or_else(|| Error::Value(refusal()))?)
    }

    /// As the length of a game or a search.
    pub fn positive(self, what: &'static str) -> PyResult<Duration> {
        if !(self.0 > 0.0 && self.0 <= LONGEST_DURATION.as_secs_f64()) {
            return Err(Error::Value(Diagnostic::out_of_range(
                what,
                "above 0 and at most 366 days",
                format!("{:?} seconds", self.0),
            ))
            .into());
        }
        Ok(Duration::from_secs_f64(self.0).max(Duration::from_nanos(1)))
    }
}

/// A `datetime.date`, as in `2026-12-25`.
pub struct Date(pub String);

impl Date {
    /// Today's, where the user is.
    pub fn today(py: Python<'_>) -> PyResult<Self> {
        py.import("datetime")?.getattr("date")?.call_method0("today")?.extract()
    }
}

from_python!(Date, |value| {
    let dates = value.py().import("datetime")?.getattr("date")?;
    if !value.is_instance(&dates)? {
        return Err(wrong_type("date must be a datetime.date", value));
    }
    // Called on the class, so that a `datetime` leaves out its time.
    dates.call_method1("isoformat", (value,))?.extract().map(Self)
});
