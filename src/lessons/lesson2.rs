//! Lesson 2: key codes. The BIOS gives each key
//! 16 bits: which key it is in the high byte, and
//! its character, if any, in the low one.

use crate::prelude::*;

// VK_ESC is in the prelude. It is Key(0x011b).

pub fn main(pc: &mut Pc) -> Result<(), PowerOff> {
    pc.print("Press some keys. Esc ends.\n");

    loop {
        // Command 0 waits, and takes the key.
        let key = pc.bioskey(0)?;
        pc.print(&format!("0x{:04x}\n", key.0));
        if key == VK_ESC {
            return Ok(());
        }
    }
}
