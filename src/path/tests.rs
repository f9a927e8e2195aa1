//! The search for hard words, against trying every walk.

use proptest::{prelude::*, test_runner::RngSeed};

use super::*;
use crate::{Error, Shape};

const NEVER: Interrupt = Interrupt::NEVER;

fn has_walk(tracer: &Tracer, rest: &str, used: &mut Vec<usize>) -> bool {
    let next: Vec<_> = match used.last() {
        _ if rest.is_empty() => return true,
        Some(&cell) => tracer.neighbors(cell).collect(),
        None => (0..tracer.board.shape().cells()).collect(),
    };
    next.into_iter().any(|cell| {
        let rest = rest.strip_prefix(tracer.board.tile(cell)).filter(|_| !used.contains(&cell));
        used.push(cell);
        let is_found = rest.is_some_and(|rest| has_walk(tracer, rest, used));
        used.pop();
        is_found
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(3000)
    })]

    #[test]
    fn placing_finds_a_path_just_when_there_is_one(
        tiles in prop::collection::vec("a|a|a|é|é|aé|aa|x", 12),
        word in "[aaé]{3,12}",
        diagonals: bool,
    ) {
        let board = Board::from_tiles(Shape::new(3, 4).unwrap(), tiles);
        let rules = Rules { diagonals, ..Rules::ORTHOGONAL };
        let tracer = Tracer::new(&board, &rules, NEVER);
        let work = &mut Work::new(&tracer, &word);
        let guide = Guide::new(&tracer, &word, work).unwrap();
        let found = Placing::new(&tracer, &word, &guide).unwrap().complete(&[], work).unwrap();
        prop_assert_eq!(found.is_some(), has_walk(&tracer, &word, &mut Vec::new()));
        if let Some(steps) = found {
            let path: TilePath = steps.iter().map(|step| board.shape().position(step.cell)).collect();
            prop_assert!(tracer.is_path_of(&word, &path));
        }
    }
}

/// A board of `a` with one `b` in its second cell. No straight path passes all the others.
fn with_wrong_parity(side: usize) -> Result<Option<TilePath>> {
    let tiles = (0..side * side).map(|cell| if cell == 1 { "b" } else { "a" });
    let board = Board::from_tiles(Shape::new(side, side)?, tiles);
    board.find_path(&"a".repeat(side * side - 1), &Rules::ORTHOGONAL, NEVER)
}

#[test]
fn an_obstacle_at_the_far_end_is_seen() {
    assert_eq!(with_wrong_parity(7).unwrap(), None);
    let board = Board::parse("cxaaaa/xaaaaa/aaaaaa/aaaaaa/aaaaaa/aaaaab").unwrap();
    assert_eq!(board.find_path("baaaaaaaaaaaaaaca", &Rules::STANDARD, NEVER).unwrap(), None);
}

#[test]
fn a_search_that_has_no_end_is_given_up() {
    assert!(matches!(with_wrong_parity(15), Err(Error::TooHardToTrace(_))));
}
