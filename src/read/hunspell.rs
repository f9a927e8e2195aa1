//! The reader of the format `hunspell`: a count, and then a stem a line.

use ahash::AHashSet;

use super::{
    affixes::{self, Affixes},
    list::Collector,
    source::Content,
};
use crate::{Error, Interrupt, Place, Result, Source, diagnostic, text};

/// The most forms that a dictionary may expand to.
const MOST_FORMS: usize = 10_000_000;
/// One stem in this many is expanded first, to refuse a dictionary that is too large at once.
const SAMPLE_STRIDE: usize = 25;

/// Reads a `.dic` with its `.aff`, which names the encoding of both. The stems alone are read
/// only if the format was given.
pub(super) fn read(mut stems: Source, collector: &mut Collector) -> Result<()> {
    let (place, affix_path) = (Place::File(stems.path.clone()), stems.path.with_extension("aff"));
    if stems.content.is_some() || !affix_path.is_file() {
        let read = stems.read(Error::Dictionary, collector.interrupt, |content, _| match content {
            Content::Text(text) if collector.options.format.is_some() => {
                expand(&text, "", collector)
            }
            _ => Err(Error::Dictionary(
                diagnostic!(
                    "its .aff file is not beside it, so most forms of its words would be missing"
                )
                .with_remedy("format_hunspell"),
            )),
        });
        return read.map(drop);
    }
    let files = [stems.bytes(Error::Dictionary)?, Source::at(affix_path).bytes(Error::Dictionary)?];
    let encoding = affixes::encoding(&files[1]);
    let decoded = |bytes: &[u8]| match &stems.decoder {
        Some(decoder) => decoder(bytes).map_err(Error::Dictionary),
        None => Ok(encoding.decode(bytes).0.into_owned()),
    };
    let read = decoded(&files[0]).and_then(|text| expand(&text, &decoded(&files[1])?, collector));
    read.map_err(|error| error.within(place))
}

/// Reads every form of each stem.
fn expand(text: &str, affix_file: &str, collector: &mut Collector) -> Result<()> {
    let (letters, interrupt) = (collector.options.letters, collector.interrupt);
    let skips_prefixes = letters.language.is_some_and(|language| language.has_particle_prefixes);
    // An affix such as the French `l'` makes no word, and would multiply the forms.
    let is_wanted = |is_prefix, adds: &str| {
        !(is_prefix && skips_prefixes) && letters.played(adds).chars().all(text::is_letter)
    };
    let affixes = Affixes::parse(affix_file, is_wanted);
    let lines = text::lines(text).map(|line| line.split(" #").next().unwrap_or_default().trim());
    let entries: Vec<_> =
        lines.filter(|line| !text::is_comment(line) && text::has_letter(line)).map(entry).collect();
    // A sample can be off by some per cent.
    let mut room = MOST_FORMS / SAMPLE_STRIDE * 6 / 5;
    affixes
        .expand_all(entries.iter().step_by(SAMPLE_STRIDE), &mut room, interrupt, &mut |_| Ok(()))?;

    let is_forbidden =
        |(_, flags): &&(&str, &str)| affixes.has("FORBIDDENWORD", &affixes.flags(flags));
    let (refused, allowed): (Vec<_>, Vec<_>) = entries.iter().partition(is_forbidden);
    let (mut forbidden, mut room) = (AHashSet::new(), MOST_FORMS);
    affixes.expand_all(refused, &mut room, interrupt, &mut |form| {
        forbidden.insert(form.to_owned());
        Ok(())
    })?;
    affixes.expand_all(allowed, &mut room, interrupt, &mut |form| {
        if forbidden.contains(form) { Ok(()) } else { collector.take(form) }
    })
}

impl Affixes {
    /// Gives `take` each form of each stem that is a word. Every form uses up `room`, word or not.
    fn expand_all<'a>(
        &self,
        entries: impl IntoIterator<Item = &'a (&'a str, &'a str)>,
        room: &mut usize,
        interrupt: Interrupt,
        take: &mut dyn FnMut(&str) -> Result<()>,
    ) -> Result<()> {
        let mut count_and_take = |form: &str, is_word| {
            let too_many = || {
                Error::Dictionary(diagnostic!(
                    "this dictionary has more than {} million forms",
                    MOST_FORMS / 1_000_000
                ))
            };
            *room = room.checked_sub(1).ok_or_else(too_many)?;
            interrupt.check_at(*room)?;
            if is_word { take(form) } else { Ok(()) }
        };
        let mut expand = |(stem, flags): &(&str, &str)| {
            self.for_each_form(stem, &self.flags(flags), &mut count_and_take)
        };
        entries.into_iter().try_for_each(&mut expand)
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
