//! `vgahi hint mines`.

use std::time::Duration;

use anyhow::{Context, Result};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::cli::deadline::within;
use crate::games::mines::formats::parse_position;
use crate::games::mines::player::{Analysis, budget};

#[derive(Deserialize)]
#[serde(expecting = "an object with a board and a number of mines")]
struct Question {
    board: Vec<String>,
    mines: usize,
}

pub fn answer(position: &str, limit: Option<Duration>) -> Result<Value> {
    let mut in_time = within(limit.unwrap_or(Duration::MAX));
    let mut budget = budget(&mut in_time);
    let question: Question =
        serde_json::from_str(position).context("not a Minesweeper position")?;
    let position = parse_position(&question.board, question.mines)?;
    let advice = Analysis::of(&position, &mut budget)?.advice(&mut budget);
    let cells: Vec<_> = advice.cells().iter().map(|&cell| position.grid.xy(cell)).collect();
    Ok(json!({ "open": cells }))
}
