//! `vgahi hint`: a position on each line of stdin, a move on each line of stdout.

pub mod game2048;
mod mines;
mod tetris;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;
use serde_json::json;

use crate::files::{self, MB};

const LONGEST_LINE: u64 = MB;

#[derive(clap::Args)]
pub struct Args {
    game: Game,
    /// Think for at most N milliseconds about each position
    #[arg(long, value_name = "N")]
    ms: Option<u32>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Game {
    Mines,
    #[value(name = "2048")]
    Tiles,
    Tetris,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let answer = match args.game {
        Game::Mines => mines::answer,
        Game::Tiles => game2048::answer,
        Game::Tetris => tetris::answer,
    };
    let limit = args.ms.map(|ms| Duration::from_millis(ms.into()));
    let (mut input, mut output) = (io::stdin().lock(), io::stdout().lock());
    loop {
        let reply = match files::read_line(&mut input, LONGEST_LINE) {
            Ok(None) => return Ok(ExitCode::SUCCESS),
            Ok(Some(line)) if line.is_empty() => continue,
            Ok(Some(line)) => answer(&line, limit),
            Err(error) if error.kind() == ErrorKind::InvalidData => Err(error.into()),
            Err(error) => return Err(error.into()),
        };
        let reply = reply.unwrap_or_else(|error| json!({ "error": format!("{error:#}") }));
        writeln!(output, "{reply}")?;
    }
}
