//! `vgahi draw`: runs a script of BGI calls.

mod script;
#[cfg(test)]
mod tests;
mod tokens;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};

use super::machine::MachineArgs;
use crate::files::{self, MB};
use crate::prelude::*;

/// Room for the trace of a long game.
const LARGEST_SCRIPT: u64 = 100 * MB;

#[derive(clap::Args)]
pub struct Args {
    /// The script: calls such as `circle(320, 240, 100);`
    file: PathBuf,
    /// Save the picture in this file, and open no window
    #[arg(short, long, value_name = "OUT.png", conflicts_with_all = ["script", "record", "trace"])]
    output: Option<PathBuf>,
    #[command(flatten)]
    machine: MachineArgs,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let (file, name) = (&args.file, files::name(&args.file));
    let source = read(file)?;
    args.machine.refuse_overwriting(std::slice::from_ref(file), &[&args.output])?;

    // A faulty script is refused before any window opens.
    let mut pc = Pc::scripted("");
    for warning in script::run(&source, &mut pc).with_context(|| name.clone())? {
        files::warn(&format!("{name}: {warning}"));
    }
    if let Some(output) = &args.output {
        files::replace(output, &pc.to_png())
            .with_context(|| format!("cannot write {}", files::name(output)))?;
    } else {
        let title = format!("{name} - F5 reads it again, Esc leaves");
        args.machine.run(&title, |pc| scratch_pad(pc, file, source))?;
    }
    Ok(ExitCode::SUCCESS)
}

fn read(file: &Path) -> Result<String> {
    Ok(files::decode(&files::read(file, LARGEST_SCRIPT)?))
}

/// Shows the picture, and draws it afresh from the file at each F5.
fn scratch_pad(pc: &mut Pc, file: &Path, source: String) -> Result<(), PowerOff> {
    // This text has just run without an error, and its warnings have been given.
    let _ = script::run(&source, pc);
    loop {
        match pc.bioskey(0)? {
            VK_F5 => match read(file).and_then(|source| script::run(&source, pc)) {
                Ok(warnings) => warnings.iter().take(1).for_each(|w| show_fault(pc, w)),
                Err(error) => show_fault(pc, &format!("{error:#}")),
            },
            VK_ESC | VK_F10 => return Ok(()),
            _ => {}
        }
    }
}

/// Writes a message on a red band across the foot of the picture.
fn show_fault(g: &mut Graphics, message: &str) {
    const LINE_HEIGHT: usize = 12;
    let characters: Vec<char> = message.chars().collect();
    let columns = (g.getmaxx() as usize / 8 - 1).max(1);
    let lines = characters.chunks(columns).map(String::from_iter);
    let top = g.getmaxy() - (lines.len() * LINE_HEIGHT) as i32 - 4;
    g.graphdefaults();
    g.setactivepage(g.screen().visual_page() as i32);
    g.setfillstyle(SOLID_FILL, RED);
    g.bar(0, top, g.getmaxx(), g.getmaxy());
    for (line, y) in lines.zip((top + 4..).step_by(LINE_HEIGHT)) {
        g.outtextxy(8, y, &line);
    }
}
