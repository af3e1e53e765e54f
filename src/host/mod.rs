//! What the machine stands on: a real window, or a script. Nothing else knows real time.
//!
//! A program's whole behaviour follows from its seed and from the [`Event`]s that it is handed, one
//! each time that it asks. That is what lets any run be recorded and replayed.

mod picture;
mod probe;
pub mod recorder;
pub mod script;
pub mod sound;
pub mod window;

use std::time::Duration;

use crate::bios::keyboard::Modifier;
use crate::bios::speaker::Tone;
use crate::bios::{Button, Key};
use crate::vga::Screen;
pub use picture::Picture;
pub use probe::{Probe, Question};

/// One thing that happens to the machine.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// A key is typed, or repeats.
    Key(Key),
    /// A key is typed, and stays down.
    KeyDown(Key),
    KeyUp(Key),
    Modifier {
        modifier: Modifier,
        down: bool,
    },
    Move {
        x: i32,
        y: i32,
    },
    Press(Button),
    Release(Button),
    /// Notches of the wheel; away from the user is positive.
    Wheel(i32),
    /// The user has turned to another window.
    FocusLost,
    /// There is now this much room for a [`Picture`]. It comes only while one is shown.
    Resize {
        width: usize,
        height: usize,
    },
    /// Time moves on to the next tick.
    Tick,
    /// Time moves on by so many milliseconds. With 0, nothing happens: an empty poll.
    Wait(u32),
}

/// What a host may see of the machine while it is being called.
pub struct View<'a, 'screen> {
    /// The screen to show is the first.
    pub screens: &'a mut [&'screen mut Screen],
    /// The machine's own time.
    pub now: Duration,
    /// What the speaker was told since the last call, in order of time.
    pub tones: &'a [Tone],
    /// Whether the program wants to hear of keys going up.
    pub watches_held_keys: bool,
}

/// The local date, as `2026-12-31`.
#[cfg(feature = "program")]
pub fn today() -> String {
    jiff::Zoned::now().date().to_string()
}

/// The user's own clock, as seconds since 1970. DOS had no time zone.
#[cfg(feature = "program")]
pub fn wall_clock() -> u64 {
    let now = jiff::Zoned::now();
    (now.timestamp().as_second() + i64::from(now.offset().seconds())).max(0) as u64
}

/// Why a host can give no more.
pub enum Stop {
    /// The window was closed, or the script is at its end.
    Closed,
    Failed(anyhow::Error),
}

impl<E: Into<anyhow::Error>> From<E> for Stop {
    fn from(error: E) -> Self {
        Self::Failed(error.into())
    }
}

pub trait Host {
    /// The next event. A window waits until the next tick at most.
    fn next_event(&mut self, view: &mut View) -> Result<Event, Stop>;

    /// Lets `time` pass, showing the screen and taking no input.
    fn delay(&mut self, view: &mut View, time: Duration) -> Result<(), Stop>;

    /// Shows the screen in the middle of a search, taking no input. True means: cancel it.
    fn serve(&mut self, view: &mut View) -> Result<bool, Stop>;

    /// Whether Ctrl+Break has been pressed since the last call. It takes no event.
    fn take_break(&mut self) -> bool {
        false
    }

    /// Keeps the picture to whole multiples of its size, or lets it fill the window.
    fn set_whole_pixels(&mut self, _on: bool) {}

    /// Shows `picture` in place of the screen, until it is called again. The mouse then moves on
    /// the picture's pixels. A script's `shot` still saves the screen.
    fn show(&mut self, _picture: Option<&Picture>) {}

    /// Puts text on the clipboard, and says whether that worked.
    fn copy(&mut self, _text: &str) -> bool {
        false
    }

    /// The clipboard's text, if it holds any.
    fn paste(&mut self) -> Option<String> {
        None
    }

    /// Whether the events come from a recording.
    fn is_replay(&self) -> bool {
        false
    }

    /// Keeps a line of text about the world outside, if this run is being recorded.
    fn note(&mut self, _fact: &str) {}

    /// In a replay, what [`note`](Self::note) was given at this point.
    fn recall(&mut self) -> Option<String> {
        None
    }

    /// Called once, when the program is over.
    fn finish(&mut self) -> anyhow::Result<()> {
        Ok(())
    }
}
