//! Why a cell is safe, in terms that a person can check at a glance.

use super::analysis::Analysis;
use super::constraints::Constraint;
use crate::games::mines::rules::{Cell, Position, ShortList};

/// The simplest kinds come first. The cells in them are numbers that are open.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Proof {
    /// This number already has all its mines.
    Satisfied(Cell),
    /// The first number needs so many mines on the cells that it shares with the second that the
    /// second has none to spare.
    Overlap(Cell, Cell),
    /// No number sees the cell, and those that see others use up all the mines.
    Counter,
    /// It takes a longer argument, or the count of every layout.
    Layouts,
}

impl Proof {
    /// The simplest proof for one of the analysis's safe cells.
    pub fn of(cell: Cell, position: &Position, analysis: &Analysis) -> Self {
        let satisfied = position.constraints_on(cell).find(|constraint| constraint.mines == 0);
        let simple = satisfied.map(|constraint| Self::Satisfied(constraint.source));
        let fallback = if analysis.is_interior(cell) { Self::Counter } else { Self::Layouts };
        simple.or_else(|| position.overlap(cell)).unwrap_or(fallback)
    }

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

impl Position {
    /// The mines around a cell that are plain to see: each touches a number that has no other room.
    /// A [`Proof`] leans on no others, since those may follow from the very cell that it proves.
    pub fn plain_mines(&self, cell: Cell) -> ShortList {
        let is_full = |near| self.numbers[near] == Some(self.hidden_around(near).len() as u8);
        self.hidden_around(cell).only(|hidden| self.grid.around(hidden).iter().any(is_full))
    }

    fn hidden_around(&self, cell: Cell) -> ShortList {
        self.grid.around(cell).only(|near| self.numbers[near].is_none())
    }

    /// What the numbers around a cell say, once the plain mines are set aside.
    fn constraints_on(&self, cell: Cell) -> impl Iterator<Item = Constraint> {
        self.grid.around(cell).iter().filter_map(|source| {
            let number = usize::from(self.numbers[source]?);
            let found = self.plain_mines(source);
            let cells = self.hidden_around(source).only(|near| !found.contains(near));
            Some(Constraint { source, cells, mines: number - found.len() })
        })
    }

    fn overlap(&self, cell: Cell) -> Option<Proof> {
        self.constraints_on(cell).find_map(|second| {
            let fills_it = |first: &Constraint| {
                let unshared = first.cells.only(|other| !second.cells.contains(other));
                !first.cells.contains(cell) && first.mines == unshared.len() + second.mines
            };
            let first = second
                .cells
                .iter()
                .flat_map(|shared| self.constraints_on(shared))
                .find(fills_it)?;
            Some(Proof::Overlap(first.source, second.source))
        })
    }
}
