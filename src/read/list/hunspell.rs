//! The reader of the format `hunspell`: a count, and then a stem a line.

use ahash::AHashSet;

use super::{
    EntryCollector,
    affixes::Affixes,
    trim::{bare, content},
};
use crate::{Error, Fault, Reading, Result, text};

/// The most forms that a dictionary may expand to.
const MOST_FORMS: usize = 10_000_000;
/// One stem in this many is expanded first, to refuse a dictionary that is far too large at once.
const SAMPLE_STRIDE: usize = 200;

/// Reads every form of each stem, or without an affix file the stems alone.
pub(super) fn read(
    text: &str,
    affix_file: Option<&str>,
    collector: &mut EntryCollector,
) -> Result<Reading> {
    let letters = collector.options.letters;
    let skips_prefixes = letters.language.is_some_and(|language| language.has_particle_prefixes);
    // An affix such as the French `l'` makes no word, and would multiply the forms.
    let is_wanted = |is_prefix, adds: &str| {
        !(is_prefix && skips_prefixes) && letters.played(adds).chars().all(text::is_letter)
    };
    let affixes = Affixes::parse(affix_file.unwrap_or_default(), is_wanted);
    let entries: Vec<_> =
        content(text).filter(|line| bare(line).parse::<u64>().is_err()).map(entry).collect();
    let too_many = Err(Error::Dictionary(Fault::TooManyForms(MOST_FORMS)));
    if is_far_too_large(&entries, &affixes) {
        return too_many;
    }

    let is_forbidden =
        |(_, flags): &&(&str, &str)| affixes.has("FORBIDDENWORD", &affixes.flags(flags));
    let (refused, allowed): (Vec<_>, Vec<_>) = entries.iter().partition(is_forbidden);
    let (mut forbidden, mut forms) = (AHashSet::new(), 0);
    let mut forbid = |form: &str| {
        forbidden.insert(form.to_owned());
        forms += 1;
        forms <= MOST_FORMS
    };
    if !affixes.expand_all(refused, &mut forbid) {
        return too_many;
    }
    let mut taken = Ok(());
    let mut take = |form: &str| {
        if !forbidden.contains(form) {
            taken = collector.take_one(form);
        }
        forms += 1;
        taken.is_ok() && forms <= MOST_FORMS
    };
    let is_whole = affixes.expand_all(allowed, &mut take);
    taken?;
    if !is_whole {
        return too_many;
    }
    Ok(if affix_file.is_some() { Reading::Items } else { Reading::Stems })
}

/// Judges by a sample of the stems.
fn is_far_too_large(entries: &[(&str, &str)], affixes: &Affixes) -> bool {
    let is_fair_sample = entries.len() > 10 * SAMPLE_STRIDE;
    let most = if is_fair_sample { 2 * MOST_FORMS / SAMPLE_STRIDE } else { MOST_FORMS };
    let mut forms = 0;
    let mut count = |_: &str| {
        forms += 1;
        forms <= most
    };
    !affixes.expand_all(entries.iter().step_by(SAMPLE_STRIDE), &mut count)
}

impl Affixes {
    /// Gives `take` each form of each stem, for as long as it says yes. Says whether it always did.
    fn expand_all<'a>(
        &self,
        entries: impl IntoIterator<Item = &'a (&'a str, &'a str)>,
        take: &mut impl FnMut(&str) -> bool,
    ) -> bool {
        entries.into_iter().all(|(stem, flags)| self.for_each_form(stem, &self.flags(flags), take))
    }
}

/// A stem and its flags, without its fields such as `po:noun`.
fn entry(line: &str) -> (&str, &str) {
    let line = line.split('\t').next().unwrap_or_default();
    if let Some((stem, flags)) = line.split_once('/') {
        return (stem.trim(), flags.split(' ').next().unwrap_or_default());
    }
    let before_fields = line.split_once(':').and_then(|(before, _)| before.rsplit_once(' '));
    (before_fields.map_or(line, |(stem, _)| stem).trim(), "")
}
