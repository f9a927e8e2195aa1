//! The lines of a stream as they arrive, decoded as a file would be.

use encoding_rs::Decoder;

use super::{decode::guess_encoding, sheet::MAX_TEXT_BYTES};
use crate::{Error, Language, Result, diagnostic, text};

/// Takes a stream in chunks, which may end anywhere.
#[derive(Default)]
pub struct LineStream {
    language: Option<&'static Language>,
    decoder: Option<Decoder>,
    unfinished: String,
    /// Whether the last chunk may have ended in the middle of a CRLF.
    was_return: bool,
}

impl LineStream {
    /// The language is a hint for the encoding.
    pub fn new(language: Option<&'static Language>) -> Self {
        Self { language, ..Self::default() }
    }

    /// The text of the next chunk, in the encoding that is guessed. An empty chunk is the last.
    pub fn decode(&mut self, chunk: &[u8]) -> String {
        // Plain ASCII says nothing of the encoding, so the guess waits for more.
        if self.decoder.is_none() && chunk.is_ascii() {
            return String::from_utf8_lossy(chunk).into();
        }
        let guess = || guess_encoding(chunk, chunk.ends_with(b"\n"), self.language).new_decoder();
        let decoder = self.decoder.get_or_insert_with(guess);
        let mut text =
            String::with_capacity(decoder.max_utf8_buffer_length(chunk.len()).unwrap_or_default());
        _ = decoder.decode_to_string(chunk, &mut text, chunk.is_empty());
        text
    }

    /// The lines that this text makes whole.
    pub fn lines(&mut self, text: &str, is_last: bool) -> Result<Vec<String>> {
        let fresh = text.strip_prefix('\n').filter(|_| self.was_return).unwrap_or(text);
        self.was_return = text.ends_with('\r') || self.was_return && text.is_empty();
        let mut pieces = fresh.replace('\u{feff}', "").replace("\r\n", "\n");
        if is_last && !(self.unfinished.is_empty() && pieces.is_empty()) {
            pieces.push('\n');
        }
        let mut lines = Vec::new();
        for (index, piece) in pieces.split(|c| c == '\n' || text::is_other_line_end(c)).enumerate()
        {
            if index > 0 {
                lines.push(std::mem::take(&mut self.unfinished));
            }
            self.unfinished.push_str(piece);
        }
        match self.unfinished.len() {
            ..=MAX_TEXT_BYTES => Ok(lines),
            _ => Err(Error::Board(diagnostic!(
                "a line is longer than the limit of {} million bytes",
                MAX_TEXT_BYTES / 1_000_000
            ))),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines_of<'a>(chunks: impl Iterator<Item = &'a [u8]>) -> Vec<String> {
        let mut stream = LineStream::new(None);
        let feed = |chunk: &[u8]| {
            let text = stream.decode(chunk);
            stream.lines(&text, chunk.is_empty()).unwrap()
        };
        chunks.chain([&[][..]]).flat_map(feed).collect()
    }

    #[test]
    fn lines_are_the_same_wherever_the_chunks_end() {
        let text = "\u{feff}été\r\n\nare\rcœur\u{2028}end";
        let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [text.as_bytes(), &utf16] {
            for size in 3..bytes.len() {
                assert_eq!(lines_of(bytes.chunks(size)), ["été", "", "are", "cœur", "end"]);
            }
        }
    }

    #[test]
    fn the_guess_waits_for_a_letter_that_is_not_ascii() {
        assert_eq!(
            lines_of([&b"are\n"[..], b"caf\xe9 cr\xe8me\n"].into_iter()),
            ["are", "café crème"]
        );
    }

    #[test]
    fn a_line_that_never_ends_is_refused() {
        assert!(LineStream::new(None).lines(&"a".repeat(MAX_TEXT_BYTES + 1), false).is_err());
    }
}
