//! The board as the player holds it: a word of bits for each column.

use std::iter::successors;

use crate::games::tetris::shapes::{Cells, SHAPES};

pub const WIDTH: usize = 10;

/// The landed cells. They count from 0 at the top left, so above the top `y` is negative.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Well {
    /// Bit 0 of a column is its cell on the floor.
    pub(super) columns: [u32; WIDTH],
    pub(super) height: i32,
}

/// A turn of a piece, let fall straight down from above the top.
#[derive(Clone, Copy, Debug)]
pub struct Placement {
    /// The turn's index in `SHAPES`.
    pub shape: usize,
    /// The column of its anchor, from 0.
    pub x: i32,
    /// Where it comes to rest.
    pub cells: Cells,
}

/// What came of landing a piece.
#[derive(Clone, Copy)]
pub struct Landed {
    /// The well, with the full rows gone.
    pub well: Well,
    /// How many rows went.
    pub rows: u32,
    /// How many of the piece's own cells went with them.
    pub cells_cleared: u32,
    /// The heights above the floor of the piece's cells, added up.
    pub cell_heights: u32,
}

impl Well {
    pub const TALLEST: usize = 24;

    /// A well of `height` rows, whose cell `(x, y)` from the top left is taken if `filled` says so.
    pub fn new(height: usize, filled: impl Fn(i32, i32) -> bool) -> Self {
        assert!(height <= Self::TALLEST, "a well of {height} rows is too tall");
        let height = height as i32;
        let column = |x| (0..height).fold(0, |bits, y| bits << 1 | u32::from(filled(x as i32, y)));
        Self { columns: std::array::from_fn(column), height }
    }

    /// How high each column is stacked, holes included.
    pub(super) fn heights(&self) -> [i32; WIDTH] {
        self.columns.map(|column| (u32::BITS - column.leading_zeros()) as i32)
    }

    /// Every straight drop of every turn of the piece that `shape` is a turn of.
    pub(super) fn placements(&self, shape: usize) -> impl Iterator<Item = Placement> {
        let free = self.heights().map(|stacked| self.height - stacked);
        let turns = successors(Some(shape), move |&turn| {
            Some(SHAPES[turn].next).filter(|&next| next != shape)
        });
        turns.flat_map(move |shape| {
            let xy = SHAPES[shape].xy;
            let (left, right) = xy.iter().fold((0, 0), |(l, r), &(dx, _)| (dx.min(l), dx.max(r)));
            (-left..WIDTH as i32 - right).map(move |x| {
                let stops = xy.map(|(dx, dy)| free[(x + dx) as usize] - 1 - dy);
                let y = stops.into_iter().fold(i32::MAX, i32::min);
                Placement { shape, x, cells: xy.map(|(dx, dy)| (x + dx, y + dy)) }
            })
        })
    }

    /// Lands a piece and clears the full rows; `None` if it sticks out of the top.
    pub(super) fn land(&self, cells: &Cells) -> Option<Landed> {
        if cells.iter().any(|&(_, y)| y < 0) {
            return None;
        }
        let cells = cells.map(|(x, y)| (x as usize, (self.height - 1 - y) as u32));
        let mut well = *self;
        for (x, level) in cells {
            well.columns[x] |= 1 << level;
        }
        let full = well.columns.iter().fold(u32::MAX, |full, column| full & column);
        well.delete_rows(full);
        Some(Landed {
            well,
            rows: full.count_ones(),
            cells_cleared: cells.iter().map(|&(_, level)| full >> level & 1).sum(),
            cell_heights: cells.iter().map(|&(_, level)| level).sum(),
        })
    }

    /// Takes out the rows whose bits are set, the highest first so that the others stay put.
    fn delete_rows(&mut self, mut rows: u32) {
        while let Some(level) = rows.checked_ilog2() {
            let below = (1 << level) - 1;
            self.columns = self.columns.map(|column| column & below | column >> 1 & !below);
            rows &= below;
        }
    }
}

#[cfg(test)]
pub mod tests {
    use super::*;

    /// A well from rows of `.` and `#`.
    pub fn well(rows: &[&str]) -> Well {
        Well::new(rows.len(), |x, y| rows[y as usize].as_bytes()[x as usize] == b'#')
    }

    #[test]
    fn each_piece_has_its_known_number_of_placements() {
        let empty = Well::new(20, |_, _| false);
        let counts = [0, 5, 10, 13, 14, 17, 18].map(|shape| empty.placements(shape).count());
        assert_eq!(counts, [34, 34, 34, 17, 17, 17, 9]);
    }

    #[test]
    fn rows_that_are_apart_clear_together() {
        let before = well(&["#.........", "#########.", ".########.", "#########."]);
        let landed = before.land(&[(9, 0), (9, 1), (9, 2), (9, 3)]).unwrap();
        assert_eq!(landed.well, well(&["..........", "..........", "#........#", ".#########"]));
        assert_eq!((landed.rows, landed.cells_cleared), (2, 2));
    }

    #[test]
    fn a_piece_that_sticks_out_does_not_land_even_if_it_fills_a_row() {
        let before = well(&["########..", ".#########"]);
        assert!(before.land(&[(8, -1), (9, -1), (8, 0), (9, 0)]).is_none());
    }
}
