//! Collecting the entries of a file, and accounting for the text that is left out.

use super::ReadOptions;
use crate::{
    Diagnostic, DictionaryBuilder, Interrupt, Result, diagnostic, read::trim, text, text::counted,
    text::listed, text::quoted,
};

const MOST_EXAMPLES: usize = 3;

pub(super) struct EntryCollector<'a> {
    pub options: ReadOptions<'a>,
    pub builder: &'a mut DictionaryBuilder,
    /// Whether a full stop ends a sentence. If not, it marks an abbreviation.
    pub has_sentences: bool,
    /// If it is there, it gets each entry as it is written, whether or not that is a word.
    pub written: Option<Vec<String>>,
    pub interrupt: Interrupt<'a>,
    /// The entries with a capital, a line each. The whole file decides whether they are names.
    capitalised: String,
    capitalised_count: usize,
    lower_case_count: usize,
    entries: usize,
    lost_words: usize,
    lost: Vec<String>,
    doubtful: Option<String>,
    /// The entries that would be words but for a full stop.
    with_stops: Vec<String>,
}

impl<'a> EntryCollector<'a> {
    pub fn new(
        options: ReadOptions<'a>,
        builder: &'a mut DictionaryBuilder,
        interrupt: Interrupt<'a>,
    ) -> Self {
        Self {
            options,
            builder,
            has_sentences: false,
            written: None,
            with_stops: Vec::new(),
            interrupt,
            capitalised: String::new(),
            capitalised_count: 0,
            lower_case_count: 0,
            entries: 0,
            lost_words: 0,
            lost: Vec::new(),
            doubtful: None,
        }
    }

    /// Takes what stands where a word should. If it is several words, they count as lost.
    pub fn take(&mut self, entry: &str) -> Result<()> {
        let without_stop = entry.trim_end_matches(['.', '!', '?']);
        let entry = if self.has_sentences { without_stop } else { entry };
        if entry != without_stop && text::is_word(without_stop) {
            self.with_stops.push(entry.into());
        }
        // No reading would make a word of `can't` or `x-ray`.
        let is_no_loss = |c: char| {
            text::is_letter(c) || text::is_invisible(c) || c.is_numeric() || " '’ʼ-.·".contains(c)
        };
        if !text::is_plain(entry)
            && (trim::tokens(entry).nth(1).is_some() || !entry.chars().all(is_no_loss))
        {
            if self.written.is_none() {
                self.leave(entry);
            }
            self.pass_on(entry);
            return self.builder.add(entry);
        }
        self.take_one(entry)
    }

    /// Takes what is surely one entry, though it may be a phrase and so no word.
    pub fn take_one(&mut self, entry: &str) -> Result<()> {
        self.entries += 1;
        self.pass_on(entry);
        self.interrupt.check_at(self.entries)?;
        if text::is_plain(entry) && !entry.is_empty() {
            self.lower_case_count += 1;
            return self.builder.add_plain(entry);
        }
        let letters = self.options.letters;
        if entry.contains(char::is_uppercase) && text::is_word(&letters.played(entry)) {
            self.capitalised.extend([entry, "\n"]);
            self.capitalised_count += 1;
            return Ok(());
        }
        self.lower_case_count +=
            usize::from(entry.contains(char::is_lowercase) && text::is_word(entry));
        self.builder.add(entry)
    }

    fn pass_on(&mut self, entry: &str) {
        if let Some(written) = &mut self.written {
            written.push(entry.into());
        }
    }

    fn has_capital_nouns(&self) -> bool {
        self.options.letters.language.is_some_and(|language| language.has_capital_nouns)
    }

    /// Notes text that is left out, and that another reading would take.
    pub fn leave(&mut self, text: &str) {
        let words = trim::tokens(text).count();
        self.lost_words += words;
        if words > 0 && self.lost.len() < MOST_EXAMPLES {
            self.lost.push(text.trim().to_owned());
        }
    }

    /// Notes a line that could well be read another way.
    pub fn doubt(&mut self, line: Option<impl ToString>) {
        self.doubtful = self.doubtful.take().or(line.map(|line| line.to_string()));
    }

    pub fn unlabelled<'t>(&mut self, line: &'t str) -> &'t str {
        let rest = trim::unlabelled(line);
        self.builder.skip("heading", usize::from(rest.is_empty()));
        rest
    }

    /// Settles which entries are names, and gives what the user should be told.
    pub fn close(self, reading: Reading) -> Result<Vec<Diagnostic>> {
        let count = self.capitalised_count;
        let keeps_names = self.options.proper_nouns.or(self.has_capital_nouns().then_some(true));
        let drops_them = match keeps_names {
            _ if self.lower_case_count == 0 => false,
            Some(keeps) => !keeps,
            None => count <= self.lower_case_count,
        };
        let mut warnings = Vec::new();
        if !drops_them {
            // Where nouns have a capital, it takes more to mark an abbreviation, as in BMW.
            let marks_abbreviations = self.has_capital_nouns()
                && (self.lower_case_count > 0 || self.capitalised.contains(char::is_lowercase));
            for (index, word) in self.capitalised.lines().enumerate() {
                self.interrupt.check_at(index)?;
                if marks_abbreviations && word.chars().skip(1).any(char::is_uppercase) {
                    self.builder.skip("proper_noun", 1);
                } else {
                    self.builder.add(word)?;
                }
            }
        } else if let Some(first) = self.capitalised.lines().next() {
            self.builder.skip("proper_noun", count);
            if keeps_names.is_none() {
                warnings.push(
                    diagnostic!(
                        "left out {} as proper nouns, such as {}",
                        counted(count, "capitalised word"),
                        quoted(first)
                    )
                    .with_remedy("proper_nouns"),
                );
            }
        }
        if self.with_stops.len() * 20 > self.entries {
            warnings.push(diagnostic!("left out {}, because a full stop marks an abbreviation; remove the full stop to keep a word", listed(&self.with_stops)));
        }
        // A phrase or two among words is no sign of a wrong reading.
        let share = if self.lost_words > 2 { 20 } else { 3 };
        let has_lost = self.lost_words * share > self.lost_words + self.entries;
        let is_guess = self.options.column.is_none()
            && (self.options.format.is_none() || reading.is_of_table());
        let is_in_doubt = is_guess && (has_lost || self.doubtful.is_some());
        if reading == Reading::Stems || is_in_doubt {
            let left_out = if has_lost { self.lost } else { Vec::new() };
            warnings.push(reading.warning(self.doubtful, &left_out));
        }
        Ok(warnings)
    }
}

/// How a word list was read.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub(super) enum Reading {
    #[error("read with the first word of each line as the word, and the rest as its definition")]
    Lines,
    #[error("read as several words on each line, and all of them were kept")]
    Words,
    #[error("read as a table, with column {0} as the word and the rest as its definition")]
    Column(usize),
    #[error("read as a table of words, and all of them were kept")]
    AllColumns,
    #[error("read as a JSON list of words")]
    Items,
    #[error("the keys of the JSON object were read as the words, not the arrays under them")]
    Keys,
    #[error(
        "read as Hunspell stems; affixes are not applied without the .aff file beside it, so inflected forms are missing"
    )]
    Stems,
}

impl Reading {
    /// Whether it chose among columns, which naming the format does not settle.
    pub fn is_of_table(self) -> bool {
        matches!(self, Self::Column(_) | Self::AllColumns | Self::Keys)
    }

    pub fn warning(self, doubtful: Option<String>, left_out: &[String]) -> Diagnostic {
        let doubtful =
            doubtful.map(|line| format!(", as in {}", quoted(&line))).unwrap_or_default();
        let left_out =
            (!left_out.is_empty()).then(|| format!(". That left out {}", listed(left_out)));
        let remedy = match self {
            Self::Stems | Self::Items => None,
            Self::Lines => Some("format_words"),
            Self::Words => Some("format_lines"),
            _ => Some("column"),
        };
        Diagnostic { remedy, ..diagnostic!("{self}{doubtful}{}", left_out.unwrap_or_default()) }
    }
}
