//! Our exception classes, and which one each core error becomes.

use pyo3::{
    exceptions::{PyException, PyKeyboardInterrupt, PyOSError, PyTypeError, PyValueError},
    prelude::*,
    sync::PyOnceLock,
    types::{IntoPyDict, PyTuple, PyType},
};

use crate::{Error, text};

struct Classes {
    base: Py<PyType>,
    board: Py<PyType>,
    dictionary: Py<PyType>,
    rules: Py<PyType>,
}

fn classes(py: Python<'_>) -> PyResult<&Classes> {
    static CLASSES: PyOnceLock<Classes> = PyOnceLock::new();
    CLASSES.get_or_try_init(py, || {
        // `create_exception!` takes only one base.
        let base = new_class(
            "BoggleError",
            &[py.get_type::<PyException>()],
            "The base of this library's errors. A search that fails raises it directly.",
        )?;
        let bases = [base.clone(), py.get_type::<PyValueError>()];
        Ok(Classes {
            board: new_class("BoardError", &bases, "A board or a set of dice cannot be read.")?
                .unbind(),
            dictionary: new_class(
                "DictionaryError",
                &bases,
                "A word list cannot be read, or has no words.",
            )?
            .unbind(),
            rules: new_class(
                "RulesError",
                &bases,
                "A rule set is unknown, or has a value out of range.",
            )?
            .unbind(),
            base: base.unbind(),
        })
    })
}

/// A class of the `boggle` module, as a `class` statement would make it.
pub fn new_class<'py>(
    name: &str,
    bases: &[Bound<'py, PyType>],
    doc: &str,
) -> PyResult<Bound<'py, PyType>> {
    let py = bases[0].py();
    let namespace = [("__module__", "boggle"), ("__doc__", doc)].into_py_dict(py)?;
    Ok(py.get_type::<PyType>().call1((name, PyTuple::new(py, bases)?, namespace))?.cast_into()?)
}

pub fn add_to(module: &Bound<'_, PyModule>) -> PyResult<()> {
    let Classes { base, board, dictionary, rules } = classes(module.py())?;
    [base, board, dictionary, rules]
        .into_iter()
        .try_for_each(|class| module.add(class.bind(module.py()).name()?, class))
}

impl From<Error> for PyErr {
    fn from(error: Error) -> Self {
        Python::attach(|py| {
            let classes = classes(py)?;
            let raise =
                |class: &Py<PyType>, message| PyErr::from_type(class.bind(py).clone(), message);
            Ok(match error {
                Error::Board(message) => raise(&classes.board, message),
                Error::Dictionary(message) => raise(&classes.dictionary, message),
                Error::Rules(message) => raise(&classes.rules, message),
                Error::Search(message) => raise(&classes.base, message),
                Error::Value(message) => PyValueError::new_err(message),
                Error::Interrupted => PyKeyboardInterrupt::new_err(()),
                Error::Io(path, error) => {
                    let (code, message) = (error.raw_os_error(), error.to_string());
                    let message = message.split(" (os error").next().unwrap_or_default().to_owned();
                    // Given a code, `OSError` picks the subclass. Windows has codes of its own.
                    PyOSError::new_err((
                        code,
                        message,
                        path.into_os_string(),
                        code.filter(|_| cfg!(windows)),
                    ))
                }
            })
        })
        .unwrap_or_else(|failure: PyErr| failure)
    }
}

pub fn is_board_error(py: Python<'_>, error: &PyErr) -> bool {
    classes(py).is_ok_and(|classes| error.is_instance(py, classes.board.bind(py)))
}

/// A value as a message cites it.
pub fn cited(value: &Bound<'_, PyAny>) -> String {
    let repr = value
        .repr()
        .map_or_else(|_| "that value".into(), |repr| repr.to_string_lossy().into_owned());
    text::printable(&text::shortened(&repr, 60))
}

/// `expected` is a sentence such as "a word is a str".
pub fn wrong_type(expected: &str, value: &Bound<'_, PyAny>) -> PyErr {
    PyTypeError::new_err(format!("{expected}, not {}", cited(value)))
}
