//! What describes a new game: the size, the number of mines, and whether luck may be needed.

use std::ops::RangeInclusive;

use anyhow::{Result, ensure};

use super::grid::Grid;

/// The largest board is the one that still fits the screen with legible cells.
pub const WIDTHS: RangeInclusive<usize> = 2..=50;
pub const HEIGHTS: RangeInclusive<usize> = 2..=30;

/// On a narrower or a more crowded board, a layout that needs no guess may not exist.
const NO_GUESS_SIDE: usize = 5;
const NO_GUESS_PERCENT: usize = 30;

/// The usual boards, with their mines. The first is the original's.
pub const LEVELS: [(&str, Grid, usize); 3] = [
    ("Beginner", Grid { width: 9, height: 9 }, 10),
    ("Intermediate", Grid { width: 16, height: 16 }, 40),
    ("Expert", Grid { width: 30, height: 16 }, 99),
];

/// A board that can be played: [`Setup::new`] refuses any other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Setup {
    pub grid: Grid,
    pub mines: usize,
    pub no_guess: bool,
}

impl Setup {
    /// Without a number of mines, a usual size gets its usual number, and any other size is as
    /// crowded as Intermediate.
    pub fn new(grid: Grid, mines: Option<usize>, no_guess: bool) -> Result<Self> {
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
        let usual = LEVELS.iter().find(|level| level.1 == grid).map(|level| level.2);
        let mines = mines.or(usual).unwrap_or((grid.area() * 40).div_ceil(256));
        let (kind, most) = match no_guess {
            true => ("no-guess board", grid.area() * NO_GUESS_PERCENT / 100),
            false => ("board", grid.area() - 1),
        };
        ensure!(
            (1..=most).contains(&mines),
            "a {grid} {kind} takes 1 to {most} mines, not {mines}"
        );
        Ok(Self { grid, mines, no_guess })
    }

    /// Such as `Expert`, or `20x10, 30 mines, no guessing`.
    pub fn name(self) -> String {
        let level = LEVELS.iter().find(|level| (level.1, level.2) == (self.grid, self.mines));
        let board = match (level, self.mines) {
            (Some(level), _) => level.0.to_owned(),
            (None, 1) => format!("{}, 1 mine", self.grid),
            (None, mines) => format!("{}, {mines} mines", self.grid),
        };
        if self.no_guess { board + ", no guessing" } else { board }
    }
}

impl Default for Setup {
    fn default() -> Self {
        let (_, grid, mines) = LEVELS[0];
        Self { grid, mines, no_guess: false }
    }
}
