//! `vgahi hint tetris`.

use std::ops::RangeInclusive;
use std::time::Duration;

use anyhow::{Result, ensure};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::games::tetris::player::{self, SHAPE_COUNT, WIDTH, Well};

const HEIGHTS: RangeInclusive<usize> = 4..=20;

#[derive(Deserialize)]
#[serde(expecting = "an object with a board and a shape")]
struct Position {
    board: Vec<String>,
    shape: usize,
}

/// A placement takes far less than a millisecond, so no limit can bind.
pub fn answer(position: &str, _limit: Option<Duration>) -> Result<Value> {
    let Position { board, shape } = serde_json::from_str(position)?;
    ensure!(shape < SHAPE_COUNT, "the shape is {shape}, but must be 0 to {}", SHAPE_COUNT - 1);
    let placement = player::place(&read_well(&board)?, shape);
    // The original counts its columns from 1.
    Ok(json!({ "shape": placement.shape, "x": placement.x + 1 }))
}

fn read_well(rows: &[String]) -> Result<Well> {
    let (height, least, most) = (rows.len(), HEIGHTS.start(), HEIGHTS.end());
    ensure!(HEIGHTS.contains(&height), "the board has {height} rows, but needs {least} to {most}");
    for (number, row) in (1..).zip(rows) {
        let well_formed = row.len() == WIDTH && row.chars().all(|cell| matches!(cell, '.' | '#'));
        ensure!(well_formed, "row {number} must be {WIDTH} cells, each . or #");
        ensure!(row.contains('.'), "row {number} is full, so it would have been cleared");
    }
    Ok(Well::new(height, |x, y| rows[y as usize].as_bytes()[x as usize] == b'#'))
}
