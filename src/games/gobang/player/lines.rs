//! The board as bits: a word for each row, column and diagonal.

use super::cells::{self, Cell, MAX_SIZE};
use super::shapes::{Line, SIGHT};

#[derive(Clone, PartialEq)]
pub struct Lines([[Line; 2 * MAX_SIZE]; 4]);

impl Lines {
    /// Every cell is wall, until it is [toggled](Self::toggle).
    pub const WALLS: Self = Self([[Line::MAX; 2 * MAX_SIZE]; 4]);

    /// The whole line through `cell`, and how far along it the cell is.
    pub fn through(&self, cell: Cell, direction: usize) -> (Line, usize) {
        let (index, place) = locate(cell, direction);
        (self.0[direction][index], place)
    }

    /// The line through `cell`, from [`SIGHT`] cells before it.
    pub fn around(&self, cell: Cell, direction: usize) -> Line {
        let (line, place) = self.through(cell, direction);
        line >> (2 * place)
    }

    /// The two bits of one cell.
    pub fn bits(&self, cell: Cell) -> Line {
        self.around(cell, 0) >> (2 * SIGHT) & 0b11
    }

    /// Fills an empty cell with `bits`, or empties a cell that holds them.
    pub fn toggle(&mut self, cell: Cell, bits: Line) {
        for direction in 0..4 {
            let (index, place) = locate(cell, direction);
            self.0[direction][index] ^= bits << (2 * (place + SIGHT));
        }
    }
}

/// Which line of a direction holds `cell`, and how far along it the cell is.
fn locate(cell: Cell, direction: usize) -> (usize, usize) {
    let (x, y) = cells::point(cell);
    match direction {
        0 => (y, x),
        1 => (x, y),
        2 => (MAX_SIZE + x - y, x),
        _ => (x + y, x),
    }
}

/// The low bit of each empty cell of a line.
pub fn empties(line: Line) -> Line {
    !(line | line >> 1) & 0x5555_5555_5555_5555
}
