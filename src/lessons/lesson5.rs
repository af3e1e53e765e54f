//! Lesson 5: the timer. 18.2 times a second the
//! PC stops what it is doing and calls the
//! handler of interrupt 0x1c.

use crate::prelude::*;
use std::{cell::Cell, rc::Rc};

/// Shared by main and the handler, not global.
type Counter = Rc<Cell<u32>>;

/// A handler must be brief. This one counts, and
/// passes the tick on to the one before it.
fn new_handler(counter: Counter, old: Handler) -> impl Fn() {
    move || {
        counter.set(counter.get() + 1);
        old.call();
    }
}

fn set_timer(pc: &mut Pc, counter: Counter) -> Handler {
    let old = pc.getvect(TIMER);
    pc.setvect(TIMER, new_handler(counter, old))
}

/// Handlers run only inside the calls that read
/// input or wait, so nothing needs disable().
fn kill_timer(pc: &mut Pc, old: Handler) {
    pc.setvect(TIMER, old);
}

pub fn main(pc: &mut Pc) -> Result<(), PowerOff> {
    let counter = Counter::default();
    let mut count = 0;
    pc.print("Counting to 10. Esc stops.\n");
    let old = set_timer(pc, counter.clone());

    while count < 10 {
        // Command 1 only looks. Waiting for a
        // key here would stop the count.
        let waiting = pc.bioskey(1)? != NO_KEY;
        if waiting && pc.bioskey(0)? == VK_ESC {
            break;
        }

        if counter.get() > 18 {
            counter.set(0);
            count += 1;
            pc.print(&format!("{count}\n"));
        }
    }

    kill_timer(pc, old);
    if count == 10 {
        pc.print("Press any key.\n");
        pc.bioskey(0)?;
    }
    Ok(())
}
