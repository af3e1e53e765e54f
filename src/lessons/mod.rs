//! Small programs in Turbo C, each with a twin in Rust that uses the public API alone.
//!
//! The Rust is laid out by hand, to stand line for line beside the C in half a window.

#[rustfmt::skip]
mod game2048;
#[rustfmt::skip]
mod gobang;
mod lesson1;
mod lesson2;
mod lesson3;
mod lesson4;
mod lesson5;
mod lesson6;
#[rustfmt::skip]
mod mines;
#[rustfmt::skip]
mod sokoban;
#[rustfmt::skip]
mod tetris;

use crate::{Pc, PowerOff};

/// A program in Turbo C, and its port to Rust.
pub struct Twin {
    /// What the command line calls it.
    pub name: &'static str,
    pub title: &'static str,
    /// One line on what it shows.
    pub about: &'static str,
    pub c_name: &'static str,
    pub c_source: &'static str,
    pub rust_name: &'static str,
    pub rust_source: &'static str,
    pub port: fn(&mut Pc) -> Result<(), PowerOff>,
}

macro_rules! twins {
    ($($name:literal $file:ident $title:literal $about:literal)*) => {
        &[$(Twin {
            name: $name,
            title: $title,
            about: $about,
            c_name: concat!(stringify!($file), ".c"),
            c_source: include_str!(concat!(stringify!($file), ".c")),
            rust_name: concat!(stringify!($file), ".rs"),
            rust_source: include_str!(concat!(stringify!($file), ".rs")),
            port: $file::main,
        }),*]
    };
}

pub const TWINS: &[Twin] = twins! {
    "lesson1" lesson1  "Graphics mode"    "initgraph, then lines, text and bars"
    "lesson2" lesson2  "Key codes"        "bioskey, and the 16 bits of each key"
    "lesson3" lesson3  "Acting on keys"   "a loop with an action for each key"
    "lesson4" lesson4  "Moving a block"   "erase it, and draw it somewhere else"
    "lesson5" lesson5  "The timer"        "a handler on interrupt 0x1c counts the ticks"
    "lesson6" lesson6  "Shapes and board" "the 19 shapes and the board, as tables"
    "tetris"  tetris   "Tetris"           "our reconstruction of Chen Chang's Russia.c"
    "mines"   mines    "Minesweeper"      "our reconstruction of a console tutorial"
    "sokoban" sokoban  "Sokoban"          "after a tutorial that was in C#, not C"
    "2048"    game2048 "2048"             "after a tutorial that was in C++, not C"
    "gobang"  gobang   "Gobang"           "after a tutorial that was in JavaScript, not C"
};

impl Twin {
    /// Finds a twin by its name, in any letter case, or a lesson by its number.
    pub fn find(name: &str) -> Option<&'static Self> {
        let is_called = |twin: &&Self| {
            twin.name.eq_ignore_ascii_case(name) || twin.short_name().eq_ignore_ascii_case(name)
        };
        TWINS.iter().find(is_called)
    }

    /// A lesson's number, or a game's name.
    pub fn short_name(&self) -> &'static str {
        self.name.trim_start_matches("lesson")
    }
}
