//! 2048: slide the tiles, and join equal ones.

mod history;
pub mod player;
pub mod rules;
mod screen;

use anyhow::Result;

use self::screen::{Best, Game2048};
use super::{Entry, Program};
use crate::shell::Game;

pub const ENTRY: Entry = Entry::new::<Options>(
    Game2048::NAME,
    "2048",
    "Slide the tiles and join equal ones, to make 2048 and beyond",
    screen::picture,
    |store| Best::load(store).map(|best| format!("{best} points")),
);

#[derive(clap::Args)]
struct Options {}

impl super::Options for Options {
    fn prepare(self) -> Result<Program> {
        Ok(Box::new(|pc, shell| {
            let fresh = Game2048::new(shell.next_seed(), &mut shell.store);
            let game = shell.start(fresh);
            shell.play(pc, game, screen::main_loop)
        }))
    }
}
