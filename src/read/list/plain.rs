//! The readers of the formats `lines` and `words`.

use super::{EntryCollector, collector::Reading, detect::Sample};
use crate::{
    Result,
    read::trim::{
        DELIMITERS, bare, content, could_be_words, headword, is_numbered, tokens, trimmed,
        uncounted, unlabelled, unnumbered,
    },
    text::{self, has_letter},
};

/// An entry a line, which may have counts or a definition after it.
pub(super) fn lines(
    text: &str,
    sample: &Sample,
    collector: &mut EntryCollector,
) -> Result<Reading> {
    let ends_in_count = |line: &&str| uncounted(bare(line)) != bare(line);
    let has_counts = sample.most(|_, trimmed| uncounted(trimmed) != trimmed)
        || sample.lines.iter().all(ends_in_count);
    let is_asked_for = collector.options.format.is_some()
        && sample.most(|_, trimmed| tokens(trimmed).nth(1).is_some());
    let has_bare_definitions = is_asked_for || sample.has_bare_definitions();
    // A number that few lines have is part of its entry, as in `10 downing`.
    let keeps_numbers = !sample.most(|line, _| unnumbered(line) != bare(line));
    for line in text::lines(text) {
        let is_one_entry = text::is_plain(line)
            || line.chars().all(|c| text::is_letter(c) || c == '\'' || c == '-');
        let has_own_number =
            keeps_numbers && line.starts_with(char::is_numeric) && !is_numbered(line);
        if (is_one_entry && has_letter(line)) || has_own_number {
            collector.take_one(line)?;
            continue;
        }
        let Some(line) = content(line).next() else { continue };
        // Where words have counts, `Week 2` is one of them and no label.
        let is_counted = has_counts && text::is_word(uncounted(bare(line)));
        let trimmed = trimmed(if is_counted { line } else { collector.unlabelled(line) });
        let entry = match headword(&trimmed) {
            Some((word, definition)) => {
                // `animals: cat, dog` could be a label and its words, and tabs could part words.
                let is_word = |field| text::is_word(bare(field).trim_end_matches('.'));
                if trimmed.contains(':')
                    && definition.contains(',')
                    && definition.split(',').all(is_word)
                {
                    collector.leave(definition);
                }
                // `friend\ta pal;garden\ta yard` is two flash cards.
                let has_cards = definition.split_once(';').is_some_and(|(_, next)| {
                    next.split_once('\t').is_some_and(|(front, _)| is_word(front))
                });
                collector
                    .doubt(Some(line).filter(|_| has_cards || trimmed.split('\t').all(is_word)));
                collector.take_one(word)?;
                continue;
            }
            None if has_bare_definitions => tokens(&trimmed).next().unwrap_or_default(),
            None if has_counts => uncounted(&trimmed),
            None => &trimmed,
        };
        collector.take(bare(entry))?;
    }
    let is_doubtful =
        has_bare_definitions && !sample.most(|line, _| line.contains(['[', '<', '{']));
    let has_labels =
        sample.most(|_, line| line.split_once(':').is_some_and(|(_, rest)| could_be_words(rest)));
    collector.doubt(sample.lines.first().filter(|_| is_doubtful || has_labels));
    Ok(Reading::Lines)
}

/// Every word of every line. Whatever stands before a colon is a label.
pub(super) fn words(
    text: &str,
    sample: &Sample,
    collector: &mut EntryCollector,
) -> Result<Reading> {
    for line in content(text) {
        let line = trimmed(collector.unlabelled(line));
        // A label that is not plainly one could be a word before its synonyms.
        collector.doubt(Some(&line).filter(|line| line.contains(':')));
        let line = line.split_once(':').map_or(&*line, |(_, words)| words);
        // Between delimiters, `ice cream` is one entry.
        let has_delimiters = bare(line).contains(DELIMITERS);
        let parts_entries =
            |c: char| if has_delimiters { DELIMITERS.contains(&c) } else { c.is_whitespace() };
        let mut entries = line
            .split(parts_entries)
            .flat_map(|field| field.split(" and "))
            .map(unnumbered)
            .filter(|field| tokens(field).next().is_some());
        // A capital that only starts the line makes no name.
        let first = entries.next().unwrap_or_default();
        let others: Vec<_> = entries.collect();
        let are_names_kept = collector.options.proper_nouns == Some(true);
        let is_sentence =
            !are_names_kept && !others.is_empty() && !others.concat().contains(char::is_uppercase);
        collector.take(&if is_sentence { first.to_lowercase() } else { first.to_owned() })?;
        others.into_iter().try_for_each(|entry| collector.take(entry))?;
    }
    // Two words a line may be a word and its translation. Labels and numbers say that they are not.
    let is_bare = sample.most(|line, _| unnumbered(unlabelled(line)) == bare(line));
    collector.doubt(sample.lines.first().filter(|_| is_bare && sample.lines.len() > 1));
    Ok(Reading::Words)
}
