//! The command line: a file for each command.

mod compare;
mod draw;
mod hint;
mod lesson;
mod levels;
pub mod machine;
mod measure;
mod pbrain;
mod run;
mod solve;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

#[derive(Parser)]
#[command(name = "vgahi", version, about)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Run a lesson, or list them
    Lesson(lesson::Args),
    /// Run a script of BGI calls
    Draw(draw::Args),
    /// Build and run a Turbo C 2.0 program
    Run(run::Args),
    /// Run a C program and its Rust port side by side
    Compare(compare::Args),
    /// List the levels in a Sokoban file
    Levels(levels::Args),
    /// Solve the levels in a Sokoban file
    Solve(solve::Args),
    /// Answer each position on stdin with a move
    Hint(hint::Args),
    /// Play Gobang on the Gomocup protocol
    Pbrain(pbrain::Args),
    /// Measure a computer player's strength
    #[command(subcommand)]
    Measure(measure::Player),
}

/// The whole `vgahi` program: reads the command line and does what it says.
pub fn main() -> ExitCode {
    match dispatch(Cli::parse().command) {
        Ok(status) => status,
        // The reader has what it wanted, as in `vgahi levels FILE | head`.
        Err(error) if is_broken_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            let _ = writeln!(io::stderr(), "vgahi: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn dispatch(command: Command) -> Result<ExitCode> {
    match command {
        Command::Lesson(args) => lesson::run(args),
        Command::Draw(args) => draw::run(args),
        Command::Run(args) => run::run(args),
        Command::Compare(args) => compare::run(args),
        Command::Levels(args) => levels::run(args),
        Command::Solve(args) => solve::run(args),
        Command::Hint(args) => hint::run(args),
        Command::Pbrain(args) => pbrain::run(args),
        Command::Measure(player) => measure::run(player),
    }
}

fn is_broken_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}
