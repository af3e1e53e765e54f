//! An unfinished game as the data folder holds it: the mines, and the moves that were made on them.

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use super::game::{Deal, Game, Move};
use super::grid::{Cell, Grid};
use super::rules::Status;
use super::setup::Setup;

/// A cell as `[x, y]`, from 0.
type Place = [usize; 2];

#[derive(Serialize, Deserialize)]
pub struct Save {
    setup: Setup,
    seed: u64,
    deal: Option<SavedDeal>,
    moves: Vec<SavedMove>,
    undone: Vec<SavedMove>,
    ticks: u32,
    assisted: bool,
}

#[derive(Serialize, Deserialize)]
struct SavedDeal {
    /// `M` for a mine, and `.` for none.
    rows: Vec<String>,
    first: Place,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum SavedMove {
    Open(Place),
    Flag(Place),
}

impl Save {
    pub fn of(game: &Game) -> Self {
        let grid = game.setup.grid;
        let saved_move = |step: &Move| match *step {
            Move::Open(cell) => SavedMove::Open(grid.xy(cell)),
            Move::Flag(cell) => SavedMove::Flag(grid.xy(cell)),
        };
        let saved_deal = |deal: &Deal| SavedDeal {
            rows: grid.rows(|cell| if game.board().is_mine(cell) { 'M' } else { '.' }),
            first: grid.xy(deal.first),
        };
        Self {
            setup: game.setup,
            seed: game.seed,
            deal: game.deal.as_ref().map(saved_deal),
            moves: game.moves.iter().map(saved_move).collect(),
            undone: game.undone.iter().map(saved_move).collect(),
            ticks: game.ticks,
            assisted: game.assisted,
        }
    }

    /// Plays the moves again, so that only a position that the rules can reach is accepted.
    pub fn restore(self) -> Result<Game> {
        let grid = self.setup.grid;
        let mut game = Game::new(self.setup, self.seed);
        game.deal = self.deal.map(|deal| deal.checked(self.setup)).transpose()?;
        game.replay();
        for (number, step) in (1..).zip(self.moves) {
            ensure!(game.play(step.checked(grid)?), "move {number} cannot be made");
        }
        ensure!(game.status() == Status::Playing, "the game is over");
        game.undone =
            self.undone.into_iter().map(|step| step.checked(grid)).collect::<Result<_>>()?;
        (game.ticks, game.assisted) = (self.ticks, self.assisted);
        Ok(game)
    }
}

impl SavedDeal {
    fn checked(self, setup: Setup) -> Result<Deal> {
        let grid = setup.grid;
        let mines: Vec<Cell> =
            self.rows.concat().match_indices('M').map(|(cell, _)| cell).collect();
        let rows = grid.rows(|cell| if mines.binary_search(&cell).is_ok() { 'M' } else { '.' });
        ensure!(rows == self.rows, "the mines are not drawn as {grid} cells of M and .");
        ensure!(mines.len() == setup.mines, "there are {} mines, not {}", mines.len(), setup.mines);
        let first = cell_at(grid, self.first)?;
        ensure!(!mines.contains(&first), "the first cell is a mine");
        Ok(Deal { mines, first })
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
