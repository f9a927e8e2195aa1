//! The catalogue of wording: one Fluent file for each locale, with English behind the others.

use std::{borrow::Cow, collections::BTreeMap, env, sync::OnceLock};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Message, Pattern, PatternElement, VariantKey,
};
use serde_json::{Value, json};

use crate::{parallel::made_once, text::printable};

macro_rules! locales {
    ($($code:literal)+) => { [$(($code, include_str!(concat!("../../locales/", $code, ".ftl")))),+] };
}
const LOCALES: [(&str, &str); 17] =
    locales!("en" "ca" "da" "de" "el" "es" "fr" "he" "it" "nl" "pl" "pt" "ro" "ru" "sv" "tr" "uk");
/// With this set, screens use a made-up locale, which shows up any word from outside the catalogue.
const PSEUDO_VARIABLE: &str = "BOGGLE_PSEUDO_LOCALE";

/// What a variable of a message can be.
pub type Argument<'a> = FluentValue<'a>;

/// The messages of one locale.
pub struct Catalogue {
    /// Such as `en`.
    pub code: &'static str,
    resources: Vec<&'static FluentResource>,
    bundle: FluentBundle<&'static FluentResource>,
    transform: fn(&str) -> Cow<str>,
}

/// `say!(catalogue, "n-words", words = 3)`
macro_rules! say {
    ($catalogue:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $catalogue.say($id, [$((stringify!($name), $crate::screen::Argument::from($value))),*])
    };
}
pub(super) use say;

impl Catalogue {
    /// For what programs read, such as a `repr`.
    pub fn english() -> &'static Self {
        Self::of("en")
    }

    /// For what a player reads on a screen.
    pub fn for_screens() -> &'static Self {
        static PSEUDO: OnceLock<Option<Catalogue>> = OnceLock::new();
        let make = || env::var_os(PSEUDO_VARIABLE).map(|_| Self::new(0, disguised));
        made_once(&PSEUDO, make).as_ref().unwrap_or_else(Self::english)
    }

    /// That locale's, or else the English one.
    pub fn of(code: &str) -> &'static Self {
        static MADE: [OnceLock<Catalogue>; LOCALES.len()] = [const { OnceLock::new() }; _];
        let index = LOCALES.iter().position(|&(own, _)| own == code).unwrap_or(0);
        made_once(&MADE[index], || Self::new(index, |text| text.into()))
    }

    fn new(index: usize, transform: fn(&str) -> Cow<str>) -> Self {
        static PARSED: [OnceLock<FluentResource>; LOCALES.len()] = [const { OnceLock::new() }; _];
        let parsed = |index: usize| {
            let parse = || FluentResource::try_new(LOCALES[index].1.into()).expect("it is Fluent");
            made_once(&PARSED[index], parse)
        };
        let (code, resources) = (LOCALES[index].0, vec![parsed(0), parsed(index)]);
        let mut bundle = FluentBundle::new_concurrent(vec![code.parse().expect("it is a code")]);
        resources.iter().for_each(|&resource| bundle.add_resource_overriding(resource));
        bundle.set_use_isolating(false);
        bundle.set_transform(Some(transform));
        Self { code, resources, bundle, transform }
    }

    /// Whether there is such a message.
    pub fn has(&self, id: &str) -> bool {
        self.bundle.has_message(id)
    }

    /// The message with its variables filled in. Control characters in those are spelled out.
    pub fn say<'a>(
        &self,
        id: &str,
        variables: impl IntoIterator<Item = (&'a str, Argument<'a>)>,
    ) -> String {
        let safe = |(name, value)| match value {
            FluentValue::String(text) => (name, printable(&text).into()),
            number => (name, number),
        };
        let variables = FluentArgs::from_iter(variables.into_iter().map(safe));
        let pattern = self.bundle.get_message(id).and_then(|message| message.value());
        let (pattern, mut errors) = (pattern.unwrap_or_else(|| panic!("no message {id}")), vec![]);
        let text = self.bundle.format_pattern(pattern, Some(&variables), &mut errors);
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        text.into_owned()
    }

    /// The messages that a script names, and those that they refer to, as the data that
    /// `catalogue.d.ts` describes.
    pub fn for_browsers(&self, script: &str) -> Value {
        let mut all = BTreeMap::new();
        for entry in self.resources.iter().flat_map(|resource| resource.entries()) {
            if let Entry::Message(Message { id, value: Some(pattern), .. }) = entry {
                all.insert(id.name, self.data(pattern));
            }
        }
        let (mut messages, mut texts) = (BTreeMap::new(), vec![script.to_owned()]);
        while let Some(text) = texts.pop() {
            for (id, data) in text.split('"').filter_map(|quoted| all.remove_entry(quoted)) {
                texts.push(data.to_string());
                messages.insert(id, data);
            }
        }
        json!({"locale": self.code, "messages": messages})
    }

    fn data(&self, pattern: &Pattern<&str>) -> Value {
        use Expression::{Inline, Select};
        use InlineExpression::{MessageReference, VariableReference};
        use PatternElement::{Placeable, TextElement};
        let part = |element: &PatternElement<&str>| match element {
            TextElement { value } => json!((self.transform)(value)),
            Placeable { expression: Inline(VariableReference { id }) } => {
                json!({"variable": id.name})
            }
            Placeable { expression: Inline(MessageReference { id, .. }) } => {
                json!({"message": id.name})
            }
            Placeable { expression: Select { selector: VariableReference { id }, variants } } => {
                let mut choices = BTreeMap::new();
                for variant in variants {
                    let (VariantKey::Identifier { name: key }
                    | VariantKey::NumberLiteral { value: key }) = variant.key;
                    choices
                        .insert(if variant.default { "*" } else { key }, self.data(&variant.value));
                }
                json!({"variable": id.name, "choices": choices})
            }
            other => panic!("browsers cannot show {other:?}"),
        };
        pattern.elements.iter().map(part).collect()
    }
}

/// A Cyrillic letter in place of each Latin one.
fn disguised(text: &str) -> Cow<'_, str> {
    let shifted = |c: char| char::from_u32(c as u32 - 'A' as u32 + 'А' as u32).unwrap_or(c);
    text.chars().map(|c| if c.is_ascii_alphabetic() { shifted(c) } else { c }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_locale_can_be_sent_to_a_browser_and_has_only_messages_that_english_has() {
        for (code, _) in LOCALES {
            let catalogue = Catalogue::of(code);
            assert_eq!(catalogue.for_browsers("")["locale"], code);
            for entry in catalogue.resources[1].entries() {
                let Entry::Message(message) = entry else { continue };
                assert!(Catalogue::english().has(message.id.name), "{code}: {}", message.id.name);
            }
        }
    }

    #[test]
    fn plurals_follow_the_number_and_a_missing_message_is_in_english() {
        let french = Catalogue::of("fr");
        assert_eq!([1, 2].map(|n| say!(french, "n-words", words = n)), ["1 word", "2 words"]);
        assert_eq!(say!(french, "sheet-name"), "Nom");
    }

    #[test]
    fn a_variable_cannot_command_a_terminal() {
        assert_eq!(say!(Catalogue::english(), "won-one", name = "\x1b"), "\\u{1b} wins");
    }
}
