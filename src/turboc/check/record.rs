//! Structures and unions, and their layout.
//!
//! Turbo C left no gaps between members. The flat model aligns them, as today's compilers do.

use std::rc::Rc;
use std::sync::Arc;

use super::scope::{Scope, Symbol};
use super::types::Declared;
use super::{Checker, cpp};
use crate::turboc::diagnostic::{Result, fail};
use crate::turboc::limits;
use crate::turboc::model::Model;
use crate::turboc::parse::syntax::{
    self, Base, Declaration, InitDeclarator, Initialiser, Item, Name,
};
use crate::turboc::source::Place;
use crate::turboc::types::{BitField, Float, Int, Member, Record, RecordId, Type};

/// How deep records may hold, or be derived from, one another.
pub const DEEPEST_RECORD: u32 = 100;

/// What the checker knows of a record, beyond what the tree keeps.
#[derive(Default)]
pub struct Layout {
    pub tag: Arc<str>,
    pub place: Place,
    pub is_union: bool,
    /// Its definition has begun.
    pub is_defined: bool,
    pub is_complete: bool,
    /// In the order that an initialiser gives them values.
    pub fields: Vec<Rc<Field>>,
    /// Its members by name, with those of its unnamed members.
    pub scope: Scope,
    pub alignment: u32,
    pub depth: u32,
    /// Where the last member ends, in bits.
    pub end: u64,
    pub class: cpp::Class,
}

#[derive(Clone)]
pub struct Field {
    /// A bit field has the type of the bytes that hold it.
    pub member: Member,
    /// The type that it was declared with.
    pub ty: Type,
    pub is_reference: bool,
    /// C++: `int x = 0;` in a class.
    pub initialiser: Option<Rc<Initialiser>>,
}

impl Checker<'_> {
    pub(super) fn layout(&self, id: RecordId) -> &Layout {
        &self.program.layouts[id.0 as usize]
    }

    pub(super) fn layout_mut(&mut self, id: RecordId) -> &mut Layout {
        &mut self.program.layouts[id.0 as usize]
    }

    pub(super) fn record_type(&mut self, record: &syntax::Record, is_friend: bool) -> Result<Type> {
        let known = record.tag.as_ref().and_then(|tag| match record.members {
            Some(_) => self.scope().tags.get(&tag.text).cloned(),
            None => self.tag(&tag.text).cloned(),
        });
        let id = match known {
            Some(Type::Record(id)) => id,
            _ => self.declare_record(record),
        };
        let Some(members) = record.members.as_ref().filter(|_| !is_friend) else {
            return Ok(Type::Record(id));
        };
        if self.is_cpp() && self.is_defined_by_another_file(id) {
            return Ok(Type::Record(id));
        }
        if let (true, Some(tag)) = (self.layout(id).is_defined, &record.tag) {
            return Err(self.twice(tag, self.layout(id).place));
        }
        let layout = self.layout_mut(id);
        (layout.is_defined, layout.place, layout.is_union) =
            (true, record.place, &*record.keyword == "union");
        if self.is_cpp() {
            self.class_definition(id, record, members)?;
        } else {
            for item in members {
                if let Item::Declaration(declaration) = item {
                    self.fields(id, declaration)?;
                }
            }
            self.complete(id);
        }
        Ok(Type::Record(id))
    }

    fn declare_record(&mut self, record: &syntax::Record) -> RecordId {
        let fresh = RecordId(self.program.records.len() as u32);
        let id = if self.is_cpp() { self.class_shared_by_files(record, fresh) } else { fresh };
        if id == fresh {
            let tag = record.tag.as_ref().map_or("".into(), |tag| tag.text.clone());
            let name = match self.is_cpp() && !tag.is_empty() {
                true => tag.to_string(),
                false => format!("{} {tag}", record.keyword).trim_end().to_owned(),
            };
            self.program.records.push(Record { name, ..Record::default() });
            self.program.layouts.push(Layout {
                tag,
                place: record.place,
                alignment: 1,
                ..Layout::default()
            });
        }
        if let Some(tag) = &record.tag {
            // Merely to mention a structure inside a class does not make it the class's own.
            let open_class = self.body.cpp.open_class;
            self.body.cpp.open_class = open_class.filter(|_| record.members.is_some());
            self.declare_tag(tag, Type::Record(id));
            self.body.cpp.open_class = open_class;
        }
        id
    }

    fn fields(&mut self, id: RecordId, declaration: &Declaration) -> Result<()> {
        let base = self.base_type(&declaration.specifiers)?;
        self.unnamed_field(id, declaration, &base.ty)?;
        for item in &declaration.declarators {
            if item.initialiser.is_some() {
                return fail(
                    item.declarator.place,
                    "in C, a structure's member can be given no value here",
                );
            }
            let declared = self.fixed_type(base.clone(), &item.declarator)?;
            self.field(id, item, declared)?;
        }
        Ok(())
    }

    /// The members of an inner record that has neither tag nor name belong to the outer one too.
    pub(super) fn unnamed_field(
        &mut self,
        id: RecordId,
        declaration: &Declaration,
        ty: &Type,
    ) -> Result<()> {
        let (Base::Record(record), Type::Record(inner), []) =
            (&declaration.specifiers.base, ty, &declaration.declarators[..])
        else {
            return Ok(());
        };
        if record.tag.is_some() {
            return Ok(());
        }
        let offset = self.reserve(id, ty, record.place)?;
        let member = Member { name: "".into(), ty: ty.clone(), offset, bits: None };
        self.add_field(
            id,
            Field { member, ty: ty.clone(), is_reference: false, initialiser: None },
        );
        for entry in self.layout(*inner).scope.names.values().cloned().collect::<Vec<_>>() {
            if let Symbol::Field(field) = entry.symbol {
                let mut field = (*field).clone();
                field.member.offset += offset;
                self.name_field(id, Rc::new(field), entry.place)?;
            }
        }
        Ok(())
    }

    pub(super) fn field(
        &mut self,
        id: RecordId,
        item: &InitDeclarator,
        declared: Declared,
    ) -> Result<()> {
        let (Declared { ty, is_reference, .. }, place) = (declared, item.declarator.place);
        if let Type::Function(_) = ty {
            return fail(
                place,
                "in C, a structure cannot hold a function; is a '}' or a ';' missing above?",
            );
        }
        let ty = if is_reference { self.pointer_to(ty) } else { ty };
        self.require_complete(&ty, place)?;
        let name = item.declarator.name.as_ref().map_or("".into(), |name| name.text.clone());
        let member = match (&item.width, &ty) {
            (None, _) => {
                Member { name, ty: ty.clone(), offset: self.reserve(id, &ty, place)?, bits: None }
            }
            (Some(width), Type::Int(int)) => match self.constant(width)? {
                width if (0..=8 * i64::from(int.size)).contains(&width) => {
                    self.bit_field(id, name, *int, width as u8)
                }
                _ => return fail(place, format!("{} cannot have that many bits", self.a(&ty))),
            },
            (Some(_), _) => return fail(place, "a bit field must be a whole number"),
        };
        if !member.name.is_empty() {
            let field = self.add_field(
                id,
                Field { member, ty, is_reference, initialiser: item.initialiser.clone() },
            );
            self.name_field(id, field, place)?;
        }
        Ok(())
    }

    fn add_field(&mut self, id: RecordId, field: Field) -> Rc<Field> {
        self.program.records[id.0 as usize].members.push(field.member.clone());
        let field = Rc::new(field);
        self.layout_mut(id).fields.push(field.clone());
        field
    }

    fn name_field(&mut self, id: RecordId, field: Rc<Field>, place: Place) -> Result<()> {
        let name = Name { text: field.member.name.clone(), place, classes: Vec::new() };
        let entry = self.entry(Symbol::Field(field), place);
        match self.layout_mut(id).scope.names.insert(name.text.clone(), entry) {
            Some(earlier) if !earlier.is_weak => Err(self.twice(&name, earlier.place)),
            _ => Ok(()),
        }
    }

    /// Makes room for a member, and gives its offset.
    pub(super) fn reserve(&mut self, id: RecordId, ty: &Type, place: Place) -> Result<u32> {
        let (size, alignment) = (self.size(ty), self.alignment(ty));
        let depth = innermost_record(ty).map_or(0, |inner| self.layout(inner).depth + 1);
        let layout = self.layout_mut(id);
        let offset = if layout.is_union {
            0
        } else {
            layout.end.div_ceil(8).next_multiple_of(alignment.into())
        };
        layout.end = layout.end.max(8 * (offset + u64::from(size)));
        (layout.alignment, layout.depth) =
            (layout.alignment.max(alignment), layout.depth.max(depth));
        if layout.end / 8 > limits::MEMORY.into() {
            return fail(
                place,
                format!("this structure is larger than the limit of {} MB", limits::MEMORY >> 20),
            );
        }
        if depth > DEEPEST_RECORD {
            return fail(place, format!("structures are nested more than {DEEPEST_RECORD} deep"));
        }
        Ok(offset as u32)
    }

    /// Turbo C began a bit field in any byte from which one word reached its end.
    fn bit_field(&mut self, id: RecordId, name: Arc<str>, int: Int, width: u8) -> Member {
        let alignment = self.alignment(&Type::Int(int));
        let layout = self.layout_mut(id);
        let (step, span) = (8 * u64::from(alignment), 8 * u64::from(int.size));
        let mut start = if layout.is_union { 0 } else { layout.end };
        if width == 0 || start % step + u64::from(width) > span {
            start = start.next_multiple_of(step);
        }
        layout.end = layout.end.max(start + u64::from(width));
        layout.alignment = layout.alignment.max(alignment);
        let bits = BitField { shift: (start % step) as u8, width };
        let size = (bits.shift + width).div_ceil(8).next_power_of_two();
        let offset = (start / step) as u32 * alignment;
        Member { name, ty: Type::Int(Int::new(size, int.signed)), offset, bits: Some(bits) }
    }

    fn alignment(&self, ty: &Type) -> u32 {
        match ty {
            _ if self.model != Model::Flat => 1,
            Type::Array(element, _) => self.alignment(element),
            Type::Record(id) => self.layout(*id).alignment,
            Type::Float(Float::Extended) => 2,
            _ => self.size(ty),
        }
    }

    pub(super) fn complete(&mut self, id: RecordId) {
        let layout = self.layout_mut(id);
        layout.is_complete = true;
        let size = (layout.end.div_ceil(8) as u32).max(1).next_multiple_of(layout.alignment);
        self.program.records[id.0 as usize].size = size;
    }
}

/// The record that a type is, or is an array of.
pub fn innermost_record(ty: &Type) -> Option<RecordId> {
    match ty {
        Type::Record(id) => Some(*id),
        Type::Array(element, _) => innermost_record(element),
        _ => None,
    }
}
