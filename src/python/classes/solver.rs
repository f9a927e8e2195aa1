//! `Solver` and `solve`.

use pyo3::prelude::*;

use super::{dictionary::PyDictionary, rules::PyRules, solution::PySolution};
use crate::python::{
    convert::{
        arguments::{GivenLanguage, Threads},
        batch::{self, UnreadBoard},
        given_board::board_in,
        given_list::{GivenList, chosen},
        saving::{self, Reduced},
    },
    runtime::{detach::detached, interpreter::hook},
};
use crate::{Rules, Solver, Summary, Survey, text::counted};

/// Finds and scores every word on a board. Threads can share a solver.
///
/// rules: a `Rules` or a preset's name.
/// dictionary: a `Dictionary`, a list of words or a path. By default `boggle.dict_file_name`,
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
        Ok(Self(Solver::new(rules, chosen(py, dictionary, language)?)))
    }

    /// Every word on the board, as a `Solution`.
    fn solve(&self, py: Python<'_>, board: &Bound<'_, PyAny>) -> PyResult<PySolution> {
        let board = board_in(board, self.0.dictionary().letters())?;
        detached(py, |interrupt| self.0.solve(&board, interrupt)).map(PySolution)
    }

    /// The total points of the words on the board.
    fn score(&self, board: &Bound<'_, PyAny>) -> PyResult<u64> {
        let given = UnreadBoard::new(board, self.0.dictionary().letters())?;
        detached(board.py(), |interrupt| self.0.score(given.input(), interrupt))
    }

    /// The score of each board of a list or any other iterable. This is the fastest way.
    ///
    /// A NumPy array or a pandas column may hold str, bytes, or a row or a grid of tiles or of
    /// letter codes for each board. 0 to 25 are a to z, and other codes are Unicode's.
    /// By default there is one thread for each core, and `progress` shows a bar on standard error.
    /// The error for a bad board gives its index, counted from 0.
    #[pyo3(signature = (boards, *, threads=None, progress=false))]
    fn score_boards(
        &self,
        boards: &Bound<'_, PyAny>,
        threads: Option<Threads>,
        progress: bool,
    ) -> PyResult<Vec<u64>> {
        let threads = threads.map(|threads| threads.0);
        batch::answers(
            boards,
            self.0.dictionary().letters(),
            progress,
            |boards, done, interrupt| self.0.score_boards(boards, threads, done, interrupt),
        )
    }

    /// Scores, word counts, longest words and word frequencies of many boards, as a `Survey`.
    ///
    /// It takes what `score_boards` does, and goes through the boards once.
    ///
    /// >>> survey = Solver(dictionary=Dictionary(["are", "warps"])).survey(["aefnwrpoiymsvexk", "ar/ex"])
    /// >>> survey.scores, survey.longest, survey.frequency
    /// ((3, 1), (5, 3), {'are': 2, 'warps': 1})
    #[pyo3(signature = (boards, *, threads=None, progress=false))]
    fn survey<'py>(
        &self,
        boards: &Bound<'py, PyAny>,
        threads: Option<Threads>,
        progress: bool,
    ) -> PyResult<Bound<'py, PyAny>> {
        let (py, threads) = (boards.py(), threads.map(|threads| threads.0));
        let survey = Survey::new(&self.0);
        let summaries = batch::answers(
            boards,
            self.0.dictionary().letters(),
            progress,
            |boards, done, interrupt| survey.add(boards, threads, done, interrupt),
        )?;
        let frequencies = detached(py, |interrupt| survey.frequencies(interrupt))?;
        let column = |field: fn(&Summary) -> u64| -> Vec<u8> {
            summaries.iter().flat_map(|summary| field(summary).to_le_bytes()).collect()
        };
        let words: Vec<&str> = frequencies.iter().map(|&(word, _)| word).collect();
        let counts: Vec<u8> =
            frequencies.iter().flat_map(|&(_, count)| u64::from(count).to_le_bytes()).collect();
        hook(py, "Survey")?.call1((
            column(|summary| summary.score),
            column(|summary| summary.words.into()),
            column(|summary| summary.longest.into()),
            words.join("\n"),
            counts,
        ))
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
        saving::reduce(py, &self.0)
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
    board: &Bound<'_, PyAny>,
    rules: Rules,
    dictionary: Option<GivenList>,
    language: Option<GivenLanguage>,
) -> PyResult<PySolution> {
    PySolver::new(py, rules, dictionary, language)?.solve(py, board)
}
