//! Naming the format of a word list, from a sample of its lines.

use std::borrow::Cow;

use super::{Format, json};
use crate::{
    read::trim::{
        DELIMITERS, SAMPLE_LINES, bare, content, could_be_words, headword, is_prose, tokens,
        trimmed, uncounted, unlabelled,
    },
    read::{header, sheet::Sheet},
    text::{self, has_letter, is_among},
};

/// The first lines, and as many from the middle.
pub(super) struct Sample<'a> {
    pub lines: Vec<&'a str>,
    trimmed: Vec<Cow<'a, str>>,
}

impl<'a> Sample<'a> {
    pub fn of(text: &'a str) -> Self {
        let mut lines: Vec<&str> = content(text).take(SAMPLE_LINES).collect();
        if lines.len() == SAMPLE_LINES {
            let middle =
                (text.len() / 2..).find(|&at| text.is_char_boundary(at)).unwrap_or_default();
            lines.extend(content(&text[middle..]).skip(1).take(SAMPLE_LINES));
        }
        Self { trimmed: lines.iter().map(|line| trimmed(unlabelled(line))).collect(), lines }
    }

    /// Whether most lines pass. The test is given a line as it is written, and as it is trimmed.
    pub fn most(&self, test: impl Fn(&str, &str) -> bool) -> bool {
        let lines = self.lines.iter().zip(&self.trimmed);
        let with_text = lines.filter(|(_, trimmed)| !trimmed.is_empty());
        let passes = with_text.clone().filter(|(line, trimmed)| test(line, trimmed)).count();
        passes * 2 > with_text.count()
    }

    /// The one that parts fields in most lines, and is not just a comma in a definition.
    pub fn delimiter(&self) -> Option<char> {
        let parts_fields = |line: &str, delimiter| {
            let Some((first, rest)) = bare(line).split_once(delimiter) else { return false };
            let is_phrase =
                rest.contains(delimiter) && !is_prose(first) && headword(first).is_none();
            // `are 1,005,120` is a word and its count.
            let is_one_word = !trimmed(first).contains([' ', '\t']);
            delimiter == '\t' || is_one_word || (is_phrase && has_letter(rest))
        };
        let has_heading = |line: &&str, delimiter| {
            line.contains(delimiter)
                && line.split(delimiter).any(|name| is_among(bare(name), "word"))
        };
        DELIMITERS.into_iter().find(|&delimiter| {
            self.lines.first().is_some_and(|line| has_heading(line, delimiter))
                || self.most(|line, _| parts_fields(line, delimiter))
        })
    }

    /// Whether lines are a word and then a definition with no mark between them.
    pub fn has_bare_definitions(&self) -> bool {
        let is_defined = |line: &str, trimmed: &str| {
            let (_, rest) = uncounted(trimmed).split_once(' ').unwrap_or_default();
            let is_abbreviated =
                tokens(rest.trim_end_matches('.')).any(|token| token.ends_with('.'));
            let is_noted = !rest.is_empty() && line.contains(['[', '<', '{']);
            headword(trimmed).is_none() && (is_prose(rest) || is_abbreviated || is_noted)
        };
        self.lines.len() > 1 && self.most(is_defined)
    }

    fn is_only_a_header(&self) -> bool {
        matches!(self.lines[..], [line] if bare(line).split(DELIMITERS).map(bare).all(header::is_known))
    }

    /// Whether full stops end sentences or the items of a list. Among bare words, they mark
    /// abbreviations.
    pub fn has_sentences(&self) -> bool {
        !self.most(|line, _| {
            !bare(line).ends_with(['.', '!', '?']) && !bare(line).contains([' ', '\t', ',', ';'])
        })
    }

    pub fn format(&self, sheet: &Sheet) -> Format {
        let has_count = self.lines.first().is_some_and(|line| bare(line).parse::<u64>().is_ok());
        let flagged = self.lines.iter().filter(|line| line.contains('/')).count();
        let is_labelled = || self.lines.iter().any(|&line| unlabelled(line) != line);
        if json::starts(&sheet.text) {
            Format::Json
        } else if has_count && (sheet.extension == "dic" || flagged * 20 > self.lines.len()) {
            Format::Hunspell
        } else if (self.lines.len() > 1 || self.is_only_a_header())
            && self.delimiter().is_some()
            && !(is_labelled() && self.most(is_list))
        {
            Format::Table
        } else if self.most(is_list) && !self.has_bare_definitions() {
            Format::Words
        } else {
            Format::Lines
        }
    }
}

fn is_list(line: &str, trimmed: &str) -> bool {
    // `Week 2: spry` is a list of one word.
    if text::is_word(trimmed) {
        return unlabelled(line) != line;
    }
    let is_tabbed_list = trimmed.split('\t').all(|field| text::is_word(bare(field)));
    // `Animals: cat, dog`
    let is_under_label = trimmed.split_once(':').is_some_and(|(label, words)| {
        let is_parted = words.split(',').all(|field| tokens(field).count() == 1);
        label.starts_with(char::is_uppercase) && is_parted && could_be_words(words)
    });
    tokens(trimmed).nth(1).is_some()
        && (is_tabbed_list || is_under_label || headword(trimmed).is_none())
}
