//! Word lists. Detection names a format, its reader hands entries to a collector, and the collector says
//! what the user should be told.

mod affixes;
mod collector;
mod detect;
mod hunspell;
mod json;
mod plain;
mod spelling;
mod table;
mod title;

use std::{
    borrow::Cow,
    fmt, fs,
    path::{Path, PathBuf},
};

use collector::EntryCollector;
use detect::Sample;
pub use spelling::spelling_list;

use self::collector::Reading;
use super::{
    rows,
    sheet::Sheet,
    source::{Loaded, Source, extension},
    title::has_title_word,
    trim,
};
use crate::{
    Diagnostic, Dictionary, DictionaryBuilder, Error, Interrupt, Letters, Place, Result,
    diagnostic, names::look_up, read::source::misdecoded, text,
};

/// How the words of a list are laid out. The readers say what each is.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs)]
pub enum Format {
    Lines,
    Words,
    Table,
    Json,
    Hunspell,
}

impl Format {
    pub(crate) const NAMED: [(&str, Self); 5] = [
        ("lines", Self::Lines),
        ("words", Self::Words),
        ("table", Self::Table),
        ("json", Self::Json),
        ("hunspell", Self::Hunspell),
    ];

    /// The format of that name.
    pub fn named(name: &str) -> Result<Self> {
        look_up(&Self::NAMED, name, "format").map_err(Error::Dictionary)
    }
}

/// Which part of a table holds the words. A number counts from 1.
#[allow(missing_docs)]
pub enum Column {
    Heading(String),
    Number(usize),
    All,
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Heading(name) => write!(f, "{}", text::quoted(name)),
            Self::Number(number) => write!(f, "{number}"),
            Self::All => write!(f, "all"),
        }
    }
}

/// How to read a word list. Each `None` is detected.
#[derive(Clone, Copy, Default)]
pub struct ReadOptions<'a> {
    /// The layout.
    pub format: Option<Format>,
    /// The column of a table, or the key of a JSON object.
    pub column: Option<&'a Column>,
    /// Whether to keep capitalised entries among lower-case ones.
    pub proper_nouns: Option<bool>,
    /// How the letters play.
    pub letters: Letters,
}

impl Dictionary {
    /// Reads a file, or all the `*.txt` files of a folder.
    pub fn from_file(
        source: Source,
        options: ReadOptions,
        interrupt: Interrupt,
    ) -> Result<Loaded<Self>> {
        let (whole, mut warnings) = (Place::File(source.path.clone()), Vec::new());
        let (mut builder, mut guessed_encoding) = (DictionaryBuilder::new(options.letters), None);
        let Source { path, mut content, decoder, .. } = source;
        let paths = if content.is_some() { vec![path] } else { files_of(&path)? };
        for path in paths {
            let affix_file = path.with_extension("aff");
            let has_affixes =
                extension(&path) == "dic" && content.is_none() && affix_file.is_file();
            let (content, decoder, language) =
                (content.take(), decoder.clone(), options.letters.language);
            let source = Source { path, content, decoder, language };
            if has_affixes {
                let collector = EntryCollector::new(options, &mut builder, interrupt);
                let said = hunspell::read_files(source, Source::at(affix_file), collector)?;
                warnings
                    .extend(said.into_iter().map(|diagnostic| diagnostic.within(whole.clone())));
                continue;
            }
            let read = source.read(Error::Dictionary, interrupt, |sheets, warnings| {
                warnings.extend(merged(sheets));
                for sheet in sheets {
                    let mut collector = EntryCollector::new(options, &mut builder, interrupt);
                    let titled = title::titled(sheet, options, true);
                    collector.builder.skip("heading", titled.title.len());
                    let reading = read_sheet(&sheet.rest(titled.body), &mut collector)?;
                    let matters = |line: &str| !reading.is_of_table() && could_be_a_word(line);
                    warnings.extend(titled.warnings(matters));
                    warnings.extend(collector.close(reading)?);
                }
                Ok(())
            });
            let read = read?;
            warnings.extend(read.warnings);
            guessed_encoding = guessed_encoding.or(read.guessed_encoding);
        }
        // A list with no words may have been read in the wrong column or the wrong encoding.
        let words = builder.finish(interrupt).map_err(|error| match options.column {
            None | Some(Column::All) => error,
            Some(column) => error.within(Place::Column(column.to_string())),
        });
        match (words, guessed_encoding) {
            (Err(Error::Dictionary(diagnostic)), Some(encoding)) => {
                Err(Error::Dictionary(misdecoded(encoding, diagnostic).within(whole)))
            }
            (words, _) => Ok(Loaded {
                value: words.map_err(|error| error.within(whole))?,
                warnings,
                guessed_encoding,
            }),
        }
    }
}

/// A list merges the sheets of a workbook, which its user may not expect.
fn merged(sheets: &[Sheet]) -> Option<Diagnostic> {
    (sheets.len() > 1).then_some(diagnostic!(
        "the words of all {} sheets were read; save one sheet by itself to read only that",
        sheets.len()
    ))
}

/// Whether a title could have been meant as an entry. A list in capitals is taken as it looks.
fn could_be_a_word(line: &str) -> bool {
    text::is_word(line) && text::is_capitalised(line) && !has_title_word(line)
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
    files.retain(|file| extension(file) == "txt" && !is_hidden(file) && !file.is_dir());
    files.sort();
    if files.is_empty() {
        return Err(Error::Dictionary(
            diagnostic!("the folder has no *.txt file").within(Place::File(path.to_owned())),
        ));
    }
    Ok(files)
}

fn read_sheet(sheet: &Sheet, collector: &mut EntryCollector) -> Result<Reading> {
    let options = collector.options;
    // A flash-card export writes `ñ` as `&ntilde;`, whose semicolon is no delimiter.
    let has_entities = sheet.text.contains('&') && !json::starts(&sheet.text);
    let decoded = has_entities.then(|| sheet.edited(without_entities));
    let sheet = decoded.as_ref().unwrap_or(sheet);
    let text = &*sheet.text;
    let is_markdown_table = rows::markdown_rule(text).is_some();
    let sample = Sample::of(text);
    collector.has_sentences = sample.has_sentences();
    let detected = || if is_markdown_table { Format::Table } else { sample.format(sheet) };
    match options.format.unwrap_or_else(detected) {
        Format::Json => json::read(text, collector),
        Format::Lines if options.column.is_none() => plain::lines(text, &sample, collector),
        Format::Words if options.column.is_none() => plain::words(text, &sample, collector),
        Format::Hunspell if options.column.is_none() => hunspell::read(text, None, collector),
        _ if options.column.is_some() && sheet.has_columns() => {
            table::read_sheet(sheet, '\t', collector)
        }
        _ if is_markdown_table => table::read_sheet(sheet, '|', collector),
        _ => {
            let any = trim::DELIMITERS.into_iter().find(|&delimiter| text.contains(delimiter));
            table::read_sheet(sheet, sample.delimiter().or(any).unwrap_or(','), collector)
        }
    }
}

fn without_entities(line: &str) -> Cow<'_, str> {
    let decoded = |cell| rows::one_line(&html_escape::decode_html_entities(cell));
    match line.contains('&') {
        true => line.split('\t').map(decoded).collect::<Vec<_>>().join("\t").into(),
        false => line.into(),
    }
}
