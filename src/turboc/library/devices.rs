//! What a C program sees of the PC's devices, and how its work becomes the machine's time.

use super::{Call, Library, Outcome};
use crate::Pc;
use crate::turboc::memory::{Memory, Pointer, Value};

/// The loops and calls between two looks at the time.
const TANK: i64 = 20_000;

#[derive(Clone, Default)]
pub struct Devices {
    pub wiped_unseen_picture: bool,
}

/// Called when the fuel is out.
pub fn refuel(call: &mut Call) -> Outcome {
    call.library.fuel = TANK;
    call.pc.glance()?;
    Ok(Value::NONE)
}

/// A call of the PC's own handler of an interrupt, through a pointer from `getvect`.
pub fn bios_interrupt(call: &mut Call, number: u8) -> Outcome {
    call.note(format!("interrupt {number:#x} does nothing here"));
    Ok(Value::NONE)
}

/// The program's handler that is due, if one is.
pub fn next_interrupt(_: &mut Pc, _: &mut Library, _: &mut Memory) -> Option<Pointer> {
    None
}
