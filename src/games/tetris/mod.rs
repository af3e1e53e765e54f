//! Tetris: the Turbo C original under [`classic`], and today's rules under [`modern`]. They share a
//! command, a form of [`options`] and a computer [`player`].

mod classic;
pub mod formats;
mod history;
mod modern;
mod options;
mod picture;
pub mod player;
pub mod shapes;
mod variant;

use anyhow::{Result, ensure};

use super::{Entry, Mode, Program};
use crate::shell::Shell;
use crate::{Pc, PowerOff};
use classic::Timer;
use options::Settings;
use variant::{NAME, Variant};

pub const ENTRY: Entry = Entry::new::<Options>(
    NAME,
    "Tetris",
    "Tetris, exactly as the Turbo C original plays it, or by modern rules",
    picture::classic,
    |store| Variant::Classic.best(store),
)
.with_modes(&MODES, |store| {
    let unfinished = store.unfinished_slots(NAME).first().and_then(|slot| Variant::named(slot));
    unfinished.unwrap_or_else(|| Settings::load(store).variant) as usize
});

/// In the order of [`Variant::ALL`].
const MODES: [Mode; 3] = [
    Mode {
        title: Variant::Classic.title(),
        options: &["--rules", "classic"],
        about: "Tetris, exactly as the Turbo C original plays it",
        picture: picture::classic,
        best: |store| Variant::Classic.best(store),
    },
    Mode {
        title: Variant::Marathon.title(),
        options: &["--rules", "modern"],
        about: "Tetris by modern rules, with hold and T-spins, faster every ten rows",
        picture: picture::marathon,
        best: |store| Variant::Marathon.best(store),
    },
    Mode {
        title: Variant::Sprint.title(),
        options: &["--sprint"],
        about: "Tetris by modern rules: clear 40 rows as fast as you can",
        picture: picture::sprint,
        best: |store| Variant::Sprint.best(store),
    },
];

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
        Ok(Box::new(move |pc, shell| {
            let timer = Timer::set_timer(pc);
            let ended = run(pc, shell, variant, &timer);
            timer.kill_timer(pc);
            ended
        }))
    }
}

/// Plays one variant after another, for as long as the player goes from one to the next.
fn run(
    pc: &mut Pc,
    shell: &mut Shell,
    asked: Option<Variant>,
    timer: &Timer,
) -> Result<(), PowerOff> {
    let unfinished = || Variant::named(&shell.last_slot(NAME)?);
    let mut variant =
        asked.or_else(unfinished).unwrap_or_else(|| Settings::load(&mut shell.store).variant);
    let (mut seed, mut on_title) = (shell.next_seed(), true);
    loop {
        let switch = match variant {
            Variant::Classic => classic::run(pc, shell, seed, timer, on_title)?,
            _ => modern::run(pc, shell, seed, variant)?,
        };
        let Some(name) = switch else { return Ok(()) };
        (variant, on_title) = (Variant::named(&name).unwrap_or_default(), false);
        // F8 names the slot of a game that is under way, and so uses up no seed.
        if name != variant.slot() {
            seed = shell.next_seed();
        }
    }
}
