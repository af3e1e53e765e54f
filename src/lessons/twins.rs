//! The table of programs that exist in both languages.

use super::{lesson1, lesson2, lesson3, lesson4, lesson5, lesson6, mines};
use crate::games::tetris;
use crate::ui::{Rect, SCREEN};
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
    /// The port's files: each one's path under `src/`, and its text.
    pub rust_source: &'static [(&'static str, &'static str)],
    pub port: fn(&mut Pc) -> Result<(), PowerOff>,
    /// The part of the screen in which the two draw the same.
    pub area: Rect,
}

/// The frame and the panels of the original Tetris. The port uses the rest of the screen as its own.
const TETRIS_AREA: Rect = Rect::new(160, 80, 305, 321);

macro_rules! files {
    ($($path:expr),*) => { &[$(($path, include_str!(concat!("../", $path)))),*] };
}

macro_rules! lesson {
    ($name:ident, $title:literal, $about:literal) => {
        Twin {
            name: stringify!($name),
            title: $title,
            about: $about,
            c_name: concat!(stringify!($name), ".c"),
            c_source: include_str!(concat!(stringify!($name), ".c")),
            rust_source: files![concat!("lessons/", stringify!($name), ".rs")],
            port: $name::main,
            area: SCREEN,
        }
    };
}

pub const TWINS: &[Twin] = &[
    lesson!(lesson1, "Graphics mode", "initgraph, then lines, text and bars"),
    lesson!(lesson2, "Key codes", "bioskey, and the 16 bits of each key"),
    lesson!(lesson3, "Acting on keys", "a loop with an action for each key"),
    lesson!(lesson4, "Moving a block", "erase it, and draw it somewhere else"),
    lesson!(lesson5, "The timer", "a handler on interrupt 0x1c counts the ticks"),
    lesson!(lesson6, "Shapes and board", "the 19 shapes and the board, as tables"),
    Twin {
        name: "tetris",
        title: "Tetris",
        about: "our reconstruction of Chen Chang's Russia.c",
        c_name: "tetris.c",
        c_source: include_str!("tetris.c"),
        rust_source: files![
            "games/tetris/shapes.rs",
            "games/tetris/classic/rules.rs",
            "games/tetris/classic/screen.rs",
            "games/tetris/classic/timer.rs",
            "games/tetris/classic/play.rs"
        ],
        port: tetris::classic_port,
        area: TETRIS_AREA,
    },
    Twin {
        name: "mines",
        title: "Minesweeper",
        about: "our reconstruction of a console tutorial",
        c_name: "mines.c",
        c_source: include_str!("mines.c"),
        rust_source: files!["lessons/mines.rs", "games/mines/rules.rs"],
        port: mines::main,
        area: SCREEN,
    },
];

impl Twin {
    /// Finds a twin by its name, in any letter case, or a lesson by its number.
    pub fn find(name: &str) -> Option<&'static Self> {
        let is_called = |twin: &&Self| {
            twin.name.eq_ignore_ascii_case(name) || twin.short_name().eq_ignore_ascii_case(name)
        };
        TWINS.iter().find(is_called)
    }

    pub fn is_lesson(&self) -> bool {
        self.name.starts_with("lesson")
    }

    /// A lesson's number, or a game's name.
    pub fn short_name(&self) -> &'static str {
        self.name.trim_start_matches("lesson")
    }
}
