//! The player's own names for points, and sets of them.

use std::ops::{BitAnd, BitOr};

use crate::games::gobang::rules::Point;

/// The widest and tallest board that the player can hold.
pub const MAX_SIZE: usize = 22;

/// A point as one number, `y * STRIDE + x`.
pub type Cell = usize;
pub const STRIDE: usize = 32;
pub const CELLS: usize = MAX_SIZE * STRIDE;

/// From a cell to the next, in each of the rules' four directions.
pub const STEPS: [isize; 4] = [1, STRIDE as isize, STRIDE as isize + 1, 1 - STRIDE as isize];

pub fn cell((x, y): Point) -> Cell {
    y * STRIDE + x
}

pub fn point(cell: Cell) -> Point {
    (cell % STRIDE, cell / STRIDE)
}

/// How far apart two cells are, across and down.
pub fn distance(a: Cell, b: Cell) -> (usize, usize) {
    let (a, b) = (point(a), point(b));
    (a.0.abs_diff(b.0), a.1.abs_diff(b.1))
}

/// Whether stones on these cells can easily work together: they are close, or could share a five.
pub fn related(a: Cell, b: Cell) -> bool {
    let (dx, dy) = distance(a, b);
    dx.max(dy) <= if dx == 0 || dy == 0 || dx == dy { 4 } else { 2 }
}

/// A set of cells, a bit for each. Iterating over it gives them in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct CellSet([u64; CELLS / 64]);

impl CellSet {
    pub fn insert(&mut self, cell: Cell) {
        self.0[cell / 64] |= 1 << (cell % 64);
    }

    pub fn toggle(&mut self, cell: Cell) {
        self.0[cell / 64] ^= 1 << (cell % 64);
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.0[cell / 64] & 1 << (cell % 64) != 0
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|&word| word == 0)
    }

    /// The cells within two steps of one of these, and those three steps off along a line. Some may
    /// be off the board.
    pub fn surroundings(&self) -> Self {
        // Three spare rows above and below take what spills over.
        let mut rows = [0_u32; MAX_SIZE + 6];
        for y in 0..MAX_SIZE {
            let row = (self.0[y / 2] >> (y % 2 * STRIDE)) as u32;
            if row != 0 {
                let close = row | row << 1 | row >> 1 | row << 2 | row >> 2;
                let far = row | row << 3 | row >> 3;
                let star = [far, close, close, close | far, close, close, far];
                rows[y..].iter_mut().zip(star).for_each(|(row, more)| *row |= more);
            }
        }
        Self(std::array::from_fn(|n| {
            u64::from(rows[2 * n + 4]) << STRIDE | u64::from(rows[2 * n + 3])
        }))
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|n| self.0[n] & other.0[n]))
    }
}

impl BitOr for CellSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|n| self.0[n] | other.0[n]))
    }
}

impl Extend<Cell> for CellSet {
    fn extend<I: IntoIterator<Item = Cell>>(&mut self, cells: I) {
        cells.into_iter().for_each(|cell| self.insert(cell));
    }
}

impl IntoIterator for CellSet {
    type Item = Cell;
    type IntoIter = Cells;

    fn into_iter(self) -> Cells {
        Cells { set: self, word: 0, bits: self.0[0] }
    }
}

pub struct Cells {
    set: CellSet,
    word: usize,
    bits: u64,
}

impl Iterator for Cells {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        while self.bits == 0 {
            self.word += 1;
            self.bits = *self.set.0.get(self.word)?;
        }
        let cell = self.word * 64 + self.bits.trailing_zeros() as usize;
        self.bits &= self.bits - 1;
        Some(cell)
    }
}
