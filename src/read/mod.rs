//! Boards, dice and word lists as people write them. All guessing is here, and `docs/inputs.md`
//! says what is guessed. Our own output is read by [`Board::from_exact`](crate::Board::from_exact).

mod ambiguity;
mod board;
mod cache;
mod decode;
mod list;
mod row;
mod system;
mod workbook;

#[cfg(feature = "python")]
pub(crate) use board::MAX_TEXT_BYTES;
pub use cache::FileCache;
pub use decode::Source;
pub use list::{Column, Format, Loaded, ReadOptions};
pub use system::system_file;
