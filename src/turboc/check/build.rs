//! Makes nodes of the tree from operands that are known to fit, and works out those that are constant.

use std::sync::Arc;

use super::Checker;
use super::scope::Slot;
use super::types::BOOL;
use crate::turboc::model::Reach;
use crate::turboc::source::Place;
use crate::turboc::tree::{
    Comparison, Expression, Kind, LocalId, Operator, Statement, StatementKind, Variable,
};
use crate::turboc::types::{Float, Int, Member, Type};

pub fn node(kind: Kind, ty: Type, place: Place) -> Expression {
    Expression { kind, ty, place }
}

pub fn statement(expression: Expression) -> Statement {
    Statement { place: expression.place, kind: StatementKind::Expression(expression) }
}

/// `*pointer`.
pub fn indirect(pointer: Expression) -> Expression {
    let (ty, place) = (pointer.ty.element().cloned().unwrap_or(Type::Void), pointer.place);
    node(Kind::Indirect(Box::new(pointer)), ty, place)
}

pub fn member(record: Expression, member: &Member, place: Place) -> Expression {
    let Member { name, ty, offset, bits } = member.clone();
    node(Kind::Member { record: Box::new(record), name, offset, bits }, ty, place)
}

/// The part of an object that is `offset` bytes into it.
pub fn part(object: Expression, offset: u32, ty: Type) -> Expression {
    let place = object.place;
    member(object, &Member { name: "".into(), ty, offset, bits: None }, place)
}

pub fn assign(target: Expression, value: Expression) -> Expression {
    let (ty, place) = (target.ty.clone(), target.place);
    node(Kind::Assign { target: Box::new(target), value: Box::new(value) }, ty, place)
}

pub fn offset(pointer: Expression, index: Expression, backwards: bool) -> Expression {
    let (ty, place) = (pointer.ty.clone(), pointer.place);
    node(Kind::Offset { pointer: Box::new(pointer), index: Box::new(index), backwards }, ty, place)
}

/// Does `steps`, and then gives `last`.
pub fn sequence(mut steps: Vec<Expression>, last: Expression) -> Expression {
    if steps.is_empty() {
        return last;
    }
    let (ty, place) = (last.ty.clone(), last.place);
    steps.push(last);
    node(Kind::Sequence(steps), ty, place)
}

pub fn conditional(condition: Expression, then: Expression, otherwise: Expression) -> Expression {
    let (ty, place) = (then.ty.clone(), condition.place);
    match truth(&condition) {
        Some(true) => then,
        Some(false) => otherwise,
        None => node(Kind::Conditional(Box::new([condition, then, otherwise])), ty, place),
    }
}

pub fn truth(expression: &Expression) -> Option<bool> {
    match expression.kind {
        Kind::Int(value) => Some(value != 0),
        Kind::Float(value) => Some(value != 0.0),
        _ => None,
    }
}

pub fn negate(operand: Expression) -> Expression {
    let (ty, place) = (operand.ty.clone(), operand.place);
    let kind = match (&operand.kind, &ty) {
        (Kind::Int(value), Type::Int(int)) => Kind::Int(int.wrap(value.wrapping_neg())),
        (Kind::Float(value), _) => Kind::Float(-value),
        _ => Kind::Negate(Box::new(operand)),
    };
    node(kind, ty, place)
}

pub fn binary(operator: Operator, left: Expression, right: Expression, place: Place) -> Expression {
    let ty = left.ty.clone();
    let folded = match (&left.kind, &right.kind, &ty) {
        (Kind::Int(x), Kind::Int(y), Type::Int(int)) => {
            fold_ints(operator, *x, *y, *int).map(Kind::Int)
        }
        (Kind::Float(x), Kind::Float(y), Type::Float(float)) => {
            fold_floats(operator, *x, *y).map(|value| Kind::Float(rounded(value, *float)))
        }
        _ => None,
    };
    node(
        folded.unwrap_or_else(|| Kind::Binary(operator, Box::new(left), Box::new(right))),
        ty,
        place,
    )
}

fn widened(value: i64, int: Int) -> i128 {
    if int.signed { value.into() } else { (value as u64).into() }
}

/// `None` for what is left to happen at run time, such as a division by zero.
fn fold_ints(operator: Operator, x: i64, y: i64, int: Int) -> Option<i64> {
    let shift = (0..64).contains(&y).then_some(y);
    let (x, y) = (widened(x, int), widened(y, int));
    let value = match operator {
        Operator::Add => x + y,
        Operator::Subtract => x - y,
        Operator::Multiply => x.wrapping_mul(y),
        Operator::Divide => x.checked_div(y)?,
        Operator::Remainder => x.checked_rem(y)?,
        Operator::And => x & y,
        Operator::Or => x | y,
        Operator::Xor => x ^ y,
        Operator::ShiftLeft => x << shift?,
        Operator::ShiftRight => x >> shift?,
    };
    Some(int.wrap(value as i64))
}

fn fold_floats(operator: Operator, x: f64, y: f64) -> Option<f64> {
    match operator {
        Operator::Add => Some(x + y),
        Operator::Subtract => Some(x - y),
        Operator::Multiply => Some(x * y),
        Operator::Divide if y != 0.0 => Some(x / y),
        _ => None,
    }
}

pub fn rounded(value: f64, float: Float) -> f64 {
    if float == Float::Single { f64::from(value as f32) } else { value }
}

/// The address that an expression such as `&((struct point *)0)->y` comes to.
fn fixed_address(expression: &Expression) -> Option<i64> {
    match &expression.kind {
        Kind::Convert(number) if matches!(number.kind, Kind::Int(0)) => Some(0),
        Kind::AddressOf(inner) => fixed_address(inner),
        Kind::Member { record, offset, .. } => match &record.kind {
            Kind::Indirect(pointer) if matches!(pointer.kind, Kind::Convert(_)) => {
                fixed_address(pointer)
            }
            Kind::Member { .. } => fixed_address(record),
            _ => None,
        }
        .map(|base| base + i64::from(*offset)),
        _ => None,
    }
}

pub fn is_lvalue(expression: &Expression) -> bool {
    match &expression.kind {
        Kind::Global(_) | Kind::Local(_) | Kind::Indirect(_) | Kind::String(_) => true,
        Kind::Member { record, .. } => is_lvalue(record),
        _ => false,
    }
}

impl Checker<'_> {
    pub(super) fn int(&self, value: i64, place: Place) -> Expression {
        self.convert(self.long(value, place), &self.int_type())
    }

    pub(super) fn long(&self, value: i64, place: Place) -> Expression {
        node(Kind::Int(value), self.long_type(), place)
    }

    pub(super) fn zero(&self, ty: &Type, place: Place) -> Expression {
        self.convert(self.int(0, place), ty)
    }

    /// Does `steps`, and gives no value.
    pub(super) fn steps(&self, steps: Vec<Expression>, place: Place) -> Expression {
        sequence(steps, self.zero(&Type::Void, place))
    }

    /// Does `steps` if `condition` holds.
    pub(super) fn when(&self, condition: Expression, steps: Vec<Expression>) -> Expression {
        let place = condition.place;
        conditional(condition, self.steps(steps, place), self.steps(Vec::new(), place))
    }

    pub(super) fn variable(&self, slot: Slot, place: Place) -> Expression {
        match slot {
            Slot::Global(id) => {
                node(Kind::Global(id), self.program.globals[id.0 as usize].ty.clone(), place)
            }
            Slot::Local(id) => {
                node(Kind::Local(id), self.body.locals[id.0 as usize].ty.clone(), place)
            }
        }
    }

    pub(super) fn add_local(&mut self, name: Arc<str>, ty: Type, place: Place) -> Slot {
        let scope_end = Some(self.body.scopes.last().map_or(place, |scope| scope.end));
        self.body.locals.push(Variable { name, ty, place, scope_end });
        Slot::Local(LocalId(self.body.locals.len() as u32 - 1))
    }

    /// A variable that has no name.
    pub(super) fn temporary(&mut self, ty: Type, place: Place) -> Expression {
        let slot = self.add_local("".into(), ty, place);
        self.variable(slot, place)
    }

    /// Adds to `steps` one that works `value` out, and gives a variable that then holds it.
    pub(super) fn saved(&mut self, value: Expression, steps: &mut Vec<Expression>) -> Expression {
        let saved = self.temporary(value.ty.clone(), value.place);
        steps.push(assign(saved.clone(), value));
        saved
    }

    pub(super) fn address_of(&self, object: Expression) -> Expression {
        let target = Arc::new(object.ty.clone());
        self.address_as(object, target)
    }

    /// The address of an object, as a pointer to `target`.
    pub(super) fn address_as(&self, object: Expression, target: Arc<Type>) -> Expression {
        let (ty, place) = (Type::Pointer(target, self.reach_of(&object)), object.place);
        match object.kind {
            Kind::Indirect(pointer) if pointer.ty == ty => *pointer,
            _ => node(Kind::AddressOf(Box::new(object)), ty, place),
        }
    }

    /// What is reached through a far pointer has a far address.
    fn reach_of(&self, object: &Expression) -> Reach {
        match &object.kind {
            Kind::Indirect(pointer) if let Type::Pointer(_, reach) = pointer.ty => reach,
            Kind::Member { record, .. } => self.reach_of(record),
            _ => self.model.reach(None),
        }
    }

    /// Between scalars, or to `void`.
    pub(super) fn convert(&self, mut value: Expression, ty: &Type) -> Expression {
        let place = value.place;
        let kind = match (&value.kind, &value.ty, ty) {
            _ if value.ty == *ty => return value,
            _ if *ty == BOOL => {
                let zero = self.zero(&value.ty, place);
                let test = self.compare(Comparison::NotEqual, value, zero, place);
                truth(&test)
                    .map_or_else(|| Kind::Convert(Box::new(test)), |holds| Kind::Int(holds.into()))
            }
            (Kind::Int(number), _, Type::Int(int)) => Kind::Int(int.wrap(*number)),
            (Kind::Int(number), Type::Int(int), Type::Float(float)) => {
                Kind::Float(rounded(widened(*number, *int) as f64, *float))
            }
            (Kind::Float(number), _, Type::Int(int)) => Kind::Int(int.wrap(*number as i128 as i64)),
            (Kind::Float(number), _, Type::Float(float)) => Kind::Float(rounded(*number, *float)),
            (_, Type::Int(from), Type::Int(to))
                if (from.size, from.signed) == (to.size, to.signed) =>
            {
                value.ty = ty.clone();
                return value;
            }
            (Kind::AddressOf(_), _, Type::Int(int))
                if let Some(address) = fixed_address(&value) =>
            {
                Kind::Int(int.wrap(address))
            }
            // A function is where it is, however far the pointer to it reaches.
            (Kind::AddressOf(function), _, Type::Pointer(..))
                if matches!(function.kind, Kind::Function(_)) =>
            {
                value.kind
            }
            _ => Kind::Convert(Box::new(value)),
        };
        node(kind, ty.clone(), place)
    }

    pub(super) fn compare(
        &self,
        comparison: Comparison,
        left: Expression,
        right: Expression,
        place: Place,
    ) -> Expression {
        let order = match (&left.kind, &right.kind, &left.ty) {
            (Kind::Int(x), Kind::Int(y), Type::Int(int)) => {
                Some(widened(*x, *int).cmp(&widened(*y, *int)))
            }
            (Kind::Float(x), Kind::Float(y), _) => x.partial_cmp(y),
            _ => None,
        };
        let holds = order.map(|order| match comparison {
            Comparison::Equal => order.is_eq(),
            Comparison::NotEqual => order.is_ne(),
            Comparison::Less => order.is_lt(),
            Comparison::LessOrEqual => order.is_le(),
            Comparison::Greater => order.is_gt(),
            Comparison::GreaterOrEqual => order.is_ge(),
        });
        match holds {
            Some(holds) => self.int(holds.into(), place),
            None => node(
                Kind::Compare(comparison, Box::new(left), Box::new(right)),
                self.int_type(),
                place,
            ),
        }
    }
}
