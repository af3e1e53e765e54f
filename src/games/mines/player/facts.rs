//! What the numbers prove one at a time, and the clues that this leaves.

use anyhow::{Context, Result, anyhow};

use super::position::Position;
use crate::games::mines::grid::{Cell, Few, Grid};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fact {
    Open,
    /// Hidden, but known to have no mine.
    Safe,
    Mine,
    Unknown,
}

/// A number's message: so many mines lie among these unknown cells.
#[derive(Clone, Copy)]
pub struct Clue {
    /// The cell that shows the number.
    pub source: Cell,
    pub cells: Few,
    pub mines: usize,
}

#[derive(Clone)]
pub struct Facts {
    pub grid: Grid,
    facts: Vec<Fact>,
    /// The clues that still leave a choice.
    pub clues: Vec<Clue>,
    /// How many mines lie among the unknown cells.
    pub mines: usize,
}

impl Facts {
    pub fn of(position: &Position) -> Result<Self> {
        let Position { grid, ref numbers, mines } = *position;
        let fact = |number: &Option<u8>| number.map_or(Fact::Unknown, |_| Fact::Open);
        let clue = |source: Cell| {
            Some(Clue { source, mines: numbers[source]?.into(), cells: grid.around(source) })
        };
        let mut facts = Self {
            grid,
            facts: numbers.iter().map(fact).collect(),
            clues: grid.cells().filter_map(clue).collect(),
            mines,
        };
        facts
            .settle()
            .map_err(|cell| anyhow!("no layout of mines fits the number at {}", grid.name(cell)))?;
        facts.with_mines(mines).with_context(|| format!("the numbers need more than {mines} mines"))
    }

    pub fn fact(&self, cell: Cell) -> Fact {
        self.facts[cell]
    }

    pub fn unknown_cells(&self) -> impl Iterator<Item = Cell> {
        self.grid.cells().filter(|&cell| self.facts[cell] == Fact::Unknown)
    }

    pub fn unknown_around(&self, cell: Cell) -> Few {
        self.grid.around(cell).only(|near| self.facts[near] == Fact::Unknown)
    }

    pub fn count(&self, wanted: Fact) -> usize {
        self.facts.iter().filter(|&&fact| fact == wanted).count()
    }

    /// The facts if these unknown cells were mines and those were safe, unless that cannot be.
    pub fn supposing(&self, mines: &[Cell], safe: &[Cell]) -> Option<Self> {
        self.changed(|next| {
            mines.iter().for_each(|&cell| next.facts[cell] = Fact::Mine);
            safe.iter().for_each(|&cell| next.facts[cell] = Fact::Safe);
        })
    }

    /// The facts if a cell were opened and told of so many mines among its unknown neighbours.
    pub fn opening(&self, source: Cell, mines: usize) -> Option<Self> {
        self.changed(|next| {
            next.facts[source] = Fact::Open;
            next.clues.push(Clue { source, cells: self.unknown_around(source), mines });
        })
    }

    fn changed(&self, change: impl FnOnce(&mut Self)) -> Option<Self> {
        let mut next = self.clone();
        change(&mut next);
        next.settle().ok()?;
        next.with_mines(self.mines + self.count(Fact::Mine))
    }

    /// Takes the mines that are known from the board's `total`.
    fn with_mines(self, total: usize) -> Option<Self> {
        Some(Self { mines: total.checked_sub(self.count(Fact::Mine))?, ..self })
    }

    /// Applies the two plain rules until nothing more follows: a clue that has all its mines makes
    /// its other cells safe, and one that needs all its cells makes them mines. The error is a
    /// number that cannot be met.
    fn settle(&mut self) -> Result<(), Cell> {
        loop {
            let mut learnt = false;
            for clue in &mut self.clues {
                if clue.cells.iter().any(|cell| self.facts[cell] != Fact::Unknown) {
                    let found = clue.cells.iter().filter(|&cell| self.facts[cell] == Fact::Mine);
                    clue.mines = clue.mines.checked_sub(found.count()).ok_or(clue.source)?;
                    clue.cells = clue.cells.only(|cell| self.facts[cell] == Fact::Unknown);
                }
                let fact = match clue.mines {
                    0 => Fact::Safe,
                    mines if mines < clue.cells.len() => continue,
                    mines if mines == clue.cells.len() => Fact::Mine,
                    _ => return Err(clue.source),
                };
                learnt |= !clue.cells.is_empty();
                std::mem::take(&mut clue.cells).iter().for_each(|cell| self.facts[cell] = fact);
            }
            self.clues.retain(|clue| !clue.cells.is_empty());
            if !learnt {
                return Ok(());
            }
        }
    }
}
