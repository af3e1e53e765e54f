//! The board, and how its tiles slide and join.

use std::collections::VecDeque;
use std::ops::{Index, IndexMut};

use anyhow::{Error, Result, ensure};
use serde::{Deserialize, Serialize};

use crate::games::random::Random;

pub const SIZE: usize = 4;

/// Sixteen cells cannot hold the tiles that it would take to make a larger one.
pub const LARGEST_TILE: u32 = 131_072;

/// `(x, y)`, from the top left.
pub type Cell = (usize, usize);

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    Left,
    Up,
    Right,
    Down,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Left, Self::Up, Self::Right, Self::Down];

    /// The cells of the `n`th row or column, from the side that the tiles move toward.
    /// C++: `ReservedLst` turns the line round for Right and Down.
    fn line(self, n: usize) -> [Cell; SIZE] {
        let mut line = std::array::from_fn(|along| match self {
            Self::Left | Self::Right => (along, n),
            Self::Up | Self::Down => (n, along),
        });
        if matches!(self, Self::Right | Self::Down) {
            line.reverse();
        }
        line
    }
}

/// The tiles, row by row, with 0 for an empty cell. C++: `m_nArray`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Vec<u32>>")]
pub struct Board([[u32; SIZE]; SIZE]);

/// Where one tile goes in a move. Two that join have the same `to`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Journey {
    pub tile: u32,
    pub from: Cell,
    pub to: Cell,
}

/// A move, before the new tile appears.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Slide {
    pub board: Board,
    pub journeys: Vec<Journey>,
    /// The cells where two tiles became one.
    pub joined: Vec<Cell>,
}

impl Board {
    /// A new game's board. C++: `Reset`.
    pub fn reset(random: &mut Random) -> Self {
        let mut board = Self::default();
        board.add_random_tile(random);
        board.add_random_tile(random);
        board
    }

    /// Puts a 2, or one time in ten a 4, on an empty cell, of which every move leaves one.
    /// C++: `RandonNum`.
    pub fn add_random_tile(&mut self, random: &mut Random) -> Cell {
        let empty: Vec<_> = cells().filter(|&cell| self[cell] == 0).collect();
        let cell = empty[random.below(empty.len())];
        self[cell] = if random.below(10) == 0 { 4 } else { 2 };
        cell
    }

    /// Moves every line; `None` if that changes nothing. C++: `Up`, `Down`, `Left` and `Right`.
    pub fn slide(&self, direction: Direction) -> Option<Slide> {
        let mut slide = Slide::default();
        for n in 0..SIZE {
            let line = direction.line(n);
            let tiles = line.iter().map(|&cell| (self[cell], cell)).filter(|&(tile, _)| tile != 0);
            slide.add(tiles.collect(), line);
        }
        (slide.board != *self).then_some(slide)
    }

    /// Whether no cell is empty and no neighbours are equal. C++: `CalcEnd`.
    pub fn calc_end(&self) -> bool {
        cells().all(|(x, y)| {
            let tile = self[(x, y)];
            let joins_right = x + 1 < SIZE && self[(x + 1, y)] == tile;
            let joins_below = y + 1 < SIZE && self[(x, y + 1)] == tile;
            tile != 0 && !joins_right && !joins_below
        })
    }

    pub fn largest(&self) -> u32 {
        cells().map(|cell| self[cell]).fold(0, u32::max)
    }
}

impl Slide {
    /// Lays a line's tiles along it again, joining equal neighbours once each. C++: `Add`.
    fn add(&mut self, mut tiles: VecDeque<(u32, Cell)>, line: [Cell; SIZE]) {
        for to in line {
            let Some(first) = tiles.pop_front() else { break };
            let twin = tiles.pop_front_if(|next| next.0 == first.0);
            for (tile, from) in [first].into_iter().chain(twin) {
                self.board[to] += tile;
                self.journeys.push(Journey { tile, from, to });
            }
            self.joined.extend(twin.map(|_| to));
        }
    }

    /// Each tile that is made scores its value.
    pub fn points(&self) -> u64 {
        self.joined.iter().map(|&cell| u64::from(self.board[cell])).sum()
    }
}

/// Every cell, row by row.
pub fn cells() -> impl Iterator<Item = Cell> {
    (0..SIZE * SIZE).map(|n| (n % SIZE, n / SIZE))
}

impl Index<Cell> for Board {
    type Output = u32;

    fn index(&self, (x, y): Cell) -> &u32 {
        &self.0[y][x]
    }
}

impl IndexMut<Cell> for Board {
    fn index_mut(&mut self, (x, y): Cell) -> &mut u32 {
        &mut self.0[y][x]
    }
}

/// A board from outside is checked: the rest of the code counts on real tiles.
impl TryFrom<Vec<Vec<u32>>> for Board {
    type Error = Error;

    fn try_from(rows: Vec<Vec<u32>>) -> Result<Self> {
        let square = rows.len() == SIZE && rows.iter().all(|row| row.len() == SIZE);
        ensure!(square, "the board must be {SIZE} rows of {SIZE} numbers");
        let mut board = Self::default();
        for (cell, tile) in cells().zip(rows.concat()) {
            let real = tile.is_power_of_two() && (2..=LARGEST_TILE).contains(&tile);
            ensure!(
                real || tile == 0,
                "{tile} is not 0 or a power of two from 2 to {LARGEST_TILE}"
            );
            board[cell] = tile;
        }
        ensure!(board.largest() > 0, "the board has no tile");
        Ok(board)
    }
}

#[cfg(test)]
pub mod tests {
    use super::Direction::*;
    use super::*;

    pub fn board(rows: [[u32; SIZE]; SIZE]) -> Board {
        Board(rows)
    }

    /// A board of any tiles up to 2 to the power of `most`, and some empty cells.
    pub fn random_board(random: &mut Random, most: usize) -> Board {
        Board([[0; SIZE]; SIZE].map(|row| row.map(|_| 1 << random.below(most + 1) & !1)))
    }

    fn slid(row: [u32; SIZE], direction: Direction) -> Option<([u32; SIZE], u64)> {
        let slide = board([row, [0; 4], [0; 4], [0; 4]]).slide(direction)?;
        Some((slide.board.0[0], slide.points()))
    }

    #[test]
    fn a_tile_joins_once_a_move() {
        assert_eq!(slid([2, 2, 4, 0], Left), Some(([4, 4, 0, 0], 4)));
        assert_eq!(slid([2, 2, 2, 2], Left), Some(([4, 4, 0, 0], 8)));
    }

    #[test]
    fn of_three_alike_the_two_in_front_join() {
        assert_eq!(slid([0, 4, 4, 4], Right), Some(([0, 0, 4, 8], 8)));
    }

    #[test]
    fn a_move_that_changes_nothing_is_no_move() {
        assert_eq!(slid([2, 4, 0, 0], Left), None);
    }

    #[test]
    fn journeys_lead_from_the_old_board_to_the_new() {
        let mut random = Random::new(1);
        for direction in Direction::ALL.repeat(100) {
            let before = random_board(&mut random, 3);
            let Some(slide) = before.slide(direction) else { continue };
            let (mut starts, mut ends) = (Board::default(), Board::default());
            for Journey { tile, from, to } in slide.journeys {
                starts[from] += tile;
                ends[to] += tile;
            }
            assert_eq!((starts, ends), (before, slide.board));
        }
    }

    #[test]
    fn the_game_ends_exactly_when_nothing_can_move() {
        let mut random = Random::new(2);
        let boards: Vec<_> = (0..1000).map(|_| random_board(&mut random, 12)).collect();
        assert!(boards.iter().any(Board::calc_end));
        for board in boards {
            let stuck = Direction::ALL.iter().all(|&direction| board.slide(direction).is_none());
            assert_eq!(board.calc_end(), stuck, "{board:?}");
        }
    }
}
