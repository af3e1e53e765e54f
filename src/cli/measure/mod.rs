//! `vgahi measure`: how strong each computer player is.

mod game2048;
mod gobang;
mod mines;
mod tetris;

use std::process::ExitCode;

use anyhow::Result;

#[derive(clap::Subcommand)]
pub enum Player {
    /// The share of Minesweeper games won
    Mines(mines::Args),
    /// The share of 2048 games that reach each tile
    #[command(name = "2048")]
    Game2048(game2048::Args),
    /// Tetris rows cleared in a game
    Tetris(tetris::Args),
    /// A Gobang match
    Gobang(gobang::Args),
}

pub fn run(player: Player) -> Result<ExitCode> {
    match player {
        Player::Mines(args) => mines::run(args),
        Player::Game2048(args) => game2048::run(args),
        Player::Tetris(args) => tetris::run(args),
        Player::Gobang(args) => gobang::run(args),
    }
}
