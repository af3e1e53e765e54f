//! The definition of a class: its base, its members, and the functions that the compiler adds.

use std::rc::Rc;
use std::sync::Arc;

use super::{Overload, Role, count_overloads};
use crate::turboc::check::Checker;
use crate::turboc::check::function::{CallableId, Definition};
use crate::turboc::check::record::innermost_record;
use crate::turboc::check::scope::{Binding, Symbol};
use crate::turboc::check::types::Declared;
use crate::turboc::diagnostic::{Diagnostic, Result, fail};
use crate::turboc::parse::syntax::{
    self, Access, Base, Block, Declaration, Declarator, FunctionDefinition, InitDeclarator, Item,
    Name, Specifiers, Storage,
};
use crate::turboc::types::{RecordId, References, Signature, Type};

impl Checker<'_> {
    pub(in crate::turboc::check) fn class_definition(
        &mut self,
        id: RecordId,
        record: &syntax::Record,
        members: &[Item],
    ) -> Result<()> {
        let (file, cpp) = (self.body.file, &mut self.body.cpp);
        let outer = (cpp.class, cpp.open_class, cpp.access);
        (cpp.class, cpp.open_class) = (Some(id), Some(id));
        cpp.access = if &*record.keyword == "class" { Access::Private } else { Access::Public };
        let class = &mut self.layout_mut(id).class;
        (class.outer, class.definer) = (outer.1, file);
        self.inherit(id, &record.bases)?;
        if let Some(tag) = &record.tag {
            self.declare_tag_as_name(tag, Type::Record(id));
        }
        for item in members {
            match item {
                Item::Access(access) => self.body.cpp.access = *access,
                Item::Declaration(declaration) => self.member_declaration(id, declaration)?,
                Item::Function(definition) => self.inline_definition(id, definition)?,
            }
        }
        if self.layout(id).class.table_offset.is_none()
            && !self.layout(id).class.virtuals.is_empty()
        {
            let offset = self.reserve(id, &self.pointer_to(Type::Void), record.place)?;
            self.layout_mut(id).class.table_offset = Some(offset);
        }
        self.complete(id);
        self.add_implicit_functions(id);
        (self.body.cpp.class, self.body.cpp.open_class, self.body.cpp.access) = outer;
        Ok(())
    }

    fn inherit(&mut self, id: RecordId, bases: &[Name]) -> Result<()> {
        for (index, name) in bases.iter().enumerate() {
            if index > 0 && !self.body.is_built_in {
                return fail(name.place, "vgahi's C++ does not have multiple inheritance");
            }
            let ty = self.named_type(name)?.ty;
            self.require_complete(&ty, name.place)?;
            let Type::Record(base) = ty else {
                return fail(name.place, format!("'{}' is not a class", name.text));
            };
            self.layout_mut(id).class.bases.push(base);
            if index == 0 {
                self.reserve(id, &ty, name.place)?;
                self.program.records[id.0 as usize].members =
                    self.program.records[base.0 as usize].members.clone();
                let (virtuals, offset) = (
                    self.layout(base).class.virtuals.clone(),
                    self.layout(base).class.table_offset,
                );
                let class = &mut self.layout_mut(id).class;
                (class.virtuals, class.table_offset, class.is_constructed) =
                    (virtuals, offset, true);
            }
        }
        Ok(())
    }

    fn member_declaration(&mut self, id: RecordId, declaration: &Declaration) -> Result<()> {
        let specifiers = &declaration.specifiers;
        if specifiers.is_friend && declaration.declarators.is_empty() {
            let name = match &specifiers.base {
                Base::Record(record) => record.tag.as_ref(),
                Base::Named(name) => Some(name),
                _ => None,
            };
            self.layout_mut(id).class.friends.extend(name.map(|name| name.text.clone()));
            if let Base::Named(_) = specifiers.base {
                return Ok(());
            }
        }
        let base = self.base_type(specifiers)?;
        self.unnamed_field(id, declaration, &base.ty)?;
        for item in &declaration.declarators {
            let declared = self.fixed_type(base.clone(), &item.declarator)?;
            match (&item.declarator.name, specifiers.storage, &declared.ty) {
                (Some(name), Storage::Typedef, _) => self.typedef(name, declared)?,
                (Some(name), _, Type::Function(signature)) if specifiers.is_friend => {
                    self.friend(id, name, |it| {
                        it.declare_function(&item.declarator, name, signature.clone(), true)
                            .map(drop)
                    })?;
                }
                (Some(name), _, Type::Function(signature)) => {
                    let method = self.declare_method(
                        id,
                        specifiers,
                        &item.declarator,
                        name,
                        signature.clone(),
                    )?;
                    self.callable_mut(method).cpp.is_pure = item.initialiser.is_some();
                }
                (Some(name), Storage::Static, _) => self.static_member(id, name, declared, item)?,
                _ => self.field(id, item, declared)?,
            }
        }
        Ok(())
    }

    /// A friend that is no other class's member is declared outside this one.
    fn friend(
        &mut self,
        id: RecordId,
        name: &Name,
        declare: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<()> {
        self.layout_mut(id).class.friends.push(name.text.clone());
        let open_class = self.body.cpp.open_class.take();
        if name.classes.is_empty() {
            declare(self)?;
        }
        self.body.cpp.open_class = open_class;
        Ok(())
    }

    fn inline_definition(
        &mut self,
        id: RecordId,
        definition: &Rc<FunctionDefinition>,
    ) -> Result<()> {
        let FunctionDefinition { specifiers, declarator, .. } = &**definition;
        let Some(name) = &declarator.name else { return Ok(()) };
        if specifiers.is_friend {
            return self.friend(id, name, |checker| checker.function_definition(definition));
        }
        let base = self.base_type(specifiers)?;
        let Type::Function(signature) = self.fixed_type(base, declarator)?.ty else {
            return Ok(());
        };
        let method = self.declare_method(id, specifiers, declarator, name, signature)?;
        self.define(method, name, self.callable(method).signature.clone(), definition)
    }

    fn static_member(
        &mut self,
        id: RecordId,
        name: &Name,
        declared: Declared,
        item: &InitDeclarator,
    ) -> Result<()> {
        let (full_name, ty) =
            (format!("{}::{}", self.layout(id).tag, name.text), self.stored_type(&declared));
        let slot = self.add_global(full_name.into(), ty.clone(), name.place);
        let binding =
            Binding { slot, is_const: declared.is_const, is_reference: declared.is_reference };
        self.declare(name, Symbol::Variable(binding))?;
        match &item.initialiser {
            Some(initialiser) => self.define_global(name, binding, ty, Some(initialiser)),
            None => Ok(()),
        }
    }

    fn role(&self, id: RecordId, name: &Name) -> Role {
        match &*name.text {
            text if *text == *self.layout(id).tag => Role::Constructor,
            text if text.starts_with('~') => Role::Destructor,
            _ => Role::Plain,
        }
    }

    /// The functions of a class's own that have this name.
    fn methods(&self, id: RecordId, name: &Name) -> Vec<CallableId> {
        match self.layout(id).scope.names.get(&name.text).map(|entry| &entry.symbol) {
            _ if self.role(id, name) == Role::Constructor => {
                self.layout(id).class.constructors.clone()
            }
            Some(Symbol::Functions(all)) => all.clone(),
            _ => Vec::new(),
        }
    }

    fn declare_method(
        &mut self,
        id: RecordId,
        specifiers: &Specifiers,
        declarator: &Declarator,
        name: &Name,
        mut signature: Arc<Signature>,
    ) -> Result<CallableId> {
        let role = self.role(id, name);
        if role != Role::Plain {
            Arc::make_mut(&mut signature).result = Type::Void;
        }
        if let Some(&earlier) = self
            .methods(id, name)
            .iter()
            .find(|&&it| self.is_same_overload(it, declarator, &signature))
        {
            return Err(self.twice(name, self.callable(earlier).place));
        }
        if self
            .layout(id)
            .scope
            .names
            .get(&name.text)
            .is_some_and(|entry| matches!(entry.symbol, Symbol::Field(_)))
        {
            self.declare(name, Symbol::Undefined)?;
        }
        let method = self.add_method(id, name, role, signature, specifiers.is_virtual);
        self.callable_mut(method).cpp.has_this = specifiers.storage != Storage::Static;
        self.note_overload(method, declarator, true);
        count_overloads(&self.methods(id, name), name)?;
        let is_copy = role == Role::Constructor && self.takes_own_class(method, id);
        let class = &mut self.layout_mut(id).class;
        class.is_constructed |= role == Role::Constructor || specifiers.is_virtual;
        class.has_copy_constructor |= is_copy;
        Ok(method)
    }

    fn add_method(
        &mut self,
        id: RecordId,
        name: &Name,
        role: Role,
        signature: Arc<Signature>,
        is_virtual: bool,
    ) -> CallableId {
        let full_name =
            Name { text: format!("{}::{}", self.layout(id).tag, name.text).into(), ..name.clone() };
        let overrides = |other: &CallableId| {
            let other = self.callable(*other);
            let is_named_alike = other.cpp.name == name.text
                || (other.cpp.role, role) == (Role::Destructor, Role::Destructor);
            is_named_alike && other.signature.parameters == signature.parameters
        };
        let virtuals = &self.layout(id).class.virtuals;
        let slot = virtuals.iter().position(overrides).or(is_virtual.then_some(virtuals.len()));
        let (method, access) =
            (self.add_callable(&full_name, signature, true), self.body.cpp.access);
        self.callable_mut(method).cpp = Overload {
            name: name.text.clone(),
            class: Some(id),
            has_this: true,
            role,
            access,
            slot,
            ..Overload::default()
        };
        let all = [self.methods(id, name), vec![method]].concat();
        let class = &mut self.layout_mut(id).class;
        if let Some(slot) = slot {
            class.virtuals.splice(slot..class.virtuals.len().min(slot + 1), [method]);
        }
        class.conversions.extend(name.text.starts_with("operator ").then_some(method));
        class.destructor = class.destructor.or((role == Role::Destructor).then_some(method));
        match role {
            Role::Constructor | Role::MemberwiseCopy => class.constructors = all,
            _ => self.bind(name, Symbol::Functions(all)),
        }
        method
    }

    /// Whether a function can be given just an object of its class, as those that copy can.
    fn takes_own_class(&self, method: CallableId, id: RecordId) -> bool {
        let first = self.callable(method).signature.parameters.iter().flatten().next();
        first == Some(&Type::Record(id)) && self.required_arguments(method) <= 1
    }

    /// Declares what the class has not, where a part of it makes C's way wrong.
    fn add_implicit_functions(&mut self, id: RecordId) {
        let layout = self.layout(id);
        let fields = layout.fields.iter().filter_map(|field| innermost_record(&field.ty));
        let parts: Vec<_> = fields
            .chain(layout.class.bases.iter().copied())
            .map(|part| self.layout(part))
            .collect();
        let (class, is_virtual) = (&layout.class, layout.class.table_offset.is_some());
        let name =
            |text: String| Name { text: text.into(), place: layout.place, classes: Vec::new() };
        let (own, assignment) = (name(layout.tag.to_string()), name("operator=".into()));
        let has_values = layout.fields.iter().any(|field| field.initialiser.is_some());
        let has_assignment =
            self.methods(id, &assignment).iter().any(|&method| self.takes_own_class(method, id));
        let needed = [
            (
                Role::Constructor,
                own.clone(),
                class.constructors.is_empty()
                    && (is_virtual
                        || has_values
                        || parts.iter().any(|it| !it.class.constructors.is_empty())),
            ),
            (
                Role::MemberwiseCopy,
                own,
                !class.has_copy_constructor
                    && (is_virtual || parts.iter().any(|it| it.class.has_copy_constructor)),
            ),
            (
                Role::MemberwiseAssignment,
                assignment,
                !has_assignment
                    && (is_virtual
                        || parts.iter().any(|it| it.scope.names.contains_key("operator="))),
            ),
            (
                Role::Destructor,
                name(format!("~{}", layout.tag)),
                class.destructor.is_none() && parts.iter().any(|it| it.class.destructor.is_some()),
            ),
        ];
        self.body.cpp.access = Access::Public;
        for (role, name, _) in needed.into_iter().filter(|(.., is_needed)| *is_needed) {
            self.add_implicit_function(id, role, &name);
        }
    }

    fn add_implicit_function(&mut self, id: RecordId, role: Role, name: &Name) {
        let copies = matches!(role, Role::MemberwiseCopy | Role::MemberwiseAssignment);
        let assigns = role == Role::MemberwiseAssignment;
        let signature = Signature {
            result: if assigns { Type::Record(id) } else { Type::Void },
            parameters: Some(copies.then_some(Type::Record(id)).into_iter().collect()),
            variadic: false,
            references: References {
                result: assigns,
                parameters: copies.then_some(0).into_iter().collect(),
            },
        };
        let method = self.add_method(id, name, role, Arc::new(signature), false);
        let syntax = Rc::new(FunctionDefinition {
            specifiers: Rc::default(),
            declarator: Declarator { place: name.place, ..Declarator::default() },
            initialisers: Vec::new(),
            body: Block { statements: Vec::new(), end: name.place },
        });
        self.callable_mut(method).definition =
            Some(Definition { syntax, file: self.body.file, horizon: self.program.declared });
        self.layout_mut(id).class.has_copy_constructor |= role == Role::MemberwiseCopy;
    }

    /// Does `work` inside the class that stands before a defined name's `::`.
    fn in_named_class(
        &mut self,
        name: &Name,
        work: impl FnOnce(&mut Self, RecordId) -> Result<()>,
    ) -> Result<()> {
        let Some(id) = self.named_class(name)? else {
            return fail(name.place, "a class's name must come before this '::'");
        };
        let outer = self.body.cpp.class.replace(id);
        work(self, id)?;
        self.body.cpp.class = outer;
        Ok(())
    }

    /// `void Ball::move(int by) { ... }`.
    pub(in crate::turboc::check) fn member_definition(
        &mut self,
        name: &Name,
        base: Declared,
        definition: &Rc<FunctionDefinition>,
    ) -> Result<()> {
        self.in_named_class(name, |checker, id| {
            let declarator = &definition.declarator;
            let Type::Function(signature) = checker.fixed_type(base, declarator)?.ty else {
                return Ok(());
            };
            let all = checker.methods(id, name);
            let Some(method) = checker.same_overload(&all, declarator, &signature) else {
                let Some(&other) = all.first() else { return Err(checker.no_member(id, name)) };
                let error = Diagnostic::error(
                    name.place,
                    format!("the class declares no '{}' with these parameters", name.text),
                );
                return Err(error
                    .related(checker.callable(other).place, "it declares this one")
                    .into());
            };
            checker.note_overload(method, declarator, false);
            checker.define(method, name, checker.callable(method).signature.clone(), definition)
        })
    }

    /// `int Ball::count = 0;`.
    pub(in crate::turboc::check) fn static_member_definition(
        &mut self,
        name: &Name,
        base: Declared,
        item: &InitDeclarator,
    ) -> Result<()> {
        self.in_named_class(name, |checker, id| {
            let declared = checker.fixed_type(base, &item.declarator)?;
            match checker.layout(id).scope.names.get(&name.text).map(|entry| &entry.symbol) {
                _ if matches!(declared.ty, Type::Function(_)) => Ok(()),
                Some(&Symbol::Variable(binding)) => checker.define_global(
                    name,
                    binding,
                    checker.stored_type(&declared),
                    item.initialiser.as_deref(),
                ),
                Some(_) => fail(
                    name.place,
                    format!(
                        "'{}' is not static, so only a constructor can give it a value",
                        name.text
                    ),
                ),
                None => Err(checker.no_member(id, name)),
            }
        })
    }
}
