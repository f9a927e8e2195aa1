//! From a record back to a game. Nothing in a record is trusted.

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use ahash::AHashSet;
use serde::Deserialize;

use super::{
    Bot, Clock, ClockKind, Ending, EventKind, Game, GameState, Goal, Guarded, Guess, Hint, Judge,
    LONGEST_DURATION, Limits, Player, Record, Settings, Sharing, Verdict, WordList,
    judge::Answers,
    record::{NEWEST_FORMAT, StoredEvent, StoredList, StoredPlayer},
};
use crate::{
    BLOCKED, Board, Dice, Dictionary, Error, Fault, Interrupt, Language, Place, Result, Rules,
    Solution,
    dictionary::{Familiarity, Identity},
    text::{self, MAX_WORD_LETTERS},
};

impl Record {
    /// Reads JSON text.
    pub fn parse(json: &str) -> Result<Self> {
        #[derive(Deserialize)]
        struct Heading {
            format: u64,
        }
        let record = serde_json::from_str::<Self>(json);
        let format = match &record {
            Ok(record) => Some(record.format.into()),
            Err(_) => serde_json::from_str::<Heading>(json).ok().map(|heading| heading.format),
        };
        match format {
            Some(0) => Err(Self::damaged("there is no format 0")),
            Some(newer) if newer > NEWEST_FORMAT.into() => {
                Err(Error::Value(Fault::NewerRecord(newer)))
            }
            _ => record.map_err(|error| {
                Self::damaged(&text::printable(&text::shortened(&cause(json, &error), 120)))
            }),
        }
    }

    /// The error for something that is no sound record, for this reason.
    pub fn damaged(reason: &str) -> Error {
        damaged(flaw(reason))
    }

    /// Whether the game is still going on, and so needs its word list.
    pub fn is_running(&self) -> bool {
        self.solution.is_none()
    }

    /// The language whose letter rules the game was played by. `None` for English or for none.
    pub fn language(&self) -> Option<&'static Language> {
        Language::named(self.dictionary.language.as_ref()?).ok()?
    }

    /// What it keeps of its word list.
    pub fn words(&self) -> WordList {
        let StoredList { builtin, language, words, crc32, fold_accents } = self.dictionary.clone();
        WordList::Recorded(Identity { builtin, language, words, crc32, fold_accents })
    }
}

impl Game {
    /// The game of a record. One that is still going on needs its list. With a real clock, it
    /// comes back paused.
    pub fn restore(
        mut record: Record,
        dictionary: Option<Dictionary>,
        interrupt: Interrupt,
    ) -> Result<Self> {
        let identity = record.words().identity();
        let board = Board::from_rows(&record.board).map_err(damaged)?;
        let rules = record.rules.rules().map_err(damaged)?;
        let is_running = record.is_running();
        let judge = match (record.solution.take(), dictionary) {
            (Some(words), _) => {
                let answers = answers(words, board, rules, &identity).map_err(damaged)?;
                Judge::of_finished_game(identity, answers)
            }
            (None, Some(dictionary))
                if dictionary.can_stand_for(&identity) || dictionary.may_be_remade(&identity) =>
            {
                Judge::new(board, rules, dictionary)
            }
            (None, _) => return Err(Error::Dictionary(Fault::WrongList(identity.words))),
        };
        let (settings, guarded) = replay(record, is_running, &judge, interrupt).map_err(damaged)?;
        Ok(Self { settings, judge, guarded: Mutex::new(guarded) })
    }
}

fn flaw(what: &str) -> Error {
    Error::Value(Fault::Flaw(what.to_owned()))
}

fn require(holds: bool, otherwise: &str) -> Result<()> {
    if holds { Ok(()) } else { Err(flaw(otherwise)) }
}

/// Whatever is wrong in a record, the record is what the user has to mend.
/// Which part of a record could not be read, and why, in terms that a Python programmer knows.
fn cause(json: &str, error: &serde_json::Error) -> String {
    // The line and column are of text that the user never saw.
    let error = error.to_string();
    let error = error.rsplit_once(" at line ").map_or(&*error, |(error, _)| error);
    let error = match error.rsplit_once(", expected ") {
        Some((found, "f64")) => format!("{found}, expected a number"),
        Some((found, "u8" | "u16" | "u32" | "u64" | "usize")) => {
            format!("{found}, expected a whole number in range")
        }
        _ => error.into(),
    };
    // Keeping track of the path takes time, so only a record that failed is read that way.
    let mut reader = serde_json::Deserializer::from_str(json);
    match serde_path_to_error::deserialize::<_, Record>(&mut reader) {
        Err(traced) if traced.path().iter().next().is_some() => {
            format!("in {}, {error}", traced.path())
        }
        _ => error,
    }
}

fn damaged(error: Error) -> Error {
    match error {
        Error::Board(fault) | Error::Rules(fault) | Error::Value(fault) => {
            Error::Value(Fault::DamagedRecord(Box::new(fault)))
        }
        other => other,
    }
}

fn seconds(value: f64) -> Result<Duration> {
    let time = Duration::try_from_secs_f64(value).ok();
    time.filter(|&time| time <= 1000 * LONGEST_DURATION)
        .ok_or_else(|| flaw("a time is out of range"))
}

fn answers(
    words: BTreeMap<String, u8>,
    board: Board,
    rules: Rules,
    identity: &Identity,
) -> Result<Answers> {
    let letters = identity.letters()?;
    let mut words = Vec::from_iter(words);
    words.sort_by_cached_key(|(word, _)| letters.played(word).into_owned());
    let (words, recorded): (_, Vec<_>) =
        words.into_iter().map(|(word, level)| (word, Familiarity(level))).unzip();
    let solution = Solution::new(board, rules, words, letters).validated()?;
    // Release 0.2.0 knew rude words only in English.
    let rude = letters.language.map(|_| Dictionary::rude_in(letters));
    let level = |(word, &level): (&String, &Familiarity)| match &rude {
        Some(rude) if level.is_shown() && rude.contains(word) => Familiarity::OFFENSIVE,
        _ => level,
    };
    let levels: Vec<_> = solution.words().iter().zip(&recorded).map(level).collect();
    Ok(Answers { recorded_levels: (levels != recorded).then_some(recorded), solution, levels })
}

fn replay(
    record: Record,
    is_running: bool,
    judge: &Judge,
    interrupt: Interrupt,
) -> Result<(Settings, Guarded)> {
    let duration = record.duration.map(seconds).transpose()?;
    require(duration != Some(Duration::ZERO), "the duration is 0")?;
    let limits = Limits { duration, bonus: seconds(record.bonus)?, strikes: record.strikes };
    let sharing = record.shared.as_deref().map(Sharing::named).transpose()?.unwrap_or_default();
    let first_players = record.players.len().saturating_sub(latecomers(&record.events));
    let mut replay = Replay {
        state: GameState::new(limits, sharing)?,
        players: record.players.into_iter(),
        judge,
        interrupt,
    };
    for _ in 0..first_players {
        replay.seat_next()?;
    }
    let seeds = i128::from(i64::MIN)..=i128::from(u64::MAX);
    require(record.seed.is_none_or(|seed| seeds.contains(&seed)), "its seed is out of range")?;
    let settings = Settings {
        rules: judge.rules().clone(),
        words: judge.words().clone(),
        limits,
        players: replay.state.seats.playing().map(|seat| seat.player.clone()).collect(),
        shape: Some(judge.board().shape()),
        dice: record.dice.as_deref().map(Dice::new).transpose()?,
        seed: record.seed,
        clean: record.clean,
        sharing,
        goal: record.goal.as_deref().map(Goal::named).transpose()?,
        is_puzzle: record.puzzle,
        practice: record.practice,
        clock: record.clock.as_deref().map(ClockKind::named).transpose()?.unwrap_or_default(),
    };
    require(settings.format() <= record.format, "it has an option that its format does not have")?;
    for (number, event) in (1..).zip(record.events) {
        interrupt.check_at(number)?;
        replay.enter(event).map_err(|error| match error {
            Error::Value(fault) => Error::Value(fault.within(Place::Event(number))),
            other => other,
        })?;
    }

    let (state, time) = (replay.state, seconds(record.time)?);
    require(state.ending.is_none() == is_running, "only a game with an end has a solution")?;
    require(state.format <= record.format, "it has an event that its format does not have")?;
    require(time >= state.latest_time(), "its time is before its last event")?;
    let needs_goal = settings.is_puzzle || state.ending == Some(Ending::Goal);
    require(settings.goal.is_some() || !needs_goal, "its goal is missing")?;
    if is_running {
        require(state.deadline().is_none_or(|deadline| time < deadline), "its time is up")?;
        require(state.strikes_left() != Some(0), "its strikes are used up")?;
        require(state.plans.keys().all(|&(due, _)| due >= time), "a bot's plan is in the past")?;
        let is_new = |guess: &Guess| !is_found(&state, guess);
        require(state.plans.values().all(is_new), "a bot plans to find a word that it has")?;
    }
    let mut clock = Clock::held_at(time, settings.clock);
    // A manual clock loses no time by running, so it is held only if a player paused it.
    let mut latest_first = state.events.iter().rev().map(|event| &event.what);
    let last_switch =
        latest_first.find(|what| matches!(what, EventKind::Pause | EventKind::Resume));
    if !settings.clock.is_real() && last_switch != Some(&EventKind::Pause) {
        clock.run(Instant::now());
    }
    Ok((settings, Guarded { state, clock }))
}

/// How many players came after the start. Being brought back is a join too, and does not count.
fn latecomers(events: &[StoredEvent]) -> usize {
    let mut named = AHashSet::new();
    let comings_and_goings =
        events.iter().filter(|event| ["join", "remove"].contains(&&*event.kind));
    comings_and_goings.filter(|event| named.insert(&event.player) && event.kind == "join").count()
}

fn is_found(GameState { seats, .. }: &GameState, guess: &Guess) -> bool {
    let seat = seats.get(&guess.player).or_else(|| seats.removed(&guess.player));
    seat.is_some_and(|seat| seat.found.contains(&guess.word))
}

struct Replay<'a> {
    state: GameState,
    /// Those who have yet to be seated.
    players: std::vec::IntoIter<StoredPlayer>,
    judge: &'a Judge,
    interrupt: Interrupt<'a>,
}

impl Replay<'_> {
    fn seat_next(&mut self) -> Result<String> {
        let stored = self.players.next().ok_or_else(|| flaw("a player is missing"))?;
        let StoredPlayer { name, bot, plan } = stored;
        require(bot.is_some() || plan.is_empty(), "a person has a plan")?;
        let namesake = self.state.seats.get(&name).or_else(|| self.state.seats.removed(&name));
        require(namesake.is_none(), "two players have one name")?;
        let mut words: Vec<_> = plan.iter().map(|(_, word)| word).collect();
        words.sort();
        require(words.windows(2).all(|pair| pair[0] != pair[1]), "a plan repeats a word")?;

        let (judge, interrupt) = (self.judge, self.interrupt);
        let find = |(time, word): (f64, String)| {
            let word = judge.respelled(word);
            let path = judge.path(&word, interrupt)?;
            require(path.is_some(), "a bot's word is not on the board")?;
            let guess =
                judge.with_verdict(word, name.clone(), Verdict::Accepted, path, interrupt)?;
            Ok((seconds(time)?, guess))
        };
        let player = match bot {
            Some(level) => Player::Bot(Bot::new(&level, Some(name.clone()))?),
            None => Player::Person(name.clone()),
        };
        self.state.seat(player, |_| plan.into_iter().map(find).collect())
    }

    fn enter(&mut self, event: StoredEvent) -> Result<()> {
        let time = seconds(event.time)?;
        require(self.state.ending.is_none(), "it comes after the end")?;
        require(time >= self.state.latest_time(), "it is earlier than the one before")?;
        // A float holds a time of many months only to some nanoseconds.
        let latest = self.state.deadline().map(|deadline| deadline + Duration::from_micros(1));
        require(latest.is_none_or(|latest| time <= latest), "it comes after time is up")?;
        let what = match &*event.kind {
            "join" => EventKind::Join(self.join(event.player.unwrap_or_default())?),
            "remove" => {
                let name = event.player.unwrap_or_default();
                require(self.state.seats.get(&name).is_some(), "its player is not playing")?;
                EventKind::Remove(name)
            }
            "guess" => EventKind::Guess(Arc::new(self.guess(event)?)),
            "hint" => self.hint(event)?,
            "pause" => EventKind::Pause,
            "resume" => EventKind::Resume,
            "end" => {
                let ending = event.reason.as_deref().and_then(Ending::named);
                EventKind::End(ending.ok_or_else(|| flaw("its reason is unknown"))?)
            }
            _ => return Err(flaw("its kind is unknown")),
        };
        self.state.enter(time, what);
        Ok(())
    }

    fn join(&mut self, name: String) -> Result<String> {
        match self.state.seats.removed(&name) {
            Some(seat) => self.state.require_room_for(&seat.player)?,
            None => require(self.seat_next()? == name, "the players are out of order")?,
        }
        Ok(name)
    }

    /// The list may have grown, or may not be here, so it is not asked. All else is checked.
    fn guess(&self, event: StoredEvent) -> Result<Guess> {
        let verdict = event.verdict.as_deref().and_then(Verdict::named);
        let (Some(player), Some(word), Some(verdict)) = (event.player, event.word, verdict) else {
            return Err(flaw("a guess needs a player, a word and a known verdict"));
        };
        let (stored_word, word) = (word.clone(), self.judge.respelled(word));
        let seat =
            self.state.seats.get(&player).ok_or_else(|| flaw("its player is not playing"))?;
        require(word.chars().count() <= MAX_WORD_LETTERS + 1, "its word is too long")?;
        let is_traced = event.path.as_ref().is_some_and(|path| self.judge.is_path_of(&word, path));
        let is_short = self.judge.is_too_short(&word);
        let is_known = self.state.found_by(seat).contains(&word);
        let is_sound = match verdict {
            Verdict::Accepted => is_traced && !is_short && !is_known && !word.contains(BLOCKED),
            _ if !seat.player.is_person() => false,
            Verdict::Repeated => is_traced && is_known,
            Verdict::TooShort => event.path.is_none() && is_short,
            Verdict::NotAWord | Verdict::NotOnBoard => event.path.is_none() && !is_short,
            Verdict::TooLate => false,
        };
        require(is_sound, "its verdict does not fit its word and path")?;
        let letters = self.judge.letters();
        let is_same_word = |other: &String| letters.played(other) == letters.played(&word);
        require(
            event.spelling.as_ref().is_none_or(is_same_word),
            "its spelling is of another word",
        )?;
        let spelling = event.spelling.or((stored_word != word).then_some(stored_word));
        let guess = self.judge.with_verdict(word, player, verdict, event.path, self.interrupt)?;
        Ok(Guess { spelling, ..guess })
    }

    fn hint(&self, event: StoredEvent) -> Result<EventKind> {
        let (Some(word), Some(shown)) = (event.word, event.shown) else {
            return Err(flaw("a hint needs a word and the letters shown"));
        };
        if let Some(name) = &event.player {
            self.state.seats.person(Some(name))?;
        }
        require(shown <= word.chars().count(), "it shows more letters than there are")?;
        let hint = Hint::new(self.judge.respelled(word), shown, self.judge)?;
        require(!hint.path.is_empty(), "it shows nothing on the board")?;
        Ok(EventKind::Hint(event.player, hint))
    }
}
