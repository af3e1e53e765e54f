//! Minesweeper.
//!
//! [`rules`] is the original's board, and [`state`] one game on it. [`play`] has the main loop,
//! [`draw`] shows the game, and the [`player`] reasons about it.

mod draw;
pub mod formats;
mod play;
pub mod player;
pub mod rules;
pub mod state;

use anyhow::Result;

use super::{Entry, Program};
use crate::shell::Shell;
use crate::store::Store;
use crate::{Pc, PowerOff};
use play::{Minesweeper, NAME};
use rules::{Grid, LEVELS, Setup, parse_size};
use state::State;

pub const ENTRY: Entry = Entry::new::<Options>(
    NAME,
    "Minesweeper",
    "Minesweeper, with exact odds and boards that need no guess",
    draw::picture,
    best,
);

#[derive(clap::Args)]
struct Options {
    /// The board's width and height, or beginner, intermediate or expert [default: 9x9]
    #[arg(long, value_name = "WxH", value_parser = parse_size)]
    size: Option<Grid>,
    /// How many mines [default: the usual number for the size]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    mines: Option<i64>,
    /// Lay the mines so that reasoning alone clears the board
    #[arg(long)]
    no_guess: bool,
}

impl super::Options for Options {
    fn prepare(self) -> Result<Program> {
        let is_described = self.size.is_some() || self.mines.is_some() || self.no_guess;
        let grid = self.size.unwrap_or(Setup::default().grid);
        let setup = Setup::new(grid, self.mines, self.no_guess)?;
        Ok(Box::new(move |pc, shell| run(pc, shell, is_described.then_some(setup))))
    }
}

fn run(pc: &mut Pc, shell: &mut Shell, setup: Option<Setup>) -> Result<(), PowerOff> {
    let chosen = setup.or_else(|| shell.store.load(play::SETTINGS)).unwrap_or_default();
    let game = State::new(chosen, shell.next_seed());
    let fresh = Minesweeper::new(game, shell.store.score_tables(NAME));
    let minesweeper = if setup.is_some() { shell.start(fresh) } else { shell.resume(fresh) };
    shell.play(pc, minesweeper, play::main_loop)
}

/// The best time on the hardest of the usual boards that has one.
fn best(store: &mut Store) -> Option<String> {
    LEVELS.iter().rev().find_map(|level| {
        let best = store.best_score(NAME, level.name)?;
        Some(format!("{} {}", level.name, best.marked()))
    })
}
