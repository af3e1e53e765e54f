//! The board, and how its tiles slide and join.

use std::collections::VecDeque;
use std::ops::{Index, IndexMut, RangeInclusive};

use anyhow::{Error, Result, ensure};
use serde::{Deserialize, Serialize};

use crate::games::random::Random;

/// How many cells a side may have. The original has 4.
pub const SIZES: RangeInclusive<usize> = 3..=LARGEST_SIZE;
pub const USUAL_SIZE: usize = 4;
const LARGEST_SIZE: usize = 8;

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
    fn line(self, n: usize, size: usize) -> Vec<Cell> {
        let mut line = Vec::from_iter((0..size).map(|along| match self {
            Self::Left | Self::Right => (along, n),
            Self::Up | Self::Down => (n, along),
        }));
        if matches!(self, Self::Right | Self::Down) {
            line.reverse();
        }
        line
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Vec<u32>>", into = "Vec<Vec<u32>>")]
pub struct Board {
    pub size: usize,
    /// Row by row, with 0 for an empty cell. C++: `m_nArray`.
    tiles: [[u32; LARGEST_SIZE]; LARGEST_SIZE],
}

/// Where one tile goes in a move. Two that join have the same `to`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Journey {
    pub tile: u32,
    pub from: Cell,
    pub to: Cell,
}

/// A move, before the new tile appears.
#[derive(Clone, Debug, PartialEq)]
pub struct Slide {
    pub board: Board,
    pub journeys: Vec<Journey>,
    /// The cells where two tiles became one.
    pub joined: Vec<Cell>,
}

impl Board {
    fn empty(size: usize) -> Self {
        Self { size, tiles: Default::default() }
    }

    /// A new game's board. C++: `Reset`.
    pub fn reset(size: usize, random: &mut Random) -> Self {
        let mut board = Self::empty(size);
        board.add_random_tile(random);
        board.add_random_tile(random);
        board
    }

    /// Puts a 2, or one time in ten a 4, on an empty cell, of which every move leaves one.
    /// C++: `RandonNum`.
    pub fn add_random_tile(&mut self, random: &mut Random) -> Cell {
        let empty: Vec<_> = self.cells().filter(|&cell| self[cell] == 0).collect();
        let cell = empty[random.below(empty.len())];
        self[cell] = if random.below(10) == 0 { 4 } else { 2 };
        cell
    }

    /// Moves every line; `None` if that changes nothing. C++: `Up`, `Down`, `Left` and `Right`.
    pub fn slide(&self, direction: Direction) -> Option<Slide> {
        let mut slide =
            Slide { board: Self::empty(self.size), journeys: Vec::new(), joined: Vec::new() };
        for n in 0..self.size {
            let line = direction.line(n, self.size);
            let tiles = line.iter().map(|&cell| (self[cell], cell)).filter(|&(tile, _)| tile != 0);
            slide.add(tiles.collect(), line);
        }
        (slide.board != *self).then_some(slide)
    }

    /// Whether no cell is empty and no neighbours are equal. C++: `CalcEnd`.
    pub fn calc_end(&self) -> bool {
        self.cells().all(|(x, y)| {
            let tile = self[(x, y)];
            let joins_right = x + 1 < self.size && self[(x + 1, y)] == tile;
            let joins_below = y + 1 < self.size && self[(x, y + 1)] == tile;
            tile != 0 && !joins_right && !joins_below
        })
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let size = self.size;
        (0..size * size).map(move |n| (n % size, n / size))
    }

    /// The tile that wins. A 3x3 board has no room to make 2048.
    pub fn goal(&self) -> u32 {
        if self.size < USUAL_SIZE { 256 } else { 2048 }
    }

    pub fn largest(&self) -> u32 {
        self.cells().map(|cell| self[cell]).fold(0, u32::max)
    }
}

impl Slide {
    /// Lays a line's tiles along it again, joining equal neighbours once each. C++: `Add`.
    fn add(&mut self, mut tiles: VecDeque<(u32, Cell)>, line: Vec<Cell>) {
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

/// The largest tile that a board has the cells to make, or that fits in a number with room to
/// double. On the 4x4 it is 131072.
pub fn largest_tile(size: usize) -> u32 {
    1 << (size * size + 1).min(30)
}

impl Index<Cell> for Board {
    type Output = u32;

    fn index(&self, (x, y): Cell) -> &u32 {
        &self.tiles[y][x]
    }
}

impl IndexMut<Cell> for Board {
    fn index_mut(&mut self, (x, y): Cell) -> &mut u32 {
        &mut self.tiles[y][x]
    }
}

/// A board from outside is checked: the rest of the code counts on real tiles.
impl TryFrom<Vec<Vec<u32>>> for Board {
    type Error = Error;

    fn try_from(rows: Vec<Vec<u32>>) -> Result<Self> {
        let (size, largest) = (rows.len(), largest_tile(rows.len()));
        ensure!(SIZES.contains(&size), "the board must have 3 to {LARGEST_SIZE} rows");
        let square = rows.iter().all(|row| row.len() == size);
        ensure!(square, "the board must be {size} rows of {size} numbers");
        let mut board = Self::empty(size);
        for (cell, tile) in board.cells().zip(rows.concat()) {
            let real = tile.is_power_of_two() && (2..=largest).contains(&tile);
            ensure!(real || tile == 0, "{tile} is not 0 or a power of two from 2 to {largest}");
            board[cell] = tile;
        }
        ensure!(board.largest() > 0, "the board has no tile");
        Ok(board)
    }
}

impl From<Board> for Vec<Vec<u32>> {
    fn from(Board { size, tiles }: Board) -> Self {
        tiles[..size].iter().map(|row| row[..size].to_vec()).collect()
    }
}

#[cfg(test)]
pub mod tests {
    use super::Direction::*;
    use super::*;

    pub fn board(rows: [[u32; 4]; 4]) -> Board {
        Vec::from(rows.map(Vec::from)).try_into().unwrap()
    }

    /// A board of any tiles up to 2 to the power of `most`, and some empty cells.
    pub fn random_board(random: &mut Random, size: usize, most: usize) -> Board {
        let mut board = Board::empty(size);
        board.cells().for_each(|cell| board[cell] = 1 << random.below(most + 1) & !1);
        board
    }

    fn slid(row: [u32; 4], direction: Direction) -> Option<([u32; 4], u64)> {
        let slide = board([row, [0; 4], [0; 4], [0; 4]]).slide(direction)?;
        Some(([0, 1, 2, 3].map(|x| slide.board[(x, 0)]), slide.points()))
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
        for (direction, size) in Direction::ALL.repeat(100).into_iter().zip(SIZES.cycle()) {
            let before = random_board(&mut random, size, 3);
            let Some(slide) = before.slide(direction) else { continue };
            let (mut starts, mut ends) = (Board::empty(size), Board::empty(size));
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
        let boards: Vec<_> = (0..1000).map(|n| random_board(&mut random, 3 + n % 3, 12)).collect();
        assert!(boards.iter().any(Board::calc_end));
        for board in boards {
            let stuck = Direction::ALL.iter().all(|&direction| board.slide(direction).is_none());
            assert_eq!(board.calc_end(), stuck, "{board:?}");
        }
    }
}
