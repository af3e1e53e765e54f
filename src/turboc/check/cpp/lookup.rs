//! Names in classes, and who may use them.

use std::sync::Arc;

use crate::turboc::check::scope::{Entry, Symbol};
use crate::turboc::check::types::BOOL;
use crate::turboc::check::{Checker, External, build};
use crate::turboc::diagnostic::{Diagnostic, Result, fail};
use crate::turboc::parse::syntax::{self, Access, Name, Specifiers, Storage};
use crate::turboc::tree::Expression;
use crate::turboc::types::{RecordId, Type};

const ALGORITHMS: [&str; 8] =
    ["sort", "reverse", "find", "fill", "make_pair", "accumulate", "max_element", "min_element"];

impl Checker<'_> {
    /// These are no keywords, since a program of 1992 may well define them itself.
    pub(in crate::turboc::check) fn declare_cpp_constants(&mut self) {
        self.body.is_built_in = true;
        for (name, value, ty) in
            [("false", 0, BOOL), ("true", 1, BOOL), ("nullptr", 0, self.int_type())]
        {
            let name = Name { text: name.into(), place: self.nowhere(), classes: Vec::new() };
            self.bind(&name, Symbol::Constant(value, ty));
        }
    }

    /// What to tell someone whose undeclared name is a well-known one of C++.
    pub(in crate::turboc::check) fn cpp_advice(&self, name: &str) -> Option<&'static str> {
        match name {
            "cout" | "cin" if !self.is_cpp() => {
                Some("it is C++, so the file's name must end in .CPP")
            }
            "this" if self.is_cpp() => Some("only a member function that is not static has it"),
            _ if self.is_cpp() && ALGORITHMS.contains(&name) => {
                Some("vgahi's C++ does not have the STL")
            }
            _ => None,
        }
    }

    /// A tag is also a type's name, unless a variable or a function has that.
    pub(in crate::turboc::check) fn declare_tag_as_name(&mut self, tag: &Name, ty: Type) {
        let entry = Entry { is_weak: true, ..self.entry(Symbol::Type(ty.into()), tag.place) };
        if self.scope().names.get(&tag.text).is_none_or(|earlier| earlier.is_weak) {
            self.scope().names.insert(tag.text.clone(), entry);
        }
        self.lend_to_outer_scope(tag);
    }

    /// Turbo C++ let a class's types and constants be used outside it, as C does.
    pub(in crate::turboc::check) fn lend_to_outer_scope(&mut self, name: &Name) {
        if self.body.cpp.open_class.is_some()
            && !self.body.is_built_in
            && let Some(entry) = self.scope().names.get(&name.text).cloned()
        {
            self.block_scope()
                .names
                .entry(name.text.clone())
                .or_insert(Entry { is_weak: true, ..entry });
        }
    }

    /// `union { int i; char c; };` makes a variable whose members are names of the block.
    pub(in crate::turboc::check) fn anonymous_union(
        &mut self,
        specifiers: &Specifiers,
        ty: Type,
    ) -> Result<()> {
        let Type::Record(id) = ty else { return Ok(()) };
        if !(self.layout(id).is_union && self.layout(id).tag.is_empty()) {
            return Ok(());
        }
        let is_static = specifiers.storage == Storage::Static || self.body.scopes.is_empty();
        let add = if is_static { Self::add_global } else { Self::add_local };
        let slot = add(self, "".into(), ty, specifiers.place);
        for (text, entry) in self.layout(id).scope.names.clone() {
            if let Symbol::Field(field) = entry.symbol {
                let name = Name { text, place: entry.place, classes: Vec::new() };
                self.declare(&name, Symbol::Part(slot, field))?;
            }
        }
        Ok(())
    }

    /// The record that another file has for this class, or else `fresh`.
    pub(in crate::turboc::check) fn class_shared_by_files(
        &mut self,
        record: &syntax::Record,
        fresh: RecordId,
    ) -> RecordId {
        let is_inner = self.body.cpp.open_class.is_some() && record.members.is_some();
        let name = match &record.tag {
            _ if is_inner || !self.body.scopes.is_empty() => return fresh,
            Some(tag) => tag.text.clone(),
            None => format!("{:?}", record.place).into(),
        };
        // What one macro expands to is all in one place.
        let key = External { name, is_built_in: self.body.is_built_in };
        let id = *self.program.cpp.classes.entry(key).or_insert(fresh);
        if id == fresh || record.tag.is_some() || self.is_defined_by_another_file(id) {
            id
        } else {
            fresh
        }
    }

    pub(in crate::turboc::check) fn is_defined_by_another_file(&self, id: RecordId) -> bool {
        self.layout(id).is_complete && self.layout(id).class.definer != self.body.file
    }

    /// A class, and then all that it is derived from.
    pub(in crate::turboc::check) fn ancestry(&self, id: RecordId) -> Vec<RecordId> {
        let bases = self.layout(id).class.bases.iter().flat_map(|&base| self.ancestry(base));
        std::iter::once(id).chain(bases).collect()
    }

    /// How many derivations lead from `base` to `derived`, if any do.
    pub(super) fn distance(&self, derived: &Type, base: &Type) -> Option<u32> {
        match derived {
            _ if self.is_same_type(derived, base) => Some(0),
            Type::Record(id) => {
                let bases = self.layout(*id).class.bases.iter();
                bases.filter_map(|&next| Some(1 + self.distance(&Type::Record(next), base)?)).min()
            }
            _ => None,
        }
    }

    /// The class that is being defined or whose function is being checked, then those around it.
    pub(in crate::turboc::check) fn enclosing_classes(&self) -> Vec<RecordId> {
        std::iter::successors(self.body.cpp.class, |&id| self.layout(id).class.outer).collect()
    }

    /// A member, and the class that declares it.
    pub(super) fn find_member(&self, id: RecordId, name: &str) -> Option<(RecordId, &Entry)> {
        let layout = self.layout(id);
        let own = layout.scope.names.get(name).map(|entry| (id, entry));
        own.or_else(|| layout.class.bases.iter().find_map(|&base| self.find_member(base, name)))
    }

    pub(in crate::turboc::check) fn lookup_member(
        &self,
        id: RecordId,
        name: &Name,
    ) -> Result<Option<&Entry>> {
        let named =
            if name.classes.is_empty() { id } else { self.named_class(name)?.unwrap_or(id) };
        if named != id && !self.ancestry(id).contains(&named) {
            return Ok(None);
        }
        let Some((owner, entry)) = self.find_member(named, &name.text) else { return Ok(None) };
        if let Symbol::Field(_) | Symbol::Variable(_) = entry.symbol {
            self.require_access(id, owner, entry.access, name)?;
        }
        Ok(Some(entry))
    }

    pub(in crate::turboc::check) fn lookup_in_classes(
        &self,
        name: &Name,
    ) -> Result<Option<&Entry>> {
        for (depth, class) in self.enclosing_classes().into_iter().enumerate() {
            let found = self.lookup_member(class, name)?;
            if found.is_some_and(|entry| depth == 0 || !matches!(entry.symbol, Symbol::Field(_))) {
                return Ok(found);
            }
        }
        Ok(None)
    }

    pub(in crate::turboc::check) fn lookup_qualified(&self, name: &Name) -> Result<Option<&Entry>> {
        let Some(class) = self.named_class(name)? else {
            return Ok(self.lookup_in_file(&name.text));
        };
        let own = self.body.cpp.class.filter(|&own| self.ancestry(own).contains(&class));
        match self.lookup_member(own.unwrap_or(class), name)? {
            Some(Entry { symbol: Symbol::Field(_), .. }) if own.is_none() => needs_object(name),
            None => Err(self.no_member(class, name)),
            found => Ok(found),
        }
    }

    /// The class that stands before a name's `::`, or `None` for the file's scope.
    pub(super) fn named_class(&self, name: &Name) -> Result<Option<RecordId>> {
        let mut class = None;
        for text in name.classes.iter().filter(|text| !text.is_empty()) {
            let inner = class.and_then(|outer| self.find_member(outer, text));
            let step = Name { text: text.clone(), place: name.place, classes: Vec::new() };
            let ty = match inner.map(|(_, entry)| &entry.symbol) {
                Some(Symbol::Type(declared)) => declared.ty.clone(),
                _ => self.named_type(&step).map_err(|_| self.undeclared(&step, false))?.ty,
            };
            // An enumeration's constants are in the scope around it.
            if let Type::Record(id) = ty {
                if !self.layout(id).is_defined {
                    self.require_complete(&ty, name.place)?;
                }
                class = Some(id);
            }
        }
        Ok(class)
    }

    /// Fails unless a member that `owner` declares may be used here, on an object of class `named`.
    pub(super) fn require_access(
        &self,
        named: RecordId,
        owner: RecordId,
        access: Access,
        name: &Name,
    ) -> Result<()> {
        if access == Access::Public {
            return Ok(());
        }
        let (inside, function) = (self.enclosing_classes(), self.body.name.rsplit("::").next());
        let is_trusted_by = |class: RecordId| {
            let is_here = |friend: Arc<str>| {
                function == Some(&friend) || inside.iter().any(|&it| self.layout(it).tag == friend)
            };
            inside.contains(&class) || self.layout(class).class.friends.iter().cloned().any(is_here)
        };
        let is_heir = || {
            inside.iter().any(|&class| self.ancestry(class).contains(&owner))
                || self.ancestry(named).into_iter().any(is_trusted_by)
        };
        if is_trusted_by(owner) || access == Access::Protected && is_heir() {
            return Ok(());
        }
        let word = if access == Access::Private { "private" } else { "protected" };
        let message = format!("'{}' is {word} in '{}'", name.text, self.layout(owner).tag);
        Err(Diagnostic::error(name.place, message)
            .note("what follows 'public:' in a class can be used anywhere")
            .into())
    }

    /// The object whose member `name` is.
    pub(in crate::turboc::check) fn this(&self, name: &Name) -> Result<Expression> {
        match &self.body.cpp.this {
            Some(this) => Ok(build::indirect(Expression { place: name.place, ..this.clone() })),
            None => needs_object(name),
        }
    }
}

pub fn needs_object<T>(name: &Name) -> Result<T> {
    fail(name.place, format!("'{}' belongs to an object, and there is none here", name.text))
}
