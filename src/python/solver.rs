//! `Solver`, `Solution` and `solve`.

use pyo3::{
    prelude::*,
    types::{PyDict, PyIterator, PyList, PyTuple},
};

use super::{
    arguments::{GivenLanguage, Text, Threads},
    batch::{self, GivenBoard},
    board::{PyBoard, path_tuple},
    dictionary::{self, GivenList, PyDictionary},
    interpreter::hook,
    pickle::{self, Reduced},
    rules::PyRules,
    runtime::detached,
};
use crate::{
    Board, Rules, Solution, Solver,
    render::{html, plain},
    text::counted,
};

/// Finds and scores every word on a board. Threads can share a solver.
///
/// rules: a `Rules` or a preset's name.
/// dictionary: a `Dictionary` or a path. By default `boggle.dict_file_name`,
///     or the built-in list.
/// language: a code or an English name, for that language's words. With a `dictionary`
///     too, for its letter rules.
///
/// >>> Solver(dictionary=Dictionary(["are", "warps"])).score("aefn wrpo iyms vexk")
/// 3
#[pyclass(name = "Solver", module = "boggle", frozen)]
pub struct PySolver(pub Solver);

#[pymethods]
impl PySolver {
    #[new]
    #[pyo3(signature = (rules=Rules::STANDARD, *, dictionary=None, language=None), text_signature = "(rules='standard', *, dictionary=None, language=None)")]
    pub fn new(
        py: Python<'_>,
        rules: Rules,
        dictionary: Option<GivenList>,
        language: Option<GivenLanguage>,
    ) -> PyResult<Self> {
        Ok(Self(Solver::new(rules, dictionary::chosen(py, dictionary, language)?)))
    }

    /// Every word on the board, as a `Solution`.
    fn solve(&self, py: Python<'_>, board: Board) -> PyResult<PySolution> {
        detached(py, |interrupt| self.0.solve(&board, interrupt)).map(PySolution)
    }

    /// The total points of the words on the board.
    fn score(&self, board: &Bound<'_, PyAny>) -> PyResult<u64> {
        let given = GivenBoard::new(board)?;
        detached(board.py(), |interrupt| self.0.score(given.input(), interrupt))
    }

    /// The score of each board of a list or any other iterable. This is the fastest way.
    ///
    /// `threads` defaults to one a core, and `progress` shows a bar on standard error.
    /// The error for a bad board gives its index, counted from 0.
    #[pyo3(signature = (boards, *, threads=None, progress=false))]
    fn score_boards<'py>(
        &self,
        boards: &Bound<'py, PyAny>,
        threads: Option<Threads>,
        progress: bool,
    ) -> PyResult<Bound<'py, PyList>> {
        let bar = progress.then(|| hook(boards.py(), "board_counter")?.call0()).transpose()?;
        let threads = threads.map(|threads| threads.0);
        let scores = batch::score(&self.0, boards, threads, bar.as_ref().map(Bound::as_unbound));
        if let Some(bar) = bar {
            bar.call_method0("close")?;
        }
        scores
    }

    /// The `Rules`.
    #[getter]
    fn rules(&self) -> PyRules {
        PyRules(self.0.rules().clone())
    }

    /// The `Dictionary`.
    #[getter]
    fn dictionary(&self) -> PyDictionary {
        PyDictionary(self.0.dictionary().clone())
    }

    /// For tests and benchmarks: this solver on each kernel that the processor can run.
    fn _on_each_kernel(&self) -> Vec<(&'static str, Self)> {
        self.0.on_each_kernel().into_iter().map(|(name, solver)| (name, Self(solver))).collect()
    }

    fn __repr__(&self) -> String {
        format!(
            "<Solver: {} rules, {}>",
            self.0.rules().name(),
            counted(self.0.dictionary().len(), "word")
        )
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py> {
        pickle::reduce(py, "Solver", &(self.0.rules(), self.0.dictionary()))
    }
}

/// Every word on a board, as a `Solution`. The options are those of `Solver`.
///
/// >>> "warps" in solve("aefn wrpo iyms vexk")
/// True
#[pyfunction]
#[pyo3(signature = (board, *, rules=Rules::STANDARD, dictionary=None, language=None), text_signature = "(board, *, rules='standard', dictionary=None, language=None)")]
pub fn solve(
    py: Python<'_>,
    board: Board,
    rules: Rules,
    dictionary: Option<GivenList>,
    language: Option<GivenLanguage>,
) -> PyResult<PySolution> {
    PySolver::new(py, rules, dictionary, language)?.solve(py, board)
}

/// The words on a board. It has `len`, `in` and iteration. Print it to read it.
#[pyclass(name = "Solution", module = "boggle", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub struct PySolution(pub Solution);

#[pymethods]
impl PySolution {
    /// The words, in alphabetical order.
    #[getter]
    fn words<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.0.words())
    }

    /// The total points of the words.
    #[getter]
    fn score(&self) -> u64 {
        self.0.score()
    }

    /// The `Board` that was solved.
    #[getter]
    fn board(&self) -> PyBoard {
        PyBoard(self.0.board().clone())
    }

    /// The `Rules` that it was solved by.
    #[getter]
    fn rules(&self) -> PyRules {
        PyRules(self.0.rules().clone())
    }

    /// The `(row, column)` of each tile that spells the word; None if it is not one of the words.
    fn path<'py>(&self, py: Python<'py>, word: Text) -> PyResult<Option<Bound<'py, PyTuple>>> {
        path_tuple(py, detached(py, |interrupt| self.0.path(&word.0, interrupt))?)
    }

    /// What the word is worth; 0 if it is not one of the words.
    fn points(&self, word: Text) -> u64 {
        self.0.points(&word.0)
    }

    /// The board, the name of the rules, the score and the words, ready for `json.dumps`.
    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let dict = dict_with_board(py, &self.0)?;
        dict.set_item("score", self.0.score())?;
        dict.set_item("words", self.0.words())?;
        Ok(dict)
    }

    fn __len__(&self) -> usize {
        self.0.words().len()
    }

    fn __contains__(&self, word: &Bound<'_, PyAny>) -> bool {
        word.extract().is_ok_and(|Text(word)| self.0.find(&word).is_some())
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        self.words(py)?.try_iter()
    }

    fn __repr__(&self) -> String {
        format!("<Solution: {}>", plain::solution_summary(&self.0))
    }

    fn __str__(&self) -> String {
        plain::solution(&self.0)
    }

    fn _repr_html_(&self) -> Option<String> {
        html::solution(&self.0)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py> {
        pickle::reduce(py, "Solution", &self.0)
    }
}

/// The keys that every `to_dict()` starts with.
pub fn dict_with_board<'py>(py: Python<'py>, solution: &Solution) -> PyResult<Bound<'py, PyDict>> {
    let dict = PyDict::new(py);
    dict.set_item("board", solution.board().rows())?;
    dict.set_item("rules", solution.rules().name())?;
    Ok(dict)
}
