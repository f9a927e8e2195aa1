//! `Dice`.

use pyo3::{prelude::*, types::PyTuple};

use super::board::nested_tuple;
use crate::python::{
    convert::{
        arguments::{GivenLanguage, Text, from_python, items},
        given_file::source,
        saving::{self, Reduced},
    },
    runtime::detach::detached,
};
use crate::{Dice, Error};

/// A set of dice. Every `dice=` takes one, or anything that makes one.
///
/// `faces` is the name of a retail set: "standard", "classic", "big", "super_big" or
/// "french". Or it has an item for each die: a list of faces, or text such as "aeiouy"
/// or "an er th qu". A `.` face blocks its cell.
#[pyclass(name = "Dice", module = "boggle", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub struct PyDice(pub Dice);

#[pymethods]
impl PyDice {
    #[new]
    fn new(faces: Dice) -> Self {
        Self(faces)
    }

    /// Read a file with one die on each line, such as "AAEEGN" or "ABJMOQu".
    ///
    /// `encoding` is a Python codec's name. By default it is guessed, with `language` as a hint.
    #[staticmethod]
    #[pyo3(signature = (path, *, encoding=None, language=None))]
    fn from_file(
        path: &Bound<'_, PyAny>,
        encoding: Option<String>,
        language: Option<GivenLanguage>,
    ) -> PyResult<Self> {
        let (py, source) = (path.py(), source(path, encoding, language, Error::Board)?);
        detached(py, |interrupt| Dice::from_file(source, interrupt)).map(Self)
    }

    /// A tuple of faces for each die.
    #[getter]
    fn faces<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        nested_tuple(py, self.0.faces())
    }

    fn __len__(&self) -> usize {
        self.0.faces().len()
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        Ok(match self.0.name() {
            Some(name) => format!("Dice('{name}')"),
            None => format!("Dice({})", self.0.faces().into_pyobject(py)?.repr()?),
        })
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py> {
        saving::reduce(py, &self.0)
    }
}

from_python!(Dice, |value| {
    if let Ok(dice) = value.cast::<PyDice>() {
        return Ok(dice.get().0.clone());
    }
    if let Ok(Text(name)) = value.extract() {
        return Ok(Self::named(&name)?);
    }
    let faces = |die: Bound<'_, PyAny>| match die.extract() {
        Ok(Text(row)) => Ok(Self::split_faces(&row)?),
        Err(_) => items(&die, "a die is text or a list of faces")?
            .map(|face| Ok(face?.extract::<Text>()?.0))
            .collect(),
    };
    let dice =
        items(value, "dice are a Dice, a set's name or a list of dice")?.map(|die| faces(die?));
    Ok(Self::new(&dice.collect::<PyResult<Vec<_>>>()?)?)
});
