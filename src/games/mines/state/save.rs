//! An unfinished game as the data folder holds it: the mines, and the moves that were made on them.

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use super::{State, Time};
use crate::games::mines::rules::{Cell, Grid, Move, Setup};

/// A cell as `[x, y]`, from 0.
type Place = [usize; 2];

#[derive(Serialize, Deserialize)]
pub struct Save {
    setup: Setup,
    seed: u64,
    deal: Option<SavedDeal>,
    moves: Vec<SavedMove>,
    /// The next to redo is last.
    undone: Vec<SavedMove>,
    ticks: u64,
    /// Version 0.1.0 kept neither of these.
    millis: Option<u64>,
    clicks: Option<u32>,
}

#[derive(Serialize, Deserialize)]
struct SavedDeal {
    /// `M` for a mine, and `.` for none.
    rows: Vec<String>,
    first: Place,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum SavedMove {
    Open(Place),
    Flag(Place),
}

impl Save {
    pub fn of(state: &State) -> Self {
        let grid = state.setup.grid;
        let saved_move = |step: &Move| match *step {
            Move::Open(cell) => SavedMove::Open(grid.xy(cell)),
            Move::Flag(cell) => SavedMove::Flag(grid.xy(cell)),
        };
        let saved_deal = |first| SavedDeal {
            rows: grid.rows(|cell| if state.board.is_mine(cell) { 'M' } else { '.' }),
            first: grid.xy(first),
        };
        Self {
            setup: state.setup,
            seed: state.seed,
            deal: state.first.map(saved_deal),
            moves: state.moves.made().iter().map(saved_move).collect(),
            undone: state.moves.undone().iter().rev().map(saved_move).collect(),
            ticks: state.time.ticks,
            millis: Some(state.time.millis),
            clicks: Some(state.clicks),
        }
    }

    /// Plays the moves again, so that only a position that the rules can reach is accepted.
    pub fn restore(self) -> Result<State> {
        let grid = self.setup.grid;
        let mut state = State::new(self.setup, self.seed);
        if let Some((mines, first)) = self.deal.map(|deal| deal.checked(self.setup)).transpose()? {
            state.lay_mines(&mines, first);
        }
        for (number, step) in (1..).zip(self.moves) {
            ensure!(state.play(step.checked(grid)?), "move {number} cannot be made");
        }
        ensure!(state.is_playing(), "the game is over");
        for step in self.undone.iter().rev() {
            state.moves.push(step.checked(grid)?);
        }
        self.undone.iter().for_each(|_| _ = state.moves.undo());
        let Self { ticks, millis, clicks, .. } = self;
        state.time = millis.map_or(Time::of_ticks(ticks), |millis| Time { ticks, millis });
        state.clicks = clicks.unwrap_or(state.moves().len() as u32);
        Ok(state)
    }
}

impl SavedDeal {
    fn checked(self, setup: Setup) -> Result<(Vec<Cell>, Cell)> {
        let grid = setup.grid;
        let mines: Vec<Cell> =
            self.rows.concat().match_indices('M').map(|(cell, _)| cell).collect();
        let rows = grid.rows(|cell| if mines.binary_search(&cell).is_ok() { 'M' } else { '.' });
        ensure!(rows == self.rows, "the mines are not drawn as {grid} cells of M and .");
        ensure!(mines.len() == setup.mines, "there are {} mines, not {}", mines.len(), setup.mines);
        let first = cell_at(grid, self.first)?;
        ensure!(!mines.contains(&first), "the first cell is a mine");
        Ok((mines, first))
    }
}

impl SavedMove {
    fn checked(self, grid: Grid) -> Result<Move> {
        match self {
            Self::Open(place) => cell_at(grid, place).map(Move::Open),
            Self::Flag(place) => cell_at(grid, place).map(Move::Flag),
        }
    }
}

fn cell_at(grid: Grid, [x, y]: Place) -> Result<Cell> {
    grid.cell(x, y).with_context(|| format!("[{x}, {y}] is off the board"))
}
