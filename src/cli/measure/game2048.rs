//! `vgahi measure 2048`.

use std::io::{self, Write};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::Result;
use clap::value_parser;
use indicatif::ProgressIterator;

use crate::cli::hint::game2048::best_move_within;
use crate::games::game2048::player::{self, WORK_PER_MS};
use crate::games::game2048::rules::{Board, USUAL_SIZE};

#[derive(clap::Args)]
pub struct Args {
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = value_parser!(u32).range(1..))]
    games: u32,
    /// Do N units of work for each move (a 4x4 position is one), which gives the same games on every computer
    #[arg(long, value_name = "N", default_value_t = 2 * WORK_PER_MS)]
    work: u64,
    /// Think for N milliseconds about each move instead
    #[arg(long, value_name = "N", conflicts_with = "work")]
    ms: Option<u32>,
    /// Stop a game when it has made this tile
    #[arg(long, value_name = "TILE", default_value_t = 131_072)]
    #[arg(value_parser = value_parser!(u32).range(8..=1 << 30))]
    goal: u32,
    /// How many cells the board has on each side
    #[arg(long, value_name = "N", default_value_t = USUAL_SIZE as u8)]
    #[arg(value_parser = value_parser!(u8).range(3..=8))]
    size: u8,
    /// The first game's seed; each further game takes the next
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let choose = |board: &Board| match args.ms {
        Some(ms) => best_move_within(board, Duration::from_millis(ms.into())),
        None => player::best_move(board, args.work, &mut |_| true),
    };
    let start = Instant::now();
    let play = |n: u32| {
        player::play(args.size.into(), args.seed.wrapping_add(n.into()), args.goal, choose)
    };
    let (boards, moves): (Vec<Board>, Vec<u64>) = (0..args.games).progress().map(play).unzip();
    let ms = 1000.0 * start.elapsed().as_secs_f64() / moves.iter().sum::<u64>() as f64;

    let mut out = io::stdout();
    let (games, mut largest) = (boards.len(), Vec::from_iter(boards.iter().map(Board::largest)));
    largest.sort_unstable();
    for tile in (largest[0].ilog2()..=largest[games - 1].ilog2()).map(|rank| 1 << rank) {
        let reached = largest.iter().filter(|&&other| other >= tile).count();
        let share = 100.0 * reached as f64 / games as f64;
        let error = (share * (100.0 - share) / games as f64).sqrt();
        writeln!(out, "{tile:6} in {reached} of {games} games: {share:.1}% ± {error:.1}%")?;
    }
    writeln!(out, "{ms:.2} ms a move")?;
    Ok(ExitCode::SUCCESS)
}
