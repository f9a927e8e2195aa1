//! Word lists. Detection names a format, its reader hands entries to a collector, and the collector says
//! what the user should be told.

mod affixes;
mod collector;
mod detect;
mod hunspell;
mod json;
mod plain;
mod table;
mod trim;

use std::{
    fmt, fs,
    path::{Path, PathBuf},
};

use collector::EntryCollector;
use detect::Sample;
use trim::SAMPLE_LINES;

use super::{Source, decode, workbook};
use crate::{
    Dictionary, DictionaryBuilder, Error, Fault, Interrupt, Letters, Place, Result, rules::look_up,
    text,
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
        look_up(Self::NAMED, name, "format").map_err(Error::Dictionary)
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

/// Turns bytes into text, or says why it cannot.
type Decoder<'a> = &'a (dyn Fn(&[u8]) -> Result<String, Fault> + Sync);

/// How to read a word list. Each `None` is detected.
#[derive(Clone, Copy, Default)]
pub struct ReadOptions<'a> {
    /// Stands for the encoding.
    pub decoder: Option<Decoder<'a>>,
    /// The layout.
    pub format: Option<Format>,
    /// The column of a table, or the key of a JSON object.
    pub column: Option<&'a Column>,
    /// Whether to keep capitalised entries among lower-case ones.
    pub proper_nouns: Option<bool>,
    /// How the letters play.
    pub letters: Letters,
    /// Is told each entry as it is written, in order, whether or not it is a word.
    pub on_entry: Option<&'a (dyn Fn(&str) + Sync)>,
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
    pub fn from_file(source: Source, options: ReadOptions, interrupt: Interrupt) -> Result<Loaded> {
        let (whole, mut warnings) = (Place::File(source.path.clone()), Vec::new());
        let mut builder = DictionaryBuilder::new(options.letters);
        let sources = match source.content {
            Some(_) => vec![source],
            None => files_of(&source.path)?
                .into_iter()
                .map(|path| Source { path, content: None })
                .collect(),
        };
        for source in sources {
            let (place, extension) = (Place::File(source.path.clone()), extension(&source.path));
            let affix_file = Some(source.path.with_extension("aff"))
                .filter(|path| extension == "dic" && source.content.is_none() && path.is_file());
            let parse = |bytes: Vec<u8>| match affix_file {
                Some(path) => read_with_affixes(
                    &bytes,
                    path,
                    EntryCollector::new(options, &mut builder, false, interrupt),
                ),
                None => read_file(bytes, &extension, options, &mut builder, interrupt),
            };
            let said = source.read(Error::Dictionary, parse)?;
            warnings.extend(said.into_iter().map(|warning| warning.within(place.clone())));
        }
        let dictionary = builder.finish(interrupt).map_err(|error| error.within(whole))?;
        Ok(Loaded { dictionary, warnings })
    }
}

impl Source {
    /// All that it says, as text. A workbook's sheets follow each other, with tabs between cells.
    pub fn text(self) -> Result<String> {
        self.read(Error::Dictionary, |bytes| {
            let text = match workbook::sheets(&bytes) {
                Some(sheets) => sheets.map(|sheets| sheets.join("\n")),
                None => decode::decode(bytes).map(|(text, _)| text),
            };
            Ok(text.map_err(Error::Dictionary)?.trim_start_matches('\u{feff}').to_owned())
        })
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
    files.retain(|file| extension(file) == "txt" && !is_hidden(file) && !file.is_dir());
    files.sort();
    if files.is_empty() {
        return Err(Error::Dictionary(Fault::EmptyFolder.within(Place::File(path.to_owned()))));
    }
    Ok(files)
}

fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

fn read_with_affixes(
    stems: &[u8],
    affix_file: PathBuf,
    mut collector: EntryCollector,
) -> Result<Vec<Fault>> {
    let affixes = Source { path: affix_file, content: None }.read(Error::Dictionary, Ok)?;
    let encoding = affixes::encoding(&affixes);
    let [stems, affixes] = [stems, &affixes].map(|bytes| encoding.decode(bytes).0);
    let reading = hunspell::read(&stems, Some(&affixes), &mut collector)?;
    collector.close(reading)
}

fn read_file(
    bytes: Vec<u8>,
    extension: &str,
    options: ReadOptions,
    builder: &mut DictionaryBuilder,
    interrupt: Interrupt,
) -> Result<Vec<Fault>> {
    let sheets = workbook::sheets(&bytes).transpose().map_err(Error::Dictionary)?;
    let extension = if sheets.is_some() { "tsv" } else { extension };
    let (texts, warning) = match (sheets, options.decoder) {
        (Some(sheets), _) => {
            let several = (sheets.len() > 1).then_some(Fault::SeveralSheets(sheets.len()));
            Ok((sheets, several))
        }
        (None, Some(decoder)) => {
            decoder(&bytes).and_then(decode::plain_text).map(|text| (vec![text], None))
        }
        (None, None) => decode::decode(bytes).map(|(text, warning)| (vec![text], warning)),
    }
    .map_err(Error::Dictionary)?;
    let mut warnings = Vec::from_iter(warning);
    for text in texts {
        warnings.extend(read_text(&text, extension, options, builder, interrupt)?);
    }
    Ok(warnings)
}

fn read_text(
    text: &str,
    extension: &str,
    options: ReadOptions,
    builder: &mut DictionaryBuilder,
    interrupt: Interrupt,
) -> Result<Vec<Fault>> {
    let mut text = text.trim_start_matches('\u{feff}');
    let is_excel_hint = text.starts_with("sep=");
    let height = if is_excel_hint {
        1
    } else {
        detect::title_height(text, matches!(extension, "csv" | "tsv"))
    };
    // A column that is asked for by its heading needs that heading.
    if !matches!(options.column, Some(Column::Heading(_)))
        && let Some(last) = trim::content(text).take(height).last()
    {
        let start_of_last = last.as_ptr().addr() - text.as_ptr().addr();
        text = &text[start_of_last + last.len()..];
        builder.skip("heading", height);
    }
    let sample = Sample::of(text);
    let format = match options.format.unwrap_or_else(|| sample.format(text, extension)) {
        format @ (Format::Table | Format::Json) => format,
        _ if options.column.is_some() => Format::Table,
        format => format,
    };
    let mut collector =
        EntryCollector::new(options, builder, sample.lines.len() < SAMPLE_LINES, interrupt);
    let reading = match format {
        Format::Lines => plain::lines(text, &sample, &mut collector),
        Format::Words => plain::words(text, &sample, &mut collector),
        Format::Hunspell => hunspell::read(text, None, &mut collector),
        Format::Json => json::read(text, &mut collector),
        Format::Table => {
            let any = trim::DELIMITERS.into_iter().find(|&delimiter| text.contains(delimiter));
            let delimiter = sample.delimiter().or(any).unwrap_or(',');
            table::read(Vec::new(), table::rows(text, delimiter), delimiter == '\t', &mut collector)
        }
    }?;
    collector.close(reading)
}
