//! `vgahi hint 2048`.

use std::time::Duration;

use anyhow::{Context, Result};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::games::game2048::player;
use crate::games::game2048::rules::Board;

#[derive(Deserialize)]
#[serde(expecting = "an object with a board")]
struct Position {
    board: Board,
}

pub fn answer(position: &str, limit: Option<Duration>) -> Result<Value> {
    let Position { board } = serde_json::from_str(position)?;
    let direction = match limit {
        Some(limit) => player::best_move_within(&board, limit),
        None => player::best_move(&board, player::HINT_WORK, &mut |_| true),
    };
    Ok(json!({ "move": direction.context("the game is over: no tile can move")? }))
}
