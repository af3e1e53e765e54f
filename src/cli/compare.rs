//! `vgahi compare`: a C program and its Rust port, side by side.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};

use super::machine::{Connection, MachineArgs, Needs};
use crate::compare::{self, Entrant, Setup};
use crate::files;
use crate::lessons::{TWINS, Twin};
use crate::turboc::Program;

#[derive(clap::Args)]
#[command(override_usage = "vgahi compare [FILE.c]... PORT [OPTIONS]")]
pub struct Args {
    /// The C files, and last the port: lesson1 to lesson6, tetris or mines. With no file, the
    /// port's own C twin
    #[arg(value_name = "FILE.c... PORT")]
    words: Vec<PathBuf>,
    /// Save a picture of the whole window, as it is at the end
    #[arg(short, long, value_name = "OUT.png")]
    output: Option<PathBuf>,
    /// Write the port's BGI calls to FILE; --trace writes the C program's
    #[arg(long, value_name = "FILE")]
    trace_port: Option<PathBuf>,
    #[command(flatten)]
    machine: MachineArgs,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let (twin, c_files) = find_port(&args.words)?;
    args.machine.refuse_overwriting(c_files, &[&args.output, &args.trace_port])?;
    let (c_name, program) = match c_files {
        [] => (twin.c_name.to_owned(), Program::from_text(twin.c_name, twin.c_source)?),
        [first, ..] => (file_name(first), Program::from_files(c_files)?),
    };

    let title = format!("{c_name} beside {} - vgahi", twin.name);
    let needs = Needs { size: compare::SIZE, ..Needs::screen(&title) };
    let Connection { host, seed, .. } = args.machine.connect(&needs)?;
    let c = Entrant {
        name: c_name,
        main: Box::new(|pc| Ok(program.run(pc)?.map(drop))),
        trace: args.machine.trace.as_deref(),
    };
    let port = Entrant {
        name: format!("{} in Rust", twin.name),
        main: Box::new(|pc| (twin.port)(pc).map(Ok)),
        trace: args.trace_port.as_deref(),
    };
    let area = if twin.name == "tetris" {
        crate::ui::Rect::new(160, 80, 305, 321)
    } else {
        crate::ui::SCREEN
    };
    let scripted = args.machine.script.is_some();
    let outcome = compare::run(Setup { host, seed, area, scripted }, [c, port])?;

    if let Some(output) = &args.output {
        std::fs::write(output, &outcome.picture)
            .with_context(|| format!("cannot write {}", output.display()))?;
    }
    outcome.health?;
    Ok(if scripted && !outcome.same { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

/// The port that the last word names, and the words before it.
fn find_port(words: &[PathBuf]) -> Result<(&'static Twin, &[PathBuf])> {
    let ports = Vec::from_iter(TWINS.iter().map(|twin| twin.name)).join(", ");
    let (last, c_files) = words.split_last().with_context(|| format!("name a port: {ports}"))?;
    let name = files::printable(&last.to_string_lossy());
    let twin = Twin::find(&name)
        .with_context(|| format!("there is no port called {name}. End with one of: {ports}"))?;
    Ok((twin, c_files))
}

fn file_name(path: &Path) -> String {
    files::printable(&path.file_name().unwrap_or_default().to_string_lossy())
}
