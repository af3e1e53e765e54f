//! The inner loop: the instructions that programs spend their time in.
//!
//! It knows only slots and memory, and it calls no function, so that its variables can all stay in
//! registers. Whatever needs more, it hands back to be done by [`Process`].

use super::Process;
use super::stack::Frame;
use super::window::{WINDOW, window_at};
use crate::turboc::code::{FEW_LOCALS, Op, Operands, Slot, Target};
use crate::turboc::memory::{Format, Pointer, Value};
use crate::turboc::types::Int;

impl Process {
    /// Runs until the fuel is out, or up to an instruction that it leaves to its caller.
    #[inline(never)]
    pub(super) fn execute_simple(&mut self) {
        let (code, memory, globals) = (&*self.code, &mut self.memory, &mut self.globals[..]);
        let (slots, frames) = (&mut self.stack.slots[..], &mut self.stack.frames);
        let (ops, mut base, mut fuel) = (&code.quick[..], self.stack.top.base, self.library.fuel);
        let mut ahead = ops[self.stack.top.at as usize..].iter();
        let mut window = window_at(slots, base);

        macro_rules! here {
            () => {
                (ops.len() - ahead.len()) as Target
            };
        }
        macro_rules! go_to {
            ($target:expr, $cost:expr) => {{
                ahead = ops[$target as usize..].iter();
                fuel -= $cost;
                if fuel <= 0 {
                    break $target;
                }
            }};
        }
        // Stops before the instruction that is running.
        macro_rules! hand_back {
            () => {
                break here!() - 1
            };
        }
        macro_rules! jump_if {
            ($condition:expr, $jump:expr) => {
                if $condition {
                    go_to!($jump.target, i64::from($jump.cost))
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
        // Given a constant format, a load or a store compiles to the code for that one type.
        macro_rules! load {
            ($to:expr, $address:expr, $format:expr) => {{
                let at = locate!($address, $format.size());
                window.set($to, memory.load_at(at, $format));
            }};
        }
        macro_rules! store {
            ($from:expr, $address:expr, $format:expr) => {{
                let at = locate!($address, $format.size());
                memory.store_at(at, $format, window.get($from));
            }};
        }
        macro_rules! count {
            ($counter:expr, $step:expr, $limit:expr, $jump:expr) => {{
                let count = i64::from((window.int($counter) as i16).wrapping_add($step));
                window.set($counter, count);
                if count < $limit {
                    go_to!($jump.target, i64::from($jump.cost));
                } else {
                    ahead.next();
                }
            }};
        }
        macro_rules! offset {
            ($to:expr, $pointer_and_bytes:expr) => {{
                let (pointer, bytes): (Pointer, i64) = $pointer_and_bytes;
                let Some(moved) = pointer.within_segment(bytes) else { hand_back!() };
                window.set($to, moved);
            }};
        }

        let at = loop {
            let Some(op) = ahead.next() else { unreachable!("every function ends by returning") };
            match *op {
                Op::Move { to, from } => window.set(to, window.get(from)),
                Op::Constant { to, value } => window.set(to, value),
                Op::LoadGlobal { to, global } => window.set(to, globals[global as usize]),
                Op::StoreGlobal { global, from } => globals[global as usize] = window.get(from),

                Op::Add(ref it, int) => window.ints(it, |a, b| int.wrap(a.wrapping_add(b))),
                Op::AddShort(ref it) => window.ints(it, |a, b| short(a.wrapping_add(b))),
                Op::AddLong(ref it) => window.ints(it, |a, b| long(a.wrapping_add(b))),
                Op::AddConstant { to, from, number, int } => {
                    window.set(to, int.wrap(window.int(from).wrapping_add(number.into())))
                }
                Op::AddLongConstant { to, from, number } => {
                    window.set(to, long(window.int(from).wrapping_add(number.into())))
                }
                Op::AddShortConstant { to, from, number } => {
                    window.set(to, short(window.int(from).wrapping_add(number.into())))
                }
                Op::Subtract(ref it, int) => window.ints(it, |a, b| int.wrap(a.wrapping_sub(b))),
                Op::SubtractShort(ref it) => window.ints(it, |a, b| short(a.wrapping_sub(b))),
                Op::Multiply(ref it, int) => window.ints(it, |a, b| int.wrap(a.wrapping_mul(b))),
                Op::MultiplyShort(ref it) => window.ints(it, |a, b| short(a.wrapping_mul(b))),
                Op::Divide(ref it, _) | Op::Remainder(ref it, _) if window.get(it.b).0 == 0 => {
                    hand_back!()
                }
                Op::Divide(ref it, int) => window.ints(it, |a, b| int.wrap(divide(a, b, int).0)),
                Op::Remainder(ref it, int) => window.ints(it, |a, b| divide(a, b, int).1),
                Op::And(ref it) => window.ints(it, |a, b| a & b),
                Op::Or(ref it) => window.ints(it, |a, b| a | b),
                Op::Xor(ref it) => window.ints(it, |a, b| a ^ b),
                Op::ShiftLeft(ref it, int) => {
                    window.ints(it, |a, b| int.wrap(a.wrapping_shl(b as u32)))
                }
                Op::ShiftRight(ref it, int) => {
                    window.ints(it, |a, b| shift_right(a, b as u32, int))
                }
                Op::FloatAdd(ref it) => window.floats(it, |a, b| a + b),
                Op::FloatSubtract(ref it) => window.floats(it, |a, b| a - b),
                Op::FloatMultiply(ref it) => window.floats(it, |a, b| a * b),
                Op::FloatMultiplyAdd(ref product, ref sum) => {
                    window.floats(product, |a, b| a * b);
                    window.floats(sum, |a, b| a + b);
                    ahead.next();
                }
                Op::FloatDivide(ref it) if window.get(it.b).float() == 0.0 => hand_back!(),
                Op::FloatDivide(ref it) => window.floats(it, |a, b| a / b),

                Op::Narrow { to, from, int } => window.set(to, int.wrap(window.int(from))),
                Op::IntToDouble { to, from } => window.set(to, window.int(from) as f64),
                Op::DoubleToSingle { to, from } => {
                    window.set(to, f64::from(window.get(from).float() as f32))
                }

                Op::Offset { to, ref address } => offset!(to, window.address(address)),
                Op::OffsetConstant { to, from, bytes } => {
                    offset!(to, (window.get(from).pointer(), bytes.into()));
                }
                Op::Distance(Operands { to, a, b }) => {
                    window.set(to, window.linear(a) - window.linear(b))
                }
                Op::CheckIndex { index, count } if window.get(index).0 < count.into() => {}

                Op::CheckIndexAndOffset { index, count, to, ref address }
                    if window.get(index).0 < count.into() =>
                {
                    ahead.next();
                    offset!(to, window.address(address));
                }
                Op::StepPointer { old, pointer, bytes } => {
                    let before = window.get(pointer);
                    window.set(old, before);
                    ahead.next();
                    offset!(pointer, (before.pointer(), bytes.into()));
                }

                Op::LoadChar(to, ref address) => load!(to, address, Format::CHAR),
                Op::LoadUnsignedChar(to, ref address) => load!(to, address, Format::BYTE),
                Op::LoadShort(to, ref address) => load!(to, address, Format::SHORT),
                Op::LoadUnsignedShort(to, ref address) => load!(to, address, Format::WORD),
                Op::LoadLong(to, ref address) => load!(to, address, Format::LONG),
                Op::LoadSingle(to, ref address) => load!(to, address, Format::SINGLE),
                Op::LoadDouble(to, ref address) => load!(to, address, Format::DOUBLE),
                Op::LoadNear(to, ref address) => load!(to, address, Format::NEAR),
                Op::StoreChar(from, ref address) => store!(from, address, Format::CHAR),
                Op::StoreShort(from, ref address) => store!(from, address, Format::SHORT),
                Op::StoreLong(from, ref address) => store!(from, address, Format::LONG),
                Op::StoreSingle(from, ref address) => store!(from, address, Format::SINGLE),
                Op::StoreDouble(from, ref address) => store!(from, address, Format::DOUBLE),
                Op::StoreNear(from, ref address) => {
                    let at = locate!(address, Format::NEAR.size());
                    if !memory.store_beside_pointers(at, window.get(from).pointer()) {
                        hand_back!();
                    }
                }

                Op::Jump(jump) => jump_if!(true, jump),
                Op::JumpIfLess(a, b, ref jump) => jump_if!(window.int(a) < window.int(b), jump),
                Op::JumpIfNotLess(a, b, ref jump) => jump_if!(window.int(a) >= window.int(b), jump),
                Op::JumpIfEqual(a, b, ref jump) => jump_if!(window.int(a) == window.int(b), jump),
                Op::JumpIfNotEqual(a, b, ref jump) => {
                    jump_if!(window.int(a) != window.int(b), jump)
                }
                Op::JumpIfBelow(a, b, ref jump) => jump_if!(window.int(a) < b.into(), jump),
                Op::JumpIfAbove(a, b, ref jump) => jump_if!(window.int(a) > b.into(), jump),
                Op::JumpIfIs(a, b, ref jump) => jump_if!(window.int(a) == i64::from(b), jump),
                Op::JumpIfIsNot(a, b, ref jump) => jump_if!(window.int(a) != i64::from(b), jump),
                Op::JumpIfBefore(a, b, ref jump) => {
                    jump_if!(window.linear(a) < window.linear(b), jump)
                }
                Op::JumpIfNotBefore(a, b, ref jump) => {
                    jump_if!(window.linear(a) >= window.linear(b), jump)
                }
                Op::JumpIfNull { pointer, is_null, jump } => {
                    jump_if!(window.get(pointer).pointer().is_null() == is_null, jump);
                }
                Op::JumpIf { a, b, when, jump } => {
                    jump_if!(when.hold(window.int(a), window.int(b)), jump)
                }
                Op::JumpIfConstant { a, b, when, jump } => {
                    jump_if!(when.hold(window.int(a), b.into()), jump)
                }
                Op::JumpIfUnsigned { a, b, when, jump } => {
                    jump_if!(when.hold(window.get(a).0, window.get(b).0), jump);
                }
                Op::JumpIfFloat { a, b, when, jump } => {
                    jump_if!(when.hold(window.get(a).float(), window.get(b).float()), jump);
                }
                Op::JumpIfPointer { a, b, when, jump } => {
                    jump_if!(when.hold(window.linear(a), window.linear(b)), jump);
                }
                Op::Count { counter, step, limit, ref jump } => {
                    count!(counter, step, limit.into(), jump)
                }
                Op::CountToSlot { counter, step, limit, ref jump } => {
                    count!(counter, step, window.int(limit), jump)
                }
                Op::Switch { value, table } => {
                    let target = code.switches[table as usize].target(window.int(value));
                    go_to!(target, 0);
                }

                Op::CallSmall { entry, first, parameters } => {
                    // The limits on calls are looked at only when the stack has to grow.
                    let callee = base + u32::from(first.0);
                    if callee as usize + WINDOW > slots.len() || frames.len() == frames.capacity() {
                        hand_back!();
                    }
                    frames.push(Frame { at: here!(), base });
                    (base, window) = (callee, window_at(slots, callee));
                    window.begin(parameters.into(), &[Value::NONE; FEW_LOCALS]);
                    go_to!(entry, 1);
                }
                Op::Return(result) => {
                    window.set(Slot(0), window.get(result));
                    let Some(caller) = frames.pop() else { hand_back!() };
                    (base, ahead) = (caller.base, ops[caller.at as usize..].iter());
                    window = window_at(slots, base);
                }

                Op::Statement
                | Op::Convert { .. }
                | Op::OffsetHuge { .. }
                | Op::Load { .. }
                | Op::Store { .. }
                | Op::Call { .. }
                | Op::Copy { .. }
                | Op::Clear { .. }
                | Op::CheckIndex { .. }
                | Op::CheckIndexAndOffset { .. }
                | Op::CallRoutine { .. }
                | Op::CallPointer { .. }
                | Op::Enter { .. }
                | Op::Leave
                | Op::EndInterrupt => hand_back!(),
            }
        };
        self.stack.top = Frame { at, base };
        self.library.fuel = fuel;
    }
}

#[inline]
fn long(number: i64) -> i64 {
    (number as i32).into()
}

#[inline]
fn short(number: i64) -> i64 {
    (number as i16).into()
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
