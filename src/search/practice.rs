//! A board of real dice that holds some words which a player wants to practise.

use rand::seq::IndexedRandom;

use super::{
    Deal,
    deal::{best_shake, everyday_counter},
    embed::{Spelling, embed},
    excluded::Excluded,
    requirements::spellings,
};
use crate::{Board, Dictionary, Error, Interrupt, Result, Rules, Solver, diagnostic, dice, text};

/// How many of the words are laid on purpose, if that many fit. Others may turn up by chance.
const MOST_LAID: usize = 4;
const ATTEMPTS_FOR_EACH_COUNT: usize = 100;
const MOST_SHAKES: usize = 30;

/// Deals a board with some of the words on it. Those that could never count are passed over.
pub fn practice(
    deal: &Deal,
    wanted: &[String],
    rules: &Rules,
    words: &Dictionary,
    interrupt: Interrupt,
) -> Result<Board> {
    let solver = Solver::new(rules.clone(), words.clone());
    let can_count = |word: &String| words.contains(word) && text::length(word) >= rules.min_length;
    let played = wanted.iter().map(|word| words.normalize(word).into_owned()).filter(can_count);
    let spelled = |word| Some(spellings(&[word], &deal.dice, &solver).ok()?.pop()?.swap_remove(0));
    let candidates: Vec<Spelling> = played.filter_map(spelled).collect();
    let unclean = deal.is_clean.then(|| Excluded::unclean(rules, words)).transpose()?;
    let random = &mut dice::random(deal.seed);
    let mut lay = || {
        let counts = (1..=MOST_LAID.min(candidates.len())).rev();
        for count in counts.flat_map(|count| [count; ATTEMPTS_FOR_EACH_COUNT]) {
            interrupt.check()?;
            let chosen: Vec<_> = candidates.sample(random, count).cloned().collect();
            let dice = deal.dice.shuffled(deal.shape, random);
            let Some(draft) = embed(&chosen, &dice, deal.shape, rules, None, random) else {
                continue;
            };
            let board = draft.board();
            if unclean.as_ref().map_or(Ok(0), |unclean| unclean.count_on(&board, interrupt))? == 0 {
                return Ok(board);
            }
        }
        Err(Error::Search(diagnostic!(
            "none of the words that you often miss can be on a board with these rules and dice"
        )))
    };
    let Some((count, enough)) = everyday_counter(deal.shape, rules, words, interrupt) else {
        return lay();
    };
    best_shake(enough, MOST_SHAKES, || lay().and_then(|board| Ok((count(&board)?, board))))
}
