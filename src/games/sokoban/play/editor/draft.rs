//! A level that is being made. Unlike a position, it may have no man yet.

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};

use crate::games::sokoban::formats::board::{Board, LONGEST_SIDE};
use crate::games::sokoban::formats::collection::{Level, tidy};
use crate::games::sokoban::rules::{Direction, Square};

pub const SHORTEST_SIDE: usize = 3;
/// A level is given room to grow, up to the size of the classic ones.
const USUAL_SIZE: (usize, usize) = (19, 13);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    pub title: String,
    pub author: String,
    pub comment: String,
    width: usize,
    /// ` #.$*@+`, row after row.
    squares: String,
}

impl Draft {
    /// An empty room.
    pub fn new() -> Self {
        let (wall, floor) = ("#".repeat(11), format!("#{:9}#", ""));
        let mut board = Board::new(1);
        (0..9).for_each(|row| board.add_row(if row % 8 == 0 { &wall } else { &floor }.as_bytes()));
        Self::of(&Level::new("", board))
    }

    pub fn of(level: &Level) -> Self {
        let Level { title, author, comment, board, .. } = level.clone();
        let (width, height) = (board.width(), board.height());
        let squares = board.rows().map(|row| format!("{row:width$}")).collect();
        let draft = Self { title, author, comment, width, squares };
        let roomy = |side: usize, usual: usize| (side + 2).clamp(usual, LONGEST_SIDE);
        draft.resized(roomy(width, USUAL_SIZE.0), roomy(height, USUAL_SIZE.1))
    }

    /// Refuses a stored draft that has been tampered with.
    pub fn checked(self) -> Result<Self> {
        let sides = SHORTEST_SIDE..=LONGEST_SIDE;
        ensure!(sides.contains(&self.width) && sides.contains(&self.height()));
        ensure!(self.squares.len().is_multiple_of(self.width));
        ensure!(self.squares.chars().all(|symbol| " #.$*@+".contains(symbol)));
        Ok(self)
    }

    pub fn level(&self) -> Level {
        let mut board = Board::new(1);
        self.squares.as_bytes().chunks(self.width).for_each(|row| board.add_row(row));
        let (author, comment) = (tidy(&self.author), tidy(&self.comment));
        Level { author, comment, ..Level::new(&self.title, board) }
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.squares.len() / self.width
    }

    /// The same, in the middle of a sheet of another size. That is never too small for the board.
    pub fn resized(&self, width: usize, height: usize) -> Self {
        let board = self.level().board;
        let (width, height) = (width.max(board.width()), height.max(board.height()));
        let (left, top) = ((width - board.width()) / 2, (height - board.height()) / 2);
        let rows = board.rows().map(|row| format!("{:left$}{row:rest$}", "", rest = width - left));
        let mut squares = " ".repeat(top * width);
        squares.extend(rows);
        squares += &" ".repeat(width * height - squares.len());
        Self { width, squares, ..self.clone() }
    }

    /// Puts a symbol on a square. A box or the man shares it with a goal, and there is one man.
    pub fn put(&mut self, square: Square, symbol: u8) {
        let old = self.squares.as_bytes()[square];
        let new = match (symbol, old) {
            (b'$', b'.' | b'*' | b'+') | (b'.', b'$' | b'*') => b'*',
            (b'@', b'.' | b'*' | b'+') | (b'.', b'@' | b'+') => b'+',
            _ => symbol,
        };
        if matches!(new, b'@' | b'+') {
            self.squares = self.squares.replace('@', " ").replace('+', ".");
        }
        self.squares.replace_range(square..=square, char::from(new).encode_utf8(&mut [0]));
    }

    pub fn neighbour(&self, square: Square, direction: Direction) -> Option<Square> {
        direction.next(square, self.width, self.squares.len())
    }

    /// Each square's symbol, or `None` for bare floor that no wall parts from the edge of the sheet.
    pub fn symbols(&self) -> Vec<Option<u8>> {
        let symbols = self.squares.as_bytes();
        let is_on_edge =
            |&at: &Square| Direction::ALL.iter().any(|&way| self.neighbour(at, way).is_none());
        let mut waiting: Vec<Square> = (0..symbols.len()).filter(is_on_edge).collect();
        let mut outside = vec![false; symbols.len()];
        while let Some(square) = waiting.pop() {
            if symbols[square] != b'#' && !std::mem::replace(&mut outside[square], true) {
                waiting
                    .extend(Direction::ALL.iter().filter_map(|&way| self.neighbour(square, way)));
            }
        }
        let shown =
            |(&symbol, outside): (&u8, bool)| (symbol != b' ' || !outside).then_some(symbol);
        symbols.iter().zip(outside).map(shown).collect()
    }
}
