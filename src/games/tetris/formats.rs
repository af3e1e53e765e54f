//! A board as text: rows of `.` and `#`, from the top.

use std::ops::RangeInclusive;

use anyhow::{Result, ensure};

const HEIGHTS: RangeInclusive<usize> = 4..=20;
const WIDTH: usize = 10;

/// Checks a board, and returns what tells whether its cell (x, y) is taken.
pub fn read_board(rows: &[String]) -> Result<impl Fn(i32, i32) -> bool> {
    let (height, least, most) = (rows.len(), HEIGHTS.start(), HEIGHTS.end());
    ensure!(HEIGHTS.contains(&height), "the board has {height} rows, but needs {least} to {most}");
    for (number, row) in (1..).zip(rows) {
        let well_formed = row.len() == WIDTH && row.chars().all(|cell| matches!(cell, '.' | '#'));
        ensure!(well_formed, "row {number} must be {WIDTH} cells, each . or #");
        ensure!(row.contains('.'), "row {number} is full, so it would have been cleared");
    }
    Ok(|x, y| rows[y as usize].as_bytes()[x as usize] == b'#')
}
