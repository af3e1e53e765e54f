//! Hardware interrupts: the timer's, the keyboard's and the mouse's.
//!
//! A Rust handler is a closure, and runs at once. A C handler must be run by its interpreter, which
//! therefore intercepts the interrupt, takes each [`Request`] when it can, and calls on the BIOS's
//! own handler if the program chains to that.

use std::collections::VecDeque;
use std::time::Duration;

use super::Pc;
use crate::bios::keyboard::Signal;
use crate::bios::mouse_driver::Change;
use crate::bios::{Handler, Interrupt, Regs};

/// Past this many, a program has stopped serving its interrupts, and further ones are lost.
const MOST_PENDING: usize = 4096;

/// An interrupt that waits for a C program's handler.
#[derive(Clone, Copy)]
pub enum Request {
    Timer,
    Keyboard(Signal),
    Mouse(Regs),
}

#[derive(Clone, Default)]
pub struct Interrupts {
    /// A Rust program's, for each [`Interrupt`].
    handlers: [Handler; 3],
    /// Those that a C program serves, likewise.
    intercepted: [bool; 3],
    pending: VecDeque<Request>,
    /// What port 0x60 gives.
    pub(super) scan_code: u8,
    /// The signal that the BIOS's handler would find there.
    unread: Option<Signal>,
    /// A key that a script typed goes up again at this time.
    pub(super) release_due: Option<(Signal, Duration)>,
}

impl Pc {
    /// The handler of an interrupt.
    pub fn getvect(&self, interrupt: Interrupt) -> Handler {
        self.board.interrupts.handlers[interrupt as usize].clone()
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
        std::mem::replace(&mut self.board.interrupts.handlers[interrupt as usize], handler.into())
    }

    /// Starts or stops keeping an interrupt for [`take_request`](Self::take_request).
    pub(crate) fn intercept(&mut self, interrupt: Interrupt, intercepts: bool) {
        self.board.interrupts.intercepted[interrupt as usize] = intercepts;
    }

    /// Whether the program has a handler for it, in either language.
    pub(crate) fn handles(&self, interrupt: Interrupt) -> bool {
        let Interrupts { handlers, intercepted, .. } = &self.board.interrupts;
        intercepted[interrupt as usize] || handlers[interrupt as usize].is_installed()
    }

    #[inline]
    pub(crate) fn has_request(&self) -> bool {
        !self.board.interrupts.pending.is_empty()
    }

    /// The next interrupt to serve. A keyboard's scan code is then at port 0x60.
    pub(crate) fn take_request(&mut self) -> Option<Request> {
        let request = self.board.interrupts.pending.pop_front()?;
        if let Request::Keyboard(signal) = request {
            self.present(signal);
        }
        Some(request)
    }

    /// The BIOS's handler for interrupt 8, as far as counting the tick.
    pub(crate) fn bios_timer_interrupt(&mut self) {
        self.board.tick_count = self.board.tick_count.wrapping_add(1);
        self.getvect(Interrupt::Timer).call();
    }

    /// The BIOS's handler for interrupt 9.
    pub(crate) fn bios_keyboard_interrupt(&mut self) {
        if let Some(signal) = self.board.interrupts.unread.take() {
            self.board.keyboard.obey(signal);
        }
    }

    pub(super) fn raise_timer(&mut self) {
        if !self.keep(Interrupt::Timer, Request::Timer) {
            self.bios_timer_interrupt();
        }
    }

    pub(super) fn raise_keyboard(&mut self, signal: Signal) {
        if let Some((release, _)) = self.board.interrupts.release_due.take() {
            self.raise_keyboard(release);
        }
        if !self.keep(Interrupt::Keyboard, Request::Keyboard(signal)) {
            self.present(signal);
            self.getvect(Interrupt::Keyboard).call_with(Regs::new(
                signal.scan_code().into(),
                0,
                0,
                0,
            ));
            self.bios_keyboard_interrupt();
        }
    }

    pub(super) fn raise_mouse(&mut self, change: Change) {
        if let Some(regs) = self.board.mouse_driver.observe(change, self.graphics.screen().mode())
            && !self.keep(Interrupt::Mouse, Request::Mouse(regs))
        {
            self.getvect(Interrupt::Mouse).call_with(regs);
        }
    }

    fn present(&mut self, signal: Signal) {
        self.board.interrupts.scan_code = signal.scan_code();
        self.board.interrupts.unread = Some(signal);
    }

    /// Queues the request, and says so, if its interrupt is intercepted.
    fn keep(&mut self, interrupt: Interrupt, request: Request) -> bool {
        let Interrupts { intercepted, pending, .. } = &mut self.board.interrupts;
        if intercepted[interrupt as usize] && pending.len() < MOST_PENDING {
            pending.push_back(request);
        }
        intercepted[interrupt as usize]
    }
}
