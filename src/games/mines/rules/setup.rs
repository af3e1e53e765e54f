//! What describes a new game: the size, the number of mines, and whether luck may be needed.

use std::ops::RangeInclusive;

use anyhow::{Error, Result, ensure};
use serde::{Deserialize, Serialize};

use super::grid::Grid;

/// The largest board is the one that still fits the screen with legible cells.
pub const WIDTHS: RangeInclusive<usize> = 2..=50;
pub const HEIGHTS: RangeInclusive<usize> = 2..=30;
pub const MOST_CELLS: usize = *WIDTHS.end() * *HEIGHTS.end();

/// On a narrower or a more crowded board, a layout that needs no guess may not exist.
const NO_GUESS_SIDE: usize = 5;
const NO_GUESS_PERCENT: usize = 30;

pub struct Level {
    pub name: &'static str,
    pub grid: Grid,
    pub mines: usize,
}

/// The usual boards. The first is the original's.
pub const LEVELS: [Level; 3] = [
    Level { name: "Beginner", grid: Grid { width: 9, height: 9 }, mines: 10 },
    Level { name: "Intermediate", grid: Grid { width: 16, height: 16 }, mines: 40 },
    Level { name: "Expert", grid: Grid { width: 30, height: 16 }, mines: 99 },
];

/// Reads a size such as `30x16`, or the name of a level.
pub fn parse_size(text: &str) -> Result<Grid, &'static str> {
    let level = LEVELS.iter().find(|level| level.name.eq_ignore_ascii_case(text.trim()));
    level.map_or_else(|| text.parse(), |level| Ok(level.grid))
}

/// A board that can be played: [`Setup::new`] refuses any other.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct Setup {
    pub grid: Grid,
    pub mines: usize,
    pub no_guess: bool,
}

impl Setup {
    /// Without a number of mines, a usual size gets its usual number, and any other size is as
    /// crowded as Intermediate.
    pub fn new(grid: Grid, mines: Option<i64>, no_guess: bool) -> Result<Self> {
        ensure!(
            WIDTHS.contains(&grid.width) && HEIGHTS.contains(&grid.height),
            "a board is {} to {} cells wide and {} to {} high, not {grid}",
            WIDTHS.start(),
            WIDTHS.end(),
            HEIGHTS.start(),
            HEIGHTS.end(),
        );
        ensure!(
            !no_guess || grid.width.min(grid.height) >= NO_GUESS_SIDE,
            "a no-guess board is at least {NO_GUESS_SIDE} cells wide and high, not {grid}"
        );
        let usual = LEVELS.iter().find(|level| level.grid == grid).map(|level| level.mines);
        let mines = mines.unwrap_or(usual.unwrap_or((grid.area() * 40).div_ceil(256)) as i64);
        let (kind, most) = match no_guess {
            true => ("no-guess board", grid.area() * NO_GUESS_PERCENT / 100),
            false => ("board", grid.area() - 1),
        };
        ensure!(
            (1..=most as i64).contains(&mines),
            "a {grid} {kind} takes 1 to {most} mines, not {mines}"
        );
        Ok(Self { grid, mines: mines as usize, no_guess })
    }

    /// Its place in [`LEVELS`], if it is one of them.
    pub fn level(self) -> Option<usize> {
        LEVELS.iter().position(|level| (level.grid, level.mines) == (self.grid, self.mines))
    }

    /// Such as `Expert`, or `20x10, 30 mines, no guessing`.
    pub fn name(self) -> String {
        let board = match (self.level(), self.mines) {
            (Some(level), _) => LEVELS[level].name.to_owned(),
            (None, 1) => format!("{}, 1 mine", self.grid),
            (None, mines) => format!("{}, {mines} mines", self.grid),
        };
        if self.no_guess { board + ", no guessing" } else { board }
    }
}

impl Default for Setup {
    fn default() -> Self {
        let Level { grid, mines, .. } = LEVELS[0];
        Self { grid, mines, no_guess: false }
    }
}

/// A setup as a file holds it, where it may be anything.
#[derive(Serialize, Deserialize)]
struct Stored {
    width: usize,
    height: usize,
    mines: i64,
    no_guess: bool,
}

impl From<Setup> for Stored {
    fn from(Setup { grid, mines, no_guess }: Setup) -> Self {
        Self { width: grid.width, height: grid.height, mines: mines as i64, no_guess }
    }
}

impl TryFrom<Stored> for Setup {
    type Error = Error;

    fn try_from(Stored { width, height, mines, no_guess }: Stored) -> Result<Self> {
        Self::new(Grid { width, height }, Some(mines), no_guess)
    }
}
