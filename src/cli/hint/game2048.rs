//! `vgahi hint 2048`.

use std::time::Duration;

use anyhow::{Context, Result};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::cli::deadline::within;
use crate::games::game2048::player::{self, WORK_PER_MS};
use crate::games::game2048::rules::{Board, Direction};

/// What it takes to notice that time is up, and to answer.
const TIME_TO_STOP: Duration = Duration::from_micros(60);

#[derive(Deserialize)]
#[serde(expecting = "an object with a board")]
struct Position {
    board: Board,
}

pub fn answer(position: &str, limit: Option<Duration>) -> Result<Value> {
    let Position { board } = serde_json::from_str(position)?;
    let direction = match limit {
        Some(limit) => best_move_within(&board, limit),
        None => player::best_move(&board, player::HINT_WORK, &mut |_| true),
    };
    Ok(json!({ "move": direction.context("the game is over: no tile can move")? }))
}

/// The best move that can be found in a given time.
pub fn best_move_within(board: &Board, limit: Duration) -> Option<Direction> {
    player::prepare();
    // The clock is to end the search, so the budget suits a faster computer.
    let budget = 3 * WORK_PER_MS * limit.as_millis() as u64;
    player::best_move(board, budget, &mut within(limit.saturating_sub(TIME_TO_STOP)))
}
