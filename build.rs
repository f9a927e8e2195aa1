//! Packs the definitions in dict/, so that looking one up unpacks only a small block.

use std::{
    env, fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use flate2::{Compression, write::DeflateEncoder};

/// A definition costs the unpacking of one block of about this size.
const BLOCK_BYTES: usize = 128 << 10;

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=dict/definitions.tsv");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    pack_definitions(&fs::read_to_string("dict/definitions.tsv")?, &out)
}

/// Deflated blocks, and a Rust array of each block's first word and where it starts.
fn pack_definitions(table: &str, out: &Path) -> io::Result<()> {
    let lines: Vec<String> = table.lines().map(abridged).collect();
    let mut blocks = vec![Vec::new()];
    let mut bytes = 0;
    for entry in lines.chunk_by(|one, next| word_of(one) == word_of(next)) {
        if bytes >= BLOCK_BYTES {
            blocks.push(Vec::new());
            bytes = 0;
        }
        bytes += entry.iter().map(String::len).sum::<usize>();
        blocks.last_mut().expect("there is a first block").extend(entry);
    }
    let (mut packed, mut index) = (Vec::new(), Vec::new());
    for block in blocks {
        index.push((word_of(block[0]), packed.len()));
        for column in columns(&block) {
            let mut encoder = DeflateEncoder::new(&mut packed, Compression::best());
            encoder.write_all(column.as_bytes())?;
            encoder.finish()?;
        }
    }
    fs::write(out.join("definitions.blocks"), packed)?;
    fs::write(out.join("definitions.index"), format!("&{index:?}"))
}

fn word_of(line: &str) -> &str {
    line.split('\t').next().unwrap_or_default()
}

/// The definitions pack better apart from the rest of their lines. Each word there starts with
/// how many letters it shares with the one before, as a character from `0` up.
fn columns(block: &[&String]) -> [String; 2] {
    let (mut headings, mut texts, mut previous) = (String::new(), String::new(), "");
    for line in block {
        let (heading, text) = match line.rsplit_once('\t') {
            Some((heading, text)) if !heading.ends_with('=') => (heading, Some(text)),
            _ => (line.as_str(), None),
        };
        let shared = shared_letters(word_of(line), previous);
        headings.push(char::from(b'0' + shared as u8));
        headings.extend([&heading[shared..], "\n"]);
        texts.extend(text.into_iter().flat_map(|text| [text, "\n"]));
        previous = word_of(line);
    }
    [headings, texts]
}

fn shared_letters(word: &str, other: &str) -> usize {
    word.bytes().zip(other.bytes()).take_while(|(one, other)| one == other).count()
}

/// A form's line with its lemma as how many of the form's letters to drop, and what to add:
/// `tries`, `3y`. These repeat, and so pack far better than the lemmas do.
fn abridged(line: &str) -> String {
    let [word, part, "=", lemma] = line.split('\t').collect::<Vec<_>>()[..] else {
        return line.to_owned();
    };
    let shared = shared_letters(word, lemma);
    format!("{word}\t{part}\t=\t{}{}", word.len() - shared, &lemma[shared..])
}
