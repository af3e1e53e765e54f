//! Declarations of variables and of type names.

use std::sync::Arc;

use super::build::{self, node};
use super::initialiser::is_constant;
use super::scope::{Binding, Slot, Symbol};
use super::types::Declared;
use super::{Checker, External};
use crate::turboc::diagnostic::{Result, fail};
use crate::turboc::parse::syntax::{Base, Declaration, InitDeclarator, Initialiser, Name, Storage};
use crate::turboc::source::Place;
use crate::turboc::tree::{Expression, GlobalId, Kind, Operator, Variable};
use crate::turboc::types::Type;

/// What the checker knows of a global, beyond what the tree keeps.
#[derive(Default)]
pub struct GlobalFacts {
    /// The file that defined it.
    pub definer: Option<usize>,
    pub initialised_at: Option<Place>,
    /// Its value, if it is a constant.
    pub value: Option<Kind>,
}

impl Checker<'_> {
    pub(super) fn declaration(&mut self, declaration: &Declaration) -> Result<()> {
        let specifiers = &declaration.specifiers;
        let base = self.base_type(specifiers)?;
        if self.is_cpp() && declaration.declarators.is_empty() {
            return self.anonymous_union(specifiers, base.ty);
        }
        for item in &declaration.declarators {
            let Some(name) = item.declarator.name.as_ref().filter(|_| item.width.is_none()) else {
                return fail(item.declarator.place, "only a structure's member can be a bit field");
            };
            if !name.classes.is_empty() {
                self.static_member_definition(name, base.clone(), item)?;
                continue;
            }
            let mut declared =
                self.derived(base.clone(), &item.declarator.derivations, name.place)?;
            if let (Base::Deduced, Some(Initialiser::Expression(value))) =
                (&specifiers.base, item.initialiser.as_deref())
            {
                declared.ty = self.expression(value).map(|value| self.value(value).ty)?;
            }
            match (specifiers.storage, &declared.ty) {
                (Storage::Typedef, _) => self.typedef(name, declared)?,
                (_, Type::Function(_)) if item.initialiser.is_some() => {
                    return fail(
                        name.place,
                        format!("'{}' is a function, and takes no value", name.text),
                    );
                }
                (_, Type::Function(signature)) => {
                    self.declare_function(&item.declarator, name, signature.clone(), false)?;
                }
                (storage, _) if storage == Storage::Extern || self.body.scopes.is_empty() => {
                    self.global_variable(name, declared, storage, item.initialiser.as_deref())?;
                }
                (Storage::Static, _) => {
                    self.static_local(name, declared, item.initialiser.as_deref())?
                }
                _ if declared.lengths.is_empty() => self.local_variable(name, declared, item)?,
                _ => self.variable_length_array(name, declared, item)?,
            }
        }
        Ok(())
    }

    pub(super) fn typedef(&mut self, name: &Name, declared: Declared) -> Result<()> {
        declared.require_fixed()?;
        if let Type::Record(id) = declared.ty
            && self.layout(id).tag.is_empty()
        {
            self.program.records[id.0 as usize].name = name.text.to_string();
        }
        match self.scope().names.get(&name.text) {
            Some(entry) if matches!(entry.symbol, Symbol::Type(_)) => {
                self.bind(name, Symbol::Type(declared))
            }
            _ => self.declare(name, Symbol::Type(declared))?,
        }
        self.lend_to_outer_scope(name);
        Ok(())
    }

    pub(super) fn add_global(&mut self, name: Arc<str>, ty: Type, place: Place) -> Slot {
        let scope_end = self.body.scopes.last().map(|scope| scope.end);
        self.program.globals.push(Variable { name, ty, place, scope_end });
        self.program.global_facts.push(GlobalFacts::default());
        Slot::Global(GlobalId(self.program.globals.len() as u32 - 1))
    }

    /// The type of the variable that a declaration makes.
    pub(super) fn stored_type(&self, declared: &Declared) -> Type {
        if declared.is_reference {
            self.pointer_to(declared.ty.clone())
        } else {
            declared.ty.clone()
        }
    }

    /// Whether some file defines a name that this one may use.
    pub(super) fn is_defined(&self, name: &str) -> bool {
        self.file().statics.contains(name)
            || !self.body.is_built_in && self.program.defined.contains(name)
    }

    /// What a name means to the whole file, or if `is_shared` to the whole program.
    pub(super) fn linked(&self, name: &Name, is_shared: bool) -> Option<Symbol> {
        let in_file = self.file_scopes().next().and_then(|scope| scope.names.get(&name.text));
        let in_file = in_file.filter(|entry| !entry.is_weak).map(|entry| &entry.symbol);
        let external = External { name: name.text.clone(), is_built_in: self.body.is_built_in };
        let in_file = in_file.filter(|symbol| !matches!(symbol, Symbol::Undefined));
        in_file.or_else(|| self.program.externals.get(&external).filter(|_| is_shared)).cloned()
    }

    pub(super) fn share(&mut self, name: &Name, symbol: Symbol) {
        let external = External { name: name.text.clone(), is_built_in: self.body.is_built_in };
        self.program.externals.insert(external, symbol);
    }

    /// Binds a name that may be declared again and again. Its first declaration says who can see it.
    pub(super) fn redeclare(&mut self, name: &Name, symbol: Symbol) {
        match self.scope().names.get_mut(&name.text).filter(|entry| !entry.is_weak) {
            Some(entry) => entry.symbol = symbol,
            None => self.bind(name, symbol),
        }
    }

    /// The error for a name that is already something else.
    pub(super) fn clash<T>(&self, name: &Name) -> Result<T> {
        match self.lookup_in_file(&name.text) {
            Some(earlier) => Err(self.twice(name, earlier.place)),
            None => fail(name.place, format!("another file gives '{}' another meaning", name.text)),
        }
    }

    /// As in old C, a global may be defined many times, if only one of them gives it a value.
    fn global_variable(
        &mut self,
        name: &Name,
        declared: Declared,
        storage: Storage,
        initialiser: Option<&Initialiser>,
    ) -> Result<()> {
        declared.require_fixed()?;
        let is_definition = storage != Storage::Extern || initialiser.is_some();
        if !is_definition && !self.is_defined(&name.text) {
            self.redeclare(name, Symbol::Undefined);
            return Ok(());
        }
        let is_private_constant = self.is_cpp() && declared.is_const && storage != Storage::Extern;
        let is_shared = !self.file().statics.contains(&name.text) && !is_private_constant;
        let ty = self.stored_type(&declared);
        let slot = match self.linked(name, is_shared) {
            Some(Symbol::Variable(binding)) => binding.slot,
            Some(_) => return self.clash(name),
            None => self.add_global(name.text.clone(), ty.clone(), name.place),
        };
        let binding =
            Binding { slot, is_const: declared.is_const, is_reference: declared.is_reference };
        self.redeclare(name, Symbol::Variable(binding));
        if is_shared {
            self.share(name, Symbol::Variable(binding));
        }
        if is_definition { self.define_global(name, binding, ty, initialiser) } else { Ok(()) }
    }

    pub(super) fn define_global(
        &mut self,
        name: &Name,
        binding: Binding,
        ty: Type,
        initialiser: Option<&Initialiser>,
    ) -> Result<()> {
        let Slot::Global(GlobalId(index)) = binding.slot else { return Ok(()) };
        let (facts, known) =
            (&self.program.global_facts[index as usize], &self.program.globals[index as usize]);
        let (is_first, is_larger) =
            (facts.definer.is_none(), self.size(&ty) > self.size(&known.ty));
        let are_arrays = matches!((&ty, &known.ty), (Type::Array(..), Type::Array(..)));
        match (facts.initialised_at, initialiser) {
            // Two files include the same header.
            (Some(earlier), _) if earlier == name.place => return Ok(()),
            (Some(earlier), Some(_)) => return Err(self.twice(name, earlier)),
            _ if facts.definer == Some(self.body.file) && ty != known.ty && !are_arrays => {
                return Err(self.twice(name, known.place));
            }
            (None, _) if is_first && !(are_arrays && self.size(&ty) == 0) || is_larger => {
                let variable = &mut self.program.globals[index as usize];
                (variable.ty, variable.place, variable.scope_end) = (ty.clone(), name.place, None);
            }
            _ => {}
        }
        self.require_complete(&ty, name.place)?;
        let facts = &mut self.program.global_facts[index as usize];
        facts.definer = Some(self.body.file);
        facts.initialised_at = initialiser.map(|_| name.place).or(facts.initialised_at);
        if is_first || initialiser.is_some() {
            let rest = self.initialise_static(name, binding, initialiser)?;
            self.body.statements.extend(rest.map(build::statement));
            self.destroy_at_exit(binding, None)?;
        }
        Ok(())
    }

    /// Sets the constant parts before the program starts, and gives what sets the rest.
    fn initialise_static(
        &mut self,
        name: &Name,
        binding: Binding,
        initialiser: Option<&Initialiser>,
    ) -> Result<Option<Expression>> {
        let mut steps =
            self.wanting_constant(|checker| checker.first_value(name, binding, initialiser))?;
        let constants = steps.extract_if(.., |step| is_constant(step));
        self.program.constants.extend(constants.map(build::statement));
        match steps.first() {
            None => Ok(None),
            Some(_) if self.is_cpp() => {
                Ok(Some(self.with_temporaries_destroyed(self.steps(steps, name.place))))
            }
            Some(_) => fail(
                name.place,
                format!(
                    "'{}' is set before the program runs, so its value must be a constant",
                    name.text
                ),
            ),
        }
    }

    /// The steps that give a new variable its value.
    fn first_value(
        &mut self,
        name: &Name,
        binding: Binding,
        initialiser: Option<&Initialiser>,
    ) -> Result<Vec<Expression>> {
        let variable = self.variable(binding.slot, name.place);
        let steps = match initialiser {
            _ if binding.is_reference => {
                vec![self.initialise_reference(name, variable, initialiser)?]
            }
            Some(initialiser) => self.initialise(binding.slot, initialiser, name.place)?,
            None => self.construct_by_default(variable)?.into_iter().collect(),
        };
        if let (true, [Expression { kind: Kind::Assign { value, .. }, ty, .. }]) =
            (binding.is_const, &steps[..])
            && matches!(value.kind, Kind::Int(_) | Kind::Float(_))
            && *ty == self.variable(binding.slot, name.place).ty
        {
            match binding.slot {
                Slot::Global(id) => {
                    self.program.global_facts[id.0 as usize].value = Some(value.kind.clone())
                }
                slot => drop(self.body.values.insert(slot, value.kind.clone())),
            }
        }
        Ok(steps)
    }

    /// Makes a variable of a block, with `add`.
    fn block_variable(
        &mut self,
        name: &Name,
        declared: &Declared,
        add: fn(&mut Self, Arc<str>, Type, Place) -> Slot,
    ) -> Result<Binding> {
        let ty = self.stored_type(declared);
        self.require_complete(&ty, name.place)?;
        let slot = add(self, name.text.clone(), ty, name.place);
        let binding =
            Binding { slot, is_const: declared.is_const, is_reference: declared.is_reference };
        self.declare(name, Symbol::Variable(binding)).map(|()| binding)
    }

    fn static_local(
        &mut self,
        name: &Name,
        declared: Declared,
        initialiser: Option<&Initialiser>,
    ) -> Result<()> {
        declared.require_fixed()?;
        let binding = self.block_variable(name, &declared, Self::add_global)?;
        let Some(rest) = self.initialise_static(name, binding, initialiser)? else {
            return self.destroy_at_exit(binding, None);
        };
        // C++ works the value out when the declaration is first reached.
        let flag = self.add_global("".into(), self.int_type(), name.place);
        let is_made = self.variable(flag, name.place);
        let first_time = self
            .steps(vec![build::assign(is_made.clone(), self.int(1, name.place)), rest], name.place);
        self.emit(build::conditional(
            is_made.clone(),
            self.steps(Vec::new(), name.place),
            first_time,
        ));
        self.destroy_at_exit(binding, Some(is_made))
    }

    fn local_variable(
        &mut self,
        name: &Name,
        declared: Declared,
        item: &InitDeclarator,
    ) -> Result<()> {
        if matches!(declared.ty, Type::Array(_, 0))
            && item.initialiser.is_none()
            && item.declarator.lacks_length()
        {
            return fail(
                name.place,
                format!("the array '{}' needs a length, or values to count", name.text),
            );
        }
        let binding = self.block_variable(name, &declared, Self::add_local)?;
        let first_value =
            |checker: &mut Self| checker.first_value(name, binding, item.initialiser.as_deref());
        let mut steps =
            if binding.is_const { self.wanting_constant(first_value) } else { first_value(self) }?;
        if let Some(last) = steps.pop() {
            let all = Expression { place: name.place, ..build::sequence(steps, last) };
            let all = self.end_of_declaration(all, binding);
            self.emit(all);
        }
        self.destroy_at_end_of_scope(binding)
    }

    /// An array whose length is worked out at run time is a pointer into the heap. With two lengths,
    /// it points to a pointer for each row.
    fn variable_length_array(
        &mut self,
        name: &Name,
        declared: Declared,
        item: &InitDeclarator,
    ) -> Result<()> {
        if declared.lengths.len() > 2 || item.initialiser.is_some() || declared.is_reference {
            return declared.require_fixed();
        }
        let (place, long, mut steps) = (name.place, self.long_type(), Vec::new());
        let element =
            declared.lengths.iter().fold(&declared.ty, |ty, _| ty.element().unwrap_or(ty));
        self.require_complete(element, place)?;
        let mut factors = vec![self.long(self.size(element).into(), place)];
        for length in &declared.lengths {
            factors.push(self.saved(self.convert(length.clone(), &long), &mut steps));
        }
        let product = |x, y| build::binary(Operator::Multiply, x, y, place);
        let size = factors.iter().cloned().fold(self.long(1, place), product);
        let room = self.call_library(
            if factors.len() == 2 { "__allocate" } else { "__allocate_rows" },
            factors,
            place,
        )?;
        let Binding { slot, .. } = self.block_variable(name, &declared, Self::add_local)?;
        let array = self.variable(slot, place);
        self.emit(build::sequence(
            steps,
            build::assign(array.clone(), self.convert(room, &declared.ty)),
        ));
        let release = self.call_library("free", vec![array.clone()], place)?;
        let forget = build::assign(array, self.zero(&declared.ty, place));
        self.add_cleanup(node(Kind::Sequence(vec![release, forget]), declared.ty, place));
        self.body.sizes.insert(slot, size);
        Ok(())
    }
}
