//! A language's own words: built in, or found on this system.

use std::{env, fs, path::PathBuf, sync::OnceLock};

use super::{ReadOptions, Source};
use crate::{
    Dictionary, Error, Interrupt, Language, Letters, ListName, Result, diagnostic,
    language::{COUNT, SystemList},
};

/// Where Linux, macOS, Homebrew and LibreOffice keep word lists and Hunspell dictionaries.
const FOLDERS: [&str; 10] = [
    "/usr/share/dict",
    "/usr/share/hunspell",
    "/usr/share/myspell",
    "/usr/share/myspell/dicts",
    "/usr/local/share/hunspell",
    "/opt/homebrew/share/hunspell",
    "/Library/Spelling",
    "/Applications/LibreOffice.app/Contents/Resources/extensions/dict-{}",
    "C:/Program Files/LibreOffice/share/extensions/dict-{}",
    "C:/Program Files (x86)/LibreOffice/share/extensions/dict-{}",
];
const HOME_FOLDERS: [&str; 3] =
    ["Library/Spelling", ".local/share/hunspell", "AppData/Roaming/hunspell"];

impl Dictionary {
    /// The words of a language, where `None` is English. `common` keeps only the everyday ones,
    /// and `clean` leaves out the offensive and crude ones.
    pub fn builtin(
        language: Option<&'static Language>,
        common: bool,
        clean: bool,
        interrupt: Interrupt,
    ) -> Result<Self> {
        match language {
            Some(language) if !language.is_built_in() && !common => {
                Self::from_system(language, clean, interrupt)
            }
            _ => Self::named(ListName { language, common, clean }),
        }
    }

    /// The language's list on this system, which is read once.
    pub(crate) fn from_system(
        language: &'static Language,
        clean: bool,
        interrupt: Interrupt,
    ) -> Result<Self> {
        static LISTS: [[OnceLock<Dictionary>; 2]; COUNT] =
            [const { [OnceLock::new(), OnceLock::new()] }; COUNT];
        let cell = &LISTS[language.index()][usize::from(clean)];
        if let Some(words) = cell.get() {
            return Ok(words.clone());
        }
        let words = match clean {
            true => Self::from_system(language, false, interrupt)?.cleaned()?,
            false => Self::read_from_system(language, interrupt)?,
        };
        Ok(cell.get_or_init(|| words).clone())
    }

    fn read_from_system(language: &'static Language, interrupt: Interrupt) -> Result<Self> {
        let Language { name, code, on_system, .. } = *language;
        let package = on_system.map_or("", |list| list.package);
        let missing = Error::Dictionary(diagnostic!("no {name} word list is on this system, and its licence does not let us include one; install one (on Debian or Ubuntu: apt install {package}), or put a Hunspell dictionary's {code}.dic and {code}.aff in a folder that DICPATH names").with_remedy("own_list"));
        let source = Source::at(system_file(language).ok_or(missing)?);
        let options = ReadOptions {
            letters: Letters::of(Some(language)),
            proper_nouns: Some(language.has_capital_nouns),
            ..ReadOptions::default()
        };
        Ok(Self::from_file(source, options, interrupt)?.value)
    }
}

/// The file on this system that a language's words would be read from. If `DICPATH` is set, as
/// for Hunspell, only its folders are looked in.
pub fn system_file(language: &Language) -> Option<PathBuf> {
    let SystemList { file, .. } = language.on_system?;
    let usual = || {
        let home = HOME_FOLDERS.iter().filter_map(|folder| Some(env::home_dir()?.join(folder)));
        FOLDERS
            .iter()
            .map(|folder| folder.replace("{}", language.code).into())
            .chain(home)
            .collect()
    };
    let folders: Vec<PathBuf> =
        env::var_os("DICPATH").map_or_else(usual, |path| env::split_paths(&path).collect());
    folders.iter().find_map(|folder| {
        let is_dictionary = |path: &PathBuf| {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let is_ours = name.split(['_', '-', '.']).next() == Some(language.code);
            is_ours && name.ends_with(".dic") && path.with_extension("aff").is_file()
        };
        let files = fs::read_dir(folder).ok()?.flatten().map(|entry| entry.path());
        // `de_DE` before `de_AT`.
        let own_country = language.code.to_uppercase();
        let hunspell = files
            .filter(is_dictionary)
            .min_by_key(|path| (!path.to_string_lossy().contains(&own_country), path.clone()));
        Some(folder.join(file)).filter(|path| path.is_file()).or(hunspell)
    })
}
