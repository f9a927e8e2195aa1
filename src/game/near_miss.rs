//! Missed words that were only a step away from a word that was found.

use ahash::AHashMap;

use super::Outcome;
use crate::text;

impl Outcome {
    /// For each word that a person found, the missed everyday words that start with it or are its
    /// anagrams. Words with none are left out.
    pub fn near_misses(&self) -> Vec<(&str, Vec<&str>)> {
        self.near_misses_of(self.people().flat_map(|standing| &standing.words))
    }

    /// The near misses that these words would have.
    pub(crate) fn near_misses_of<'a>(
        &'a self,
        words: impl IntoIterator<Item = &'a String>,
    ) -> Vec<(&'a str, Vec<&'a str>)> {
        let letters = self.solution.letters();
        let mut found: Vec<(&str, Vec<&str>)> = Vec::new();
        let (mut by_word, mut by_letters) = (AHashMap::new(), AHashMap::<_, Vec<_>>::new());
        for word in words {
            let played = letters.played(word);
            if !by_word.contains_key(&*played) {
                by_letters.entry(sorted_letters(&played)).or_default().push(found.len());
                by_word.insert(played.into_owned(), found.len());
                found.push((word, Vec::new()));
            }
        }
        for missed in &self.missed_everyday {
            let played = letters.played(missed);
            let starts = played.char_indices().filter_map(|(end, _)| by_word.get(&played[..end]));
            let anagrams = by_letters.get(&sorted_letters(&played)).into_iter().flatten();
            starts.chain(anagrams).for_each(|&place| found[place].1.push(missed));
        }
        found.retain(|(_, missed)| !missed.is_empty());
        found
    }
}

fn sorted_letters(word: &str) -> String {
    let mut letters: Vec<_> = text::letters(word).collect();
    letters.sort_unstable();
    letters.concat()
}
