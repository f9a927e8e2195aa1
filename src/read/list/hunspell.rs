//! The reader of the format `hunspell`: a count, and then a stem a line.

use ahash::AHashSet;

use super::{
    Ledger,
    affixes::Affixes,
    trim::{bare, content},
};
use crate::{Error, Fault, Reading, Result, text};

/// The most forms that a dictionary may expand to.
const MOST_FORMS: usize = 10_000_000;
/// One stem in this many is expanded first, to refuse a dictionary that is far too large at once.
const SAMPLE_STRIDE: usize = 200;

/// Reads every form of each stem, or without an affix file the stems alone.
pub(super) fn read(text: &str, affix_file: Option<&str>, ledger: &mut Ledger) -> Result<Reading> {
    let letters = ledger.options.letters;
    let skips_prefixes = letters.language.is_some_and(|language| language.has_particle_prefixes);
    // An affix such as the French `l'` makes no word, and would multiply the forms.
    let is_wanted = |is_prefix, adds: &str| {
        !(is_prefix && skips_prefixes) && letters.played(adds).chars().all(text::is_letter)
    };
    let affixes = Affixes::parse(affix_file.unwrap_or_default(), is_wanted);
    let entries: Vec<_> =
        content(text).filter(|line| bare(line).parse::<u64>().is_err()).map(entry).collect();
    let too_many = Err(Error::Dictionary(Fault::TooManyForms(MOST_FORMS)));

    let mut room = if entries.len() > 10 * SAMPLE_STRIDE {
        2 * MOST_FORMS / SAMPLE_STRIDE
    } else {
        MOST_FORMS
    };
    let mut count = |_: &str| room.checked_sub(1).map(|left| room = left).is_some();
    if !entries
        .iter()
        .step_by(SAMPLE_STRIDE)
        .all(|(stem, flags)| affixes.for_each_form(stem, &affixes.flags(flags), &mut count))
    {
        return too_many;
    }

    let is_forbidden =
        |(_, flags): &&(&str, &str)| affixes.has("FORBIDDENWORD", &affixes.flags(flags));
    let (refused, allowed): (Vec<_>, Vec<_>) = entries.iter().partition(is_forbidden);
    let (mut forbidden, mut outcome, mut forms) = (AHashSet::new(), Ok(()), 0);
    for (index, (stem, flags)) in refused.iter().chain(&allowed).enumerate() {
        let mut take = |form: &str| {
            forms += 1;
            if index < refused.len() {
                forbidden.insert(form.to_owned());
            } else if !forbidden.contains(form) {
                outcome = ledger.take_one(form);
            }
            outcome.is_ok() && forms <= MOST_FORMS
        };
        if !affixes.for_each_form(stem, &affixes.flags(flags), &mut take) {
            return outcome.and(too_many);
        }
    }
    Ok(if affix_file.is_some() { Reading::Items } else { Reading::Stems })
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
