//! `vgahi solve`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::games::sokoban::formats::collection::{Collection, Level};
use crate::games::sokoban::formats::lurd;
use crate::games::sokoban::player::solver::{Outcome, solve};

/// A level's share of the progress bar, which fills as its time runs out.
const NOTCHES_A_LEVEL: u64 = 1000;

#[derive(clap::Args)]
#[command(after_help = "Prints a line for each level, with tabs between its number, the result \
                        (solved, unsolvable or timeout),\nthe milliseconds taken and the moves in \
                        LURD. What is wrong with a level goes to stderr.")]
pub struct Args {
    /// A file of levels: .xsb, .sok, .txt or .slc, gzipped or not
    file: PathBuf,
    /// Solve only this level, counting from 1
    #[arg(long, value_name = "N")]
    level: Option<usize>,
    /// The time allowed for each level
    #[arg(long, value_name = "S", default_value = "5", value_parser = parse_seconds)]
    seconds: Duration,
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let limit = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    limit.filter(|limit| !limit.is_zero()).ok_or("expected a number of seconds above 0")
}

pub fn run(args: Args) -> Result<ExitCode> {
    let collection = Collection::open(&args.file)?;
    let levels = match args.level {
        Some(number) => vec![(number, collection.level(number)?)],
        None => (1..).zip(&collection.levels).collect(),
    };
    // The bar is drawn only if stderr is a terminal.
    let bar = ProgressBar::new(levels.len() as u64 * NOTCHES_A_LEVEL)
        .with_style(ProgressStyle::with_template("{msg} {wide_bar} {elapsed}")?)
        .with_finish(ProgressFinish::AndClear);
    let mut solved = 0;
    for (done, (number, level)) in (0..).zip(levels) {
        bar.set_message(format!("level {number}, {solved} of {done} solved"));
        if let Some(fault) = level.board.fault() {
            bar.suspend(|| writeln!(io::stderr(), "vgahi: level {number}, {fault}"))?;
        }
        let start = Instant::now();
        let outcome = attempt(level, || {
            let share = start.elapsed().div_duration_f64(args.seconds).min(1.0);
            bar.set_position(done * NOTCHES_A_LEVEL + (share * NOTCHES_A_LEVEL as f64) as u64);
            share < 1.0
        });
        let milliseconds = start.elapsed().as_millis();
        let (result, moves) = match outcome {
            Outcome::Solved(moves) => {
                solved += 1;
                ("solved", lurd::write(&moves))
            }
            Outcome::Unsolvable => ("unsolvable", String::new()),
            Outcome::Stopped => ("timeout", String::new()),
        };
        bar.suspend(|| writeln!(io::stdout(), "{number}\t{result}\t{milliseconds}\t{moves}"))?;
    }
    Ok(ExitCode::SUCCESS)
}

/// A board that cannot be read, or is too large, gets no verdict: "unsolvable" is always a proof.
fn attempt(level: &Level, mut has_time: impl FnMut() -> bool) -> Outcome {
    level
        .board
        .start()
        .map_or(Outcome::Stopped, |start| solve(&start, u64::MAX, &mut |_| has_time()))
}
