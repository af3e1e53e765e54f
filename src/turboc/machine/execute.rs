//! The inner loop: the instructions that programs spend their time in.
//!
//! It knows only slots and memory. Whatever needs the PC or a message, such as a library call or an
//! access outside an object, it hands back to be done by [`Process`].

use super::Process;
use super::stack::Frame;
use super::window::{WINDOW, window_at};
use crate::turboc::code::{Address, Op, Slot};
use crate::turboc::limits;
use crate::turboc::memory::Value;
use crate::turboc::types::Int;

impl Process {
    /// Runs until the fuel is out, or up to an instruction that it leaves to its caller.
    pub(super) fn execute(&mut self) {
        let (code, memory, globals) = (&*self.code, &mut self.memory, &mut self.globals[..]);
        let (slots, frames) = (&mut self.stack.slots[..], &mut self.stack.frames);
        let Frame { at, base } = self.stack.top;
        let (mut next, mut base, mut fuel) = (at as usize, base as usize, self.library.fuel);
        let ops = &code.ops[..];
        let mut window = window_at(slots, base);

        // Puts the instruction back, and stops.
        macro_rules! hand_back {
            () => {{
                next -= 1;
                break;
            }};
        }
        macro_rules! jump_if {
            ($condition:expr, $jump:expr) => {
                if $condition {
                    next = $jump.target as usize;
                    fuel -= i64::from($jump.cost);
                    if fuel <= 0 {
                        break;
                    }
                }
            };
        }
        macro_rules! locate {
            ($address:expr, $size:expr) => {{
                let (pointer, delta) = window.address($address);
                let Some(at) = memory.locate(pointer, delta, $size) else { hand_back!() };
                at
            }};
        }
        macro_rules! load {
            ($to:expr, $address:expr, $int:expr, $signed:ty, $unsigned:ty) => {{
                let at = locate!($address, size_of::<$signed>());
                let number = <$signed>::from_le_bytes(*memory.bytes_at(at));
                window.set(
                    $to,
                    if $int.signed { number.into() } else { i64::from(number as $unsigned) },
                );
            }};
        }
        macro_rules! store {
            ($address:expr, $from:expr, $unsigned:ty) => {{
                let at = locate!($address, size_of::<$unsigned>());
                *memory.bytes_at(at) = (window.get($from).0 as $unsigned).to_le_bytes();
            }};
        }

        loop {
            let op = &ops[next];
            next += 1;
            match *op {
                Op::Move { to, from } => window.set(to, window.get(from)),
                Op::Constant { to, value } => window.set(to, value),
                Op::LoadGlobal { to, global } => window.set(to, globals[global as usize]),
                Op::StoreGlobal { global, from } => globals[global as usize] = window.get(from),

                Op::Add(it, int) => window.ints(it, |a, b| int.wrap(a.wrapping_add(b))),
                Op::AddConstant { to, from, number, int } => {
                    window.set(to, int.wrap(window.get(from).int().wrapping_add(number.into())));
                }
                Op::Subtract(it, int) => window.ints(it, |a, b| int.wrap(a.wrapping_sub(b))),
                Op::Multiply(it, int) => window.ints(it, |a, b| int.wrap(a.wrapping_mul(b))),
                Op::Divide(it, _) | Op::Remainder(it, _) if window.get(it.b).0 == 0 => hand_back!(),
                Op::Divide(it, int) => window.ints(it, |a, b| int.wrap(divide(a, b, int).0)),
                Op::Remainder(it, int) => window.ints(it, |a, b| divide(a, b, int).1),
                Op::And(it) => window.ints(it, |a, b| a & b),
                Op::Or(it) => window.ints(it, |a, b| a | b),
                Op::Xor(it) => window.ints(it, |a, b| a ^ b),
                Op::ShiftLeft(it, int) => {
                    window.ints(it, |a, b| int.wrap(a.wrapping_shl(b as u32)))
                }
                Op::ShiftRight(it, int) => window.ints(it, |a, b| shift_right(a, b as u32, int)),
                Op::FloatAdd(it) => window.floats(it, |a, b| a + b),
                Op::FloatSubtract(it) => window.floats(it, |a, b| a - b),
                Op::FloatMultiply(it) => window.floats(it, |a, b| a * b),
                Op::FloatDivide(it) if window.get(it.b).float() == 0.0 => hand_back!(),
                Op::FloatDivide(it) => window.floats(it, |a, b| a / b),
                Op::Narrow { to, from, int } => window.set(to, int.wrap(window.get(from).int())),
                Op::Convert { to, from, old, new } => {
                    window.set(to, old.convert(window.get(from), new));
                }

                Op::Offset { to, address } => {
                    let (pointer, delta) = window.address(address);
                    window.set(to, memory.offset(pointer, delta));
                }
                Op::OffsetHuge { to, address } => {
                    let (pointer, delta) = window.address(address);
                    window.set(to, pointer.carried(delta).normalised());
                }
                Op::Distance(it) => window.ints(it, |a, b| linear(a) - linear(b)),
                Op::Load8 { to, address, int } => load!(to, address, int, i8, u8),
                Op::Load16 { to, address, int } => load!(to, address, int, i16, u16),
                Op::Load32 { to, address, int } => load!(to, address, int, i32, u32),
                Op::Load { to, address, format } => {
                    let at = locate!(address, format.size());
                    window.set(to, memory.load_at(at, format));
                }
                Op::Store8 { address, from } => store!(address, from, u8),
                Op::Store16 { address, from } => store!(address, from, u16),
                Op::Store32 { address, from } => store!(address, from, u32),
                Op::Store { address, from, format } => {
                    let at = locate!(address, format.size());
                    memory.store_at(at, format, window.get(from));
                }
                Op::Copy { to, from, size, has_pointers: false } => {
                    let to = locate!(Address::at(to), size as usize);
                    let from = locate!(Address::at(from), size as usize);
                    memory.copy_at(to, from, size as usize);
                }
                Op::CheckIndex { index, count } if window.get(index).0 < count.into() => {}

                Op::Jump(jump) => jump_if!(true, jump),
                Op::JumpIf { a, b, when, jump } => {
                    jump_if!(when.hold(window.get(a).int(), window.get(b).int()), jump);
                }
                Op::JumpIfConstant { a, b, when, jump } => {
                    jump_if!(when.hold(window.get(a).int(), b.into()), jump);
                }
                Op::JumpIfUnsigned { a, b, when, jump } => {
                    jump_if!(when.hold(window.get(a).0, window.get(b).0), jump);
                }
                Op::JumpIfFloat { a, b, when, jump } => {
                    jump_if!(when.hold(window.get(a).float(), window.get(b).float()), jump);
                }
                Op::JumpIfPointer { a, b, when, jump } => {
                    let (a, b) = (window.get(a).pointer(), window.get(b).pointer());
                    jump_if!(when.hold(a.linear(), b.linear()), jump);
                }
                Op::Switch { value, table } => {
                    next = code.switches[table as usize].target(window.get(value).int()) as usize;
                }

                Op::Call { function, first } => {
                    let function = &code.functions[function as usize];
                    let callee_base = base + usize::from(first.0);
                    if callee_base + WINDOW > slots.len() || frames.len() >= limits::CALL_DEPTH {
                        hand_back!();
                    }
                    frames.push(Frame { at: next as u32, base: base as u32 });
                    (next, base) = (function.entry as usize, callee_base);
                    window = window_at(slots, base);
                    let locals = window.0[usize::from(function.parameters)..].iter_mut();
                    locals.zip(&function.template).for_each(|(slot, &value)| *slot = value);
                    fuel -= 1;
                    if fuel <= 0 {
                        break;
                    }
                }
                Op::Return(result) => {
                    window.set(Slot(0), window.get(result));
                    let Some(caller) = frames.pop() else { hand_back!() };
                    (next, base) = (caller.at as usize, caller.base as usize);
                    window = window_at(slots, base);
                }

                Op::Statement
                | Op::Copy { .. }
                | Op::Clear { .. }
                | Op::CheckIndex { .. }
                | Op::CallRoutine { .. }
                | Op::CallPointer { .. }
                | Op::Enter { .. }
                | Op::Leave
                | Op::EndInterrupt => hand_back!(),
            }
        }
        self.stack.top = Frame { at: next as u32, base: base as u32 };
        self.library.fuel = fuel;
    }
}

#[inline]
fn linear(pointer: i64) -> i64 {
    Value::from(pointer).pointer().linear().into()
}

/// The quotient and the remainder. The divisor is not 0.
#[inline]
fn divide(a: i64, b: i64, int: Int) -> (i64, i64) {
    if int.signed {
        (a.wrapping_div(b), a.wrapping_rem(b))
    } else {
        ((a as u64 / b as u64) as i64, (a as u64 % b as u64) as i64)
    }
}

#[inline]
fn shift_right(number: i64, count: u32, int: Int) -> i64 {
    if int.signed { number.wrapping_shr(count) } else { (number as u64).wrapping_shr(count) as i64 }
}
