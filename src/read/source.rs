//! From a file to its sheets: the size limit, gzip, and the choice between text and a workbook.

use std::{
    fs::{self, File},
    io::{self, BufReader, Read, Seek},
    path::{Path, PathBuf},
    sync::Arc,
};

use flate2::read::MultiGzDecoder;
use tempfile::spooled_tempfile;

use super::{decode::decode, sheet::Sheet, workbook};
use crate::{
    Diagnostic, Error, Interrupt, Language, MAX_BYTES, Place, Result, diagnostic,
    dictionary::too_large,
};

/// Turns bytes into text by an encoding that the user named, or says why it cannot.
type Decoder = Arc<dyn Fn(&[u8]) -> Result<String, Diagnostic> + Send + Sync>;

/// A file to read.
#[derive(Default)]
pub struct Source {
    /// Where it is, or what to call it.
    pub path: PathBuf,
    /// Its bytes, if it is not to be opened.
    pub content: Option<Vec<u8>>,
    /// By default the encoding is guessed.
    pub decoder: Option<Decoder>,
    /// A hint for that guess.
    pub language: Option<&'static Language>,
}

/// What a file held, and what its user should know about how it was read.
pub struct Loaded<T> {
    /// What it held.
    pub value: T,
    /// Each names a choice that the reader made.
    pub warnings: Vec<Diagnostic>,
    /// The encoding that it was read in, if that may be wrong.
    pub(super) guessed_encoding: Option<&'static str>,
}

impl Source {
    /// The file at that path.
    pub fn at(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), ..Self::default() }
    }

    /// A file with no name.
    pub fn of(bytes: impl Into<Vec<u8>>) -> Self {
        Self { content: Some(bytes.into()), ..Self::at("the input") }
    }

    /// Gives `parse` one sheet or more, and a list for its warnings. `refuse` makes this file's errors.
    pub(super) fn read<T>(
        mut self,
        refuse: fn(Diagnostic) -> Error,
        interrupt: Interrupt,
        parse: impl FnOnce(&[Sheet], &mut Vec<Diagnostic>) -> Result<T>,
    ) -> Result<Loaded<T>> {
        let (bytes, mut warnings, mut guessed_encoding) = (self.bytes(refuse)?, Vec::new(), None);
        let parse = |mut sheets: Vec<Sheet>, warnings: &mut Vec<Diagnostic>| {
            sheets.iter_mut().for_each(Sheet::spell_number_heading);
            parse(&sheets, warnings)
        };
        let value = if workbook::could_be(&bytes) {
            let sheets = workbook::sheets(&bytes, interrupt);
            interrupt.check()?;
            sheets.map_err(refuse).and_then(|sheets| parse(sheets, &mut warnings))
        } else {
            self.text(bytes).map_err(refuse).and_then(|(text, doubt)| {
                let extension = &extension(&self.path);
                let sheet = Sheet { text: text.into(), extension, ..Sheet::default() };
                let parsed = parse(vec![sheet], &mut warnings);
                let warning = |name| diagnostic!("this was read as {name}, which may be wrong");
                warnings.extend(doubt.map(|name| warning(name).with_remedy("encoding")));
                guessed_encoding = doubt;
                match (parsed, doubt) {
                    (
                        Err(Error::Board(diagnostic) | Error::Dictionary(diagnostic)),
                        Some(encoding),
                    ) => Err(refuse(misdecoded(encoding, diagnostic))),
                    (parsed, _) => parsed,
                }
            })
        };
        let place = Place::File(self.path);
        let warnings =
            warnings.into_iter().map(|diagnostic| diagnostic.within(place.clone())).collect();
        Ok(Loaded {
            value: value.map_err(|error| error.within(place))?,
            warnings,
            guessed_encoding,
        })
    }

    /// Its unpacked bytes.
    pub(super) fn bytes(&mut self, refuse: fn(Diagnostic) -> Error) -> Result<Vec<u8>> {
        let from_disk = || match fs::metadata(&self.path)? {
            about if about.len() > MAX_BYTES as u64 => Ok(None),
            about if about.is_file() => fs::read(&self.path).map(Some),
            _ => read_within_limit(File::open(&self.path)?),
        };
        let read = self.content.take().map_or_else(from_disk, |bytes| Ok(Some(bytes)));
        let unpacked = match read.map_err(|error| Error::Io(self.path.clone(), error))? {
            Some(bytes) if bytes.starts_with(b"\x1f\x8b") => gunzipped(&bytes),
            bytes => bytes.ok_or(too_large()),
        };
        unpacked.map_err(|diagnostic| refuse(diagnostic.within(Place::File(self.path.clone()))))
    }

    /// The text, and the encoding if that is a doubtful guess.
    fn text(&self, bytes: Vec<u8>) -> Result<(String, Option<&'static str>), Diagnostic> {
        if bytes.starts_with(b"%PDF") {
            return Err(not_text("a PDF document"));
        } else if bytes.starts_with(b"{\\rtf") {
            return Err(not_text("a rich-text document"));
        }
        let (mut text, encoding, is_doubtful) = match &self.decoder {
            Some(decoder) => (decoder(&bytes)?, "the encoding that was given", false),
            None => {
                let (text, encoding, is_doubtful) = decode(&bytes, self.language);
                (text, encoding.name(), is_doubtful)
            }
        };
        // DOS ends a file with Ctrl-Z.
        text.truncate(text.trim_end_matches('\x1a').len());
        text.drain(..text.len() - text.trim_start_matches('\u{feff}').len());
        if text.bytes().any(|byte| matches!(byte, 0..=8 | 14..=26)) {
            return Err(misdecoded(
                encoding,
                diagnostic!(
                    "this is a binary file, or else UTF-16 with no byte-order mark, for which the encoding must be given as 'utf-16-le' or 'utf-16-be'"
                ),
            ));
        }
        Ok((text, is_doubtful.then_some(encoding)))
    }
}

/// All of a stream that does not tell its size, such as a pipe. `None` if it is over the limit.
/// A long one waits on disk, so that refusing it takes little memory.
pub fn read_within_limit(stream: impl Read) -> io::Result<Option<Vec<u8>>> {
    let mut held = spooled_tempfile(MAX_BYTES / 4);
    let size = io::copy(
        &mut BufReader::with_capacity(1 << 20, stream.take(MAX_BYTES as u64 + 1)),
        &mut held,
    )? as usize;
    if size > MAX_BYTES {
        return Ok(None);
    }
    let mut bytes = Vec::with_capacity(size);
    held.rewind()?;
    held.read_to_end(&mut bytes).map(|_| Some(bytes))
}

pub(super) fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

pub(super) fn misdecoded(encoding: &str, cause: Diagnostic) -> Diagnostic {
    diagnostic!("when read as {encoding}, {cause}").with_remedy("encoding")
}

pub(super) fn not_text(what: &str) -> Diagnostic {
    diagnostic!("this is {what}; save it as plain text or CSV in UTF-8")
}

pub(super) fn damaged_file(kind: &str, cause: impl std::fmt::Display) -> Diagnostic {
    diagnostic!("a damaged {kind} file ({cause})")
}

fn gunzipped(packed: &[u8]) -> Result<Vec<u8>, Diagnostic> {
    let damaged = |error: io::Error| damaged_file("gzip", error);
    let size = workbook::unpacked_size(MultiGzDecoder::new(packed)).map_err(damaged)?;
    if size > MAX_BYTES {
        return Err(too_large());
    }
    let mut bytes = Vec::with_capacity(size);
    MultiGzDecoder::new(packed).read_to_end(&mut bytes).map_err(damaged)?;
    Ok(bytes)
}
