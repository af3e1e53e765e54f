//! The shape of a board: its cells, and which of them touch.

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

/// A cell's number, counting row by row from the top left.
pub type Cell = usize;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grid {
    pub width: usize,
    pub height: usize,
}

impl Grid {
    pub fn area(self) -> usize {
        self.width * self.height
    }

    pub fn cells(self) -> Range<Cell> {
        0..self.area()
    }

    /// The cell in column `x` and row `y`, both from 0, if that is on the board.
    pub fn cell(self, x: usize, y: usize) -> Option<Cell> {
        (x < self.width && y < self.height).then(|| y * self.width + x)
    }

    pub fn xy(self, cell: Cell) -> [usize; 2] {
        [cell % self.width, cell / self.width]
    }

    /// The cells that touch `cell`. The original pads its arrays to spare itself the edges, and
    /// then spreads into the padding and beyond.
    pub fn around(self, cell: Cell) -> ShortList {
        let [x, y] = self.xy(cell);
        let mut around = ShortList::default();
        for row in y.saturating_sub(1)..self.height.min(y + 2) {
            for column in x.saturating_sub(1)..self.width.min(x + 2) {
                if (column, row) != (x, y) {
                    around.push(row * self.width + column);
                }
            }
        }
        around
    }

    /// The square of the distance between two cells.
    pub fn distance(self, from: Cell, to: Cell) -> usize {
        self.xy(from).into_iter().zip(self.xy(to)).map(|(a, b)| a.abs_diff(b).pow(2)).sum()
    }

    /// Names a cell as the screen does, counting from 1.
    pub fn name(self, cell: Cell) -> String {
        let [x, y] = self.xy(cell);
        format!("row {}, column {}", y + 1, x + 1)
    }

    /// The board as text: a character for each cell, and a string for each row.
    pub fn rows(self, character: impl Fn(Cell) -> char) -> Vec<String> {
        let row = |y| (y * self.width..(y + 1) * self.width).map(&character).collect();
        (0..self.height).map(row).collect()
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

impl FromStr for Grid {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let sides = text.split_once(['x', 'X', '×']).and_then(|(width, height)| {
            Some(Self { width: width.trim().parse().ok()?, height: height.trim().parse().ok()? })
        });
        sides.ok_or("a size is a width and a height, such as 30x16")
    }
}

/// Up to eight small numbers, such as a cell's neighbours. The computer player makes millions of
/// these lists, so they stay off the heap.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ShortList {
    items: [u16; 8],
    len: u8,
}

impl ShortList {
    pub fn push(&mut self, item: usize) {
        self.items[self.len()] = item as u16;
        self.len += 1;
    }

    pub fn len(&self) -> usize {
        self.len.into()
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub fn contains(&self, item: usize) -> bool {
        self.iter().any(|other| other == item)
    }

    pub fn iter(self) -> impl Iterator<Item = usize> {
        (0..self.len()).map(move |index| self.items[index].into())
    }

    /// The items that pass a test.
    pub fn only(self, test: impl Fn(usize) -> bool) -> Self {
        let mut passed = Self::default();
        self.iter().filter(|&item| test(item)).for_each(|item| passed.push(item));
        passed
    }
}
