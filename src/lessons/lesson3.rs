//! Lesson 3: an action for each key. Lesson 2
//! found the codes; here they get names.

use crate::prelude::*;

// The prelude has all these names. Each is a
// constant of the type Key, so a match can use
// it, and a colour cannot be taken for it.

pub fn main(pc: &mut Pc) -> Result<(), PowerOff> {
    pc.print("Try an arrow, Home, End, Space\n");
    pc.print("or Enter. Esc ends.\n");

    // A game is this loop, with moves in place
    // of the messages.
    loop {
        match pc.bioskey(0)? {
            VK_LEFT => pc.print("Left\n"),
            VK_RIGHT => pc.print("Right\n"),
            VK_DOWN => pc.print("Down\n"),
            VK_UP => pc.print("Up\n"),
            VK_HOME => pc.print("Home\n"),
            VK_END => pc.print("End\n"),
            VK_SPACE => pc.print("Space\n"),
            VK_ENTER => pc.print("Enter\n"),
            VK_ESC => return Ok(()),
            _ => pc.print("Another key\n"),
        }
    }
}
