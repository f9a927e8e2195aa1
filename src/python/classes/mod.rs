//! The classes that Python sees. Their doc comments are its docstrings.

pub mod board;
pub mod checker;
pub mod dice;
pub mod dictionary;
pub mod event;
pub mod game;
pub mod guess;
mod misnomers;
pub mod player;
pub mod result;
pub mod round;
pub mod rules;
pub mod sense;
pub mod settings;
pub mod solution;
pub mod solver;
