//! What stands round a word in any format: comments, markup, notes, numbering and labels.

use std::borrow::Cow;

use crate::text::{self, has_letter, is_among};

/// How many lines are looked at to tell how a list is written.
pub(super) const SAMPLE_LINES: usize = 1000;
pub(super) const DELIMITERS: [char; 4] = ['\t', ';', ',', '|'];
const LABEL_NOUNS: &str = "week weeks list words spellings vocabulary unit lesson chapter set group \
    level day term bonus challenge monday tuesday wednesday thursday friday name date";

/// The lines that hold something, without their comments.
pub(super) fn content(text: &str) -> impl Iterator<Item = &str> {
    let uncommented = |line: &'_ str| match memchr::memchr(b'#', line.as_bytes()) {
        _ if text::is_comment(line) => 0,
        Some(at) if line[..at].ends_with([' ', '\t']) => at,
        _ => line.len(),
    };
    text::lines(text)
        .map(move |line| &line[..uncommented(line)])
        .filter(|line| !bare(line).is_empty())
}

/// Without the spaces, quotes, emphasis and empty cells round it.
pub(super) fn bare(text: &str) -> &str {
    let is_wrapping = |c| DELIMITERS.contains(&c) || matches!(c, '"' | '“' | '”' | '*' | '_' | '`');
    text.trim_matches(|c: char| c.is_whitespace() || text::is_invisible(c) || is_wrapping(c))
}

/// Without tags, notes in brackets, and the numbers and bullets before it.
pub(super) fn trimmed(text: &str) -> Cow<'_, str> {
    if !text.contains(['(', '[', '{', '<']) {
        return Cow::Borrowed(unnumbered(text));
    }
    let breaks = ["<br>", "<br/>", "<br />", "</li>", "</td>", "</p>", "</div>"];
    let mut text = breaks.iter().fold(text.to_owned(), |text, tag| text.replace(tag, " "));
    for (open, close) in [('<', '>'), ('[', ']'), ('(', ')'), ('{', '}')] {
        let mut parts = text.split(open);
        let first = parts.next().unwrap_or_default();
        // A note that is never closed runs to the end.
        let others = parts.map(|part| part.split_once(close).map_or("", |(_, after)| after));
        text = [first].into_iter().chain(others).collect();
    }
    Cow::Owned(unnumbered(&text).to_owned())
}

pub(super) fn unnumbered(text: &str) -> &str {
    let mut text = bare(text);
    while let Some((_, rest)) =
        text.split_once(char::is_whitespace).filter(|(mark, _)| !has_letter(mark))
    {
        text = bare(rest);
    }
    let after_digits = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let after_number = after_digits.strip_prefix(['.', ')']).filter(|_| after_digits != text);
    after_number.or_else(|| text.strip_prefix('•')).unwrap_or(text)
}

/// Whether a line starts like `1.` or `2)`.
pub(super) fn is_numbered(line: &str) -> bool {
    let after_digits = line.trim_start().trim_start_matches(|c: char| c.is_ascii_digit());
    after_digits != line.trim_start() && after_digits.starts_with(['.', ')'])
}

/// Without the counts after it.
pub(super) fn uncounted(mut text: &str) -> &str {
    while let Some((rest, _)) =
        text.rsplit_once(char::is_whitespace).filter(|(_, mark)| !has_letter(mark))
    {
        text = bare(rest).trim_end_matches(':');
    }
    text
}

/// Without a label such as `Week 1:` or `Bonus words:`, which no definition starts like.
pub(super) fn unlabelled(line: &str) -> &str {
    if let Some((noun, number)) = bare(line).split_once(' ')
        && is_among(noun, LABEL_NOUNS)
        && noun.starts_with(char::is_uppercase)
        && number.parse::<u8>().is_ok()
    {
        return "";
    }
    let Some((label, rest)) = line.split_once([':', '–', '—']).or_else(|| line.split_once(" - "))
    else {
        return line;
    };
    let (label, rest) = (unnumbered(label), bare(rest));
    let is_noun = |word: &str| is_among(word, LABEL_NOUNS);
    let is_label = match label.split_once(' ') {
        _ if label.contains(DELIMITERS) || (!has_letter(rest) && !rest.is_empty()) => false,
        Some(_) => {
            rest.is_empty() || label.ends_with(char::is_numeric) || label.split(' ').any(is_noun)
        }
        None if rest.is_empty() => label.starts_with(char::is_uppercase) || is_noun(label),
        None => is_noun(label) && label.starts_with(char::is_uppercase) && !is_prose(rest),
    };
    if is_label { rest } else { line }
}

/// The word before a definition, and the definition, if a mark or a change of case parts them.
pub(super) fn headword(line: &str) -> Option<(&str, &str)> {
    let marks = [":", "\t", " - ", " – ", " — ", "="];
    if let Some((word, rest)) =
        marks.iter().filter_map(|mark| line.split_once(mark)).min_by_key(|(word, _)| word.len())
    {
        return Some((bare(word), rest));
    }
    // `AD HOC for this`
    let capitals = line[..line.find(char::is_lowercase)?].trim_end_matches(|c| c != ' ');
    (capitals.trim().chars().count() > 1).then(|| (bare(capitals), &line[capitals.len()..]))
}

/// Whether what follows a colon could be a list of words as well as a definition.
pub(super) fn could_be_words(text: &str) -> bool {
    let is_word = |token: &str| text::is_word(token.trim_end_matches('.'));
    let is_listed = text.contains(',') || tokens(text).count() > 1;
    is_listed && !is_prose(text) && tokens(text).all(is_word)
}

pub(super) fn is_prose(text: &str) -> bool {
    text.split(' ').any(|word| is_among(word, "a an the of to or for that"))
}

/// The pieces between spaces and delimiters that could be words.
pub(super) fn tokens(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || DELIMITERS.contains(&c))
        .filter(|token| has_letter(token))
}
