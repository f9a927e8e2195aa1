//! What a game is started with.

use serde::{Deserialize, Serialize};

use super::{ClockKind, Goal, Judge, Limits, Player, Sharing, USUAL_DURATION, WordList, YOU};
use crate::{Board, Deal, Dice, Dictionary, Error, Fault, Interrupt, Result, Rules, Shape, search};

/// All that a game is started with, apart from a board of one's own.
#[derive(Clone, Debug, PartialEq, Hash, Serialize, Deserialize)]
pub struct Settings {
    /// The steps and the scoring.
    pub rules: Rules,
    /// The words that count.
    pub words: WordList,
    /// What ends the game.
    pub limits: Limits,
    /// Who plays from the start.
    pub players: Vec<Player>,
    /// `None` follows the dice, or the rules. A game's own settings have its board's shape.
    pub shape: Option<Shape>,
    /// `None` suits the shape and the words.
    pub dice: Option<Dice>,
    /// Fixes the board. Only its low 64 bits count, so it may be signed or not.
    pub seed: Option<i128>,
    /// Whether rude words are kept off the board and out of the list. An old record does not say.
    pub clean: Option<bool>,
    /// What becomes of a word that several players find.
    #[serde(default, skip_serializing_if = "Sharing::is_default")]
    pub sharing: Sharing,
    /// The words whose finding ends the game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub goal: Option<Goal>,
    /// Whether the board is made as a puzzle, and not shaken.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_puzzle: bool,
    /// Words to lay on the board for practice. A game's own settings have those that it holds.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub practice: Vec<String>,
    /// What moves the clock.
    #[serde(default, skip_serializing_if = "ClockKind::is_real")]
    pub clock: ClockKind,
}

impl Settings {
    /// The default game with these words.
    pub fn new(dictionary: Dictionary) -> Self {
        Self {
            rules: Rules::CASUAL,
            words: WordList::Loaded(dictionary),
            limits: Limits { duration: Some(USUAL_DURATION), ..Limits::default() },
            players: vec![Player::Person(YOU.into())],
            shape: None,
            dice: None,
            seed: None,
            clean: Some(false),
            sharing: Sharing::Cancel,
            goal: None,
            is_puzzle: false,
            practice: Vec::new(),
            clock: ClockKind::Real,
        }
    }

    /// A puzzle with these words, players, shape and seed. A date such as `2026-12-25` gives the seed.
    pub fn into_puzzle(self, date: Option<&str>) -> Self {
        Self {
            rules: Rules::STANDARD,
            limits: Limits::default(),
            dice: None,
            seed: date.map(|date| search::puzzle_seed(date).into()).or(self.seed),
            clean: Some(true),
            sharing: Sharing::Together,
            goal: Some(Goal::Familiar),
            is_puzzle: true,
            ..self
        }
    }

    /// The judge of a new game, on that board or else on one that is dealt.
    pub fn judge(&self, board: Option<Board>, interrupt: Interrupt) -> Result<Judge> {
        let words = self.loaded_words(interrupt)?;
        let (rules, is_clean) = (self.rules.clone(), self.clean == Some(true));
        let seed = self.seed.map(|seed| seed as u64);
        let board = match board {
            None if self.is_puzzle => {
                let shape = self.shape.map_or_else(|| Shape::new(4, 4), Ok)?;
                // The board has no rude word, so the list need not be cleaned, which takes time.
                return Ok(Judge::new(
                    search::puzzle(shape, seed, &words, interrupt)?,
                    rules,
                    words,
                ));
            }
            Some(board) if is_clean && self.is_rude(&board, interrupt)? => {
                return Err(Error::Value(Fault::RudeBoard));
            }
            Some(board) => board,
            None => {
                let (dice, shape) = Dice::for_words(self.dice.clone(), self.shape, &rules, &words)?;
                let deal = Deal { dice, shape, seed, is_clean };
                match &self.practice[..] {
                    [] => search::deal(&deal, &rules, &words, interrupt)?,
                    wanted => search::practice(&deal, wanted, &rules, &words, interrupt)?,
                }
            }
        };
        Ok(Judge::new(board, rules, if is_clean { words.cleaned()? } else { words }))
    }

    /// The oldest format of records and pickles that can hold them.
    pub fn format(&self) -> u32 {
        let is_usual = self.sharing.is_default() && self.goal.is_none() && self.practice.is_empty();
        if is_usual { self.rules.format() } else { 2 }
    }

    fn loaded_words(&self, interrupt: Interrupt) -> Result<Dictionary> {
        let missing = || Error::Dictionary(Fault::WrongList(self.words.identity().words));
        self.words.dictionary(interrupt).ok_or_else(missing)
    }

    /// Whether an offensive or crude word would count on the board under these rules.
    pub fn is_rude(&self, board: &Board, interrupt: Interrupt) -> Result<bool> {
        let words = self.loaded_words(interrupt)?;
        let solver = crate::Solver::new(self.rules.clone(), words.rude_words()?.clone());
        Ok(!solver.solve(board, interrupt)?.words().is_empty())
    }

    /// The settings for another such game, on a new board. `None` if the words cannot be had.
    pub fn again(&self, interrupt: Interrupt) -> Option<Self> {
        let words = self.words.dictionary(interrupt)?;
        // An old record shows a clean game only by its list.
        let clean =
            self.clean.or_else(|| Some(words.builtin_name().is_some_and(|list| list.clean)));
        Some(Self { words: WordList::Loaded(words), seed: None, clean, ..self.clone() })
    }

    /// These settings with other people. Rivals share a clock, and so get no bonus or strikes.
    pub fn with_people(&self, names: Vec<String>) -> Self {
        let limits = match names.len() {
            count if count < 2 || self.sharing == Sharing::Together => self.limits,
            _ => Limits { duration: self.limits.duration, ..Limits::default() },
        };
        let bots = self.players.iter().filter(|player| !player.is_person()).cloned();
        let players = names.into_iter().map(Player::Person).chain(bots).collect();
        Self { limits, players, ..self.clone() }
    }

    /// Whether these settings and that board are the daily game of a date such as `2026-12-25`,
    /// or else that date's puzzle.
    pub fn is_daily(&self, board: &Board, date: &str, interrupt: Interrupt) -> Result<bool> {
        if self.rules != Rules::STANDARD || board.shape() != Shape::new(4, 4)? {
            return Ok(false);
        }
        let Some(name) = self.words.name(interrupt).filter(|name| !name.common) else {
            return Ok(false);
        };
        if self.is_puzzle {
            return Ok(self.seed == Some(search::puzzle_seed(date).into()));
        }
        let Ok(words) = Dictionary::builtin(name.language, false, false, interrupt) else {
            return Ok(false);
        };
        Ok(search::daily(date, &words, true, interrupt)? == *board)
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::Bot;

    const NEVER: Interrupt = Interrupt::NEVER;

    fn english() -> Settings {
        Settings::new(Dictionary::english(false, false))
    }

    #[test]
    fn several_people_keep_the_bots_and_lose_the_bonus() {
        let bot = Player::Bot(Bot::new("easy", None).unwrap());
        let mut settings = english();
        settings.players.push(bot.clone());
        settings.limits.bonus = Duration::from_secs(1);
        assert_eq!(settings.with_people(vec![YOU.into()]), settings);
        let shared = settings.with_people(vec!["ann".into(), "bob".into()]);
        assert_eq!((shared.limits, &shared.players[2..]), (english().limits, &[bot][..]));
    }

    #[test]
    fn a_clean_game_refuses_a_rude_board() {
        let (clean, rude) = (Settings { clean: Some(true), ..english() }, Board::parse("se/xa"));
        assert!(clean.judge(rude.ok(), NEVER).is_err());
        assert!(clean.judge(Board::parse("he/nx").ok(), NEVER).is_ok());
    }

    #[test]
    fn a_daily_game_has_the_standard_rules_and_the_whole_list() {
        let board = search::daily("2027-01-01", &Dictionary::english(false, false), true, NEVER);
        let board = board.unwrap();
        let daily = Settings { rules: Rules::STANDARD, ..english() };
        let common = WordList::Loaded(Dictionary::english(true, false));
        assert!(daily.is_daily(&board, "2027-01-01", NEVER).unwrap());
        assert!(!daily.is_daily(&board, "2027-01-02", NEVER).unwrap());
        for other in [english(), Settings { words: common, ..daily }] {
            assert!(!other.is_daily(&board, "2027-01-01", NEVER).unwrap());
        }
    }
}
