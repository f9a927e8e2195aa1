//! The players' lists from a game on a table, as people write them.

use std::collections::BTreeMap;

use ahash::AHashMap;

use super::{
    header::{self, names_asides, names_notes, player_column},
    rows::{self, Row, cells_in},
    sheet::Sheet,
    source::{Loaded, Source},
    title::{Titled, is_row},
    trim::{DELIMITERS, SAMPLE_LINES},
};
use crate::{
    Diagnostic, Error, Interrupt, MAX_WORD_LETTERS, Result, diagnostic,
    text::printable,
    text::quoted,
    text::{self, is_among, is_capitalised, is_letter},
};

/// Each player's name and words, in the order written.
pub type PlayersLists = Vec<(String, Vec<String>)>;

/// Reads lines such as `ann: ware, warps`, or a table with a column or a row for each player.
/// Names are told from words by `is_on_board`.
pub fn score_sheet(
    source: Source,
    is_on_board: &dyn Fn(&str) -> bool,
    interrupt: Interrupt,
) -> Result<Loaded<PlayersLists>> {
    source.read(Error::Dictionary, interrupt, |sheets, warnings| {
        let mut reader =
            Reader { is_on_board, warnings, lists: Vec::new(), places: AHashMap::new() };
        for sheet in sheets {
            reader.read(sheet).map_err(Error::Dictionary)?;
        }
        let (notes, players): (PlayersLists, _) =
            reader.lists.into_iter().partition(|(name, _)| names_notes(name));
        warnings.extend(notes.into_iter().map(|(name, _)| {
            diagnostic!("{} was taken for notes or points, and not for a player", quoted(&name))
        }));
        Ok(players)
    })
}

struct Reader<'a> {
    is_on_board: &'a dyn Fn(&str) -> bool,
    warnings: &'a mut Vec<Diagnostic>,
    lists: PlayersLists,
    /// Where each name is in `lists`, by its lower case.
    places: AHashMap<String, usize>,
}

impl Reader<'_> {
    fn read(&mut self, sheet: &Sheet) -> Result<(), Diagnostic> {
        let titled = Titled::find(&sheet.text, |line, below| self.is_data(line, below));
        self.warnings.extend(titled.warnings(|_| true));
        let body = sheet.rest(titled.body);
        let is_content =
            |line: &str| line.contains(char::is_alphanumeric) && !text::is_comment(line);
        let lines: Vec<_> = (body.lines_above + 1..)
            .zip(text::lines(&body.text))
            .filter(|(_, line)| is_content(line))
            .collect();
        if has_named_lines(lines.iter().map(|&(_, line)| line).filter(|line| !self.is_totals(line)))
        {
            return self.read_lines(&lines);
        }
        let in_lines =
            |&delimiter: &char| lines.iter().filter(|(_, line)| line.contains(delimiter)).count();
        let commonest = DELIMITERS.into_iter().rev().max_by_key(in_lines);
        let delimiter = commonest.filter(|_| !body.has_columns()).unwrap_or('\t');
        let quoting = !body.is_workbook();
        if let Some(line) = rows::unclosed_quote(&body.text, delimiter).filter(|_| quoting) {
            return Err(diagnostic!(
                "the quote on line {} is never closed",
                body.lines_above + line
            ));
        }
        let rows: Vec<_> = body.rows(delimiter, quoting).filter(rows::has_content).collect();
        match from_column(rows, 0) {
            rows if rows.is_empty() => Ok(()),
            rows if self.has_row_numbers(&rows) => self.read_table(from_column(rows, 1)),
            rows => self.read_table(rows),
        }
    }

    /// Whether the first column numbers the rows. With no names beside it, it numbers the players.
    fn has_row_numbers(&self, rows: &[Row]) -> bool {
        let is_number = |cell: &String| !text::has_letter(cell) || is_among(cell, "no no. nr nr.");
        let is_name = |cell: &String| !self.has_board_word(cell);
        let has_names = |rest: &[Row]| {
            rest.first().is_some_and(|first| first.values().all(is_name))
                || cells_in(rest, 0).all(is_name)
        };
        cells_in(rows, 0).all(is_number)
            && rows.iter().any(|row| row.range(1..).count() > 1)
            && has_names(&from_column(rows.iter().take(SAMPLE_LINES).cloned().collect(), 1))
    }

    /// Whether one of the first lines belongs to a player, and not to the title.
    fn is_data(&self, line: &str, below: &[&str]) -> Option<bool> {
        let next = below[0];
        if let Some((_, rest)) = named(line) {
            // `Game night: Sunday` or `Round: 2`, where a player would have words.
            let is_title = rest.contains(char::is_alphanumeric)
                && words(rest).all(is_capitalised)
                && !self.has_board_word(rest);
            let goes_on = !is_named(next) && has_named_lines(below.iter().copied());
            Some(!is_title || goes_on)
        } else if self.is_field_above_names(line, next) {
            Some(false)
        } else if is_header(line) || player_column(&cells(next)).is_some() {
            // The header decides, and what stands above it is never read.
            Some(true)
        } else if is_named(next) && !is_header(next) {
            Some(self.has_board_word(line))
        } else {
            // Above a row of names, a line can be no player's.
            (!is_row(line, next) && !self.has_board_word(next) && is_row(next, next))
                .then_some(false)
        }
    }

    /// Whether these are such as `Round,2` and `Ann,Bob`.
    fn is_field_above_names(&self, line: &str, next: &str) -> bool {
        let (field, names) = (cells(line), cells(next));
        field.values().any(|cell| text::has_letter(cell))
            && field.values().skip(1).any(|cell| cell.starts_with(char::is_numeric))
            && names.len() > 1
            && names.values().all(|name| is_capitalised(name) && !self.has_board_word(name))
            && !self.has_board_word(line)
    }

    /// A line with no name goes on with the list before it.
    fn read_lines(&mut self, lines: &[(usize, &str)]) -> Result<(), Diagnostic> {
        let has_colons = lines.iter().any(|(_, line)| line.contains(':'));
        let is_lower = |word: &str| !word.contains(char::is_uppercase);
        let has_lower_case = lines.iter().any(|(_, line)| words(line).any(is_lower));
        let mut player = None;
        for &(number, line) in lines {
            // Where others wrote colons, a dash may as well part a word from its points or a note.
            let is_list = |&(name, rest): &(&str, &str)| {
                let is_name = is_capitalised(name.trim()) && !self.has_board_word(name);
                !has_colons || (is_name && self.has_board_word(rest))
            };
            let mut rest = match line.split_once(':').or_else(|| dashed(line).filter(is_list)) {
                Some((name, rest)) if name.contains(char::is_alphanumeric) => {
                    player = Some(self.player(name));
                    rest
                }
                None if player.is_some() => match words(line).next() {
                    Some(first)
                        if has_lower_case
                            && is_capitalised(first)
                            && !self.has_board_word(first) =>
                    {
                        return Err(diagnostic!(
                            "line {number} seems to start with a name; write {}: for it",
                            printable(first)
                        ));
                    }
                    _ => line,
                },
                _ => {
                    return Err(diagnostic!(
                        "line {number} has no name; write lines such as 'ann: ware, warps', and put # before a title"
                    ));
                }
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

    fn read_table(&mut self, rows: Vec<Row>) -> Result<(), Diagnostic> {
        let heading =
            rows.iter().enumerate().find_map(|(index, row)| Some((index, player_column(row)?)));
        if let Some((index, names)) = heading {
            let is_aside = |column: &usize| {
                let heading = rows[index].get(column).and_then(|cell| words(cell).next());
                heading.is_some_and(names_asides)
            };
            return self.read_rows(&rows[index + 1..], names, is_aside);
        }
        if self.are_names_down(&rows).ok_or(diagnostic!("line 1 has no name with a colon; write lines such as 'ann: ware, warps', or a table with the names in its first row or its first column"))? {
            return self.read_rows(&rows, 0, |_| false);
        }
        let mut columns: BTreeMap<_, _> = rows[0].keys().map(|at| (at, Vec::new())).collect();
        let of_words = rows[1..].iter().filter(|row| !self.is_totals(&rows::joined(row, " ")));
        for (column, cell) in of_words.flatten() {
            columns.entry(column).or_default().push(cell);
        }
        columns
            .into_iter()
            .try_for_each(|(column, cells)| self.add_list(rows[0].get(column), cells))
    }

    /// Each row is a list, with its player in the column `names`.
    fn read_rows(
        &mut self,
        rows: &[Row],
        names: usize,
        is_aside: impl Fn(&usize) -> bool,
    ) -> Result<(), Diagnostic> {
        rows.iter().try_for_each(|row| {
            let cells = row.iter().filter(|&(&column, _)| column != names && !is_aside(&column));
            self.add_list(row.get(&names), cells.map(|(_, cell)| cell))
        })
    }

    /// The names are in the first row or the first column, whichever has fewer words of the board.
    fn are_names_down(&self, rows: &[Row]) -> Option<bool> {
        // Players who found nothing say nothing of it.
        let rows = &rows[rows.iter().position(|row| row.len() > 1)?..];
        let across = rows[0].values().filter(|cell| self.has_board_word(cell)).count();
        let down = cells_in(rows, 0).filter(|cell| self.has_board_word(cell)).count();
        let (across, down) = (across * rows.len(), down * rows[0].len());
        (across != down).then_some(down < across)
    }

    fn add_list<'c>(
        &mut self,
        name: Option<&String>,
        cells: impl IntoIterator<Item = &'c String>,
    ) -> Result<(), Diagnostic> {
        let is_word = |part: &str| !part.contains(char::is_uppercase) && self.has_board_word(part);
        if let Some(name) = name.filter(|name| name.split_whitespace().skip(1).any(is_word)) {
            return Err(diagnostic!(
                "{} seems to be a name and a word; write lines such as 'ann: ware, warps'",
                quoted(name)
            ));
        }
        let player = name.map(|name| self.player(name));
        for cell in cells {
            match (player, words(cell).next()) {
                (Some(player), _) => self.add(player, cell),
                (None, Some(word)) => {
                    return Err(diagnostic!("the list with {} in it has no name", quoted(word)));
                }
                (None, None) => {}
            }
        }
        Ok(())
    }

    /// The place of a player in the lists. Names match in any case.
    fn player(&mut self, written: &str) -> usize {
        let name =
            written.trim_matches(|c: char| c.is_whitespace() || matches!(c, '"' | '“' | '*'));
        let name = rows::single_spaced(name);
        *self.places.entry(name.to_lowercase()).or_insert_with(|| {
            self.lists.push((name, Vec::new()));
            self.lists.len() - 1
        })
    }

    fn add(&mut self, player: usize, text: &str) {
        self.lists[player].1.extend(words(text).map(str::to_owned));
    }

    /// Whether a row is such as `Total: 2, Total: 1`, with nothing that could score.
    fn is_totals(&self, row: &str) -> bool {
        row.contains(char::is_numeric) && words(row).all(names_notes) && !self.has_board_word(row)
    }

    fn has_board_word(&self, text: &str) -> bool {
        words(text).any(|word| word.len() <= 4 * MAX_WORD_LETTERS && (self.is_on_board)(word))
    }
}

/// The table from that column on, without its empty margin and the rows that are then empty.
fn from_column(rows: Vec<Row>, first: usize) -> Vec<Row> {
    let columns = rows.iter().flat_map(Row::keys).filter(|&&column| column >= first);
    let Some(&margin) = columns.min() else { return Vec::new() };
    let shifted = |mut row: Row| -> Row {
        row.split_off(&margin).into_iter().map(|(at, cell)| (at - margin, cell)).collect()
    };
    rows.into_iter().map(shifted).filter(rows::has_content).collect()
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

/// The name and the words of `Ann: ware` or `Ann - ware`. A row of a table may hold a time instead.
fn named(line: &str) -> Option<(&str, &str)> {
    let is_time = |(before, after): &(&str, &str)| {
        before.ends_with(char::is_numeric)
            && after.starts_with(char::is_numeric)
            && is_row(line, "")
    };
    line.split_once(':').filter(|parts| !is_time(parts)).or_else(|| dashed(line))
}

fn is_named(line: &str) -> bool {
    named(line).is_some()
}

/// Whether the lines are such as `Ann: ware`. Below a header, a colon belongs to a note or a time.
fn has_named_lines<'a>(lines: impl Iterator<Item = &'a str>) -> bool {
    let mut lines = lines.enumerate();
    let first = lines
        .find(|&(index, line)| is_named(line) || index <= header::MOST_LINES && is_header(line));
    first.is_some_and(|(_, line)| is_named(line))
}

/// Whether a line heads a table that has a column of notes, or one of names beside one of words.
fn is_header(line: &str) -> bool {
    let row = cells(line);
    let has_names = player_column(&row).is_some();
    let is_other = |cell: &String| match words(cell).next() {
        Some(first) if has_names => names_asides(first) || is_among(first, "word words"),
        _ => names_asides(cell),
    };
    line.contains(DELIMITERS) && row.values().any(is_other)
}

fn cells(line: &str) -> Row {
    rows::row(line.split(DELIMITERS).map(|cell| cell.trim_matches([' ', '"']).trim()).enumerate())
}
