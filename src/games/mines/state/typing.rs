//! The original's way to play: type a row and a column, or `0 0` and then a cell to flag it.

use crate::games::mines::rules::{Cell, Grid, Move};
use crate::prelude::*;

/// One more than any row or column has, so that a slip is refused and not cut down to a real cell.
const MOST_DIGITS: usize = 3;

/// A move that is being typed.
#[derive(Clone, Default)]
pub struct Typing {
    /// Digits, with a space after each number that is finished.
    line: String,
    /// `0 0` has been typed.
    flagging: bool,
}

/// What a key leads to.
#[derive(Debug, PartialEq)]
pub enum Typed {
    GoesOn,
    Cancelled,
    Done(Move),
    Refused(String),
}

impl Typing {
    pub fn take(&mut self, key: Key, grid: Grid) -> Typed {
        let in_a_number = self.line.ends_with(|last: char| last != ' ');
        match (key, key.char(), &self.numbers()[..]) {
            (VK_ESC | VK_LEFT | VK_RIGHT | VK_UP | VK_DOWN, ..) => return Typed::Cancelled,
            // It never ends the typing, or one press too many would be an undo.
            (VK_BACKSPACE, ..) => _ = self.line.pop(),
            (_, Some(digit @ '0'..='9'), _) => self.add_digit(digit),
            (VK_ENTER, _, [0, 0]) | (_, Some(' ' | ','), [0, 0]) if !self.flagging => {
                *self = Self { line: String::new(), flagging: true };
            }
            (VK_ENTER, _, &[row, column]) => {
                return finish(
                    grid,
                    row,
                    column,
                    if self.flagging { Move::Flag } else { Move::Open },
                );
            }
            (_, Some('f' | 'F'), &[row, column]) => return finish(grid, row, column, Move::Flag),
            (VK_ENTER | VK_TAB, ..) | (_, Some(' ' | ',' | '.'), _) if in_a_number => {
                self.line.push(' ');
            }
            _ if self.line.is_empty() && !self.flagging => return Typed::Cancelled,
            _ => {}
        }
        Typed::GoesOn
    }

    /// The row and the column, from 0, as far as they have been typed.
    pub fn place(&self) -> [Option<usize>; 2] {
        let numbers = self.numbers();
        [0, 1].map(|index| numbers.get(index)?.checked_sub(1))
    }

    pub fn prompt(&self) -> String {
        let verb = if self.flagging { "Flag" } else { "Open" };
        match self.line.split_once(' ') {
            None => format!("{verb} row {}_", self.line),
            Some((row, column)) => format!("{verb} row {row}, column {column}_"),
        }
    }

    fn numbers(&self) -> Vec<usize> {
        self.line.split(' ').filter_map(|digits| digits.parse().ok()).collect()
    }

    fn add_digit(&mut self, digit: char) {
        if let [last] | [_, last] = self.line.split(' ').collect::<Vec<_>>()[..]
            && last.len() < MOST_DIGITS
        {
            self.line.push(digit);
        }
    }
}

fn finish(grid: Grid, row: usize, column: usize, kind: fn(Cell) -> Move) -> Typed {
    let place = column.checked_sub(1).zip(row.checked_sub(1));
    match place.and_then(|(x, y)| grid.cell(x, y)) {
        Some(cell) => Typed::Done(kind(cell)),
        None => Typed::Refused(format!(
            "There is no row {row}, column {column}: rows go from 1 to {}, and columns to {}.",
            grid.height, grid.width
        )),
    }
}
