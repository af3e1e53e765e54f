//! Calls: the arguments go into neighbouring temporaries, from right to left as Turbo C pushed them.

use super::builder::Builder;
use crate::turboc::code::{Address, Callee, Op, Passed, Slot};
use crate::turboc::memory::Format;
use crate::turboc::tree::{Expression, Kind};
use crate::turboc::types::Type;

impl Builder<'_, '_> {
    pub fn call(&mut self, callee: &Expression, arguments: &[Expression], result: &Type) -> Slot {
        let direct = match callee.kind {
            Kind::Function(id) => Some((id, &self.tree.functions[id.0 as usize])),
            _ => None,
        };
        let direct = direct.filter(|(_, function)| !function.variadic);
        let pointer = match callee.kind {
            Kind::Routine(_) => None,
            _ if direct.is_some() => None,
            Kind::Function(id) => Some(self.constant(Callee::Function(id.0).pointer(), None)),
            _ => Some(self.value(callee, None)),
        };
        let mark = self.free;
        let first = self.arguments(arguments, direct.map_or(0, |(_, it)| it.parameters as usize));
        let op = match (direct, pointer, &callee.kind) {
            (Some((id, _)), ..) => Op::Call { function: id.0, first },
            (_, _, &Kind::Routine(routine)) => {
                Op::CallRoutine { routine, first, arguments: self.list(arguments) }
            }
            (_, pointer, _) => {
                let callee = pointer.unwrap_or(first);
                Op::CallPointer { callee, first, arguments: self.list(arguments) }
            }
        };
        self.emit(op);
        self.destination(mark, None);
        match *result {
            // The library works in Rust's integers, and knows nothing of the model.
            Type::Int(int) if direct.is_none() => {
                self.emit(Op::Narrow { to: first, from: first, int })
            }
            Type::Record(_) => self.keep_record(first, result),
            _ => {}
        }
        first
    }

    /// Gives the first slot. Any of the `least` that the call leaves out is 0.
    fn arguments(&mut self, arguments: &[Expression], least: usize) -> Slot {
        let slots =
            Vec::from_iter((0..arguments.len().max(least).max(1)).map(|_| self.temporary()));
        let mark = self.free;
        for (index, &slot) in slots.iter().enumerate().take(arguments.len().max(least)).rev() {
            match arguments.get(index) {
                Some(argument) => self.stored_value(argument, Some(slot)),
                None => self.constant(0, Some(slot)),
            };
            self.free = mark;
        }
        slots[0]
    }

    fn list(&mut self, arguments: &[Expression]) -> u32 {
        let passed = |argument: &Expression| match Format::of(&argument.ty) {
            Some(format) => Passed::Scalar(format),
            None => Passed::Record(self.size_of(&argument.ty)),
        };
        let list = arguments.iter().map(passed).collect();
        self.code.argument_lists.push(list);
        self.code.argument_lists.len() as u32 - 1
    }

    /// Copies a structure out of the callee's buffer, which its next call will use again.
    fn keep_record(&mut self, result: Slot, ty: &Type) {
        let Some(scratch) = self.scratch else { return };
        let size = self.size_of(ty);
        let object = &mut self.objects[scratch];
        let (base, start) = (object.slot, object.size);
        object.size = start.saturating_add(size);
        object.room = object.size;
        let index = self.constant(start, None);
        let copy = self.take_address(Address { index, scale: 1, ..Address::at(base) }, None);
        self.copy(copy, result, ty, None);
        self.deliver(copy, Some(result));
    }
}
