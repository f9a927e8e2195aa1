//! Living in a Python process: the GIL, Ctrl-C, the timer's threads, kept strings and exit.

pub mod detach;
pub mod exit;
pub mod interpreter;
pub mod runner;
pub mod word_strings;
