//! C's types, with their sizes settled by the model.

use std::sync::Arc;

use super::model::Reach;

#[derive(Clone, Debug, PartialEq)]
pub enum Type {
    Void,
    /// Characters and enumerations too.
    Int(Int),
    Float(Float),
    Pointer(Arc<Type>, Reach),
    /// So many elements; 0 if the number is not known.
    Array(Arc<Type>, u32),
    /// A structure or a union.
    Record(RecordId),
    Function(Arc<Signature>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Int {
    /// In bytes: 1, 2, 4 or 8.
    pub size: u8,
    pub signed: bool,
    pub kind: IntKind,
}

/// What tells integer types of one size apart. It matters to `check` alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IntKind {
    Plain,
    Short,
    /// It holds only 0 and 1.
    Bool,
    /// One of the program's enumerations, by its number. As bytes it needs no alignment, which lets
    /// an instruction hold an [`Int`].
    Enum([u8; 2]),
}

/// The discriminant is the size in bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Float {
    Single = 4,
    Double = 8,
    /// `long double`: stored as the 8087 did, and computed as a `double`.
    Extended = 10,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Signature {
    pub result: Type,
    /// `None` for a declaration in the old style, which says nothing of them.
    pub parameters: Option<Vec<Type>>,
    /// The parameters end with `...`.
    pub variadic: bool,
    pub references: References,
}

/// Which parts of a signature C++ passes by reference. It matters to `check` alone.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct References {
    pub result: bool,
    /// The numbers of those parameters.
    pub parameters: Vec<usize>,
}

/// An index into the program's records.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RecordId(pub u32);

#[derive(Clone, Debug, Default)]
pub struct Record {
    /// As a message would say it: `struct point`.
    pub name: String,
    pub size: u32,
    pub members: Vec<Member>,
}

#[derive(Clone, Debug)]
pub struct Member {
    pub name: Arc<str>,
    pub ty: Type,
    pub offset: u32,
    pub bits: Option<BitField>,
}

/// Some bits of the integer, of the member's type, that is at the member's offset.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BitField {
    pub shift: u8,
    pub width: u8,
}

impl Type {
    /// The size in bytes. `void` and functions have 1, which is how far their pointers step.
    pub fn size(&self, records: &[Record]) -> u32 {
        match self {
            Self::Void | Self::Function(_) => 1,
            Self::Int(int) => int.size.into(),
            Self::Float(float) => *float as u32,
            Self::Pointer(_, reach) => reach.size(),
            Self::Array(element, count) => element.size(records).saturating_mul(*count),
            Self::Record(id) => records[id.0 as usize].size,
        }
    }

    /// What a pointer points to, or an array holds.
    pub fn element(&self) -> Option<&Self> {
        match self {
            Self::Pointer(element, _) | Self::Array(element, _) => Some(element),
            _ => None,
        }
    }

    pub fn is_scalar(&self) -> bool {
        matches!(self, Self::Int(_) | Self::Float(_) | Self::Pointer(..))
    }
}

impl Int {
    pub const fn new(size: u8, signed: bool) -> Self {
        Self { size, signed, kind: IntKind::Plain }
    }

    /// `value` as this type holds it. One of 64 bits keeps its bits.
    #[inline]
    pub fn wrap(self, value: i64) -> i64 {
        let spare = 64 - 8 * u32::from(self.size);
        if self.signed {
            value << spare >> spare
        } else {
            ((value as u64) << spare >> spare) as i64
        }
    }
}
