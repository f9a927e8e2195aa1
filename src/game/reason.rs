//! Why a word is not on a board, for someone who is learning the rules.

use crate::{Board, Interrupt, Result, Rules, path::Tracer};

/// What keeps a word off a board. The first that applies is given.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Reason {
    /// No tile has this letter.
    Missing(char),
    /// This letter is only part of a longer tile, which does not fit the word.
    InLongTile(char, String),
    /// The word needs this tile twice.
    Twice(String),
    /// The word needs this tile twice in a row, under rules that otherwise let it be used again.
    TwiceInARow(String),
    /// The word needs a diagonal step between these tiles.
    Diagonal(String, String),
    /// The start of the word can be traced, but no way of it ends beside the next tile.
    Apart {
        /// The longest start that can be traced.
        start: String,
        /// Its last tile.
        last: String,
        /// The tile that would come next.
        next: String,
    },
}

/// `None` if the word is on the board after all. The board is as the rules read it.
pub(super) fn why_not(
    word: &str,
    board: &Board,
    rules: &Rules,
    interrupt: Interrupt,
) -> Result<Option<Reason>> {
    if let Some(letter) = word.chars().find(|&letter| !board.has_letter(letter)) {
        return Ok(Some(Reason::Missing(letter)));
    }
    if let Some(reason) = break_in(word, board, rules, interrupt)? {
        return Ok(Some(reason));
    }
    // The tiles touch, so one of the rules is in the way. Lift each, and then both.
    for (diagonals, reuse) in [(true, rules.reuse), (rules.diagonals, true), (true, true)] {
        if (diagonals, reuse) == (rules.diagonals, rules.reuse) {
            continue;
        }
        let lifted = Rules { diagonals, reuse, ..rules.clone() };
        let Some(path) = Tracer::new(board, &lifted, interrupt).path(word)? else { continue };
        let tile = |place| board.tile_at(place).to_owned();
        let diagonal =
            path.windows(2).find(|step| step[0].0 != step[1].0 && step[0].1 != step[1].1);
        let repeated = (1..path.len()).find(|&step| path[..step].contains(&path[step]));
        return Ok(match (diagonal, repeated) {
            (_, Some(step)) if !rules.reuse => Some(Reason::Twice(tile(path[step]))),
            (Some(step), _) if !rules.diagonals => {
                Some(Reason::Diagonal(tile(step[0]), tile(step[1])))
            }
            _ => None,
        });
    }
    Ok(None)
}

/// Where the word breaks off even with diagonals, and with tiles that can be used again.
fn break_in(
    word: &str,
    board: &Board,
    rules: &Rules,
    interrupt: Interrupt,
) -> Result<Option<Reason>> {
    let shape = board.shape();
    let fits = |cell: usize, start: usize| word[start..].starts_with(board.tile(cell));
    // For each length of the word's start, in bytes, the cells where that start can end.
    let mut ends = vec![Vec::new(); word.len() + 1];
    for cell in (0..shape.cells()).filter(|&cell| fits(cell, 0)) {
        ends[board.tile(cell).len()].push(cell);
    }
    let mut longest = (0, None);
    for length in 1..=word.len() {
        let mut cells = std::mem::take(&mut ends[length]);
        cells.sort_unstable();
        cells.dedup();
        for (count, &cell) in cells.iter().enumerate() {
            interrupt.check_at(count)?;
            longest = (length, Some(board.tile(cell)));
            for next in shape.neighbors(cell, true).filter(|&next| fits(next, length)) {
                ends[length + board.tile(next).len()].push(next);
            }
        }
    }

    let (length, last) = longest;
    let (start, rest) = word.split_at(length);
    let Some(letter) = rest.chars().next() else { return Ok(None) };
    let next = board.tiles().filter(|tile| rest.starts_with(tile)).min_by_key(|tile| tile.len());
    let is_only_one = |own: &str| board.tiles().filter(|&tile| tile == own).count() == 1;
    Ok(Some(match (last, next) {
        (Some(last), Some(next)) if last == next && is_only_one(last) => match rules.reuse {
            true => Reason::TwiceInARow(last.into()),
            false => Reason::Twice(last.into()),
        },
        (Some(last), Some(next)) => {
            Reason::Apart { start: start.into(), last: last.into(), next: next.into() }
        }
        _ => {
            let holder = board.tiles().find(|tile| tile.contains(letter));
            Reason::InLongTile(letter, holder.unwrap_or_default().into())
        }
    }))
}

#[cfg(test)]
mod tests {
    use super::{Reason::*, *};

    fn reason(word: &str, board: &str, rules: Rules) -> Option<Reason> {
        why_not(word, &Board::parse(board).unwrap(), &rules, Interrupt::NEVER).unwrap()
    }

    const GRID: &str = "aefn/wrpo/iyms/vexk";

    #[test]
    fn each_kind_of_reason() {
        assert_eq!(reason("zap", GRID, Rules::CASUAL), Some(Missing('z')));
        assert_eq!(reason("ere", GRID, Rules::STANDARD), Some(Twice("e".into())));
        assert_eq!(reason("moo", GRID, Rules::CASUAL), Some(TwiceInARow("o".into())));
        assert_eq!(reason("are", GRID, Rules::ORTHOGONAL), Some(Diagonal("a".into(), "r".into())));
        assert_eq!(reason("qat", "[qu]a/tx", Rules::CASUAL), Some(InLongTile('q', "qu".into())));
        let apart = Apart { start: "po".into(), last: "o".into(), next: "w".into() };
        assert_eq!(reason("pow", GRID, Rules::CASUAL), Some(apart));
    }

    #[test]
    fn a_word_on_the_board_has_none() {
        assert_eq!(reason("ere", GRID, Rules::CASUAL), None);
        assert_eq!(reason("pry", GRID, Rules::ORTHOGONAL), None);
    }
}
