//! The tick, its interrupt, and waiting.

use std::time::Duration;

use super::{Pc, PowerOff};
use crate::bios::{Handler, Interrupt, clock};

/// A program that has done nothing but `delay` for this long may never ask for input. It is given
/// events anyway, so that a script can still take its picture and end it.
const LONGEST_UNATTENDED: Duration = Duration::from_secs(600);

impl Pc {
    /// Ticks since the machine started, at [`CLK_TCK`](crate::bios::CLK_TCK) a second. Time moves
    /// only inside the calls that read input or wait.
    pub fn ticks(&self) -> u64 {
        clock::ticks_at(self.now)
    }

    /// Milliseconds since the machine started: the same clock as the ticks, for finer work.
    pub fn millis(&self) -> u64 {
        self.now.as_millis() as u64
    }

    /// Waits `ms` milliseconds. The tick handler runs meanwhile, and keys wait their turn.
    pub fn delay(&mut self, ms: u32) -> Result<(), PowerOff> {
        let length = Duration::from_millis(ms.into());
        let end = self.now + length;
        loop {
            let slice = end.min(clock::next_tick(self.now)) - self.now;
            self.call_host(None, |host, view| host.delay(view, slice))?;
            self.advance_toward(end);
            if self.now == end {
                break;
            }
        }
        self.unattended += length;
        if self.unattended > LONGEST_UNATTENDED { self.idle() } else { Ok(()) }
    }

    /// The handler of an interrupt.
    pub fn getvect(&self, interrupt: Interrupt) -> Handler {
        let Interrupt::Timer = interrupt;
        self.timer_handler.clone()
    }

    /// Installs the handler of an interrupt, and returns the one that it replaces.
    ///
    /// A handler runs inside the calls that read input or wait, and cannot reach the `Pc`. Like one
    /// in C, it bumps a counter that the program watches.
    ///
    /// ```
    /// use std::{cell::Cell, rc::Rc};
    /// use vgahi::prelude::*;
    ///
    /// let mut pc = Pc::scripted("");
    /// let counter = Rc::new(Cell::new(0));
    /// let shared = Rc::clone(&counter);
    /// let old = pc.setvect(TIMER, move || shared.set(shared.get() + 1));
    /// pc.delay(1000)?;
    /// pc.setvect(TIMER, old);
    /// pc.delay(1000)?;
    /// assert_eq!(counter.get(), 18);
    /// # Ok::<(), PowerOff>(())
    /// ```
    pub fn setvect(&mut self, interrupt: Interrupt, handler: impl Into<Handler>) -> Handler {
        let Interrupt::Timer = interrupt;
        std::mem::replace(&mut self.timer_handler, handler.into())
    }

    /// Moves time on to `end` or to the next tick, whichever comes first.
    pub(super) fn advance_toward(&mut self, end: Duration) {
        let tick = clock::next_tick(self.now);
        self.now = end.min(tick);
        if self.now == tick {
            self.timer_handler.call();
        }
    }
}
