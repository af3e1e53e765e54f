//! Tetris: the Turbo C original under [`classic`], and today's rules under [`modern`].

mod classic;
mod game;
mod modern;
mod picture;
pub mod player;
mod shapes;
mod steering;

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};

use super::{Entry, Program};
use crate::shell::{Game, Shell};
use crate::store::Store;
use crate::{Pc, PowerOff};
use game::Tetris;

pub const ENTRY: Entry = Entry::new::<Options>(
    Tetris::NAME,
    "Tetris",
    "Tetris, exactly as the Turbo C original plays it, or by modern rules",
    picture::draw,
    best,
);

const SETTINGS: &str = "tetris/settings";

#[derive(clap::Args)]
struct Options {
    /// Which rules to play by [default: classic]
    #[arg(long)]
    rules: Option<Rules>,
    /// Race to clear 40 rows, by modern rules
    #[arg(long)]
    sprint: bool,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Rules {
    Classic,
    Modern,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Variant {
    #[default]
    Classic,
    Marathon,
    Sprint,
}

impl Variant {
    const ALL: [Self; 3] = [Self::Classic, Self::Marathon, Self::Sprint];

    fn title(self) -> &'static str {
        ["Classic", "Marathon", "Sprint"][self as usize]
    }
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
struct Settings {
    variant: Variant,
    handling: modern::Handling,
}

impl super::Options for Options {
    fn prepare(self) -> Result<Program> {
        ensure!(
            !(self.sprint && self.rules == Some(Rules::Classic)),
            "a sprint needs modern rules"
        );
        let variant = match self.rules {
            _ if self.sprint => Some(Variant::Sprint),
            Some(Rules::Classic) => Some(Variant::Classic),
            Some(Rules::Modern) => Some(Variant::Marathon),
            None => None,
        };
        Ok(Box::new(move |pc, shell| run(pc, shell, variant)))
    }
}

fn run(pc: &mut Pc, shell: &mut Shell, variant: Option<Variant>) -> Result<(), PowerOff> {
    let settings: Settings = shell.store.load(SETTINGS).unwrap_or_default();
    let fresh = Tetris::new(variant.unwrap_or(settings.variant), settings.handling, shell);
    let mut tetris = if variant.is_some() { shell.start(fresh) } else { shell.resume(fresh) };
    tetris.show_title();
    shell.play(pc, tetris, game::main_loop)
}

/// A new classic game that keeps nothing, for running beside the C.
pub fn classic_port(pc: &mut Pc) -> Result<(), PowerOff> {
    let mut shell = Shell::new(Store::default(), pc.seed(), true);
    run(pc, &mut shell, Some(Variant::Classic))
}

fn best(store: &mut Store) -> Option<String> {
    Variant::ALL.into_iter().find_map(|variant| {
        let best = store.best_score(Tetris::NAME, variant.title())?;
        Some(format!("{} {}", variant.title(), best.marked()))
    })
}
