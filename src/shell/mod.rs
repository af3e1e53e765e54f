//! What all games share: the frame, the function keys, saving, scores and demos.
//!
//! A game owns its loop, and reads its input through [`Shell::read`], which does the rest:
//!
//! ```text
//! fn main_loop(pc: &mut Pc, shell: &mut Shell, game: &mut MyGame) -> Flow {
//!     loop {
//!         match shell.read(pc, game)? {
//!             Input::Key(VK_LEFT) => game.left(pc),
//!             Input::Key(UNDO) => game.undo(pc),
//!             _ => {}
//!         }
//!     }
//! }
//! ```

mod commands;
mod demo;
mod frame;
mod game;
mod keeping;
mod scores;

use serde_json::Value;

use crate::games::random::Random;
use crate::prelude::*;
use crate::store::Store;
use crate::ui::FilePicker;
use frame::Frame;
pub use game::Game;
use keeping::Keeping;

/// What U, Backspace and Ctrl+Z all arrive as.
pub const UNDO: Key = Key::of('u');
/// What R and Ctrl+Y arrive as.
pub const REDO: Key = Key::of('r');
pub const RESTART: Key = Key::of('g');
const CTRL_Z: Key = Key(0x2c1a);
const CTRL_Y: Key = Key(0x1519);

/// Why a game's loop ends.
#[derive(Debug, PartialEq)]
pub enum Exit {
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

pub struct Shell {
    pub store: Store,
    pub files: FilePicker,
    /// The run's own seed goes to its first game, and later ones draw theirs from `seeds`.
    first_seed: Option<u64>,
    seeds: Random,
    /// `--seed` was given, so the first game is a new one whatever is unfinished.
    new_game: bool,
    keeping: Keeping,
    frame: Frame,
    /// The buttons whose presses went to the game, which alone are owed their releases.
    pressed: Vec<Button>,
    in_demo: bool,
    /// A key stopped the last search after the progress bar had asked for one.
    stopped_on_purpose: bool,
}

impl Shell {
    pub fn new(store: Store, seed: u64, new_game: bool) -> Self {
        Self {
            store,
            files: FilePicker::new(),
            first_seed: Some(seed),
            seeds: Random::new(seed),
            new_game,
            keeping: Keeping::new(),
            frame: Frame::default(),
            pressed: Vec::new(),
            in_demo: false,
            stopped_on_purpose: false,
        }
    }

    /// The seed for a new game.
    pub fn next_seed(&mut self) -> u64 {
        self.first_seed.take().unwrap_or_else(|| self.seeds.next_u64() >> 32)
    }

    /// Draws a game from [`start`](Self::start) or [`resume`](Self::resume), runs its loop, and saves
    /// it however that ends.
    pub fn play<G: Game>(
        &mut self,
        pc: &mut Pc,
        mut game: G,
        main_loop: impl FnOnce(&mut Pc, &mut Self, &mut G) -> Flow,
    ) -> Result<(), PowerOff> {
        self.redraw(pc, &mut game);
        let ended = main_loop(pc, self, &mut game);
        self.keep(&game);
        self.say("");
        pc.set_state(None);
        if ended == Err(Exit::PowerOff) { Err(PowerOff) } else { Ok(()) }
    }

    /// Waits for input or for time to pass, and returns what is the game's to handle. Letters come in
    /// lower case.
    ///
    /// The function keys are handled here, and come back as [`Input::Idle`]; by then `game` may be
    /// another game, already drawn. Esc and F10 end the loop with [`Exit::Leave`].
    pub fn read<G: Game>(&mut self, pc: &mut Pc, game: &mut G) -> Flow<Input> {
        self.keep_now_and_then(pc, game);
        self.update_frame(pc, game);
        let input = self.next_input(pc, game)?;
        if matches!(input, Input::Key(_) | Input::Press(..)) {
            self.say("");
        }
        Ok(match input {
            Input::Key(key) if key.is_function_key() => {
                self.command(pc, game, key)?;
                Input::Idle
            }
            Input::Key(_) if game.takes_raw_keys() => input,
            Input::Key(VK_ESC) => return Err(Exit::Leave),
            Input::Key(key) => Input::Key(usual_form(key)),
            Input::Press(button, ..) if !self.pressed.contains(&button) => {
                self.pressed.push(button);
                input
            }
            Input::Release(button, ..) if !self.pressed.contains(&button) => Input::Idle,
            Input::Release(button, ..) => {
                self.pressed.retain(|&pressed| pressed != button);
                input
            }
            _ => input,
        })
    }

    /// Call this before opening a dialog from the game's own loop: it saves the game, and leaves its
    /// state for a script to ask about. The function keys' hooks need not.
    pub fn before_dialog<G: Game>(&mut self, pc: &mut Pc, game: &G) {
        self.keep(game);
        self.update_frame(pc, game);
        pc.set_state(Some(self.state(game)));
        self.pressed.clear();
    }

    /// Polls until there is input or the clock has moved. Were every empty poll passed on, a game
    /// that draws on each pass would never let the window sleep.
    fn next_input<G: Game>(&mut self, pc: &mut Pc, game: &G) -> Flow<Input> {
        let began = (pc.millis(), pc.ticks());
        loop {
            let input = pc.poll_with(Some(&|| self.state(game)))?;
            if input != Input::Idle || (pc.millis(), pc.ticks()) != began {
                return Ok(self.frame.translate(input));
            }
        }
    }

    fn state<G: Game>(&self, game: &G) -> Value {
        let mut state = game.state();
        state["game"] = G::NAME.into();
        state["demo"] = self.in_demo.into();
        state["message"] = self.frame.message().into();
        state
    }
}

/// Makes Caps Lock harmless, and gives the several keys for undo and redo one code each.
fn usual_form(key: Key) -> Key {
    match (key, key.char()) {
        (VK_BACKSPACE | CTRL_Z, _) => UNDO,
        (CTRL_Y, _) => REDO,
        (_, Some(letter @ 'A'..='Z')) => Key::of(letter.to_ascii_lowercase()),
        _ => key,
    }
}
