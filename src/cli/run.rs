//! `vgahi run`: builds a Turbo C program and runs it.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::SystemTime;

use anyhow::Result;

use super::machine::MachineArgs;
use crate::turboc::{Calendar, Program, Session};
use crate::ui::wrap;
use crate::vga::{Cell, font};
use crate::{Pc, PowerOff};

#[derive(clap::Args)]
pub struct Args {
    /// The program's C files. They are built with the compiler that CC names, or else cc
    #[arg(value_name = "FILE.c", required = true)]
    files: Vec<PathBuf>,
    /// Arguments for its main function
    #[arg(last = true)]
    arguments: Vec<String>,
    #[command(flatten)]
    machine: MachineArgs,
}

pub fn run(args: Args) -> Result<ExitCode> {
    args.machine.refuse_overwriting(&args.files, &[])?;
    let mut session =
        Program::from_files(&args.files)?.start(&args.arguments, calendar(&args.machine))?;
    let title = args.files[0].file_name().unwrap_or_default().to_string_lossy();
    let in_window = args.machine.script.is_none();
    let status = args.machine.run(&format!("{title} - vgahi"), |pc| {
        let status = match session.run(pc)? {
            Ok(status) => ExitCode::from(status),
            Err(error) => {
                // Said at once, since the window stays to show how far the program got.
                let _ = writeln!(io::stderr(), "vgahi: {error:#}");
                if in_window {
                    show_failure(pc, &error.to_string());
                }
                ExitCode::FAILURE
            }
        };
        // Closing the window now is no reason to hide the status.
        let _ = keep_last_screen(pc, &mut session, in_window);
        Ok(status)
    })?;
    Ok(status.unwrap_or(ExitCode::SUCCESS))
}

/// A program is told the real time, unless its run may have to be repeated.
fn calendar(machine: &MachineArgs) -> Calendar {
    let must_repeat = machine.seed.is_some() || machine.script.is_some();
    match SystemTime::UNIX_EPOCH.elapsed() {
        Ok(time) if !must_repeat => Calendar::At(time.as_secs()),
        _ => Calendar::FromSeed,
    }
}

/// Waits for a key. If `closegraph` has left nothing to look at, its picture comes back, unless the
/// user has already dismissed it.
fn keep_last_screen(pc: &mut Pc, session: &mut Session, in_window: bool) -> Result<(), PowerOff> {
    if pc.screen().pixels().iter().all(|&pixel| pixel == 0) {
        match session.take_unseen_picture() {
            Some(picture) => {
                *pc.screen_mut() = picture;
                pc.screen_mut().touch_all();
            }
            None if in_window && pc.screen().rgb_palette()[0] == 0 => return Ok(()),
            None => {}
        }
    }
    // A key that was meant for the program, such as an arrow that is still held, does not count.
    pc.forget_keys();
    while pc.serve()? {
        pc.poll()?;
    }
    pc.bioskey(0).map(drop)
}

/// Writes over the console's last rows.
fn show_failure(pc: &mut Pc, message: &str) {
    const COLUMNS: usize = 80;
    let screen = pc.screen_mut();
    let lines = wrap(&format!("vgahi: {message}. Press a key."), COLUMNS - 2);
    for (row, line) in (0..screen.mode().rows).rev().zip(lines.iter().rev()) {
        for (column, character) in format!(" {line:COLUMNS$}").chars().take(COLUMNS).enumerate() {
            let cell = Cell { code: font::encode(character), attribute: 0x4f };
            screen.set_cell(column, row, cell);
        }
    }
}
