//! Packs the text files in dict/, so that no import has to parse them.

use std::{
    env, fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use flate2::{Compression, write::DeflateEncoder};

/// A definition costs the unpacking of one block of about this size.
const BLOCK_BYTES: usize = 128 << 10;
/// Set in a word's level if bots draw on it.
const DRAWN: u8 = 0x80;

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=dict/english.txt");
    println!("cargo::rerun-if-changed=dict/definitions.tsv");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    pack_words(&fs::read_to_string("dict/english.txt")?, &out)?;
    pack_definitions(&fs::read_to_string("dict/definitions.tsv")?, &out)
}

/// The words, a line each, and a byte for each word.
fn pack_words(table: &str, out: &Path) -> io::Result<()> {
    let (mut words, mut levels) = (String::new(), Vec::new());
    for line in table.lines() {
        let [word, level, is_drawn] = line.split('\t').collect::<Vec<_>>()[..] else {
            return Err(io::Error::other(format!("not three fields: {line}")));
        };
        let level: u8 = level.parse().map_err(io::Error::other)?;
        words.extend([word, "\n"]);
        levels.push(if is_drawn == "1" { level | DRAWN } else { level });
    }
    fs::write(out.join("english.words"), words)?;
    fs::write(out.join("english.levels"), levels)
}

/// Deflated blocks, and a Rust array of each block's first word and where it starts.
fn pack_definitions(table: &str, out: &Path) -> io::Result<()> {
    let word_of = |line: &str| line.split('\t').next().unwrap_or_default().to_owned();
    let lines: Vec<String> = table.lines().map(|line| abridged(line) + "\n").collect();
    let mut blocks = vec![String::new()];
    for entry in lines.chunk_by(|one, next| word_of(one) == word_of(next)) {
        match blocks.last_mut() {
            Some(block) if block.len() < BLOCK_BYTES => block.push_str(&entry.concat()),
            _ => blocks.push(entry.concat()),
        }
    }
    let (mut packed, mut index) = (Vec::new(), Vec::new());
    for block in blocks {
        index.push((word_of(&block), packed.len()));
        let mut encoder = DeflateEncoder::new(&mut packed, Compression::best());
        encoder.write_all(block.as_bytes())?;
        encoder.finish()?;
    }
    fs::write(out.join("definitions.blocks"), packed)?;
    fs::write(out.join("definitions.index"), format!("&{index:?}"))
}

/// A form's line with its lemma as how many of the form's letters to drop, and what to add:
/// `tries`, `3y`. These repeat, and so pack far better than the lemmas do.
fn abridged(line: &str) -> String {
    let [word, part, "=", lemma] = line.split('\t').collect::<Vec<_>>()[..] else {
        return line.to_owned();
    };
    let shared = word.bytes().zip(lemma.bytes()).take_while(|(one, other)| one == other).count();
    format!("{word}\t{part}\t=\t{}{}", word.len() - shared, &lemma[shared..])
}
