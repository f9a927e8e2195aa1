//! Files and text as people write them. `docs/inputs.md` says what is guessed.
//!
//! Every file goes the same way. `source` unpacks it, and `decode` or `workbook` makes sheets of it.
//! `title` takes off the title of a `sheet`, which then gives its lines or its `rows`, and `header`
//! finds their header. A word list, a spelling list, a board, dice and a score sheet are each a
//! function of that. Our own output is read by [`Board::from_exact`](crate::Board::from_exact).

mod ambiguity;
mod board;
mod cache;
mod decode;
mod header;
mod list;
mod ods;
mod rows;
mod score_sheet;
mod sheet;
mod sheet_builder;
mod source;
mod stream;
mod system;
mod tiles;
mod title;
mod trim;
mod workbook;
mod xls;

pub use cache::FileCache;
pub use list::{Column, Format, ReadOptions, spelling_list};
pub use score_sheet::{PlayersLists, score_sheet};
#[cfg(feature = "python")]
pub(crate) use sheet::MAX_TEXT_BYTES;
pub use source::{Loaded, Source, read_within_limit};
pub use stream::LineStream;
pub use system::system_file;
