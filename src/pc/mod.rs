//! The machine that a program is handed: the BGI and the BIOS, over a host.

mod breaking;
mod conio;
mod input;
mod outside;
mod sound;
mod time;
mod trace;

use std::ops::{Deref, DerefMut};
use std::time::Duration;
use std::{fmt, io};

use anyhow::Result;
use serde_json::{Value, json};

use crate::bgi::Graphics;
use crate::bios::console::{Console, GRAPHICS_MODE_ROWS, TEXT_MODE_ROWS};
use crate::bios::keyboard::Keyboard;
use crate::bios::speaker::Speaker;
use crate::bios::{Handler, Mouse, TurboRand};
use crate::host::script::Script;
use crate::host::{Host, Stop, View};
use breaking::Break;
pub use input::Input;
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
    console: Console,
    keyboard: Keyboard,
    /// The scan code that `getch` owes after returning 0 for an extended key.
    owed_scan_code: Option<u8>,
    watches_held_keys: bool,
    mouse: Mouse,
    speaker: Speaker,
    now: Duration,
    /// The end of a `wait` event that spans ticks, and so is handed out in parts.
    waiting_until: Duration,
    timer_handler: Handler,
    rand: TurboRand,
    seed: u64,
    /// Questions answered, and time spent in `delay`, since the program last really asked for input.
    glances: u32,
    unattended: Duration,
    host: Box<dyn Host>,
    stop: Option<Stop>,
    breaking: Break,
    state: Value,
    trace: Trace,
}

impl Pc {
    /// A machine in text mode. `randomize` uses `seed` in place of the time of day.
    pub(crate) fn new(host: Box<dyn Host>, seed: u64) -> Self {
        Self {
            graphics: Graphics::new(),
            console: Console::new(TEXT_MODE_ROWS),
            keyboard: Keyboard::default(),
            owed_scan_code: None,
            watches_held_keys: false,
            mouse: Mouse::default(),
            speaker: Speaker::default(),
            now: Duration::ZERO,
            waiting_until: Duration::ZERO,
            timer_handler: Handler::from(|| {}),
            rand: TurboRand::srand(1),
            seed,
            glances: 0,
            unattended: Duration::ZERO,
            host,
            stop: None,
            breaking: Break::Ignored,
            state: no_game(),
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

    /// Enters graphics mode: clears the screen, and resets the palette and all drawing settings.
    pub fn initgraph(&mut self) {
        self.graphics.initgraph();
        self.console = Console::new(GRAPHICS_MODE_ROWS);
    }

    /// Goes back to text mode, with a clear screen.
    pub fn closegraph(&mut self) {
        self.graphics.closegraph();
        self.console = Console::new(TEXT_MODE_ROWS);
    }

    /// Restarts `rand` from `seed`.
    pub fn srand(&mut self, seed: u16) {
        self.rand = TurboRand::srand(seed);
    }

    /// Restarts `rand` from this run's seed, which stands in for the time of day.
    pub fn randomize(&mut self) {
        self.srand(self.seed as u16);
    }

    /// A number from 0 to [`RAND_MAX`](crate::bios::RAND_MAX).
    pub fn rand(&mut self) -> i32 {
        self.rand.rand()
    }

    /// A number from 0 to `limit - 1`; 0 if `limit` is 0.
    pub fn random(&mut self, limit: i32) -> i32 {
        self.rand().checked_rem(limit).unwrap_or(0)
    }

    /// This run's seed: `--seed`, or else a random one.
    pub(crate) fn seed(&self) -> u64 {
        self.seed
    }

    /// Leaves the answer to a script's `state` line; `None` outside a game.
    pub(crate) fn set_state(&mut self, state: Option<Value>) {
        self.state = state.unwrap_or_else(no_game);
    }

    /// Shows the screen in the middle of long work, taking no input. True if a key is waiting, and
    /// so the work should be cancelled.
    pub(crate) fn serve(&mut self) -> Result<bool, PowerOff> {
        self.call_host(None, |host, view| host.serve(view))
    }

    /// Ends the run, and tells of anything that went wrong under the program.
    pub(crate) fn finish(mut self) -> Result<()> {
        self.write_trace();
        let finished = self.host.finish();
        if let Some(Stop::Failed(error)) = self.stop {
            return Err(error);
        }
        finished.and(self.trace.finish())
    }

    fn call_host<T>(
        &mut self,
        state: Option<&dyn Fn() -> Value>,
        call: impl FnOnce(&mut dyn Host, &mut View) -> Result<T, Stop>,
    ) -> Result<T, PowerOff> {
        if self.stop.is_some() {
            return Err(PowerOff);
        }
        self.write_trace();
        let snapshot = || self.state.clone();
        let mut view = View {
            screens: &mut [self.graphics.screen_mut()],
            now: self.now,
            tones: &self.speaker.take_changes(),
            watches_held_keys: self.watches_held_keys,
            state: state.unwrap_or(&snapshot),
        };
        call(self.host.as_mut(), &mut view).map_err(|stop| {
            self.stop = Some(stop);
            PowerOff
        })
    }
}

fn no_game() -> Value {
    json!({ "game": null })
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
