//! Operators that a class defines, and the choice between those and the built-in ones.

use super::overload::{BY_CLASS, LENIENCY, Means};
use crate::turboc::check::Checker;
use crate::turboc::check::function::CallableId;
use crate::turboc::check::scope::Symbol;
use crate::turboc::diagnostic::Result;
use crate::turboc::parse::syntax::{self, BINARY, Name};
use crate::turboc::source::Place;
use crate::turboc::tree::Expression;
use crate::turboc::types::{Int, IntKind, RecordId, Type};

/// A call, or else the operands back, for the built-in operator.
type Overloaded<const N: usize> = std::result::Result<Expression, [Expression; N]>;

impl Checker<'_> {
    pub(in crate::turboc::check) fn overloaded_arrow(
        &mut self,
        object: Expression,
    ) -> Result<Expression> {
        let place = object.place;
        Ok(self
            .overloaded_operator(|| "->".into(), [object], place)?
            .unwrap_or_else(|[object]| object))
    }

    pub(in crate::turboc::check) fn overloaded_operator<const N: usize>(
        &mut self,
        spelling: impl FnOnce() -> String,
        operands: [Expression; N],
        place: Place,
    ) -> Result<Overloaded<N>> {
        let has = |test: fn(&Type) -> bool| operands.iter().any(|operand| test(&operand.ty));
        let has_object = has(|ty| matches!(ty, Type::Record(_)));
        if !self.is_cpp()
            || !has_object && !has(|ty| matches!(ty, Type::Int(Int { kind: IntKind::Enum(_), .. })))
        {
            return Ok(Err(operands));
        }
        let spelling = spelling();
        let name = Name { text: format!("operator{spelling}").into(), place, classes: Vec::new() };
        let members = self.member_operators(&operands[0].ty, &name.text);
        let free = self.cheapest(&self.free_functions(&name.text), &operands, Means::All);
        let member = self.cheapest(&members, &operands[1..], Means::All).map(|(cost, method)| {
            let owner = self.callable(method).cpp.class.map_or(Type::Void, Type::Record);
            (cost.saturating_add(self.built_in_cost(&operands[0].ty, &owner).unwrap_or(0)), method)
        });
        let limit = match &operands[..] {
            _ if !has_object => 1,
            // To copy the bytes is an assignment too.
            [target, value]
                if spelling == "=" && self.distance(&value.ty, &target.ty).is_some() =>
            {
                BY_CLASS
            }
            _ if self.is_stream(&operands[0].ty) => LENIENCY,
            _ => u32::MAX,
        };
        match member
            .into_iter()
            .chain(free)
            .filter(|(cost, _)| *cost < limit)
            .min_by_key(|(cost, _)| *cost)
        {
            Some((_, method)) if members.contains(&method) => {
                let mut operands = operands.into_iter();
                self.call_member(&[method], operands.next(), &name, operands.collect()).map(Ok)
            }
            Some((_, function)) => {
                self.call_method(function, None, operands.into(), false, place).map(Ok)
            }
            None => match (&operands[..], syntax::spelt(&BINARY, &spelling)) {
                ([left, right], Some(shift))
                    if matches!(&*spelling, "<<" | ">>") && self.is_stream(&left.ty) =>
                {
                    Err(self.misfit(shift, &left.ty, &right.ty, place))
                }
                _ => Ok(Err(operands)),
            },
        }
    }

    /// `operator=` is not inherited.
    fn member_operators(&self, ty: &Type, name: &str) -> Vec<CallableId> {
        let Type::Record(id) = *ty else { return Vec::new() };
        match self.find_member(id, name).map(|(owner, entry)| (owner, &entry.symbol)) {
            Some((owner, Symbol::Functions(all))) if owner == id || name != "operator=" => {
                all.clone()
            }
            _ => Vec::new(),
        }
    }

    /// A stream can be tested as if it were a pointer, which no one means when they shift it.
    fn is_stream(&self, ty: &Type) -> bool {
        let is_ios = |id: RecordId| {
            &*self.layout(id).tag == "ios" && self.is_built_in(self.layout(id).place)
        };
        matches!(ty, Type::Record(id) if self.ancestry(*id).into_iter().any(is_ios))
    }
}
