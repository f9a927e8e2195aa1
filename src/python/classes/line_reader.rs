//! `_LineReader`, for the commands that answer a stream as it arrives.

use pyo3::prelude::*;

use crate::{
    LineStream,
    python::convert::arguments::{GivenLanguage, Text},
    text,
};

/// Takes chunks of bytes, and then an empty one for the end. It gives the lines that are whole.
#[pyclass(name = "_LineReader", module = "boggle._core")]
pub struct LineReader {
    stream: LineStream,
    /// Python's decoder for an encoding that was named.
    codec: Option<Py<PyAny>>,
    count: usize,
}

#[pymethods]
impl LineReader {
    #[new]
    #[pyo3(signature = (*, encoding=None, language=None))]
    fn new(
        py: Python<'_>,
        encoding: Option<&str>,
        language: Option<GivenLanguage>,
    ) -> PyResult<Self> {
        let decoder = |name| {
            py.import("codecs")?.call_method1("getincrementaldecoder", (name,))?.call1(("replace",))
        };
        let codec = encoding.map(decoder).transpose()?.map(Bound::unbind);
        Ok(Self { stream: LineStream::new(GivenLanguage::or_english(language)), codec, count: 0 })
    }

    fn lines(&mut self, py: Python<'_>, chunk: &[u8]) -> PyResult<Vec<String>> {
        let is_last = chunk.is_empty();
        let text = match &self.codec {
            Some(codec) => {
                let decoded = codec.bind(py).call_method1("decode", (chunk, is_last))?;
                decoded.extract::<Text>()?.0
            }
            None => self.stream.decode(chunk),
        };
        let lines = self.stream.lines(&text, is_last)?;
        self.count += lines.len();
        Ok(lines)
    }

    /// The lines with their numbers, without blank ones and comments.
    fn numbered_content(&mut self, py: Python<'_>, chunk: &[u8]) -> PyResult<Vec<(usize, String)>> {
        let numbered = (self.count + 1..).zip(self.lines(py, chunk)?);
        Ok(numbered
            .filter(|(_, line)| !line.trim().is_empty() && !text::is_comment(line))
            .collect())
    }
}
