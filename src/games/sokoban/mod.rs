//! Sokoban: push every box onto a goal.

mod advice;
pub mod collection;
mod deadlock;
mod floor;
mod haul;
pub mod lurd;
mod paths;
mod puzzle;
pub mod rules;
mod run_length;
mod screen;
mod solutions;
pub mod solver;
#[cfg(test)]
mod tests;

use std::path::PathBuf;

use anyhow::Result;

use self::puzzle::{Puzzle, Shelf};
use self::screen::Sokoban;
use super::{Entry, Program};
use crate::store::Store;

pub const ENTRY: Entry = Entry::new::<Options>(
    "sokoban",
    "Sokoban",
    "Push every box onto a goal",
    screen::picture,
    best,
);

#[derive(clap::Args)]
struct Options {
    /// A file of levels: .xsb, .sok, .txt or .slc [default: the built-in levels]
    file: Option<PathBuf>,
    /// The level to play, counting from 1 [default: an unfinished one, or the first unsolved]
    #[arg(long, value_name = "N")]
    level: Option<usize>,
}

impl super::Options for Options {
    fn prepare(self) -> Result<Program> {
        let shelf = self.file.as_deref().map_or_else(|| Ok(Shelf::built_in()), Shelf::open)?;
        let chosen = self.level.map(|number| Puzzle::new(&shelf, number)).transpose()?;
        Ok(Box::new(move |pc, shell| {
            let resume_any = chosen.is_none() && self.file.is_none();
            let puzzle = chosen.unwrap_or_else(|| screen::where_to_begin(&shelf, &mut shell.store));
            let fresh = Sokoban::new(puzzle, &mut shell.store);
            let sokoban = if resume_any { shell.resume(fresh) } else { shell.start(fresh) };
            shell.play(pc, sokoban, screen::main_loop)
        }))
    }
}

fn best(store: &mut Store) -> Option<String> {
    match solutions::solved_boards(store).len() {
        0 => None,
        count => Some(format!("{} solved", counted(count, "level"))),
    }
}

/// `1 move`, `2 moves`, `3 pushes`.
fn counted(count: usize, noun: &str) -> String {
    let ending = if noun.ends_with(['x', 'h']) { "es" } else { "s" };
    format!("{count} {noun}{}", if count == 1 { "" } else { ending })
}
