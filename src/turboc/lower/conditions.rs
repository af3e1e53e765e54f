//! Conditions become jumps, each of which compares as well.

use super::builder::Builder;
use super::operands::small_constant;
use crate::turboc::code::{Op, Orderings, Slot};
use crate::turboc::tree::{Comparison, Expression, Kind, Label};
use crate::turboc::types::{Int, Type};

impl Builder<'_, '_> {
    /// Jumps to `label` if the condition's truth is `outcome`.
    pub fn branch(&mut self, condition: &Expression, outcome: bool, label: Label) {
        let mark = self.free;
        self.place = condition.place;
        match &condition.kind {
            &Kind::Int(number) if (number != 0) == outcome => self.goto(label),
            Kind::Int(_) => {}
            Kind::And(a, b) => self.short_circuit([a, b], false, outcome, label),
            Kind::Or(a, b) => self.short_circuit([a, b], true, outcome, label),
            Kind::Compare(comparison @ (Comparison::Equal | Comparison::NotEqual), a, b)
                if is_zero(b) =>
            {
                self.branch(a, outcome == (*comparison == Comparison::NotEqual), label);
            }
            Kind::Compare(comparison, a, b) => {
                self.compare(a, b, Orderings::of(*comparison, outcome), label);
            }
            _ => {
                let a = self.value(condition, None);
                let when = Orderings::of(Comparison::NotEqual, outcome);
                if let Type::Pointer(..) = condition.ty {
                    let jump = self.jump_to(label);
                    self.emit(Op::JumpIfNull { pointer: a, is_null: !outcome, jump });
                } else if let Type::Float(_) = condition.ty {
                    let b = self.constant(0, None);
                    self.jump_if(&condition.ty, [a, b], when, label);
                } else {
                    self.emit(Op::JumpIfConstant { a, b: 0, when, jump: self.jump_to(label) });
                }
            }
        }
        self.free = mark;
    }

    /// `&&` is settled by an operand that is false, and `||` by one that is true.
    fn short_circuit(&mut self, [a, b]: [&Expression; 2], settles: bool, outcome: bool, to: Label) {
        if outcome == settles {
            self.branch(a, outcome, to);
            self.branch(b, outcome, to);
        } else {
            let skip = self.new_label();
            self.branch(a, settles, skip);
            self.branch(b, outcome, to);
            self.bind(skip);
        }
    }

    fn compare(&mut self, a: &Expression, b: &Expression, when: Orderings, label: Label) {
        if let Some(b) = small_constant(b)
            && a.ty != Type::Int(UNSIGNED_64)
        {
            let a = self.value(a, None);
            self.emit(Op::JumpIfConstant { a, b, when, jump: self.jump_to(label) });
        } else {
            let operands = self.operands(a, b);
            self.jump_if(&a.ty, operands, when, label);
        }
    }

    fn jump_if(&mut self, ty: &Type, [a, b]: [Slot; 2], when: Orderings, label: Label) {
        let jump = self.jump_to(label);
        self.emit(match ty {
            Type::Float(_) => Op::JumpIfFloat { a, b, when, jump },
            Type::Pointer(..) => Op::JumpIfPointer { a, b, when, jump },
            Type::Int(UNSIGNED_64) => Op::JumpIfUnsigned { a, b, when, jump },
            _ => Op::JumpIf { a, b, when, jump },
        });
    }

    /// Lowers `yes` for when the condition holds, and `no` for when it does not.
    pub fn choose(
        &mut self,
        condition: &Expression,
        yes: impl FnOnce(&mut Self),
        no: impl FnOnce(&mut Self),
    ) {
        let (mark, otherwise, end) = (self.free, self.new_label(), self.new_label());
        self.branch(condition, false, otherwise);
        yes(self);
        self.free = mark;
        self.goto(end);
        self.bind(otherwise);
        no(self);
        self.free = mark;
        self.bind(end);
    }
}

/// Whether it is the integer 0, or a null pointer.
fn is_zero(expression: &Expression) -> bool {
    match &expression.kind {
        Kind::Convert(operand) => is_zero(operand),
        kind => matches!(kind, Kind::Int(0)),
    }
}

/// The only integers that a slot does not hold as their own value in an `i64`.
const UNSIGNED_64: Int = Int::new(8, false);
