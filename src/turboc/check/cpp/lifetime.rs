//! When objects end: a temporary with its statement, a local with its block, a global with the run.

use crate::turboc::check::function::Body;
use crate::turboc::check::scope::Binding;
use crate::turboc::check::{Checker, build};
use crate::turboc::diagnostic::Result;
use crate::turboc::source::Place;
use crate::turboc::tree::{Expression, Kind, Statement};
use crate::turboc::types::Type;

impl Checker<'_> {
    /// An object with no name, which the step from `make` makes: `*(make(&t), is_made = 1, &t)`.
    pub(super) fn temporary_object(
        &mut self,
        ty: &Type,
        place: Place,
        make: impl FnOnce(&mut Self, Expression) -> Result<Expression>,
    ) -> Result<Expression> {
        self.require_complete(ty, place)?;
        let object = self.temporary(ty.clone(), place);
        let mut steps = vec![make(self, object.clone())?];
        if let Some(end) = self.destroy(object.clone())? {
            let is_made = self.temporary(self.int_type(), place);
            steps.push(build::assign(is_made.clone(), self.int(1, place)));
            let end =
                self.when(is_made.clone(), vec![build::assign(is_made, self.int(0, place)), end]);
            self.body.cpp.temporaries.push((object.clone(), end));
        }
        Ok(build::indirect(build::sequence(steps, self.address_of(object))))
    }

    /// If the one argument is a temporary that a call makes, has that call make `target` instead.
    pub(super) fn made_in_place(
        &mut self,
        target: &Expression,
        arguments: &mut [Expression],
    ) -> Option<Expression> {
        let [Expression { kind: Kind::Indirect(pointer), ty, .. }] = arguments else { return None };
        let Kind::Sequence(steps) = &mut pointer.kind else { return None };
        let local = |address: &Expression| match &address.kind {
            Kind::AddressOf(object) if let Kind::Local(id) = object.kind => Some(id),
            _ => None,
        };
        let id =
            local(steps.last()?).filter(|id| self.body.locals[id.0 as usize].name.is_empty())?;
        let Kind::Call { arguments, .. } = &mut steps[0].kind else { return None };
        let address =
            arguments.first_mut().filter(|first| *ty == target.ty && local(first) == Some(id))?;
        *address = self.convert(self.address_of(target.clone()), &address.ty);
        self.body
            .cpp
            .temporaries
            .retain(|(object, _)| !matches!(object.kind, Kind::Local(other) if other == id));
        Some(steps.swap_remove(0))
    }

    /// An object whose value nothing wants, which so is not read.
    pub(in crate::turboc::check) fn discarded(&self, object: Expression) -> Expression {
        match object.kind {
            Kind::Indirect(pointer) => *pointer,
            _ => object,
        }
    }

    /// Ends a whole expression.
    pub(in crate::turboc::check) fn with_temporaries_destroyed(
        &mut self,
        expression: Expression,
    ) -> Expression {
        if self.body.cpp.temporaries.is_empty() {
            return expression;
        }
        let (place, mut steps) = (expression.place, Vec::new());
        let value = if expression.ty.is_scalar() || matches!(expression.ty, Type::Record(_)) {
            self.saved(expression, &mut steps)
        } else {
            steps.push(expression);
            self.zero(&Type::Void, place)
        };
        steps.extend(self.body.cpp.temporaries.drain(..).rev().map(|(_, end)| end));
        build::sequence(steps, value)
    }

    /// A temporary that a reference is given lasts as long as the reference.
    pub(in crate::turboc::check) fn end_of_declaration(
        &mut self,
        steps: Expression,
        binding: Binding,
    ) -> Expression {
        if binding.is_reference
            && let Some((_, end)) = self.body.cpp.temporaries.pop()
        {
            self.add_cleanup(end);
        }
        self.with_temporaries_destroyed(steps)
    }

    pub(in crate::turboc::check) fn destroy_at_end_of_scope(
        &mut self,
        binding: Binding,
    ) -> Result<()> {
        let end = self.block_scope().end;
        if let Some(step) = self.destroy(self.variable(binding.slot, end))? {
            self.add_cleanup(step);
        }
        Ok(())
    }

    /// A `static` local comes with the flag that says whether it was ever made.
    pub(in crate::turboc::check) fn destroy_at_exit(
        &mut self,
        binding: Binding,
        is_made: Option<Expression>,
    ) -> Result<()> {
        if let Some(step) = self.destroy(self.variable(binding.slot, self.nowhere()))? {
            let step = match is_made {
                Some(is_made) => self.when(is_made, vec![step]),
                None => step,
            };
            self.program.cpp.at_exit.push(step);
        }
        Ok(())
    }

    /// The call of `atexit` that has the globals destroyed, if any need it.
    pub(in crate::turboc::check) fn destructors_at_exit(&mut self) -> Result<Option<Statement>> {
        let statements: Vec<_> =
            self.program.cpp.at_exit.drain(..).rev().map(build::statement).collect();
        if statements.is_empty() {
            return Ok(None);
        }
        let (id, place) =
            (self.add_own_function(Body { statements, ..Body::default() }, 0), self.nowhere());
        let function = self.own_function(id, Vec::new(), place);
        self.call_library("atexit", vec![function], place).map(|call| Some(build::statement(call)))
    }
}
