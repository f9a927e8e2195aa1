//! What a game is started with.

use super::{
    BoardSource::{Daily, Own, Puzzle},
    ClockKind, DictionaryRef, GameOption, Goal, Judge, Limits, Player, Sharing, USUAL_DURATION,
    YOU,
    option::{Field, option, type_of},
};
use crate::{
    Board, Deal, Dice, Dictionary, Error, Identity, Interrupt, Result, Rules, Shape, diagnostic,
    game::wrong_list, search,
};

/// All that a game is started with, apart from a board of one's own.
#[derive(Clone, Debug, PartialEq, Hash)]
pub struct Settings {
    /// The steps and the scoring.
    pub rules: Rules,
    /// The words that count.
    pub words: DictionaryRef,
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
    /// Whether rude words are kept off the board and out of the list.
    pub clean: bool,
    /// What becomes of a word that several players find.
    pub sharing: Sharing,
    /// The words whose finding ends the game.
    pub goal: Option<Goal>,
    /// Whether the board is made as a puzzle, and not shaken.
    pub is_puzzle: bool,
    /// Words to lay on the board for practice. A game's own settings have those that it holds.
    pub practice: Vec<String>,
    /// What moves the clock.
    pub clock: ClockKind,
}

/// The options of a game, apart from the two that together choose its words. A new one needs a
/// field above, a row here and a default below.
pub const OPTIONS: &[GameOption] = &[
    GameOption {
        attribute_help: Some("The `Rules`."),
        conflicts: &[Puzzle, Daily],
        bears_on_scores: true,
        ..option!("rules", rules)
    },
    GameOption {
        flag_help: Some("The length of the game."),
        attribute_help: Some("The length of the game in seconds, or None if it is untimed."),
        conflicts: &[Puzzle],
        bears_on_scores: true,
        ..option!("duration", limits.duration)
    },
    GameOption {
        flag_help: Some("Add this much time for each point."),
        attribute_help: Some("The seconds gained for each point; 0.0 in a game without a bonus."),
        conflicts: &[Puzzle],
        bears_on_scores: true,
        ..option!("bonus", limits.bonus)
    },
    GameOption {
        flag_help: Some("End after this many wrong words."),
        attribute_help: Some("How many wrong words end the game, or None."),
        conflicts: &[Puzzle],
        bears_on_scores: true,
        ..option!("strikes", limits.strikes)
    },
    option!("players", players),
    GameOption {
        flag_help: Some(
            "A word that several players find scores for nobody (cancel) or for each of them \
             (count), or the people are one team (together).",
        ),
        attribute_help: Some(
            r#"What becomes of a word that several players find: "cancel", "count" or "together"."#,
        ),
        conflicts: &[Puzzle],
        bears_on_scores: true,
        ..option!("shared", sharing)
    },
    GameOption {
        flag_help: Some("End once these words are found: {choices}."),
        attribute_help: Some(
            r#"The words whose finding ends the game: "familiar", "all", or None."#,
        ),
        conflicts: &[Puzzle],
        bears_on_scores: true,
        ..option!("goal", goal)
    },
    GameOption {
        flag_help: Some("The size of the board: one number for a square, or rows x columns."),
        conflicts: &[Own, Daily],
        bears_on_scores: true,
        ..option!("size", shape)
    },
    GameOption {
        flag_help: Some("The dice: {choices}, or a file with one die on each line."),
        attribute_help: Some("The `Dice` that were asked for, or None."),
        conflicts: &[Own, Puzzle, Daily],
        ..option!("dice", dice)
    },
    GameOption {
        flag_help: Some("Any whole number. The same seed gives the same result."),
        attribute_help: Some("The seed that was given, or None."),
        conflicts: &[Own, Daily],
        ..option!("seed", seed)
    },
    GameOption {
        attribute_help: Some("Whether rude words were kept out."),
        conflicts: &[Puzzle],
        ..option!("clean", clean)
    },
    GameOption {
        attribute_help: Some(r#""real", or "manual" if only `advance` moves the clock."#),
        bears_on_scores: true,
        ..option!("clock", clock)
    },
    GameOption {
        flag_help: Some("Find every familiar word, with no clock."),
        conflicts: &[Own],
        bears_on_scores: true,
        is_private: true,
        ..option!("puzzle", is_puzzle)
    },
    GameOption {
        conflicts: &[Own, Puzzle, Daily],
        is_private: true,
        ..option!("practice", practice)
    },
];

impl Default for Settings {
    /// The default game, which has no words yet.
    fn default() -> Self {
        Self {
            rules: Rules::CASUAL,
            words: DictionaryRef::Recorded(Identity::default()),
            limits: Limits { duration: Some(USUAL_DURATION), ..Limits::default() },
            players: vec![Player::Person(YOU.into())],
            shape: None,
            dice: None,
            seed: None,
            clean: false,
            sharing: Sharing::Cancel,
            goal: None,
            is_puzzle: false,
            practice: Vec::new(),
            clock: ClockKind::Real,
        }
    }
}

impl Settings {
    /// The default game with these words.
    pub fn new(dictionary: Dictionary) -> Self {
        Self { words: DictionaryRef::Loaded(dictionary), ..Self::default() }
    }

    /// A puzzle with these words, players, shape and seed. A date such as `2026-12-25` gives the seed.
    pub fn into_puzzle(self, date: Option<&str>) -> Self {
        Self {
            rules: Rules::STANDARD,
            limits: Limits::default(),
            dice: None,
            seed: date.map(|date| search::puzzle_seed(date).into()).or(self.seed),
            clean: true,
            sharing: Sharing::Together,
            goal: Some(Goal::Familiar),
            is_puzzle: true,
            ..self
        }
    }

    /// The judge of a new game, on that board or else on one that is dealt.
    pub fn judge(&self, board: Option<Board>, interrupt: Interrupt) -> Result<Judge> {
        let words = self.loaded_words(interrupt)?;
        let (rules, is_clean) = (self.rules.clone(), self.clean);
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
                return Err(Error::Value(
                    diagnostic!("the board spells a rude word, so the game cannot be clean")
                        .with_remedy("not_clean"),
                ));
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

    fn loaded_words(&self, interrupt: Interrupt) -> Result<Dictionary> {
        let missing = || wrong_list(&self.words.identity());
        self.words.dictionary(interrupt).ok_or_else(missing)
    }

    /// Whether an offensive or crude word would count on the board under these rules.
    pub fn is_rude(&self, board: &Board, interrupt: Interrupt) -> Result<bool> {
        let words = self.loaded_words(interrupt)?;
        let solver = crate::Solver::new(self.rules.clone(), words.rude_words()?.clone());
        Ok(!solver.solve(board, interrupt)?.words().is_empty())
    }

    /// The board of a date such as `2026-12-25`, in the language of these words.
    pub fn daily_board(&self, date: &str, interrupt: Interrupt) -> Result<Board> {
        let language = self.words.identity().letters()?.language;
        search::daily(
            date,
            &Dictionary::builtin(language, false, false, interrupt)?,
            true,
            interrupt,
        )
    }

    /// Whether these settings and that board are the daily game of a date such as `2026-12-25`,
    /// or else that date's puzzle.
    pub fn is_daily(&self, board: &Board, date: &str, interrupt: Interrupt) -> Result<bool> {
        if self.rules != Rules::STANDARD || board.shape() != Shape::new(4, 4)? {
            return Ok(false);
        }
        if self.words.name(interrupt).is_none_or(|name| name.common) {
            return Ok(false);
        }
        if self.is_puzzle {
            return Ok(self.seed == Some(search::puzzle_seed(date).into()));
        }
        match self.daily_board(date, interrupt) {
            Err(Error::Interrupted) => Err(Error::Interrupted),
            // A system's list may have gone since the game began.
            daily => Ok(daily.is_ok_and(|daily| daily == *board)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const NEVER: Interrupt = Interrupt::NEVER;

    fn english() -> Settings {
        Settings::new(Dictionary::english(false, false))
    }

    #[test]
    fn a_clean_game_refuses_a_rude_board() {
        let (clean, rude) = (Settings { clean: true, ..english() }, Board::parse("se/xa"));
        assert!(clean.judge(rude.ok(), NEVER).is_err());
        assert!(clean.judge(Board::parse("he/nx").ok(), NEVER).is_ok());
    }

    #[test]
    fn a_daily_game_has_the_standard_rules_and_the_whole_list() {
        let board = search::daily("2027-01-01", &Dictionary::english(false, false), true, NEVER);
        let board = board.unwrap();
        let daily = Settings { rules: Rules::STANDARD, ..english() };
        let common = DictionaryRef::Loaded(Dictionary::english(true, false));
        assert!(daily.is_daily(&board, "2027-01-01", NEVER).unwrap());
        assert!(!daily.is_daily(&board, "2027-01-02", NEVER).unwrap());
        for other in [english(), Settings { words: common, ..daily }] {
            assert!(!other.is_daily(&board, "2027-01-01", NEVER).unwrap());
        }
    }
}
