//! What can be known about a position, and the move that follows from it.

use anyhow::{Result, anyhow};

use super::constraints::{Deductions, Known};
use super::frontier::CountError;
use super::layouts::Layouts;
use super::{endgame, estimate, look_ahead};
use crate::games::budget::Budget;
use crate::games::mines::rules::{Cell, Position};

/// What the player would do next.
#[derive(Debug, PartialEq)]
pub enum Advice {
    /// Every cell that is certainly safe. There are none on a board that is won.
    Safe(Vec<Cell>),
    Guess(Cell, Reason),
}

/// Why a guess was chosen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    /// It starts a way of playing that wins on this many of the layouts left, and none wins more.
    Endgame { wins: usize, layouts: usize },
    /// No number can ever settle it. It has to be guessed some time, and its number may help now.
    FiftyFifty,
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
    deductions: Deductions,
    odds: Odds,
}

enum Odds {
    Exact(Layouts),
    Estimated(Vec<f64>),
}

impl Analysis {
    /// Fails if no layout of mines fits the position.
    pub fn of(position: &Position, budget: &mut Budget) -> Result<Self> {
        let deductions = Deductions::of(position)?;
        let odds = match Layouts::count(&deductions, budget) {
            Ok(layouts) => Some(Odds::Exact(layouts)),
            Err(CountError::TooComplex) => {
                estimate::chances(&deductions, budget).map(Odds::Estimated)
            }
            Err(CountError::Impossible) => None,
        };
        let odds =
            odds.ok_or_else(|| anyhow!("no layout of {} mines fits the numbers", position.mines))?;
        Ok(Self { deductions, odds })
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

    /// Whether the cell is known to be out of every number's reach.
    pub fn is_interior(&self, cell: Cell) -> bool {
        matches!(&self.odds, Odds::Exact(layouts) if layouts.is_interior(cell))
    }

    pub fn safe_cells(&self) -> Vec<Cell> {
        let is_safe =
            |&cell: &Cell| self.deductions.known(cell) != Known::Open && self.chance(cell) == 0.0;
        self.deductions.grid.cells().filter(is_safe).collect()
    }

    pub fn advice(&self, budget: &mut Budget) -> Advice {
        let safe = self.safe_cells();
        let in_doubt = self.deductions.unknown_cells().filter(|&cell| self.chance(cell) < 1.0);
        match in_doubt.min_by(|&a, &b| self.chance(a).total_cmp(&self.chance(b))) {
            Some(safest) if safe.is_empty() => {
                let (cell, reason) = self.best_guess(budget).unwrap_or((safest, Reason::Safest));
                Advice::Guess(cell, reason)
            }
            _ => Advice::Safe(safe),
        }
    }

    fn best_guess(&self, budget: &mut Budget) -> Option<(Cell, Reason)> {
        let Odds::Exact(layouts) = &self.odds else { return None };
        // Setting aside the mines that the count has proved makes every later count shorter.
        let proved: Vec<_> =
            self.deductions.unknown_cells().filter(|&cell| layouts.chance(cell) == 1.0).collect();
        let deductions = self.deductions.supposing(&proved, &[])?;
        let layouts = Layouts::count(&deductions, budget).ok()?;
        if let Some((cell, wins, layouts)) = endgame::best_guess(&deductions, &layouts, budget) {
            return Some((cell, Reason::Endgame { wins, layouts }));
        }
        let (cell, is_fifty_fifty) = look_ahead::best_guess(&deductions, &layouts, budget)?;
        Some((cell, if is_fifty_fifty { Reason::FiftyFifty } else { Reason::LookAhead }))
    }
}
