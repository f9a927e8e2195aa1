//! What a view shows, and what it keeps back.

use std::time::{Duration, Instant};

use super::*;
use crate::{Board, Bot, Dictionary, Ending, Game, Interrupt, Player, Settings};

const NEVER: Interrupt = Interrupt::NEVER;

fn started(change: impl FnOnce(&mut Settings)) -> (Game, Instant) {
    let mut settings = Settings::new(Dictionary::english(false, false));
    settings.players = vec![Player::Person("ann".into())];
    change(&mut settings);
    let judge = settings.judge(Board::parse("aefn/wrpo/iyms/vexk").ok(), NEVER).unwrap();
    let now = Instant::now();
    (Game::start(settings, judge, now).unwrap(), now)
}

fn guess(game: &Game, now: Instant, person: &str, words: &str) {
    for word in words_entered(words, None, game.judge(), NEVER).unwrap() {
        game.at(now).guess(game.judge().guess(word, person.into(), NEVER).unwrap()).unwrap();
    }
}

fn review(game: &Game, now: Instant) -> Option<Review> {
    let options = ReviewOptions { with_words: true, ..ReviewOptions::default() };
    Some(Review::new(Finished::of(&game.at(now)).unwrap()?, &options, NEVER).unwrap())
}

#[test]
fn nobody_sees_the_words_of_another_before_the_end() {
    let (game, now) = started(|settings| settings.players.push(Player::Person("bob".into())));
    guess(&game, now, "ann", "spyware");
    game.at(now).hint(Some("ann"), false).unwrap();
    for person in [Some("bob"), Some("a stranger"), None] {
        let view = View::new(&game.at(now), person, 0, true).unwrap();
        assert!(view.notes.is_empty() && !serde_json::to_string(&view).unwrap().contains("spy"));
        assert_eq!(view.tallies, ["ann: 1 word", "bob: 0 words"]);
    }
    assert!(review(&game, now).is_none());
    game.at(now).end(Ending::Stop);
    let last = review(&game, now).unwrap().words.pop().unwrap();
    assert_eq!((&*last.word, &*last.fate), ("spyware", "found by ann"));
}

#[test]
fn a_pause_hides_the_board_and_the_words() {
    let (game, now) = started(|_| {});
    guess(&game, now, "ann", "ware");
    game.at(now).pause();
    let view = View::new(&game.at(now), Some("ann"), 0, true).unwrap();
    let board = view.board.unwrap();
    assert!(view.is_paused && view.words.is_empty() && board.neighbors.is_empty());
    assert!(board.faces.concat().concat().is_empty() && !board.svg.contains("data-tile"));
}

#[test]
fn a_tile_has_the_neighbors_that_the_rules_give_it() {
    for (diagonals, expected) in [(true, &["0,1", "1,0", "1,1"][..]), (false, &["0,1", "1,0"])] {
        let (game, now) = started(|settings| settings.rules.diagonals = diagonals);
        assert_eq!(
            View::new(&game.at(now), None, 0, true).unwrap().board.unwrap().neighbors["0,0"],
            expected
        );
    }
}

#[test]
fn each_note_has_the_strikes_and_the_seconds_of_its_own_time() {
    let (game, now) = started(|settings| {
        (settings.limits.strikes, settings.limits.bonus) = (Some(3), Duration::from_millis(1500));
    });
    guess(&game, now, "ann", "aef ware., aef; aef");
    let view = View::new(&game.at(now), Some("ann"), 0, false).unwrap();
    let texts: Vec<_> = view.notes.iter().map(|note| &*note.text).collect();
    let wrong = ["aef: not a word (2 strikes left)", "aef: not a word (1 strike left)"];
    assert_eq!(texts, [wrong[0], "ware: accepted, 1 point, +1.5 s", wrong[1], "aef: not a word"]);
    assert!(view.is_over && view.summary.unwrap().text.ends_with("; accepted: ware"));
    assert_eq!(
        (view.status, view.last_strike.as_deref()),
        ("That was the last strike!", Some(texts[3]))
    );
    assert!(
        View::new(&game.at(now), Some("ann"), view.event_count, false).unwrap().notes.is_empty()
    );
}

#[test]
fn a_drag_that_steps_back_stands_only_if_it_is_a_word() {
    let (game, _) = started(|_| {});
    let entered = |text, trail| words_entered(text, Some(trail), game.judge(), NEVER).unwrap();
    assert_eq!((entered("e", "ere"), entered("warp", "warpsp")), (vec!["ere"], vec!["warp"]));
}

#[test]
fn a_timed_game_against_a_bot_that_ends_early_has_no_winner_anywhere() {
    let bot = Player::Bot(Bot::new("easy", None).unwrap());
    let (game, now) = started(|settings| settings.players.push(bot));
    guess(&game, now, "ann", "spyware");
    game.at(now).end(Ending::Stop);
    let (outcome, is_cut_short) = {
        let game = game.at(now);
        (game.outcome().unwrap(), game.is_cut_short())
    };
    let printed = text::game_over(&outcome.standings, is_cut_short);
    for said in [review(&game, now).unwrap().headline, text::outcome(&outcome), printed] {
        assert!(said.contains("ended early with no winner"), "{said}");
    }
}
