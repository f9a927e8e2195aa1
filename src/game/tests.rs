//! A game is told the time, so it is tested without waiting.

use proptest::{prelude::*, test_runner::RngSeed};

use super::*;
use crate::{Board, Dictionary, Interrupt, Rules, stored::Record};

const TIMED: Limits =
    Limits { duration: Some(USUAL_DURATION), bonus: Duration::ZERO, strikes: None };

struct Table {
    game: Game,
    start: Instant,
}

impl Table {
    fn new(limits: Limits, players: Vec<Player>) -> Self {
        let board = Board::parse("perslatgsineters").unwrap();
        let english = Settings::new(Dictionary::english(false, false));
        let settings = Settings { rules: Rules::STANDARD, limits, players, ..english };
        let judge = settings.judge(Some(board), Interrupt::NEVER).unwrap();
        let start = Instant::now();
        Self { game: Game::start(settings, judge, start).unwrap(), start }
    }

    fn instant(&self, seconds: u64) -> Instant {
        self.start + Duration::from_secs(seconds)
    }

    fn at(&self, seconds: u64) -> LockedGame<'_> {
        self.game.at(self.instant(seconds))
    }

    fn guess(&self, word: &str, seconds: u64) -> Verdict {
        let guess = self.game.judge().guess(word, "ann".into(), Interrupt::NEVER).unwrap();
        self.at(seconds).guess(guess).unwrap().verdict
    }

    fn bot_words(&self, seconds: u64) -> Vec<String> {
        self.at(seconds).standings().pop().unwrap().words
    }
}

fn ann() -> Player {
    Player::Person("ann".into())
}

fn bot() -> Player {
    Player::Bot(Bot::new("hard", None).unwrap())
}

#[test]
fn the_deadline_decides_without_any_timer() {
    let table = Table::new(TIMED, vec![ann()]);
    assert_eq!(table.guess("rat", 179), Verdict::Accepted);
    assert_eq!(table.guess("tar", 180), Verdict::TooLate);
    let end = Event { time: USUAL_DURATION, what: EventKind::End(Ending::Time) };
    assert_eq!(table.at(999).events()[1..], [end]);
}

#[test]
fn a_pause_moves_the_deadline() {
    let table = Table::new(TIMED, vec![ann()]);
    table.at(60).pause();
    assert_eq!(table.at(1000).deadline(), None);
    table.at(1000).resume();
    assert_eq!(table.at(1000).deadline(), Some(table.instant(1120)));
    table.at(1121).pause();
    assert!(!table.at(1121).is_paused());
}

#[test]
fn advancing_gives_the_events_that_waiting_does() {
    let [waited, advanced] = [(); 2].map(|()| Table::new(TIMED, vec![ann(), bot()]));
    let (mut game, mut left) = (advanced.at(0), USUAL_DURATION);
    while !left.is_zero() {
        let before = game.events().len();
        left = game.advance(left);
        assert_eq!(game.events().len(), before + 1);
    }
    assert_eq!(game.events(), waited.at(180).events());
}

#[test]
fn a_hint_ends_a_pause() {
    let table = Table::new(TIMED, vec![ann()]);
    table.at(60).pause();
    table.at(70).hint(None, false).unwrap();
    assert_eq!(table.at(80).time_left(), Some(Duration::from_secs(110)));
}

#[test]
fn a_bot_finds_words_while_the_clock_runs() {
    let table = Table::new(TIMED, vec![bot()]);
    let [none, early] = [0, 60].map(|seconds| table.bot_words(seconds));
    table.at(60).pause();
    assert_eq!(table.bot_words(500), early);
    table.at(500).resume();
    let all = table.bot_words(620);
    assert!(none.is_empty() && !early.is_empty() && early.len() < all.len());
    assert!(all.starts_with(&early));
}

#[test]
fn a_late_bot_plays_the_start_of_its_game() {
    let (prompt, late) = (Table::new(TIMED, vec![bot()]), Table::new(TIMED, Vec::new()));
    late.at(120).join(bot()).unwrap();
    assert_eq!(late.bot_words(180), prompt.bot_words(60));
}

#[test]
fn a_bonus_adds_time_and_takes_no_word_from_a_bot() {
    let table = Table::new(Limits { bonus: Duration::from_secs(50), ..TIMED }, vec![ann(), bot()]);
    let before = table.bot_words(170);
    assert_eq!(table.guess("plate", 170), Verdict::Accepted);
    assert_eq!(table.guess("plate", 170), Verdict::Repeated);
    assert_eq!(table.at(170).time_left(), Some(Duration::from_secs(110)));
    assert_eq!(table.bot_words(170), before);
}

#[test]
fn only_wrong_words_are_strikes() {
    let table = Table::new(Limits { strikes: Some(2), ..TIMED }, vec![ann()]);
    for word in ["at", "rat", "rat", "xyzzy"] {
        table.guess(word, 1);
    }
    assert_eq!(table.at(1).strikes_left(), Some(1));
    assert_eq!(table.guess("zoo", 2), Verdict::NotOnBoard);
    assert_eq!(table.at(2).ending(), Some(Ending::Strikes));
    assert!(table.at(2).join(bot()).is_err());
}

/// One of the things that players do, chosen by a number.
fn act(table: &Table, choice: usize, seconds: u64) {
    const WORDS: [&str; 8] = ["rat", "plate", "tar", "at", "xyzzy", "zoo", "tat", "strange"];
    match choice {
        0 => table.at(seconds).pause(),
        1 => table.at(seconds).resume(),
        2 | 3 => _ = table.at(seconds).hint(None, choice == 3),
        4 => _ = table.at(seconds).join(bot()),
        word => _ = table.guess(WORDS[word % WORDS.len()], seconds),
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(200)
    })]

    #[test]
    fn a_restored_game_goes_on_the_same(
        steps in prop::collection::vec((0..13_usize, 0..25_u64), 1..30),
        saved_at in 0..30_usize,
        bonus in 0..3_u64,
        strikes in prop::option::of(1..6_usize),
        is_timed: bool,
    ) {
        let limits = match is_timed {
            true => Limits { bonus: Duration::from_secs(bonus), strikes, ..TIMED },
            false => Limits { strikes, ..Limits::default() },
        };
        let [kept, mut saved] = [(); 2].map(|()| Table::new(limits, vec![ann(), bot()]));
        let mut seconds = 0;
        for (index, &(choice, wait)) in steps.iter().enumerate() {
            seconds += wait;
            if index == saved_at % steps.len() {
                let record = Record::of(&saved.at(seconds), 0).unwrap();
                let json = serde_json::to_string(&record).unwrap();
                let words = record.words().dictionary(Interrupt::NEVER);
                let parsed = Record::parse(&json).unwrap();
                saved.game = Game::restore(parsed, words, Interrupt::NEVER).unwrap();
                prop_assert_eq!(saved.game.settings(), kept.game.settings());
                prop_assert_eq!(Record::of(&saved.at(seconds + 99), 0).unwrap(), record);
                if !kept.at(seconds).is_paused() {
                    saved.at(seconds).resume();
                }
            }
            act(&kept, choice, seconds);
            act(&saved, choice, seconds);
        }
        let [kept, saved] = [kept, saved].map(|table| {
            let mut game = table.at(seconds + 20);
            let time_left = game.time_left();
            game.end(Ending::Stop);
            // Restoring costs one more resume.
            let mut events = game.events().to_vec();
            events.retain(|event| event.what != EventKind::Resume);
            (time_left, events, game.outcome().unwrap())
        });
        prop_assert_eq!(kept, saved);
    }
}
