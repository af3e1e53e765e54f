//! One sitting of modern Tetris: the game, its clock, and what is being shown over it.

use serde::{Deserialize, Serialize};

use super::rules::{Clear, Kind, Matrix, Playfield};
use crate::games::tetris::shapes::Cells;

#[derive(Clone)]
pub struct State {
    pub field: Playfield,
    pub paused: bool,
    /// The last clear or T-spin, and the machine's time then.
    pub last_clear: Option<(Clear, u64)>,
    /// A hint, with the board and the piece that it is good for.
    hint: Option<(Cells, Matrix, Kind)>,
}

#[derive(Serialize, Deserialize)]
pub struct Save {
    pub modern: Playfield,
}

impl State {
    pub fn new(field: Playfield, paused: bool) -> Self {
        Self { field, paused, last_clear: None, hint: None }
    }

    /// Whether there is anything to lose by starting afresh.
    pub fn has_begun(&self) -> bool {
        let Playfield { tally, matrix, held, .. } = &self.field;
        tally.score > 0 || held.is_some() || *matrix != Matrix::default()
    }

    pub fn set_hint(&mut self, landing: Cells) {
        self.hint = Some((landing, self.field.matrix.clone(), self.field.piece.kind));
    }

    pub fn hint(&self) -> Option<Cells> {
        self.hint.as_ref().map(|&(landing, ..)| landing)
    }

    /// Takes note of a clear, and drops a hint that is out of date.
    pub fn update(&mut self, now: u64) {
        let field = &mut self.field;
        if let Some(clear) = field.last_clear.take() {
            self.last_clear = Some((clear, now));
        }
        self.hint.take_if(|(_, matrix, kind)| *matrix != field.matrix || *kind != field.piece.kind);
    }
}

/// Such as `1:02.34`.
pub fn exact_time(ms: u64) -> String {
    format!("{}:{:02}.{:02}", ms / 60_000, ms / 1000 % 60, ms / 10 % 100)
}
