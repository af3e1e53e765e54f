//! Gobang: five in a row.
//!
//! [`rules`] knows a board and a win, [`contest`] who plays and what may be taken back, [`record`]
//! the files, [`screen`] the picture and the keys, and [`player`] the computer's moves.

mod contest;
pub mod player;
mod record;
pub mod rules;
mod screen;
mod settings;

use std::path::PathBuf;

use anyhow::Result;

use self::contest::{Contest, Setup};
use self::player::Strength;
use self::rules::{Colour, Rule};
use self::screen::Gobang;
use self::settings::Settings;
use super::{Entry, Program};
use crate::shell::Game;
use crate::store::Store;

pub const ENTRY: Entry = Entry::new::<Options>(
    Gobang::NAME,
    "Gobang",
    "Five in a row, against a friend or the computer",
    screen::picture,
    best,
);

#[derive(clap::Args, Default, PartialEq)]
struct Options {
    /// A .psq game record to step through
    #[arg(conflicts_with_all = ["size", "computer", "strength"])]
    file: Option<PathBuf>,
    /// The board's size, 5 to 20 [default: 13]
    #[arg(long, value_name = "N")]
    size: Option<usize>,
    /// What wins [default: freestyle]
    #[arg(long)]
    rule: Option<Rule>,
    /// The colour that the computer plays [default: two people play]
    #[arg(long, value_name = "COLOUR")]
    computer: Option<Colour>,
    /// How well the computer plays; White, unless --computer says otherwise [default: strong]
    #[arg(long)]
    strength: Option<Strength>,
}

impl super::Options for Options {
    fn prepare(self) -> Result<Program> {
        let usual = Setup::default();
        let setup = Setup {
            size: self.size.unwrap_or(usual.size),
            rule: self.rule.unwrap_or(usual.rule),
            computer: self.computer.or(self.strength.map(|_| Colour::White)),
            strength: self.strength.unwrap_or(usual.strength),
        };
        setup.check()?;
        let record = self.file.as_deref().map(|path| record::load(path, setup.rule)).transpose()?;
        Ok(Box::new(move |pc, shell| {
            let (settings, seed) = (Settings::load(&mut shell.store), shell.next_seed());
            let fresh = |setup| Gobang::new(Contest::new(setup, seed), settings);
            let gobang = match record {
                Some(game) => Gobang::new(Contest::new(settings.setup, seed).study(game), settings),
                None if self == Self::default() => shell.resume(fresh(settings.setup)),
                None => shell.start(fresh(setup)),
            };
            shell.play(pc, gobang, screen::main_loop)
        }))
    }
}

fn best(store: &mut Store) -> Option<String> {
    let entries = store.score_tables(Gobang::NAME).into_values().flatten();
    let best = entries.map(|entry| entry.score).max_by_key(|score| score.standing())?;
    Some(format!("Beat {}", best.marked()))
}
