//! One sitting of classic Tetris: the game, and what its screen is showing.

use serde::{Deserialize, Serialize};

use super::rules::Playfield;
use crate::games::tetris::shapes::Cells;

/// Where the main loop is. The original need not note that, but here the screen may have to be
/// drawn afresh at any time, and a game may begin in the middle.
#[derive(Clone, Copy, PartialEq)]
pub enum Phase {
    /// The empty board, waiting for any key.
    Ready,
    Playing,
    Paused,
    Over,
    /// Ended by Esc. It looks like `Over`, but the game is kept.
    GivenUp,
}

#[derive(Clone)]
pub struct State {
    pub field: Playfield,
    pub phase: Phase,
    /// The title screen is up, in front of whatever the phase is.
    pub on_title: bool,
    pub hint: Option<Cells>,
    /// For the margins: the best score, and the names of the keys that play.
    pub best: Option<String>,
    pub key_names: Vec<String>,
}

#[derive(Serialize, Deserialize)]
pub struct Save {
    pub classic: Playfield,
}

impl State {
    /// Another game on the same screen.
    pub fn with(&self, field: Playfield, phase: Phase) -> Self {
        Self { field, phase, on_title: false, hint: None, ..self.clone() }
    }

    pub fn has_piece(&self) -> bool {
        !matches!(self.phase, Phase::Ready | Phase::Over)
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over | Phase::GivenUp)
    }
}
