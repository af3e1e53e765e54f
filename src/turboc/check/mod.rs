//! The checker: from [`syntax`] to the typed [`Tree`].
//!
//! It goes over the program twice. The first pass reads the declarations of every file, and the
//! second the bodies of the functions. So a call is always fitted to the function's definition,
//! however loosely the function was declared, and nothing is left for a linker to do.
//!
//! All of C++ is in [`cpp`], which the rest calls at the few points where the languages differ.

mod build;
mod call;
mod convert;
mod cpp;
mod declaration;
mod expression;
mod function;
mod initialiser;
mod jump;
mod library;
mod operator;
mod record;
mod scope;
mod statement;
mod types;
mod warning;

use std::collections::VecDeque;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::diagnostic::{Diagnostic, Result, fail};
use super::model::Model;
use super::parse::syntax::{self, Item, Storage};
use super::source::{Language, Place, Sources};
use super::tree::{Function, FunctionId, Kind, Statement, Tree, Variable};
use super::types::{Record, Type};
use declaration::GlobalFacts;
use function::{Body, Callable, CallableId};
use record::Layout;
use scope::{FileScope, Symbol};

const MOST_ERRORS: usize = 5;
/// The expressions that a program may come to. Default arguments and destructors are written out
/// wherever they apply, so the length of the source does not bound this.
const MOST_EXPRESSIONS: usize = 1_000_000;
const DEEPEST: usize = 4000;

/// The tree and the warnings, or the errors.
pub type Outcome = std::result::Result<(Tree, Vec<Diagnostic>), Vec<Diagnostic>>;

/// A file that has been parsed.
pub struct Unit {
    pub language: Language,
    /// Those of our headers that it includes.
    pub headers: Vec<String>,
    pub items: Vec<Item>,
}

pub fn check(sources: &mut Sources, units: Vec<Unit>, model: Model) -> Outcome {
    let mut checker =
        Checker { sources, model, program: Program::default(), body: Body::default() };
    checker.program.defined = units.iter().flat_map(|unit| defined_names(unit, false)).collect();
    for unit in units {
        let start = checker.unit(unit).map_err(|error| vec![*error])?;
        checker.program.starts.extend(start);
    }
    checker.bodies()?;
    checker.finish().map_err(|error| vec![*error])
}

struct Checker<'a> {
    sources: &'a mut Sources,
    model: Model,
    program: Program,
    /// The function that is being checked. Outside any, the one that initialises the file's globals.
    body: Body,
}

/// All that is known of the program so far.
#[derive(Default)]
struct Program {
    files: Vec<FileScope>,
    /// The names that the user's files define for each other.
    defined: FxHashSet<Arc<str>>,
    /// What those names mean, and likewise the library's.
    externals: FxHashMap<External, Symbol>,
    records: Vec<Record>,
    /// One for each record.
    layouts: Vec<Layout>,
    /// Where each enumeration is defined, and its number.
    enums: FxHashMap<Place, u16>,
    globals: Vec<Variable>,
    /// One for each global.
    global_facts: Vec<GlobalFacts>,
    callables: Vec<Callable>,
    /// `None` until the body has been checked.
    functions: Vec<Option<Function>>,
    unchecked: VecDeque<CallableId>,
    /// The assignments that give globals constant values.
    constants: Vec<Statement>,
    /// The functions that give them the rest.
    starts: Vec<FunctionId>,
    /// The parts of the library that are written in C, and have been compiled.
    library_files: Vec<&'static str>,
    /// How many names have been declared.
    declared: u32,
    expressions: usize,
    depth: usize,
    warnings: Vec<Diagnostic>,
    cpp: cpp::Program,
}

/// A name that files share. The library's are apart from the user's, so neither disturbs the other.
#[derive(Clone, PartialEq, Eq, Hash)]
struct External {
    name: Arc<str>,
    is_built_in: bool,
}

impl Checker<'_> {
    /// The first pass over a file. Gives the function that initialises its globals, if it needs one.
    fn unit(&mut self, unit: Unit) -> Result<Option<FunctionId>> {
        let statics = defined_names(&unit, true).collect();
        self.program.files.push(FileScope::new(unit.language, unit.headers, statics));
        let outer = std::mem::replace(&mut self.body, Body::in_file(self.program.files.len() - 1));
        if self.is_cpp() {
            self.declare_cpp_constants();
        }
        let result = unit.items.iter().try_for_each(|item| self.item(item));
        let body = std::mem::replace(&mut self.body, outer);
        result.map(|()| (!body.statements.is_empty()).then(|| self.add_own_function(body, 0)))
    }

    fn item(&mut self, item: &Item) -> Result<()> {
        match item {
            Item::Declaration(declaration) => {
                self.body.is_built_in = self.is_built_in(declaration.specifiers.place);
                self.declaration(declaration)
            }
            Item::Function(definition) => {
                self.body.is_built_in = self.is_built_in(definition.specifiers.place);
                self.function_definition(definition)
            }
            Item::Access(_) => Ok(()),
        }
    }

    /// The second pass. A function's first error ends its check, and the next function is begun.
    fn bodies(&mut self) -> std::result::Result<(), Vec<Diagnostic>> {
        let mut errors: Vec<Diagnostic> = Vec::new();
        while errors.len() < MOST_ERRORS
            && let Some(callable) = self.program.unchecked.pop_front()
        {
            if let Err(error) = self.function_body(callable)
                && errors.iter().all(|earlier| earlier.message != error.message)
            {
                errors.push(*error);
            }
        }
        if errors.is_empty() { Ok(()) } else { Err(errors) }
    }

    fn finish(mut self) -> Result<(Tree, Vec<Diagnostic>)> {
        let main = self.main()?;
        let mut body =
            Body { statements: std::mem::take(&mut self.program.constants), ..Body::default() };
        body.statements.extend(self.destructors_at_exit()?);
        for start in std::mem::take(&mut self.program.starts) {
            let call = self.call_own_function(start, Vec::new(), self.nowhere());
            body.statements.push(build::statement(call));
        }
        let initialiser = self.add_own_function(body, 0);
        let Program { records, mut globals, functions, mut warnings, .. } = self.program;
        for global in &mut globals {
            if let Type::Array(_, count @ 0) = &mut global.ty {
                *count = 1;
            }
        }
        warnings.sort_by_key(|warning| warning.place);
        let functions = functions.into_iter().flatten().collect();
        Ok((Tree { model: self.model, records, globals, functions, initialiser, main }, warnings))
    }

    fn main(&mut self) -> Result<FunctionId> {
        let place = Place { file: self.sources.units()[0], line: 1, column: 1 };
        let symbol =
            self.program.externals.get(&External { name: "main".into(), is_built_in: false });
        if let Some(Symbol::Functions(all)) = symbol
            && let Some(&main) = all.iter().find(|&&it| self.callable(it).definition.is_some())
            && let Kind::Function(id) = self.function(main, place).kind
        {
            return Ok(id);
        }
        let error = Diagnostic::error(place, "the program has no main function");
        let is_meant =
            |it: &&Callable| strsim::osa_distance(&it.name.to_ascii_lowercase(), "main") <= 1;
        Err(match self.program.callables.iter().filter(|it| it.name.len() < 6).find(is_meant) {
            Some(meant) => Diagnostic { place: meant.place, ..error }.note("did you mean 'main'?"),
            None => error.note("if it is in another file, name that file too"),
        }
        .into())
    }

    fn is_cpp(&self) -> bool {
        self.file().language == Language::CPlusPlus
    }

    fn is_built_in(&self, place: Place) -> bool {
        self.sources.file(place.file).built_in
    }

    /// A place for what the compiler makes up, and which is in none of the user's files.
    fn nowhere(&self) -> Place {
        let file = self.sources.files().find(|(_, file)| file.built_in).map(|(file, _)| file);
        Place { file: file.unwrap_or_default(), line: 1, column: 1 }
    }

    /// Counts one more expression against the limits, while `work` makes it.
    fn counted<T>(&mut self, place: Place, work: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.program.expressions += 1;
        if self.program.expressions > MOST_EXPRESSIONS {
            return fail(
                place,
                format!("the program passes the limit of {MOST_EXPRESSIONS} expressions"),
            );
        }
        if self.program.depth == DEEPEST {
            return fail(place, format!("this is nested more than {DEEPEST} deep"));
        }
        self.program.depth += 1;
        let result = work(self);
        self.program.depth -= 1;
        result
    }
}

/// The variables and functions that a file defines: the `static` ones, or the others.
fn defined_names(unit: &Unit, are_static: bool) -> impl Iterator<Item = Arc<str>> {
    let mut declarators: Vec<(Storage, &syntax::Declarator)> = Vec::new();
    for item in &unit.items {
        match item {
            Item::Function(function) => {
                declarators.push((function.specifiers.storage, &function.declarator))
            }
            Item::Declaration(syntax::Declaration { specifiers, declarators: all }) => {
                let is_defined = |it: &&syntax::InitDeclarator| {
                    (it.declarator.parameters().is_none() || specifiers.storage == Storage::Static)
                        && specifiers.storage != Storage::Typedef
                        && (specifiers.storage != Storage::Extern || it.initialiser.is_some())
                };
                declarators.extend(
                    all.iter().filter(is_defined).map(|it| (specifiers.storage, &it.declarator)),
                );
            }
            Item::Access(_) => {}
        }
    }
    let chosen = declarators
        .into_iter()
        .filter(move |(storage, _)| (*storage == Storage::Static) == are_static);
    let names = chosen.filter_map(|(_, declarator)| declarator.name.as_ref());
    names.filter(|name| name.classes.is_empty()).map(|name| name.text.clone())
}
