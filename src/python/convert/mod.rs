//! From Python values to the core's, and from its errors and records back.

pub mod arguments;
pub mod batch;
pub mod data;
pub mod errors;
pub mod given_board;
pub mod given_file;
pub mod given_list;
pub mod saving;
