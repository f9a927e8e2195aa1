//! What a player sees of a game, as plain data, text, SVG and HTML.
//!
//! Front ends draw a [`View`] and a [`Review`], and hold no rule of the game. Every sentence about
//! a game is in [`wording`]. Users' text is escaped for wherever it goes.

mod entry;
mod escape;
pub mod html;
mod missed;
pub mod page;
mod review;
mod screen;
pub mod svg;
#[cfg(test)]
mod tests;
pub mod text;
pub mod wording;

pub use entry::words_entered;
pub use review::{Finished, Review, ReviewOptions};
pub use screen::View;
