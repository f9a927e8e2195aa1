//! The languages. `docs/contributing.md` says how to add one.

use super::{Data, Language, SystemList};

macro_rules! table {
    ($code:literal, $name:literal) => {
        include_bytes!(concat!("../../dict/languages/", $code, "/", $name, ".table"))
    };
}

/// A row with the usual letter rules, where every accent is ignored in play.
macro_rules! language {
    ($code:literal, $name:literal, $own_name:literal) => {
        Language {
            code: $code,
            name: $name,
            own_name: $own_name,
            data: Data {
                words: table!($code, "words"),
                variants: table!($code, "variants"),
                levels: table!($code, "levels"),
                rude: table!($code, "rude"),
            },
            on_system: None,
            kept_accents: Some(""),
            plays_as: &[],
            capitals: &[],
            has_capital_nouns: false,
            has_particle_prefixes: false,
        }
    };
}

const fn on_system(file: &'static str, package: &'static str) -> Option<SystemList> {
    Some(SystemList { file, package })
}

/// Every English word has a level, so one table serves for both.
static ENGLISH_WORDS: &[u8] = table!("en", "levels");

/// English needs no letter rules, and so has no row.
pub static ENGLISH: Data =
    Data { words: ENGLISH_WORDS, variants: &[], levels: ENGLISH_WORDS, rude: table!("en", "rude") };

/// How many rows there are.
pub const COUNT: usize = 16;

/// The languages other than English.
pub static LANGUAGES: [Language; COUNT] = [
    Language { kept_accents: Some("æøå"), ..language!("da", "Danish", "dansk") },
    language!("nl", "Dutch", "Nederlands"),
    language!("fr", "French", "français"),
    Language {
        plays_as: &[('ä', "ae"), ('ö', "oe"), ('ü', "ue")],
        has_capital_nouns: true,
        // Only a game that was saved with this list still uses it.
        on_system: on_system("ngerman", "wngerman"),
        ..language!("de", "German", "Deutsch")
    },
    Language { plays_as: &[('ς', "σ")], ..language!("el", "Greek", "ελληνικά") },
    Language { kept_accents: None, ..language!("pl", "Polish", "polski") },
    language!("pt", "Portuguese", "português"),
    Language {
        kept_accents: None,
        plays_as: &[('ş', "ș"), ('ţ', "ț")],
        ..language!("ro", "Romanian", "română")
    },
    Language { kept_accents: Some("й"), ..language!("ru", "Russian", "русский") },
    Language { kept_accents: Some("ñ"), ..language!("es", "Spanish", "español") },
    Language {
        kept_accents: Some("çğıöşü"),
        capitals: &[('ı', 'I'), ('i', 'İ')],
        ..language!("tr", "Turkish", "Türkçe")
    },
    Language {
        plays_as: &[('·', "")],
        on_system: on_system("catalan", "wcatalan"),
        ..language!("ca", "Catalan", "català")
    },
    Language {
        plays_as: &[('ך', "כ"), ('ם', "מ"), ('ן', "נ"), ('ף', "פ"), ('ץ', "צ")],
        has_particle_prefixes: true,
        on_system: on_system("hebrew", "hunspell-he"),
        ..language!("he", "Hebrew", "עברית")
    },
    Language {
        on_system: on_system("italian", "witalian"),
        ..language!("it", "Italian", "italiano")
    },
    Language {
        kept_accents: Some("åäö"),
        on_system: on_system("swedish", "wswedish"),
        ..language!("sv", "Swedish", "svenska")
    },
    Language {
        kept_accents: Some("йї"),
        plays_as: &[('\'', ""), ('’', ""), ('ʼ', "")],
        on_system: on_system("ukrainian", "wukrainian"),
        ..language!("uk", "Ukrainian", "українська")
    },
];
