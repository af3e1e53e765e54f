//! The five games. Each folder holds `rules`, `screen` and a computer `player`.

pub mod game2048;
pub mod gobang;
pub mod mines;
mod random;
pub mod search;
pub mod sokoban;
pub mod tetris;
