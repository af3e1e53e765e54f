//! Why a cell is safe, in terms that a person can check.

use super::facts::{Clue, Fact};
use super::{Analysis, Odds};
use crate::games::mines::grid::Cell;

/// The simplest kinds come first. The cells in them are numbers that are open.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Proof {
    /// This number already has all its mines.
    Satisfied(Cell),
    /// The first number puts so many mines on the cells that it shares with the second that the
    /// second has none to spare.
    Overlap(Cell, Cell),
    /// No number sees the cell, and those that see others use up all the mines.
    Counter,
    /// Nothing short of trying every layout shows it.
    Layouts,
}

impl Proof {
    pub fn difficulty(self) -> u8 {
        match self {
            Self::Satisfied(_) => 0,
            Self::Overlap(..) => 1,
            Self::Counter => 2,
            Self::Layouts => 3,
        }
    }

    pub fn numbers(self) -> Vec<Cell> {
        match self {
            Self::Satisfied(number) => vec![number],
            Self::Overlap(first, second) => vec![first, second],
            Self::Counter | Self::Layouts => Vec::new(),
        }
    }
}

impl Analysis {
    /// The simplest proof for one of the [`safe_cells`](Self::safe_cells). `number` gives what an
    /// open cell shows.
    pub fn proof(&self, cell: Cell, number: impl Fn(Cell) -> Option<u8>) -> Proof {
        let is_satisfied =
            |&near: &Cell| number(near) == Some(self.plain_mines(near).count() as u8);
        let in_sea = matches!(&self.odds, Odds::Exact(layouts) if layouts.in_sea(cell));
        let satisfied = self.facts.grid.around(cell).iter().find(is_satisfied);
        let simple = satisfied.map(Proof::Satisfied).or_else(|| self.overlap(cell));
        simple.unwrap_or(if in_sea { Proof::Counter } else { Proof::Layouts })
    }

    /// The mines around a cell that the numbers prove one at a time. A [`Proof`] leans on no others.
    pub fn plain_mines(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.facts.grid.around(cell).only(|near| self.facts.fact(near) == Fact::Mine).iter()
    }

    fn overlap(&self, cell: Cell) -> Option<Proof> {
        let clues = &self.facts.clues;
        clues.iter().filter(|second| second.cells.contains(cell)).find_map(|second| {
            let fills_it = |first: &&Clue| {
                let unshared = first.cells.only(|other| !second.cells.contains(other));
                !first.cells.contains(cell) && first.mines == unshared.len() + second.mines
            };
            clues.iter().find(fills_it).map(|first| Proof::Overlap(first.source, second.source))
        })
    }
}
