//! A Hunspell affix file: the prefixes and suffixes that make the forms of a stem.

use ahash::AHashMap;
use encoding_rs::{Encoding, WINDOWS_1252};

use crate::{Result, text};

pub(super) type Flag = u32;
type Take<'a> = dyn FnMut(&str, bool) -> Result<()> + 'a;

#[derive(Default)]
pub(super) struct Affixes {
    flag_kind: String,
    /// Sets of flags that entries name by number, from 1.
    aliases: Vec<Vec<Flag>>,
    /// The flags that have a meaning of their own, by its keyword.
    special: AHashMap<String, Flag>,
    strips_whole_stems: bool,
    /// Characters that count for nothing in stems and affixes.
    ignored: Vec<char>,
    rules: AHashMap<Flag, Vec<Rule>>,
}

struct Rule {
    is_prefix: bool,
    /// Whether it combines with a rule for the other end of the word.
    is_crossing: bool,
    strip: String,
    add: String,
    /// What each letter at the rule's end of the word must be.
    condition: Vec<LetterTest>,
    flags: Vec<Flag>,
}

struct LetterTest {
    letters: String,
    /// Whether these are the letters that fail.
    is_negated: bool,
}

impl Rule {
    /// What it makes of the word, if it fits.
    fn apply(&self, word: &str, strips_whole_stems: bool) -> Option<String> {
        let (rest, fits) = if self.is_prefix {
            (word.strip_prefix(&self.strip)?, meets(self.condition.iter(), word.chars()))
        } else {
            (
                word.strip_suffix(&self.strip)?,
                meets(self.condition.iter().rev(), word.chars().rev()),
            )
        };
        if !fits || (rest.is_empty() && !strips_whole_stems) {
            return None;
        }
        Some(if self.is_prefix { [&self.add, rest] } else { [rest, &self.add] }.concat())
    }
}

/// The encoding of both files, which the affix file names.
pub(super) fn encoding(bytes: &[u8]) -> &'static Encoding {
    let text = String::from_utf8_lossy(bytes);
    let setting =
        text.trim_start_matches('\u{feff}').lines().find_map(|line| line.strip_prefix("SET"));
    let name = setting.and_then(|rest| rest.split_whitespace().next());
    let label = name.unwrap_or_default().replace("microsoft-", "");
    Encoding::for_label(label.as_bytes()).unwrap_or(WINDOWS_1252)
}

impl Affixes {
    /// `is_wanted` is asked of each rule, with whether it is a prefix and what it adds.
    pub fn parse(text: &str, is_wanted: impl Fn(bool, &str) -> bool) -> Self {
        let mut affixes = Self::default();
        // From the heading of each flag's rules: whether they cross.
        let mut crossing = AHashMap::new();
        let mut has_aliases = false;
        for line in text::lines(text) {
            match line.split_whitespace().collect::<Vec<_>>()[..] {
                ["FLAG", kind, ..] => affixes.flag_kind = kind.to_owned(),
                ["FULLSTRIP", ..] => affixes.strips_whole_stems = true,
                ["IGNORE", characters, ..] => affixes.ignored = characters.chars().collect(),
                // The first such line is a count.
                ["AF", flags, ..] if has_aliases => {
                    affixes.aliases.push(affixes.split_flags(flags))
                }
                ["AF", ..] => has_aliases = true,
                [kind @ ("PFX" | "SFX"), flag, crosses, ..]
                    if !crossing.contains_key(&(kind, flag)) =>
                {
                    crossing.insert((kind, flag), crosses == "Y");
                }
                [kind @ ("PFX" | "SFX"), flag, strip, add, ref rest @ ..] => {
                    let (add, flags) = add.split_once('/').unwrap_or((add, ""));
                    let [strip, add] = [strip, add].map(|part| {
                        if part == "0" { "" } else { part }.replace(&affixes.ignored[..], "")
                    });
                    let (is_prefix, is_crossing) = (kind == "PFX", crossing[&(kind, flag)]);
                    let condition = condition(rest.first().unwrap_or(&"."));
                    let flags = affixes.flags(flags);
                    if let Some(&flag) = affixes.split_flags(flag).first()
                        && is_wanted(is_prefix, &add)
                    {
                        let rule = Rule { is_prefix, is_crossing, strip, add, condition, flags };
                        affixes.rules.entry(flag).or_default().push(rule);
                    }
                }
                [
                    keyword @ ("NEEDAFFIX" | "PSEUDOROOT" | "FORBIDDENWORD" | "ONLYINCOMPOUND"
                    | "CIRCUMFIX"),
                    flag,
                    ..,
                ] => {
                    let keyword = keyword.replace("PSEUDOROOT", "NEEDAFFIX");
                    if let Some(&flag) = affixes.split_flags(flag).first() {
                        affixes.special.insert(keyword, flag);
                    }
                }
                _ => {}
            }
        }
        affixes
    }

    /// The flags of an entry or a rule.
    pub fn flags(&self, written: &str) -> Vec<Flag> {
        let alias = written
            .parse::<usize>()
            .ok()
            .and_then(|number| self.aliases.get(number.checked_sub(1)?));
        alias.cloned().unwrap_or_else(|| self.split_flags(written))
    }

    fn split_flags(&self, written: &str) -> Vec<Flag> {
        let letters: Vec<Flag> = written.chars().map(Flag::from).collect();
        match &*self.flag_kind {
            "num" => written.split(',').filter_map(|number| number.parse().ok()).collect(),
            "long" => letters
                .chunks(2)
                .map(|pair| pair.iter().fold(0, |flag, letter| flag << 16 ^ letter))
                .collect(),
            _ => letters,
        }
    }

    pub fn has(&self, keyword: &str, flags: &[Flag]) -> bool {
        !flags.is_empty() && self.special.get(keyword).is_some_and(|flag| flags.contains(flag))
    }

    /// Gives `take` each form of a stem, with whether it can stand alone as a word.
    pub fn for_each_form(&self, stem: &str, flags: &[Flag], take: &mut Take) -> Result<()> {
        if self.has("ONLYINCOMPOUND", flags) {
            return Ok(());
        }
        let stem = stem.replace(&self.ignored[..], "");
        self.for_each_suffixed(&stem, flags, &mut |word, suffixes| {
            self.with_prefixes(word, flags, suffixes, take)
        })?;
        // A prefix can allow suffixes that the stem alone does not take.
        for (_, prefix) in
            self.applied(&stem, flags, true).filter(|(_, rule)| !rule.flags.is_empty())
        {
            self.for_each_suffixed(&stem, &prefix.flags, &mut |word, suffixes| match prefix
                .apply(word, self.strips_whole_stems)
            {
                Some(form) if !suffixes.is_empty() => {
                    take(&form, self.go_together(prefix, suffixes))
                }
                _ => take(word, false),
            })?;
        }
        Ok(())
    }

    /// The stem, and it with one or two suffixes.
    fn for_each_suffixed(
        &self,
        stem: &str,
        flags: &[Flag],
        take: &mut dyn FnMut(&str, &[&Rule]) -> Result<()>,
    ) -> Result<()> {
        take(stem, &[])?;
        for (once, first) in self.applied(stem, flags, false) {
            take(&once, &[first])?;
            for (twice, second) in self.applied(&once, &first.flags, false) {
                take(&twice, &[first, second])?;
            }
        }
        Ok(())
    }

    fn with_prefixes(
        &self,
        word: &str,
        stem_flags: &[Flag],
        suffixes: &[&Rule],
        take: &mut Take,
    ) -> Result<()> {
        let needs_affix =
            self.has("NEEDAFFIX", suffixes.last().map_or(stem_flags, |rule| &rule.flags));
        take(word, !needs_affix && !self.is_half_a_circumfix(suffixes))?;
        let flag_sets = [stem_flags].into_iter().chain(suffixes.iter().map(|rule| &rule.flags[..]));
        let mut prefixed = flag_sets.flat_map(|flags| self.applied(word, flags, true));
        prefixed.try_for_each(|(form, prefix)| take(&form, self.go_together(prefix, suffixes)))
    }

    fn go_together(&self, prefix: &Rule, suffixes: &[&Rule]) -> bool {
        let needs_affix = |rule: &Rule| self.has("NEEDAFFIX", &rule.flags);
        let Some(last) = suffixes.last() else { return !needs_affix(prefix) };
        prefix.is_crossing
            && suffixes.iter().all(|rule| rule.is_crossing)
            && self.is_half_a_circumfix(&[prefix]) == self.is_half_a_circumfix(suffixes)
            && !(needs_affix(prefix) && needs_affix(last))
    }

    fn is_half_a_circumfix(&self, rules: &[&Rule]) -> bool {
        rules.iter().any(|rule| self.has("CIRCUMFIX", &rule.flags))
    }

    /// What each fitting rule of these flags makes of the word.
    fn applied<'a>(
        &'a self,
        word: &'a str,
        flags: &'a [Flag],
        is_prefix: bool,
    ) -> impl Iterator<Item = (String, &'a Rule)> {
        let rules = flags.iter().filter_map(|flag| self.rules.get(flag)).flatten();
        rules.filter(move |rule| rule.is_prefix == is_prefix).filter_map(move |rule| {
            let form = rule.apply(word, self.strips_whole_stems)?;
            (!self.has("ONLYINCOMPOUND", &rule.flags)).then_some((form, rule))
        })
    }
}

/// A condition such as `[^aeiou]y`.
fn condition(written: &str) -> Vec<LetterTest> {
    let (mut rest, mut tests) = (written.chars(), Vec::new());
    while let Some(first) = rest.next() {
        tests.push(match first {
            '.' => LetterTest { letters: String::new(), is_negated: true },
            '[' => {
                let set: String = rest.by_ref().take_while(|&letter| letter != ']').collect();
                let letters = set.trim_start_matches('^').to_owned();
                LetterTest { letters, is_negated: set.starts_with('^') }
            }
            letter => LetterTest { letters: letter.into(), is_negated: false },
        });
    }
    tests
}

fn meets<'a>(
    mut tests: impl Iterator<Item = &'a LetterTest>,
    mut word: impl Iterator<Item = char>,
) -> bool {
    tests.all(|test| word.next().is_some_and(|own| test.letters.contains(own) != test.is_negated))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn forms(affixes: &str, stem: &str, flags: &str) -> Vec<String> {
        let (affixes, mut forms) = (Affixes::parse(affixes, |_, _| true), Vec::new());
        let mut take = |form: &str, is_word: bool| {
            forms.extend(is_word.then(|| form.to_owned()));
            Ok(())
        };
        affixes.for_each_form(stem, &affixes.flags(flags), &mut take).unwrap();
        forms.sort();
        forms
    }

    const PLURALS: &str =
        "PFX R Y 1\nPFX R 0 re .\nSFX S Y 2\nSFX S y ies [^aeiou]y\nSFX S 0 s [aeiou]y\n";

    #[test]
    fn rules_fit_by_their_conditions_and_cross() {
        assert_eq!(forms(PLURALS, "try", "RS"), ["retries", "retry", "tries", "try"]);
        assert_eq!(forms(PLURALS, "play", "S"), ["play", "plays"]);
    }

    #[test]
    fn special_flags_leave_forms_out() {
        let affixes = format!("NEEDAFFIX n\nONLYINCOMPOUND o\n{PLURALS}");
        assert_eq!(forms(&affixes, "try", "nS"), ["tries"]);
        assert!(forms(&affixes, "try", "oS").is_empty());
    }

    #[test]
    fn a_suffix_can_take_another_and_flags_can_be_aliases() {
        let affixes =
            "FLAG long\nAF 2\nAF Er\nAF Pl\nSFX Er Y 1\nSFX Er 0 er/2 .\nSFX Pl Y 1\nSFX Pl 0 s .";
        assert_eq!(forms(affixes, "play", "1"), ["play", "player", "players"]);
    }
}
