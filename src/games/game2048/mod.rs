//! 2048: slide the tiles, and join equal ones.

mod draw;
mod play;
pub mod player;
pub mod rules;
mod state;

use anyhow::Result;

use self::play::{BEST_FILE, Game2048, SETTINGS_FILE};
use self::state::{Best, State};
use super::{Entry, Program};
use crate::shell::game::Game;

pub const ENTRY: Entry = Entry::new::<Options>(
    Game2048::ABOUT.name,
    "2048",
    "Slide the tiles and join equal ones, to make 2048 and beyond",
    draw::picture,
    |store| store.load(BEST_FILE).map(|best: Best| format!("{best} points")),
);

#[derive(clap::Args)]
struct Options {}

impl super::Options for Options {
    fn prepare(self) -> Result<Program> {
        Ok(Box::new(|pc, shell| {
            let best = shell.store.load(BEST_FILE).unwrap_or_default();
            let settings = shell.store.load(SETTINGS_FILE).unwrap_or_default();
            let fresh = Game2048::new(State::new(shell.next_seed()), best, settings);
            let game = shell.start(fresh);
            shell.play(pc, game, play::main_loop)
        }))
    }
}
