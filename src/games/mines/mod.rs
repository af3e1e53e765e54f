//! Minesweeper.

pub mod game;
pub mod grid;
mod no_guess;
pub mod player;
pub mod rules;
pub mod setup;
