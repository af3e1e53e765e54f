//! The making, copying and ending of objects, and the binding of references to them.

use crate::turboc::check::Checker;
use crate::turboc::check::build::{self, node};
use crate::turboc::check::convert::Purpose;
use crate::turboc::check::function::Body;
use crate::turboc::check::record::innermost_record;
use crate::turboc::diagnostic::{Diagnostic, Result, fail};
use crate::turboc::parse::syntax::{Initialiser, Name};
use crate::turboc::tree::{
    Comparison, Expression, Kind, Loop, Operator, StatementKind, UpdateForm,
};
use crate::turboc::types::{Int, Type};

/// What is done to each element of an array.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Construct,
    Destroy,
    Copy,
    Assign,
}

impl Checker<'_> {
    pub(super) fn class_of(&self, ty: &Type) -> Option<&super::Class> {
        innermost_record(ty).map(|id| &self.layout(id).class)
    }

    /// Whether copying an object's bytes would skip a constructor or a destructor.
    pub(in crate::turboc::check) fn is_passed_by_address(&self, ty: &Type) -> bool {
        matches!(ty, Type::Record(_))
            && self
                .class_of(ty)
                .is_some_and(|it| it.has_copy_constructor || it.destructor.is_some())
    }

    /// `Ball b(3, 4)` or `Ball b = {3, 4}`.
    pub(in crate::turboc::check) fn construct_from(
        &mut self,
        target: Expression,
        initialiser: &Initialiser,
    ) -> Result<Expression> {
        let arguments = match initialiser {
            Initialiser::Expression(value) => vec![self.expression(value)?],
            Initialiser::Arguments(arguments) => self.expressions(arguments)?,
            Initialiser::List(elements, place) => {
                let values = elements.iter().map(|element| match &element.value {
                    Initialiser::Expression(value) => self.expression(value),
                    _ => fail(*place, "a constructor's arguments cannot be lists"),
                });
                values.collect::<Result<_>>()?
            }
        };
        self.construct(target, arguments)
    }

    /// The step that makes a whole object, of any type, of some arguments.
    pub(in crate::turboc::check) fn construct(
        &mut self,
        target: Expression,
        arguments: Vec<Expression>,
    ) -> Result<Expression> {
        let virtuals = self.class_of(&target.ty).into_iter().flat_map(|class| &class.virtuals);
        if let Some(pure) =
            virtuals.map(|&method| self.callable(method)).find(|method| method.cpp.is_pure)
        {
            let error = Diagnostic::error(
                target.place,
                format!(
                    "'{}' is abstract, so there can be no object of it",
                    self.describe(&target.ty)
                ),
            );
            return Err(error.related(pure.place, "it has no body for this function").into());
        }
        self.construct_part(target, arguments)
    }

    /// The same for a base, which may be abstract.
    pub(super) fn construct_part(
        &mut self,
        target: Expression,
        mut arguments: Vec<Expression>,
    ) -> Result<Expression> {
        let (ty, place) = (target.ty.clone(), target.place);
        let class = self.class_of(&ty);
        let has_constructors = class.is_some_and(|class| !class.constructors.is_empty());
        let is_copied_as_bytes = class.is_none_or(|class| !class.has_copy_constructor);
        if let Some(step) = self.made_in_place(&target, &mut arguments) {
            return Ok(step);
        }
        match (&ty, &arguments[..]) {
            (Type::Array(..), []) if has_constructors => {
                self.for_each(Action::Construct, target, None)
            }
            (Type::Array(..) | Type::Record(_), []) if !has_constructors => {
                Ok(node(Kind::Clear(Box::new(target)), Type::Void, place))
            }
            (Type::Record(_), [only])
                if is_copied_as_bytes && self.distance(&only.ty, &ty).is_some() =>
            {
                self.assign_one(target, arguments)
            }
            (Type::Record(id), _) if has_constructors => {
                self.counted(place, |checker| checker.call_constructor(*id, target, arguments))
            }
            (_, []) => Ok(build::assign(target, self.zero(&ty, place))),
            (_, [_]) => self.assign_one(target, arguments),
            _ => fail(
                place,
                format!(
                    "'{}' has no constructor, so it cannot be made of {} values",
                    self.describe(&ty),
                    arguments.len()
                ),
            ),
        }
    }

    pub(super) fn assign_one(
        &mut self,
        target: Expression,
        mut arguments: Vec<Expression>,
    ) -> Result<Expression> {
        let value = self.assigned(arguments.swap_remove(0), &target.ty, Purpose::Assignment)?;
        Ok(build::assign(target, value))
    }

    /// What makes a variable that is given no value, if anything must.
    pub(in crate::turboc::check) fn construct_by_default(
        &mut self,
        target: Expression,
    ) -> Result<Option<Expression>> {
        let is_needed =
            self.class_of(&target.ty).is_some_and(|class| !class.constructors.is_empty());
        is_needed.then(|| self.construct(target, Vec::new())).transpose()
    }

    /// What makes the elements of an array that its list leaves out.
    pub(in crate::turboc::check) fn construct_elements_from(
        &mut self,
        array: Expression,
        first: u32,
    ) -> Result<Option<Expression>> {
        match &array.ty {
            Type::Array(element, count) if first < *count => {
                let (offset, rest) =
                    (first * self.size(element), Type::Array(element.clone(), count - first));
                self.construct_by_default(build::part(array, offset, rest))
            }
            _ => Ok(None),
        }
    }

    /// What ends an object, if anything must.
    pub(super) fn destroy(&mut self, object: Expression) -> Result<Option<Expression>> {
        let Some(destructor) = self.class_of(&object.ty).and_then(|class| class.destructor) else {
            return Ok(None);
        };
        match object.ty {
            Type::Array(..) => self.for_each(Action::Destroy, object, None).map(Some),
            _ => {
                let place = object.place;
                self.call_method(destructor, Some(object), Vec::new(), false, place).map(Some)
            }
        }
    }

    /// Makes a member of another object's, or assigns it.
    pub(super) fn copy(
        &mut self,
        target: Expression,
        value: Expression,
        assigns: bool,
    ) -> Result<Expression> {
        let (class, place) = (innermost_record(&target.ty).map(|id| self.layout(id)), target.place);
        let is_special = class.is_some_and(|it| {
            if assigns {
                it.scope.names.contains_key("operator=")
            } else {
                it.class.has_copy_constructor
            }
        });
        match target.ty {
            _ if !is_special => Ok(build::assign(target, value)),
            Type::Array(..) => self.for_each(
                if assigns { Action::Assign } else { Action::Copy },
                target,
                Some(value),
            ),
            _ if assigns => {
                let call = self.overloaded_operator(|| "=".into(), [target, value], place)?;
                Ok(call.map_or_else(
                    |[target, value]| build::assign(target, value),
                    |call| self.discarded(call),
                ))
            }
            _ => self.construct_part(target, vec![value]),
        }
    }

    fn for_each(
        &mut self,
        action: Action,
        array: Expression,
        source: Option<Expression>,
    ) -> Result<Expression> {
        let Some(id) = innermost_record(&array.ty) else {
            return fail(array.place, "this is no array of objects");
        };
        let (element, place) = (Type::Record(id), array.place);
        let count = self.long((self.size(&array.ty) / self.size(&element)).into(), place);
        let start = |array| self.convert(self.value(array), &self.pointer_to(element.clone()));
        let (first, source) = (start(array), source.map(start));
        self.repeat(action, first, count, source)
    }

    /// Acts on `count` objects from `first` on. An expression can hold no loop, so this writes a
    /// function and calls it.
    pub(super) fn repeat(
        &mut self,
        action: Action,
        first: Expression,
        count: Expression,
        source: Option<Expression>,
    ) -> Result<Expression> {
        let (place, count) = (first.place, self.convert(count, &self.long_type()));
        let arguments: Vec<_> = [first, count].into_iter().chain(source).collect();
        let mut inner =
            Body { is_built_in: self.body.is_built_in, ..Body::in_file(self.body.file) };
        (inner.cpp.class, inner.name) = (self.body.cpp.class, self.body.name.clone());
        let outer = std::mem::replace(&mut self.body, inner);
        let parameters: Vec<_> =
            arguments.iter().map(|argument| self.temporary(argument.ty.clone(), place)).collect();
        let written = self.write_loop(action, &parameters);
        let inner = std::mem::replace(&mut self.body, outer);
        written?;
        let function = self.add_own_function(inner, parameters.len() as u32);
        Ok(self.call_own_function(function, arguments, place))
    }

    /// Destructors run from the last element to the first.
    fn write_loop(&mut self, action: Action, parameters: &[Expression]) -> Result<()> {
        let (count, place) = (&parameters[1], parameters[1].place);
        let (index, one) = (self.temporary(count.ty.clone(), place), self.long(1, place));
        let minus = |x: &Expression, y: &Expression| {
            build::binary(Operator::Subtract, x.clone(), y.clone(), place)
        };
        let position = if action == Action::Destroy {
            minus(&minus(count, &one), &index)
        } else {
            index.clone()
        };
        let element = |start: &Expression| {
            build::indirect(build::offset(start.clone(), position.clone(), false))
        };
        let step = match action {
            Action::Construct => self.construct_by_default(element(&parameters[0]))?,
            Action::Destroy => self.destroy(element(&parameters[0]))?,
            _ => Some(self.copy(
                element(&parameters[0]),
                element(&parameters[2]),
                action == Action::Assign,
            )?),
        };
        let body = step
            .map(|step| build::statement(self.with_temporaries_destroyed(step)))
            .into_iter()
            .collect();
        let condition = Some(self.compare(Comparison::Less, index.clone(), count.clone(), place));
        let step =
            Some(build::assign(index.clone(), build::binary(Operator::Add, index, one, place)));
        self.push(
            StatementKind::Loop(Box::new(Loop { condition, tests_first: true, body, step })),
            place,
        );
        Ok(())
    }

    pub(in crate::turboc::check) fn initialise_reference(
        &mut self,
        name: &Name,
        pointer: Expression,
        initialiser: Option<&Initialiser>,
    ) -> Result<Expression> {
        let value = match initialiser {
            Some(Initialiser::Expression(value)) => self.expression(value)?,
            Some(Initialiser::Arguments(arguments)) if arguments.len() == 1 => {
                self.expression(&arguments[0])?
            }
            _ => {
                return fail(
                    name.place,
                    format!("the reference '{}' must be given a variable to refer to", name.text),
                );
            }
        };
        self.seat_reference(pointer, value)
    }

    pub(super) fn seat_reference(
        &mut self,
        pointer: Expression,
        value: Expression,
    ) -> Result<Expression> {
        let ty = pointer.ty.element().cloned().unwrap_or(Type::Void);
        Ok(build::assign(pointer, self.bind_reference(value, &ty, Purpose::Assignment)?))
    }

    /// Whether a reference to `ty` can refer to an object of type `object` itself.
    pub(super) fn can_refer(&self, object: &Type, ty: &Type) -> bool {
        let shape = |int: &Int| (int.size, int.signed);
        match (object, ty) {
            (Type::Int(x), Type::Int(y)) => shape(x) == shape(y),
            (Type::Array(x, _), Type::Array(y, _)) => x == y,
            _ => self.distance(object, ty).is_some(),
        }
    }

    /// The address that a reference takes. Turbo C++ gave any reference a temporary, if it had to.
    pub(super) fn bind_reference(
        &mut self,
        value: Expression,
        ty: &Type,
        purpose: Purpose,
    ) -> Result<Expression> {
        let value = if self.can_refer(&value.ty, ty) {
            value
        } else {
            self.converted_by_class(value, Some(ty))?
        };
        let (value, mut steps) = (self.as_lvalue(value), Vec::new());
        let is_bits = matches!(value.kind, Kind::Member { bits: Some(_), .. });
        let has_address = build::is_lvalue(&value) && !is_bits || !value.ty.is_scalar();
        let object = match has_address && self.can_refer(&value.ty, ty) {
            true => value,
            false => {
                self.assigned(value, ty, purpose).map(|value| self.saved(value, &mut steps))?
            }
        };
        Ok(build::sequence(
            steps,
            self.convert(self.address_of(object), &self.pointer_to(ty.clone())),
        ))
    }

    /// In C++, `?:`, `,`, `=` and `++x` may give a variable, and not just its value.
    pub(in crate::turboc::check) fn as_lvalue(&mut self, expression: Expression) -> Expression {
        if build::is_lvalue(&expression) || !names_object(&expression) {
            return expression;
        }
        let Expression { kind, ty, place } = expression;
        let pointer = self.pointer_to(ty.clone());
        let mut address = |object| {
            let object = self.as_lvalue(object);
            self.convert(self.address_of(object), &pointer)
        };
        let (target, value, form) = match kind {
            Kind::Conditional(operands) => {
                let [condition, then, otherwise] = *operands;
                return build::indirect(build::conditional(
                    condition,
                    address(then),
                    address(otherwise),
                ));
            }
            Kind::Sequence(mut steps) => {
                let last = address(steps.remove(steps.len() - 1));
                return build::indirect(build::sequence(steps, last));
            }
            Kind::Assign { target, value } => (address(*target), value, None),
            Kind::Update { target, value, form } => (address(*target), value, Some(form)),
            kind => return node(kind, ty, place),
        };
        let mut steps = Vec::new();
        let pointer = self.saved(target, &mut steps);
        let target = Box::new(build::indirect(pointer.clone()));
        let change = match form {
            Some(form) => Kind::Update { target, value, form },
            None => Kind::Assign { target, value },
        };
        steps.push(node(change, ty, place));
        build::indirect(build::sequence(steps, pointer))
    }
}

pub fn names_object(expression: &Expression) -> bool {
    match &expression.kind {
        Kind::Member { bits: Some(_), .. } | Kind::Update { form: UpdateForm::Postfix, .. } => {
            false
        }
        Kind::Conditional(operands) => operands[1..].iter().all(names_object),
        Kind::Sequence(steps) => steps.last().is_some_and(names_object),
        Kind::Assign { target, .. } | Kind::Update { target, .. } => names_object(target),
        _ => build::is_lvalue(expression),
    }
}
