//! What the numbers prove one at a time, and the constraints that this leaves.

use anyhow::{Context, Result, anyhow};

use crate::games::mines::rules::{Cell, Grid, Position, ShortList};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Known {
    Open,
    /// Hidden, but known to have no mine.
    Safe,
    Mine,
    Unknown,
}

/// What a number demands: so many mines lie among these unknown cells.
#[derive(Clone, Copy)]
pub struct Constraint {
    /// The cell that shows the number.
    pub source: Cell,
    pub cells: ShortList,
    pub mines: usize,
}

#[derive(Clone)]
pub struct Deductions {
    pub grid: Grid,
    cells: Vec<Known>,
    /// The constraints that still leave a choice.
    pub constraints: Vec<Constraint>,
    /// How many mines lie among the unknown cells.
    pub mines: usize,
}

impl Deductions {
    pub fn of(position: &Position) -> Result<Self> {
        let Position { grid, ref numbers, mines } = *position;
        let known = |number: &Option<u8>| number.map_or(Known::Unknown, |_| Known::Open);
        let constraint = |source: Cell| {
            Some(Constraint { source, mines: numbers[source]?.into(), cells: grid.around(source) })
        };
        let mut deductions = Self {
            grid,
            cells: numbers.iter().map(known).collect(),
            constraints: grid.cells().filter_map(constraint).collect(),
            mines,
        };
        deductions
            .propagate()
            .map_err(|cell| anyhow!("no layout of mines fits the number at {}", grid.name(cell)))?;
        deductions
            .with_mines(mines)
            .with_context(|| format!("the numbers need more than {mines} mines"))
    }

    pub fn known(&self, cell: Cell) -> Known {
        self.cells[cell]
    }

    pub fn unknown_cells(&self) -> impl Iterator<Item = Cell> {
        self.grid.cells().filter(|&cell| self.cells[cell] == Known::Unknown)
    }

    pub fn unknown_around(&self, cell: Cell) -> ShortList {
        self.grid.around(cell).only(|near| self.cells[near] == Known::Unknown)
    }

    pub fn count(&self, wanted: Known) -> usize {
        self.cells.iter().filter(|&&known| known == wanted).count()
    }

    /// The deductions if these unknown cells were mines and those were safe, unless that cannot be.
    pub fn supposing(&self, mines: &[Cell], safe: &[Cell]) -> Option<Self> {
        self.changed(|next| {
            mines.iter().for_each(|&cell| next.cells[cell] = Known::Mine);
            safe.iter().for_each(|&cell| next.cells[cell] = Known::Safe);
        })
    }

    /// The deductions if a cell were opened and told of so many mines among its unknown neighbours.
    pub fn opening(&self, source: Cell, mines: usize) -> Option<Self> {
        self.changed(|next| {
            next.cells[source] = Known::Open;
            next.constraints.push(Constraint { source, cells: self.unknown_around(source), mines });
        })
    }

    fn changed(&self, change: impl FnOnce(&mut Self)) -> Option<Self> {
        let mut next = self.clone();
        change(&mut next);
        next.propagate().ok()?;
        next.with_mines(self.mines + self.count(Known::Mine))
    }

    /// Takes the mines that are known from the board's `total`.
    fn with_mines(self, total: usize) -> Option<Self> {
        Some(Self { mines: total.checked_sub(self.count(Known::Mine))?, ..self })
    }

    /// Applies the two plain rules until nothing more follows: a constraint that has all its mines makes
    /// its other cells safe, and one that needs all its cells makes them mines. The error is a
    /// number that cannot be met.
    fn propagate(&mut self) -> Result<(), Cell> {
        loop {
            let mut learnt = false;
            for constraint in &mut self.constraints {
                if constraint.cells.iter().any(|cell| self.cells[cell] != Known::Unknown) {
                    let found =
                        constraint.cells.iter().filter(|&cell| self.cells[cell] == Known::Mine);
                    constraint.mines =
                        constraint.mines.checked_sub(found.count()).ok_or(constraint.source)?;
                    constraint.cells =
                        constraint.cells.only(|cell| self.cells[cell] == Known::Unknown);
                }
                let known = match constraint.mines {
                    0 => Known::Safe,
                    mines if mines < constraint.cells.len() => continue,
                    mines if mines == constraint.cells.len() => Known::Mine,
                    _ => return Err(constraint.source),
                };
                learnt |= !constraint.cells.is_empty();
                std::mem::take(&mut constraint.cells)
                    .iter()
                    .for_each(|cell| self.cells[cell] = known);
            }
            self.constraints.retain(|constraint| !constraint.cells.is_empty());
            if !learnt {
                return Ok(());
            }
        }
    }
}
