//! The games and their launcher, played through the built program.

mod arrows;
#[path = "../common/mod.rs"]
mod common;
mod first_release;
mod gallery;
mod game2048;
mod gobang;
mod launcher;
mod mines;
mod shell;
mod soak;
mod sokoban;
mod storage;
mod tetris;
