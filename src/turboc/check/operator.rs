//! Operators: which operands each takes, and the conversions that it makes of them.

use super::Checker;
use super::build::{self, node};
use super::convert::{Purpose, is_arithmetic};
use super::scope::Symbol;
use super::types::{BOOL, CHAR};
use crate::turboc::diagnostic::{Diagnostic, Result, fail};
use crate::turboc::model::{Model, Reach};
use crate::turboc::parse::syntax::{self, BINARY, Binary, UNARY, Unary, spelling};
use crate::turboc::source::Place;
use crate::turboc::tree::{Comparison, Expression, Kind, Operator, UpdateForm};
use crate::turboc::types::Type;

/// Returns from the function with a call of C++'s `operator`, if the operands have one.
macro_rules! or_overloaded {
    ($checker:ident, $spelling:expr, $operands:expr, $place:ident) => {
        match $checker.overloaded_operator(|| $spelling, $operands, $place)? {
            Ok(call) => return Ok(call),
            Err(operands) => operands,
        }
    };
}

impl Checker<'_> {
    pub(super) fn unary(
        &mut self,
        operator: Unary,
        operand: &syntax::Expression,
        place: Place,
    ) -> Result<Expression> {
        let operand = self.expression(operand)?;
        let [operand] = or_overloaded!(self, spelling(&UNARY, operator).into(), [operand], place);
        if operator == Unary::AddressOf {
            return self.written_address(operand, place);
        }
        let operand =
            if operator == Unary::Not { self.tested(operand)? } else { self.scalar(operand)? };
        let operand = self.promoted(operand);
        let result = match (operator, &operand.ty) {
            (Unary::Not, ty) => {
                let zero = self.zero(ty, place);
                self.truth_value(self.compare(Comparison::Equal, operand, zero, place))
            }
            (Unary::Indirect, Type::Pointer(..)) => build::indirect(operand),
            (Unary::Plus, _) => operand,
            (Unary::Minus, Type::Int(_) | Type::Float(_)) => build::negate(operand),
            (Unary::Complement, ty @ Type::Int(_)) => {
                let ones = self.convert(self.int(-1, place), ty);
                build::binary(Operator::Xor, operand, ones, place)
            }
            (Unary::Indirect, ty) => {
                return fail(
                    place,
                    format!("'*' needs a pointer after it, and this is {}", self.a(ty)),
                );
            }
            (_, ty) => {
                return fail(
                    place,
                    format!("'{}' cannot be used on {}", spelling(&UNARY, operator), self.a(ty)),
                );
            }
        };
        Ok(Expression { place, ..result })
    }

    fn written_address(&mut self, operand: Expression, place: Place) -> Result<Expression> {
        let operand = if self.is_cpp() { self.as_lvalue(operand) } else { operand };
        match &operand.kind {
            Kind::Member { bits: Some(_), .. } => fail(place, "a bit field has no address"),
            Kind::Function(_) | Kind::Routine(_) => Ok(self.address_of(operand)),
            _ if build::is_lvalue(&operand) => Ok(self.address_of(operand)),
            _ => fail(place, "'&' needs a variable after it; a value has no address"),
        }
    }

    /// The result of a test is an `int`, and in today's C++ a `bool`.
    fn truth_value(&self, test: Expression) -> Expression {
        let place = test.place;
        match test.kind {
            _ if !self.is_cpp() || self.model != Model::Flat => test,
            Kind::Int(_) => self.convert(test, &BOOL),
            _ => node(Kind::Convert(Box::new(test)), BOOL, place),
        }
    }

    pub(super) fn binary(
        &mut self,
        operator: Binary,
        left: &syntax::Expression,
        right: &syntax::Expression,
        place: Place,
    ) -> Result<Expression> {
        let operands = [self.expression(left)?, self.expression(right)?];
        let [left, right] =
            or_overloaded!(self, spelling(&BINARY, operator).into(), operands, place);
        let test = match operator {
            Binary::Arithmetic(operator) => return self.arithmetic(operator, left, right, place),
            Binary::Compare(comparison) => self.comparison(comparison, left, right, place)?,
            Binary::And | Binary::Or => self.logical(operator == Binary::Or, left, right, place)?,
        };
        Ok(self.truth_value(test))
    }

    fn logical(
        &mut self,
        is_or: bool,
        left: Expression,
        right: Expression,
        place: Place,
    ) -> Result<Expression> {
        let (left, right) = (Box::new(self.tested(left)?), Box::new(self.tested(right)?));
        let kind = match (build::truth(&left), build::truth(&right)) {
            (Some(settled), _) if settled == is_or => Kind::Int(settled.into()),
            (Some(_), Some(second)) => Kind::Int(second.into()),
            _ if is_or => Kind::Or(left, right),
            _ => Kind::And(left, right),
        };
        Ok(node(kind, self.int_type(), place))
    }

    /// The operands of a binary operator as values, which must be numbers or pointers.
    fn operands(
        &mut self,
        operator: Binary,
        left: Expression,
        right: Expression,
        place: Place,
    ) -> Result<[Expression; 2]> {
        let types = [left.ty.clone(), right.ty.clone()];
        let operands = self.scalar(left).and_then(|left| Ok([left, self.scalar(right)?]));
        match operands {
            Err(_) if !types.contains(&Type::Void) => {
                Err(self.misfit(operator, &types[0], &types[1], place))
            }
            _ => operands,
        }
    }

    pub(super) fn misfit(
        &self,
        operator: Binary,
        left: &Type,
        right: &Type,
        place: Place,
    ) -> Box<Diagnostic> {
        let spelling = spelling(&BINARY, operator);
        let error = Diagnostic::error(
            place,
            format!("'{spelling}' cannot be used on {} and {}", self.a(left), self.a(right)),
        );
        match spelling {
            "%" if is_arithmetic(left) && is_arithmetic(right) => {
                error.note("for fractions, use fmod")
            }
            "^" if is_arithmetic(left) && is_arithmetic(right) => {
                error.note("for a power, use pow")
            }
            "+" if left.element() == Some(&CHAR) => error.note("to join strings, use strcat"),
            ">>" if self.describe(left) == "ostream" => error.note("cout takes '<<'"),
            "<<" if self.describe(left) == "istream" => error.note("cin takes '>>'"),
            _ => error,
        }
        .into()
    }

    fn arithmetic(
        &mut self,
        operator: Operator,
        left: Expression,
        right: Expression,
        place: Place,
    ) -> Result<Expression> {
        use Operator::{Add, Divide, Multiply, ShiftLeft, ShiftRight, Subtract};
        let [left, right] = self.operands(Binary::Arithmetic(operator), left, right, place)?;
        match (operator, &left.ty, &right.ty) {
            (ShiftLeft | ShiftRight, Type::Int(_), Type::Int(_)) => {
                return Ok(build::binary(
                    operator,
                    self.promoted(left),
                    self.promoted(right),
                    place,
                ));
            }
            (Add | Subtract, Type::Pointer(..), Type::Int(_)) => {
                return self.moved(left, right, operator == Subtract);
            }
            (Add, Type::Int(_), Type::Pointer(..)) => return self.moved(right, left, false),
            (Subtract, Type::Pointer(..), Type::Pointer(..)) => {
                return Ok(self.difference(left, right, place));
            }
            (_, Type::Int(_), Type::Int(_)) => {}
            (Add | Subtract | Multiply | Divide, x, y) if is_arithmetic(x) && is_arithmetic(y) => {}
            (_, x, y) => return Err(self.misfit(Binary::Arithmetic(operator), x, y, place)),
        }
        let ty = self.common_type(&left.ty, &right.ty);
        Ok(build::binary(operator, self.convert(left, &ty), self.convert(right, &ty), place))
    }

    fn moved(&self, pointer: Expression, index: Expression, backwards: bool) -> Result<Expression> {
        if let Some(record @ Type::Record(_)) = pointer.ty.element() {
            self.require_complete(record, pointer.place)?;
        }
        Ok(build::offset(pointer, self.promoted(index), backwards))
    }

    fn difference(&self, left: Expression, right: Expression, place: Place) -> Expression {
        let ty = self.common_type(&left.ty, &right.ty);
        let result = if matches!(ty, Type::Pointer(_, Reach::Near)) {
            self.int_type()
        } else {
            self.long_type()
        };
        node(
            Kind::Difference(Box::new(self.convert(left, &ty)), Box::new(self.convert(right, &ty))),
            result,
            place,
        )
    }

    fn comparison(
        &mut self,
        comparison: Comparison,
        left: Expression,
        right: Expression,
        place: Place,
    ) -> Result<Expression> {
        let [left, right] = self.operands(Binary::Compare(comparison), left, right, place)?;
        if let (Type::Pointer(..), Type::Float(_)) | (Type::Float(_), Type::Pointer(..)) =
            (&left.ty, &right.ty)
        {
            return Err(self.misfit(Binary::Compare(comparison), &left.ty, &right.ty, place));
        }
        self.warn_of_compared_string(&left, &right, place);
        let ty = self.common_type(&left.ty, &right.ty);
        Ok(self.compare(comparison, self.convert(left, &ty), self.convert(right, &ty), place))
    }

    pub(super) fn index(
        &mut self,
        array: &syntax::Expression,
        index: &syntax::Expression,
        place: Place,
    ) -> Result<Expression> {
        let operands = [self.expression(array)?, self.expression(index)?];
        let [array, index] = or_overloaded!(self, "[]".into(), operands, place);
        let (array, index) = (self.scalar(array)?, self.scalar(index)?);
        let (array, index) = if index.ty.element().is_some() && array.ty.element().is_none() {
            (index, array)
        } else {
            (array, index)
        };
        let index = match (&array.ty, &index.ty) {
            (Type::Pointer(..), Type::Int(_)) => index,
            // Turbo C cut off the fraction.
            (Type::Pointer(..), Type::Float(_)) => self.convert(index, &self.int_type()),
            (Type::Pointer(..), ty) => {
                return fail(index.place, format!("an index must be a number, not {}", self.a(ty)));
            }
            (ty, _) => {
                return fail(
                    place,
                    format!(
                        "only an array or a pointer takes an index, and this is {}",
                        self.a(ty)
                    ),
                );
            }
        };
        Ok(build::indirect(self.moved(array, index, false)?))
    }

    pub(super) fn conditional(
        &mut self,
        operands: &[syntax::Expression; 3],
        place: Place,
    ) -> Result<Expression> {
        let [condition, then, otherwise] = operands;
        let condition = self.expression(condition).and_then(|condition| self.tested(condition))?;
        let (then, otherwise) = (self.expression(then)?, self.expression(otherwise)?);
        let (then, otherwise) = (self.value(then), self.value(otherwise));
        let ty = match (&then.ty, &otherwise.ty) {
            (Type::Void, _) | (_, Type::Void) => Type::Void,
            (x, y) if self.is_cpp() && x == y => x.clone(),
            (x, y) if x.is_scalar() && y.is_scalar() => self.common_type(x, y),
            (record @ Type::Record(_), _) | (_, record) => record.clone(),
        };
        let (then, otherwise) = (self.cast(then, &ty)?, self.cast(otherwise, &ty)?);
        Ok(Expression { place, ..build::conditional(condition, then, otherwise) })
    }

    pub(super) fn assignment(
        &mut self,
        operator: Option<Operator>,
        target: &syntax::Expression,
        value: &syntax::Expression,
        place: Place,
    ) -> Result<Expression> {
        self.refuse_constant(target)?;
        let operands = [self.expression(target)?, self.expression(value)?];
        let prefix = |operator| spelling(&BINARY, Binary::Arithmetic(operator));
        let [target, value] =
            or_overloaded!(self, format!("{}=", operator.map_or("", prefix)), operands, place);
        if let Some(operator) = operator {
            return self.update(operator, UpdateForm::Compound, target, value, place);
        }
        let (target, ty) = self.target(target, place)?;
        let value = self.assigned(value, &ty, Purpose::Assignment)?;
        let value = self.convert(value, &target.ty);
        Ok(self.convert(build::assign(target, value), &ty))
    }

    pub(super) fn step(
        &mut self,
        operator: Operator,
        form: UpdateForm,
        target: &syntax::Expression,
        place: Place,
    ) -> Result<Expression> {
        self.refuse_constant(target)?;
        let (mut target, one) = (self.expression(target)?, self.int(1, place));
        let spelling = if operator == Operator::Add { "++" } else { "--" };
        if form == UpdateForm::Postfix {
            [target, _] =
                or_overloaded!(self, spelling.into(), [target, self.int(0, place)], place);
        }
        let [target] = or_overloaded!(self, spelling.into(), [target], place);
        self.update(operator, form, target, one, place)
    }

    fn update(
        &mut self,
        operator: Operator,
        form: UpdateForm,
        target: Expression,
        operand: Expression,
        place: Place,
    ) -> Result<Expression> {
        let (target, ty) = self.target(target, place)?;
        if !ty.is_scalar() {
            return Err(self.misfit(Binary::Arithmetic(operator), &ty, &operand.ty, place));
        }
        let current = self.convert(node(Kind::Current, target.ty.clone(), target.place), &ty);
        let value = self.arithmetic(operator, current, operand, place)?;
        let value = self.assigned(value, &ty, Purpose::Assignment)?;
        let (stored, value) = (target.ty.clone(), Box::new(self.convert(value, &target.ty)));
        Ok(self.convert(
            node(Kind::Update { target: Box::new(target), value, form }, stored, place),
            &ty,
        ))
    }

    /// What an assignment changes, and the type that it seems to have. The two differ for a bit
    /// field, and for a pointer under a cast, which Turbo C let a program change.
    fn target(&mut self, target: Expression, place: Place) -> Result<(Expression, Type)> {
        let ty = target.ty.clone();
        let is_seen_through = |inner: &Expression| {
            matches!(inner.kind, Kind::Member { bits: Some(_), .. })
                || matches!((&inner.ty, &ty), (Type::Pointer(..), Type::Pointer(..)))
        };
        let target = match target.kind {
            Kind::Convert(inner) if is_seen_through(&inner) => *inner,
            _ if self.is_cpp() => self.as_lvalue(target),
            _ => target,
        };
        let error = |message| Diagnostic::error(place, message);
        Err(match &ty {
            Type::Array(element, _) if **element == CHAR => {
                error("an array cannot be assigned to").note("to copy a string, use strcpy")
            }
            Type::Array(..) => error("an array cannot be assigned to; only its elements can"),
            Type::Void | Type::Function(_) => error("only a variable can be given a value"),
            _ if build::is_lvalue(&target) => return Ok((target, ty)),
            _ => error("only a variable can be given a value").note("to compare, write '=='"),
        }
        .into())
    }

    fn refuse_constant(&self, target: &syntax::Expression) -> Result<()> {
        if let syntax::Kind::Name(name) = &target.kind
            && let Some(Symbol::Variable(binding)) = self.lookup(name)?.map(|entry| &entry.symbol)
            && binding.is_const
        {
            return fail(name.place, format!("'{}' is const, so it cannot be changed", name.text));
        }
        Ok(())
    }
}
