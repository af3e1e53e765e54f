//! Raising interrupts, calling the program's handlers, and the processor's registers.

use super::vectors::{KEYBOARD_VECTOR, TICK_VECTOR, TIMER_VECTOR};
use super::{Call, Halt, Library, Outcome, services};
use crate::Pc;
use crate::bios::{MOUSE, Regs};
use crate::pc::Request;
use crate::turboc::code::Callee;
use crate::turboc::memory::{DATA_SEGMENT, Memory, Pointer, REGISTER_COUNT, REGISTERS, Value};

/// Ctrl+Break's, Ctrl+C's, that of a disk's errors, and DOS's when idle. They only return.
const EMPTY_VECTORS: [u8; 5] = [TICK_VECTOR, 0x1b, 0x23, 0x24, 0x28];

pub(super) fn start(call: &mut Call) {
    let data = DATA_SEGMENT as u16;
    set_registers(call.pc, call.memory, Regs { ds: data, es: data, ..Regs::default() });
}

/// The `int` instruction.
pub fn interrupt(call: &mut Call, number: u8) -> Outcome {
    let handler = call.library.devices.vectors.get(number);
    match Callee::of(handler) {
        Some(Callee::Bios(number)) => bios_interrupt(call, number),
        _ => Err(Halt::Jump(handler)),
    }
}

/// The PC's own handler of an interrupt.
pub fn bios_interrupt(call: &mut Call, number: u8) -> Outcome {
    match number {
        TIMER_VECTOR => {
            call.pc.bios_timer_interrupt();
            if let Some(handler) = call.library.devices.vectors.handler(TICK_VECTOR) {
                return Err(Halt::Jump(handler));
            }
        }
        KEYBOARD_VECTOR => call.pc.bios_keyboard_interrupt(),
        _ if EMPTY_VECTORS.contains(&number) => {}
        _ => {
            let given = registers(call);
            let answer = services::serve(call, number, given)?;
            set_registers(call.pc, call.memory, answer);
            let has_mouse_handler = call.pc.mouse_driver().callback.mask != 0;
            call.pc.intercept(MOUSE, has_mouse_handler);
        }
    }
    Ok(Value::NONE)
}

/// The program's handler that is due, if one is. The mouse's finds its news in the registers.
pub fn next_interrupt(pc: &mut Pc, library: &mut Library, memory: &mut Memory) -> Option<Pointer> {
    let vectors = &library.devices.vectors;
    if vectors.are_disabled {
        return None;
    }
    loop {
        let handler = match pc.take_request()? {
            Request::Timer => vectors.handler(TIMER_VECTOR).or_else(|| {
                pc.bios_timer_interrupt();
                vectors.handler(TICK_VECTOR)
            }),
            Request::Keyboard(_) => vectors.handler(KEYBOARD_VECTOR).or_else(|| {
                pc.bios_keyboard_interrupt();
                None
            }),
            Request::Mouse(news) => {
                let callback = pc.mouse_driver().callback;
                (callback.mask != 0).then(|| {
                    set_registers(pc, memory, Regs { ds: DATA_SEGMENT as u16, ..news });
                    Pointer::far(callback.segment.into(), callback.offset)
                })
            }
        };
        if handler.is_some() {
            return handler;
        }
    }
}

fn registers(call: &mut Call) -> Regs {
    let bytes = call.bytes(REGISTERS, 2 * REGISTER_COUNT);
    let [bp, di, si, ds, es, dx, cx, bx, ax, _ip, _cs, flags] =
        std::array::from_fn(|index| u16::from_le_bytes([bytes[2 * index], bytes[2 * index + 1]]));
    Regs { ax, bx, cx, dx, si, di, bp, ds, es, flags }
}

fn set_registers(pc: &mut Pc, memory: &mut Memory, regs: Regs) {
    let Regs { ax, bx, cx, dx, si, di, bp, ds, es, flags } = regs;
    let words = [bp, di, si, ds, es, dx, cx, bx, ax, 0, 0, flags];
    memory.write(pc, REGISTERS, words.map(u16::to_le_bytes).as_flattened());
}
