//! A game in progress. It is told the time, and owns no thread.

mod clock;
mod guess;
mod outcome;
mod player;

use std::{
    sync::{Mutex, OnceLock},
    time::{Duration, Instant},
};

use ahash::AHashSet;
use clock::Clock;
pub use guess::{Guess, Verdict};
pub use outcome::{Outcome, Share, Standing, winners};
pub use player::{Bot, Player};

use crate::{
    Board, Dictionary, Error, Fault, Interrupt, Path, Result, Rules, Solution, Solver,
    parallel::lock,
    path::Tracer,
    text::{self, MAX_WORD_LETTERS},
};

/// The length of a game unless another is asked for.
pub const USUAL_DURATION: Duration = Duration::from_secs(180);
/// Hints go to words of about this length: worth finding, and within reach.
const HINT_LETTERS: usize = 5;

/// One game, which threads can share. Its lock is never held during a search.
pub struct Game {
    board: Board,
    board_as_read: Board,
    rules: Rules,
    dictionary: Dictionary,
    players: Vec<Player>,
    answers: OnceLock<Answers>,
    play: Mutex<Play>,
}

/// What follows from solving the board. A plain game never needs it.
struct Answers {
    solution: Solution,
    everyday: Vec<String>,
    /// For each seat, the words that a bot there finds, and when.
    plans: Vec<Vec<(f64, String)>>,
}

struct Play {
    clock: Clock,
    guesses: Vec<Guess>,
    /// Each accepted word with its player.
    accepted: AHashSet<(String, String)>,
    /// The word last hinted at, and how many of its letters were given away.
    hinted: (String, usize),
}

/// A word to look for, and how much of it to show.
pub struct Hint {
    /// The whole word.
    pub word: String,
    /// How many of its letters to show.
    pub shown: usize,
}

impl Game {
    /// Starts a game, untimed without a `duration`. Without `players`, one person plays as `you`.
    pub fn new(
        board: Board,
        rules: Rules,
        dictionary: Dictionary,
        players: Option<Vec<Player>>,
        duration: Option<Duration>,
        now: Instant,
    ) -> Result<Self> {
        let play = Play {
            clock: Clock::start(duration, now),
            guesses: Vec::new(),
            accepted: AHashSet::new(),
            hinted: Default::default(),
        };
        Ok(Self {
            board_as_read: board.as_read(&rules, dictionary.folds_accents()),
            players: player::seated(players.unwrap_or_else(|| vec![Player::Person("you".into())]))?,
            board,
            rules,
            dictionary,
            answers: OnceLock::new(),
            play: Mutex::new(play),
        })
    }

    /// The board as it was given.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The board as the rules read it, where `q` may be `qu`.
    pub fn board_as_read(&self) -> &Board {
        &self.board_as_read
    }

    /// The rules.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The people and bots.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// The names of the players who are people.
    pub fn people(&self) -> impl Iterator<Item = &str> {
        self.players.iter().filter(|player| matches!(player, Player::Person(_))).map(Player::name)
    }

    /// Looks a word up and traces it. The verdict is not final until [`Game::record`].
    pub fn judge(&self, word: &str, player: Option<&str>, interrupt: Interrupt) -> Result<Guess> {
        let player = self.guesser(player)?.to_owned();
        let word = text::shortened(&self.dictionary.normalize(word), MAX_WORD_LETTERS).into_owned();
        let (verdict, path) = if word.chars().count() < self.rules.min_length {
            (Verdict::TooShort, None)
        } else if !self.dictionary.contains(&word) {
            (Verdict::NotAWord, None)
        } else {
            let path = self.path(&word, interrupt)?;
            (if path.is_some() { Verdict::Accepted } else { Verdict::NotOnBoard }, path)
        };
        Ok(Guess {
            word,
            player,
            verdict,
            points: 0,
            path,
            board: self.board_as_read.clone(),
            final_count: None,
        })
    }

    /// Enters a judged guess. A guess ends a pause, so that pausing gains no time.
    pub fn record(&self, mut guess: Guess, now: Instant) -> Guess {
        let mut play = lock(&self.play);
        if play.clock.is_over(now) {
            let count = play.accepted.iter().filter(|(name, _)| *name == guess.player).count();
            return Guess {
                verdict: Verdict::TooLate,
                path: None,
                final_count: Some(count),
                ..guess
            };
        }
        play.clock.resume(now);
        if guess.verdict == Verdict::Accepted {
            if play.accepted.insert((guess.player.clone(), guess.word.clone())) {
                guess.points = self.rules.word_points(&guess.word);
            } else {
                guess.verdict = Verdict::Repeated;
            }
        }
        play.guesses.push(guess.clone());
        guess
    }

    fn guesser(&self, player: Option<&str>) -> Result<&str> {
        let people: Vec<&str> = self.people().collect();
        let names = || people.iter().map(|&name| name.to_owned()).collect();
        match (player, &people[..]) {
            (_, []) => Err(Fault::OnlyBots),
            (None, [only]) => Ok(*only),
            (None, _) => Err(Fault::WhoIsGuessing(names())),
            (Some(name), _) => people
                .iter()
                .copied()
                .find(|&known| known == name)
                .ok_or_else(|| Fault::NoSuchPerson { name: name.into(), people: names() }),
        }
        .map_err(Error::Value)
    }

    /// The tiles of a hint's word that the hint gives away.
    pub fn hint_path(&self, hint: &Hint, interrupt: Interrupt) -> Result<Path> {
        let mut path = self.path(&hint.word, interrupt)?.unwrap_or_default();
        let (rows, mut letters) = (self.board_as_read.rows(), 0);
        path.retain(|&(row, column)| {
            let starts_in_sight = letters < hint.shown;
            letters += rows[row][column].chars().count();
            starts_in_sight
        });
        Ok(path)
    }

    fn path(&self, word: &str, interrupt: Interrupt) -> Result<Option<Path>> {
        Tracer::new(&self.board_as_read, &self.rules, interrupt).path(word)
    }

    /// The people's guesses, right and wrong, in the order made.
    pub fn guesses(&self) -> Vec<Guess> {
        lock(&self.play).guesses.clone()
    }

    /// The number of distinct accepted words of one player, or of all the people.
    pub fn correct_guesses(&self, player: Option<&str>, now: Instant) -> Result<usize> {
        let is_bot =
            |known: &Player| matches!(known, Player::Bot(_)) && Some(known.name()) == player;
        if let Some(seat) = self.players.iter().position(is_bot) {
            return Ok(self.standings(now)?[seat].words.len());
        }
        let person = player.map(|_| self.guesser(player)).transpose()?;
        let play = lock(&self.play);
        let theirs =
            play.accepted.iter().filter(|(name, _)| person.is_none_or(|person| person == name));
        Ok(theirs.map(|(_, word)| word).collect::<AHashSet<_>>().len())
    }

    /// Whether time is up or the game was stopped.
    pub fn is_over(&self, now: Instant) -> bool {
        lock(&self.play).clock.is_over(now)
    }

    /// Whether the clock is held.
    pub fn is_paused(&self) -> bool {
        lock(&self.play).clock.is_paused()
    }

    /// `None` in an untimed game.
    pub fn time_left(&self, now: Instant) -> Option<Duration> {
        lock(&self.play).clock.time_left(now)
    }

    /// When time will be up. `None` unless a timed game's clock is running.
    pub fn deadline(&self) -> Option<Instant> {
        lock(&self.play).clock.deadline()
    }

    /// Holds the clock.
    pub fn pause(&self, now: Instant) {
        lock(&self.play).clock.pause(now);
    }

    /// Lets the clock run again.
    pub fn resume(&self, now: Instant) {
        lock(&self.play).clock.resume(now);
    }

    /// Ends the game.
    pub fn stop(&self, now: Instant) {
        lock(&self.play).clock.stop(now);
    }

    /// Every word on the board. The first call solves it, as bots, hints and the outcome need;
    /// call this before those for a solve that can be interrupted.
    pub fn solution(&self, interrupt: Interrupt) -> Result<&Solution> {
        Ok(&self.answers(interrupt)?.solution)
    }

    fn answers(&self, interrupt: Interrupt) -> Result<&Answers> {
        if let Some(answers) = self.answers.get() {
            return Ok(answers);
        }
        let solution = Solver::new(self.rules.clone(), self.dictionary.clone())
            .solve(&self.board, interrupt)?;
        let everyday_list = self.dictionary.everyday();
        let everyday: Vec<_> =
            solution.words().iter().filter(|word| everyday_list.contains(word)).cloned().collect();
        let plan = |player: &Player| match player {
            Player::Bot(bot) => bot.plan(&self.board, &everyday),
            Player::Person(_) => Vec::new(),
        };
        let plans = self.players.iter().map(plan).collect();
        Ok(self.answers.get_or_init(|| Answers { solution, everyday, plans }))
    }

    /// Whether any player is a bot.
    pub fn has_bots(&self) -> bool {
        self.people().count() < self.players.len()
    }

    /// Each player's words and score so far.
    pub fn standings(&self, now: Instant) -> Result<Vec<Standing>> {
        let plans = if self.has_bots() { &self.answers(Interrupt::NEVER)?.plans[..] } else { &[] };
        let play = lock(&self.play);
        let progress = play.clock.progress(now);
        let found = |(seat, player): (usize, &Player)| {
            let guessed = play.guesses.iter().filter(|guess| {
                guess.verdict == Verdict::Accepted && guess.player == player.name()
            });
            let planned =
                plans.get(seat).into_iter().flatten().take_while(|(moment, _)| *moment <= progress);
            (
                player.name().to_owned(),
                guessed
                    .map(|guess| &guess.word)
                    .chain(planned.map(|(_, word)| word))
                    .cloned()
                    .collect(),
            )
        };
        Ok(outcome::standings(self.players.iter().enumerate().map(found).collect(), &self.rules))
    }

    /// The standings and the review, as of now.
    pub fn outcome(&self, now: Instant) -> Result<Outcome> {
        let Answers { solution, everyday, .. } = self.answers(Interrupt::NEVER)?;
        Ok(Outcome::new(self.standings(now)?, solution.clone(), everyday, !self.is_over(now)))
    }

    /// An everyday word that no person has found: the same as last time, with one more letter
    /// shown, until someone finds it. `None` when none is left.
    pub fn hint(&self) -> Result<Option<Hint>> {
        let everyday = &self.answers(Interrupt::NEVER)?.everyday;
        let play = &mut *lock(&self.play);
        let found: AHashSet<&String> = play.accepted.iter().map(|(_, word)| word).collect();
        let (word, shown) = &mut play.hinted;
        if word.is_empty() || found.contains(word) {
            let unfound = everyday.iter().filter(|word| !found.contains(word));
            let Some(next) = unfound.min_by_key(|word| word.chars().count().abs_diff(HINT_LETTERS))
            else {
                return Ok(None);
            };
            (*word, *shown) = (next.clone(), 0);
        }
        *shown = word.chars().count().min(*shown + 1);
        Ok(Some(Hint { word: word.clone(), shown: *shown }))
    }
}
