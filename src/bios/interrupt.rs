//! The interrupts that a Rust program can handle.

use std::rc::Rc;

use super::Regs;

/// An interrupt that a program can handle. See [`Pc::setvect`](crate::Pc::setvect).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Interrupt {
    /// Interrupt 0x1c, raised on every tick: faster, if the timer chip has been told so.
    Timer,
    /// Interrupt 9, raised when a key goes down or up. AL has the scan code, with bit 7 set for a
    /// key that goes up. The BIOS gets the key too.
    Keyboard,
    /// The mouse driver's call, for the changes that its function 12 asked for. AX has the change,
    /// BX the buttons, and CX and DX the place.
    Mouse,
}

/// Interrupt 0x1c, raised on every tick.
pub const TIMER: Interrupt = Interrupt::Timer;
/// Interrupt 9, raised when a key goes down or up.
pub const KEYBOARD: Interrupt = Interrupt::Keyboard;
/// The mouse driver's call to a program.
pub const MOUSE: Interrupt = Interrupt::Mouse;

/// An interrupt handler. Any closure without arguments converts to one.
#[derive(Clone, Default)]
pub struct Handler(Option<Rc<dyn Fn(Regs)>>);

impl Handler {
    /// A handler that is told the registers.
    pub fn with_regs(closure: impl Fn(Regs) + 'static) -> Self {
        Self(Some(Rc::new(closure)))
    }

    /// Runs the handler, as a new handler does to chain to the one that it replaced.
    pub fn call(&self) {
        self.call_with(Regs::default());
    }

    /// [`call`](Self::call), passing on the registers.
    pub fn call_with(&self, regs: Regs) {
        if let Some(closure) = &self.0 {
            closure(regs);
        }
    }

    /// Whether it is a program's, and not the one that does nothing.
    pub(crate) fn is_installed(&self) -> bool {
        self.0.is_some()
    }
}

impl<F: Fn() + 'static> From<F> for Handler {
    fn from(closure: F) -> Self {
        Self::with_regs(move |_| closure())
    }
}
