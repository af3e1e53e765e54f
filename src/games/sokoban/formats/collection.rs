//! The levels of a file, whatever its format.

use anyhow::{Context, Result, ensure};

use super::board::Board;
use crate::files::{self, MB};

/// The most bytes in a file: on the disk, unzipped, and with its run lengths written out.
pub const LARGEST_FILE: u64 = 32 * MB;
pub const MOST_LEVELS: usize = 100_000;

#[derive(Debug, Default, PartialEq)]
pub struct Collection {
    /// Empty if the file does not say.
    pub title: String,
    /// There is at least one that can be played.
    pub levels: Vec<Level>,
}

/// A level as its file gives it. A bad one keeps its place, so that the others keep their numbers.
#[derive(Clone, Debug, PartialEq)]
pub struct Level {
    /// Empty if the file does not say, as are `author` and `comment`.
    pub title: String,
    pub author: String,
    pub comment: String,
    pub board: Board,
    /// The lists of moves below the board, as they are written. They need not win, or even fit.
    pub solutions: Vec<String>,
    /// The line of the file where it begins, with any title above the board.
    pub first_line: usize,
}

impl Collection {
    /// A collection of one level, from rows as `Position::rows` gives them.
    pub fn of_one(title: &str, rows: &[String]) -> Result<Self> {
        let mut board = Board::new(1);
        rows.iter().for_each(|row| board.add_row(row.as_bytes()));
        ensure!(
            rows.iter().all(|row| row.is_ascii()) && board.start()?.rows() == rows,
            "that is not a board"
        );
        Ok(Self { title: String::new(), levels: vec![Level::new(title, board)] })
    }

    /// The level of that number, counting from 1.
    pub fn level(&self, number: usize) -> Result<&Level> {
        let count = self.levels.len();
        let level = number.checked_sub(1).and_then(|index| self.levels.get(index));
        level
            .with_context(|| format!("there is no level {number}: the levels go from 1 to {count}"))
    }
}

impl Level {
    pub fn new(title: &str, board: Board) -> Self {
        let (author, comment, solutions) = Default::default();
        Self {
            title: tidy(title),
            author,
            comment,
            solutions,
            first_line: board.first_line(),
            board,
        }
    }

    /// Sixteen hex digits that depend on the board alone, however its file spells or names it.
    /// Saves and solutions are filed under them, so the recipe can never change.
    pub fn key(&self) -> String {
        // FNV-1a, over the rows with a newline after each.
        let bytes = self.board.rows().flat_map(|row| row.bytes().chain([b'\n']));
        let hash = bytes.fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
        });
        format!("{hash:016x}")
    }
}

pub fn check_level_count(count: usize) -> Result<()> {
    ensure!(count <= MOST_LEVELS, "it has more levels than the limit of {MOST_LEVELS}");
    Ok(())
}

/// A title or a name, made fit for one line of a list.
pub fn tidy(text: &str) -> String {
    const LONGEST: usize = 200;
    files::printable(&text.trim().chars().take(LONGEST).collect::<String>()).trim().to_owned()
}
