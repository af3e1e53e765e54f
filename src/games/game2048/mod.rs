//! 2048: slide the tiles, and join equal ones.

mod draw;
mod play;
pub mod player;
pub mod rules;
mod state;
mod stored;

use anyhow::{Result, ensure};

use self::play::Game2048;
use self::rules::{SIZES, USUAL_SIZE};
use self::stored::{Best, Settings};
use super::{Entry, Program};
use crate::shell::game::Game;
use crate::store::Store;

pub const ENTRY: Entry = Entry::new::<Options>(
    Game2048::ABOUT.name,
    "2048",
    "Slide the tiles and join equal ones, to make 2048 and beyond",
    draw::picture,
    best,
);

#[derive(clap::Args)]
struct Options {
    /// How many cells the board has on each side, 3 to 8 [default: 4]
    #[arg(long, value_name = "N")]
    size: Option<usize>,
}

impl super::Options for Options {
    fn prepare(self) -> Result<Program> {
        ensure!(self.size.is_none_or(|size| SIZES.contains(&size)), "the size goes from 3 to 8");
        Ok(Box::new(move |pc, shell| {
            let (settings, bests) =
                (Settings::load(&mut shell.store), Best::load_all(&mut shell.store));
            let size = self.size.unwrap_or(settings.size);
            let fresh = Game2048::new(state::State::new(size, shell.next_seed()), bests, settings);
            let game = if self.size.is_some() { shell.start(fresh) } else { shell.resume(fresh) };
            shell.play(pc, game, play::main_loop)
        }))
    }
}

/// The best score on the usual board or, failing that, on the smallest that has one.
fn best(store: &mut Store) -> Option<String> {
    match Best::load_all(store).into_iter().min_by_key(|&(size, _)| size != USUAL_SIZE)? {
        (USUAL_SIZE, best) => Some(format!("{best} points")),
        (size, best) => Some(format!("{best} on {size}x{size}")),
    }
}
