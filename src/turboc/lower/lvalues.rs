//! Places that hold values, and the addresses of those in memory.
//!
//! An address is gathered into the form `base + index * scale + displacement`, so that a load of
//! `table[i].score` is one instruction.

use super::builder::Builder;
use super::operands::{Lvalue, Name, WIDEST, small_constant};
use crate::turboc::code::{Address, Home, Op, Operands, Slot};
use crate::turboc::memory::Format;
use crate::turboc::model::Reach;
use crate::turboc::tree::{Expression, Kind};
use crate::turboc::types::{BitField, Int, Record, Type};

impl Builder<'_, '_> {
    pub fn local(&self, index: usize) -> Lvalue {
        let local = &self.locals[index];
        match local.home {
            Home::Frame(slot) => Lvalue::in_memory(Address::at(slot), &local.variable.ty, None),
            Home::Slot(slot) => Lvalue::Slot(slot),
            Home::Global(_) | Home::Static(_) => unreachable!("a local is in a slot or a frame"),
        }
    }

    /// The slot of a variable that lives in one.
    pub fn slot_of(&self, expression: &Expression) -> Option<Slot> {
        let Kind::Local(id) = expression.kind else { return None };
        if let Home::Slot(slot) = self.locals[id.0 as usize].home { Some(slot) } else { None }
    }

    pub fn lvalue(&mut self, expression: &Expression) -> Lvalue {
        if let Some(slot) = self.slot_of(expression) {
            return Lvalue::Slot(slot);
        }
        if let Kind::Global(id) = expression.kind
            && let Home::Global(global) = self.code.globals[id.0 as usize].home
        {
            return Lvalue::Global(global);
        }
        let (address, name) = (self.address(expression, true), self.route(expression));
        match (&expression.kind, &expression.ty) {
            (&Kind::Member { bits: Some(bits), .. }, &Type::Int(unit)) => {
                Lvalue::BitField { address, unit, bits, name }
            }
            (_, ty) => Lvalue::in_memory(address, ty, name),
        }
    }

    pub fn read(&mut self, expression: &Expression, wanted: Option<Slot>) -> Slot {
        let lvalue = self.lvalue(expression);
        self.load(&lvalue, wanted)
    }

    pub fn load(&mut self, lvalue: &Lvalue, wanted: Option<Slot>) -> Slot {
        match *lvalue {
            Lvalue::Slot(slot) => self.deliver(slot, wanted),
            Lvalue::Block { address, .. } => self.take_address(address, wanted),
            Lvalue::Global(global) => {
                let to = self.destination(self.free, wanted);
                self.emit(Op::LoadGlobal { to, global });
                to
            }
            Lvalue::Scalar { address, format, ref name } => {
                let to = self.destination(self.free, wanted);
                self.emit_through(Op::Load { to, address, format }, name.clone());
                to
            }
            Lvalue::BitField { address, unit, bits, ref name } => {
                let whole =
                    Lvalue::Scalar { address, format: Format::Int(unit), name: name.clone() };
                let whole = self.load(&whole, None);
                self.extract(whole, unit, bits, wanted)
            }
        }
    }

    /// Gives the slot with the value as it was stored.
    pub fn store(&mut self, lvalue: &Lvalue, from: Slot) -> Slot {
        match *lvalue {
            Lvalue::Slot(slot) => return self.deliver(from, Some(slot)),
            Lvalue::Global(global) => self.emit(Op::StoreGlobal { global, from }),
            Lvalue::Scalar { address, format, ref name } => {
                self.emit_through(Op::Store { address, from, format }, name.clone());
            }
            Lvalue::BitField { address, unit, bits, ref name } => {
                let whole =
                    Lvalue::Scalar { address, format: Format::Int(unit), name: name.clone() };
                let merged = self.insert(&whole, bits, from);
                self.store(&whole, merged);
                return self.extract(merged, unit, bits, None);
            }
            Lvalue::Block { address, ref ty, ref name } => {
                let to = self.take_address(address, None);
                self.copy(to, from, ty, name.clone());
                return to;
            }
        }
        from
    }

    pub fn copy(&mut self, to: Slot, from: Slot, ty: &Type, name: Name) {
        let (size, has_pointers) = (self.size_of(ty), may_hold_pointers(ty, &self.tree.records, 0));
        self.emit_through(Op::Copy { to, from, size, has_pointers }, name);
    }

    /// A small structure in memory is copied more quickly as an integer of its size.
    pub fn as_one_number(&self, value: &Expression) -> Option<Format> {
        let is_stored = matches!(
            value.kind,
            Kind::Local(_) | Kind::Global(_) | Kind::Indirect(_) | Kind::Member { .. }
        );
        let is_small =
            matches!(value.ty, Type::Record(_)) && matches!(self.size_of(&value.ty), 1 | 2 | 4 | 8);
        (is_stored && is_small && !may_hold_pointers(&value.ty, &self.tree.records, 0))
            .then(|| Format::signed(self.size_of(&value.ty)))
    }

    pub fn clear(&mut self, target: &Expression) -> Slot {
        let lvalue = self.lvalue(target);
        if let Lvalue::Block { address, .. } = lvalue {
            let to = self.take_address(address, None);
            self.emit(Op::Clear { to, size: self.size_of(&target.ty) });
            return to;
        }
        let zero = self.constant(0, None);
        self.store(&lvalue, zero)
    }

    /// Shifts a field up to the top and back, which also extends its sign.
    fn extract(&mut self, whole: Slot, unit: Int, bits: BitField, wanted: Option<Slot>) -> Slot {
        let (int, spare) = (Int { size: 8, ..unit }, 64 - i32::from(bits.width));
        let top = self.combine(|it| Op::ShiftLeft(it, int), whole, spare - i32::from(bits.shift));
        let field = self.combine(|it| Op::ShiftRight(it, int), top, spare);
        self.deliver(field, wanted)
    }

    fn insert(&mut self, whole: &Lvalue, bits: BitField, value: Slot) -> Slot {
        let mask = (((1_u128 << bits.width) - 1) << bits.shift) as i64;
        let shifted = self.combine(|it| Op::ShiftLeft(it, WIDEST), value, bits.shift);
        let field = self.combine(Op::And, shifted, mask);
        let old = self.load(whole, None);
        let others = self.combine(Op::And, old, !mask);
        self.emit(Op::Or(Operands { to: field, a: field, b: others }));
        field
    }

    /// Applies an operator to a slot and a number, into a new temporary.
    fn combine(&mut self, op: impl Fn(Operands) -> Op, a: Slot, number: impl Into<i64>) -> Slot {
        let (b, to) = (self.constant(number.into(), None), self.temporary());
        self.emit(op(Operands { to, a, b }));
        to
    }

    /// The value of `&x` or of `p + i`.
    pub fn pointer(&mut self, expression: &Expression, wanted: Option<Slot>) -> Slot {
        let address = self.target_of(expression, false);
        self.take_address(address, wanted)
    }

    pub fn take_address(&mut self, address: Address, wanted: Option<Slot>) -> Slot {
        if address.scale == 0 && address.displacement == 0 {
            return self.deliver(address.base, wanted);
        }
        let to = self.destination(self.free, wanted);
        self.emit(Op::Offset { to, address });
        to
    }

    /// Where an lvalue is. Unless it `is_used`, it may lie one past the end of its array.
    fn address(&mut self, expression: &Expression, is_used: bool) -> Address {
        let home = match &expression.kind {
            Kind::Indirect(pointer) => return self.target_of(pointer, is_used),
            Kind::Member { record, offset, .. } => {
                let address = self.address(record, true);
                return self.displace(address, (*offset).into());
            }
            Kind::String(bytes) => {
                let string = self.statics.add_string(bytes, expression.place);
                Home::Static(self.or_null(string))
            }
            Kind::Local(id) => self.locals[id.0 as usize].home,
            Kind::Global(id) => self.code.globals[id.0 as usize].home,
            _ => return Address::at(self.value(expression, None)),
        };
        Address::at(match home {
            Home::Frame(slot) | Home::Slot(slot) => slot,
            Home::Static(pointer) => self.constant(pointer, None),
            Home::Global(_) => self.constant(0, None),
        })
    }

    /// Where a pointer points.
    fn target_of(&mut self, pointer: &Expression, is_used: bool) -> Address {
        let Kind::Offset { pointer: base, index, backwards } = &pointer.kind else {
            return match &pointer.kind {
                Kind::AddressOf(operand) => self.address(operand, is_used),
                _ => Address::at(self.value(pointer, None)),
            };
        };
        let step = i64::from(self.step_of(&base.ty)) * if *backwards { -1 } else { 1 };
        let bound = inner_array_length(base).filter(|_| is_used && !backwards);
        let address = self.target_of(base, is_used || bound.is_some());
        let address = match small_constant(index) {
            Some(number) if bound.is_none_or(|count| (number as u32) < count) => {
                self.displace(address, step * i64::from(number))
            }
            _ => {
                let index = self.value(index, None);
                if let Some(count) = bound {
                    self.emit_through(Op::CheckIndex { index, count }, self.name(base));
                }
                self.index(address, index, step)
            }
        };
        let Type::Pointer(_, Reach::Huge) = pointer.ty else { return address };
        let to = self.temporary();
        self.emit(Op::OffsetHuge { to, address });
        Address::at(to)
    }

    fn displace(&mut self, address: Address, bytes: i64) -> Address {
        if let Ok(displacement) = (i64::from(address.displacement) + bytes).try_into() {
            return Address { displacement, ..address };
        }
        let bytes = self.constant(bytes, None);
        self.index(address, bytes, 1)
    }

    fn index(&mut self, mut address: Address, mut index: Slot, step: i64) -> Address {
        if address.scale != 0 {
            address = Address::at(self.take_address(address, None));
        }
        let scale = step.try_into().unwrap_or_else(|_| {
            index = self.combine(|it| Op::Multiply(it, WIDEST), index, step);
            1
        });
        Address { index, scale, ..address }
    }

    /// The bytes by which a pointer of this type moves.
    pub fn step_of(&self, pointer: &Type) -> u32 {
        pointer.element().map_or(1, |element| self.size_of(element))
    }

    /// The pointer or array through which an lvalue is reached.
    fn route(&self, lvalue: &Expression) -> Name {
        match &lvalue.kind {
            Kind::Indirect(pointer) => match &pointer.kind {
                Kind::Offset { pointer: base, .. } => self.route_of_pointer(base),
                _ => self.route_of_pointer(pointer),
            },
            Kind::Member { record, .. } => self.route(record),
            _ => None,
        }
    }

    fn route_of_pointer(&self, pointer: &Expression) -> Name {
        match &pointer.kind {
            Kind::AddressOf(array) => self.route(array).or_else(|| self.name(array)),
            _ => self.name(pointer),
        }
    }

    /// What a person would call the variable or member that an expression starts from.
    fn name(&self, expression: &Expression) -> Name {
        let name = match &expression.kind {
            Kind::Local(id) => &self.source.locals[id.0 as usize].name,
            Kind::Global(id) => &self.tree.globals[id.0 as usize].name,
            Kind::Member { name, .. } => name,
            Kind::Indirect(inner)
            | Kind::AddressOf(inner)
            | Kind::Convert(inner)
            | Kind::Offset { pointer: inner, .. }
            | Kind::Update { target: inner, .. } => return self.name(inner),
            _ => return None,
        };
        (!name.is_empty()).then(|| name.clone())
    }
}

/// The length of the array that a pointer has decayed from, if that is a row or a member. A member
/// of one element is the old way to declare one of any length.
fn inner_array_length(pointer: &Expression) -> Option<u32> {
    let Kind::AddressOf(array) = &pointer.kind else { return None };
    let Type::Array(element, count) = &array.ty else { return None };
    let is_inner = matches!(array.kind, Kind::Indirect(_) | Kind::Member { .. });
    (is_inner && *count > 1 && pointer.ty.element() == Some(element)).then_some(*count)
}

/// Past a few levels it says yes without looking, which is only slower.
fn may_hold_pointers(ty: &Type, records: &[Record], depth: u32) -> bool {
    match ty {
        Type::Array(element, _) => may_hold_pointers(element, records, depth),
        Type::Record(id) => {
            let members = &records[id.0 as usize].members;
            depth > 2
                || members.len() > 32
                || members.iter().any(|member| may_hold_pointers(&member.ty, records, depth + 1))
        }
        _ => matches!(ty, Type::Pointer(..)),
    }
}
