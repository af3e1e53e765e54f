//! A position as text, in the original's characters.

use anyhow::{Result, bail, ensure};

use super::rules::{Grid, MOST_CELLS, Position};

/// Reads rows of `*` (hidden), `@` (a flag) and `0` to `8`.
pub fn parse_position(rows: &[impl AsRef<str>], mines: usize) -> Result<Position> {
    let width = rows.first().map_or(0, |row| row.as_ref().chars().count());
    let grid = Grid { width, height: rows.len() };
    ensure!(width > 0, "the board is empty");
    ensure!(
        width.saturating_mul(grid.height) <= MOST_CELLS,
        "a {grid} board is larger than the limit of {MOST_CELLS} cells"
    );
    let mut numbers = Vec::new();
    for (row, text) in (1..).zip(rows) {
        let length = text.as_ref().chars().count();
        ensure!(length == width, "row {row} has {length} cells, but row 1 has {width}");
        for character in text.as_ref().chars() {
            numbers.push(match character {
                '*' | '@' => None,
                '0'..='8' => Some(character as u8 - b'0'),
                'M' => bail!("row {row} shows a mine, so the game is over"),
                _ => bail!("row {row} has {character:?}, but a cell is *, @ or 0 to 8"),
            });
        }
    }
    Ok(Position { grid, numbers, mines })
}
