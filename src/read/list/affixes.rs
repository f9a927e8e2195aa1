//! A Hunspell affix file: the prefixes and suffixes that make the forms of a stem.

use ahash::AHashMap;
use encoding_rs::{Encoding, WINDOWS_1252};

use crate::text;

pub(super) type Flag = u32;

#[derive(Default)]
pub(super) struct Affixes {
    flag_kind: String,
    /// Sets of flags that entries name by number, from 1.
    aliases: Vec<Vec<Flag>>,
    /// The flags that have a meaning of their own, by its keyword.
    special: AHashMap<String, Flag>,
    strips_whole_stems: bool,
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
    let name =
        text.lines().find_map(|line| line.trim_start_matches('\u{feff}').strip_prefix("SET"));
    let label = name.unwrap_or_default().trim().replace("microsoft-", "");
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
                    let [strip, add] =
                        [strip, add].map(|part| if part == "0" { "" } else { part }.to_owned());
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

    /// Gives `take` each form of a stem that can stand alone, until it returns false.
    pub fn for_each_form(
        &self,
        stem: &str,
        flags: &[Flag],
        take: &mut dyn FnMut(&str) -> bool,
    ) -> bool {
        if self.has("ONLYINCOMPOUND", flags) {
            return true;
        }
        // The stem, and it with one or two suffixes. Each may then take a prefix.
        let mut goes_on = self.with_prefixes(stem, flags, &[], take);
        for (once, first) in self.applied(stem, flags, false) {
            goes_on = goes_on && self.with_prefixes(&once, flags, &[first], take);
            for (twice, second) in self.applied(&once, &first.flags, false) {
                goes_on = goes_on && self.with_prefixes(&twice, flags, &[first, second], take);
            }
            if !goes_on {
                break;
            }
        }
        goes_on
    }

    fn with_prefixes(
        &self,
        word: &str,
        stem_flags: &[Flag],
        suffixes: &[&Rule],
        take: &mut dyn FnMut(&str) -> bool,
    ) -> bool {
        let needs_affix =
            self.has("NEEDAFFIX", suffixes.last().map_or(stem_flags, |rule| &rule.flags));
        let is_half = suffixes.iter().any(|rule| self.has("CIRCUMFIX", &rule.flags));
        if !needs_affix && !is_half && !take(word) {
            return false;
        }
        let is_crossing = suffixes.iter().all(|rule| rule.is_crossing);
        let flag_sets = [stem_flags].into_iter().chain(suffixes.iter().map(|rule| &rule.flags[..]));
        let mut prefixed =
            flag_sets.filter(|_| is_crossing).flat_map(|flags| self.applied(word, flags, true));
        prefixed.all(|(form, prefix)| {
            let is_whole = match suffixes {
                [] => !self.has("NEEDAFFIX", &prefix.flags),
                _ => prefix.is_crossing && self.has("CIRCUMFIX", &prefix.flags) == is_half,
            };
            !is_whole || take(&form)
        })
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
        affixes.for_each_form(stem, &affixes.flags(flags), &mut |form| {
            forms.push(form.to_owned());
            true
        });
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
