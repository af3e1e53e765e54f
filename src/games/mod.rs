//! The five games. Each folder has the same rooms: `rules`, `state`, `draw`, a computer `player`,
//! `formats` if users bring files, and `play`, which opens with the main loop.

pub mod budget;
mod entry;
pub mod game2048;
pub mod gobang;
pub mod mines;
pub mod random;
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
