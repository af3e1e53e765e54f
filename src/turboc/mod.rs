//! Builds Turbo C programs and runs them on the emulated PC.
//!
//! The source is preprocessed against our own headers (`include/`), put into today's C by
//! [`dialect`], and compiled by the system's compiler with a small library (`runtime/`). It runs as
//! a child process, whose library sends every call over a [`wire`] to the [`session`] on the `Pc`.

mod compiler;
mod complaints;
mod console;
mod diagnostic;
mod dialect;
mod dos_path;
mod library;
mod mouse;
mod pages;
mod queries;
mod session;
mod source;
mod sources;
mod wire;

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use crate::{Pc, PowerOff};
pub use session::{Calendar, Session};
use sources::Sources;
use wire::Wire;

/// A program that has been built.
pub struct Program {
    executable: PathBuf,
    /// Where its source is, and so perhaps its data files.
    home: Option<PathBuf>,
    _workshop: TempDir,
}

impl Program {
    /// Builds a program from its C files. An error tells the user what to mend.
    pub fn from_files(paths: &[PathBuf]) -> Result<Self> {
        let home = paths.first().and_then(|path| path.parent()).map(Path::to_owned);
        Self::build(home, |sources| paths.iter().try_for_each(|path| sources.add_file(path)))
    }

    /// Builds a program of one file, which messages call `name`.
    pub fn from_text(name: &str, text: &str) -> Result<Self> {
        Self::build(None, |sources| sources.add_text(name, text))
    }

    fn build(home: Option<PathBuf>, add: impl FnOnce(&mut Sources) -> Result<()>) -> Result<Self> {
        ensure!(cfg!(unix), "C programs run only on Linux and macOS; on Windows, use WSL");
        let workshop =
            TempDir::with_prefix("vgahi-").context("cannot make a folder to build in")?;
        let mut sources = Sources::new(workshop.path(), home.clone());
        add(&mut sources)?;
        let executable = compiler::build(&sources, workshop.path())?;
        Ok(Self { executable, home, _workshop: workshop })
    }

    /// Starts the program, which waits for [`Session::run`] to give it a machine.
    pub fn start(&self, arguments: &[String], calendar: Calendar) -> Result<Session> {
        let mut command = Command::new(&self.executable);
        command.args(arguments);
        if let Calendar::FromSeed = calendar {
            command.env("TZ", "UTC0");
        }
        let wire = Wire::to_child(command).context("cannot start the program")?;
        Ok(Session::new(wire, calendar, self.home.clone()))
    }

    /// Runs the program to its end: its exit status, or why it failed.
    pub fn run(&self, pc: &mut Pc) -> Result<Result<u8>, PowerOff> {
        match self.start(&[], Calendar::FromSeed) {
            Ok(mut session) => session.run(pc),
            Err(error) => Ok(Err(error)),
        }
    }
}
