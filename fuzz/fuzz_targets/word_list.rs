//! Any bytes are a dictionary or an error, and a dictionary holds its own words.

#![no_main]

use boggle::{Dictionary, Interrupt, Letters, ReadOptions, Source};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let letters = Letters { fold_accents: bytes.len() % 2 == 1, language: None };
    let options = ReadOptions { letters, ..ReadOptions::default() };
    if let Ok(loaded) = Dictionary::from_file(Source::of(bytes), options, Interrupt::NEVER) {
        let words = loaded.value;
        assert!(words.words().all(|word| words.contains(word)));
        assert_eq!(words.to_builder(|_| true).unwrap().finish(Interrupt::NEVER).unwrap(), words);
    }
});
