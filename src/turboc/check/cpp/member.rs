//! What the compiler adds to a function's body: `this`, the making and ending of an object's parts,
//! and the making of a result.

use std::rc::Rc;
use std::sync::Arc;

use super::Role;
use crate::turboc::check::convert::Purpose;
use crate::turboc::check::function::CallableId;
use crate::turboc::check::record::Field;
use crate::turboc::check::scope::{Binding, Slot, Symbol};
use crate::turboc::check::types::Declared;
use crate::turboc::check::{Checker, build};
use crate::turboc::diagnostic::{Result, fail};
use crate::turboc::parse::syntax::{self, Name};
use crate::turboc::source::Place;
use crate::turboc::tree::{Expression, LocalId, StatementKind};
use crate::turboc::types::{RecordId, Type};

type Initialisers = [(Name, Vec<syntax::Expression>)];

impl Checker<'_> {
    /// Adds the parameters that come before the written ones, and gives the result's type in C.
    pub(in crate::turboc::check) fn hidden_parameters(
        &mut self,
        callable: CallableId,
        result: &Declared,
    ) -> Type {
        let (place, overload) = (self.callable(callable).place, &self.callable(callable).cpp);
        let (class, has_this) = (overload.class, overload.has_this);
        self.body.cpp.class = class;
        let is_made_in_place = !result.is_reference && self.is_passed_by_address(&result.ty);
        if is_made_in_place {
            self.body.cpp.result = Some(self.temporary(self.pointer_to(result.ty.clone()), place));
        }
        if let Some(class) = class.filter(|_| has_this) {
            let name = Name { text: "this".into(), place, classes: Vec::new() };
            let slot =
                self.add_local(name.text.clone(), self.pointer_to(Type::Record(class)), place);
            self.bind(
                &name,
                Symbol::Variable(Binding { slot, is_const: true, is_reference: false }),
            );
            self.body.cpp.this = Some(self.variable(slot, place));
        }
        if is_made_in_place { Type::Void } else { self.stored_type(result) }
    }

    pub(in crate::turboc::check) fn begin_member_function(
        &mut self,
        callable: CallableId,
        initialisers: &Initialisers,
    ) -> Result<()> {
        let role = self.callable(callable).cpp.role;
        if let (Some((name, _)), true) = (initialisers.first(), role != Role::Constructor) {
            return fail(name.place, "only a constructor has a list like this");
        }
        let (Some(id), Some(this)) = (self.body.cpp.class, self.body.cpp.this.clone()) else {
            return Ok(());
        };
        match role {
            Role::Plain => Ok(()),
            Role::Constructor => self.construct_parts(id, build::indirect(this), initialisers),
            Role::Destructor => self.destroy_parts_at_end(id, build::indirect(this)),
            Role::MemberwiseCopy | Role::MemberwiseAssignment => self.copy_parts(id, this, role),
        }
    }

    fn base_part(&self, id: RecordId, object: &Expression) -> Option<Expression> {
        self.layout(id)
            .class
            .bases
            .first()
            .map(|&base| build::part(object.clone(), 0, Type::Record(base)))
    }

    /// The base and then the members. A reference is there as its pointer.
    fn parts(&self, id: RecordId, object: &Expression) -> Vec<Expression> {
        let fields = self
            .layout(id)
            .fields
            .iter()
            .map(|field| build::member(object.clone(), &field.member, object.place));
        self.base_part(id, object).into_iter().chain(fields).collect()
    }

    fn construct_parts(
        &mut self,
        id: RecordId,
        object: Expression,
        initialisers: &Initialisers,
    ) -> Result<()> {
        let mut unused: Vec<_> = initialisers.iter().collect();
        if let Some(base) = self.base_part(id, &object) {
            let names_base =
                |name: &Name| self.named_type(name).is_ok_and(|named| named.ty == base.ty);
            let given = unused.extract_if(.., |(name, _)| names_base(name)).next();
            let (arguments, place) = match given {
                Some((name, arguments)) => (self.expressions(arguments)?, name.place),
                None => (Vec::new(), base.place),
            };
            let step = self.construct_part(Expression { place, ..base }, arguments)?;
            self.emit_step(step);
        }
        self.point_to_table(id, &object);
        for field in self.layout(id).fields.clone() {
            let given = unused.extract_if(.., |(name, _)| name.text == field.member.name).next();
            for step in self.construct_field(&object, &field, given)? {
                self.emit_step(step);
            }
        }
        match unused.first() {
            Some((name, _)) => fail(
                name.place,
                format!("'{}' is neither a member of this class's own nor its base", name.text),
            ),
            None => Ok(()),
        }
    }

    fn construct_field(
        &mut self,
        object: &Expression,
        field: &Rc<Field>,
        given: Option<&(Name, Vec<syntax::Expression>)>,
    ) -> Result<Vec<Expression>> {
        let target = build::member(
            object.clone(),
            &field.member,
            given.map_or(object.place, |(name, _)| name.place),
        );
        let step = match (given, &field.initialiser) {
            (Some((_, arguments)), _) if field.is_reference && arguments.len() == 1 => {
                let value = self.expression(&arguments[0])?;
                self.seat_reference(target, value)?
            }
            (Some((_, arguments)), _) => {
                self.expressions(arguments).and_then(|it| self.construct(target, it))?
            }
            (None, Some(initialiser)) => {
                return self.initialise_object(target, initialiser).map(|(steps, _)| steps);
            }
            (None, None) => return self.construct_by_default(target).map(Vec::from_iter),
        };
        Ok(vec![step])
    }

    fn emit_step(&mut self, step: Expression) {
        let step = self.with_temporaries_destroyed(step);
        self.emit(step);
    }

    fn destroy_parts_at_end(&mut self, id: RecordId, object: Expression) -> Result<()> {
        self.point_to_table(id, &object);
        for part in self.parts(id, &object) {
            if let Some(step) = self.destroy(part)? {
                self.add_cleanup(step);
            }
        }
        Ok(())
    }

    fn copy_parts(&mut self, id: RecordId, this: Expression, role: Role) -> Result<()> {
        let source = build::indirect(self.variable(Slot::Local(LocalId(1)), this.place));
        let object = build::indirect(this.clone());
        for (target, value) in self.parts(id, &object).into_iter().zip(self.parts(id, &source)) {
            let step = self.copy(target, value, role == Role::MemberwiseAssignment)?;
            self.emit_step(step);
        }
        match role {
            Role::MemberwiseCopy => self.point_to_table(id, &object),
            _ => self.push(StatementKind::Return(Some(this)), object.place),
        }
        Ok(())
    }

    /// Where an object keeps the address of its class's table of virtual functions.
    pub(super) fn table_pointer(&self, id: RecordId, object: Expression) -> Option<Expression> {
        let ty = self.pointer_to(self.pointer_to(Type::Void));
        self.layout(id).class.table_offset.map(|offset| build::part(object, offset, ty))
    }

    /// While its constructor or destructor runs, an object is of that function's class.
    fn point_to_table(&mut self, id: RecordId, object: &Expression) {
        if let Some(pointer) = self.table_pointer(id, object.clone()) {
            let table = self.table(id, object.place);
            self.emit(build::assign(pointer, self.value(table)));
        }
    }

    fn table(&mut self, id: RecordId, place: Place) -> Expression {
        if let Some(table) = self.layout(id).class.table {
            return self.variable(table, place);
        }
        let (virtuals, entry) =
            (self.layout(id).class.virtuals.clone(), self.pointer_to(Type::Void));
        let slot = self.add_global(
            "".into(),
            Type::Array(Arc::new(entry.clone()), virtuals.len() as u32),
            place,
        );
        self.layout_mut(id).class.table = Some(slot);
        for (index, method) in (0..).zip(virtuals) {
            if self.callable(method).definition.is_some() || !self.callable(method).cpp.is_pure {
                let function = self.function(method, self.callable(method).place);
                let target = build::part(
                    self.variable(slot, place),
                    index * self.size(&entry),
                    entry.clone(),
                );
                let step = build::assign(target, self.convert(self.address_of(function), &entry));
                self.program.constants.push(build::statement(step));
            }
        }
        self.variable(slot, place)
    }

    /// The value of a `return`, or `None` if the result has been made where the caller said.
    pub(in crate::turboc::check) fn cpp_result(
        &mut self,
        value: Expression,
        result: &Declared,
    ) -> Result<Option<Expression>> {
        if let Some(address) = self.body.cpp.result.clone() {
            let step = self.construct(
                build::indirect(Expression { place: value.place, ..address }),
                vec![value],
            )?;
            self.emit_step(step);
            return Ok(None);
        }
        let value = match result.is_reference {
            true => self.bind_reference(value, &result.ty, Purpose::Result)?,
            false => self.assigned(value, &result.ty, Purpose::Result)?,
        };
        Ok(Some(self.with_temporaries_destroyed(value)))
    }
}
