//! Where the words stand in a word list. The form is decided once, from most of the lines.
//! `docs/inputs.md` states these rules.

mod json;
mod line;
mod table;

use line::{DELIMITERS, bare, content, core, headword, is_blank, is_most, sample, unstopped};
use table::{is_delimited, is_word_header};

use crate::{
    Fault, Interrupt, Result,
    text::{self, is_comment, is_letter},
};

pub(super) struct Form<'a> {
    /// The text after any title and header.
    body: &'a str,
    layout: Layout,
    headings: usize,
    /// A line that could have been read another way.
    doubtful_line: Option<&'a str>,
}

enum Layout {
    Json(json::Words),
    /// An entry a line, which may stand among counts and bullets.
    Lines {
        has_counts: bool,
    },
    /// A stem a line, before its affix flags.
    Hunspell,
    /// A word, then its definition, after a mark or else a space.
    Definitions {
        mark: Option<&'static str>,
    },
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
    pub fn detect(text: &'a str, is_sheet: bool) -> Result<Self, Fault> {
        let mut form = Self {
            body: text,
            layout: Layout::Lines { has_counts: false },
            headings: 0,
            doubtful_line: None,
        };
        if let Some(words) = json::words(text::without_outer_comments(text)) {
            form.layout = Layout::Json(words?);
            return Ok(form);
        }
        if text.starts_with("sep=") {
            form.pass_line();
        }
        form.pass_title();
        let sample = sample(form.body);
        let Some(&first) = sample.first() else { return Ok(form) };
        let most = |test: &dyn Fn(&str) -> bool| is_most(&sample, test);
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
        let (title, entries) = lines.split_at(height);
        let entries: Vec<_> =
            entries.iter().filter(|line| !is_blank(line)).map(|line| style(line)).collect();
        // A lone word is a title only if it is capitalised and cannot be a noun among other words.
        let could_be_entry = |line: &str| {
            text::is_word(bare(line)) && (!style(line).1 || entries.contains(&(false, true, true)))
        };
        let stands_out = |line: &&str| !could_be_entry(line) && !entries.contains(&style(line));
        if style(lines[0]).0 && !entries.is_empty() && title.iter().all(stands_out) {
            (0..height).for_each(|_| self.pass_line());
        }
    }

    fn detect_table(&mut self, sample: &[&'a str], delimiter: char) {
        let rows = table::rows(sample, delimiter);
        let (header, data) = rows.split_at(table::header_height(&rows));
        header.iter().for_each(|_| self.pass_line());
        if header.is_empty() && !data.is_empty() && table::holds_only_words(data) {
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
        self.layout = Layout::Column { delimiter, index: table::word_column(header, data) };
    }

    /// Lines of several words are definitions if they read like prose.
    fn detect_phrases(&mut self, sample: &[&'a str]) {
        let most = |test: fn(&str, &str) -> bool| {
            let passes = |line: &str| {
                core(line)
                    .split_once(char::is_whitespace)
                    .is_some_and(|(word, rest)| test(word, rest))
            };
            is_most(sample, passes)
        };
        let is_marked = most(|word, rest| {
            word.ends_with(':')
                || unstopped(rest).contains(['(', '[', '<', '{', '=', ':', '.'])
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
            let ends_most_words = |mark: &&str| {
                is_most(sample, |line| {
                    core(line).split_once(mark).is_some_and(|(word, _)| text::is_word(bare(word)))
                })
            };
            Layout::Definitions {
                mark: [":", " - ", " – ", " — ", "=", " ("].into_iter().find(ends_most_words),
            }
        } else {
            Layout::Fields { delimiter: None }
        };
        self.doubtful_line = (sample.len() > 1 && !is_marked).then_some(sample[0]);
    }

    /// How many lines were a title or a header.
    pub fn headings(&self) -> usize {
        self.headings
    }

    pub fn warning(&self) -> Option<Fault> {
        let reading = match self.layout {
            Layout::Hunspell => return Some(Fault::StemsOnly),
            Layout::Json(json::Words { ignores_arrays: true, .. }) => return Some(Fault::JsonKeys),
            Layout::Fields { .. } => "every one was read as a word",
            _ => "the first was read as the word, and the rest as its definition",
        };
        Some(Fault::SeveralWords { line: self.doubtful_line?.into(), reading })
    }

    /// Calls `visit` with each entry until it returns false.
    pub fn visit(
        &self,
        interrupt: Interrupt,
        mut visit: impl FnMut(&str) -> Result<bool>,
    ) -> Result<()> {
        let column;
        let lines = content(self.body);
        let entries: Box<dyn Iterator<Item = &str>> = match self.layout {
            Layout::Column { delimiter, index } => {
                column = table::column(self.body, delimiter, index, interrupt)?;
                Box::new(column.lines())
            }
            Layout::Json(ref words) => Box::new(words.entries.iter().map(|word| word.trim())),
            Layout::Lines { has_counts } => {
                Box::new(lines.map(if has_counts { core } else { bare }))
            }
            Layout::Hunspell => Box::new(lines.filter_map(|line| line.split(['/', '\t']).next())),
            Layout::Definitions { mark } => Box::new(lines.map(move |line| headword(line, mark))),
            Layout::Fields { delimiter: Some(delimiter) } => Box::new(
                lines
                    .flat_map(move |line| unstopped(line).split(delimiter))
                    .map(bare)
                    .map(|field| field.strip_prefix("and ").unwrap_or(field)),
            ),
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
}
