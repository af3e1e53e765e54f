//! One sitting of classic Tetris: the game, and what its screen is showing.

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::rules::{Piece, Playfield};
use crate::games::tetris::history::{History, Replayable};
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
    /// A copy of a finished game is being watched again.
    Watched,
}

#[derive(Clone)]
pub struct State {
    pub field: Playfield,
    pub history: History<Playfield, Landing>,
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
    classic: Playfield,
    history: Option<History<Playfield, Landing>>,
}

impl State {
    pub fn new(field: Playfield, best: Option<String>) -> Self {
        let (history, key_names) = (History::new(&field), Vec::new());
        Self { field, history, phase: Phase::Ready, on_title: false, hint: None, best, key_names }
    }

    /// Another game on the same screen.
    pub fn with(&self, field: Playfield) -> Self {
        Self { key_names: self.key_names.clone(), ..Self::new(field, self.best.clone()) }
    }

    pub fn to_save(&self) -> Save {
        Save { classic: self.field.clone(), history: Some(self.history.clone()) }
    }

    pub fn with_save(&self, Save { classic, history }: Save) -> Result<Self> {
        let history = History::restored(history, &classic)?;
        Ok(Self { history, phase: Phase::Paused, ..self.with(classic) })
    }

    /// Shows the game as it stood after so many pieces of its history.
    pub fn go_to(&mut self, pieces: usize) {
        (self.field, self.hint) = (self.history.after(pieces), None);
        self.phase = if self.field.board.check_game_over() { Phase::Over } else { Phase::Watched };
    }

    pub fn has_piece(&self) -> bool {
        !matches!(self.phase, Phase::Ready | Phase::Over)
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over | Phase::GivenUp)
    }
}

/// A piece's shape and anchor. A save holds one for every piece, so they go without their names.
type Landing = (usize, i32, i32);

impl Replayable for Playfield {
    type Landing = Landing;

    fn check(&self) -> Result<()> {
        self.validate()
    }

    fn place(&mut self, (shape, x, y): Landing) -> bool {
        self.piece = Piece { shape, x, y };
        self.has_room_for(self.piece)
    }

    fn settle(&mut self) {
        self.land();
        self.clear_rows();
        if !self.board.check_game_over() {
            self.deal();
        }
    }
}
