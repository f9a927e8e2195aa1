//! From bytes to text. The libraries decide, and this only says when they may be wrong.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

use crate::{Language, text};

/// The detector takes over 100 ms for a megabyte, and some thousands of words are enough for it.
const DETECTED_BYTES: usize = 1 << 16;

/// The encoding of text that starts with these bytes, or with `is_whole` has no others.
pub(super) fn guess_encoding(
    start: &[u8],
    is_whole: bool,
    language: Option<&Language>,
) -> &'static Encoding {
    if let Some((marked, _)) = Encoding::for_bom(start) {
        return marked;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let clues = &start[Encoding::ascii_valid_up_to(start).saturating_sub(64)..];
    detector
        .feed(&clues[..clues.len().min(DETECTED_BYTES)], is_whole && clues.len() <= DETECTED_BYTES);
    detector.guess(hint(language), Utf8Detection::Allow)
}

/// The detector takes its hint as a country's domain.
fn hint(language: Option<&Language>) -> Option<&[u8]> {
    Some(match language?.code {
        "da" => b"dk",
        "el" => b"gr",
        "sv" => b"se",
        "uk" => b"ua",
        "cs" => b"cz",
        code => code.as_bytes(),
    })
}

/// The text, the encoding that was used, and whether that is in doubt.
pub(super) fn decode(
    bytes: &[u8],
    language: Option<&Language>,
) -> (String, &'static Encoding, bool) {
    let (text, encoding, is_damaged) = guess_encoding(bytes, true, language).decode(bytes);
    let is_guess = encoding != UTF_8 && Encoding::for_bom(bytes).is_none();
    let is_doubtful = is_damaged || (is_guess && looks_wrong(&text, encoding, language));
    (text.into_owned(), encoding, is_doubtful)
}

/// Only the usual encoding of the language is trusted. With none, that is Western accents among
/// plain letters.
fn looks_wrong(text: &str, encoding: &Encoding, language: Option<&Language>) -> bool {
    let content = text::lines(text).filter(|line| !text::is_comment(line)).flat_map(str::chars);
    let is_usual = |c: char| {
        c.is_alphabetic() || c.is_whitespace() || matches!(c, '‐'..='‧' | '«' | '»' | '¿' | '¡')
    };
    let (mut plain, mut others) = (0, 0);
    for c in content {
        match c {
            _ if c.is_ascii() => plain += usize::from(c.is_alphabetic()),
            _ if is_usual(c) => others += 1,
            _ => return true,
        }
    }
    let usual =
        EncodingDetector::new(Iso2022JpDetection::Deny).guess(hint(language), Utf8Detection::Deny);
    others > 0 && (encoding != usual || (usual == WINDOWS_1252 && others > plain))
}
