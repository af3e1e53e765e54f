//! What a game gives the shell, and the events that it gets back.

use anyhow::Result;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::binding::Source;
pub use super::binding::{Binding, Prompt};
use crate::prelude::*;

/// A game in progress: its state, and whatever its screen needs.
pub trait Game: Sized {
    /// What the player can ask for with a key, or with a click on the status line or the menu.
    type Command: Copy + PartialEq + 'static;
    /// The stored form of an unfinished game: a struct, whose fields are a promise to all later
    /// versions. The shell adds two of its own, `assisted` and `counted`.
    type Save: Serialize + DeserializeOwned;

    const ABOUT: About<Self::Command>;

    /// The variant, in small letters, digits and `-`. Each has room for one unfinished game.
    fn slot(&self) -> String;

    /// A line that describes the game, and its stored form; `None` if it is over or not begun.
    fn save(&self) -> Option<(String, Self::Save)>;

    /// The game in a save, which may have been tampered with. `self` lends what a save does not
    /// hold, such as settings. An error sets the file aside as damaged.
    fn restore(&self, save: Self::Save) -> Result<Self>;

    /// The answer to a script's `state` line. The shell adds `game`, `assisted`, `demo` and `message`.
    fn state(&self) -> Value;

    /// Draws all of [`DESKTOP`](crate::ui::DESKTOP), on a cleared screen with the usual palette.
    fn draw(&mut self, pc: &mut Pc);

    /// What the frame shows now. It is asked for before every event.
    fn status(&self) -> Status<Self::Command>;

    /// A dialog or a demo is about to cover the game, so one that runs on a clock should pause.
    /// [`draw`](Self::draw) is called when it has gone.
    fn interrupt(&mut self, _pc: &mut Pc) {}
}

/// The facts about a game that never change.
pub struct About<C: 'static> {
    /// The game's command, and its subfolder of the data folder.
    pub name: &'static str,
    /// The rules and keys, for F1, as [`read_text`](crate::ui::read_text) takes them.
    pub help: &'static str,
    /// The usual keys. The player can change them.
    pub keys: &'static [Binding<C>],
    /// What F3 opens, as a menu would say it, if the game has files.
    pub opens: Option<&'static str>,
    /// The slots of another [`Game`] with the same name. F8 goes to those by
    /// [`Exit::Switch`](super::Exit::Switch).
    pub other_slots: &'static [&'static str],
}

impl<C> About<C> {
    pub const fn new(name: &'static str, help: &'static str, keys: &'static [Binding<C>]) -> Self {
        Self { name, help, keys, opens: None, other_slots: &[] }
    }
}

/// What the frame around a game shows, and how keys are to be read.
pub struct Status<C> {
    /// The message line, when there is no message.
    pub title: String,
    /// The status line: at most 68 columns. The shell adds Esc, unless it is among them.
    pub keys: Vec<Prompt<C>>,
    /// The game's own lines on the first page of the F9 menu. Scripts count lines and recordings
    /// click on them, so new ones go in `more`.
    pub menu: Vec<Prompt<C>>,
    /// Its lines on the second page.
    pub more: Vec<Prompt<C>>,
    /// The title of the score table that this game plays for.
    pub table: String,
    /// The game has ended, so Enter comes as [`Event::New`].
    pub over: bool,
    /// A hint or a demo would give nothing away just now, so it leaves the result unmarked.
    pub help_is_free: bool,
    /// Text is being typed, so keys come as [`Event::Key`] just as they are, Esc too.
    pub typing: bool,
    /// The game has the whole screen, with no menu bar or status line, and makes no sound.
    pub bare: bool,
}

impl<C> Default for Status<C> {
    fn default() -> Self {
        Self {
            title: String::new(),
            keys: Vec::new(),
            menu: Vec::new(),
            more: Vec::new(),
            table: String::new(),
            over: false,
            help_is_free: false,
            typing: false,
            bare: false,
        }
    }
}

/// What [`Shell::event`](super::Shell::event) hands to a game's loop.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event<C> {
    /// One of the game's own commands.
    Command(C),
    /// A key that is bound to none. Letters come in lower case.
    Key(Key),
    /// A button went down at this x and y.
    Press(Button, i32, i32),
    /// A button whose press the game got came up at this x and y.
    Release(Button, i32, i32),
    Move(i32, i32),
    Wheel(i32),
    FocusLost,
    /// F2, or Enter when the game is over.
    New,
    /// F3. For this, `Options`, `Demo` and `Scores`, the game has been interrupted and saved, and
    /// is drawn afresh before the next event.
    Open,
    /// F4.
    Options,
    /// F5. The game has been marked as assisted.
    Hint,
    /// F6. The game has been marked as assisted.
    Demo,
    /// F7.
    Scores,
    /// Time has passed, or the shell has dealt with a key itself.
    Idle,
}

impl<C> Event<C> {
    /// Whether it answers "press any key". The function keys do not.
    pub fn is_key_or_click(&self) -> bool {
        matches!(self, Self::Command(_) | Self::Key(_) | Self::Press(..))
    }
}

impl<C: Copy> Prompt<C> {
    /// What a click on it gives.
    pub(super) fn event(&self) -> Event<C> {
        match self.source {
            Source::Command(command) => Event::Command(command),
            Source::Key(key) => Event::Key(key),
            Source::Leave => Event::Key(VK_ESC),
            Source::Group(_) | Source::Text(_) => Event::Idle,
        }
    }
}
