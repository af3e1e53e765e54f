//! The computer player. It sees the numbers and the mine counter, and takes no notice of flags.
//!
//! It works in steps, each dearer than the last:
//!
//! 1. [`facts`]: what each number proves by itself.
//! 2. [`layouts`]: a count of every way to lay the other mines, which gives each cell's exact
//!    chance of a mine. Where the numbers are too tangled for that, [`estimate`] stands in.
//! 3. If no cell is safe, a guess: by [`endgame`], which is perfect, when few layouts are left, and
//!    otherwise by [`look_ahead`].
//!
//! For a hint, [`proof`] finds the simplest reason why a cell is safe.

mod budget;
mod chain;
mod endgame;
mod estimate;
mod facts;
mod layouts;
mod look_ahead;
mod position;
mod proof;
#[cfg(test)]
mod tests;
mod twins;

use anyhow::{Result, anyhow};

pub use self::budget::Budget;
use self::facts::{Fact, Facts};
use self::layouts::{Layouts, Uncounted};
pub use self::position::Position;
pub use self::proof::Proof;
use super::grid::Cell;

/// What the player would do next.
#[derive(Debug, PartialEq)]
pub enum Advice {
    /// Every cell that is certainly safe. There are none on a board that is won.
    Safe(Vec<Cell>),
    Guess(Cell, Why),
}

/// Why a guess was chosen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Why {
    /// It starts a way of playing that wins on this many of the layouts left, and none wins more.
    Endgame { wins: usize, layouts: usize },
    /// No number can ever settle it, so its news may as well come now.
    Unavoidable,
    /// It has the best mix of safety now and good moves afterwards.
    LookAhead,
    /// It is the safest, and nothing more is known.
    Safest,
}

impl Advice {
    /// The cells to open.
    pub fn cells(&self) -> &[Cell] {
        match self {
            Self::Safe(cells) => cells,
            Self::Guess(cell, _) => std::slice::from_ref(cell),
        }
    }
}

/// All that can be known about a position.
pub struct Analysis {
    facts: Facts,
    odds: Odds,
}

enum Odds {
    Exact(Layouts),
    Estimated(Vec<f64>),
}

impl Analysis {
    /// Fails if no layout of mines fits the position.
    pub fn of(position: &Position, budget: &mut Budget) -> Result<Self> {
        let facts = Facts::of(position)?;
        let odds = match Layouts::count(&facts, budget) {
            Ok(layouts) => Some(Odds::Exact(layouts)),
            Err(Uncounted::TooTangled) => estimate::chances(&facts, budget).map(Odds::Estimated),
            Err(Uncounted::Impossible) => None,
        };
        let odds =
            odds.ok_or_else(|| anyhow!("no layout of {} mines fits the numbers", position.mines))?;
        Ok(Self { facts, odds })
    }

    /// The chance that a cell holds a mine. It is 0 or 1 only when that is proved.
    pub fn chance(&self, cell: Cell) -> f64 {
        match &self.odds {
            Odds::Exact(layouts) => layouts.chance(cell),
            Odds::Estimated(chances) => chances[cell],
        }
    }

    pub fn is_exact(&self) -> bool {
        matches!(self.odds, Odds::Exact(_))
    }

    pub fn safe_cells(&self) -> Vec<Cell> {
        let is_safe =
            |&cell: &Cell| self.facts.fact(cell) != Fact::Open && self.chance(cell) == 0.0;
        self.facts.grid.cells().filter(is_safe).collect()
    }

    pub fn advice(&self, budget: &mut Budget) -> Advice {
        let safe = self.safe_cells();
        let in_doubt = self.facts.unknown_cells().filter(|&cell| self.chance(cell) < 1.0);
        match in_doubt.min_by(|&a, &b| self.chance(a).total_cmp(&self.chance(b))) {
            Some(safest) if safe.is_empty() => {
                let (cell, why) = self.best_guess(budget).unwrap_or((safest, Why::Safest));
                Advice::Guess(cell, why)
            }
            _ => Advice::Safe(safe),
        }
    }

    fn best_guess(&self, budget: &mut Budget) -> Option<(Cell, Why)> {
        let Odds::Exact(layouts) = &self.odds else { return None };
        // Setting aside the mines that the count has proved makes every later count shorter.
        let proved: Vec<_> =
            self.facts.unknown_cells().filter(|&cell| layouts.chance(cell) == 1.0).collect();
        let facts = self.facts.supposing(&proved, &[])?;
        let layouts = Layouts::count(&facts, budget).ok()?;
        endgame::best_guess(&facts, &layouts, budget)
            .or_else(|| look_ahead::best_guess(&facts, &layouts, budget))
    }
}
