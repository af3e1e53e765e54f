//! Sokoban: push every box onto a goal.

mod draw;
pub mod formats;
mod play;
pub mod player;
pub mod rules;
mod state;
#[cfg(test)]
mod tests;

use std::path::PathBuf;

use anyhow::Result;

use self::formats::puzzle::{LevelSet, Puzzle};
use self::play::{Sokoban, counted, solutions};
use super::{Entry, Program};
use crate::store::Store;

pub const ENTRY: Entry =
    Entry::new::<Options>("sokoban", "Sokoban", "Push every box onto a goal", draw::picture, best);

#[derive(clap::Args)]
struct Options {
    /// A file of levels: .xsb, .sok, .txt or .slc [default: the levels that were played last]
    file: Option<PathBuf>,
    /// The level to play, counting from 1 [default: an unfinished one, or the first unsolved]
    #[arg(long, value_name = "N")]
    level: Option<usize>,
}

impl super::Options for Options {
    fn prepare(self) -> Result<Program> {
        let set = self.file.as_deref().map_or_else(|| Ok(LevelSet::built_in()), LevelSet::open)?;
        let selected = self.level.map(|number| Puzzle::new(&set, number)).transpose()?;
        Ok(Box::new(move |pc, shell| {
            play::note_file(&mut shell.store, &set);
            let selected = match self.file {
                Some(_) => selected,
                None => selected.or_else(|| play::level_after_last_win(&mut shell.store)),
            };
            let resume_any = selected.is_none() && self.file.is_none();
            let puzzle = selected.unwrap_or_else(|| play::where_to_begin(&set, &mut shell.store));
            let fresh = Sokoban::new(puzzle, &mut shell.store);
            let sokoban = if resume_any { shell.resume(fresh) } else { shell.start(fresh) };
            shell.play(pc, sokoban, play::main_loop)
        }))
    }
}

fn best(store: &mut Store) -> Option<String> {
    match solutions::solved_boards(store).len() {
        0 => None,
        count => Some(format!("{} solved", counted(count, "level"))),
    }
}
