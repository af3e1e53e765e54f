//! What instructions work on: places that hold values, and constants that fit inside one.

use std::sync::Arc;

use crate::turboc::code::{Address, Slot};
use crate::turboc::memory::Format;
use crate::turboc::tree::{Expression, Kind};
use crate::turboc::types::{BitField, Int, Type};

/// For sums that must not wrap, such as a number of bytes.
pub const WIDEST: Int = Int::new(8, true);

/// The name of the pointer or array that an address comes from.
pub type Name = Option<Arc<str>>;

#[derive(Clone)]
pub enum Lvalue {
    Slot(Slot),
    Global(u32),
    Scalar {
        address: Address,
        format: Format,
        name: Name,
    },
    BitField {
        address: Address,
        unit: Int,
        bits: BitField,
        name: Name,
    },
    /// An array or a structure.
    Block {
        address: Address,
        ty: Type,
        name: Name,
    },
}

impl Lvalue {
    pub fn scalar(address: Address, format: Format) -> Self {
        Self::Scalar { address, format, name: None }
    }

    /// A block's bytes, seen as a scalar.
    pub fn with_format(self, format: Format) -> Self {
        match self {
            Self::Block { address, name, .. } => Self::Scalar { address, format, name },
            scalar => scalar,
        }
    }

    pub fn in_memory(address: Address, ty: &Type, name: Name) -> Self {
        match Format::of(ty) {
            Some(format) => Self::Scalar { address, format, name },
            None => Self::Block { address, ty: ty.clone(), name },
        }
    }
}

/// The value of an integer constant that an instruction has room for.
pub fn small_constant(expression: &Expression) -> Option<i32> {
    match (&expression.kind, &expression.ty) {
        (&Kind::Int(number), Type::Int(_)) => number.try_into().ok(),
        _ => None,
    }
}
