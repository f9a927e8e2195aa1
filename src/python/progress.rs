//! A one-line progress bar on `sys.stderr`, which works in a terminal and in a notebook.

use std::{
    sync::Mutex,
    time::{Duration, Instant},
};

use pyo3::prelude::*;

use crate::parallel::lock;

const BAR_WIDTH: usize = 24;
const REDRAW_INTERVAL: Duration = Duration::from_millis(200);

#[pyclass(name = "_ProgressBar", module = "boggle._core", frozen)]
pub struct ProgressBar {
    is_shown: bool,
    last_drawn: Mutex<Option<Instant>>,
}

#[pymethods]
impl ProgressBar {
    #[new]
    pub fn new(is_shown: bool) -> Self {
        Self { is_shown, last_drawn: Mutex::new(None) }
    }

    /// Redraws, unless it just did. `fraction` is `None` where the end is not known.
    pub fn update(&self, py: Python<'_>, fraction: Option<f64>, label: &str) -> PyResult<()> {
        if lock(&self.last_drawn).is_some_and(|last| last.elapsed() < REDRAW_INTERVAL) {
            return Ok(());
        }
        *lock(&self.last_drawn) = Some(Instant::now());
        self.draw(py, fraction, label, "")
    }

    pub fn finish(&self, py: Python<'_>, label: &str) -> PyResult<()> {
        self.draw(py, Some(1.0), label, "\n")
    }
}

impl ProgressBar {
    fn draw(&self, py: Python<'_>, fraction: Option<f64>, label: &str, end: &str) -> PyResult<()> {
        if !self.is_shown {
            return Ok(());
        }
        let bar = fraction.map(|fraction| fraction.min(1.0)).map(|fraction| {
            format!(
                "[{:-<BAR_WIDTH$}] {:3.0}% ",
                "#".repeat((fraction * BAR_WIDTH as f64) as usize),
                fraction * 100.0
            )
        });
        let stderr = py.import("sys")?.getattr("stderr")?;
        if !stderr.is_none() {
            stderr
                .call_method1("write", (format!("\r{}{label}{end}", bar.unwrap_or_default()),))?;
            stderr.call_method0("flush")?;
        }
        Ok(())
    }
}
