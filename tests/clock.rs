//! A game is told the time, so its clock is tested without waiting.

use std::time::{Duration, Instant};

use boggle::{Board, Bot, Dictionary, Game, Interrupt, Player, Rules, Verdict};

fn start(players: Option<Vec<Player>>) -> (Game, impl Fn(u64) -> Instant) {
    let (board, start) = (Board::parse("perslatgsineters").unwrap(), Instant::now());
    let duration = Some(Duration::from_secs(180));
    let game =
        Game::new(board, Rules::CASUAL, Dictionary::english(false), players, duration, start);
    (game.unwrap(), move |seconds| start + Duration::from_secs(seconds))
}

fn guess(game: &Game, word: &str, now: Instant) -> Verdict {
    game.record(game.judge(word, None, Interrupt::NEVER).unwrap(), now).verdict
}

#[test]
fn the_deadline_decides_without_any_timer() {
    let (game, at) = start(None);
    assert_eq!(guess(&game, "rat", at(179)), Verdict::Accepted);
    assert_eq!(guess(&game, "tar", at(180)), Verdict::TooLate);
}

#[test]
fn a_pause_moves_the_deadline() {
    let (game, at) = start(None);
    game.pause(at(60));
    assert_eq!((game.deadline(), game.is_over(at(1000))), (None, false));
    game.resume(at(1000));
    assert_eq!(game.deadline(), Some(at(1120)));
    game.pause(at(1121));
    assert!(game.is_over(at(1121)) && !game.is_paused());
}

#[test]
fn a_bot_finds_words_while_the_clock_runs() {
    let (game, at) = start(Some(vec![Player::Bot(Bot::new("hard", None).unwrap())]));
    let found = |seconds| game.standings(at(seconds)).unwrap().remove(0).words;
    let [none, early, late, all] = [0, 60, 120, 180].map(found);
    assert!(none.is_empty() && !early.is_empty());
    assert!(late.starts_with(&early) && all.starts_with(&late));
    assert!(early.len() < late.len() && late.len() < all.len());
    game.pause(at(60));
    assert_eq!(found(500), early);
}
