//! Functions: their declarations, and the checking of their bodies.

use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::build::node;
use super::jump::Jumps;
use super::scope::{Binding, Scope, Slot, Symbol};
use super::types::Declared;
use super::{Checker, cpp};
use crate::turboc::diagnostic::{Diagnostic, Result, fail};
use crate::turboc::parse::syntax::{Declarator, FunctionDefinition, Name};
use crate::turboc::source::Place;
use crate::turboc::tree::{Expression, Function, FunctionId, Kind, Statement, Variable};
use crate::turboc::types::{References, Signature, Type};

/// An index into the functions that have been declared. Only those that are used, or that the user
/// wrote, get a [`FunctionId`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct CallableId(usize);

pub struct Callable {
    pub name: Arc<str>,
    pub place: Place,
    /// That of its definition, once that has been seen.
    pub signature: Arc<Signature>,
    /// Its first declaration gave its parameters' types, and as many as its definition has.
    pub has_prototype: bool,
    pub is_interrupt: bool,
    pub definition: Option<Definition>,
    /// With the place where it was first needed.
    pub id: Option<(FunctionId, Place)>,
    pub cpp: cpp::Overload,
}

#[derive(Clone)]
pub struct Definition {
    pub syntax: Rc<FunctionDefinition>,
    pub file: usize,
    /// How many names were declared before it.
    pub horizon: u32,
}

/// A function that is being made.
#[derive(Default)]
pub struct Body {
    pub file: usize,
    pub is_built_in: bool,
    pub name: Arc<str>,
    /// That of its [`Definition`].
    pub horizon: Option<u32>,
    pub result: Option<Declared>,
    pub scopes: Vec<Scope>,
    pub locals: Vec<Variable>,
    /// Those of the innermost statement that has been begun.
    pub statements: Vec<Statement>,
    pub jumps: Jumps,
    /// `const` variables stand for their values, as they must in the length of an array.
    pub wants_constant: bool,
    /// Those of its `const` variables.
    pub values: FxHashMap<Slot, Kind>,
    /// Those of its arrays of variable length.
    pub sizes: FxHashMap<Slot, Expression>,
    pub cpp: cpp::Body,
}

impl Body {
    pub fn in_file(file: usize) -> Self {
        Self { file, ..Self::default() }
    }
}

impl Checker<'_> {
    pub(super) fn callable(&self, id: CallableId) -> &Callable {
        &self.program.callables[id.0]
    }

    pub(super) fn callable_mut(&mut self, id: CallableId) -> &mut Callable {
        &mut self.program.callables[id.0]
    }

    pub(super) fn add_callable(
        &mut self,
        name: &Name,
        signature: Arc<Signature>,
        has_prototype: bool,
    ) -> CallableId {
        self.program.callables.push(Callable {
            name: name.text.clone(),
            place: name.place,
            signature,
            has_prototype,
            is_interrupt: false,
            definition: None,
            id: None,
            cpp: cpp::Overload::default(),
        });
        CallableId(self.program.callables.len() - 1)
    }

    /// A function as an expression. Its first use puts it in the queue to be checked.
    pub(super) fn function(&mut self, callable: CallableId, place: Place) -> Expression {
        let id = self.callable(callable).id.map(|(id, _)| id).unwrap_or_else(|| {
            let id = FunctionId(self.program.functions.len() as u32);
            self.program.functions.push(None);
            self.program.unchecked.push_back(callable);
            self.callable_mut(callable).id = Some((id, place));
            id
        });
        node(Kind::Function(id), Type::Function(self.callable(callable).signature.clone()), place)
    }

    /// Gives `None` for a function that the program does not define.
    pub(super) fn declare_function(
        &mut self,
        declarator: &Declarator,
        name: &Name,
        signature: Arc<Signature>,
        is_definition: bool,
    ) -> Result<Option<CallableId>> {
        if !is_definition && !self.is_defined(&name.text) && !self.body.is_built_in {
            self.redeclare(name, Symbol::Undefined);
            return Ok(None);
        }
        let is_shared = !self.file().statics.contains(&name.text);
        let mut all = match self.linked(name, is_shared) {
            Some(Symbol::Functions(all)) => all,
            Some(_) => return self.clash(name),
            None => Vec::new(),
        };
        let known = match self.is_cpp() {
            true => self.same_overload(&all, declarator, &signature),
            false => all.first().copied(),
        };
        let has_prototype =
            declarator.parameters().is_none_or(|parameters| parameters.is_prototype);
        let id = known.unwrap_or_else(|| self.add_callable(name, signature, has_prototype));
        if self.is_cpp() {
            self.note_overload(id, declarator, known.is_none());
        }
        all.extend(known.is_none().then_some(id));
        cpp::count_overloads(&all, name)?;
        if is_shared {
            self.share(name, Symbol::Functions(all.clone()));
        }
        self.redeclare(name, Symbol::Functions(all));
        Ok(Some(id))
    }

    pub(super) fn function_definition(
        &mut self,
        definition: &Rc<FunctionDefinition>,
    ) -> Result<()> {
        let FunctionDefinition { specifiers, declarator, .. } = &**definition;
        let Some(name) = &declarator.name else { return Ok(()) };
        let base = self.base_type(specifiers)?;
        if !name.classes.is_empty() {
            return self.member_definition(name, base, definition);
        }
        let Type::Function(signature) = self.fixed_type(base, declarator)?.ty else {
            return Ok(());
        };
        match self.declare_function(declarator, name, signature.clone(), true)? {
            Some(id) => self.define(id, name, signature, definition),
            None => Ok(()),
        }
    }

    pub(super) fn define(
        &mut self,
        id: CallableId,
        name: &Name,
        mut signature: Arc<Signature>,
        syntax: &Rc<FunctionDefinition>,
    ) -> Result<()> {
        match self.callable(id) {
            // Two files include the same header.
            Callable { definition: Some(earlier), place, .. }
                if *place == name.place && earlier.file != self.body.file =>
            {
                return Ok(());
            }
            Callable { definition: Some(_), place, .. } => return Err(self.twice(name, *place)),
            _ => {}
        }
        let is_interrupt = syntax.specifiers.is_interrupt || syntax.declarator.is_interrupt;
        let exact = Arc::make_mut(&mut signature);
        exact.parameters.get_or_insert_default();
        exact.variadic &= !is_interrupt;
        let definition = Definition {
            syntax: syntax.clone(),
            file: self.body.file,
            horizon: self.program.declared,
        };
        let callable = self.callable_mut(id);
        let count = |signature: &Signature| signature.parameters.as_ref().map(Vec::len);
        callable.has_prototype &= count(&callable.signature) == count(&signature);
        (callable.definition, callable.signature) = (Some(definition), signature);
        (callable.place, callable.is_interrupt) = (name.place, is_interrupt);
        if !self.body.is_built_in {
            self.function(id, name.place);
        }
        Ok(())
    }

    pub(super) fn function_body(&mut self, callable: CallableId) -> Result<()> {
        let Callable { name, place, signature, definition, id, is_interrupt, .. } =
            self.callable(callable);
        let (Some((id, first_use)), place, interrupt) = (*id, *place, *is_interrupt) else {
            return Ok(());
        };
        let Some(Definition { syntax, file, horizon }) = definition.clone() else {
            let error = Diagnostic::error(
                first_use,
                format!("'{name}' is declared, but never defined with these parameters"),
            );
            return Err(error.related(place, "it is declared here").into());
        };
        let (name, signature, end) = (name.clone(), signature.clone(), syntax.body.end);
        let result = Declared {
            is_reference: signature.references.result,
            ..signature.result.clone().into()
        };
        self.body = Body {
            is_built_in: self.is_built_in(place),
            horizon: Some(horizon),
            ..Body::in_file(file)
        };
        self.body.name = name.clone();
        self.body.scopes.push(Scope { end, ..Scope::default() });
        if result.ty != Type::Void && !result.is_reference {
            self.require_complete(&result.ty, place)?;
        }
        let result_type = self.hidden_parameters(callable, &result);
        self.body.result = Some(result);
        self.parameters(&syntax.declarator, &signature)?;
        let parameters = self.body.locals.len() as u32;
        self.begin_member_function(callable, &syntax.initialisers)?;
        // Turbo C let a local variable have a parameter's name.
        self.block(&syntax.body)?;
        self.end_function(end)?;
        let Body { locals, statements: body, jumps, .. } =
            std::mem::replace(&mut self.body, Body::in_file(file));
        let (result, variadic, labels) = (result_type, signature.variadic, jumps.labels);
        let function = Function {
            name,
            place,
            end,
            result,
            parameters,
            variadic,
            interrupt,
            locals,
            labels,
            body,
        };
        self.program.functions[id.0 as usize] = Some(function);
        Ok(())
    }

    fn parameters(&mut self, declarator: &Declarator, signature: &Signature) -> Result<()> {
        let mut written =
            declarator.parameters().into_iter().flat_map(|parameters| &parameters.list);
        for (index, ty) in signature.parameters.iter().flatten().enumerate() {
            let name =
                written.next().and_then(|parameter| parameter.type_name.declarator.name.as_ref());
            let place = name.map_or(declarator.place, |name| name.place);
            let is_reference =
                signature.references.parameters.contains(&index) || self.is_passed_by_address(ty);
            let ty = self.stored_type(&Declared { is_reference, ..ty.clone().into() });
            self.require_complete(&ty, place)?;
            let slot = self.add_local(name.map_or("".into(), |name| name.text.clone()), ty, place);
            match name {
                Some(name) if !name.classes.is_empty() => {
                    return fail(place, "a parameter's name cannot have '::'");
                }
                Some(name) => self.declare(
                    name,
                    Symbol::Variable(Binding { slot, is_const: false, is_reference }),
                )?,
                None => {}
            }
        }
        Ok(())
    }

    /// Adds a function of the compiler's own making, which gives no result.
    pub(super) fn add_own_function(&mut self, body: Body, parameters: u32) -> FunctionId {
        let place = self.nowhere();
        self.program.functions.push(Some(Function {
            name: "".into(),
            place,
            end: place,
            result: Type::Void,
            parameters,
            variadic: false,
            interrupt: false,
            locals: body.locals,
            labels: body.jumps.labels,
            body: body.statements,
        }));
        FunctionId(self.program.functions.len() as u32 - 1)
    }

    pub(super) fn own_function(
        &self,
        id: FunctionId,
        parameters: Vec<Type>,
        place: Place,
    ) -> Expression {
        let (parameters, references) = (Some(parameters), References::default());
        let signature = Signature { result: Type::Void, parameters, variadic: false, references };
        node(Kind::Function(id), Type::Function(Arc::new(signature)), place)
    }

    pub(super) fn call_own_function(
        &self,
        id: FunctionId,
        arguments: Vec<Expression>,
        place: Place,
    ) -> Expression {
        let callee =
            self.own_function(id, arguments.iter().map(|it| it.ty.clone()).collect(), place);
        node(Kind::Call { callee: Box::new(callee), arguments }, Type::Void, place)
    }
}
