//! The players' lists from a game on a table, as people write them.

use ahash::AHashMap;

use super::{
    heading::{self, names_asides, player_column, title_height},
    rows::{self, Row},
    source::{Loaded, Source},
};
use crate::{
    Error, Fault, Interrupt, MAX_WORD_LETTERS, Result,
    text::{self, is_among, is_capitalised, is_letter},
};

const DELIMITERS: [char; 3] = ['\t', ';', ','];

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
        // Below headings, a colon or a dash belongs to a note or a time.
        let below_title = &lines[usize::from(self.has_named_title(&lines))..];
        let mut top = below_title.iter().take(heading::MOST_LINES + 1);
        let is_table = top
            .find(|(_, line)| is_named(line) || is_heading(line))
            .is_some_and(|(_, line)| !is_named(line))
            || !below_title.iter().any(|(_, line)| is_named(line));
        // A table's other titles are known only once it is cut into rows.
        let is_data = |index, &(_, line): &(usize, &str)| {
            index >= lines.len() - below_title.len()
                && (is_table || is_named(line) || self.has_board_word(line))
        };
        let (titles, lines) = lines.split_at(title_height(&lines, is_data));
        self.warnings.extend(
            titles
                .iter()
                .map(|(_, line)| Fault::TakenForTitle(line.trim_matches(DELIMITERS).into())),
        );
        if !is_table {
            return self.read_lines(lines);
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
    fn has_named_title(&self, lines: &[(usize, &str)]) -> bool {
        let [(_, first), (_, next), ..] = lines else { return false };
        let Some((_, rest)) = first.split_once(':').or_else(|| dashed(first)) else { return false };
        let goes_on = !is_named(next)
            && !is_heading(next)
            && lines[1..].iter().any(|(_, line)| is_named(line));
        rest.contains(char::is_alphanumeric)
            && words(rest).all(is_capitalised)
            && !self.has_board_word(rest)
            && !goes_on
    }

    /// A line with no name goes on with the list before it.
    fn read_lines(&mut self, lines: &[(usize, &str)]) -> Result<(), Fault> {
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
            rows.iter().enumerate().find_map(|(index, row)| Some((index, player_column(row)?)));
        if let Some((index, names)) = heading {
            let is_aside = |column: usize| {
                let heading = rows[index].get(column).and_then(|cell| words(cell).next());
                column == names || heading.is_some_and(names_asides)
            };
            for row in &rows[index + 1..] {
                let cells = row.iter().enumerate().filter(|&(column, _)| !is_aside(column));
                self.add_list(row.get(names).map_or("", |name| name), cells.map(|(_, cell)| cell))?;
            }
            return Ok(());
        }
        let height = title_height(&rows, |_, row| heading::filled(row) > 1);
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
                name if names_asides(name) => self.warnings.push(Fault::TakenForNotes(name.into())),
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

fn is_named(line: &str) -> bool {
    line.contains(':') || dashed(line).is_some()
}

/// Whether a line heads a table that has a column of notes, or one of names beside one of words.
fn is_heading(line: &str) -> bool {
    let row: Row =
        line.split(DELIMITERS).map(|cell| cell.trim_matches([' ', '"']).into()).collect();
    let has_names = player_column(&row).is_some();
    let is_other = |cell: &String| match words(cell).next() {
        Some(first) if has_names => names_asides(first) || is_among(first, "word words"),
        _ => names_asides(cell),
    };
    row.len() > 1 && row.iter().any(is_other)
}
