//! What the command line and the launcher know of a game.

use anyhow::Result;
use clap::{ArgMatches, Command};

use crate::shell::Shell;
use crate::store::Store;
use crate::ui::Rect;
use crate::{Pc, PowerOff};

/// The width and height of a game's picture in the launcher.
pub const PICTURE_SIZE: (i32, i32) = (176, 128);

/// A game that is ready to run.
pub type Program = Box<dyn FnOnce(&mut Pc, &mut Shell) -> Result<(), PowerOff>>;

/// A game's own command-line options. The launcher starts it with none.
pub trait Options: clap::Args {
    /// Checks the options and reads any file, so that a fault is told before a window opens.
    fn prepare(self) -> Result<Program>;
}

pub struct Entry {
    /// The command, which is also the game's [`name`](crate::shell::game::About::name).
    pub name: &'static str,
    pub title: &'static str,
    /// One line, for `--help` and the launcher.
    pub about: &'static str,
    /// Fills a box of [`PICTURE_SIZE`] with a picture of the game, in the usual palette.
    pub picture: fn(&mut Pc, Rect),
    /// The best result so far, in at most 22 characters.
    pub best: fn(&mut Store) -> Option<String>,
    /// The ways to play that the card offers, if it has several.
    pub modes: &'static [Mode],
    /// The index of the mode that the game starts in when it is given no options.
    pub usual_mode: fn(&mut Store) -> usize,
    add_options: fn(Command) -> Command,
    prepare: fn(&ArgMatches) -> Result<Program>,
}

/// One way to play a game. While it is chosen, the card shows these in place of the [`Entry`]'s.
pub struct Mode {
    /// Its first letter is its key in the launcher, and in small letters it names its slot. A game's
    /// titles have at most 21 letters in all.
    pub title: &'static str,
    /// The command-line options that start it.
    pub options: &'static [&'static str],
    pub about: &'static str,
    pub picture: fn(&mut Pc, Rect),
    pub best: fn(&mut Store) -> Option<String>,
}

impl Entry {
    pub const fn new<O: Options>(
        name: &'static str,
        title: &'static str,
        about: &'static str,
        picture: fn(&mut Pc, Rect),
        best: fn(&mut Store) -> Option<String>,
    ) -> Self {
        let prepare = |options: &ArgMatches| O::from_arg_matches(options)?.prepare();
        let (add_options, usual_mode) = (O::augment_args, |_: &mut Store| 0);
        Self { name, title, about, picture, best, modes: &[], usual_mode, add_options, prepare }
    }

    pub const fn with_modes(
        self,
        modes: &'static [Mode],
        usual_mode: fn(&mut Store) -> usize,
    ) -> Self {
        Self { modes, usual_mode, ..self }
    }

    pub fn command(&self) -> Command {
        (self.add_options)(Command::new(self.name)).about(self.about).long_about(None)
    }

    pub fn prepare(&self, options: &ArgMatches) -> Result<Program> {
        (self.prepare)(options)
    }

    /// [`prepare`](Self::prepare), from the words of a command line.
    pub fn prepare_with(&self, options: &[&str]) -> Result<Program> {
        self.prepare(&self.command().try_get_matches_from([self.name].iter().chain(options))?)
    }
}
