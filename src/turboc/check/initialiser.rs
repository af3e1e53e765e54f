//! Initialisers, which become a list of assignments to the parts of a variable.
//!
//! Inner braces may be left out, so a list is read with a path: the aggregates that have been
//! entered, from the outermost, each with the number of the part that comes next.

use super::Checker;
use super::build::{self, node};
use super::convert::Purpose;
use super::scope::Slot;
use crate::turboc::diagnostic::{Diagnostic, Result, fail};
use crate::turboc::limits;
use crate::turboc::parse::syntax::{Designator, Element, Initialiser, Name};
use crate::turboc::source::Place;
use crate::turboc::tree::{Expression, Kind};
use crate::turboc::types::{Int, Member, Type};

/// An aggregate that has been entered.
struct Level {
    ty: Type,
    /// In the variable.
    offset: u32,
    next: u32,
}

/// The variable, and the steps so far that set its parts.
struct Filling {
    variable: Expression,
    steps: Vec<Expression>,
}

impl Filling {
    fn target(&self, part: &Member, place: Place) -> Expression {
        match part.ty == self.variable.ty {
            true => Expression { place, ..self.variable.clone() },
            false => build::member(self.variable.clone(), part, place),
        }
    }
}

impl Checker<'_> {
    /// The steps that give a variable its first value. An array of no stated length gets one.
    pub(super) fn initialise(
        &mut self,
        slot: Slot,
        initialiser: &Initialiser,
        place: Place,
    ) -> Result<Vec<Expression>> {
        let (mut steps, count) = self.initialise_object(self.variable(slot, place), initialiser)?;
        let ty = match slot {
            Slot::Global(id) => &mut self.program.globals[id.0 as usize].ty,
            Slot::Local(id) => &mut self.body.locals[id.0 as usize].ty,
        };
        if let Type::Array(_, length @ 0) = ty {
            *length = count.max(1);
        }
        let variable = self.variable(slot, place);
        let is_list = matches!(initialiser, Initialiser::List(..)) && !variable.ty.is_scalar();
        if matches!(slot, Slot::Local(_)) && (is_list || matches!(variable.ty, Type::Array(..))) {
            steps.insert(0, node(Kind::Clear(Box::new(variable.clone())), Type::Void, place));
        }
        steps.extend(self.construct_elements_from(variable, count)?);
        Ok(steps)
    }

    /// The steps that set the parts of an object that are given values, and how many elements those are.
    pub(super) fn initialise_object(
        &mut self,
        variable: Expression,
        initialiser: &Initialiser,
    ) -> Result<(Vec<Expression>, u32)> {
        let whole = Member { name: "".into(), ty: variable.ty.clone(), offset: 0, bits: None };
        let mut filling = Filling { variable, steps: Vec::new() };
        let count = self.fill(&mut filling, &whole, initialiser)?;
        Ok((filling.steps, count))
    }

    /// Gives the number of elements, if the part is an array.
    fn fill(
        &mut self,
        filling: &mut Filling,
        part: &Member,
        initialiser: &Initialiser,
    ) -> Result<u32> {
        match initialiser {
            Initialiser::List(elements, place) if self.is_aggregate(&part.ty) => {
                self.fill_list(filling, part, elements, *place)
            }
            Initialiser::List(elements, place) if part.ty.is_scalar() => match &elements[..] {
                [] => self.fill_value(filling, part, self.int(0, *place)),
                [first, rest @ ..] => {
                    rest.first().inspect(|_| self.warn_of_too_many(*place));
                    self.fill(filling, part, &first.value)
                }
            },
            Initialiser::Expression(written) => {
                self.expression(written).and_then(|value| self.fill_value(filling, part, value))
            }
            _ => {
                let target = filling.target(part, filling.variable.place);
                filling.steps.push(self.construct_from(target, initialiser)?);
                Ok(0)
            }
        }
    }

    fn fill_value(
        &mut self,
        filling: &mut Filling,
        part: &Member,
        value: Expression,
    ) -> Result<u32> {
        let target = filling.target(part, value.place);
        let (step, count) = match (&part.ty, &value.ty) {
            (&Type::Array(ref element, room), &Type::Array(_, count))
                if takes_string(&part.ty, &value) =>
            {
                if room != 0 && count > room + 1 {
                    self.warn(Diagnostic::warning(
                        value.place,
                        format!("this string does not fit in {room} characters"),
                    ));
                }
                let ty = Type::Array(element.clone(), if room == 0 { count } else { room });
                (build::assign(Expression { ty, ..target }, value), count)
            }
            (Type::Array(..), _) => {
                return fail(value.place, "an array's values go between { and }");
            }
            (Type::Record(_), _) if self.is_cpp() => (self.construct(target, vec![value])?, 0),
            (ty, _) => (build::assign(target, self.assigned(value, ty, Purpose::Assignment)?), 0),
        };
        filling.steps.push(step);
        Ok(count)
    }

    fn fill_list(
        &mut self,
        filling: &mut Filling,
        whole: &Member,
        elements: &[Element],
        place: Place,
    ) -> Result<u32> {
        let mut path = vec![Level { ty: whole.ty.clone(), offset: whole.offset, next: 0 }];
        let mut count = 0;
        for (index, Element { designators, value }) in elements.iter().enumerate() {
            self.designate(&mut path, designators)?;
            let Some(mut part) = self.next_part(&mut path, place)? else {
                self.warn_of_too_many(place);
                break;
            };
            if let Initialiser::Expression(written) = value {
                let value = self.expression(written)?;
                if index == 0 && designators.is_empty() && takes_string(&whole.ty, &value) {
                    return self.fill_value(filling, whole, value);
                }
                while self.is_aggregate(&part.ty)
                    && !takes_string(&part.ty, &value)
                    && !self.is_same_type(&part.ty, &value.ty)
                {
                    path.push(Level { ty: part.ty.clone(), offset: part.offset, next: 0 });
                    let Some(first) = self.part_of(&path[path.len() - 1]) else { break };
                    part = first;
                }
                self.fill_value(filling, &part, value)?;
            } else {
                self.fill(filling, &part, value)?;
            }
            count = count.max(path[0].next + 1);
            self.advance(&mut path);
        }
        Ok(count)
    }

    fn warn_of_too_many(&mut self, place: Place) {
        self.warn(Diagnostic::warning(place, "these values are more than there is room for"));
    }

    fn part_of(&self, level: &Level) -> Option<Member> {
        match &level.ty {
            Type::Array(element, count)
                if level.next < *count || *count == 0 && level.offset == 0 =>
            {
                let offset =
                    level.offset.saturating_add(level.next.saturating_mul(self.size(element)));
                Some(Member { name: "".into(), ty: (**element).clone(), offset, bits: None })
            }
            Type::Record(id) => {
                let member = &self.layout(*id).fields.get(level.next as usize)?.member;
                Some(Member { offset: level.offset + member.offset, ..member.clone() })
            }
            _ => None,
        }
    }

    /// Leaves the aggregates that are full.
    fn next_part(&self, path: &mut Vec<Level>, place: Place) -> Result<Option<Member>> {
        loop {
            match self.part_of(&path[path.len() - 1]) {
                Some(part) if part.offset > limits::MEMORY => {
                    return fail(place, "this array is too large");
                }
                None if path.len() > 1 => path.truncate(path.len() - 1),
                part => return Ok(part),
            }
            self.advance(path);
        }
    }

    /// A union is full when any of its members is.
    fn advance(&self, path: &mut [Level]) {
        if let Some(level) = path.last_mut() {
            let is_union = matches!(level.ty, Type::Record(id) if self.layout(id).is_union);
            level.next = if is_union { u32::MAX - 1 } else { level.next + 1 };
        }
    }

    /// Sets the path to what `.name` and `[index]` choose.
    fn designate(&mut self, path: &mut Vec<Level>, designators: &[Designator]) -> Result<()> {
        for (index, designator) in designators.iter().enumerate() {
            match self.part_of(&path[path.len() - 1]) {
                _ if index == 0 => path.truncate(1),
                Some(part) => path.push(Level { ty: part.ty, offset: part.offset, next: 0 }),
                None => {}
            }
            let last = path.len() - 1;
            match designator {
                Designator::Member(name) => self.designate_member(path, name)?,
                Designator::Index(index) => {
                    match (u32::try_from(self.constant(index)?), &path[last].ty) {
                        (Ok(next), &Type::Array(_, count))
                            if next < count || count == 0 && next < limits::MEMORY =>
                        {
                            path[last].next = next
                        }
                        _ => return fail(index.place, "there is no such element"),
                    }
                }
            }
        }
        Ok(())
    }

    /// Enters unnamed members on the way.
    fn designate_member(&self, path: &mut Vec<Level>, name: &Name) -> Result<()> {
        let level = path.len() - 1;
        let Type::Record(id) = path[level].ty else {
            return fail(name.place, "only a structure has members");
        };
        let holds = |member: &Member| match member.ty {
            Type::Record(inner) if member.name.is_empty() => {
                self.layout(inner).scope.names.contains_key(&name.text)
            }
            _ => member.name == name.text,
        };
        let Some(next) = self.layout(id).fields.iter().position(|field| holds(&field.member))
        else {
            return Err(self.no_member(id, name));
        };
        path[level].next = next as u32;
        match self.part_of(&path[level]).filter(|part| part.name.is_empty()) {
            Some(part) => path.push(Level { ty: part.ty, offset: part.offset, next: 0 }),
            None => return Ok(()),
        }
        self.designate_member(path, name)
    }

    /// Whether a list sets a type's parts. Those of a class with a constructor it does not.
    fn is_aggregate(&self, ty: &Type) -> bool {
        match ty {
            Type::Record(id) => !self.layout(*id).class.is_constructed,
            _ => matches!(ty, Type::Array(..)),
        }
    }
}

fn takes_string(ty: &Type, value: &Expression) -> bool {
    let is_text = matches!(ty, Type::Array(element, _) if matches!(**element, Type::Int(Int { size: 1, .. })));
    is_text && matches!(value.kind, Kind::String(_))
}

/// Whether a step of an initialiser can be done before the program starts.
pub fn is_constant(step: &Expression) -> bool {
    matches!(&step.kind, Kind::Assign { target, value } if is_static(target) && is_fixed(value))
}

fn is_fixed(value: &Expression) -> bool {
    match &value.kind {
        Kind::Int(_) | Kind::Float(_) | Kind::String(_) => true,
        Kind::AddressOf(object) => is_static(object),
        Kind::Convert(operand) | Kind::Negate(operand) => is_fixed(operand),
        Kind::Offset { pointer: x, index: y, .. }
        | Kind::Binary(_, x, y)
        | Kind::Difference(x, y) => is_fixed(x) && is_fixed(y),
        _ => false,
    }
}

/// Whether an object's address is the same throughout the run.
fn is_static(object: &Expression) -> bool {
    match &object.kind {
        Kind::Global(_) | Kind::String(_) | Kind::Function(_) | Kind::Routine(_) => true,
        Kind::Member { record, .. } => is_static(record),
        Kind::Indirect(pointer) => is_fixed(pointer),
        _ => false,
    }
}
