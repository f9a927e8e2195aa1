//! The players' lists from a game on a table, as people write them.

use ahash::AHashMap;

use super::{
    rows::{self, Row},
    source::{Loaded, Source},
};
use crate::{
    Error, Fault, Interrupt, MAX_WORD_LETTERS, Result,
    text::{self, is_among, is_letter},
};

const DELIMITERS: [char; 3] = ['\t', ';', ','];
/// The headings of columns that have none of the players' words.
const ASIDES: &str = "comment date email e-mail note remark table team time timestamp";
const MOST_TITLE_LINES: usize = 4;

/// Each player's name and words, in the order written.
pub type PlayersLists = Vec<(String, Vec<String>)>;

/// Reads lines such as `ann: ware, warps`, or a table with a column or a row for each player.
/// Names are told from words by `is_on_board`.
pub fn score_sheet(
    source: Source,
    is_on_board: &dyn Fn(&str) -> bool,
    interrupt: Interrupt,
) -> Result<Loaded<PlayersLists>> {
    source.read(Error::Dictionary, interrupt, |content, warnings| {
        let mut reader =
            Reader { is_on_board, warnings, lists: Vec::new(), places: AHashMap::new() };
        for text in &content.texts {
            reader.read(text, content.is_workbook).map_err(Error::Dictionary)?;
        }
        Ok(reader.lists)
    })
}

struct Reader<'a> {
    is_on_board: &'a dyn Fn(&str) -> bool,
    warnings: &'a mut Vec<Fault>,
    lists: PlayersLists,
    /// Where each name is in `lists`, by its lower case.
    places: AHashMap<String, usize>,
}

impl Reader<'_> {
    fn read(&mut self, text: &str, is_workbook: bool) -> Result<(), Fault> {
        let is_content = |line: &str| {
            line.contains(char::is_alphanumeric)
                && !text::is_comment(line)
                && !line.starts_with("sep=")
        };
        let lines: Vec<_> =
            (1..).zip(text::lines(text)).filter(|(_, line)| is_content(line)).collect();
        // A dash stands for the colon only where nobody wrote one.
        let has_colons = lines.iter().skip(1).any(|(_, line)| line.contains(':'));
        let is_named = |line: &str| line.contains(':') || dashed(line).is_some();
        let lines = match lines[..] {
            [(_, first), (_, next), ..]
                if self.is_named_title(first)
                    && (is_named(next)
                        || !lines[1..].iter().any(|(_, line)| is_named(line))
                        || is_heading(next)) =>
            {
                self.warnings.push(Fault::TakenForTitle(first.trim_matches(DELIMITERS).into()));
                &lines[1..]
            }
            _ => &lines[..],
        };
        // Below headings, a colon or a dash belongs to a note or a time.
        let mut unnamed =
            lines.iter().take_while(|(_, line)| !is_named(line)).take(MOST_TITLE_LINES + 1);
        if !unnamed.any(|(_, line)| is_heading(line))
            && lines.iter().any(|(_, line)| is_named(line))
        {
            return self.read_lines(lines, has_colons || lines[0].1.contains(':'));
        }
        let Some(&(first_number, _)) = lines.first() else { return Ok(()) };
        let in_lines =
            |&delimiter: &char| lines.iter().filter(|(_, line)| line.contains(delimiter)).count();
        let delimiter = DELIMITERS.into_iter().rev().max_by_key(in_lines).unwrap_or(',');
        if let Some(line) = rows::unclosed_quote(text, delimiter).filter(|_| !is_workbook) {
            return Err(Fault::UnclosedQuote(line));
        }
        let table: Vec<_> = text::lines(text).skip(first_number - 1).collect();
        let rows = rows::csv(&table.join("\n"), delimiter, !is_workbook);
        self.read_table(rows.filter(|row| row.concat().contains(char::is_alphanumeric)).collect())
    }

    /// `Game night: Sunday` or `Round: 2`, where a player would have words.
    fn is_named_title(&self, line: &str) -> bool {
        let Some((_, rest)) = line.split_once(':').or_else(|| dashed(line)) else { return false };
        let is_all_names = words(rest).all(is_capitalised);
        rest.contains(char::is_alphanumeric) && is_all_names && !self.has_board_word(rest)
    }

    /// A line with no name goes on with the list before it.
    fn read_lines(&mut self, lines: &[(usize, &str)], has_colons: bool) -> Result<(), Fault> {
        let is_lower = |word: &str| !word.contains(char::is_uppercase);
        let has_lower_case = lines.iter().any(|(_, line)| words(line).any(is_lower));
        let mut player = None;
        for (index, &(number, line)) in lines.iter().enumerate() {
            let mut rest = match if has_colons { line.split_once(':') } else { dashed(line) } {
                Some((name, rest)) if name.contains(char::is_alphanumeric) => {
                    player = Some(self.player(name));
                    rest
                }
                None if player.is_none()
                    && index < MOST_TITLE_LINES
                    && !self.has_board_word(line) =>
                {
                    self.warnings.push(Fault::TakenForTitle(line.trim_matches(DELIMITERS).into()));
                    continue;
                }
                None if player.is_some() => match words(line).next() {
                    Some(first)
                        if has_lower_case
                            && is_capitalised(first)
                            && !self.has_board_word(first) =>
                    {
                        return Err(Fault::NameWithoutColon(number, first.into()));
                    }
                    _ => line,
                },
                _ => return Err(Fault::NoName(number)),
            };
            // Another name may follow on the same line.
            while let Some(current) = player {
                let Some((before, after)) = rest.split_once(':') else {
                    self.add(current, rest);
                    break;
                };
                let name = text::words_in(before).last().unwrap_or_default();
                self.add(current, before.trim_end().strip_suffix(name).unwrap_or(before));
                player = Some(if name.is_empty() { current } else { self.player(name) });
                rest = after;
            }
        }
        Ok(())
    }

    fn read_table(&mut self, rows: Vec<Row>) -> Result<(), Fault> {
        let heading =
            rows.iter().enumerate().find_map(|(index, row)| Some((index, name_column(row)?)));
        if let Some((index, names)) = heading {
            let is_aside = |column: usize| {
                let heading = rows[index].get(column).and_then(|cell| words(cell).next());
                column == names || heading.is_some_and(is_aside)
            };
            for row in &rows[index + 1..] {
                let cells = row.iter().enumerate().filter(|&(column, _)| !is_aside(column));
                self.add_list(row.get(names).map_or("", |name| name), cells.map(|(_, cell)| cell))?;
            }
            return Ok(());
        }
        let is_alone = |row: &&Row| row.iter().filter(|cell| !cell.is_empty()).count() == 1;
        let height = rows.iter().take(MOST_TITLE_LINES).take_while(is_alone).count();
        let (titles, body) = rows.split_at(height);
        let are_names_down = self.are_names_down(body).ok_or(Fault::NoNames)?;
        for title in titles.iter().map(|row| row.concat()) {
            match are_names_down && words(&title).count() == 1 && !title.contains(char::is_numeric)
            {
                // A player who found nothing.
                true => _ = self.player(&title),
                false => self.warnings.push(Fault::TakenForTitle(title)),
            }
        }
        if are_names_down {
            return body.iter().try_for_each(|row| self.add_list(&row[0], &row[1..]));
        }
        let mut columns = vec![Vec::new(); body.iter().map(Vec::len).max().unwrap_or_default()];
        for (column, cell) in body[1..].iter().flat_map(|row| row.iter().enumerate()) {
            columns[column].extend(Some(cell).filter(|cell| !cell.is_empty()));
        }
        for (column, cells) in columns.into_iter().enumerate() {
            match body[0].get(column).map_or("", |name| name) {
                name if is_aside(name) => self.warnings.push(Fault::TakenForNotes(name.into())),
                name => self.add_list(name, cells)?,
            }
        }
        Ok(())
    }

    /// The names are in the first row or the first column, whichever has fewer words of the board.
    fn are_names_down(&self, rows: &[Row]) -> Option<bool> {
        let across = rows.first()?.iter().filter(|cell| self.has_board_word(cell)).count();
        let down = rows.iter().filter(|row| self.has_board_word(&row[0])).count();
        let (across, down) = (across * rows.len(), down * rows[0].len());
        (across != down && rows.iter().any(|row| row.len() > 1)).then_some(down < across)
    }

    fn add_list<'c>(
        &mut self,
        name: &str,
        cells: impl IntoIterator<Item = &'c String>,
    ) -> Result<(), Fault> {
        let is_word = |part: &str| !part.contains(char::is_uppercase) && self.has_board_word(part);
        if name.split_whitespace().skip(1).any(is_word) {
            return Err(Fault::NameAndWord(name.into()));
        }
        let player = (!name.is_empty()).then(|| self.player(name));
        for cell in cells {
            match (player, words(cell).next()) {
                (Some(player), _) => self.add(player, cell),
                (None, Some(word)) => return Err(Fault::ListWithoutName(word.into())),
                (None, None) => {}
            }
        }
        Ok(())
    }

    /// The place of a player in the lists. Names match in any case.
    fn player(&mut self, written: &str) -> usize {
        let name =
            written.trim_matches(|c: char| c.is_whitespace() || matches!(c, '"' | '“' | '*'));
        *self.places.entry(name.to_lowercase()).or_insert_with(|| {
            self.lists.push((name.to_owned(), Vec::new()));
            self.lists.len() - 1
        })
    }

    fn add(&mut self, player: usize, text: &str) {
        self.lists[player].1.extend(words(text).map(str::to_owned));
    }

    fn has_board_word(&self, text: &str) -> bool {
        words(text).any(|word| word.len() <= 4 * MAX_WORD_LETTERS && (self.is_on_board)(word))
    }
}

/// Without the numbers, bullets, quotes and full stops round them.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let pieces = text.split('/').flat_map(text::words_in);
    pieces.map(|piece| piece.trim_matches(|c| !is_letter(c))).filter(|word| !word.is_empty())
}

/// The name and the words of `Ann - ware`.
fn dashed(line: &str) -> Option<(&str, &str)> {
    let parts = [" - ", "=", "–", "—"].into_iter().filter_map(|mark| line.split_once(mark));
    let (name, rest) = parts.min_by_key(|(name, _)| name.len())?;
    (name.trim_start().starts_with(is_letter) && !name.contains(DELIMITERS)).then_some((name, rest))
}

fn is_capitalised(word: &str) -> bool {
    word.starts_with(char::is_uppercase) && word.contains(char::is_lowercase)
}

fn is_aside(heading: &str) -> bool {
    is_among(heading, ASIDES) || is_among(heading.trim_end_matches(['s', 'S']), ASIDES)
}

/// Whether a line heads a table that has a column of notes, or one of names beside one of words.
fn is_heading(line: &str) -> bool {
    let row: Row =
        line.split(DELIMITERS).map(|cell| cell.trim_matches([' ', '"']).into()).collect();
    let has_names = name_column(&row).is_some();
    let is_other = |cell: &String| match words(cell).next() {
        Some(first) if has_names => is_aside(first) || is_among(first, "word words"),
        _ => is_aside(cell),
    };
    row.len() > 1 && row.iter().any(is_other)
}

/// `name` may also be a word that someone found, but not in a row that heads words.
fn name_column(row: &Row) -> Option<usize> {
    let heads_words = row.iter().any(|cell| cell.to_lowercase().starts_with("word"));
    let column = row.iter().position(|cell| is_among(cell, "name names player players"))?;
    (heads_words || (column == 0 && is_capitalised(&row[0]))).then_some(column)
}
