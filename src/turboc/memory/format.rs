//! How a scalar's bytes in memory become a value in a slot, and back.

use super::Pointer;
use crate::turboc::model::Reach;
use crate::turboc::types::{Float, Int, Type};

/// A scalar in a slot. An integer is extended to 64 bits, and every float is a `double`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Value(pub u64);

impl Value {
    /// What a `void` function returns.
    pub const NONE: Self = Self(0);

    #[inline]
    pub fn int(self) -> i64 {
        self.0 as i64
    }

    #[inline]
    pub fn float(self) -> f64 {
        f64::from_bits(self.0)
    }

    #[inline]
    pub fn pointer(self) -> Pointer {
        Pointer(self.0)
    }
}

macro_rules! values_from_integers {
    ($($integer:ty)*) => {$(
        impl From<$integer> for Value {
            #[inline]
            fn from(number: $integer) -> Self {
                Self(number as i64 as u64)
            }
        }
    )*};
}
values_from_integers!(bool i8 u8 i16 u16 i32 u32 i64 usize);

impl From<f64> for Value {
    #[inline]
    fn from(number: f64) -> Self {
        Self(number.to_bits())
    }
}

impl From<Pointer> for Value {
    #[inline]
    fn from(pointer: Pointer) -> Self {
        Self(pointer.0)
    }
}

impl From<()> for Value {
    fn from((): ()) -> Self {
        Self::NONE
    }
}

/// A scalar type, as far as memory cares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Int(Int),
    Float(Float),
    Pointer(Reach),
}

/// The 8087's exponent is biased by this much, and its 64-bit fraction is a whole number.
const EXTENDED_BIAS: i32 = 16383 + 63;
const EXTENDED_SPECIAL: u128 = 0x7fff;

impl Format {
    pub const BYTE: Self = Self::Int(Int::new(1, false));
    pub const WORD: Self = Self::Int(Int::new(2, false));
    pub const CHAR: Self = Self::Int(Int::new(1, true));
    pub const SHORT: Self = Self::Int(Int::new(2, true));
    pub const LONG: Self = Self::Int(Int::new(4, true));
    pub const SINGLE: Self = Self::Float(Float::Single);
    pub const DOUBLE: Self = Self::Float(Float::Double);
    pub const NEAR: Self = Self::Pointer(Reach::Near);

    pub fn of(ty: &Type) -> Option<Self> {
        match ty {
            Type::Int(int) => Some(Self::Int(*int)),
            Type::Float(float) => Some(Self::Float(*float)),
            Type::Pointer(_, reach) => Some(Self::Pointer(*reach)),
            _ => None,
        }
    }

    /// A signed integer of so many bytes.
    pub fn signed(size: u32) -> Self {
        Self::Int(Int::new(size as u8, true))
    }

    #[inline(always)]
    pub fn size(self) -> usize {
        match self {
            Self::Int(int) => int.size.into(),
            Self::Float(float) => float as usize,
            Self::Pointer(reach) => reach.size() as usize,
        }
    }

    /// Whether every value of this type is the same in a slot as one of type `new`.
    pub fn converts_freely_to(self, new: Self) -> bool {
        match (self, new) {
            (Self::Int(old), Self::Int(new)) => {
                old == new || new.size == 8 || old.size < new.size && (new.signed || !old.signed)
            }
            (Self::Float(_), Self::Float(new)) => new != Float::Single,
            (Self::Pointer(_), Self::Pointer(_)) => true,
            _ => false,
        }
    }

    /// A cast between numbers, or from a pointer to one.
    #[inline]
    pub fn convert(self, value: Value, new: Self) -> Value {
        let round = |number: f64| match new {
            Self::Float(Float::Single) => f64::from(number as f32).into(),
            _ => number.into(),
        };
        match (self, new) {
            (Self::Int(Int { size: 8, signed: false, .. }), Self::Float(_)) => {
                round(value.0 as f64)
            }
            (Self::Int(_), Self::Float(_)) => round(value.int() as f64),
            (Self::Float(_), Self::Float(_)) => round(value.float()),
            (Self::Float(_), Self::Int(Int { size: 8, signed: false, .. }))
                if value.float() > 0.0 =>
            {
                Value(value.float() as u64)
            }
            (Self::Float(_), Self::Int(int)) => int.wrap(truncate(value.float())).into(),
            (Self::Pointer(reach), _) => new.decode(value.pointer().to_number(reach).into()),
            _ => new.decode(value.0.into()),
        }
    }

    /// The value of some bytes, the first of them lowest.
    #[inline(always)]
    pub fn decode(self, bits: u128) -> Value {
        match self {
            Self::Int(int) => int.wrap(bits as i64).into(),
            Self::Float(Float::Single) => f64::from(f32::from_bits(bits as u32)).into(),
            Self::Float(Float::Double) => Value(bits as u64),
            Self::Float(Float::Extended) => from_extended(bits).into(),
            Self::Pointer(reach) => Pointer::from_number(bits as u64, reach).into(),
        }
    }

    #[inline(always)]
    pub fn encode(self, value: Value) -> u128 {
        match self {
            Self::Int(_) | Self::Float(Float::Double) => value.0.into(),
            Self::Float(Float::Single) => (value.float() as f32).to_bits().into(),
            Self::Float(Float::Extended) => to_extended(value.float()),
            Self::Pointer(reach) => value.pointer().to_number(reach).into(),
        }
    }
}

/// The 8087 stored a number that did not fit 64 bits as the least that did.
#[inline]
fn truncate(number: f64) -> i64 {
    if number < i64::MAX as f64 { number as i64 } else { i64::MIN }
}

fn from_extended(bits: u128) -> f64 {
    let (fraction, exponent) = (bits as u64, bits >> 64 & EXTENDED_SPECIAL);
    let size = match exponent {
        EXTENDED_SPECIAL if fraction << 1 == 0 => f64::INFINITY,
        EXTENDED_SPECIAL => f64::NAN,
        _ => libm::ldexp(fraction as f64, exponent as i32 - EXTENDED_BIAS),
    };
    if bits >> 79 & 1 == 1 { -size } else { size }
}

fn to_extended(number: f64) -> u128 {
    let (fraction, exponent) = libm::frexp(number.abs());
    let size = if number == 0.0 {
        0
    } else if number.is_finite() {
        ((exponent - 64 + EXTENDED_BIAS) as u128) << 64 | libm::ldexp(fraction, 64) as u128
    } else {
        EXTENDED_SPECIAL << 64 | 1 << 63 | u128::from(number.is_nan()) << 62
    };
    u128::from(number.is_sign_negative()) << 79 | size
}
