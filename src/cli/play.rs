//! The launcher's command, and the games'.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::{ArgMatches, FromArgMatches};

use super::machine::{Connection, MachineArgs, Needs};
use crate::games::{Entry, Program};
use crate::launcher::{Launcher, Request};
use crate::shell::{Keyboard, Shell};
use crate::study::{self, Seat};
use crate::{Pc, PowerOff, host};

pub fn launcher(options: &ArgMatches) -> Result<ExitCode> {
    run(options, "vgahi", "", Box::new(launch))
}

/// The launcher, and what it asks for, all in one window.
fn launch(pc: &mut Pc, shell: &mut Shell) -> Result<(), PowerOff> {
    let mut launcher = Launcher::default();
    loop {
        match launcher.run(pc, shell)? {
            Request::Study => {
                let seat = Seat { probe: &shell.probe, is_scripted: !shell.is_in_window() };
                study::from_launcher(pc, seat)?;
            }
            Request::Run(path) => {
                let advice = format!("Run it with: vgahi run {}", crate::files::name(&path));
                crate::ui::tell(pc, "Run a C program", &advice)?;
            }
            Request::Quit => return Ok(()),
        }
        pc.nosound();
    }
}

pub fn game(game: &Entry, options: &ArgMatches) -> Result<ExitCode> {
    let title = format!("{} - vgahi", game.title);
    run(options, &title, &format!("{}/", game.name), game.prepare(options)?)
}

fn run(options: &ArgMatches, title: &str, stored: &str, program: Program) -> Result<ExitCode> {
    let machine = MachineArgs::from_arg_matches(options)?;
    let file = options.try_get_one::<PathBuf>("file").ok().flatten();
    machine.refuse_overwriting(file.cloned().as_slice(), &[])?;
    let needs = Needs { stored: Some(stored), ..Needs::screen(title) };
    let Connection { host, seed, new_game, store, probe, .. } = machine.connect(&needs)?;
    let mut shell = Shell::new(store, seed, new_game);
    let keyboard = if machine.script.is_some() { Keyboard::Script } else { Keyboard::Window };
    machine.run_on(host, seed, |pc| {
        shell.connect(pc, probe, keyboard, host::today);
        program(pc, &mut shell)
    })?;
    Ok(ExitCode::SUCCESS)
}
