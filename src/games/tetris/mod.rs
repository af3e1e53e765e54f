//! Tetris.

pub mod player;
mod shapes;
