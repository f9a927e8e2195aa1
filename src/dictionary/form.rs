//! Where the words stand in a word list. The form is decided once, from most of the lines.
//! `docs/inputs.md` states these rules.

use serde_json::Value;

use crate::{
    Interrupt, Result,
    text::{self, is_comment, is_letter, quoted},
};

const SAMPLE_LINES: usize = 1000;
const SAMPLE_FIELDS: usize = 64;
const DELIMITERS: [char; 4] = ['\t', ';', ',', '|'];
const WORD_HEADERS: [&str; 9] =
    ["word", "words", "term", "lemma", "entry", "headword", "mot", "wort", "palabra"];

pub(super) struct Form<'a> {
    /// The text after any title and header.
    body: &'a str,
    layout: Layout,
    headings: usize,
    /// A line that could have been read another way.
    doubtful_line: Option<&'a str>,
}

enum Layout {
    Json(Vec<String>),
    /// An entry a line, which may stand among counts and bullets.
    Lines {
        has_counts: bool,
    },
    /// A stem a line, before its affix flags.
    Hunspell,
    /// A word, then its definition.
    Definitions,
    /// The words are one column of a table.
    Column {
        delimiter: char,
        index: usize,
    },
    /// Every field is an entry. Without a delimiter, spaces part them.
    Fields {
        delimiter: Option<char>,
    },
}

impl<'a> Form<'a> {
    /// `is_sheet` says that a first line of `word` alone is a header.
    pub fn detect(text: &'a str, is_sheet: bool) -> Result<Self, String> {
        let mut form = Self {
            body: text,
            layout: Layout::Lines { has_counts: false },
            headings: 0,
            doubtful_line: None,
        };
        if let Some(words) = json_words(text::without_outer_comments(text)) {
            form.layout = Layout::Json(words?);
            return Ok(form);
        }
        if text.starts_with("sep=") {
            form.pass_line();
        }
        form.pass_title();
        let sample = sample(form.body);
        let Some(&first) = sample.first() else { return Ok(form) };
        let most = |test: &dyn Fn(&str) -> bool| {
            sample.iter().filter(|line| test(line)).count() * 2 > sample.len()
        };

        let flagged = sample.iter().filter(|line| line.contains('/')).count();
        if first.parse::<u64>().is_ok() && flagged * 20 > sample.len() {
            form.pass_line();
            form.layout = Layout::Hunspell;
        } else if let Some(delimiter) =
            DELIMITERS.into_iter().find(|&c| most(&|line| is_delimited(line, c)))
        {
            form.detect_table(&sample, delimiter);
        } else if most(&|line| core(line).contains(char::is_whitespace)) {
            form.detect_phrases(&sample);
        } else {
            let has_counts = most(&|line| core(line) != bare(line));
            form.layout = Layout::Lines { has_counts };
            if is_sheet && is_word_header(first) {
                form.pass_line();
            }
        }
        Ok(form)
    }

    fn pass_line(&mut self) {
        if let Some(line) = content(self.body).next() {
            let end = line.as_ptr().addr() - self.body.as_ptr().addr() + line.len();
            self.body = &self.body[end..];
            self.headings += 1;
        }
    }

    /// A title is a few lines before a blank one, and starts unlike the entries after it.
    fn pass_title(&mut self) {
        let lines = text::lines(self.body)
            .filter(|line| !is_comment(line))
            .skip_while(|line| is_blank(line));
        let lines: Vec<&str> = lines.take(12).collect();
        let Some(height) = lines.iter().take(4).position(|line| is_blank(line)) else { return };
        let style = |line: &str| {
            let word = core(line).split(|c| !is_letter(c)).next().unwrap_or_default();
            (
                word.starts_with(char::is_uppercase),
                word.contains(char::is_lowercase),
                core(line) == word,
            )
        };
        let title = style(lines[0]);
        let mut entries = lines[height..].iter().filter(|line| !is_blank(line)).peekable();
        if title.0
            && entries.peek().is_some()
            && entries.all(|line| style(line) != title)
            && (title.1 || !title.2)
        {
            (0..height).for_each(|_| self.pass_line());
        }
    }

    fn detect_table(&mut self, sample: &[&'a str], delimiter: char) {
        let fields = |line: &&'a str| line.split(delimiter).take(SAMPLE_FIELDS).map(bare).collect();
        let rows: Vec<Vec<&str>> = sample.iter().map(fields).collect();
        let (header, data) = rows.split_at(header_height(&rows));
        header.iter().for_each(|_| self.pass_line());
        if header.is_empty() && holds_only_words(data) {
            self.doubtful_line = (data.len() > 1).then_some(sample[0]);
            // Tabs in even columns suggest a word and its translation.
            if delimiter != '\t'
                || data.len() == 1
                || data.iter().any(|row| row.len() != data[0].len())
            {
                self.layout = Layout::Fields { delimiter: Some(delimiter) };
                return;
            }
        }
        let named = header.iter().find_map(|row| row.iter().position(|name| is_word_header(name)));
        let index = named
            .or_else(|| (0..SAMPLE_FIELDS).find(|&index| column_is(data, index, text::is_word)));
        self.layout = Layout::Column { delimiter, index: index.unwrap_or_default() };
    }

    /// Lines of several words are definitions if they read like prose.
    fn detect_phrases(&mut self, sample: &[&'a str]) {
        let most = |test: fn(&str, &str) -> bool| {
            let passes = |line: &str| {
                core(line)
                    .split_once(char::is_whitespace)
                    .is_some_and(|(word, rest)| test(word, rest))
            };
            sample.iter().filter(|line| passes(line)).count() * 2 > sample.len()
        };
        let is_marked = most(|word, rest| {
            word.ends_with(':')
                || rest.contains(['(', '[', '<', '{', '=', ':', '.'])
                || rest.starts_with(['-', '–', '—'])
                || (!word.contains(char::is_lowercase)
                    && word.chars().nth(1).is_some()
                    && rest.contains(char::is_lowercase))
        });
        let is_prose = sample.len() > 1
            && most(|_, rest| {
                rest.split(' ').any(|word| ["a", "an", "the", "of", "to", "or"].contains(&word))
            });
        let is_one_list = sample.len() == 1 && !sample[0].contains(['[', '(']);
        self.layout = if (is_marked && !is_one_list) || is_prose {
            Layout::Definitions
        } else {
            Layout::Fields { delimiter: None }
        };
        self.doubtful_line = (sample.len() > 1 && !is_marked).then_some(sample[0]);
    }

    /// How many lines were a title or a header.
    pub fn headings(&self) -> usize {
        self.headings
    }

    pub fn warning(&self) -> Option<String> {
        let reading = match self.layout {
            Layout::Hunspell => return Some(
                "read as Hunspell stems; affixes are not applied, so inflected forms are missing"
                    .into(),
            ),
            Layout::Fields { .. } => "every one was read as a word",
            _ => "the first was read as the word, and the rest as its definition",
        };
        Some(format!(
            "lines such as {} hold several words; {reading}. A word a line leaves no doubt",
            quoted(self.doubtful_line?)
        ))
    }

    /// Calls `visit` with each entry until it returns false.
    pub fn visit(
        &self,
        interrupt: Interrupt,
        mut visit: impl FnMut(&str) -> Result<bool>,
    ) -> Result<()> {
        let lines = content(self.body);
        let entries: Box<dyn Iterator<Item = &str>> = match self.layout {
            Layout::Column { delimiter, index } => {
                return self.visit_column(delimiter, index, interrupt, visit);
            }
            Layout::Json(ref words) => Box::new(words.iter().map(|word| word.trim())),
            Layout::Lines { has_counts } => {
                Box::new(lines.map(if has_counts { core } else { bare }))
            }
            Layout::Hunspell => Box::new(lines.filter_map(|line| line.split(['/', '\t']).next())),
            Layout::Definitions => Box::new(
                lines
                    .filter_map(|line| core(line).split([' ', '\t', '\u{a0}', ':']).next())
                    .map(bare),
            ),
            Layout::Fields { delimiter: Some(delimiter) } => {
                Box::new(lines.flat_map(move |line| unstopped(line).split(delimiter)).map(bare))
            }
            Layout::Fields { delimiter: None } => {
                Box::new(lines.flat_map(|line| unstopped(line).split_whitespace()).map(bare))
            }
        };
        for (count, entry) in entries.enumerate() {
            interrupt.check_at(count)?;
            if !visit(entry)? {
                break;
            }
        }
        Ok(())
    }

    fn visit_column(
        &self,
        delimiter: char,
        index: usize,
        interrupt: Interrupt,
        mut visit: impl FnMut(&str) -> Result<bool>,
    ) -> Result<()> {
        let mut reader = csv::ReaderBuilder::new()
            .has_headers(false)
            .flexible(true)
            .comment(Some(b'#'))
            .delimiter(delimiter as u8)
            // A stray quote would swallow the lines after it.
            .quoting(self.body.matches('"').count().is_multiple_of(2))
            .from_reader(self.body.as_bytes());
        let mut record = csv::StringRecord::new();
        let mut count = 0;
        // The source is UTF-8 in memory and rows may be ragged, so reading cannot fail.
        while reader.read_record(&mut record).unwrap_or(false)
            && visit(bare(record.get(index).unwrap_or_default()))?
        {
            count += 1;
            interrupt.check_at(count)?;
        }
        Ok(())
    }
}

/// An array of words, or of objects with a `word`; an object's keys, or its array of `words`.
fn json_words(text: &str) -> Option<Result<Vec<String>, String>> {
    let inside = text.strip_prefix(['[', '{'])?.trim_start();
    if !inside.starts_with(['"', '\'', '“', '{', '[', ']', '}']) {
        return None;
    }
    let word = |item| match item {
        Value::String(word) => Ok(word),
        Value::Object(mut entry) => match entry.remove("word") {
            Some(Value::String(word)) => Ok(word),
            _ => Err("an object in the JSON array has no \"word\"".to_owned()),
        },
        other => {
            Err(format!("the JSON array holds {}, which is not a word", quoted(&other.to_string())))
        }
    };
    Some(match serde_json::from_str(text) {
        Ok(Value::Array(items)) => items.into_iter().map(word).collect(),
        Ok(Value::Object(mut entries)) => {
            match entries.values().filter(|value| value.is_array()).count() {
                1 if entries.get("words").is_some_and(Value::is_array) => {
                    match entries.remove("words") {
                        Some(Value::Array(items)) => items.into_iter().map(word).collect(),
                        _ => Ok(Vec::new()),
                    }
                }
                _ => Ok(entries.into_iter().map(|(key, _)| key).collect()),
            }
        }
        Ok(_) => return None,
        Err(error) => Err(format!("this starts like JSON, but is not: {error}")),
    })
}

fn is_blank(line: &str) -> bool {
    bare(line).is_empty()
}

/// The lines that hold something, without their comments.
fn content(text: &str) -> impl Iterator<Item = &str> {
    let uncommented = |line: &'_ str| match memchr::memchr(b'#', line.as_bytes()) {
        Some(_) if is_comment(line) => 0,
        Some(at) if line[..at].ends_with([' ', '\t']) => at,
        _ => line.len(),
    };
    text::lines(text).map(move |line| &line[..uncommented(line)]).filter(|line| !is_blank(line))
}

/// The first lines, and as many from the middle.
fn sample(text: &str) -> Vec<&str> {
    let mut lines: Vec<&str> = content(text).take(SAMPLE_LINES).collect();
    if lines.len() == SAMPLE_LINES {
        let middle =
            (text.len() / 2..text.len()).find(|&at| text.is_char_boundary(at)).unwrap_or_default();
        lines.extend(content(&text[middle..]).skip(1).take(SAMPLE_LINES));
    }
    lines
}

/// Without the spaces, quotes and empty cells around it.
fn bare(field: &str) -> &str {
    field.trim_matches(|c: char| {
        c.is_whitespace()
            || DELIMITERS.contains(&c)
            || matches!(c, '"' | '“' | '”')
            || text::is_invisible(c)
    })
}

/// Without the counts and bullets around it.
fn core(line: &str) -> &str {
    let mut line = bare(line);
    while let Some((_, rest)) =
        line.split_once(char::is_whitespace).filter(|(mark, _)| !mark.contains(is_letter))
    {
        line = bare(rest);
    }
    while let Some((rest, _)) =
        line.rsplit_once(char::is_whitespace).filter(|(_, mark)| !mark.contains(is_letter))
    {
        line = bare(rest).trim_end_matches(':');
    }
    line
}

/// A typed list may end in a full stop.
fn unstopped(line: &str) -> &str {
    line.trim_end().trim_end_matches('.')
}

/// Whether the delimiter parts fields here, and is not just a comma in a definition.
fn is_delimited(line: &str, delimiter: char) -> bool {
    let Some((first, rest)) = bare(line).split_once(delimiter) else { return false };
    let is_typed_list = || {
        rest.split(delimiter).take(SAMPLE_FIELDS).filter(|field| !bare(field).contains(' ')).count()
            >= 2
    };
    let is_spaced_count =
        rest.starts_with(|c: char| c.is_ascii_digit()) && delimiter == ',' && first.contains(' ');
    delimiter == '\t'
        || (!is_spaced_count
            && (!bare(first).contains([' ', '\t'])
                || (is_typed_list() && core(first).matches(' ').count() == 1)))
}

fn is_word_header(field: &str) -> bool {
    WORD_HEADERS.iter().any(|header| bare(field).eq_ignore_ascii_case(header))
}

fn is_number(field: &str) -> bool {
    field.contains(|c: char| c.is_ascii_digit()) && !field.contains(is_letter)
}

fn column_is(rows: &[Vec<&str>], index: usize, test: fn(&str) -> bool) -> bool {
    let passing = rows.iter().filter(|row| row.get(index).is_some_and(|field| test(field)));
    passing.count() * 2 > rows.len()
}

/// A header names a column `word`, or has a name above a column of numbers.
/// A few lines of title may stand above it.
fn header_height(rows: &[Vec<&str>]) -> usize {
    let filled = |row: &[&str]| row.iter().filter(|field| !field.is_empty()).count();
    let is_header = |&height: &usize| {
        let (row, data) = (&rows[height - 1], &rows[height..]);
        let names_numbers = |(index, name): (usize, &&str)| {
            name.contains(is_letter) && column_is(data, index, is_number)
        };
        let is_first = rows[..height - 1].iter().all(|title| filled(title) < filled(row));
        let names_words =
            row.iter().any(|name| is_word_header(name)) && !row.iter().any(|name| is_number(name));
        is_first && (names_words || row.iter().enumerate().any(names_numbers))
    };
    (1..rows.len().min(5)).find(is_header).unwrap_or(0)
}

/// Whether nearly all fields are words, so that no column stands out.
fn holds_only_words(rows: &[Vec<&str>]) -> bool {
    let others = rows.iter().flat_map(|row| row.iter().filter(|field| !field.is_empty()).skip(1));
    let (words, all) = others.fold((0, 0), |(words, all), field| {
        (words + usize::from(text::is_word(unstopped(field))), all + 1)
    });
    if let [row] = rows {
        row.iter().filter(|field| field.contains(is_letter)).count() > 1
    } else {
        words * 4 > all * 3
    }
}
