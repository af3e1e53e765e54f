//! Names and what they mean.
//!
//! A name is looked for in the open blocks, then in the file, then in our headers, so whatever a
//! program declares hides what a header does.

use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Checker;
use super::function::CallableId;
use super::jump::Cleanup;
use super::record::Field;
use super::types::Declared;
use crate::turboc::diagnostic::{Diagnostic, Result};
use crate::turboc::library::{self, RoutineId};
use crate::turboc::parse::syntax::{Access, Name};
use crate::turboc::preprocess;
use crate::turboc::source::{Language, Place};
use crate::turboc::tree::{GlobalId, LocalId};
use crate::turboc::types::{Signature, Type};

#[derive(Clone)]
pub enum Symbol {
    Variable(Binding),
    Constant(i64, Type),
    Type(Declared),
    /// More than one only in C++.
    Functions(Vec<CallableId>),
    Field(Rc<Field>),
    /// C++: a member of a union that has no name.
    Part(Slot, Rc<Field>),
    /// The program declares it and defines it nowhere, so it had better be the library's.
    Undefined,
}

#[derive(Clone, Copy)]
pub struct Binding {
    pub slot: Slot,
    pub is_const: bool,
    /// The variable holds the address of what the name means.
    pub is_reference: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Slot {
    Global(GlobalId),
    Local(LocalId),
}

#[derive(Clone)]
pub struct Entry {
    pub symbol: Symbol,
    pub place: Place,
    /// How many names were declared before it.
    pub order: u32,
    /// Another declaration may take the name, as from the variable of a `for` that has ended.
    pub is_weak: bool,
    pub access: Access,
}

#[derive(Default)]
pub struct Scope {
    pub names: FxHashMap<Arc<str>, Entry>,
    pub tags: FxHashMap<Arc<str>, Type>,
    /// What must be done on leaving it, in the order of declaration.
    pub cleanups: Vec<Rc<Cleanup>>,
    /// Its closing brace.
    pub end: Place,
}

pub struct FileScope {
    pub language: Language,
    pub headers: Vec<String>,
    /// The names that it defines as `static`.
    pub statics: FxHashSet<Arc<str>>,
    pub own: Scope,
    pub built_in: Scope,
    /// Those of the library's routines that it has used.
    pub signatures: Vec<(RoutineId, Arc<Signature>)>,
}

impl FileScope {
    pub fn new(language: Language, headers: Vec<String>, statics: FxHashSet<Arc<str>>) -> Self {
        let (own, built_in, signatures) = Default::default();
        Self { language, headers, statics, own, built_in, signatures }
    }
}

impl Checker<'_> {
    pub(super) fn file(&self) -> &FileScope {
        &self.program.files[self.body.file]
    }

    /// Where a declaration goes that is not a class's.
    pub(super) fn block_scope(&mut self) -> &mut Scope {
        let file = &mut self.program.files[self.body.file];
        let outermost = if self.body.is_built_in { &mut file.built_in } else { &mut file.own };
        self.body.scopes.last_mut().unwrap_or(outermost)
    }

    /// Where a declaration goes.
    pub(super) fn scope(&mut self) -> &mut Scope {
        match self.body.cpp.open_class {
            Some(class) => &mut self.layout_mut(class).scope,
            None => self.block_scope(),
        }
    }

    pub(super) fn file_scopes(&self) -> impl Iterator<Item = &Scope> {
        [&self.file().own, &self.file().built_in].into_iter().skip(self.body.is_built_in.into())
    }

    /// From the innermost.
    pub(super) fn scopes(&self) -> impl Iterator<Item = &Scope> {
        let classes = self.enclosing_classes().into_iter().map(|class| &self.layout(class).scope);
        self.body.scopes.iter().rev().chain(classes).chain(self.file_scopes())
    }

    pub(super) fn entry(&mut self, symbol: Symbol, place: Place) -> Entry {
        self.program.declared += 1;
        Entry {
            symbol,
            place,
            order: self.program.declared,
            is_weak: false,
            access: self.body.cpp.access,
        }
    }

    /// Gives a name a meaning, whatever it had.
    pub(super) fn bind(&mut self, name: &Name, symbol: Symbol) {
        let entry = self.entry(symbol, name.place);
        self.scope().names.insert(name.text.clone(), entry);
    }

    /// Gives a name its first meaning in this scope.
    pub(super) fn declare(&mut self, name: &Name, symbol: Symbol) -> Result<()> {
        if let Some(earlier) = self.scope().names.get(&name.text).filter(|entry| !entry.is_weak) {
            let earlier = earlier.place;
            return Err(self.twice(name, earlier));
        }
        self.bind(name, symbol);
        Ok(())
    }

    pub(super) fn twice(&self, name: &Name, earlier: Place) -> Box<Diagnostic> {
        let error = Diagnostic::error(name.place, format!("'{}' is defined twice", name.text));
        match self.is_built_in(earlier) {
            true => error.note("Turbo C's headers have the name already").into(),
            false => error.related(earlier, "it was first defined here").into(),
        }
    }

    pub(super) fn lookup(&self, name: &Name) -> Result<Option<&Entry>> {
        if !name.classes.is_empty() {
            return self.lookup_qualified(name);
        }
        let in_blocks = self.body.scopes.iter().rev().find_map(|scope| scope.names.get(&name.text));
        if in_blocks.is_some() {
            return Ok(in_blocks);
        }
        Ok(self.lookup_in_classes(name)?.or_else(|| self.lookup_in_file(&name.text)))
    }

    /// A body is checked after all of its file, but may use only the functions of what follows it.
    pub(super) fn lookup_in_file(&self, name: &str) -> Option<&Entry> {
        let is_visible =
            |entry: &&Entry| self.is_earlier(entry) || matches!(entry.symbol, Symbol::Functions(_));
        self.file_scopes().find_map(|scope| scope.names.get(name).filter(is_visible))
    }

    pub(super) fn is_earlier(&self, entry: &Entry) -> bool {
        self.body.horizon.is_none_or(|horizon| entry.order <= horizon)
    }

    pub(super) fn undeclared(&self, name: &Name, is_called: bool) -> Box<Diagnostic> {
        let text = &*name.text;
        let message = match is_called {
            true => format!("there is no function '{text}', in the program or in the library"),
            false => format!("'{text}' has not been declared"),
        };
        let error = Diagnostic::error(name.place, message);
        if let Some(entry) = self.file().own.names.get(text) {
            return match entry.symbol {
                Symbol::Undefined => Diagnostic::error(
                    name.place,
                    format!("'{text}' is declared, but never defined"),
                )
                .note("if it is in another file, name that file too"),
                _ => error.related(entry.place, "its declaration comes too late"),
            }
            .into();
        }
        if let Some(advice) = self.cpp_advice(text) {
            return error.note(advice).into();
        }
        if let Some(header) = preprocess::defining_header(text) {
            return error.note(format!("it needs #include <{header}>")).into();
        }
        let declared = self.scopes().flat_map(|scope| scope.names.keys().map(|name| &**name));
        let routines = library::names().filter(|_| is_called).map(|name| -> &str { name });
        let keywords = ["if", "while", "switch", "return", "sizeof", "break", "continue"];
        error.suggest(text, declared.chain(routines).chain(keywords)).into()
    }
}
