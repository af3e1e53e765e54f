//! The tick counter, kept by a handler on interrupt 0x1c.

use std::cell::Cell;
use std::rc::Rc;

use crate::prelude::*;

pub struct Timer {
    /// Ticks since the piece last fell. C: `TimerCounter`.
    pub counter: Rc<Cell<u32>>,
    old_handler: Handler,
}

impl Timer {
    /// Hooks the interrupt with a handler that counts, and then calls the one that was there.
    /// C: `SetTimer`.
    pub fn set_timer(pc: &mut Pc) -> Self {
        let timer = Self { counter: Rc::default(), old_handler: pc.getvect(TIMER) };
        let (counter, old_handler) = (Rc::clone(&timer.counter), timer.old_handler.clone());
        pc.setvect(TIMER, move || {
            counter.set(counter.get().saturating_add(1));
            old_handler.call();
        });
        timer
    }

    /// Puts the old handler back. C: `KillTimer`.
    pub fn kill_timer(self, pc: &mut Pc) {
        pc.setvect(TIMER, self.old_handler);
    }
}
