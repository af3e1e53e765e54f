//! The conversions that C makes without being asked, and casts.

use super::Checker;
use super::build::node;
use super::scope::Slot;
use super::types::BOOL;
use crate::turboc::diagnostic::{Diagnostic, Result, fail};
use crate::turboc::model::{Model, Reach};
use crate::turboc::tree::{Expression, Kind};
use crate::turboc::types::{Float, Int, Type};

/// What a value is being converted for, to be named in a message.
#[derive(Clone, Copy)]
pub enum Purpose<'a> {
    Assignment,
    Result,
    /// Its number from 0, and the function's name.
    Argument(usize, &'a str),
    /// An argument of a function that has no prototype, where anything went.
    Unchecked,
}

impl Purpose<'_> {
    pub fn subject(self) -> String {
        match self {
            Self::Assignment => "the variable".into(),
            Self::Result => "the function's result".into(),
            Self::Argument(index, function) => format!("argument {} of '{function}'", index + 1),
            Self::Unchecked => "the parameter".into(),
        }
    }
}

pub fn is_arithmetic(ty: &Type) -> bool {
    matches!(ty, Type::Int(_) | Type::Float(_))
}

impl Checker<'_> {
    /// An expression where its value is wanted: an array or a function becomes a pointer.
    pub(super) fn value(&self, expression: Expression) -> Expression {
        match &expression.ty {
            Type::Array(element, _) => {
                let element = element.clone();
                self.address_as(expression, element)
            }
            Type::Function(_) => self.address_of(expression),
            _ if self.body.wants_constant => self.known_value(&expression).unwrap_or(expression),
            _ => expression,
        }
    }

    /// That of a `const` variable.
    fn known_value(&self, expression: &Expression) -> Option<Expression> {
        let kind = match expression.kind {
            Kind::Global(id) => self.program.global_facts[id.0 as usize].value.as_ref(),
            Kind::Local(id) => self.body.values.get(&Slot::Local(id)),
            _ => None,
        };
        Some(node(kind?.clone(), expression.ty.clone(), expression.place))
    }

    /// A value that is a number or a pointer.
    pub(super) fn scalar(&mut self, expression: Expression) -> Result<Expression> {
        let value = self.value(expression);
        let value = self.converted_by_class(value, None)?;
        match value.ty {
            Type::Void => Err(no_value(&value)),
            Type::Record(_) => fail(
                value.place,
                format!("a number or a pointer is needed here, not {}", self.a(&value.ty)),
            ),
            _ => Ok(value),
        }
    }

    pub(super) fn promoted_type(&self, ty: &Type) -> Type {
        match ty {
            Type::Int(int) if u32::from(int.size) < self.model.int_size() => self.int_type(),
            Type::Int(int) => Type::Int(Int::new(int.size, int.signed)),
            // Turbo C 2.0 did no sums in float.
            Type::Float(Float::Single) if self.model != Model::Flat && !self.is_cpp() => {
                Type::Float(Float::Double)
            }
            _ => ty.clone(),
        }
    }

    pub(super) fn promoted(&self, value: Expression) -> Expression {
        let ty = self.promoted_type(&value.ty);
        self.convert(value, &ty)
    }

    /// An argument for which there is no parameter.
    pub(super) fn promoted_argument(&self, argument: Expression) -> Result<Expression> {
        let value = self.value(argument);
        match value.ty {
            Type::Void => Err(no_value(&value)),
            Type::Float(Float::Single) => Ok(self.convert(value, &Type::Float(Float::Double))),
            _ => Ok(self.promoted(value)),
        }
    }

    /// The type in which two scalars meet: C's "usual arithmetic conversions".
    pub(super) fn common_type(&self, left: &Type, right: &Type) -> Type {
        match (self.promoted_type(left), self.promoted_type(right)) {
            (Type::Int(x), Type::Int(y)) => {
                Type::Int(std::cmp::max_by_key(x, y, |int| (int.size, !int.signed)))
            }
            (Type::Float(x), Type::Float(y)) => Type::Float(x.max(y)),
            (Type::Pointer(x, near), Type::Pointer(y, far)) => {
                let rank = |reach: &Reach| *reach as u8;
                Type::Pointer(
                    if *x == Type::Void { y } else { x },
                    std::cmp::max_by_key(near, far, rank),
                )
            }
            (pointer @ Type::Pointer(..), _) | (_, pointer @ Type::Pointer(..)) => pointer,
            (float @ Type::Float(_), _) | (_, float) => float,
        }
    }

    /// Two files that define the same structure have a record each.
    pub(super) fn is_same_type(&self, left: &Type, right: &Type) -> bool {
        match (left, right) {
            (Type::Record(x), Type::Record(y)) if x != y => {
                let (first, second) = (self.layout(*x), self.layout(*y));
                let is_named_alike = !first.tag.is_empty() && first.tag == second.tag;
                let is_apart = first.place.file != second.place.file;
                (is_named_alike
                    || first.place == second.place
                    || is_apart && first.tag == second.tag)
                    && self.size(left) == self.size(right)
            }
            _ => left == right,
        }
    }

    /// Converts a value as assignment does.
    pub(super) fn assigned(
        &mut self,
        expression: Expression,
        ty: &Type,
        purpose: Purpose,
    ) -> Result<Expression> {
        let value = self.value(expression);
        let value = self.overload_for(value, ty);
        let mut value = self.converted_by_class(value, Some(ty))?;
        match (&value.ty, ty) {
            (Type::Void, _) => return Err(no_value(&value)),
            (Type::Record(_), Type::Record(_)) if self.is_same_type(&value.ty, ty) => {
                value.ty = ty.clone();
                return Ok(value);
            }
            (Type::Int(_), Type::Pointer(..)) => {
                self.warn_of_number_for_pointer(&value, ty, purpose)
            }
            (Type::Pointer(..), Type::Int(_)) if *ty != BOOL => {
                self.warn_of_pointer_for_number(&value, ty, purpose)
            }
            (Type::Pointer(..), Type::Pointer(..) | Type::Int(_)) => {}
            (from, to) if is_arithmetic(from) && is_arithmetic(to) => {}
            (from, to) => {
                let message = format!(
                    "{} is {}, and cannot be given {}",
                    purpose.subject(),
                    self.a(to),
                    self.a(from)
                );
                return fail(value.place, message);
            }
        }
        Ok(self.convert(value, ty))
    }

    pub(super) fn cast(&mut self, expression: Expression, ty: &Type) -> Result<Expression> {
        let value = self.value(expression);
        let value =
            if *ty == Type::Void { value } else { self.converted_by_class(value, Some(ty))? };
        match (&value.ty, ty) {
            (Type::Record(_), Type::Record(_)) if self.is_same_type(&value.ty, ty) => Ok(value),
            (Type::Void, to) if *to != Type::Void => Err(no_value(&value)),
            (Type::Int(_) | Type::Pointer(..), Type::Int(_) | Type::Pointer(..))
            | (Type::Int(_) | Type::Float(_), Type::Int(_) | Type::Float(_))
            | (_, Type::Void) => Ok(self.convert(value, ty)),
            (from, to) => {
                fail(value.place, format!("{} cannot be made {}", self.a(from), self.a(to)))
            }
        }
    }

    /// A value that is only tested for zero.
    pub(super) fn tested(&mut self, expression: Expression) -> Result<Expression> {
        let value = self.scalar(expression)?;
        Ok(match value.kind {
            Kind::Convert(test) if value.ty == BOOL => *test,
            _ => value,
        })
    }
}

fn no_value(expression: &Expression) -> Box<Diagnostic> {
    let message = match expression.kind {
        Kind::Call { .. } => "this function is void, so it gives no value",
        _ => "this is void, so it has no value",
    };
    Diagnostic::error(expression.place, message).into()
}
