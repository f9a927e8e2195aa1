//! From a file on disk to text: size limit, gzip and encodings.

use std::{fs::File, io::Read, path::Path};

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};
use flate2::read::MultiGzDecoder;

use crate::{Error, Fault, Result, text};

/// The most bytes in a file, once unpacked.
pub(crate) const MAX_BYTES: usize = 256 << 20;

/// Reads a file. `refuse` makes the error for one that is too large.
pub(crate) fn read(path: &Path, refuse: fn(Fault) -> Error) -> Result<Vec<u8>> {
    let io_error = |error| Error::Io(path.to_owned(), error);
    let file = File::open(path).map_err(io_error)?;
    let size = file.metadata().map_err(io_error)?.len();
    let bytes = if size > MAX_BYTES as u64 {
        None
    } else {
        read_capped(file, size as usize).map_err(io_error)?
    };
    bytes.ok_or_else(|| refuse(Fault::TooLarge(MAX_BYTES)))
}

/// `None` past the limit. A pipe or a gzip stream does not tell its size beforehand.
fn read_capped(source: impl Read, expected: usize) -> std::io::Result<Option<Vec<u8>>> {
    let mut bytes = Vec::with_capacity(expected);
    let mut source = source.take(MAX_BYTES as u64);
    source.read_to_end(&mut bytes)?;
    Ok((source.into_inner().read(&mut [0])? == 0).then_some(bytes))
}

/// Unpacks gzip, and passes other bytes on.
pub(crate) fn unpack(bytes: Vec<u8>) -> Result<Vec<u8>, Fault> {
    if !bytes.starts_with(b"\x1f\x8b") {
        return Ok(bytes);
    }
    read_capped(MultiGzDecoder::new(&bytes[..]), 0)
        .map_err(|error| Fault::DamagedFile { kind: "gzip", cause: error.to_string() })?
        .ok_or(Fault::TooLarge(MAX_BYTES))
}

/// Text, and whether its encoding had to be guessed.
pub(crate) struct Decoded {
    pub text: String,
    pub is_guess: bool,
}

/// Decodes UTF-8 or UTF-16, and failing those Windows-1252.
pub(crate) fn decode(bytes: Vec<u8>) -> Result<Decoded, Fault> {
    const DOCUMENTS: [(&[u8], &str); 5] = [
        (b"PK\x03\x04", "a zip archive, spreadsheet or document"),
        (b"\xd0\xcf\x11\xe0", "an Office document"),
        (b"%PDF", "a PDF document"),
        (b"{\\rtf", "a rich-text document"),
        (b"\xff\xfe\0\0", "UTF-32"),
    ];
    if let Some((_, kind)) = DOCUMENTS.iter().find(|(magic, _)| bytes.starts_with(magic)) {
        return Err(Fault::NotText(kind));
    }
    let (text, is_guess) = match utf_16(&bytes) {
        Some(encoding) => match encoding.decode_with_bom_removal(&bytes) {
            (_, true) => return Err(Fault::DamagedUtf16),
            (text, false) => (text.into_owned(), false),
        },
        None => match String::from_utf8(bytes) {
            Ok(text) => (text, false),
            Err(error) => (windows_1252(error.as_bytes())?, true),
        },
    };
    Ok(Decoded { text: plain_text(text)?, is_guess })
}

/// Refuses what decodes but is not text.
pub(crate) fn plain_text(mut text: String) -> Result<String, Fault> {
    // DOS ends a file with Ctrl-Z.
    text.truncate(text.trim_end_matches('\x1a').len());
    if text.bytes().any(|byte| matches!(byte, 0..=8 | 14..=26)) {
        return Err(Fault::NotText("a binary file"));
    }
    Ok(text)
}

/// Without a mark, UTF-16 shows as a zero in every other byte.
fn utf_16(bytes: &[u8]) -> Option<&'static Encoding> {
    match bytes {
        [0xff, 0xfe, ..] | [1..=255, 0, 1..=255, 0, ..] => Some(UTF_16LE),
        [0xfe, 0xff, ..] | [0, 1..=255, 0, 1..=255, ..] => Some(UTF_16BE),
        _ => None,
    }
}

fn windows_1252(bytes: &[u8]) -> Result<String, Fault> {
    let (mut sound, mut damaged) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        sound += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        damaged += usize::from(!chunk.invalid().is_empty());
    }
    // Reading mostly sound UTF-8 as Windows-1252 would spoil every accent in it.
    if sound >= damaged {
        let before = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
        let line = text::lines(&format!("{before}?")).count();
        return Err(Fault::MixedEncodings(line));
    }
    Ok(WINDOWS_1252.decode_without_bom_handling(bytes).0.into_owned())
}
