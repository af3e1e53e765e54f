//! Expressions: constants, names, members and `sizeof`. Operators and calls have files of their own.

use std::sync::Arc;

use super::Checker;
use super::build::{self, node};
use super::record::Field;
use super::scope::{Binding, Slot, Symbol};
use super::types::CHAR;
use crate::turboc::diagnostic::{Diagnostic, Result, fail};
use crate::turboc::parse::syntax::{self, Initialiser, Kind as Written, Name, Rank, TypeName};
use crate::turboc::preprocess::literal::Number;
use crate::turboc::source::Place;
use crate::turboc::tree::{Expression, Kind};
use crate::turboc::types::{Float, RecordId, Type};

impl Checker<'_> {
    /// An array or a function is left as it is, for [`value`](Self::value) to make a pointer of.
    pub(super) fn expression(&mut self, expression: &syntax::Expression) -> Result<Expression> {
        self.counted(expression.place, |checker| {
            checker.expression_kind(&expression.kind, expression.place)
        })
    }

    pub(super) fn expressions(
        &mut self,
        expressions: &[syntax::Expression],
    ) -> Result<Vec<Expression>> {
        expressions.iter().map(|expression| self.expression(expression)).collect()
    }

    fn expression_kind(&mut self, kind: &Written, place: Place) -> Result<Expression> {
        match kind {
            Written::Number(number) => Ok(self.number(*number, place)),
            Written::Character(code) => Ok(self.character(*code, place)),
            Written::String(bytes) => Ok(string(bytes, place)),
            Written::Name(name) => self.name(name, false),
            Written::Unary(operator, operand) => self.unary(*operator, operand, place),
            Written::Binary(operator, left, right) => self.binary(*operator, left, right, place),
            Written::Step(operator, form, target) => self.step(*operator, *form, target, place),
            Written::Assign(operator, target, value) => {
                self.assignment(*operator, target, value, place)
            }
            Written::Conditional(operands) => self.conditional(operands, place),
            Written::Comma(parts) => self.comma(parts),
            Written::Index(array, index) => self.index(array, index, place),
            Written::Member { record, name, is_arrow } => {
                let record = self.record_operand(record, name, *is_arrow)?;
                self.member(record, name)
            }
            Written::Call(callee, arguments) => self.call(callee, arguments, place),
            Written::Cast(type_name, operand) => self.written_cast(type_name, operand),
            Written::Literal(type_name, initialiser) => {
                self.compound_literal(type_name, initialiser, place)
            }
            Written::SizeOf(operand) => self.size_of(operand, place),
            Written::SizeOfType(type_name) => {
                self.type_name(type_name).and_then(|it| self.size_of_type(&it.ty, place))
            }
            Written::VariableArguments => {
                Ok(node(Kind::VariableArguments, self.pointer_to(Type::Void), place))
            }
            Written::Cpp(expression) => self.cpp_expression(expression, place),
        }
    }

    /// A value in which `const` variables count as constants.
    pub(super) fn perhaps_constant(
        &mut self,
        expression: &syntax::Expression,
    ) -> Result<Expression> {
        self.wanting_constant(|checker| checker.expression(expression).map(|it| checker.value(it)))
    }

    pub(super) fn wanting_constant<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.body.wants_constant, true);
        let result = work(self);
        self.body.wants_constant = outer;
        result
    }

    pub(super) fn constant(&mut self, expression: &syntax::Expression) -> Result<i64> {
        let value = self.perhaps_constant(expression)?;
        match (value.kind, value.ty.element()) {
            (Kind::Int(number), _) => Ok(number),
            (_, Some(&CHAR)) => fail(
                value.place,
                "this must be a number or a character in single quotes, not a string",
            ),
            _ => fail(
                value.place,
                "this must be a whole number that is known before the program runs",
            ),
        }
    }

    /// A whole number has the first type that holds it. One in decimal is unsigned only as a last resort.
    fn number(&self, number: Number, place: Place) -> Expression {
        let (value, is_decimal, is_unsigned, longs) = match number {
            Number::Whole { value, is_decimal, is_unsigned, longs } => {
                (value, is_decimal, is_unsigned, longs)
            }
            Number::Real { value, suffix } => {
                let float = match suffix {
                    Some('f') => Float::Single,
                    Some(_) => Float::Extended,
                    None => Float::Double,
                };
                return node(Kind::Float(build::rounded(value, float)), Type::Float(float), place);
            }
        };
        let widest = if longs > 1 { Rank::LongLong } else { Rank::Long };
        let choices = [
            (Rank::Int, true, longs == 0 && !is_unsigned),
            (Rank::Int, false, longs == 0 && (is_unsigned || !is_decimal)),
            (widest, true, !is_unsigned),
        ];
        let holds = |ty: &Type| matches!(ty, Type::Int(int) if value >> 63 == 0 && int.wrap(value as i64) == value as i64);
        let allowed = choices.into_iter().filter(|(_, _, is_allowed)| *is_allowed);
        let ty = allowed.map(|(rank, signed, _)| self.integer_type(rank, signed)).find(holds);
        let written = node(Kind::Int(value as i64), Type::Void, place);
        self.convert(written, &ty.unwrap_or_else(|| self.integer_type(widest, false)))
    }

    fn character(&self, code: i16, place: Place) -> Expression {
        let is_char = self.is_cpp() && i8::try_from(code).is_ok();
        node(Kind::Int(code.into()), if is_char { CHAR } else { self.int_type() }, place)
    }

    pub(super) fn name(&mut self, name: &Name, is_called: bool) -> Result<Expression> {
        match self.lookup(name)?.map(|entry| entry.symbol.clone()) {
            Some(Symbol::Undefined) | None => match self.external(name)? {
                Some(expression) => Ok(expression),
                None if &*name.text == "__func__" => {
                    Ok(string(self.body.name.as_bytes(), name.place))
                }
                None => Err(self.undeclared(name, is_called)),
            },
            Some(symbol) => self.meaning(symbol, name),
        }
    }

    pub(super) fn meaning(&mut self, symbol: Symbol, name: &Name) -> Result<Expression> {
        let place = name.place;
        match symbol {
            Symbol::Variable(Binding { slot, is_reference: true, .. }) => {
                Ok(build::indirect(self.variable(slot, place)))
            }
            Symbol::Variable(Binding { slot, .. }) => Ok(self.variable(slot, place)),
            Symbol::Constant(value, ty) => Ok(node(Kind::Int(value), ty, place)),
            Symbol::Functions(all) if self.is_cpp() => self.overloaded_name(&all, name),
            Symbol::Functions(all) => Ok(self.function(all[0], place)),
            Symbol::Field(field) => self.this(name).map(|this| self.select(this, &field, place)),
            Symbol::Part(slot, field) => Ok(self.select(self.variable(slot, place), &field, place)),
            Symbol::Type(_) => {
                fail(place, format!("'{}' is a type, and a value is needed here", name.text))
            }
            Symbol::Undefined => Err(self.undeclared(name, false)),
        }
    }

    /// The record that stands before a `.`, or that is pointed to before a `->`.
    pub(super) fn record_operand(
        &mut self,
        operand: &syntax::Expression,
        name: &Name,
        is_arrow: bool,
    ) -> Result<Expression> {
        let mut operand = self.expression(operand)?;
        if is_arrow && matches!(operand.ty, Type::Record(_)) && self.is_cpp() {
            operand = self.overloaded_arrow(operand)?;
        }
        let message = match (&operand.ty, operand.ty.element(), is_arrow) {
            (Type::Record(_), _, false) => return Ok(operand),
            (_, Some(Type::Record(_)), true) => return Ok(build::indirect(self.value(operand))),
            (Type::Record(_), _, true) => {
                format!("this is a structure and not a pointer, so write '.{}'", name.text)
            }
            (Type::Array(..), _, false) => {
                format!("this is an array, so an index must come before '.{}'", name.text)
            }
            (_, Some(Type::Record(_)), false) => {
                format!("this is a pointer, so write '->{}'", name.text)
            }
            (ty, ..) => format!("{} has no members, such as '{}'", self.a(ty), name.text),
        };
        fail(name.place, message)
    }

    pub(super) fn member(&mut self, record: Expression, name: &Name) -> Result<Expression> {
        match self.member_symbol(&record.ty, name)? {
            Symbol::Field(field) => Ok(self.select(record, &field, name.place)),
            other => self.meaning(other, name),
        }
    }

    pub(super) fn member_symbol(&self, ty: &Type, name: &Name) -> Result<Symbol> {
        // A pointer that comes from another file may be to a structure that only this file defines.
        let ty = match ty {
            Type::Record(id) if !self.layout(*id).is_defined => {
                self.tag(&self.layout(*id).tag).unwrap_or(ty)
            }
            _ => ty,
        };
        self.require_complete(ty, name.place)?;
        let &Type::Record(id) = ty else {
            return fail(name.place, format!("{} has no members", self.a(ty)));
        };
        match self.lookup_member(id, name)? {
            Some(entry) => Ok(entry.symbol.clone()),
            None => Err(self.no_member(id, name)),
        }
    }

    pub(super) fn no_member(&self, id: RecordId, name: &Name) -> Box<Diagnostic> {
        let message =
            format!("'{}' has no member '{}'", self.describe(&Type::Record(id)), name.text);
        let known = self
            .ancestry(id)
            .into_iter()
            .flat_map(|id| self.layout(id).scope.names.keys().map(|name| &**name));
        Diagnostic::error(name.place, message).suggest(&name.text, known).into()
    }

    /// A bit field is a conversion from the bytes that hold it, which assignment sees through.
    pub(super) fn select(&self, record: Expression, field: &Field, place: Place) -> Expression {
        let member = build::member(record, &field.member, place);
        match (field.member.bits, &field.ty) {
            _ if field.is_reference => build::indirect(member),
            (Some(bits), Type::Int(_)) if bits.width < 32 && self.model.int_size() == 4 => {
                self.convert(member, &self.int_type())
            }
            (Some(_), ty) => self.convert(member, ty),
            _ => member,
        }
    }

    fn comma(&mut self, parts: &[syntax::Expression]) -> Result<Expression> {
        let mut steps: Vec<_> =
            self.expressions(parts)?.into_iter().map(|part| self.value(part)).collect();
        let last = steps.remove(steps.len() - 1);
        Ok(build::sequence(steps, last))
    }

    fn written_cast(
        &mut self,
        type_name: &TypeName,
        operand: &syntax::Expression,
    ) -> Result<Expression> {
        let (declared, operand) = (self.type_name(type_name)?, self.expression(operand)?);
        if self.is_cpp() {
            self.cpp_cast(operand, declared)
        } else {
            self.cast(operand, &declared.ty)
        }
    }

    fn compound_literal(
        &mut self,
        type_name: &TypeName,
        initialiser: &Initialiser,
        place: Place,
    ) -> Result<Expression> {
        let ty = self.type_name(type_name)?.ty;
        self.require_complete(&ty, place)?;
        let slot = match self.body.scopes.is_empty() {
            true => self.add_global("".into(), ty, place),
            false => self.add_local("".into(), ty, place),
        };
        let mut steps = self.initialise(slot, initialiser, place)?;
        if let Slot::Global(_) = slot {
            self.program.constants.extend(
                steps
                    .extract_if(.., |step| super::initialiser::is_constant(step))
                    .map(build::statement),
            );
        }
        let object = self.variable(slot, place);
        Ok(if steps.is_empty() {
            object
        } else {
            build::indirect(build::sequence(steps, self.address_of(object)))
        })
    }

    fn size_of(&mut self, operand: &syntax::Expression, place: Place) -> Result<Expression> {
        let operand = self.expression(operand)?;
        if let Kind::Local(id) = operand.kind
            && let Some(size) = self.body.sizes.get(&Slot::Local(id))
        {
            return Ok(self.convert(size.clone(), &self.size_type()));
        }
        self.size_of_type(&operand.ty, place)
    }

    fn size_of_type(&self, ty: &Type, place: Place) -> Result<Expression> {
        if !matches!(ty, Type::Void | Type::Function(_)) {
            self.require_complete(ty, place)?;
        }
        Ok(self.convert(self.long(self.size(ty).into(), place), &self.size_type()))
    }
}

fn string(bytes: &[u8], place: Place) -> Expression {
    let bytes: Arc<[u8]> = bytes.iter().copied().chain([0]).collect();
    let ty = Type::Array(Arc::new(CHAR), bytes.len() as u32);
    node(Kind::String(bytes), ty, place)
}
