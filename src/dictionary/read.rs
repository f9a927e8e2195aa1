//! Reading word-list files: which files, in which encoding, and which entries are names.

use std::{
    fs,
    path::{Path, PathBuf},
};

use super::{Dictionary, DictionaryBuilder, form::Form};
use crate::{
    Error, Fault, Interrupt, Place, Result,
    file::{self, Decoded},
    text,
};

/// Turns bytes into text, or says why it cannot.
type Decoder<'a> = &'a (dyn Fn(&[u8]) -> Result<String, Fault> + Sync);

/// How to read a word list.
#[derive(Clone, Copy, Default)]
pub struct ReadOptions<'a> {
    /// Stands in for detecting the encoding.
    pub decoder: Option<Decoder<'a>>,
    /// Whether to keep capitalised entries among lower-case ones. `None` drops them and warns.
    pub proper_nouns: Option<bool>,
    /// Whether to remove accents.
    pub fold_accents: bool,
}

/// A dictionary, and what its user should know about how it was read.
pub struct Loaded {
    /// The words.
    pub dictionary: Dictionary,
    /// Each names a choice that the reader made.
    pub warnings: Vec<Fault>,
}

impl Dictionary {
    /// Reads a file, or all the `*.txt` files of a folder.
    pub fn from_file(path: &Path, options: ReadOptions, interrupt: Interrupt) -> Result<Loaded> {
        let mut reader = Reader::new(options, interrupt);
        for part in files_of(path)? {
            let is_sheet = has_extension(&part, "csv") || has_extension(&part, "tsv");
            file::read(&part, Error::Dictionary)
                .and_then(|bytes| reader.read(bytes, is_sheet))
                .map_err(|error| error.within(Place::File(part.to_owned())))?;
        }
        let mut loaded =
            reader.finish().map_err(|error| error.within(Place::File(path.to_owned())))?;
        let in_file = |warning: Fault| warning.within(Place::File(path.to_owned()));
        loaded.warnings = loaded.warnings.into_iter().map(in_file).collect();
        Ok(loaded)
    }

    /// Reads the content of one file.
    pub fn from_bytes(bytes: Vec<u8>, options: ReadOptions) -> Result<Loaded> {
        let mut reader = Reader::new(options, Interrupt::NEVER);
        reader.read(bytes, false)?;
        reader.finish()
    }
}

/// The files that a path stands for, in a fixed order.
pub(super) fn files_of(path: &Path) -> Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let entries =
        fs::read_dir(path).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut files: Vec<PathBuf> = entries.map_err(|error| Error::Io(path.to_owned(), error))?;
    let is_hidden = |file: &Path| {
        file.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
    };
    files.retain(|file| has_extension(file, "txt") && !is_hidden(file) && !file.is_dir());
    files.sort();
    if files.is_empty() {
        return Err(Error::Dictionary(Fault::EmptyFolder).within(Place::File(path.to_owned())));
    }
    Ok(files)
}

fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

struct Reader<'a> {
    options: ReadOptions<'a>,
    interrupt: Interrupt<'a>,
    builder: DictionaryBuilder,
    warnings: Vec<Fault>,
    first_proper_noun: Option<String>,
}

impl<'a> Reader<'a> {
    fn new(options: ReadOptions<'a>, interrupt: Interrupt<'a>) -> Self {
        Self {
            options,
            interrupt,
            builder: DictionaryBuilder::new(options.fold_accents),
            warnings: Vec::new(),
            first_proper_noun: None,
        }
    }

    fn read(&mut self, bytes: Vec<u8>, is_sheet: bool) -> Result<()> {
        let text = self.decode(bytes).map_err(Error::Dictionary)?;
        let form = Form::detect(text.trim_start_matches('\u{feff}'), is_sheet)
            .map_err(Error::Dictionary)?;
        self.warnings.extend(form.warning());
        self.builder.skip("heading", form.headings());

        let mut has_lower_case = false;
        if self.options.proper_nouns != Some(true) {
            form.visit(self.interrupt, |entry| {
                has_lower_case = !has_capital(entry)
                    && entry.contains(char::is_lowercase)
                    && text::is_word(entry);
                Ok(!has_lower_case)
            })?;
        }
        form.visit(self.interrupt, |entry| {
            if has_lower_case && has_capital(entry) && text::is_word(entry) {
                self.builder.skip("proper_noun", 1);
                self.first_proper_noun.get_or_insert_with(|| entry.to_owned());
            } else {
                self.builder.add(entry)?;
            }
            Ok(true)
        })
    }

    fn decode(&mut self, bytes: Vec<u8>) -> Result<String, Fault> {
        let bytes = file::unpack(bytes)?;
        if let Some(decoder) = self.options.decoder {
            return file::plain_text(decoder(&bytes)?);
        }
        let Decoded { text, is_guess } = file::decode(bytes)?;
        if is_guess && !looks_western(&text) {
            self.warnings.push(Fault::GuessedEncoding);
        }
        Ok(text)
    }

    fn finish(mut self) -> Result<Loaded> {
        if let (None, Some(first)) = (self.options.proper_nouns, self.first_proper_noun) {
            let count = self.builder.skipped["proper_noun"];
            self.warnings.push(Fault::ProperNouns { count, first });
        }
        self.warnings.dedup();
        Ok(Loaded { dictionary: self.builder.finish(self.interrupt)?, warnings: self.warnings })
    }
}

fn has_capital(entry: &str) -> bool {
    !text::is_plain(entry) && entry.contains(char::is_uppercase)
}

/// Other code pages read as Windows-1252 give runs of accents, or symbols inside words.
fn looks_western(text: &str) -> bool {
    let sample: Vec<char> = text.chars().take(1 << 16).collect();
    let is_stray = |c: char| matches!(c, '\u{80}'..='\u{9f}' | '\u{a1}'..='\u{ac}' | '\u{ae}'..='\u{bf}' | '‡' | 'ˆ' | 'ƒ');
    let is_odd = |run: &[char]| {
        run.iter().all(|c| !c.is_ascii())
            || (run[0].is_alphabetic() && is_stray(run[1]) && run[2].is_alphabetic())
    };
    sample.windows(3).filter(|run| is_odd(run)).count() * 500 <= sample.len()
}
