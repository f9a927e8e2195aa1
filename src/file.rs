//! From a file on disk to text: size limit, gzip and encodings.

use std::{fs::File, io::Read, path::Path};

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};
use flate2::read::MultiGzDecoder;

use crate::{Error, Result, text};

/// The most bytes in a file, once unpacked.
pub(crate) const MAX_BYTES: usize = 256 << 20;

pub(crate) fn too_large() -> String {
    format!("larger than the limit of {} MiB, unpacked", MAX_BYTES >> 20)
}

/// A path as a message cites it.
pub(crate) fn name(path: &Path) -> String {
    text::printable(&path.to_string_lossy())
}

/// Reads a file. `refuse` makes the error for one that is too large.
pub(crate) fn read(path: &Path, refuse: fn(String) -> Error) -> Result<Vec<u8>> {
    let io_error = |error| Error::Io(path.to_owned(), error);
    let file = File::open(path).map_err(io_error)?;
    let size = file.metadata().map_err(io_error)?.len();
    let bytes = if size > MAX_BYTES as u64 {
        None
    } else {
        read_capped(file, size as usize).map_err(io_error)?
    };
    bytes.ok_or_else(|| refuse(too_large()))
}

/// `None` past the limit. A pipe or a gzip stream does not tell its size beforehand.
fn read_capped(source: impl Read, expected: usize) -> std::io::Result<Option<Vec<u8>>> {
    let mut bytes = Vec::with_capacity(expected);
    let mut source = source.take(MAX_BYTES as u64);
    source.read_to_end(&mut bytes)?;
    Ok((source.into_inner().read(&mut [0])? == 0).then_some(bytes))
}

/// Unpacks gzip, and passes other bytes on.
pub(crate) fn unpack(bytes: Vec<u8>) -> Result<Vec<u8>, String> {
    if !bytes.starts_with(b"\x1f\x8b") {
        return Ok(bytes);
    }
    read_capped(MultiGzDecoder::new(&bytes[..]), 0)
        .map_err(|error| format!("a damaged gzip file ({error})"))?
        .ok_or_else(too_large)
}

/// Text, and whether its encoding had to be guessed.
pub(crate) struct Decoded {
    pub text: String,
    pub is_guess: bool,
}

/// Decodes UTF-8 or UTF-16, and failing those Windows-1252.
pub(crate) fn decode(bytes: Vec<u8>) -> Result<Decoded, String> {
    const DOCUMENTS: [(&[u8], &str); 5] = [
        (b"PK\x03\x04", "a zip archive, spreadsheet or document"),
        (b"\xd0\xcf\x11\xe0", "an Office document"),
        (b"%PDF", "a PDF document"),
        (b"{\\rtf", "a rich-text document"),
        (b"\xff\xfe\0\0", "UTF-32"),
    ];
    if let Some((_, kind)) = DOCUMENTS.iter().find(|(magic, _)| bytes.starts_with(magic)) {
        return Err(format!("this is {kind}; save it as plain text or CSV in UTF-8"));
    }
    let (text, is_guess) = match utf_16(&bytes) {
        Some(encoding) => match encoding.decode_with_bom_removal(&bytes) {
            (_, true) => return Err("damaged UTF-16 text, or a binary file".into()),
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
pub(crate) fn plain_text(mut text: String) -> Result<String, String> {
    // DOS ends a file with Ctrl-Z.
    text.truncate(text.trim_end_matches('\x1a').len());
    if text.bytes().any(|byte| matches!(byte, 0..=8 | 14..=26)) {
        return Err("this is a binary file; save it as plain text or CSV in UTF-8".into());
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

fn windows_1252(bytes: &[u8]) -> Result<String, String> {
    let (mut sound, mut damaged) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        sound += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        damaged += usize::from(!chunk.invalid().is_empty());
    }
    // Reading mostly sound UTF-8 as Windows-1252 would spoil every accent in it.
    if sound >= damaged {
        let before = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
        let line = text::lines(&format!("{before}?")).count();
        return Err(format!(
            "line {line} is not UTF-8, though other lines are; save it in one encoding"
        ));
    }
    Ok(WINDOWS_1252.decode_without_bom_handling(bytes).0.into_owned())
}
