//! `vgahi measure tetris`.

use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Instant;

use anyhow::Result;
use clap::value_parser;
use indicatif::ProgressIterator;

use crate::games::tetris::player::trial::{self, Totals};
use crate::games::tetris::player::tuner::{GENERATIONS, NAMES, Tuner};

/// In a deep well the player hardly ever loses, so a game has to be stopped.
const MOST_PIECES: u64 = 10_000_000;

#[derive(clap::Args)]
pub struct Args {
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = value_parser!(u32).range(2..))]
    games: u32,
    /// The height of the well
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = value_parser!(u8).range(4..=20))]
    rows: u8,
    /// The first game's seed; each further game takes the next
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Tune the player's weights afresh, and print them
    #[arg(long, conflicts_with_all = ["games", "rows"])]
    tune: bool,
}

pub fn run(args: Args) -> Result<ExitCode> {
    if args.tune { tune(args.seed) } else { measure(&args) }?;
    Ok(ExitCode::SUCCESS)
}

fn measure(args: &Args) -> io::Result<()> {
    let start = Instant::now();
    let play =
        |n: u32| trial::play(args.rows.into(), args.seed.wrapping_add(n.into()), MOST_PIECES);
    let games: Vec<Totals> = (0..args.games).progress().map(play).collect();
    let pieces: u64 = games.iter().map(|game| game.pieces).sum();
    let ms = 1000.0 * start.elapsed().as_secs_f64() / pieces as f64;

    let (count, rows) = (f64::from(args.games), games.iter().map(|game| game.rows as f64));
    let mean = rows.clone().sum::<f64>() / count;
    let variance = rows.map(|rows| (rows - mean).powi(2)).sum::<f64>() / (count - 1.0);
    let error = (variance / count).sqrt();

    let mut out = io::stdout();
    writeln!(out, "{mean:.0} ± {error:.0} rows a game in {count} games on 10x{}", args.rows)?;
    writeln!(out, "{ms:.3} ms a piece")?;
    match games.iter().filter(|game| game.pieces == MOST_PIECES).count() {
        0 => Ok(()),
        stopped => writeln!(out, "{stopped} games were stopped after {MOST_PIECES} pieces"),
    }
}

fn tune(seed: u64) -> io::Result<()> {
    let (mut tuner, mut out) = (Tuner::new(seed), io::stdout());
    for generation in 1..=GENERATIONS {
        writeln!(out, "generation {generation} of {GENERATIONS}: {:.0} rows a game", tuner.step())?;
    }
    NAMES.iter().zip(tuner.mean).try_for_each(|(name, weight)| writeln!(out, "{weight:6.2} {name}"))
}
