//! The languages. Adding one takes a row in each table here, a row in `dict/languages.py`, and a run of that.

use super::{Language, Supply};

/// What most rows leave as it is.
const fn language(code: &'static str, name: &'static str, supply: Supply) -> Language {
    Language {
        code,
        name,
        supply,
        kept_accents: Some(""),
        plays_as: &[],
        capitals: &[],
        has_capital_nouns: false,
        has_particle_prefixes: false,
    }
}

macro_rules! built_in {
    ($code:literal, $name:literal) => {
        language(
            $code,
            $name,
            Supply::BuiltIn(include_bytes!(concat!("../../dict/languages/", $code, ".lzma"))),
        )
    };
}

const fn on_system(
    code: &'static str,
    name: &'static str,
    word_list: &'static str,
    package: &'static str,
) -> Language {
    language(code, name, Supply::System { word_list, package })
}

/// What each language calls itself, by its code.
pub(super) const OWN_NAMES: [(&str, &str); COUNT] = [
    ("ca", "català"),
    ("da", "dansk"),
    ("de", "Deutsch"),
    ("el", "ελληνικά"),
    ("es", "español"),
    ("fr", "français"),
    ("he", "עברית"),
    ("it", "italiano"),
    ("nl", "Nederlands"),
    ("pl", "polski"),
    ("pt", "português"),
    ("ro", "română"),
    ("ru", "русский"),
    ("sv", "svenska"),
    ("tr", "Türkçe"),
    ("uk", "українська"),
];

/// How many rows there are.
pub const COUNT: usize = 16;

/// English is not here. It needs no letter rules, and has data of its own.
pub static LANGUAGES: [Language; COUNT] = [
    Language { kept_accents: Some("æøå"), ..built_in!("da", "Danish") },
    built_in!("nl", "Dutch"),
    built_in!("fr", "French"),
    Language { plays_as: &[('ς', "σ")], ..built_in!("el", "Greek") },
    Language { kept_accents: None, ..built_in!("pl", "Polish") },
    built_in!("pt", "Portuguese"),
    Language {
        kept_accents: None,
        plays_as: &[('ş', "ș"), ('ţ', "ț")],
        ..built_in!("ro", "Romanian")
    },
    Language { kept_accents: Some("й"), ..built_in!("ru", "Russian") },
    Language { kept_accents: Some("ñ"), ..built_in!("es", "Spanish") },
    Language {
        kept_accents: Some("çğıöşü"),
        capitals: &[('ı', 'I'), ('i', 'İ')],
        ..built_in!("tr", "Turkish")
    },
    Language { plays_as: &[('·', "")], ..on_system("ca", "Catalan", "catalan", "wcatalan") },
    Language {
        plays_as: &[('ä', "ae"), ('ö', "oe"), ('ü', "ue")],
        has_capital_nouns: true,
        ..on_system("de", "German", "ngerman", "wngerman")
    },
    Language {
        plays_as: &[('ך', "כ"), ('ם', "מ"), ('ן', "נ"), ('ף', "פ"), ('ץ', "צ")],
        has_particle_prefixes: true,
        ..on_system("he", "Hebrew", "hebrew", "hunspell-he")
    },
    on_system("it", "Italian", "italian", "witalian"),
    Language { kept_accents: Some("åäö"), ..on_system("sv", "Swedish", "swedish", "wswedish") },
    Language {
        kept_accents: Some("йї"),
        plays_as: &[('\'', ""), ('’', ""), ('ʼ', "")],
        ..on_system("uk", "Ukrainian", "ukrainian", "wukrainian")
    },
];
