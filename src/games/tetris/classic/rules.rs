//! The original's rules. Each function gives the name of its twin in `Russia.c`.

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};

use crate::bios::TurboRand;
use crate::games::tetris::shapes::{Cells, SHAPES};

/// Columns and rows count from 1.
pub const COLUMNS: i32 = 10;
pub const ROWS: i32 = 20;
const POINTS_PER_SPEED: u32 = 30;

/// The landed cells, indexed `[x][y]`, inside a wall at both sides and along the floor. C: `board`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "Vec<String>", try_from = "Vec<String>")]
pub struct Board([[bool; ROWS as usize + 2]; COLUMNS as usize + 2]);

/// A shape, by its index in `SHAPES`, with its anchor on a cell of the board.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Piece {
    pub shape: usize,
    pub x: i32,
    pub y: i32,
}

/// The original's global variables.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Playfield {
    pub board: Board,
    pub piece: Piece,
    pub next: usize,
    pub score: u32,
    pub speed: u32,
    pub rand: TurboRand,
}

impl Board {
    pub fn new() -> Self {
        let wall = |x: usize, y: usize| x == 0 || x > COLUMNS as usize || y > ROWS as usize;
        Self(std::array::from_fn(|x| std::array::from_fn(|y| wall(x, y))))
    }

    pub fn is_set(&self, x: i32, y: i32) -> bool {
        self.0[x as usize][y as usize]
    }

    /// Whether a piece would overlap the wall or a landed cell. The sides count even above the board,
    /// or a piece could hang on a top corner. C: `Confilict`, so spelt.
    pub fn conflict(&self, piece: Piece) -> bool {
        let blocked = |(x, y)| !(1..=COLUMNS).contains(&x) || (y >= 1 && self.is_set(x, y));
        piece.cells().into_iter().any(blocked)
    }

    /// C: `RowFull`.
    fn row_full(&self, y: i32) -> bool {
        (1..=COLUMNS).all(|x| self.is_set(x, y))
    }

    /// Moves all above row `y` down over it. As in the original, row 1 is copied down but not emptied,
    /// so clearing a row cannot save a game that has reached the top. C: `DeleteRow`.
    fn delete_row(&mut self, y: i32) {
        for column in &mut self.0 {
            column.copy_within(1..y as usize, 2);
        }
    }

    /// Deletes the full rows, and returns the board as it was after each. C: `DeleteRows`.
    fn delete_rows(&mut self) -> Vec<Board> {
        let mut stages = Vec::new();
        for y in 1..=ROWS {
            if self.row_full(y) {
                self.delete_row(y);
                stages.push(self.clone());
            }
        }
        stages
    }

    /// C: `CheckGameOver`.
    pub fn check_game_over(&self) -> bool {
        (1..=COLUMNS).any(|x| self.is_set(x, 1))
    }
}

impl From<Board> for Vec<String> {
    fn from(board: Board) -> Self {
        let row = |y| (1..=COLUMNS).map(|x| if board.is_set(x, y) { '#' } else { '.' }).collect();
        (1..=ROWS).map(row).collect()
    }
}

impl TryFrom<Vec<String>> for Board {
    type Error = anyhow::Error;

    fn try_from(rows: Vec<String>) -> Result<Self> {
        let mut board = Self::new();
        for (y, row) in (1..=ROWS as usize).zip(&rows) {
            (1..=COLUMNS as usize).zip(row.chars()).for_each(|(x, c)| board.0[x][y] = c == '#');
        }
        ensure!(Vec::from(board.clone()) == rows, "the board is not 20 rows of ten . and #");
        Ok(board)
    }
}

impl Piece {
    fn entering(shape: usize) -> Self {
        Self { shape, x: 5, y: 1 }
    }

    pub fn cells(self) -> Cells {
        SHAPES[self.shape].xy.map(|(x, y)| (self.x + x, self.y + y))
    }

    pub fn moved(self, dx: i32, dy: i32) -> Self {
        Self { x: self.x + dx, y: self.y + dy, ..self }
    }
}

/// Deals a shape. Pieces with fewer turns get more of the 28 numbers for each, so that all seven are
/// equally likely. C: `GetNextShape`.
fn get_next_shape(rand: &mut TurboRand) -> usize {
    match rand.rand() as usize % 28 {
        i @ ..12 => i,
        i @ ..24 => 12 + (i - 12) / 2,
        _ => 18,
    }
}

/// The points for clearing so many rows at once: 1, 3, 6 or 10. C: `Bonus`.
fn bonus(rows: usize) -> u32 {
    (1..=rows as u32).sum()
}

impl Playfield {
    /// An empty board, with nothing dealt yet.
    pub fn new(rand: TurboRand) -> Self {
        Self { board: Board::new(), piece: Piece::entering(0), next: 0, score: 0, speed: 0, rand }
    }

    /// Deals the first piece and the first preview.
    pub fn begin(&mut self) {
        self.next = get_next_shape(&mut self.rand);
        self.deal();
    }

    /// The previewed shape starts to fall.
    pub fn deal(&mut self) {
        self.piece = Piece::entering(self.next);
        self.next = get_next_shape(&mut self.rand);
    }

    /// Where the piece would be after a step, if it can take it. C: `Moveable`.
    pub fn moveable(&self, dx: i32, dy: i32) -> Option<Piece> {
        Some(self.piece.moved(dx, dy)).filter(|&piece| !self.board.conflict(piece))
    }

    /// Where the piece would be after a turn, nudged aside if that is what it takes. C: `Rollable`.
    pub fn rollable(&self) -> Option<Piece> {
        let turned = Piece { shape: SHAPES[self.piece.shape].next, ..self.piece };
        let nudged = [0, -1, 1, -2, 2].map(|dx| turned.moved(dx, 0));
        nudged.into_iter().find(|&piece| !self.board.conflict(piece))
    }

    /// The piece falls when the timer's counter is above this. From speed 11 the original's figure is
    /// negative, and its piece falls as fast as the CPU runs; this one stays at a row a tick.
    pub fn ticks_per_row(&self) -> u32 {
        20 - 2 * self.speed.min(10)
    }

    /// Makes the piece part of the board. Its cells above row 1 are dropped.
    pub fn land(&mut self) {
        for (x, y) in self.piece.cells().into_iter().filter(|&(_, y)| y >= 1) {
            self.board.0[x as usize][y as usize] = true;
        }
    }

    /// Deletes and scores the full rows. Returns the board as it was after each, to draw them by.
    pub fn clear_rows(&mut self) -> Vec<Board> {
        let stages = self.board.delete_rows();
        self.score = self.score.saturating_add(bonus(stages.len()));
        if self.score.div_ceil(POINTS_PER_SPEED) > self.speed + 1 {
            self.speed += 1;
        }
        stages
    }

    /// Whether a piece from a save, whose numbers may be anything, is in a free place.
    pub fn has_room_for(&self, piece @ Piece { shape, x, y }: Piece) -> bool {
        let on_board = (0..=COLUMNS + 1).contains(&x) && (1..=ROWS).contains(&y);
        shape < SHAPES.len() && on_board && !self.board.conflict(piece)
    }

    /// Refuses a game from a save that play could not have reached.
    pub fn validate(&self) -> Result<()> {
        ensure!(self.next < SHAPES.len(), "there is no such shape");
        ensure!(self.has_room_for(self.piece), "the piece is not in a free place");
        ensure!(self.speed <= self.score / POINTS_PER_SPEED, "the speed is too high for the score");
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A game whose board ends in these rows.
    fn field(rows: &[&str], piece: Piece) -> Playfield {
        let mut all = vec![".".repeat(10); 20 - rows.len()];
        all.extend(rows.iter().map(|row| row.to_string()));
        Playfield { board: all.try_into().unwrap(), piece, ..Playfield::new(TurboRand::srand(1)) }
    }

    #[test]
    fn rows_that_are_not_neighbours_go_together() {
        let rows = ["#########.", "##.######.", "#########.", ".########."];
        let mut field = field(&rows, Piece { shape: 16, x: 10, y: 20 });
        field.land();
        field.clear_rows();
        assert_eq!(Vec::from(field.board)[17..], ["..........", "##.#######", ".#########"]);
        assert_eq!(field.score, 3);
    }

    #[test]
    fn the_speed_rises_above_each_thirty_points_and_not_at_them() {
        for (score, speed) in [(29, 0), (30, 1)] {
            let mut field =
                Playfield { score, ..field(&["#########."], Piece { shape: 16, x: 10, y: 20 }) };
            field.land();
            field.clear_rows();
            assert_eq!(field.speed, speed);
        }
    }

    #[test]
    fn the_long_piece_turns_as_it_appears_and_against_a_wall() {
        let turned = |x| field(&[], Piece { shape: 16, x, y: 1 }).rollable();
        assert_eq!(turned(5), Some(Piece { shape: 17, x: 5, y: 1 }));
        assert_eq!(turned(10), Some(Piece { shape: 17, x: 8, y: 1 }));
    }
}
