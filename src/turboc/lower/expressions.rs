//! Values: constants, arithmetic, conversions and assignments.
//!
//! The value of a structure is a pointer to its bytes. A slot that is wanted for a result is written
//! only after every operand has been read, so it may be a variable that the expression uses.

use super::builder::Builder;
use super::operands::{Lvalue, WIDEST, small_constant};
use crate::turboc::code::{Callee, Op, Operands, Slot};
use crate::turboc::memory::{Format, Value};
use crate::turboc::tree::{Expression, Kind, Operator, UpdateForm};
use crate::turboc::types::{Float, Type};

impl Builder<'_, '_> {
    /// Lowers an expression whose value is not used.
    pub fn effect(&mut self, expression: &Expression) {
        let mark = self.free;
        match &expression.kind {
            Kind::Convert(operand) => self.effect(operand),
            Kind::Sequence(parts) => parts.iter().for_each(|part| self.effect(part)),
            Kind::Update { target, value, .. } if !self.moved.contains(expression) => {
                self.place = expression.place;
                self.update(target, value, false);
            }
            Kind::Assign { target, value } if let Some(format) = self.as_one_number(value) => {
                self.place = expression.place;
                let from = self.lvalue(value).with_format(format);
                let number = self.load(&from, None);
                let to = self.lvalue(target).with_format(format);
                self.store(&to, number);
            }
            Kind::Conditional(parts) => {
                let [condition, yes, no] = &**parts;
                self.choose(condition, |this| this.effect(yes), |this| this.effect(no));
            }
            _ => drop(self.value(expression, None)),
        }
        self.free = mark;
    }

    /// Lowers an expression, and says which slot has its value: the one that is wanted, if any is.
    pub fn value(&mut self, expression: &Expression, wanted: Option<Slot>) -> Slot {
        let outer = std::mem::replace(&mut self.place, expression.place);
        let slot = self.value_here(expression, wanted);
        self.place = outer;
        slot
    }

    fn value_here(&mut self, expression: &Expression, wanted: Option<Slot>) -> Slot {
        let (mark, ty) = (self.free, &expression.ty);
        match &expression.kind {
            &Kind::Int(number) => self.constant(number, wanted),
            &Kind::Float(number) if is_single(ty) => {
                self.constant(f64::from(number as f32), wanted)
            }
            &Kind::Float(number) => self.constant(number, wanted),
            Kind::Function(id) => self.constant(Callee::Function(id.0).pointer(), wanted),
            Kind::Routine(id) => self.constant(Callee::Routine(*id).pointer(), wanted),
            Kind::VariableArguments => self.deliver(Slot(self.source.parameters as u16), wanted),
            Kind::String(_)
            | Kind::Global(_)
            | Kind::Local(_)
            | Kind::Indirect(_)
            | Kind::Member { .. } => self.read(expression, wanted),
            Kind::Current => match self.updated.last().cloned() {
                Some(target) => self.load(&target, wanted),
                None => self.constant(0, wanted),
            },
            Kind::AddressOf(_) | Kind::Offset { .. } => self.pointer(expression, wanted),
            Kind::Difference(a, b) => self.difference(a, b, ty, wanted),
            Kind::Convert(operand) => self.convert(operand, ty, wanted),
            Kind::Negate(operand) => {
                // Multiplying, unlike taking from 0, turns 0.0 into -0.0.
                let minus_one =
                    if let Type::Float(_) = ty { (-1.0).into() } else { Value::from(-1) };
                let (a, b) = (self.value(operand, None), self.constant(minus_one, None));
                let to = self.destination(mark, wanted);
                self.arithmetic(Operator::Multiply, ty, Operands { to, a, b })
            }
            Kind::Binary(operator, a, b) => self.binary(*operator, [a, b], ty, wanted),
            Kind::Compare(..) | Kind::And(..) | Kind::Or(..) => {
                let to = self.destination(mark, wanted);
                let set = |truth: bool| move |this: &mut Self| _ = this.constant(truth, Some(to));
                self.choose(expression, set(true), set(false));
                to
            }
            Kind::Conditional(parts) => {
                let ([condition, yes, no], to) = (&**parts, self.destination(mark, wanted));
                let set = |part| move |this: &mut Self| _ = this.value(part, Some(to));
                self.choose(condition, set(yes), set(no));
                to
            }
            Kind::Sequence(parts) => match parts.split_last() {
                Some((last, others)) => {
                    others.iter().for_each(|part| self.effect(part));
                    self.value(last, wanted)
                }
                None => self.constant(0, wanted),
            },
            Kind::Assign { target, value } => {
                let result = self.assign(target, value);
                self.deliver(result, wanted)
            }
            Kind::Update { target, .. } if self.moved.contains(expression) => {
                self.read(target, wanted)
            }
            Kind::Update { target, value, form } => {
                let result = self.update(target, value, *form == UpdateForm::Postfix);
                self.deliver(result, wanted)
            }
            Kind::Clear(target) => self.clear(target),
            Kind::Call { callee, arguments } => {
                let result = self.call(callee, arguments, ty);
                self.deliver(result, wanted)
            }
        }
    }

    /// A value that is to be kept. The 8087 rounded a `float` only then, and not between operators.
    pub fn stored_value(&mut self, expression: &Expression, wanted: Option<Slot>) -> Slot {
        let is_computed = matches!(
            expression.kind,
            Kind::Binary(..) | Kind::Negate(_) | Kind::Conditional(_) | Kind::Sequence(_)
        );
        let slot = self.value(expression, wanted);
        if !(is_computed && is_single(&expression.ty)) {
            return slot;
        }
        self.convert_slot(slot, Format::Float(Float::Double), Format::of(&expression.ty), wanted)
    }

    /// Both operands, from left to right. Turbo C read a plain variable last, after any call.
    pub fn operands(&mut self, a: &Expression, b: &Expression) -> [Slot; 2] {
        if is_variable(a) {
            let b = self.value(b, None);
            [self.value(a, None), b]
        } else {
            [self.value(a, None), self.value(b, None)]
        }
    }

    fn binary(
        &mut self,
        operator: Operator,
        [a, b]: [&Expression; 2],
        ty: &Type,
        wanted: Option<Slot>,
    ) -> Slot {
        let mark = self.free;
        let addend = match operator {
            Operator::Add => small_constant(b),
            Operator::Subtract => small_constant(b).and_then(i32::checked_neg),
            _ => None,
        };
        if let (Some(number), &Type::Int(int)) = (addend, ty) {
            let from = self.value(a, None);
            let to = self.destination(mark, wanted);
            self.emit(Op::AddConstant { to, from, number, int });
            return to;
        }
        let [a, b] = self.operands(a, b);
        let to = self.destination(mark, wanted);
        self.arithmetic(operator, ty, Operands { to, a, b })
    }

    fn arithmetic(&mut self, operator: Operator, ty: &Type, operands: Operands) -> Slot {
        let (is_float, int) = match *ty {
            Type::Int(int) => (false, int),
            _ => (true, WIDEST),
        };
        self.emit(match operator {
            Operator::Add if is_float => Op::FloatAdd(operands),
            Operator::Subtract if is_float => Op::FloatSubtract(operands),
            Operator::Multiply if is_float => Op::FloatMultiply(operands),
            Operator::Divide if is_float => Op::FloatDivide(operands),
            Operator::Add => Op::Add(operands, int),
            Operator::Subtract => Op::Subtract(operands, int),
            Operator::Multiply => Op::Multiply(operands, int),
            Operator::Divide => Op::Divide(operands, int),
            Operator::Remainder => Op::Remainder(operands, int),
            Operator::And => Op::And(operands),
            Operator::Or => Op::Or(operands),
            Operator::Xor => Op::Xor(operands),
            Operator::ShiftLeft => Op::ShiftLeft(operands, int),
            Operator::ShiftRight => Op::ShiftRight(operands, int),
        });
        operands.to
    }

    fn difference(&mut self, a: &Expression, b: &Expression, ty: &Type, to: Option<Slot>) -> Slot {
        let (mark, step) = (self.free, self.step_of(&a.ty));
        let [a, b] = self.operands(a, b);
        let bytes = self.destination(mark, None);
        self.emit(Op::Distance(Operands { to: bytes, a, b }));
        let step = self.constant(step.max(1), None);
        let to = self.destination(mark, to);
        self.arithmetic(Operator::Divide, ty, Operands { to, a: bytes, b: step })
    }

    fn convert(&mut self, operand: &Expression, ty: &Type, wanted: Option<Slot>) -> Slot {
        let (Some(old), Some(new)) = (Format::of(&operand.ty), Format::of(ty)) else {
            return self.value(operand, wanted);
        };
        if old.converts_freely_to(new) {
            return self.value(operand, wanted);
        }
        let mark = self.free;
        let from = self.value(operand, None);
        let to = self.destination(mark, wanted);
        self.convert_slot(from, old, Some(new), Some(to))
    }

    pub fn convert_slot(
        &mut self,
        from: Slot,
        old: Format,
        new: Option<Format>,
        wanted: Option<Slot>,
    ) -> Slot {
        let to = self.destination(self.free, wanted);
        self.emit(match (old, new.unwrap_or(old)) {
            (Format::Int(_), Format::Int(int)) => Op::Narrow { to, from, int },
            (old, new) => Op::Convert { to, from, old, new },
        });
        to
    }

    /// The value comes first, so `a[top] = pop()` sees what `pop` did to `top`, as under Turbo C.
    fn assign(&mut self, target: &Expression, value: &Expression) -> Slot {
        let from = self.stored_value(value, self.slot_of(target));
        let mut lvalue = self.lvalue(target);
        if let (Lvalue::Block { ty, .. }, Type::Array(..)) = (&mut lvalue, &value.ty)
            && self.size_of(&value.ty) < self.size_of(ty)
        {
            *ty = value.ty.clone();
        }
        self.store(&lvalue, from)
    }

    /// Gives the new value, or with `gives_old` the one before.
    fn update(&mut self, target: &Expression, value: &Expression, gives_old: bool) -> Slot {
        let lvalue = self.lvalue(target);
        let old = gives_old.then(|| {
            let copy = self.temporary();
            self.load(&lvalue, Some(copy))
        });
        self.updated.push(old.map_or_else(|| lvalue.clone(), Lvalue::Slot));
        let new = self.stored_value(value, self.slot_of(target));
        self.updated.pop();
        let new = self.store(&lvalue, new);
        old.unwrap_or(new)
    }
}

fn is_single(ty: &Type) -> bool {
    *ty == Type::Float(Float::Single)
}

fn is_variable(expression: &Expression) -> bool {
    matches!(expression.kind, Kind::Local(_) | Kind::Global(_) | Kind::Current)
}
