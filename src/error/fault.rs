//! Everything that can be wrong with an input, and the facts of it in plain words.

use std::{collections::BTreeMap, fmt, time::Duration};

use super::{Place, Size};
use crate::text::{counted, listed, printable, quoted};

/// What is wrong. Some faults refuse an input, and some only warn of how it was read.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[allow(missing_docs, reason = "each variant's sentence says what it is")]
pub enum Fault {
    #[error("{0}: {1}")]
    Within(Place, Box<Fault>),

    // Options.
    #[error("{option} must be {allowed}, not {given}")]
    OutOfRange { option: &'static str, allowed: String, given: String },
    #[error("unknown {what} {}; use one of {}", quoted(name), known.join(", "))]
    UnknownName { what: &'static str, name: String, known: Vec<&'static str> },
    #[error("({row}, {column}) is not on a {size} board; rows and columns count from 0")]
    OffTheBoard { row: usize, column: usize, size: Size },
    #[error("{} is not one letter; a scoring table has either lengths or single letters", quoted(.0))]
    NotOneLetter(String),
    #[error("the letter {} is given two different values", quoted(.0))]
    TwoValues(String),

    // Files.
    #[error("larger than the limit of {} MiB once it is unpacked", .0 >> 20)]
    TooLarge(usize),
    #[error("a line is longer than the limit of {} million bytes", .0 / 1_000_000)]
    EndlessLine(usize),
    #[error(
        "its sheets have more than {0} filled cells, which is the limit for .xls; save it as .xlsx"
    )]
    TooManyXlsCells(usize),
    #[error("a damaged {kind} file ({cause})")]
    DamagedFile { kind: &'static str, cause: String },
    #[error("this is {0}; save it as plain text or CSV in UTF-8")]
    NotText(&'static str),
    #[error(
        "this is a binary file, or else UTF-16 with no byte-order mark, for which the encoding must be given as 'utf-16-le' or 'utf-16-be'"
    )]
    Binary,
    #[error("when read as {0}, {1}")]
    Misdecoded(&'static str, Box<Fault>),
    #[error("the quote on line {0} is never closed")]
    UnclosedQuote(usize),
    #[error("{} taken for a title; start each line of a title with # to confirm that", subject(.0))]
    TakenForTitle(Vec<String>),
    #[error("{} was read like the lines below it; if it is a title, put # before it", quoted(.0))]
    MayBeTitle(String),
    #[error("unknown encoding {}; use a codec's name, such as 'cp1250'", quoted(.0))]
    UnknownEncoding(String),
    #[error("{0}")]
    Undecodable(String),
    #[error("this was read as {0}, which may be wrong")]
    GuessedEncoding(&'static str),
    #[error("this starts like JSON, but is not: {0}")]
    BadJson(String),

    // Boards and dice.
    #[error("there is no board yet; call set_board first")]
    NoBoardYet,
    #[error("the board is empty; write its rows, as in 'aefn/wrpo/iyms/vexk'")]
    EmptyBoard,
    #[error("a board needs at least one row and one column, not {0}")]
    NoCells(Size),
    #[error("a board has at most 1,000,000 cells")]
    TooManyCells,
    #[error("this is not a JSON list of rows or tiles: {0}")]
    NotJsonRows(String),
    #[error("the first line says {stated}, but the tiles make {found}")]
    WrongSize { stated: Size, found: Size },
    #[error("{} looks like a file's name", quoted(.0))]
    FileName(String),
    #[error("row {0} has an empty cell; write . for a blocked cell")]
    EmptyCell(usize),
    #[error("line 1, {}, looks like a title; start it with #, or write it like the other rows", quoted(.0))]
    Title(String),
    #[error("column {0} looks like labels; remove it, or put its tiles in brackets")]
    Labels(usize),
    #[error("line {0}, {text}, looks like words; write one row a line, a title after #, and long tiles as [ing]", text = quoted(.1))]
    LineOfWords(usize, String),
    #[error("{} could be a comment or a row; write . for a blocked cell", quoted(.0))]
    CommentOrRow(String),
    #[error(
        "{} do not make a square; put / or a line end after each row, as in 'abc/def'",
        counted(count, unit)
    )]
    NotSquare { count: usize, unit: &'static str },
    #[error(
        "row {row}{} has {}, but other rows have {width}; {}",
        cited(text),
        counted(tiles, "tile"),
        ragged_hint(text)
    )]
    Ragged { row: usize, text: String, tiles: usize, width: usize },
    #[error("each row, such as {}, could have a blocked cell or a tile of several letters; write . for a blocked cell, and put such a tile in brackets, as in [th]", quoted(.0))]
    HoleOrLongTile(String),
    #[error(
        "the - could be a blocked cell or a separator; write . for a blocked cell, and put spaces between tiles"
    )]
    Hyphens,
    #[error("the tile is empty; write . for a blocked cell")]
    EmptyTile,
    #[error("{} is not a letter; a tile is a letter, a group such as [th], or . for a blocked cell", quoted(&.0.to_string()))]
    NotALetter(char),
    #[error("{} is too long; a tile has at most {most} letters", quoted(tile))]
    LongTile { tile: String, most: usize },
    #[error(
        "these {0} tiles were read as one column; for another shape, write it above them, as in 3x4"
    )]
    OneColumn(usize),
    #[error(
        "this looks like {0} sets of dice, which were read as one; keep one set, or give the size"
    )]
    SeveralSetsOfDice(usize),
    #[error(
        "{0} lines were read as dice, one more than a square board has; if one is a title or a note, put # before it"
    )]
    SpareDie(usize),
    #[error("a die needs at least one face")]
    NoFaces,
    #[error("a set of dice needs at least one die")]
    NoDice,

    // Word lists.
    #[error("no words found; a word list has a word of letters on each line{}", left_out(.0))]
    NoWords(BTreeMap<String, usize>),
    #[error("the folder has no *.txt file")]
    EmptyFolder,
    #[error("the JSON holds {}, which is not a word", quoted(.0))]
    NotAJsonWord(String),
    #[error("the words have {count} distinct prefixes; the solver's limit is {most}")]
    TooManyPrefixes { count: usize, most: usize },
    #[error(
        "left out {} as proper nouns, such as {}",
        counted(count, "capitalised word"),
        quoted(first)
    )]
    ProperNouns { count: usize, first: String },
    #[error("{reading}{}", doubts(doubtful.as_deref(), left_out))]
    ReadAs { reading: Reading, doubtful: Option<String>, left_out: Vec<String> },
    #[error("there is no column {0}; the file starts with {names}", names = listed(.1))]
    NoSuchColumn(String, Vec<String>),
    #[error("the words of all {0} sheets were read; save one sheet by itself to read only that")]
    SeveralSheets(usize),
    #[error("left out {}", listed(.0))]
    LeftOut(Vec<String>),
    #[error("left out {}, because a full stop marks an abbreviation; remove the full stop to keep a word", listed(.0))]
    Abbreviations(Vec<String>),

    #[error("this dictionary has more than {} million forms", .0 / 1_000_000)]
    TooManyForms(usize),
    #[error("the everyday words of {0} are not known, because its list is read from your system")]
    NoEverydayWords(&'static str),
    #[error(
        "rude words cannot be filtered, because this word list is not English and its language was not given; give its language too"
    )]
    NoFilter,
    #[error(
        "no {name} word list is on this system, and its licence does not let us include one; install one (on Debian or Ubuntu: apt install {package}), or put a Hunspell dictionary's {code}.dic and {code}.aff in a folder that DICPATH names"
    )]
    NotOnSystem { name: &'static str, code: &'static str, package: &'static str },

    // Score sheets.
    #[error(
        "line {0} has no name; write lines such as 'ann: ware, warps', and put # before a title"
    )]
    NoName(usize),
    #[error(
        "line 1 has no name with a colon; write lines such as 'ann: ware, warps', or a table with the names in its first row or its first column"
    )]
    NoNames,
    #[error("line {0} seems to start with a name; write {name}: for it", name = printable(.1))]
    NameWithoutColon(usize, String),
    #[error("{} seems to be a name and a word; write lines such as 'ann: ware, warps'", quoted(.0))]
    NameAndWord(String),
    #[error("the list with {} in it has no name", quoted(.0))]
    ListWithoutName(String),
    #[error("{} was taken for notes or points, and not for a player", quoted(.0))]
    TakenForNotes(String),

    // Games.
    #[error("a player's name is blank; give each player a name")]
    BlankName,
    #[error("two players are called {}; give each a name of their own", quoted(.0))]
    NameTaken(String),
    #[error("nobody has joined yet")]
    NobodyPlaying,
    #[error("a bonus and strikes are for one person or for a team, because rivals share one clock")]
    OnePersonOnly,
    #[error("no word on this board is known to be familiar, so that cannot be the goal")]
    NoFamiliarWords,
    #[error("this board has no words to find, so it cannot have a goal")]
    NoWordsForGoal,
    #[error("no guess can score, because this board has no word from your list of {}", counted(.0, "word"))]
    NoWordOnBoard(usize),
    #[error(
        "no puzzle could be made, because too few words are known to be familiar; puzzles need the words of a built-in language"
    )]
    NoPuzzle,
    #[error("a date chooses the puzzle, as a seed does; give only one of them")]
    SeedAndDate,
    #[error("a {0} board is too large for a web page, which holds at most {1} tiles")]
    TooLargeForPage(Size, usize),
    #[error("none of the words that you often miss can be on a board with these rules and dice")]
    NothingToPractise,
    #[error("the game is over, so nobody can join or be removed")]
    GameOver,
    #[error("a damaged game record: {0}")]
    DamagedRecord(Box<Fault>),
    #[error("{0}")]
    Flaw(String),
    #[error("this game record has format {0}; upgrade mind-boggling to open it")]
    NewerRecord(u64),
    #[error("this game was begun with another word list, of {}", counted(.0, "word"))]
    WrongList(usize),
    #[error("only bots are playing")]
    OnlyBots,
    #[error("several people are playing: {}", listed(.0))]
    WhoIsGuessing(Vec<String>),
    #[error("no person called {} is playing; use one of {}", quoted(name), listed(people))]
    NoSuchPerson { name: String, people: Vec<String> },
    #[error("nobody called {} is playing; the players are {}", quoted(name), listed(players))]
    NoSuchPlayer { name: String, players: Vec<String> },

    // Searches.
    #[error("the search for {} was given up, because the board has too many ways to spell parts of it", quoted(.0))]
    TooHardToTrace(String),
    #[error("no such board exists: {0}")]
    Impossible(Box<Fault>),
    #[error("{} not made of letters alone; give each word by itself", subject(.0))]
    NotLetters(Vec<String>),
    #[error("{} too short; these rules need {}", subject(.0), counted(.1, "letter"))]
    TooShort(Vec<String>, usize),
    #[error("{} not in the dictionary", subject(.0))]
    NotInDictionary(Vec<String>),
    #[error("the tiles of {} also spell {}, which is excluded", quoted(word), quoted(part))]
    HoldsExcluded { word: String, part: String },
    #[error("the board is clean, except that {}", traced_inside(.0))]
    NotQuiteClean(Vec<(String, String)>),
    #[error("the board spells a rude word, so the game cannot be clean")]
    RudeBoard,
    #[error("these dice gave no clean {0} board; try a smaller size, or other dice")]
    NoCleanBoard(Size),
    #[error("it must hold {}, and at most {most} are allowed", counted(required, "word"))]
    TooManyRequired { required: usize, most: usize },
    #[error("the board can have no words, so its tiles cannot all be in one")]
    NoWordsForTiles,
    #[error("only {fitting} of the dictionary's words fit a {size} board, not {least}")]
    TooFewFit { fitting: usize, size: Size, least: usize },
    #[error("no word of the dictionary fits a {0} board under these rules")]
    NoneFit(Size),
    #[error("a {size} board has at most {}, too few for {least} words", counted(paths, "path"))]
    TooFewPaths { size: Size, paths: usize, least: usize },
    #[error("the tiles cannot spell {}{}", quoted(word), if *is_qu { ", as the q tile reads qu" } else { "" })]
    CannotSpell { word: String, is_qu: bool },
    #[error("the words need {}, and a {size} board has {}", tiles(faces), size.0 * size.1)]
    TooFewCells { faces: Vec<String>, size: Size },
    #[error("the words need {}, which these dice cannot show at once", tiles(.0))]
    TooFewDice(Vec<String>),
    #[error("{0}; {1}")]
    NoRoom(Box<Fault>, Shortage),
    #[error("no such board was found in {} s; {nearest}. Allow more time, or try another size", time.as_secs_f64())]
    NotFoundInTime { time: Duration, nearest: Nearest },
}

impl Fault {
    /// The encoding that this warns of, if it does.
    pub(crate) fn guessed_encoding(&self) -> Option<&'static str> {
        match self {
            Self::Within(_, fault) => fault.guessed_encoding(),
            Self::GuessedEncoding(encoding) => Some(encoding),
            _ => None,
        }
    }

    pub(crate) fn within(self, place: Place) -> Self {
        Self::Within(place, Box::new(self))
    }

    pub(crate) fn out_of_range(
        option: &'static str,
        allowed: impl ToString,
        given: impl ToString,
    ) -> Self {
        Self::OutOfRange { option, allowed: allowed.to_string(), given: given.to_string() }
    }

    /// Python and the command line each have a sentence for each of these names.
    pub(super) fn remedy(&self) -> Option<&'static str> {
        Some(match self {
            Self::Impossible(why) => return why.remedy(),
            Self::UnknownName { what: "scoring", .. } => "scoring_table",
            Self::ReadAs { reading: Reading::Stems | Reading::Items, .. } => return None,
            Self::ReadAs { reading: Reading::Lines, .. } => "format_words",
            Self::ReadAs { reading: Reading::Words, .. } => "format_lines",
            Self::ReadAs { .. } => "column",
            Self::GuessedEncoding(_) | Self::Misdecoded(..) => "encoding",
            Self::FileName(_) => "board_file",
            Self::ProperNouns { .. } => "proper_nouns",
            Self::OnlyBots | Self::NobodyPlaying => "add_player",
            Self::OnePersonOnly => "make_team",
            Self::NoFamiliarWords => "goal_all",
            Self::NotOnSystem { .. } => "own_list",
            Self::RudeBoard => "not_clean",
            Self::NoWordOnBoard(_) => "generate",
            Self::WrongList(_) => "same_list",
            Self::WhoIsGuessing(_) => "name_player",
            Self::NotInDictionary(_) => "add_words",
            _ => return None,
        })
    }
}

/// How a word list was read.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[allow(missing_docs, reason = "each variant's sentence says what it is")]
pub enum Reading {
    #[error("read with the first word of each line as the word, and the rest as its definition")]
    Lines,
    #[error("read as several words on each line, and all of them were kept")]
    Words,
    #[error("read as a table, with column {0} as the word and the rest as its definition")]
    Column(usize),
    #[error("read as a table of words, and all of them were kept")]
    AllColumns,
    #[error("read as a JSON list of words")]
    Items,
    #[error("the keys of the JSON object were read as the words, not the arrays under them")]
    Keys,
    #[error(
        "read as Hunspell stems; affixes are not applied without the .aff file beside it, so inflected forms are missing"
    )]
    Stems,
}

impl Reading {
    /// Whether it chose among columns, which naming the format does not settle.
    pub(crate) fn is_of_table(self) -> bool {
        matches!(self, Self::Column(_) | Self::AllColumns | Self::Keys)
    }
}

fn doubts(doubtful: Option<&str>, left_out: &[String]) -> String {
    let doubtful = doubtful.map(|line| format!(", as in {}", quoted(line)));
    let left_out = (!left_out.is_empty()).then(|| format!(". That left out {}", listed(left_out)));
    doubtful.unwrap_or_default() + &left_out.unwrap_or_default()
}

/// How near a search came.
#[derive(Clone, Debug, PartialEq)]
pub enum Nearest {
    /// It had no time to try a board.
    Nothing,
    /// It could not lay all the required words.
    Layout(Shortage),
    /// Its best board.
    Board {
        /// The board on one line.
        line: String,
        /// The words on it.
        words: usize,
        /// The tiles that serve in no word, if they all must.
        idle_tiles: Option<usize>,
        /// The excluded words on it.
        excluded: usize,
    },
}

impl fmt::Display for Nearest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Nothing => write!(f, "that was too short to try one"),
            Self::Layout(shortage) => shortage.fmt(f),
            Self::Board { line, words, idle_tiles, excluded } => {
                write!(f, "the nearest, {}, has {}", quoted(line), counted(words, "word"))?;
                if *excluded > 0 {
                    write!(f, ", spells {}", counted(excluded, "excluded word"))?;
                }
                match idle_tiles {
                    Some(idle) => write!(f, " and {} in no word", counted(idle, "tile")),
                    None => Ok(()),
                }
            }
        }
    }
}

/// Required words that do not all fit.
#[derive(Clone, Debug, PartialEq)]
pub struct Shortage {
    /// Without these, the others fit.
    pub left_out: Vec<String>,
    /// How many are required.
    pub required: usize,
    /// The side of a square board that they were all laid on, if one was found.
    pub side: Option<usize>,
}

impl fmt::Display for Shortage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (placed, words) = (self.required - self.left_out.len(), counted(self.required, "word"));
        write!(f, "{placed} of the {words} fitted, leaving out {}", listed(&self.left_out))?;
        self.side.map_or(Ok(()), |side| write!(f, "; size {side} has room for all"))
    }
}

/// Takes each required word with a rude word that lies along it.
fn traced_inside(words: &[(String, String)]) -> String {
    let clause = |(word, rude): &(String, String)| {
        format!("the tiles of {} also spell {}", quoted(word), quoted(rude))
    };
    words.iter().map(clause).collect::<Vec<_>>().join(", and ")
}

fn cited(row: &str) -> String {
    if row.is_empty() { String::new() } else { format!(", {},", quoted(row)) }
}

fn ragged_hint(row: &str) -> &str {
    if row.contains('.') {
        "note that a . counts as a blocked cell"
    } else {
        "write a tile of several letters as [th]"
    }
}

fn left_out(skipped: &BTreeMap<String, usize>) -> String {
    skipped.iter().map(|(reason, count)| format!("; {count} left out as {reason}")).collect()
}

/// `'cat' is`, or `'cat', 'dog' are`.
fn subject(words: &[String]) -> String {
    format!("{} {}", listed(words), if words.len() == 1 { "is" } else { "are" })
}

fn tiles(faces: &[String]) -> String {
    format!("{} ({})", counted(faces.len(), "tile"), quoted(&faces.join(" ")))
}
