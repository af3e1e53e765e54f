//! Which of the functions of one name a declaration or a call means.
//!
//! Each argument costs something to fit to its parameter, and the cheapest function is called. A
//! call that C++ would find ambiguous takes the first of the cheapest.

use super::object::names_object;
use crate::turboc::check::Checker;
use crate::turboc::check::function::CallableId;
use crate::turboc::check::types::BOOL;
use crate::turboc::diagnostic::{Result, fail};
use crate::turboc::parse::syntax::{Declarator, Derivation, Name, Parameter};
use crate::turboc::tree::{Expression, Kind};
use crate::turboc::types::{Float, Int, IntKind, Signature, Type};

pub type Cost = u32;

/// Breaks a tie, as between two bases or between a variable and a copy of it.
const SLIGHT: Cost = 1;
/// `char` to `int`, or `float` to `double`.
const PROMOTION: Cost = 200;
const CONVERSION: Cost = 2_000;
/// A constructor or an `operator int`.
pub const BY_CLASS: Cost = 100_000;
/// What C allows and C++ does not, and an argument for `...`.
pub const LENIENCY: Cost = 10_000_000;

/// Whether a class's constructors and conversions may be used. C++ allows one for each argument.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Means {
    All,
    BuiltIn,
}

/// Every call weighs all the functions of its name.
pub fn count_overloads(all: &[CallableId], name: &Name) -> Result<()> {
    const MOST: usize = 250;
    if all.len() > MOST {
        return fail(name.place, format!("at most {MOST} functions may have one name"));
    }
    Ok(())
}

/// A function's own `const`, then that of what each parameter points or refers to.
fn constness(declarator: &Declarator) -> Vec<bool> {
    let is_const = |parameter: &Parameter| {
        let mut derivations = parameter.type_name.declarator.derivations.iter();
        parameter.type_name.specifiers.is_const
            && derivations.any(|it| !matches!(it, Derivation::Function(_)))
    };
    declarator
        .parameters()
        .into_iter()
        .flat_map(|it| [it.is_const].into_iter().chain(it.list.iter().map(is_const)))
        .collect()
}

impl Checker<'_> {
    pub(super) fn has_parameters(&self, id: CallableId, signature: &Signature) -> bool {
        let own = &self.callable(id).signature;
        own.parameters.iter().flatten().eq(signature.parameters.iter().flatten())
            && own.references.parameters == signature.references.parameters
    }

    pub(super) fn is_same_overload(
        &self,
        id: CallableId,
        declarator: &Declarator,
        signature: &Signature,
    ) -> bool {
        self.has_parameters(id, signature)
            && self.callable(id).cpp.constness == constness(declarator)
    }

    /// The function that is being declared again. A `const` that differs makes another only if the
    /// first has its body already.
    pub(in crate::turboc::check) fn same_overload(
        &self,
        all: &[CallableId],
        declarator: &Declarator,
        signature: &Signature,
    ) -> Option<CallableId> {
        let exact = all.iter().find(|&&id| self.is_same_overload(id, declarator, signature));
        // A function of a C file has no name here, and no overloads.
        let is_open = |id: CallableId| {
            self.callable(id).definition.is_none() || self.callable(id).cpp.name.is_empty()
        };
        exact
            .or_else(|| all.iter().find(|&&id| self.has_parameters(id, signature) && is_open(id)))
            .copied()
    }

    pub(in crate::turboc::check) fn note_overload(
        &mut self,
        id: CallableId,
        declarator: &Declarator,
        is_new: bool,
    ) {
        let (file, overload) = (self.body.file, &mut self.callable_mut(id).cpp);
        if is_new {
            overload.name = declarator.name.as_ref().map_or("".into(), |name| name.text.clone());
            overload.constness = constness(declarator);
        }
        let parameters = declarator.parameters().map_or(&[][..], |parameters| &parameters.list);
        overload.defaults.resize(parameters.len(), None);
        for (known, parameter) in
            overload.defaults.iter_mut().zip(parameters).filter(|(_, it)| it.default.is_some())
        {
            (*known, overload.file) = (parameter.default.clone(), file);
        }
    }

    pub(super) fn required_arguments(&self, id: CallableId) -> usize {
        let callable = self.callable(id);
        let optional =
            callable.cpp.defaults.iter().rev().take_while(|default| default.is_some()).count();
        callable.signature.parameters.as_ref().map_or(0, Vec::len).saturating_sub(optional)
    }

    pub(super) fn cheapest(
        &self,
        all: &[CallableId],
        arguments: &[Expression],
        means: Means,
    ) -> Option<(Cost, CallableId)> {
        let costs = all.iter().filter_map(|&id| {
            let cost = self.call_cost(
                &self.callable(id).signature,
                self.required_arguments(id),
                arguments,
                means,
            )?;
            let consts =
                self.callable(id).cpp.constness.iter().filter(|is_const| **is_const).count();
            Some((cost, consts, id))
        });
        costs.min_by_key(|&(cost, consts, _)| (cost, consts)).map(|(cost, _, id)| (cost, id))
    }

    pub(super) fn call_cost(
        &self,
        signature: &Signature,
        required: usize,
        arguments: &[Expression],
        means: Means,
    ) -> Option<Cost> {
        let parameters = signature.parameters.as_deref().unwrap_or_default();
        if arguments.len() < required || arguments.len() > parameters.len() && !signature.variadic {
            return None;
        }
        arguments.iter().enumerate().try_fold(0, |sum: Cost, (index, argument)| {
            let cost = match parameters.get(index) {
                Some(ty) if signature.references.parameters.contains(&index) => {
                    self.reference_cost(argument, ty, means)?
                }
                Some(ty) => self.cost(argument, ty, means)?,
                None => LENIENCY,
            };
            Some(sum.saturating_add(cost))
        })
    }

    fn reference_cost(&self, argument: &Expression, ty: &Type, means: Means) -> Option<Cost> {
        match (&argument.ty, ty) {
            (Type::Array(..) | Type::Function(_), _) if self.can_refer(&argument.ty, ty) => Some(0),
            (_, Type::Record(_)) => self.cost(argument, ty, means),
            _ if names_object(argument) && self.can_refer(&argument.ty, ty) => {
                self.cost(argument, ty, means).map(|cost| cost.min(SLIGHT))
            }
            _ => self.cost(argument, ty, means).map(|cost| cost + 2 * SLIGHT),
        }
    }

    fn cost(&self, argument: &Expression, ty: &Type, means: Means) -> Option<Cost> {
        let is_null = match &argument.kind {
            Kind::Convert(number) => matches!(number.kind, Kind::Int(0)),
            kind => matches!(kind, Kind::Int(0)),
        };
        let built_in = match ty {
            Type::Pointer(..) if is_null && argument.ty != *ty => Some(CONVERSION + SLIGHT),
            _ => self.built_in_cost(&argument.ty, ty),
        };
        built_in.or_else(|| {
            let by_operator = || self.conversion(&argument.ty, Some(ty)).map(|(cost, _)| cost);
            let by_constructor = || self.converting_constructor(argument, ty).map(|(cost, _)| cost);
            (means == Means::All)
                .then(|| by_operator().or_else(by_constructor))?
                .map(|cost| cost + BY_CLASS)
        })
    }

    pub(super) fn built_in_cost(&self, from: &Type, to: &Type) -> Option<Cost> {
        Some(match (from, to) {
            (Type::Record(_), _) => self
                .distance(from, to)
                .map(|steps| if steps == 0 { 0 } else { CONVERSION + steps * SLIGHT })?,
            _ if from == to => 0,
            (Type::Int(_), Type::Int(Int { kind: IntKind::Enum(_), .. })) => LENIENCY,
            (Type::Int(_), Type::Int(_)) if self.promoted_type(from) == *to => PROMOTION,
            (Type::Float(Float::Single), Type::Float(Float::Double)) => PROMOTION,
            (Type::Int(x), Type::Int(y)) if x.size <= y.size => CONVERSION,
            (Type::Float(_), Type::Float(_)) | (Type::Int(_), Type::Float(_)) => {
                CONVERSION + SLIGHT
            }
            (Type::Int(_) | Type::Float(_), Type::Int(_)) => CONVERSION + 2 * SLIGHT,
            (Type::Pointer(target, _) | Type::Array(target, _), Type::Pointer(wanted, _)) => {
                self.pointer_cost(target, wanted)
            }
            (Type::Function(_), Type::Pointer(wanted, _)) => self.pointer_cost(from, wanted),
            (Type::Pointer(..) | Type::Array(..), _) if *to == BOOL => 2 * CONVERSION,
            _ => return None,
        })
    }

    fn pointer_cost(&self, target: &Type, wanted: &Type) -> Cost {
        match (self.distance(target, wanted), target, wanted) {
            (Some(0), ..) => 0,
            (Some(steps), ..) => CONVERSION + steps * SLIGHT,
            (_, _, Type::Void) => CONVERSION + PROMOTION,
            (_, Type::Int(x), Type::Int(y)) if x.size == y.size => BY_CLASS / 2,
            _ => LENIENCY,
        }
    }

    /// The `operator TYPE` of a class that best gives `to`, or else any number or pointer.
    pub(super) fn conversion(&self, from: &Type, to: Option<&Type>) -> Option<(Cost, CallableId)> {
        let Type::Record(id) = from else { return None };
        let all =
            self.ancestry(*id).into_iter().flat_map(|class| &self.layout(class).class.conversions);
        let costs = all.filter_map(|&method| {
            let result = &self.callable(method).signature.result;
            Some((
                to.map_or(result.is_scalar().then_some(0), |to| self.built_in_cost(result, to))?,
                method,
            ))
        });
        costs.min_by_key(|(cost, _)| *cost)
    }

    pub(super) fn converting_constructor(
        &self,
        argument: &Expression,
        ty: &Type,
    ) -> Option<(Cost, CallableId)> {
        let Type::Record(id) = ty else { return None };
        let found = self.cheapest(
            &self.layout(*id).class.constructors,
            std::slice::from_ref(argument),
            Means::BuiltIn,
        );
        found.filter(|(cost, _)| *cost < LENIENCY)
    }
}
