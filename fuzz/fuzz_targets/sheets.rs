//! Any bytes are a score sheet or an error, and a spelling list or an error.

#![no_main]

use boggle::{Interrupt, ReadOptions, Source, score_sheet, spelling_list};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let is_on_board = |word: &str| word.contains('w');
    if let Ok(lists) = score_sheet(Source::of(bytes), &is_on_board, Interrupt::NEVER) {
        assert!(lists.value.iter().flat_map(|(_, words)| words).all(|word| !word.is_empty()));
    }
    if let Ok(words) = spelling_list(Source::of(bytes), ReadOptions::default(), Interrupt::NEVER) {
        assert!(words.value.iter().all(|word| !word.is_empty() && word == word.trim()));
    }
});
