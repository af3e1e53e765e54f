//! The types that declarations spell, and their names in messages.

use std::sync::Arc;

use super::Checker;
use super::scope::Symbol;
use crate::turboc::diagnostic::{Diagnostic, Result, fail};
use crate::turboc::limits;
use crate::turboc::parse::syntax::{
    self, Base, Declarator, Derivation, Name, Parameters, Rank, Specifiers, TypeName,
};
use crate::turboc::source::Place;
use crate::turboc::tree::{Expression, Kind};
use crate::turboc::types::{Float, Int, IntKind, References, Signature, Type};

pub const CHAR: Type = Type::Int(Int::new(1, true));
pub const BOOL: Type = Type::Int(Int { size: 1, signed: false, kind: IntKind::Bool });
/// The pointers, arrays and parameters that one type may be made of.
const MOST_PARTS: usize = 1000;

/// A type, and what a declaration says beside it.
#[derive(Clone)]
pub struct Declared {
    pub ty: Type,
    pub is_const: bool,
    pub is_reference: bool,
    /// The lengths of an array that are known only at run time, from the innermost. For each, `ty`
    /// has a pointer in place of an array.
    pub lengths: Vec<Expression>,
}

impl From<Type> for Declared {
    fn from(ty: Type) -> Self {
        Self { ty, is_const: false, is_reference: false, lengths: Vec::new() }
    }
}

impl Checker<'_> {
    pub(super) fn integer_type(&self, rank: Rank, signed: bool) -> Type {
        let size = match rank {
            Rank::Char => 1,
            Rank::Short => return Type::Int(Int { size: 2, signed, kind: IntKind::Short }),
            Rank::Int => self.model.int_size(),
            Rank::Long => self.model.long_size(),
            Rank::LongLong => 8,
        };
        Type::Int(Int::new(size as u8, signed))
    }

    pub(super) fn int_type(&self) -> Type {
        self.integer_type(Rank::Int, true)
    }

    pub(super) fn long_type(&self) -> Type {
        self.integer_type(Rank::Long, true)
    }

    /// `size_t`.
    pub(super) fn size_type(&self) -> Type {
        Type::Int(Int::new(self.model.stack_word() as u8, false))
    }

    pub(super) fn pointer_to(&self, ty: Type) -> Type {
        Type::Pointer(Arc::new(ty), self.model.reach(None))
    }

    pub(super) fn size(&self, ty: &Type) -> u32 {
        ty.size(&self.program.records)
    }

    pub(super) fn base_type(&mut self, specifiers: &Specifiers) -> Result<Declared> {
        let mut declared = Declared::from(match &specifiers.base {
            Base::Implicit | Base::Deduced => self.int_type(),
            Base::Void => Type::Void,
            Base::Bool => BOOL,
            Base::Int { rank, signed } => self.integer_type(*rank, *signed),
            Base::Float(float) => Type::Float(*float),
            Base::Record(record) => self.record_type(record, specifiers.is_friend)?,
            Base::Enum(enumeration) => self.enum_type(enumeration)?,
            Base::Named(name) => {
                let named = self.named_type(name)?;
                return Ok(Declared { is_const: named.is_const || specifiers.is_const, ..named });
            }
        });
        declared.is_const = specifiers.is_const;
        Ok(declared)
    }

    pub(super) fn named_type(&self, name: &Name) -> Result<Declared> {
        if let Some(Symbol::Type(declared)) = self.lookup(name)?.map(|entry| &entry.symbol) {
            return Ok(declared.clone());
        }
        match self.tag(&name.text) {
            Some(ty) => Ok(ty.clone().into()),
            None => fail(name.place, format!("'{}' is not a type here", name.text)),
        }
    }

    pub(super) fn tag(&self, tag: &str) -> Option<&Type> {
        self.scopes().find_map(|scope| scope.tags.get(tag))
    }

    pub(super) fn type_name(&mut self, type_name: &TypeName) -> Result<Declared> {
        let base = self.base_type(&type_name.specifiers)?;
        self.fixed_type(base, &type_name.declarator)
    }

    /// The type that a declarator makes of `base`, in which every length must be a constant.
    pub(super) fn fixed_type(
        &mut self,
        base: Declared,
        declarator: &Declarator,
    ) -> Result<Declared> {
        let declared = self.derived(base, &declarator.derivations, declarator.place)?;
        declared.require_fixed().map(|()| declared)
    }

    pub(super) fn derived(
        &mut self,
        mut declared: Declared,
        derivations: &[Derivation],
        place: Place,
    ) -> Result<Declared> {
        for derivation in derivations {
            declared = match derivation {
                Derivation::Reference => Declared { is_reference: true, ..declared },
                Derivation::Array(length) => self.array_of(declared, length.as_ref(), place)?,
                Derivation::Pointer(reach) => {
                    declared.require_fixed()?;
                    Type::Pointer(Arc::new(declared.ty), self.model.reach(*reach)).into()
                }
                Derivation::Function(parameters) => {
                    Type::Function(Arc::new(self.signature(declared, parameters, place)?)).into()
                }
            };
            if parts_left(&declared.ty, MOST_PARTS).is_none() {
                return fail(place, format!("a type may be made of at most {MOST_PARTS} parts"));
            }
        }
        Ok(declared)
    }

    fn array_of(
        &mut self,
        mut element: Declared,
        length: Option<&syntax::Expression>,
        place: Place,
    ) -> Result<Declared> {
        if matches!(element.ty, Type::Void | Type::Function(_)) || element.is_reference {
            return fail(place, "an array cannot hold functions, references or void");
        }
        let length = length.map(|length| self.perhaps_constant(length)).transpose()?;
        if let Some(length) = length.as_ref().filter(|length| !matches!(length.ty, Type::Int(_))) {
            return fail(length.place, "an array's length must be a whole number");
        }
        let count = match length {
            None => 0,
            Some(Expression { kind: Kind::Int(count), .. }) if element.lengths.is_empty() => count,
            Some(length) => {
                element.lengths.push(length);
                return Ok(Declared { ty: self.pointer_to(element.ty), ..element });
            }
        };
        // A length such as 200 * 200 has wrapped, and Turbo C read it as unsigned.
        let count = if count < 0 && self.model.int_size() == 2 && count < -1000 {
            count + 0x10000
        } else {
            count
        };
        if count < 0 {
            return fail(place, "an array's length cannot be negative");
        }
        if count.saturating_mul(self.size(&element.ty).max(1).into()) > limits::MEMORY.into() {
            return fail(
                place,
                format!("this array is larger than the limit of {} MB", limits::MEMORY >> 20),
            );
        }
        Ok(Declared { ty: Type::Array(Arc::new(element.ty), count as u32), ..element })
    }

    fn signature(
        &mut self,
        result: Declared,
        parameters: &Parameters,
        place: Place,
    ) -> Result<Signature> {
        if matches!(result.ty, Type::Array(..) | Type::Function(_)) && !result.is_reference {
            return fail(place, "a function cannot return an array or a function");
        }
        let mut references = References { result: result.is_reference, parameters: Vec::new() };
        let mut types = Vec::new();
        for parameter in &parameters.list {
            let declared = self.parameter_type(&parameter.type_name)?;
            references.parameters.extend(declared.is_reference.then_some(types.len()));
            types.push(declared.ty);
        }
        let types = (parameters.is_prototype || !types.is_empty()).then_some(types);
        Ok(Signature {
            result: result.ty,
            parameters: types,
            variadic: parameters.variadic,
            references,
        })
    }

    /// An array or a function is passed as a pointer.
    fn parameter_type(&mut self, type_name: &TypeName) -> Result<Declared> {
        let (base, declarator) = (self.base_type(&type_name.specifiers)?, &type_name.declarator);
        if let [inner @ .., Derivation::Array(_)] = &declarator.derivations[..] {
            let element = self.derived(base, inner, declarator.place)?;
            return element.require_fixed().map(|()| self.pointer_to(element.ty).into());
        }
        let declared = self.fixed_type(base, declarator)?;
        Ok(match &declared.ty {
            _ if declared.is_reference => declared,
            Type::Array(element, _) => self.pointer_to((**element).clone()).into(),
            Type::Function(_) => self.pointer_to(declared.ty).into(),
            Type::Void => return fail(declarator.place, "a parameter cannot be void"),
            _ => declared,
        })
    }

    fn enum_type(&mut self, enumeration: &syntax::Enum) -> Result<Type> {
        let Some(constants) = &enumeration.constants else {
            // Turbo C took a tag that was never defined.
            let known = enumeration.tag.as_ref().and_then(|tag| self.tag(&tag.text));
            return Ok(known.cloned().unwrap_or_else(|| self.int_type()));
        };
        let count = self.program.enums.len() as u16;
        let kind = IntKind::Enum(
            self.program.enums.entry(enumeration.place).or_insert(count).to_le_bytes(),
        );
        let int = Int { kind, ..Int::new(self.model.int_size() as u8, true) };
        if let Some(tag) = &enumeration.tag {
            self.declare_tag(tag, Type::Int(int));
        }
        let mut next = 0;
        for (name, value) in constants {
            let value = int.wrap(value.as_ref().map_or(Ok(next), |value| self.constant(value))?);
            self.declare(name, Symbol::Constant(value, Type::Int(int)))?;
            self.lend_to_outer_scope(name);
            next = value + 1;
        }
        Ok(Type::Int(int))
    }

    pub(super) fn declare_tag(&mut self, tag: &Name, ty: Type) {
        self.scope().tags.insert(tag.text.clone(), ty.clone());
        if self.is_cpp() {
            self.declare_tag_as_name(tag, ty);
        }
    }

    /// Fails unless there can be an object of this type.
    pub(super) fn require_complete(&self, ty: &Type, place: Place) -> Result<()> {
        let message = match ty {
            Type::Array(element, _) if matches!(**element, Type::Array(_, 0)) => {
                "only the first of an array's lengths may be left out".to_owned()
            }
            Type::Array(element, _) => return self.require_complete(element, place),
            Type::Record(id) if !self.layout(*id).is_complete => {
                let error = Diagnostic::error(
                    place,
                    format!("'{}' has not been defined", self.describe(ty)),
                );
                let tags = self.scopes().flat_map(|scope| scope.tags.keys().map(|tag| &**tag));
                let error = match &*self.layout(*id).tag {
                    "REGS" | "SREGS" | "time" | "date" => error.note("it needs #include <dos.h>"),
                    tag => error.suggest(tag, tags),
                };
                return Err(error.into());
            }
            Type::Void | Type::Function(_) => format!("nothing can hold {}", self.a(ty)),
            _ => return Ok(()),
        };
        fail(place, message)
    }

    /// A type as a program would spell it, or near enough.
    pub(super) fn describe(&self, ty: &Type) -> String {
        match ty {
            Type::Void => "void".into(),
            Type::Int(Int { kind: IntKind::Bool, .. }) => "bool".into(),
            Type::Int(Int { kind: IntKind::Enum(_), .. }) => "enum".into(),
            Type::Int(Int { size, signed, kind }) => {
                let name = match u32::from(*size) {
                    1 => "char",
                    _ if *kind == IntKind::Short => "short",
                    size if size == self.model.int_size() => "int",
                    _ => "long",
                };
                format!("{}{name}", if *signed { "" } else { "unsigned " })
            }
            Type::Float(Float::Single) => "float".into(),
            Type::Float(Float::Double) => "double".into(),
            Type::Float(Float::Extended) => "long double".into(),
            Type::Pointer(target, _) if matches!(**target, Type::Pointer(..)) => {
                self.describe(target) + "*"
            }
            Type::Pointer(target, _) => self.describe(target) + " *",
            Type::Array(element, _) => self.describe(element) + "[]",
            Type::Record(id) => self.program.records[id.0 as usize].name.clone(),
            Type::Function(_) => "function".into(),
        }
    }

    /// A value of a type, for the middle of a sentence: "an 'int'".
    pub(super) fn a(&self, ty: &Type) -> String {
        let name = self.describe(ty);
        format!(
            "{} '{name}'",
            if name.starts_with(['i', 'e', 'o', 'a']) || name.starts_with("uns") {
                "an"
            } else {
                "a"
            }
        )
    }
}

impl Declared {
    pub fn require_fixed(&self) -> Result<()> {
        match self.lengths.first() {
            Some(length) => fail(length.place, "this array's length must be a constant"),
            None => Ok(()),
        }
    }
}

/// What is left of `allowance` after one for each part of a type, or `None` if it does not reach.
fn parts_left(ty: &Type, allowance: usize) -> Option<usize> {
    let left = allowance.checked_sub(1)?;
    match ty {
        Type::Pointer(inner, _) | Type::Array(inner, _) => parts_left(inner, left),
        Type::Function(signature) => {
            let mut parts = signature.parameters.iter().flatten().chain([&signature.result]);
            parts.try_fold(left, |left, part| parts_left(part, left))
        }
        _ => Some(left),
    }
}
