//! The command line: a file for each command.

mod compare;
pub mod deadline;
mod draw;
mod hint;
mod lesson;
mod levels;
pub mod machine;
mod measure;
mod pbrain;
mod play;
mod run;
mod solve;
mod study;

use std::ffi::OsString;
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::Result;
use clap::{ArgMatches, Args, FromArgMatches, Subcommand};
use clap_complete::Shell;

use crate::files;
use crate::games::GAMES;
use crate::launcher::C_FILES;
use machine::MachineArgs;

/// The commands that are not games; those come from [`GAMES`].
#[derive(Subcommand)]
enum Command {
    /// Run a lesson, or list them
    Lesson(lesson::Args),
    /// Run a script of BGI calls
    Draw(draw::Args),
    /// Build and run a Turbo C 2.0 program
    Run(run::Args),
    /// Step through a C program, forwards and backwards, alone or beside a port
    Study(study::Args),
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
    /// Print the tab completions for a shell
    Completions { shell: Shell },
}

/// The whole `vgahi` program: reads the command line and does what it says.
pub fn main() -> ExitCode {
    let arguments = arguments();
    let matches = match command_line().try_get_matches_from(&arguments) {
        Ok(matches) => matches,
        // Clap would pass on the terminal escapes in a word that it refuses.
        Err(refusal)
            if arguments.iter().any(|it| it.to_string_lossy().contains(char::is_control)) =>
        {
            report(&refusal.to_string());
            return ExitCode::from(refusal.exit_code() as u8);
        }
        Err(refusal) => refusal.exit(),
    };
    match dispatch(&matches) {
        Ok(status) => status,
        // The reader has what it wanted, as in `vgahi levels FILE | head`.
        Err(error) if is_broken_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            report(&format!("vgahi: {error:#}"));
            ExitCode::FAILURE
        }
    }
}

/// Whatever users' text a message quotes, it reaches the terminal as text.
fn report(message: &str) {
    let lines = Vec::from_iter(message.lines().map(files::printable));
    writeln!(io::stderr(), "{}", lines.join("\n")).ok();
}

fn command_line() -> clap::Command {
    let games = GAMES.iter().map(|game| MachineArgs::augment_args(game.command()));
    let launcher = MachineArgs::augment_args(clap::Command::new("vgahi"));
    Command::augment_subcommands(launcher.subcommands(games))
        .version(env!("CARGO_PKG_VERSION"))
        .about("A Turbo C 2.0 PC in a window, with five games. With no command, the launcher.")
        .long_about(None)
        .override_usage(
            "vgahi [OPTIONS]\n       vgahi <COMMAND> [OPTIONS]    (options go after the command)\n       \
             vgahi <FILE.c>... [OPTIONS]  (the same as vgahi run)",
        )
        .args_conflicts_with_subcommands(true)
}

/// The arguments, with the command put in for two callers that cannot give one: a Gomocup manager
/// starts a program called `pbrain-*`, and a file manager passes just the files that were dropped.
fn arguments() -> Vec<OsString> {
    let mut arguments: Vec<OsString> = std::env::args_os().collect();
    let name = arguments.first().and_then(|path| Path::new(path).file_name()).unwrap_or_default();
    if arguments.len() == 1 && name.to_string_lossy().to_lowercase().starts_with("pbrain-") {
        arguments.push("pbrain".into());
    }
    if arguments.get(1).is_some_and(|first| is_c_file(Path::new(first))) {
        arguments.splice(1..1, ["run".into(), "--dropped".into()]);
    }
    arguments
}

fn is_c_file(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    let is_option = path.as_os_str().as_encoded_bytes().starts_with(b"-");
    !is_option && C_FILES.iter().any(|known| extension.eq_ignore_ascii_case(known))
}

fn dispatch(matches: &ArgMatches) -> Result<ExitCode> {
    let Some((name, options)) = matches.subcommand() else { return play::launcher(matches) };
    if let Some(game) = GAMES.iter().find(|game| game.name == name) {
        return play::game(game, options);
    }
    match Command::from_arg_matches(matches)? {
        Command::Lesson(args) => lesson::run(args),
        Command::Draw(args) => draw::run(args),
        Command::Run(args) => run::run(args),
        Command::Study(args) => study::run(args),
        Command::Compare(args) => compare::run(args),
        Command::Levels(args) => levels::run(args),
        Command::Solve(args) => solve::run(args),
        Command::Hint(args) => hint::run(args),
        Command::Pbrain(args) => pbrain::run(args),
        Command::Measure(player) => measure::run(player),
        Command::Completions { shell } => completions(shell),
    }
}

fn completions(shell: Shell) -> Result<ExitCode> {
    // Through a buffer, because `generate` panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command_line(), "vgahi", &mut script);
    io::stdout().write_all(&script)?;
    Ok(ExitCode::SUCCESS)
}

fn is_broken_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}
