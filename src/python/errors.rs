//! Which exception each core error becomes.

use pyo3::{
    exceptions::{PyKeyboardInterrupt, PyOSError, PyTypeError, PyValueError},
    prelude::*,
};

use super::{exit, interpreter::hook};
use crate::{Error, text};

impl From<Error> for PyErr {
    fn from(error: Error) -> Self {
        Python::attach(|py| {
            let raise = |class, message| hook(py, class)?.call1((message,)).map(PyErr::from_value);
            Ok(match error {
                Error::Board(message) => raise("BoardError", message)?,
                Error::Dictionary(message) => raise("DictionaryError", message)?,
                Error::Rules(message) => raise("RulesError", message)?,
                Error::Search(message) => raise("BoggleError", message)?,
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
    hook(py, "BoardError").is_ok_and(|class| error.is_instance(py, &class))
}

/// A value as a message cites it.
pub fn cited(value: &Bound<'_, PyAny>) -> String {
    exit::guard_thread();
    let repr = value
        .repr()
        .map_or_else(|_| "that value".into(), |repr| repr.to_string_lossy().into_owned());
    text::printable(&text::shortened(&repr, 60))
}

/// `expected` is a sentence such as "a word is a str".
pub fn wrong_type(expected: &str, value: &Bound<'_, PyAny>) -> PyErr {
    PyTypeError::new_err(format!("{expected}, not {}", cited(value)))
}
