//! From a file to text: the size limit, gzip and encodings.

use std::{fs::File, io::Read, path::PathBuf};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};
use flate2::read::MultiGzDecoder;

use crate::{Error, Fault, MAX_BYTES, Place, Result, text};

/// An old encoding cannot be told from Windows-1252 by fewer bytes outside ASCII than this.
const FEWEST_CLUES: usize = 8;

/// A file to read.
pub struct Source {
    /// Where it is, or what to call it.
    pub path: PathBuf,
    /// Its bytes, if it is not to be opened.
    pub content: Option<Vec<u8>>,
}

impl Source {
    /// Gives `parse` the unpacked bytes. `refuse` makes its errors, which then name the file.
    pub(super) fn read<T>(
        self,
        refuse: fn(Fault) -> Error,
        parse: impl FnOnce(Vec<u8>) -> Result<T>,
    ) -> Result<T> {
        let bytes = match self.content {
            Some(bytes) => Ok(bytes),
            None => File::open(&self.path).and_then(capped),
        };
        let bytes = bytes.map_err(|error| Error::Io(self.path.clone(), error))?;
        let outcome = unpacked(bytes).map_err(refuse).and_then(parse);
        outcome.map_err(|error| error.within(Place::File(self.path)))
    }
}

/// Up to one byte past the limit. A pipe or a packed stream does not tell its size beforehand.
pub(super) fn capped(source: impl Read) -> std::io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes).map(|_| bytes)
}

fn unpacked(mut bytes: Vec<u8>) -> Result<Vec<u8>, Fault> {
    if bytes.starts_with(b"\x1f\x8b") && bytes.len() <= MAX_BYTES {
        bytes = capped(MultiGzDecoder::new(&bytes[..]))
            .map_err(|error| Fault::DamagedFile { kind: "gzip", cause: error.to_string() })?;
    }
    if bytes.len() > MAX_BYTES { Err(Fault::TooLarge(MAX_BYTES)) } else { Ok(bytes) }
}

/// Decodes UTF-8, UTF-16 or Windows-1252. Another encoding is a guess, which comes with a warning.
pub(super) fn decode(bytes: Vec<u8>) -> Result<(String, Option<Fault>), Fault> {
    let (text, warning) = match bytes[..] {
        [b'%', b'P', b'D', b'F', ..] => return Err(Fault::NotText("a PDF document")),
        [b'{', b'\\', b'r', b't', b'f', ..] => return Err(Fault::NotText("a rich-text document")),
        [0xff, 0xfe, 0, 0, ..] => return Err(Fault::NotText("UTF-32")),
        // Without a mark, UTF-16 shows as a zero in every other byte.
        [0xff, 0xfe, ..] | [1..=255, 0, 1..=255, 0, ..] => (utf_16(UTF_16LE, &bytes)?, None),
        [0xfe, 0xff, ..] | [0, 1..=255, 0, 1..=255, ..] => (utf_16(UTF_16BE, &bytes)?, None),
        _ => match String::from_utf8(bytes) {
            Ok(text) => (text, None),
            Err(error) => old_encoding(error.as_bytes())?,
        },
    };
    Ok((plain_text(text)?, warning))
}

/// Refuses what decodes but is not text.
pub(super) fn plain_text(mut text: String) -> Result<String, Fault> {
    // DOS ends a file with Ctrl-Z.
    text.truncate(text.trim_end_matches('\x1a').len());
    let is_binary = text.bytes().any(|byte| matches!(byte, 0..=8 | 14..=26));
    if is_binary { Err(Fault::NotText("a binary file")) } else { Ok(text) }
}

fn utf_16(encoding: &'static Encoding, bytes: &[u8]) -> Result<String, Fault> {
    let (text, is_damaged) = encoding.decode_with_bom_removal(bytes);
    if is_damaged { Err(Fault::DamagedUtf16) } else { Ok(text.into_owned()) }
}

fn old_encoding(bytes: &[u8]) -> Result<(String, Option<Fault>), Fault> {
    let (mut sound, mut damaged) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        sound += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        damaged += usize::from(!chunk.invalid().is_empty());
    }
    // Reading mostly sound UTF-8 in another encoding would spoil every accent in it.
    if sound >= damaged {
        let before = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
        return Err(Fault::MixedEncodings(text::lines(&format!("{before}?")).count()));
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..bytes.len().min(1 << 17)], false);
    let guess = detector.guess(None, Utf8Detection::Deny);
    // Portuguese can pass for Romanian. Where each byte is a Western accent, that stands.
    let is_western =
        damaged * 4 < bytes.len() && !bytes.iter().any(|byte| matches!(byte, 0x80..=0xbf));
    let is_doubtful = guess != WINDOWS_1252 && damaged >= FEWEST_CLUES;
    let encoding = if is_doubtful && !is_western { guess } else { WINDOWS_1252 };
    let (text, _) = encoding.decode_without_bom_handling(bytes);
    Ok((text.into_owned(), is_doubtful.then(|| Fault::GuessedEncoding(encoding.name()))))
}
