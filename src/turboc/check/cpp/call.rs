//! Calls in C++: of functions, members, constructors and conversions.

use std::sync::Arc;

use super::lookup::needs_object;
use super::overload::Means;
use crate::turboc::check::build::{self, node};
use crate::turboc::check::call::Callee;
use crate::turboc::check::convert::{Purpose, is_arithmetic};
use crate::turboc::check::function::CallableId;
use crate::turboc::check::scope::Symbol;
use crate::turboc::check::types::Declared;
use crate::turboc::check::{Checker, External};
use crate::turboc::diagnostic::{Diagnostic, Result, fail};
use crate::turboc::library;
use crate::turboc::parse::syntax::{self, Kind as Written, Name};
use crate::turboc::source::Place;
use crate::turboc::tree::{Expression, Kind};
use crate::turboc::types::{RecordId, References, Signature, Type};

impl Checker<'_> {
    pub(in crate::turboc::check) fn cpp_call(
        &mut self,
        callee: &syntax::Expression,
        arguments: &[syntax::Expression],
        place: Place,
    ) -> Result<Expression> {
        let function = match &callee.kind {
            Written::Name(name) => match self.lookup(name)?.map(|entry| entry.symbol.clone()) {
                Some(symbol @ (Symbol::Variable(_) | Symbol::Field(_) | Symbol::Constant(..))) => {
                    let value = self.meaning(symbol, name)?;
                    match self.library_macro(name)? {
                        Some(routine) if is_arithmetic(&value.ty) => routine,
                        _ => value,
                    }
                }
                symbol => {
                    return self
                        .expressions(arguments)
                        .and_then(|arguments| self.call_by_name(name, symbol, arguments));
                }
            },
            Written::Member { record, name, is_arrow } => {
                let object = self.record_operand(record, name, *is_arrow)?;
                match self.member_symbol(&object.ty, name)? {
                    Symbol::Functions(all) => {
                        return self
                            .expressions(arguments)
                            .and_then(|it| self.call_member(&all, Some(object), name, it));
                    }
                    _ => self.member(object, name)?,
                }
            }
            _ => self.expression(callee)?,
        };
        let (arguments, name) = (
            self.expressions(arguments)?,
            Name { text: "operator()".into(), place, classes: Vec::new() },
        );
        if let Type::Record(_) = function.ty
            && let Symbol::Functions(all) = self.member_symbol(&function.ty, &name)?
        {
            return self.call_member(&all, Some(function), &name, arguments);
        }
        let callee = self.as_callee(function, "the function".into())?;
        self.invoke(callee, None, arguments, place)
    }

    fn call_by_name(
        &mut self,
        name: &Name,
        symbol: Option<Symbol>,
        arguments: Vec<Expression>,
    ) -> Result<Expression> {
        let routine = library::find(&name.text);
        let is_declared = routine.is_some_and(|routine| self.includes(routine.header()));
        let all = match symbol {
            // A function hides a class of its name, as `time` does `struct time`.
            Some(Symbol::Type(Declared { ty, .. })) => {
                let has_constructors = self.class_of(&ty).is_some_and(|class| class.is_constructed);
                if routine.is_none() || !is_declared && (has_constructors || ty.is_scalar()) {
                    return self.value_of_type(&ty, arguments, name.place);
                }
                Vec::new()
            }
            Some(Symbol::Functions(all)) if self.callable(all[0]).cpp.class.is_some() => {
                return self.call_member(&all, None, name, arguments);
            }
            _ => self.free_functions(&name.text),
        };
        let best = self.cheapest(&all, &arguments, Means::All);
        if all.is_empty() || routine.is_some() && (is_declared || best.is_none()) {
            let Some(function) = self.library_name(name)? else {
                return Err(self.undeclared(name, true));
            };
            let callee = self.as_callee(function, name.text.clone())?;
            let required = callee.signature.parameters.as_ref().map_or(0, Vec::len);
            let cost = self.call_cost(&callee.signature, required, &arguments, Means::All);
            if all.is_empty() || cost.is_some_and(|cost| best.is_none_or(|(own, _)| cost < own)) {
                return self.plain_call(callee, arguments, name.place);
            }
        }
        if best.is_none()
            && &*name.text == "swap"
            && self.includes("iostream")
            && let [x, y] = &arguments[..]
            && x.ty == y.ty
            && build::is_lvalue(x)
            && build::is_lvalue(y)
        {
            let size = self.long(self.size(&x.ty).into(), name.place);
            let arguments = vec![self.address_of(x.clone()), self.address_of(y.clone()), size];
            return self.call_library("__swap", arguments, name.place);
        }
        let function = self.choose(&all, name, &arguments)?;
        self.call_method(function, None, arguments, false, name.place)
    }

    /// Those of all the files, and then those of our headers.
    pub(super) fn free_functions(&self, name: &Arc<str>) -> Vec<CallableId> {
        let in_file =
            self.file_scopes().filter_map(|scope| scope.names.get(name)).map(|entry| &entry.symbol);
        let own = self
            .program
            .externals
            .get(&External { name: name.clone(), is_built_in: self.body.is_built_in });
        let mut all: Vec<CallableId> = Vec::new();
        for symbol in in_file.chain(own) {
            if let Symbol::Functions(some) = symbol {
                all.extend(some.iter().copied().filter(|id| !all.contains(id)).collect::<Vec<_>>());
            }
        }
        all
    }

    /// The best of `all`. If there is only one, its call will say what does not fit.
    fn choose(
        &self,
        all: &[CallableId],
        name: &Name,
        arguments: &[Expression],
    ) -> Result<CallableId> {
        match (self.cheapest(all, arguments, Means::All), all) {
            (Some((_, best)), _) => Ok(best),
            (None, [only]) => Ok(*only),
            _ => {
                let types: Vec<_> =
                    arguments.iter().map(|argument| self.describe(&argument.ty)).collect();
                let error = Diagnostic::error(
                    name.place,
                    format!("no '{}' takes ({})", name.text, types.join(", ")),
                );
                let others = all
                    .iter()
                    .map(|&id| self.callable(id).place)
                    .filter(|&place| !self.is_built_in(place));
                Err(others
                    .take(3)
                    .fold(error, |error, place| error.related(place, "this one does not fit"))
                    .into())
            }
        }
    }

    /// With no object, one of a member function is `*this`.
    pub(super) fn call_member(
        &mut self,
        all: &[CallableId],
        object: Option<Expression>,
        name: &Name,
        arguments: Vec<Expression>,
    ) -> Result<Expression> {
        let method = self.choose(all, name, &arguments)?;
        let overload = &self.callable(method).cpp;
        let object = match object {
            None if overload.has_this => Some(self.this(name)?),
            object => object,
        };
        if let Some(owner) = overload.class {
            let named = match object.as_ref().map(|object| &object.ty) {
                Some(ty)
                    if overload.has_this && self.distance(ty, &Type::Record(owner)).is_none() =>
                {
                    return needs_object(name);
                }
                Some(&Type::Record(id)) => id,
                _ => owner,
            };
            self.require_access(named, owner, overload.access, name)?;
        }
        self.call_method(method, object, arguments, name.classes.is_empty(), name.place)
    }

    pub(super) fn call_constructor(
        &mut self,
        id: RecordId,
        target: Expression,
        arguments: Vec<Expression>,
    ) -> Result<Expression> {
        let name =
            Name { text: self.layout(id).tag.clone(), place: target.place, classes: Vec::new() };
        let all = self.layout(id).class.constructors.clone();
        match (&arguments[..], self.cheapest(&all, &arguments, Means::All)) {
            ([only], None) if self.conversion(&only.ty, Some(&target.ty)).is_some() => {
                self.assign_one(target, arguments)
            }
            ([], None) => fail(
                name.place,
                format!("'{}' has no constructor that takes no arguments", name.text),
            ),
            _ => self.call_member(&all, Some(target), &name, arguments),
        }
    }

    /// Calls a function that has been chosen: if `is_dynamic`, that of the object's real class.
    pub(super) fn call_method(
        &mut self,
        method: CallableId,
        object: Option<Expression>,
        mut arguments: Vec<Expression>,
        is_dynamic: bool,
        place: Place,
    ) -> Result<Expression> {
        if arguments.len() >= self.required_arguments(method) {
            arguments.extend(self.default_arguments(method, arguments.len())?);
        }
        let callable = self.callable(method);
        let (signature, name, slot) = (
            callable.signature.clone(),
            callable.name.clone(),
            callable.cpp.slot.filter(|_| is_dynamic),
        );
        let class = callable.cpp.class.filter(|_| callable.cpp.has_this);
        let mut this = class.zip(object).map(|(class, object)| {
            let object = self.as_lvalue(object);
            self.convert(self.address_of(object), &self.pointer_to(Type::Record(class)))
        });
        let mut steps = Vec::new();
        let function = match (class, slot, this.take_if(|_| slot.is_some())) {
            (Some(class), Some(slot), Some(address)) => {
                let address = this.insert(self.saved(address, &mut steps)).clone();
                let Some(table) = self.table_pointer(class, build::indirect(address)) else {
                    return fail(place, "its class is not complete");
                };
                build::indirect(build::offset(table, self.int(slot as i64, place), false))
            }
            _ => self.function(method, place),
        };
        let call = self.invoke(
            Callee { function, signature, name, has_prototype: true },
            this,
            arguments,
            place,
        )?;
        Ok(match call.kind {
            Kind::Indirect(pointer) => build::indirect(build::sequence(steps, *pointer)),
            _ => build::sequence(steps, call),
        })
    }

    /// They mean what they do where they are written, whatever names the caller has.
    fn default_arguments(&mut self, method: CallableId, given: usize) -> Result<Vec<Expression>> {
        let (overload, is_built_in) =
            (&self.callable(method).cpp, self.is_built_in(self.callable(method).place));
        let written: Vec<_> = overload.defaults.iter().skip(given).flatten().cloned().collect();
        let mut context = (overload.file, is_built_in, overload.class, None, Vec::new());
        let mut swap = |checker: &mut Self| {
            let (body, other) = (&mut checker.body, std::mem::take(&mut context));
            context = (
                body.file,
                body.is_built_in,
                body.cpp.class,
                body.horizon,
                std::mem::take(&mut body.scopes),
            );
            (body.file, body.is_built_in, body.cpp.class, body.horizon, body.scopes) = other;
        };
        swap(self);
        let values = written.iter().map(|default| self.expression(default)).collect();
        swap(self);
        values
    }

    /// Makes the call in C that a call in C++ comes to.
    fn invoke(
        &mut self,
        callee: Callee,
        this: Option<Expression>,
        arguments: Vec<Expression>,
        place: Place,
    ) -> Result<Expression> {
        self.count_arguments(&callee, arguments.len(), place)?;
        let Callee { function, signature, name, .. } = callee;
        let extra =
            arguments.len().saturating_sub(signature.parameters.as_ref().map_or(0, Vec::len));
        let mut values: Vec<_> = this.into_iter().collect();
        for (index, argument) in arguments.into_iter().enumerate() {
            values.push(self.passed(
                argument,
                &signature,
                index,
                Purpose::Argument(index, &name),
            )?);
        }
        let call = |checker: &Self, arguments: Vec<Expression>, result: Type| {
            let parameters =
                Some(arguments[..arguments.len() - extra].iter().map(|it| it.ty.clone()).collect());
            let in_c = Signature {
                result: result.clone(),
                parameters,
                variadic: signature.variadic,
                references: References::default(),
            };
            let callee = match (&function.kind, Type::Function(Arc::new(in_c))) {
                (Kind::Routine(_), _) => function,
                (Kind::Function(_), ty) => Expression { ty, ..function },
                (_, ty) => match function.ty {
                    Type::Pointer(_, reach) => {
                        checker.convert(function, &Type::Pointer(Arc::new(ty), reach))
                    }
                    _ => function,
                },
            };
            node(Kind::Call { callee: Box::new(callee), arguments }, result, place)
        };
        match &signature.result {
            ty if signature.references.result => {
                Ok(build::indirect(call(self, values, self.pointer_to(ty.clone()))))
            }
            ty if self.is_passed_by_address(ty) => {
                self.temporary_object(ty, place, |checker, object| {
                    values.insert(0, checker.address_of(object));
                    Ok(call(checker, values, Type::Void))
                })
            }
            ty @ Type::Record(_) => {
                self.require_complete(ty, place).map(|()| call(self, values, ty.clone()))
            }
            ty => Ok(call(self, values, ty.clone())),
        }
    }

    fn passed(
        &mut self,
        argument: Expression,
        signature: &Signature,
        index: usize,
        purpose: Purpose,
    ) -> Result<Expression> {
        match signature.parameters.as_ref().and_then(|parameters| parameters.get(index)) {
            None => self.promoted_argument(argument),
            Some(ty) if signature.references.parameters.contains(&index) => {
                self.bind_reference(argument, ty, purpose)
            }
            Some(ty) if self.is_passed_by_address(ty) => {
                let place = argument.place;
                let value = if self.distance(&argument.ty, ty).is_some() {
                    argument
                } else {
                    self.assigned(argument, ty, purpose)?
                };
                self.value_of_type(ty, vec![value], place).map(|copy| self.address_of(copy))
            }
            Some(ty) => self.assigned(argument, ty, purpose),
        }
    }

    /// `float(x)` or `Ball(3, 4)`.
    pub(super) fn value_of_type(
        &mut self,
        ty: &Type,
        mut arguments: Vec<Expression>,
        place: Place,
    ) -> Result<Expression> {
        match (ty, arguments.len()) {
            (Type::Record(_), _) => self.temporary_object(ty, place, |checker, object| {
                checker.construct(object, arguments)
            }),
            (_, 1) => self.cast(arguments.remove(0), ty),
            (_, 0) if ty.is_scalar() => Ok(self.zero(ty, place)),
            _ => fail(place, format!("{} is made of one value", self.a(ty))),
        }
    }

    pub(in crate::turboc::check) fn cpp_cast(
        &mut self,
        operand: Expression,
        declared: Declared,
    ) -> Result<Expression> {
        if declared.is_reference && build::is_lvalue(&operand) {
            return Ok(build::indirect(
                self.convert(self.address_of(operand), &self.pointer_to(declared.ty)),
            ));
        }
        self.cast(operand, &declared.ty)
    }

    /// A value as its class's conversions, or the constructors of `ty`, make it. Without `ty`, any
    /// number or pointer will do. A value that nothing applies to is given back as it is.
    pub(in crate::turboc::check) fn converted_by_class(
        &mut self,
        value: Expression,
        ty: Option<&Type>,
    ) -> Result<Expression> {
        let place = value.place;
        match ty
            .filter(|ty| matches!(ty, Type::Record(_)))
            .map(|ty| (ty, self.distance(&value.ty, ty)))
        {
            Some((_, Some(0))) => return Ok(value),
            Some((base, Some(_))) => return Ok(build::part(value, 0, base.clone())),
            Some((ty, None)) if self.converting_constructor(&value, ty).is_some() => {
                return self.value_of_type(ty, vec![value], place);
            }
            _ => {}
        }
        match self.conversion(&value.ty, ty) {
            Some((_, method)) => self.call_method(method, Some(value), Vec::new(), true, place),
            None => Ok(value),
        }
    }

    /// A function's name where no call follows.
    pub(in crate::turboc::check) fn overloaded_name(
        &mut self,
        all: &[CallableId],
        name: &Name,
    ) -> Result<Expression> {
        if self.callable(all[0]).cpp.has_this {
            return fail(
                name.place,
                format!("'{}' is a member function, so it needs ( ) after it", name.text),
            );
        }
        let defined = all.iter().find(|&&id| self.callable(id).definition.is_some());
        Ok(self.function(*defined.unwrap_or(&all[0]), name.place))
    }

    /// A pointer to a function, as a pointer to the function of that name which `ty` points to.
    pub(in crate::turboc::check) fn overload_for(
        &mut self,
        value: Expression,
        ty: &Type,
    ) -> Expression {
        if self.is_cpp()
            && let (Kind::AddressOf(function), Some(Type::Function(wanted))) =
                (&value.kind, ty.element())
            && let Kind::Function(id) = function.kind
            && let Some(given) =
                self.program.callables.iter().find(|it| it.id.is_some_and(|it| it.0 == id))
            && let Some(other) = self
                .free_functions(&given.name)
                .into_iter()
                .find(|&it| self.has_parameters(it, wanted))
        {
            let function = self.function(other, value.place);
            return self.address_of(function);
        }
        value
    }
}
