//! Gobang: five in a row.

mod draw;
mod formats;
mod play;
pub mod player;
pub mod rules;
mod state;

use std::path::PathBuf;

use anyhow::Result;

use self::play::Gobang;
use self::rules::{Colour, Opening, Rule, Strength};
use self::state::{Settings, Setup, State};
use super::{Entry, Program};
use crate::shell::game::Game;
use crate::store::Store;

pub const ENTRY: Entry = Entry::new::<Options>(
    Gobang::ABOUT.name,
    "Gobang",
    "Five in a row, against a friend or the computer",
    draw::picture,
    best,
);

#[derive(clap::Args, Default, PartialEq)]
struct Options {
    /// A .psq game record to step through
    #[arg(conflicts_with_all = ["size", "opening", "computer", "strength"])]
    file: Option<PathBuf>,
    /// The board's size, 5 to 20 [default: 13]
    #[arg(long, value_name = "N")]
    size: Option<usize>,
    /// What wins [default: freestyle]
    #[arg(long)]
    rule: Option<Rule>,
    /// How a game begins [default: free]
    #[arg(long)]
    opening: Option<Opening>,
    /// The colour that the computer plays; in swap2, Black opens [default: two people play]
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
            opening: self.opening.unwrap_or(usual.opening),
            computer: self.computer.or(self.strength.map(|_| Colour::White)),
            strength: self.strength.unwrap_or(usual.strength),
        };
        setup.check()?;
        let record =
            self.file.as_deref().map(|path| formats::load(path, setup.rule)).transpose()?;
        let notes = record.as_ref().map_or(&[][..], |record| &record.notes).join(" ");
        Ok(Box::new(move |pc, shell| {
            let (mut settings, seed) = (Settings::load(&mut shell.store), shell.next_seed());
            settings.is_first_start &= !shell.replays_first_release();
            let fresh = |setup| Gobang::new(State::new(setup, seed), settings);
            let gobang = match record {
                Some(record) => {
                    Gobang::new(State::new(settings.setup, seed).study(&record.board), settings)
                }
                None if self == Self::default() => shell.resume(fresh(settings.setup)),
                None => shell.start(fresh(setup)),
            };
            shell.say(&notes);
            shell.play(pc, gobang, play::main_loop)
        }))
    }
}

fn best(store: &mut Store) -> Option<String> {
    let entries = store.score_tables(Gobang::ABOUT.name).into_values().flatten();
    let best = entries.map(|entry| entry.score).max_by_key(|score| score.standing())?;
    Some(format!("Beat {}", best.marked()))
}
