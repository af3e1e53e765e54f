//! The table of interrupt vectors.

use super::Call;
use crate::bios::{KEYBOARD, TIMER};
use crate::turboc::code::Callee;
use crate::turboc::memory::Pointer;

pub const TIMER_VECTOR: u8 = 0x08;
pub const KEYBOARD_VECTOR: u8 = 0x09;
/// The BIOS's handler of the timer calls this one, which is there for programs to take.
pub const TICK_VECTOR: u8 = 0x1c;

#[derive(Clone)]
pub struct Vectors {
    table: Box<[Pointer; 256]>,
    pub are_disabled: bool,
}

impl Default for Vectors {
    fn default() -> Self {
        let table = std::array::from_fn(|number| Callee::Bios(number as u8).pointer());
        Self { table: Box::new(table), are_disabled: false }
    }
}

impl Vectors {
    pub fn get(&self, number: u8) -> Pointer {
        self.table[usize::from(number)]
    }

    /// The handler, if it is one of the program's functions.
    pub fn handler(&self, number: u8) -> Option<Pointer> {
        Some(self.get(number)).filter(|&to| matches!(Callee::of(to), Some(Callee::Function(_))))
    }
}

pub fn setvect(call: &mut Call, number: u8, handler: Pointer) {
    let vectors = &mut call.library.devices.vectors;
    vectors.table[usize::from(number)] = handler;
    let has = |number| vectors.handler(number).is_some();
    call.pc.intercept(TIMER, has(TIMER_VECTOR) || has(TICK_VECTOR));
    call.pc.intercept(KEYBOARD, has(KEYBOARD_VECTOR));
}
