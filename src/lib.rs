//! A Turbo C 2.0 PC in a window: a 640x480 screen of 16 colours, Borland's BGI primitives, BIOS key
//! codes and the 18.2 Hz tick.
//!
//! A program is a function that is handed a [`Pc`]. It owns its loop, as a DOS program did, and `?`
//! carries it out when the window closes:
//!
//! ```no_run
//! use vgahi::prelude::*;
//!
//! fn main() -> Result<(), vgahi::Error> {
//!     vgahi::run("Hello", |pc| {
//!         pc.initgraph();
//!         pc.circle(320, 240, 100);
//!         pc.getch()?;
//!         Ok(())
//!     })
//! }
//! ```
//!
//! Drawing is in [`bgi`]. Keys, time, the mouse and console text are methods of [`Pc`], and their
//! types are in [`bios`].
//!
//! The default feature, `program`, adds the `vgahi` program with its games and its Turbo C. With
//! `default-features = false` only the machine is built, and this API is the same.

// The machine has parts that only the program uses. The default build finds what nothing does.
#![cfg_attr(not(feature = "program"), allow(dead_code, unused_imports))]

pub mod bgi;
pub mod bios;
mod files;
mod host;
mod pc;
mod vga;

#[cfg(feature = "program")]
mod cli;
#[cfg(feature = "program")]
mod games;
#[cfg(feature = "program")]
mod launcher;
#[cfg(feature = "program")]
mod lessons;
#[cfg(feature = "program")]
mod shell;
#[cfg(feature = "program")]
mod store;
#[cfg(feature = "program")]
mod study;
#[cfg(feature = "program")]
mod turboc;
#[cfg(feature = "program")]
mod ui;

use std::fmt;

#[cfg(feature = "program")]
#[doc(hidden)]
pub use cli::main;
use host::sound::Sound;
use host::window::{self, Window};
pub use pc::{Input, Pc, PowerOff};

/// Everything that a program needs: the `#include`s of a Turbo C program, in one line.
pub mod prelude {
    pub use crate::bgi::*;
    pub use crate::bios::*;
    pub use crate::{Input, Pc, PowerOff};
}

/// Opens a window and runs `program` in it, until it returns or the window is closed.
///
/// Call it on the main thread, which macOS insists on, and before starting others: it removes
/// `XMODIFIERS` from the environment, because a stale one crashes the window library.
///
/// # Errors
///
/// If there is no display to open a window on.
pub fn run(
    title: &str,
    program: impl FnOnce(&mut Pc) -> Result<(), PowerOff>,
) -> Result<(), Error> {
    let sound = Sound::default().aloud(1);
    let window = Window::open(title, window::Options::default(), sound).map_err(Error)?;
    let mut pc = Pc::new(Box::new(window), rand::random::<u32>().into());
    // To be switched off is as good an end as any.
    program(&mut pc).ok();
    pc.finish().map_err(Error)
}

/// The window could not be opened or shown.
pub struct Error(anyhow::Error);

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:#}", self.0)
    }
}

/// The same as `Display`, since this is what a `main` that returns the error prints.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Error {}
