//! The inner loop: the instructions that programs spend their time in.
//!
//! It knows only slots and memory. Whatever needs the PC or a message, such as a library call or an
//! access outside an object, it hands back to be done by [`Process`].

use super::Process;
use super::stack::Frame;
use super::window::{WINDOW, window_at};
use crate::turboc::code::{Address, Op, Operands, Slot};
use crate::turboc::limits;
use crate::turboc::memory::Format;
use crate::turboc::types::Int;

impl Process {
    /// Runs until the fuel is out, or up to an instruction that it leaves to its caller.
    #[inline(never)]
    pub(super) fn execute(&mut self) {
        let (code, memory, globals) = (&*self.code, &mut self.memory, &mut self.globals[..]);
        let (slots, frames) = (&mut self.stack.slots[..], &mut self.stack.frames);
        let Frame { at, base } = self.stack.top;
        let (mut next, mut base, mut fuel) = (at as usize, base as usize, self.library.fuel);
        let ops = &code.quick[..];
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
        // Runs the next instruction too, if it is one of those that most often follow. Testing for
        // one costs a fraction of the `match`'s jump through its table, which is where the time goes.
        macro_rules! then {
            ($($likely:pat => $body:expr),*) => {{
                $(if let Some(&$likely) = ops.get(next) {
                    next += 1;
                    $body;
                    continue;
                })*
            }};
        }
        // Given a constant format, a load or a store compiles to the code for that one type.
        macro_rules! load {
            ($to:expr, $address:expr, $format:expr) => {{
                let at = locate!($address, $format.size());
                window.set($to, memory.load_at(at, $format));
            }};
        }
        macro_rules! load_and_test {
            ($to:expr, $address:expr, $format:expr) => {{
                load!($to, $address, $format);
                then! {
                    Op::JumpIfIs(a, b, jump) => jump_if!(window.int(a) == i64::from(b), jump),
                    Op::JumpIfIsNot(a, b, jump) => jump_if!(window.int(a) != i64::from(b), jump)
                }
            }};
        }
        macro_rules! store {
            ($from:expr, $address:expr, $format:expr) => {{
                let at = locate!($address, $format.size());
                memory.store_at(at, $format, window.get($from));
                then!(Op::Count { counter, step, limit, jump } => count!(counter, step, limit.into(), jump));
            }};
        }
        macro_rules! count {
            ($counter:expr, $step:expr, $limit:expr, $jump:expr) => {{
                let count = i64::from((window.int($counter) as i16).wrapping_add($step));
                window.set($counter, count);
                next += 1;
                jump_if!(count < $limit, $jump);
            }};
        }
        macro_rules! offset {
            ($to:expr, $address:expr) => {{
                let (pointer, delta) = window.address($address);
                window.set($to, memory.offset(pointer, delta));
            }};
            ($to:expr, $from:expr, $bytes:expr) => {
                window.set($to, memory.offset(window.get($from).pointer(), $bytes.into()))
            };
        }
        macro_rules! copy {
            ($to:expr, $from:expr, $size:expr) => {{
                let to = locate!(Address::at($to), $size as usize);
                let from = locate!(Address::at($from), $size as usize);
                memory.copy_at(to, from, $size as usize);
            }};
        }

        loop {
            let op = &ops[next];
            next += 1;
            match *op {
                Op::Move { to, from } => {
                    window.set(to, window.get(from));
                    then!(Op::OffsetConstant { to, from, bytes } => offset!(to, from, bytes));
                }
                Op::Constant { to, value } => window.set(to, value),
                Op::LoadGlobal { to, global } => window.set(to, globals[global as usize]),
                Op::StoreGlobal { global, from } => globals[global as usize] = window.get(from),

                Op::Add(it, int) => window.ints(it, |a, b| int.wrap(a.wrapping_add(b))),
                Op::AddShort(it) => {
                    window.ints(it, |a, b| short(a.wrapping_add(b)));
                    then! {
                        Op::JumpIfBelow(a, b, jump) => jump_if!(window.int(a) < b.into(), jump),
                        Op::Count { counter, step, limit, jump } => count!(counter, step, limit.into(), jump)
                    }
                }
                Op::AddConstant { to, from, number, int } => {
                    window.set(to, int.wrap(window.int(from).wrapping_add(number.into())));
                    then!(Op::JumpIfBelow(a, b, jump) => jump_if!(window.int(a) < b.into(), jump));
                }
                Op::AddShortConstant { to, from, number } => {
                    window.set(to, short(window.int(from).wrapping_add(number.into())));
                }
                Op::Subtract(it, int) => window.ints(it, |a, b| int.wrap(a.wrapping_sub(b))),
                Op::SubtractShort(it) => window.ints(it, |a, b| short(a.wrapping_sub(b))),
                Op::Multiply(it, int) => window.ints(it, |a, b| int.wrap(a.wrapping_mul(b))),
                Op::MultiplyShort(it) => {
                    window.ints(it, |a, b| short(a.wrapping_mul(b)));
                    then!(Op::AddShort(it) => window.ints(it, |a, b| short(a.wrapping_add(b))));
                }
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
                Op::FloatMultiply(it) => {
                    window.floats(it, |a, b| a * b);
                    then! {
                        Op::FloatAdd(it) => window.floats(it, |a, b| a + b),
                        Op::FloatMultiply(it) => window.floats(it, |a, b| a * b)
                    }
                }
                Op::FloatDivide(it) if window.get(it.b).float() == 0.0 => hand_back!(),
                Op::FloatDivide(it) => window.floats(it, |a, b| a / b),

                Op::Narrow { to, from, int } => window.set(to, int.wrap(window.int(from))),
                Op::IntToDouble { to, from } => window.set(to, window.int(from) as f64),
                Op::DoubleToSingle { to, from } => {
                    window.set(to, f64::from(window.get(from).float() as f32))
                }
                Op::Convert { to, from, old, new } => {
                    window.set(to, old.convert(window.get(from), new))
                }

                Op::Offset { to, address } => offset!(to, address),
                Op::OffsetConstant { to, from, bytes } => {
                    offset!(to, from, bytes);
                    then! {
                        Op::JumpIfBefore(a, b, jump) => jump_if!(window.linear(a) < window.linear(b), jump),
                        Op::LoadChar(to, address) => load_and_test!(to, address, Format::CHAR),
                        Op::Copy { to, from, size, has_pointers: false } => copy!(to, from, size)
                    }
                }
                Op::OffsetHuge { to, address } => {
                    let (pointer, delta) = window.address(address);
                    window.set(to, pointer.carried(delta).normalised());
                }
                Op::Distance(Operands { to, a, b }) => {
                    window.set(to, window.linear(a) - window.linear(b))
                }
                Op::CheckIndex { index, count } if window.get(index).0 < count.into() => {
                    then!(Op::Offset { to, address } => offset!(to, address));
                }

                Op::LoadChar(to, address) => load_and_test!(to, address, Format::CHAR),
                Op::LoadUnsignedChar(to, address) => load_and_test!(to, address, Format::BYTE),
                Op::LoadShort(to, address) => {
                    load_and_test!(to, address, Format::SHORT);
                    then!(Op::LoadShort(to, address) => {
                        load!(to, address, Format::SHORT);
                        then! {
                            Op::JumpIfLess(a, b, jump) => jump_if!(window.int(a) < window.int(b), jump),
                            Op::JumpIfNotLess(a, b, jump) => jump_if!(window.int(a) >= window.int(b), jump)
                        }
                    });
                }
                Op::LoadUnsignedShort(to, address) => load!(to, address, Format::WORD),
                Op::LoadLong(to, address) => load!(to, address, Format::LONG),
                Op::LoadSingle(to, address) => load!(to, address, Format::SINGLE),
                Op::LoadDouble(to, address) => load!(to, address, Format::DOUBLE),
                Op::LoadNear(to, address) => load!(to, address, Format::NEAR),
                Op::Load { to, address, format } => {
                    let at = locate!(address, format.size());
                    window.set(to, memory.load_any_at(at, format));
                }
                Op::StoreChar(from, address) => store!(from, address, Format::CHAR),
                Op::StoreShort(from, address) => store!(from, address, Format::SHORT),
                Op::StoreLong(from, address) => store!(from, address, Format::LONG),
                Op::StoreSingle(from, address) => store!(from, address, Format::SINGLE),
                Op::StoreDouble(from, address) => store!(from, address, Format::DOUBLE),
                Op::StoreNear(from, address) => store!(from, address, Format::NEAR),
                Op::Store { address, from, format } => {
                    let at = locate!(address, format.size());
                    memory.store_any_at(at, format, window.get(from));
                }
                Op::Copy { to, from, size, has_pointers: false } => copy!(to, from, size),

                Op::Jump(jump) => jump_if!(true, jump),
                Op::JumpIfLess(a, b, jump) => jump_if!(window.int(a) < window.int(b), jump),
                Op::JumpIfNotLess(a, b, jump) => jump_if!(window.int(a) >= window.int(b), jump),
                Op::JumpIfEqual(a, b, jump) => jump_if!(window.int(a) == window.int(b), jump),
                Op::JumpIfNotEqual(a, b, jump) => jump_if!(window.int(a) != window.int(b), jump),
                Op::JumpIfBelow(a, b, jump) => jump_if!(window.int(a) < b.into(), jump),
                Op::JumpIfAbove(a, b, jump) => jump_if!(window.int(a) > b.into(), jump),
                Op::JumpIfIs(a, b, jump) => jump_if!(window.int(a) == i64::from(b), jump),
                Op::JumpIfIsNot(a, b, jump) => jump_if!(window.int(a) != i64::from(b), jump),
                Op::JumpIfBefore(a, b, jump) => jump_if!(window.linear(a) < window.linear(b), jump),
                Op::JumpIfNotBefore(a, b, jump) => {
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
                Op::Count { counter, step, limit, jump } => {
                    count!(counter, step, limit.into(), jump)
                }
                Op::CountToSlot { counter, step, limit, jump } => {
                    count!(counter, step, window.int(limit), jump)
                }
                Op::Switch { value, table } => {
                    next = code.switches[table as usize].target(window.int(value)) as usize;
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
                    window.begin(function.parameters.into(), &function.template);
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
