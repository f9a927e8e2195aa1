//! Any bytes are a board or an error, and a board reads back from its own forms.

#![no_main]

use boggle::{Board, Interrupt, Source};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(board) = Board::from_file(Source::of(bytes), Interrupt::NEVER) {
        assert_eq!(Board::parse(&board.to_line()).unwrap(), board);
        assert_eq!(Board::from_rows(&board.rows()).unwrap(), board);
        assert_eq!(Board::parse(&board.to_string()).unwrap(), board);
    }
});
