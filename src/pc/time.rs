//! The clocks, and waiting.

use std::time::Duration;

use super::{Pc, PowerOff};
use crate::bios::{KEYBOARD, MOUSE, TIMER, clock};

/// A program that has done nothing but `delay` for this long may never ask for input. It is given
/// events anyway, so that a script can still take its picture and end it.
const LONGEST_UNATTENDED: Duration = Duration::from_secs(600);

/// However fast the timer runs, a wait stops for its handler no more often than this.
const SHORTEST_SLICE: Duration = Duration::from_millis(1);

impl Pc {
    /// Ticks since the machine started, at [`CLK_TCK`](crate::bios::CLK_TCK) a second. Time moves
    /// only inside the calls that read input or wait.
    pub fn ticks(&self) -> u64 {
        clock::ticks_at(self.board.now)
    }

    /// Milliseconds since the machine started: the same clock as the ticks, for finer work.
    pub fn millis(&self) -> u64 {
        self.board.now.as_millis() as u64
    }

    /// The time since the machine started.
    pub(crate) fn now(&self) -> Duration {
        self.board.now
    }

    /// The BIOS's count of timer interrupts. Command 1 sets it to `count` first. Unlike
    /// [`ticks`](Self::ticks), it runs fast if the timer chip has been told to.
    pub fn biostime(&mut self, command: i32, count: u32) -> u32 {
        if command == 1 {
            self.board.tick_count = count;
        }
        self.board.tick_count
    }

    /// Waits `ms` milliseconds. Interrupt handlers run meanwhile, and keys wait their turn.
    pub fn delay(&mut self, ms: u32) -> Result<(), PowerOff> {
        let length = Duration::from_millis(ms.into());
        let end = self.board.now + length;
        loop {
            self.wait_toward(end)?;
            if self.board.now == end {
                return self.go_unattended(length);
            }
        }
    }

    /// One step of a wait: up to `end`, or until there may be an interrupt to serve. A program
    /// that has a handler for input is given events as its time passes.
    pub(crate) fn wait_toward(&mut self, end: Duration) -> Result<(), PowerOff> {
        let now = self.board.now;
        let end = end.clamp(now, self.next_pause());
        if self.handles(KEYBOARD) || self.handles(MOUSE) {
            return self.take_event_before(end).map(drop);
        }
        self.call_host(|host, view| host.delay(view, end - now))?;
        self.advance_toward(end);
        Ok(())
    }

    /// The next tick, or the timer's next interrupt if that is sooner and has a handler.
    pub(crate) fn next_pause(&self) -> Duration {
        let (now, tick) = (self.board.now, clock::next_tick(self.board.now));
        if !self.handles(TIMER) {
            return tick;
        }
        tick.min(self.board.timer.next_interrupt(now).max(now + SHORTEST_SLICE))
    }

    /// Counts time in which the program asked for no input, and takes an event once that is long.
    pub(crate) fn go_unattended(&mut self, time: Duration) -> Result<(), PowerOff> {
        self.board.unattended += time;
        if self.board.unattended > LONGEST_UNATTENDED { self.idle() } else { Ok(()) }
    }

    /// Moves time on to `end` or to the next tick, whichever comes first.
    pub(super) fn advance_toward(&mut self, end: Duration) {
        let before = self.board.timer.interrupts_by(self.board.now);
        self.board.now = end.min(clock::next_tick(self.board.now));
        (before..self.board.timer.interrupts_by(self.board.now)).for_each(|_| self.raise_timer());
    }
}
