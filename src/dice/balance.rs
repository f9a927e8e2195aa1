//! Dice for any alphabet, made from how its words are spelled.

use std::{cmp::Reverse, collections::BTreeMap, sync::Arc};

use super::Dice;
use crate::{Language, Shape, text};

const FACES: usize = 6;
/// A letter gets a face of its own if it makes up one in this many, so that its words can be played.
const RAREST: usize = 1000;

impl Dice {
    /// The committed dice of a language, so that its seeds hold.
    pub fn of_language(language: &Language, shape: Shape) -> Self {
        let count = [16, 25].into_iter().find(|&count| shape.cells() <= count).unwrap_or(36);
        let start = format!("{}\t{count}\t", language.code);
        let sets = include_str!("../../dict/languages/dice.tsv");
        let set = sets.lines().find_map(|line| line.strip_prefix(&start));
        let dice = set.expect("the script makes each size").split(' ');
        Self(Arc::new(dice.map(|die| die.chars().map(String::from).collect()).collect()))
    }

    /// Faces go to letters by how common they are. Vowels have dice to themselves, so that every
    /// board has about as many as the words do. There must be a word.
    pub(crate) fn balanced<'a>(words: impl Iterator<Item = &'a str>, count: usize) -> Self {
        let words: Vec<Vec<&str>> = words.map(|word| text::letters(word).collect()).collect();
        let mut counts = BTreeMap::<&str, usize>::new();
        for letter in words.iter().flatten() {
            *counts.entry(letter).or_default() += 1;
        }
        let vowels = vowels(&words, &counts);
        let mut faces = shared_out(&counts, count * FACES);
        faces.sort_by_key(|face| (!vowels.contains(face), Reverse(counts[face]), *face));

        let vowel_dice = faces.iter().filter(|face| vowels.contains(face)).count() / FACES;
        let (vowel_faces, others) = faces.split_at(vowel_dice * FACES);
        Self(Arc::new([dealt(vowel_faces), dealt(others)].concat()))
    }
}

/// Like cards, so that each die has both common and rare letters.
fn dealt(faces: &[&str]) -> Vec<Vec<String>> {
    let dice = faces.len() / FACES;
    let die = |first| faces.iter().skip(first).step_by(dice).map(|&face| face.to_owned()).collect();
    (0..dice).map(die).collect()
}

/// One face for each letter that is not very rare, and the rest to whichever has most to a face.
fn shared_out<'a>(counts: &BTreeMap<&'a str, usize>, faces: usize) -> Vec<&'a str> {
    struct Share<'a> {
        letter: &'a str,
        count: usize,
        faces: usize,
    }
    let total: usize = counts.values().sum();
    let mut shares: Vec<_> =
        counts.iter().map(|(&letter, &count)| Share { letter, count, faces: 1 }).collect();
    shares.sort_by_key(|share| Reverse(share.count));
    let common = shares.iter().filter(|share| share.count * RAREST >= total).count();
    shares.truncate(common.clamp(1, faces));
    for _ in shares.len()..faces {
        let neediest = shares.iter_mut().max_by_key(|share| 1000 * share.count / (share.faces + 1));
        neediest.expect("there is a letter").faces += 1;
    }
    shares.into_iter().flat_map(|share| vec![share.letter; share.faces]).collect()
}

/// Sukhotin's method: vowels are the letters that mostly stand beside letters of the other kind.
fn vowels<'a>(words: &[Vec<&'a str>], counts: &BTreeMap<&'a str, usize>) -> Vec<&'a str> {
    let mut beside = BTreeMap::<&str, BTreeMap<&str, isize>>::new();
    for pair in words.iter().flat_map(|word| word.windows(2)).filter(|pair| pair[0] != pair[1]) {
        for (one, other) in [(pair[0], pair[1]), (pair[1], pair[0])] {
            *beside.entry(one).or_default().entry(other).or_default() += 1;
        }
    }
    let neighbours = |letter| beside.get(letter).into_iter().flatten();
    // For each letter that is no vowel yet: its consonant neighbours, less its vowel ones.
    let mut leaning: BTreeMap<&str, isize> = counts
        .keys()
        .map(|&letter| (letter, neighbours(letter).map(|(_, count)| count).sum()))
        .collect();
    let mut vowels = Vec::new();
    while let Some((&vowel, 1..)) = leaning.iter().max_by_key(|(_, lean)| **lean) {
        leaning.remove(vowel);
        for (other, count) in neighbours(vowel) {
            leaning.entry(other).and_modify(|lean| *lean -= 2 * count);
        }
        vowels.push(vowel);
    }
    vowels
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn vowels_get_dice_to_themselves_and_every_letter_a_face() {
        let dice =
            Dice::balanced(["мама", "папа", "кот", "дом", "мост", "рак", "сова"].into_iter(), 16);
        let is_vowels = |die: &&Vec<String>| die.iter().all(|face| "ао".contains(face));
        assert!(dice.faces().iter().all(|die| die.len() == FACES));
        assert_eq!((dice.faces().len(), dice.faces().iter().filter(is_vowels).count()), (16, 6));
        assert!(
            "мапкотдсрв".chars().all(|letter| dice.faces().concat().contains(&letter.to_string()))
        );
    }

    #[test]
    fn one_word_of_one_letter_is_enough() {
        assert_eq!(Dice::balanced(["語"].into_iter(), 4).faces(), vec![vec!["語"; FACES]; 4]);
    }
}
