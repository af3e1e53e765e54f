//! Calls, and the fitting of arguments to parameters.

use std::sync::Arc;

use super::Checker;
use super::build::node;
use super::convert::{Purpose, is_arithmetic};
use super::scope::Symbol;
use crate::turboc::diagnostic::{Diagnostic, Result, fail};
use crate::turboc::parse::syntax::{self, Kind as Written};
use crate::turboc::source::Place;
use crate::turboc::tree::{Expression, Kind};
use crate::turboc::types::{Signature, Type};

/// A function that is about to be called.
pub struct Callee {
    /// A function, a routine, or a pointer to a function.
    pub function: Expression,
    pub signature: Arc<Signature>,
    pub name: Arc<str>,
    /// The caller has been told its parameters, so arguments that do not fit them are an error.
    pub has_prototype: bool,
}

impl Checker<'_> {
    pub(super) fn call(
        &mut self,
        callee: &syntax::Expression,
        arguments: &[syntax::Expression],
        place: Place,
    ) -> Result<Expression> {
        if self.is_cpp() {
            return self.cpp_call(callee, arguments, place);
        }
        let callee = self.callee(callee)?;
        let arguments = self.expressions(arguments)?;
        self.plain_call(callee, arguments, place)
    }

    pub(super) fn callee(&mut self, written: &syntax::Expression) -> Result<Callee> {
        let Written::Name(name) = &written.kind else {
            return self
                .expression(written)
                .and_then(|function| self.as_callee(function, "the function".into()));
        };
        let mut function = self.name(name, true)?;
        // A variable might have the name of a macro: `random = random(6)`.
        if is_arithmetic(&function.ty)
            && let Some(routine) = self.library_macro(name)?
        {
            function = routine;
        }
        let mut callee = self.as_callee(function, name.text.clone())?;
        if let Kind::Function(_) = callee.function.kind {
            callee.has_prototype = self.lookup(name)?.is_some_and(|entry| match &entry.symbol {
                Symbol::Functions(all) => {
                    self.is_earlier(entry) && self.callable(all[0]).has_prototype
                }
                _ => false,
            });
        }
        Ok(callee)
    }

    pub(super) fn as_callee(&self, function: Expression, name: Arc<str>) -> Result<Callee> {
        let function = match function.kind {
            Kind::Indirect(pointer) if matches!(function.ty, Type::Function(_)) => *pointer,
            _ => function,
        };
        let signature = match (&function.ty, function.ty.element()) {
            (Type::Function(signature), _)
            | (Type::Pointer(..), Some(Type::Function(signature))) => signature.clone(),
            (ty, _) => {
                let error = Diagnostic::error(
                    function.place,
                    format!("this is {}, and only a function can be called", self.a(ty)),
                );
                return Err(match ty {
                    Type::Int(_) | Type::Float(_) => {
                        error.note("to multiply, write '*' before the '('").into()
                    }
                    _ => error.into(),
                });
            }
        };
        let has_prototype = match function.kind {
            Kind::Routine(routine) => self.includes(routine.header()),
            _ => signature.parameters.is_some(),
        };
        Ok(Callee { function, signature, name, has_prototype })
    }

    /// A call as C makes it.
    pub(super) fn plain_call(
        &mut self,
        callee: Callee,
        arguments: Vec<Expression>,
        place: Place,
    ) -> Result<Expression> {
        // Programs from Unix call `random` for what Turbo C calls `rand`.
        if matches!(callee.function.kind, Kind::Routine(it) if it.name() == "random")
            && arguments.is_empty()
        {
            return self.call_library("rand", arguments, place);
        }
        self.count_arguments(&callee, arguments.len(), place)?;
        let parameters = callee.signature.parameters.as_deref().unwrap_or_default();
        let is_checked = callee.has_prototype || matches!(callee.function.kind, Kind::Routine(_));
        let mut values = Vec::with_capacity(arguments.len());
        for (index, argument) in arguments.into_iter().enumerate() {
            let purpose = if is_checked {
                Purpose::Argument(index, &callee.name)
            } else {
                Purpose::Unchecked
            };
            values.push(match parameters.get(index) {
                Some(ty) => self.assigned(argument, ty, purpose)?,
                None => self.promoted_argument(argument)?,
            });
        }
        values.extend(
            parameters
                .iter()
                .skip(values.len())
                .map_while(|ty| ty.is_scalar().then(|| self.zero(ty, place)))
                .collect::<Vec<_>>(),
        );
        if let Kind::Routine(_) = callee.function.kind {
            self.warn_of_format(&callee.name, &values, parameters.len());
        }
        let result = callee.signature.result.clone();
        if let Type::Record(_) = result {
            self.require_complete(&result, place)?;
        }
        Ok(node(Kind::Call { callee: Box::new(callee.function), arguments: values }, result, place))
    }

    pub(super) fn count_arguments(
        &mut self,
        callee: &Callee,
        given: usize,
        place: Place,
    ) -> Result<()> {
        let Some(wanted) = callee.signature.parameters.as_ref().map(Vec::len) else {
            return Ok(());
        };
        if given == wanted || given > wanted && callee.signature.variadic {
            return Ok(());
        }
        let at_least = if callee.signature.variadic { "at least " } else { "" };
        let plural = if wanted == 1 { "" } else { "s" };
        let message =
            format!("'{}' takes {at_least}{wanted} argument{plural}, not {given}", callee.name);
        match callee.function.kind {
            Kind::Routine(routine) if callee.has_prototype => {
                Err(Diagnostic::error(place, message)
                    .note(format!("it is {}", routine.declaration()))
                    .into())
            }
            _ if callee.has_prototype => fail(place, message),
            Kind::Function(_) if given < wanted => {
                self.warn(Diagnostic::warning(place, message));
                Ok(())
            }
            _ => Ok(()),
        }
    }
}
