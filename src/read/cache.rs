//! Parsing a file once, and again when it changes.

use std::{
    fs,
    path::{Path, PathBuf},
    time::{Duration, SystemTime},
};

use ahash::RandomState;

use super::{Loaded, ReadOptions, Source, list::files_of};
use crate::{Dictionary, Error, Interrupt, Letters, Result};

const CAPACITY: usize = 8;
/// The coarsest clock of a common file system. A younger file can change and keep its time.
const TIME_GRAIN: Duration = Duration::from_secs(2);

/// The dictionaries read most recently. Clones are cheap.
#[derive(Clone, Default)]
pub struct FileCache(Vec<Entry>);

#[derive(Clone)]
struct Entry {
    stamps: Vec<Stamp>,
    /// A hash of the content, for as long as the stamps are too young to trust.
    digest: Option<u64>,
    dictionary: Dictionary,
}

#[derive(Clone, PartialEq)]
struct Stamp {
    path: PathBuf,
    size: u64,
    modified: Option<SystemTime>,
}

impl FileCache {
    /// An empty cache.
    pub const fn new() -> Self {
        Self(Vec::new())
    }

    /// Reads a file or folder by detection. Only a fresh parse has warnings.
    pub fn load(
        &mut self,
        path: &Path,
        letters: Letters,
        interrupt: Interrupt,
    ) -> Result<Loaded<Dictionary>> {
        let parse = || {
            Dictionary::from_file(
                Source::at(path),
                ReadOptions { letters, ..ReadOptions::default() },
                interrupt,
            )
        };
        // The reader has the right error for a file that has no stamp.
        let Some(stamps) =
            files_of(path)?.iter().map(|file| stamp(file)).collect::<Option<Vec<_>>>()
        else {
            return parse();
        };
        let is_young = stamps.iter().any(|stamp| {
            stamp.modified.and_then(|time| time.elapsed().ok()).is_none_or(|age| age < TIME_GRAIN)
        });

        let known = self
            .0
            .iter()
            .position(|entry| entry.stamps == stamps && entry.dictionary.letters() == letters)
            .map(|index| self.0.remove(index));
        let needs_digest = is_young || known.as_ref().is_some_and(|entry| entry.digest.is_some());
        let digest = needs_digest.then(|| digest(&stamps)).transpose()?;
        let loaded = match known {
            Some(entry) if entry.digest == digest => {
                Loaded { value: entry.dictionary, warnings: Vec::new() }
            }
            _ => parse()?,
        };
        let is_of_these_files = |entry: &Entry| paths(&entry.stamps).eq(paths(&stamps));
        self.0.retain(|entry| !is_of_these_files(entry));
        let (digest, dictionary) = (digest.filter(|_| is_young), loaded.value.clone());
        self.0.insert(0, Entry { stamps, digest, dictionary });
        self.0.truncate(CAPACITY);
        Ok(loaded)
    }
}

fn paths(stamps: &[Stamp]) -> impl Iterator<Item = &PathBuf> {
    stamps.iter().map(|stamp| &stamp.path)
}

fn stamp(path: &Path) -> Option<Stamp> {
    let metadata = fs::metadata(path).ok().filter(fs::Metadata::is_file)?;
    Some(Stamp {
        path: path.canonicalize().ok()?,
        size: metadata.len(),
        modified: metadata.modified().ok(),
    })
}

fn digest(stamps: &[Stamp]) -> Result<u64> {
    stamps.iter().try_fold(0, |digest, stamp| {
        let bytes = Source::at(&stamp.path).bytes(Error::Dictionary)?;
        Ok(RandomState::with_seeds(1, 2, 3, 4).hash_one((digest, bytes)))
    })
}
