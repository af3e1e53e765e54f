//! Modern rules, as the shared computer player steers by them.

use super::rules::{Playfield, ROWS, Turn};
use crate::games::tetris::player::{Steerable, Step, Well};
use crate::games::tetris::shapes::Cells;

/// For each `Kind`, one of its turns in `SHAPES`.
const CLASSIC_SHAPES: [usize; 7] = [16, 18, 8, 12, 14, 4, 0];

impl Steerable for Playfield {
    fn step(&mut self, step: Step) -> bool {
        match step {
            Step::Left => self.shift(-1),
            Step::Right => self.shift(1),
            Step::Turn => self.rotate(Turn::Clockwise),
        }
    }

    fn cells(&self) -> Cells {
        self.piece.cells()
    }

    fn landing(&self) -> Cells {
        self.ghost().cells()
    }

    fn well(&self) -> Well {
        Well::new(ROWS as usize, |x, y| self.matrix.at(x, y).is_some())
    }

    fn preview(&self) -> usize {
        CLASSIC_SHAPES[self.queue[0] as usize]
    }
}
