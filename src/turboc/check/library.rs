//! Names that a file uses without defining them: another file's, or the library's.

use std::sync::Arc;

use super::build::node;
use super::function::Body;
use super::scope::Symbol;
use super::{Checker, External, Unit};
use crate::turboc::diagnostic::{Result, fail};
use crate::turboc::library::{self, RoutineId};
use crate::turboc::parse::syntax::{Item, Name, Rank};
use crate::turboc::source::{Language, Place};
use crate::turboc::tree::{Expression, Kind};
use crate::turboc::types::{Signature, Type};
use crate::turboc::{parse, preprocess};

const SUPPORT: (&str, &str) = ("support.c", include_str!("support.c"));

const MACROS: [&str; 7] = ["abs", "random", "randomize", "getc", "putc", "getchar", "putchar"];

impl Checker<'_> {
    pub(super) fn includes(&self, header: &str) -> bool {
        self.file().headers.iter().any(|included| included == header)
    }

    pub(super) fn external(&mut self, name: &Name) -> Result<Option<Expression>> {
        let external = External { name: name.text.clone(), is_built_in: self.body.is_built_in };
        match self.program.externals.get(&external) {
            Some(functions @ Symbol::Functions(_)) if !external.is_built_in => {
                self.meaning(functions.clone(), name).map(Some)
            }
            _ => self.library_name(name),
        }
    }

    /// A routine, or something that the library defines in C, which is compiled when first needed.
    pub(super) fn library_name(&mut self, name: &Name) -> Result<Option<Expression>> {
        if let Some(routine) = library::find(&name.text) {
            let signature = self.routine_signature(routine, name.place)?;
            return Ok(Some(node(Kind::Routine(routine), Type::Function(signature), name.place)));
        }
        let external = External { name: name.text.clone(), is_built_in: true };
        let support = name.text.starts_with("__").then_some(SUPPORT);
        if !self.program.externals.contains_key(&external)
            && let Some((file, text)) = library::source(&name.text).or(support)
            && !self.program.library_files.contains(&file)
        {
            self.program.library_files.push(file);
            let file = self.sources.built_in(file, text);
            let text = preprocess::preprocess(self.sources, file, Language::C, self.model)?;
            let items = parse::parse(&text.tokens, Language::C)?;
            let start = self.unit(Unit { language: Language::C, headers: text.headers, items })?;
            self.program.starts.splice(0..0, start);
        }
        let symbol = self.program.externals.get(&external).cloned();
        symbol.map(|symbol| self.meaning(symbol, name)).transpose()
    }

    /// The routine that stands for one of Turbo C's macros of this name.
    pub(super) fn library_macro(&mut self, name: &Name) -> Result<Option<Expression>> {
        let was_macro = library::find(&name.text).is_some_and(|routine| {
            routine.header() == "ctype.h" || MACROS.contains(&routine.name())
        });
        if was_macro { self.library_name(name) } else { Ok(None) }
    }

    /// A call that the checker writes, of a function in the library.
    pub(super) fn call_library(
        &mut self,
        name: &str,
        arguments: Vec<Expression>,
        place: Place,
    ) -> Result<Expression> {
        let name = Name { text: name.into(), place, classes: Vec::new() };
        let Some(function) = self.library_name(&name)? else {
            return Err(self.undeclared(&name, true));
        };
        let callee = self.as_callee(function, name.text)?;
        self.plain_call(callee, arguments, place)
    }

    /// Reads a routine's declaration as if it stood in one of the headers that this file includes.
    fn routine_signature(&mut self, routine: RoutineId, place: Place) -> Result<Arc<Signature>> {
        if let Some((_, signature)) =
            self.file().signatures.iter().find(|(known, _)| *known == routine)
        {
            return Ok(signature.clone());
        }
        let tokens =
            preprocess::plain_tokens(&format!("{};", routine.declaration()), self.nowhere().file)?;
        let items = parse::parse(&tokens, Language::C)?;
        let [Item::Declaration(declaration)] = &items[..] else {
            return fail(place, "the library's declaration is not one");
        };
        let in_header = Body { is_built_in: true, ..Body::in_file(self.body.file) };
        let body = std::mem::replace(&mut self.body, in_header);
        let base = self.base_type(&declaration.specifiers);
        let declared =
            base.and_then(|base| self.fixed_type(base, &declaration.declarators[0].declarator));
        self.body = body;
        let Type::Function(mut signature) = declared?.ty else {
            return fail(place, "the library declares no function");
        };
        // Without its header, `strlen` gave an `int`, so `10 - strlen(name)` could be negative.
        if signature.result == self.integer_type(Rank::Int, false)
            && !self.includes(routine.header())
        {
            Arc::make_mut(&mut signature).result = self.int_type();
        }
        self.program.files[self.body.file].signatures.push((routine, signature.clone()));
        Ok(signature)
    }
}
