//! The cells of an OpenDocument spreadsheet, as a stream.
//!
//! calamine lays out every cell of such a file, however far or often repeated, as it opens it.

use std::{error::Error, io::BufRead};

use ahash::AHashSet;
use quick_xml::{
    Reader,
    escape::unescape,
    events::{BytesStart, Event},
};

use super::rows::SheetText;

/// Reads `content.xml`.
pub(super) fn read(content: impl BufRead, sheets: &mut SheetText) -> Result<(), Box<dyn Error>> {
    let (mut xml, mut buffer) = (Reader::from_reader(content), Vec::new());
    xml.config_mut().expand_empty_elements = true;
    let (mut style, mut hidden_styles) = (String::new(), AHashSet::new());
    let (mut is_hidden, mut is_in_cell) = (true, false);
    // The filled cells of this row, each with its first column and how often it is repeated.
    let (mut cells, mut cell) = (Vec::new(), String::new());
    let (mut row, mut rows, mut column, mut columns) = (0usize, 1, 0usize, 1);
    loop {
        buffer.clear();
        match xml.read_event_into(&mut buffer)? {
            Event::Start(tag) => match tag.name().0 {
                "style:style" => style = attribute(&tag, "style:name"),
                "style:table-properties" if attribute(&tag, "table:display") == "false" => {
                    hidden_styles.insert(style.clone());
                }
                "table:table" => {
                    is_hidden = hidden_styles.contains(&attribute(&tag, "table:style-name"));
                    row = 0;
                    sheets.start_sheet();
                }
                "table:table-row" => {
                    (column, rows) = (0, repeats(&tag, "table:number-rows-repeated"))
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    (is_in_cell, columns) = (true, repeats(&tag, "table:number-columns-repeated"));
                }
                "office:annotation" => {
                    xml.read_to_end_into(tag.name(), &mut Vec::new())?;
                }
                "text:p" | "text:s" | "text:tab" | "text:line-break" if is_in_cell => {
                    cell.push(' ')
                }
                _ => {}
            },
            Event::Text(text) if is_in_cell => cell += &text.xml10_content(),
            Event::GeneralRef(name) if is_in_cell => {
                cell += &unescape(&format!("&{};", name.xml10_content()))?;
            }
            Event::End(tag) => match tag.name().0 {
                "table:table-cell" | "table:covered-table-cell" => {
                    if !is_hidden && !cell.trim().is_empty() {
                        cells.push((column, columns, cell.trim().to_owned()));
                    }
                    cell.clear();
                    (is_in_cell, column) = (false, column.saturating_add(columns));
                }
                "table:table-row" => {
                    sheets.put_repeated(row, rows, &std::mem::take(&mut cells))?;
                    row = row.saturating_add(rows);
                }
                _ => {}
            },
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
}

fn attribute(tag: &BytesStart, name: &str) -> String {
    tag.try_get_attribute(name).ok().flatten().map(|found| found.value.into()).unwrap_or_default()
}

fn repeats(tag: &BytesStart, name: &str) -> usize {
    attribute(tag, name).parse().unwrap_or(1).max(1)
}
