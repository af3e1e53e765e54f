//! `vgahi hint tetris`.

use std::time::Duration;

use anyhow::{Result, ensure};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::games::tetris::formats::read_board;
use crate::games::tetris::player::{self, Well};
use crate::games::tetris::shapes::SHAPES;

#[derive(Deserialize)]
#[serde(expecting = "an object with a board and a shape")]
struct Position {
    board: Vec<String>,
    shape: usize,
}

/// A placement takes far less than a millisecond, so no limit can bind.
pub fn answer(position: &str, _limit: Option<Duration>) -> Result<Value> {
    let Position { board, shape } = serde_json::from_str(position)?;
    ensure!(shape < SHAPES.len(), "the shape is {shape}, but must be 0 to {}", SHAPES.len() - 1);
    let placement = player::place(&Well::new(board.len(), read_board(&board)?), shape);
    // The original counts its columns from 1.
    Ok(json!({ "shape": placement.shape, "x": placement.x + 1 }))
}
