//! `vgahi lesson`: lists the lessons, or runs one and then shows its sources.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Context, Result};

use super::machine::{Connection, MachineArgs, Needs};
use crate::lessons::{TWINS, Twin};
use crate::study::{self, Seat};

#[derive(clap::Args)]
pub struct Args {
    /// 1 to 6, tetris, mines, sokoban, 2048 or gobang. When it ends, its C and its Rust are shown
    #[arg(value_name = "N", value_parser = find)]
    lesson: Option<&'static Twin>,
    /// Show the sources at once, without running it first
    #[arg(long, requires = "lesson")]
    source: bool,
    /// Print one of its sources, and open no window
    #[arg(long, value_name = "LANGUAGE", requires = "lesson", conflicts_with = "source")]
    print: Option<Language>,
    #[command(flatten)]
    machine: MachineArgs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Language {
    C,
    Rust,
}

fn find(name: &str) -> Result<&'static Twin> {
    Twin::find(name).context("the lessons are 1 to 6, tetris, mines, sokoban, 2048 and gobang")
}

pub fn run(args: Args) -> Result<ExitCode> {
    match (args.lesson, args.print) {
        (None, _) => list()?,
        (Some(twin), Some(Language::C)) => write!(io::stdout(), "{}", twin.c_source)?,
        (Some(twin), Some(Language::Rust)) => write!(io::stdout(), "{}", twin.rust_source)?,
        (Some(twin), None) => {
            let needs = Needs::screen("Lessons - vgahi");
            let Connection { host, seed, probe, .. } = args.machine.connect(&needs)?;
            let seat = Seat { probe: &probe, is_scripted: args.machine.script.is_some() };
            args.machine.run_on(host, seed, |pc| {
                if !args.source {
                    (twin.port)(pc)?;
                }
                study::read(pc, seat, twin)
            })?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn list() -> io::Result<()> {
    TWINS.iter().try_for_each(|twin| {
        writeln!(io::stdout(), "{:8}{:18}{}", twin.short_name(), twin.title, twin.about)
    })
}
