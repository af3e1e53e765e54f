//! The machine that a program is handed: the BGI and the BIOS, over a host.

mod breaking;
mod conio;
mod input;
mod interrupts;
pub(crate) mod memory;
mod modes;
mod outside;
mod ports;
pub(crate) mod services;
mod snapshot;
mod sound;
#[cfg(test)]
pub(crate) mod tests;
mod time;
mod trace;

use std::ops::{Deref, DerefMut};
use std::time::Duration;
use std::{fmt, io};

use anyhow::Result;

use crate::bgi::Graphics;
use crate::bios::console::Console;
use crate::bios::keyboard::Keyboard;
use crate::bios::mouse_driver::MouseDriver;
use crate::bios::speaker::Speaker;
use crate::bios::timer::Timer;
use crate::bios::{KEYBOARD, Mouse, TurboRand};
use crate::files;
use crate::host::script::Script;
use crate::host::{Host, Stop, View};
use crate::vga::{Mode, Screen};
use breaking::Break;
pub use input::Input;
use interrupts::Interrupts;
pub(crate) use interrupts::Request;
use memory::Peeks;
pub(crate) use snapshot::Snapshot;
use trace::Trace;

/// The window has been closed, or the script is at its end. Every call that can wait returns this
/// from then on, so that `?` carries a program out of its loops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PowerOff;

impl fmt::Display for PowerOff {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("the PC was switched off")
    }
}

impl std::error::Error for PowerOff {}

/// A Turbo C 2.0 PC. All of [`Graphics`] can be called on it directly.
///
/// The window is served from inside the calls that read input or wait: those that return
/// [`PowerOff`]. What a program draws is shown when it next makes one.
pub struct Pc {
    graphics: Graphics,
    board: Board,
    seed: u64,
    host: Box<dyn Host>,
    stop: Option<Stop>,
    breaking: Break,
    trace: Trace,
}

/// All of the machine but its video card.
#[derive(Clone)]
struct Board {
    console: Console,
    /// What `gets` has so far.
    typed_line: Option<Vec<u8>>,
    keyboard: Keyboard,
    /// What `getch` returns next: an extended key's scan code, or what `ungetch` was given.
    next_character: Option<u8>,
    watches_held_keys: bool,
    polls_scan_codes: bool,
    peeks: Peeks,
    mouse: Mouse,
    mouse_driver: MouseDriver,
    speaker: Speaker,
    /// The byte at port 0x61.
    system_control: u8,
    now: Duration,
    /// The end of an event's time, which may be handed out in parts.
    waiting_until: Duration,
    timer: Timer,
    /// The BIOS's count of the timer's interrupts.
    tick_count: u32,
    interrupts: Interrupts,
    rand: TurboRand,
    /// Questions answered, and time spent in `delay`, since the program last really asked for input.
    queries: u32,
    unattended: Duration,
    /// Reads of the video card's status, since anything else was done to the hardware.
    looks_at_status: u8,
    /// A picture that the host is shown in place of the screen: see `hold_picture`.
    held_picture: Option<Box<Screen>>,
    /// What the program has reached for that the PC lacks, and the notes on that still to give.
    missing: Vec<String>,
    notes: Vec<String>,
}

impl Board {
    fn new() -> Self {
        Self {
            console: Console::new(Mode::TEXT),
            typed_line: None,
            keyboard: Keyboard::default(),
            next_character: None,
            watches_held_keys: false,
            polls_scan_codes: false,
            peeks: Peeks::default(),
            mouse: Mouse::default(),
            mouse_driver: MouseDriver::default(),
            speaker: Speaker::default(),
            system_control: 0,
            now: Duration::ZERO,
            waiting_until: Duration::ZERO,
            timer: Timer::default(),
            tick_count: 0,
            interrupts: Interrupts::default(),
            rand: TurboRand::srand(1),
            queries: 0,
            unattended: Duration::ZERO,
            looks_at_status: 0,
            held_picture: None,
            missing: Vec::new(),
            notes: Vec::new(),
        }
    }
}

impl Pc {
    /// A machine in text mode. `randomize` uses `seed` in place of the time of day.
    pub(crate) fn new(host: Box<dyn Host>, seed: u64) -> Self {
        let mut graphics = Graphics::new();
        graphics.set_video_mode(Mode::TEXT);
        Self {
            graphics,
            board: Board::new(),
            seed,
            host,
            stop: None,
            breaking: Break::Ignored,
            trace: Trace::default(),
        }
    }

    /// A machine without a window, for tests: its input is an input script, and its time is virtual.
    /// It switches off at the end of the script, or at a line that it cannot read.
    ///
    /// ```
    /// use vgahi::prelude::*;
    ///
    /// let mut pc = Pc::scripted("tick 3\nkey left");
    /// assert_eq!(pc.bioskey(0), Ok(VK_LEFT));
    /// assert_eq!(pc.ticks(), 3);
    /// assert_eq!(pc.bioskey(0), Err(PowerOff));
    /// ```
    pub fn scripted(script: &str) -> Self {
        let source = Box::new(io::Cursor::new(script.to_owned()));
        Self::new(Box::new(Script::new(source, "the script")), 1)
    }

    /// Restarts `rand` from `seed`.
    pub fn srand(&mut self, seed: u16) {
        self.board.rand = TurboRand::srand(seed);
    }

    /// Restarts `rand` from this run's seed, which stands in for the time of day.
    pub fn randomize(&mut self) {
        self.srand(self.seed as u16);
    }

    /// A number from 0 to [`RAND_MAX`](crate::bios::RAND_MAX).
    pub fn rand(&mut self) -> i32 {
        self.board.rand.rand()
    }

    /// A number from 0 to `limit - 1`; 0 if `limit` is 0.
    pub fn random(&mut self, limit: i32) -> i32 {
        self.rand().checked_rem(limit).unwrap_or(0)
    }

    /// This run's seed: `--seed`, or else a random one.
    pub(crate) fn seed(&self) -> u64 {
        self.seed
    }

    /// Shows the screen in the middle of long work, taking no input. True if a key is waiting, and
    /// so the work should be cancelled.
    pub(crate) fn serve(&mut self) -> Result<bool, PowerOff> {
        self.call_host(|host, view| host.serve(view))
    }

    /// Ends the run, and tells of anything that went wrong under the program.
    pub(crate) fn finish(mut self) -> Result<()> {
        self.write_trace();
        self.give_notes();
        let finished = self.host.finish();
        if let Some(Stop::Failed(error)) = self.stop {
            return Err(error);
        }
        finished.and(self.trace.finish())
    }

    /// Goes on showing the picture as it is now, whatever is drawn, until it is released.
    pub(crate) fn hold_picture(&mut self) {
        self.board.held_picture = Some(Box::new(self.screen().clone()));
    }

    pub(crate) fn held_picture(&self) -> Option<&Screen> {
        self.board.held_picture.as_deref()
    }

    pub(crate) fn release_picture(&mut self) {
        if self.board.held_picture.take().is_some() {
            self.screen_mut().touch_all();
        }
    }

    fn give_notes(&mut self) {
        for note in self.take_notes() {
            files::warn(&note);
        }
    }

    /// Brings what is laid over the picture up to date: the cursor, blinking and the pointer.
    fn refresh_overlays(&mut self) {
        let (now, mode) = (self.board.now, self.screen().mode());
        let has_cursor = mode.is_text() || self.board.typed_line.is_some();
        let pointer = self.board.mouse_driver.pointer(mode);
        let (console, screen) = self.console();
        screen.blink(now, has_cursor.then_some(console.cursor));
        screen.set_pointer(pointer);
    }

    fn call_host<T>(
        &mut self,
        call: impl FnOnce(&mut dyn Host, &mut View) -> Result<T, Stop>,
    ) -> Result<T, PowerOff> {
        if self.stop.is_some() {
            return Err(PowerOff);
        }
        self.write_trace();
        self.give_notes();
        self.refresh_overlays();
        let watches_held_keys =
            self.board.watches_held_keys || self.board.polls_scan_codes || self.handles(KEYBOARD);
        let mut view = View {
            screens: &mut [self
                .board
                .held_picture
                .as_deref_mut()
                .unwrap_or(self.graphics.screen_mut())],
            now: self.board.now,
            tones: &self.board.speaker.take_changes(),
            watches_held_keys,
        };
        call(self.host.as_mut(), &mut view).map_err(|stop| {
            self.stop = Some(stop);
            PowerOff
        })
    }
}

impl Deref for Pc {
    type Target = Graphics;

    fn deref(&self) -> &Graphics {
        &self.graphics
    }
}

impl DerefMut for Pc {
    fn deref_mut(&mut self) -> &mut Graphics {
        &mut self.graphics
    }
}
