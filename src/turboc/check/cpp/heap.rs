//! `new` and `delete`.

use super::object::Action;
use crate::turboc::check::record::innermost_record;
use crate::turboc::check::{Checker, build};
use crate::turboc::diagnostic::{Result, fail};
use crate::turboc::parse::syntax::{self, CppExpression};
use crate::turboc::source::Place;
use crate::turboc::tree::{Expression, Operator};
use crate::turboc::types::Type;

impl Checker<'_> {
    pub(in crate::turboc::check) fn cpp_expression(
        &mut self,
        written: &CppExpression,
        place: Place,
    ) -> Result<Expression> {
        match written {
            CppExpression::Construct(type_name, arguments) => {
                let (declared, arguments) =
                    (self.type_name(type_name)?, self.expressions(arguments)?);
                self.value_of_type(&declared.ty, arguments, place)
            }
            CppExpression::New { type_name, count, arguments } => {
                let (ty, arguments) = (self.type_name(type_name)?.ty, self.expressions(arguments)?);
                self.require_complete(&ty, place)?;
                match count {
                    Some(count) => self.new_array(ty, count, place),
                    None => self.new_object(ty, arguments, place),
                }
            }
            CppExpression::Delete { pointer, is_array } => self.delete(pointer, *is_array, place),
        }
    }

    /// Adds the step that gets the room, and gives the variable that then points to it.
    fn allocate(
        &mut self,
        ty: &Type,
        count: Expression,
        steps: &mut Vec<Expression>,
    ) -> Result<Expression> {
        let place = count.place;
        let size = self.long(self.size(ty).max(1).into(), place);
        let room = self.call_library("__allocate", vec![size, count], place)?;
        Ok(self.saved(self.convert(room, &self.pointer_to(ty.clone())), steps))
    }

    fn new_object(
        &mut self,
        ty: Type,
        arguments: Vec<Expression>,
        place: Place,
    ) -> Result<Expression> {
        let mut steps = Vec::new();
        let pointer = self.allocate(&ty, self.long(1, place), &mut steps)?;
        let make = self.construct(build::indirect(pointer.clone()), arguments)?;
        steps.push(self.when(pointer.clone(), vec![make]));
        Ok(build::sequence(steps, self.value(pointer)))
    }

    fn new_array(
        &mut self,
        ty: Type,
        count: &syntax::Expression,
        place: Place,
    ) -> Result<Expression> {
        let (count, mut steps) = (self.expression(count)?, Vec::new());
        let count = self.cast(count, &self.long_type())?;
        let count = self.saved(count, &mut steps);
        let pointer = self.allocate(&ty, count.clone(), &mut steps)?;
        if let Some(id) = innermost_record(&ty) {
            let (object, class) = (Type::Record(id), &self.layout(id).class);
            let (is_constructed, is_destroyed) =
                (!class.constructors.is_empty(), class.destructor.is_some());
            let each = self.long((self.size(&ty) / self.size(&object)).into(), place);
            let total = build::binary(Operator::Multiply, count, each, place);
            let (first, mut make) =
                (self.convert(pointer.clone(), &self.pointer_to(object)), Vec::new());
            if is_destroyed {
                make.push(self.call_library(
                    "__remember_length",
                    vec![first.clone(), total.clone()],
                    place,
                )?);
            }
            if is_constructed {
                make.push(self.repeat(Action::Construct, first, total, None)?);
            }
            steps.push(self.when(pointer.clone(), make));
        }
        Ok(build::sequence(steps, pointer))
    }

    fn delete(
        &mut self,
        written: &syntax::Expression,
        is_array: bool,
        place: Place,
    ) -> Result<Expression> {
        let (pointer, mut steps) =
            (self.expression(written).and_then(|pointer| self.scalar(pointer))?, Vec::new());
        let Some(id) = pointer.ty.element().map(innermost_record) else {
            return fail(place, format!("delete needs a pointer, not {}", self.a(&pointer.ty)));
        };
        let mut pointer = Expression { place, ..pointer };
        if let Some((id, destructor)) =
            id.and_then(|id| Some((id, self.layout(id).class.destructor?)))
        {
            pointer =
                self.saved(self.convert(pointer, &self.pointer_to(Type::Record(id))), &mut steps);
            let end = if is_array {
                let count = self.call_library("__recall_length", vec![pointer.clone()], place)?;
                self.repeat(Action::Destroy, pointer.clone(), count, None)?
            } else {
                self.call_method(
                    destructor,
                    Some(build::indirect(pointer.clone())),
                    Vec::new(),
                    true,
                    place,
                )?
            };
            steps.push(self.when(pointer.clone(), vec![end]));
        }
        Ok(build::sequence(steps, self.call_library("free", vec![pointer], place)?))
    }
}
