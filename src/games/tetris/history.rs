//! A game's past, for watching it again: how it began, and where each piece landed.

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

/// What a history needs of a set of rules.
pub trait Replayable: Clone {
    type Landing: Copy;

    /// Refuses a game that play could not have reached.
    fn check(&self) -> Result<()>;
    /// Puts the falling piece where it landed, and says whether there is room for it.
    fn place(&mut self, landing: Self::Landing) -> bool;
    /// Lands it there, and goes on to the next piece.
    fn settle(&mut self);
}

#[derive(Clone, Serialize, Deserialize)]
pub struct History<F, L> {
    start: F,
    pub landings: Vec<L>,
}

impl<F: Replayable<Landing = L>, L: Copy> History<F, L> {
    pub fn new(start: &F) -> Self {
        Self { start: start.clone(), landings: Vec::new() }
    }

    /// Checks a saved game and its history. A save of version 0.1.0 has none, so it begins `now`.
    pub fn restored(saved: Option<Self>, now: &F) -> Result<Self> {
        now.check()?;
        let Some(Self { start, landings }) = saved else { return Ok(Self::new(now)) };
        start.check().context("in the history")?;
        let mut field = start.clone();
        for (number, &landing) in (1..).zip(&landings) {
            ensure!(field.place(landing), "piece {number} of the history is not in a free place");
            field.settle();
        }
        Ok(Self { start, landings })
    }

    /// The game after so many pieces, with the next one at the end of its fall.
    pub fn after(&self, pieces: usize) -> F {
        let mut field = self.start.clone();
        for (index, &landing) in self.landings.iter().enumerate().take(pieces + 1) {
            field.place(landing);
            if index < pieces {
                field.settle();
            }
        }
        field
    }
}

/// Milliseconds between the pieces of a game that is watched again, to begin with.
pub const WATCH_PACE: u64 = 512;
