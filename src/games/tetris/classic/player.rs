//! The original's rules, as the shared computer player steers by them.

use super::rules::{Playfield, ROWS};
use crate::games::tetris::player::{Steerable, Step, Well};
use crate::games::tetris::shapes::Cells;

// The original counts its columns and rows from 1, and the player from 0.
impl Steerable for Playfield {
    fn step(&mut self, step: Step) -> bool {
        let moved = match step {
            Step::Left => self.moveable(-1, 0),
            Step::Right => self.moveable(1, 0),
            Step::Turn => self.rollable(),
        };
        moved.map(|piece| self.piece = piece).is_some()
    }

    fn cells(&self) -> Cells {
        self.piece.moved(-1, -1).cells()
    }

    fn landing(&self) -> Cells {
        let fall = (1..).take_while(|&rows| self.moveable(0, rows).is_some()).count();
        self.piece.moved(-1, fall as i32 - 1).cells()
    }

    fn well(&self) -> Well {
        Well::new(ROWS as usize, |x, y| self.board.is_set(x + 1, y + 1))
    }

    fn preview(&self) -> usize {
        self.next
    }
}
