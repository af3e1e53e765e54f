//! The five games. Each folder holds `rules`, `screen` and a computer `player`.

pub mod budget;
mod entry;
pub mod game2048;
pub mod gobang;
pub mod mines;
pub mod random;
pub mod search;
pub mod sokoban;
pub mod tetris;
pub mod undo;

pub use entry::{Entry, Mode, Options, PICTURE_SIZE, Program};

/// A line here gives a game its command and its card in the launcher.
#[rustfmt::skip]
pub const GAMES: &[Entry] = &[
    tetris::ENTRY,
    sokoban::ENTRY,
    mines::ENTRY,
    game2048::ENTRY,
    gobang::ENTRY,
];
