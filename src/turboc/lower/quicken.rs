//! Picks the quickest form of each instruction.
//!
//! An instruction that has to ask what type it works on spends longer asking than working. So the
//! common types, and the common comparisons, have instructions of their own.

use crate::turboc::code::{Address, Code, FEW_LOCALS, Function, Jump, Op, Slot};
use crate::turboc::memory::{Format, Value};
use crate::turboc::model::Reach;
use crate::turboc::tree::Comparison;
use crate::turboc::types::{Float, Int};

pub fn quicken(code: &Code) -> Vec<Op> {
    let quickest = |(at, &op): (usize, &Op)| {
        match op {
            Op::Call { function, first } => small_call(&code.functions[function as usize], first),
            _ => code.ops.get(at + 1).and_then(|&next| fused(by_type(op), by_type(next))),
        }
        .unwrap_or_else(|| by_type(op))
    };
    code.ops.iter().enumerate().map(quickest).collect()
}

fn small_call(function: &Function, first: Slot) -> Option<Op> {
    let is_small = [Value::NONE; FEW_LOCALS].starts_with(&function.template);
    let parameters = function.parameters.try_into().ok()?;
    is_small.then_some(Op::CallSmall { entry: function.entry, first, parameters })
}

/// Two as one. The second stays where it is, and is skipped, so that a jump may still land on it.
fn fused(first: Op, second: Op) -> Option<Op> {
    match (first, second) {
        (Op::FloatMultiply(product), Op::FloatAdd(sum)) => Some(Op::FloatMultiplyAdd(product, sum)),
        (Op::CheckIndex { index, count }, Op::Offset { to, address }) => {
            Some(Op::CheckIndexAndOffset { index, count: count.try_into().ok()?, to, address })
        }
        (Op::Move { to: old, from: pointer }, Op::OffsetConstant { to, from, bytes }) => {
            (from == old && to == pointer).then_some(Op::StepPointer { old, pointer, bytes })
        }
        _ => count(first, second),
    }
}

/// The step and the test of a `for`.
fn count(step: Op, test: Op) -> Option<Op> {
    let Op::AddShortConstant { to: counter, from, number } = step else { return None };
    let step = (counter == from).then_some(number as i16)?;
    match test {
        Op::JumpIfBelow(a, limit, jump) if a == counter => {
            Some(Op::Count { counter, step, limit, jump })
        }
        Op::JumpIfLess(a, limit, jump) if a == counter => {
            Some(Op::CountToSlot { counter, step, limit, jump })
        }
        _ => None,
    }
}

fn by_type(op: Op) -> Op {
    let is_short = |int: Int| int.size == 2 && int.signed;
    let is_long = |int: Int| int.size == 4 && int.signed;
    match op {
        Op::Add(operands, int) if is_long(int) => Op::AddLong(operands),
        Op::AddConstant { to, from, number, int } if is_long(int) => {
            Op::AddLongConstant { to, from, number }
        }
        Op::Add(operands, int) if is_short(int) => Op::AddShort(operands),
        Op::Subtract(operands, int) if is_short(int) => Op::SubtractShort(operands),
        Op::Multiply(operands, int) if is_short(int) => Op::MultiplyShort(operands),
        Op::AddConstant { to, from, number, int } if is_short(int) => {
            Op::AddShortConstant { to, from, number }
        }
        Op::Convert { to, from, old: Format::Int(Int { size: ..8, .. }), new: Format::DOUBLE } => {
            Op::IntToDouble { to, from }
        }
        Op::Convert { to, from, old: Format::Float(_), new: Format::SINGLE } => {
            Op::DoubleToSingle { to, from }
        }
        Op::Offset { to, address: Address { base, scale: 0, displacement, .. } } => {
            Op::OffsetConstant { to, from: base, bytes: displacement }
        }
        Op::Load { to, address, format } => load(format).map_or(op, |load| load(to, address)),
        Op::Store { address, from, format } => store(format).map_or(op, |it| it(from, address)),
        Op::JumpIf { a, b, when, jump } => jump_on_slots(when.comparison(), a, b, jump),
        Op::JumpIfConstant { a, b, when, jump } if b != i32::MIN && b != i32::MAX => {
            jump_on_constant(when.comparison(), a, b, jump)
        }
        Op::JumpIfPointer { a, b, when, jump } => match when.comparison() {
            Comparison::Less => Op::JumpIfBefore(a, b, jump),
            Comparison::Greater => Op::JumpIfBefore(b, a, jump),
            Comparison::GreaterOrEqual => Op::JumpIfNotBefore(a, b, jump),
            Comparison::LessOrEqual => Op::JumpIfNotBefore(b, a, jump),
            Comparison::Equal | Comparison::NotEqual => op,
        },
        _ => op,
    }
}

fn load(format: Format) -> Option<fn(Slot, Address) -> Op> {
    Some(match format {
        Format::Int(Int { size: 1, signed: true, .. }) => Op::LoadChar,
        Format::Int(Int { size: 1, .. }) => Op::LoadUnsignedChar,
        Format::Int(Int { size: 2, signed: true, .. }) => Op::LoadShort,
        Format::Int(Int { size: 2, .. }) => Op::LoadUnsignedShort,
        Format::Int(Int { size: 4, signed: true, .. }) => Op::LoadLong,
        Format::Float(Float::Single) => Op::LoadSingle,
        Format::Float(Float::Double) => Op::LoadDouble,
        Format::Pointer(Reach::Near) => Op::LoadNear,
        _ => return None,
    })
}

fn store(format: Format) -> Option<fn(Slot, Address) -> Op> {
    Some(match format {
        Format::Int(Int { size: 1, .. }) => Op::StoreChar,
        Format::Int(Int { size: 2, .. }) => Op::StoreShort,
        Format::Int(Int { size: 4, .. }) => Op::StoreLong,
        Format::Float(Float::Single) => Op::StoreSingle,
        Format::Float(Float::Double) => Op::StoreDouble,
        Format::Pointer(Reach::Near) => Op::StoreNear,
        _ => return None,
    })
}

fn jump_on_slots(comparison: Comparison, a: Slot, b: Slot, jump: Jump) -> Op {
    match comparison {
        Comparison::Less => Op::JumpIfLess(a, b, jump),
        Comparison::Greater => Op::JumpIfLess(b, a, jump),
        Comparison::GreaterOrEqual => Op::JumpIfNotLess(a, b, jump),
        Comparison::LessOrEqual => Op::JumpIfNotLess(b, a, jump),
        Comparison::Equal => Op::JumpIfEqual(a, b, jump),
        Comparison::NotEqual => Op::JumpIfNotEqual(a, b, jump),
    }
}

fn jump_on_constant(comparison: Comparison, a: Slot, b: i32, jump: Jump) -> Op {
    match comparison {
        Comparison::Less => Op::JumpIfBelow(a, b, jump),
        Comparison::LessOrEqual => Op::JumpIfBelow(a, b + 1, jump),
        Comparison::Greater => Op::JumpIfAbove(a, b, jump),
        Comparison::GreaterOrEqual => Op::JumpIfAbove(a, b - 1, jump),
        Comparison::Equal => Op::JumpIfIs(a, b, jump),
        Comparison::NotEqual => Op::JumpIfIsNot(a, b, jump),
    }
}
