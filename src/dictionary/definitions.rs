//! What English words mean. `dict/english/definitions.py` makes the data, and `build.rs` packs it.
//!
//! A line is `word, part of speech, source, text`, or for a form `word, part of speech, =, lemma`.

use std::io::Read;

use ahash::AHashMap;
use flate2::bufread::DeflateDecoder;

use super::Lines;
use crate::text;

static BLOCKS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/definitions.blocks"));
/// The first word of each block, and where the block starts.
static INDEX: &[(&str, usize)] = include!(concat!(env!("OUT_DIR"), "/definitions.index"));

/// One meaning of a word.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Sense {
    /// The word that is defined, of which the word asked for may be a form.
    pub lemma: String,
    /// `noun`, `verb` and so on.
    pub part_of_speech: String,
    /// The definition.
    pub text: String,
    /// `wordnet`, or `model` for one that a language model wrote.
    pub source: String,
}

/// Looks words up. It keeps the blocks that it has unpacked, so one serves a whole review.
#[derive(Default)]
pub struct Glossary(AHashMap<usize, Lines>);

impl Glossary {
    /// The senses of a word in any case, the everyday one first.
    pub fn define(&mut self, word: &str) -> Vec<Sense> {
        let word = text::normalize(word, true);
        let mut senses = Vec::new();
        for [part, source, text] in self.rows(&word) {
            if source == "=" {
                let lemma = lemma(&word, &text);
                let own =
                    self.rows(&lemma).into_iter().filter(|row| row[0] == part && row[1] != "=");
                senses.extend(own.map(|row| sense(&lemma, row)));
            } else {
                senses.push(sense(&word, [part, source, text]));
            }
        }
        senses
    }

    /// Lets go of its blocks if it has more than that many.
    pub fn shrink_to(&mut self, blocks: usize) {
        if self.0.len() > blocks {
            self.0.clear();
        }
    }

    fn rows(&mut self, word: &str) -> Vec<[String; 3]> {
        let number = INDEX.partition_point(|&(first, _)| first <= word).saturating_sub(1);
        let block =
            self.0.entry(number).or_insert_with(|| Lines::new(unpacked(INDEX[number].1).into()));
        let fields = block.starting_at(word).map_while(|line| {
            match line.split('\t').collect::<Vec<_>>()[..] {
                [own, part, source, text] if own == word => Some([part, source, text]),
                _ => None,
            }
        });
        fields.map(|row| row.map(str::to_owned)).collect()
    }
}

/// `abridged` is how many of the form's letters to drop, and then what to add.
fn lemma(form: &str, abridged: &str) -> String {
    let ending = abridged.trim_start_matches(|c: char| c.is_ascii_digit());
    let dropped: usize = abridged[..abridged.len() - ending.len()].parse().unwrap_or_default();
    [&form[..form.len() - dropped], ending].concat()
}

fn sense(lemma: &str, [part_of_speech, source, text]: [String; 3]) -> Sense {
    Sense { lemma: lemma.to_owned(), part_of_speech, text, source }
}

/// The block that starts there.
fn unpacked(start: usize) -> String {
    let mut packed = &BLOCKS[start..];
    let [headings, texts] = [(); 2].map(|()| {
        let mut column = String::new();
        DeflateDecoder::new(&mut packed).read_to_string(&mut column).expect("the build packed it");
        column
    });
    let (mut block, mut texts, mut previous) = (String::new(), texts.lines(), 0);
    for heading in headings.lines() {
        let (line_start, shared) = (block.len(), usize::from(heading.as_bytes()[0] - b'0'));
        block.extend_from_within(previous..previous + shared);
        block.push_str(&heading[1..]);
        let is_form = heading.contains("\t=\t");
        if !is_form {
            block.extend(["\t", texts.next().unwrap_or_default()]);
        }
        block.push('\n');
        previous = line_start;
    }
    block
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_word_of_every_block_is_found() {
        let mut glossary = Glossary::default();
        assert!(INDEX.iter().all(|(word, _)| !glossary.define(word).is_empty()));
    }

    #[test]
    fn every_definition_comes_out_as_it_went_in() {
        let is_definition = |line: &&str| !line.contains("\t=\t");
        let blocks: String = INDEX.iter().map(|&(_, start)| unpacked(start)).collect();
        let table = include_str!("../../dict/definitions.tsv");
        assert!(blocks.lines().filter(is_definition).eq(table.lines().filter(is_definition)));
    }

    #[test]
    fn text_that_is_no_word_has_no_sense() {
        for text in ["", "zzzzzz", "hope\tnoun", "\n", "語"] {
            assert_eq!(Glossary::default().define(text), [], "{text:?}");
        }
    }
}
