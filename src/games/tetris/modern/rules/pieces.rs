//! The seven pieces, and how they turn under the Super Rotation System.

use serde::{Deserialize, Serialize};

use crate::games::tetris::shapes::Cells;

/// The width of the board.
pub const COLUMNS: i32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Kind {
    I,
    O,
    T,
    S,
    Z,
    J,
    L,
}

impl Kind {
    pub const ALL: [Self; 7] = [Self::I, Self::O, Self::T, Self::S, Self::Z, Self::J, Self::L];

    pub fn letter(self) -> char {
        char::from(b"IOTSZJL"[self as usize])
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.letter() == letter)
    }

    /// Its cells as it comes in, within the square that it turns in. y points down.
    pub fn cells(self) -> Cells {
        match self {
            Self::I => [(0, 1), (1, 1), (2, 1), (3, 1)],
            Self::O => [(0, 0), (1, 0), (0, 1), (1, 1)],
            Self::T => [(1, 0), (0, 1), (1, 1), (2, 1)],
            Self::S => [(1, 0), (2, 0), (0, 1), (1, 1)],
            Self::Z => [(0, 0), (1, 0), (1, 1), (2, 1)],
            Self::J => [(0, 0), (0, 1), (1, 1), (2, 1)],
            Self::L => [(2, 0), (0, 1), (1, 1), (2, 1)],
        }
    }

    /// The side of that square.
    pub fn side(self) -> i32 {
        match self {
            Self::I => 4,
            Self::O => 2,
            _ => 3,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Turn {
    Clockwise,
    Anticlockwise,
    Half,
}

/// A piece with the top left of its square on cell (x, y), after so many clockwise quarter turns.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Piece {
    pub kind: Kind,
    pub turns: u8,
    pub x: i32,
    pub y: i32,
}

/// The nudges to try, in order, when turning clockwise from each of the four positions. y points up
/// here, as it does wherever these tables are published.
type Kicks = [[(i32, i32); 5]; 4];

const KICKS: Kicks = [
    [(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)],
    [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
    [(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)],
    [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
];

const KICKS_OF_I: Kicks = [
    [(0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)],
    [(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)],
    [(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)],
    [(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)],
];

/// The system has no half turn. Ours tries in place, and then a cell up, right and left.
const KICKS_OF_HALF_TURN: [(i32, i32); 4] = [(0, 0), (0, 1), (1, 0), (-1, 0)];

impl Piece {
    /// A new piece, in the middle of row `y`.
    pub fn entering(kind: Kind, y: i32) -> Self {
        Self { kind, turns: 0, x: (COLUMNS - kind.side()) / 2, y }
    }

    pub fn cells(self) -> Cells {
        self.kind.cells().map(|cell| self.place(cell))
    }

    /// Where a cell of the unturned square is on the board.
    pub fn place(self, cell: (i32, i32)) -> (i32, i32) {
        let (x, y) = (0..self.turns).fold(cell, |(x, y), _| (self.kind.side() - 1 - y, x));
        (self.x + x, self.y + y)
    }

    pub fn moved(self, dx: i32, dy: i32) -> Self {
        Self { x: self.x + dx, y: self.y + dy, ..self }
    }

    /// The places where a turn may end, in the order that they are tried. An anticlockwise turn
    /// undoes a clockwise one, so it tries that turn's nudges in the opposite direction.
    pub fn kicks(self, turn: Turn) -> Vec<Self> {
        let table = if self.kind == Kind::I { &KICKS_OF_I } else { &KICKS };
        let after = |quarters| (self.turns + quarters) % 4;
        let (turns, nudges, sign): (_, &[_], _) = match turn {
            Turn::Clockwise => (after(1), &table[usize::from(self.turns)], 1),
            Turn::Half => (after(2), &KICKS_OF_HALF_TURN, 1),
            Turn::Anticlockwise => (after(3), &table[usize::from(after(3))], -1),
        };
        nudges.iter().map(|(x, up)| Self { turns, ..self }.moved(sign * x, -sign * up)).collect()
    }
}
