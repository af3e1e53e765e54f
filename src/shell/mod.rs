//! What all games share: the frame, the function keys, saving, scores, sounds and demos.
//!
//! A game owns its loop, and reads its input through [`Shell::event`], which does the rest:
//!
//! ```text
//! fn main_loop(pc: &mut Pc, shell: &mut Shell, game: &mut MyGame) -> Flow {
//!     loop {
//!         game.show(pc);
//!         match shell.event(pc, game)? {
//!             Event::Command(Command::Left) => game.left(),
//!             Event::Press(Button::Left, x, y) => game.click(x, y),
//!             Event::Scores => shell.scores(pc, game)?,
//!             _ => {}
//!         }
//!     }
//! }
//! ```

mod autosave;
mod binding;
mod demo;
mod events;
mod frame;
pub mod game;
mod keys;
mod menu;
mod options;
mod results;
mod scores;
mod sound;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

use crate::host::Probe;
use crate::prelude::*;
use crate::store::Store;
use crate::ui::FilePicker;
use autosave::Sitting;
use frame::Frame;
use keys::ChangedKeys;
pub use results::Outcome;
pub use sound::Effect;

/// Why a game's loop ends.
#[derive(Debug, PartialEq)]
pub enum Exit {
    /// Another game has taken this one's place, so the loop is to be entered afresh.
    Replaced,
    /// The player is going over to the game in this slot, which is another [`Game`](game::Game)'s.
    Switch(String),
    /// The player is going back to the launcher, or to the command line.
    Leave,
    PowerOff,
}

impl From<PowerOff> for Exit {
    fn from(_: PowerOff) -> Self {
        Self::PowerOff
    }
}

pub type Flow<T = ()> = Result<T, Exit>;

/// Where the keys come from.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Keyboard {
    Window,
    Script,
    /// A recording that version 0.1.0 made.
    FirstRelease,
}

pub struct Shell {
    pub store: Store,
    pub files: FilePicker,
    pub probe: Probe,
    keyboard: Keyboard,
    /// The date for a score, as `2026-12-31`.
    today: fn() -> String,
    /// The run's own seed goes to its first game, and later ones draw theirs from `seeds`.
    first_seed: Option<u64>,
    seeds: Xoshiro256PlusPlus,
    /// `--seed` was given, so the first game is a new one whatever is unfinished.
    new_game: bool,
    sitting: Sitting,
    frame: Frame,
    changed_keys: ChangedKeys,
    input: events::InputState,
    unsigned: Option<results::Unsigned>,
    sound_is_on: bool,
    /// What the status line shows while a copy is played or watched, and so nothing counts.
    copy_keys: Option<&'static [crate::ui::HotKey]>,
}

impl Shell {
    pub fn new(mut store: Store, seed: u64, new_game: bool) -> Self {
        Self {
            sound_is_on: sound::is_on(&mut store),
            store,
            files: FilePicker::new(),
            probe: Probe::default(),
            keyboard: Keyboard::Script,
            today: String::new,
            first_seed: Some(seed),
            seeds: Xoshiro256PlusPlus::seed_from_u64(seed),
            new_game,
            sitting: Sitting::new(),
            frame: Frame::default(),
            changed_keys: ChangedKeys::new(),
            input: events::InputState::default(),
            unsigned: None,
            copy_keys: None,
        }
    }

    /// Tells the shell of the world outside. A recording notes its `keyboard`, so one that lacks
    /// the note is known to be the first release's.
    pub fn connect(
        &mut self,
        pc: &mut Pc,
        probe: Probe,
        keyboard: Keyboard,
        today: fn() -> String,
    ) {
        self.keyboard =
            pc.observe(|pc| if pc.is_replay() { Keyboard::FirstRelease } else { keyboard });
        (self.probe, self.today) = (probe, today);
    }

    /// Whether a recording of version 0.1.0 is being replayed, which must meet that version's keys
    /// and timing.
    pub fn replays_first_release(&self) -> bool {
        self.keyboard == Keyboard::FirstRelease
    }

    /// Whether the keys come from a person at a window, or from a recording of one.
    pub fn is_in_window(&self) -> bool {
        self.keyboard == Keyboard::Window
    }

    /// The seed for a new game.
    pub fn next_seed(&mut self) -> u64 {
        self.first_seed.take().unwrap_or_else(|| self.seeds.next_u64() >> 32)
    }

    /// Draws a game from [`start`](Self::start) or [`resume`](Self::resume), runs its loop, and saves
    /// it however that ends. Returns the slot of an [`Exit::Switch`].
    pub fn run<G: game::Game>(
        &mut self,
        pc: &mut Pc,
        mut game: G,
        mut main_loop: impl FnMut(&mut Pc, &mut Self, &mut G) -> Flow,
    ) -> Result<Option<String>, PowerOff> {
        self.changed_keys = self.store.load(&keys::keys_file(G::ABOUT.name)).unwrap_or_default();
        let exit = loop {
            self.redraw(pc, &mut game);
            match main_loop(pc, self, &mut game) {
                Err(Exit::Replaced) => {}
                ended => break ended.err(),
            }
        };
        self.keep(&game);
        self.say("");
        self.probe.set_state(None);
        match exit {
            Some(Exit::PowerOff) => Err(PowerOff),
            Some(Exit::Switch(slot)) => Ok(Some(slot)),
            _ if self.will_ask_name() => self.ask_name(pc).map(|()| None),
            _ => Ok(None),
        }
    }

    /// [`run`](Self::run), for a game that never switches.
    pub fn play<G: game::Game>(
        &mut self,
        pc: &mut Pc,
        game: G,
        main_loop: impl FnMut(&mut Pc, &mut Self, &mut G) -> Flow,
    ) -> Result<(), PowerOff> {
        self.run(pc, game, main_loop).map(drop)
    }
}
