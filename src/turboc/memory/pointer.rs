//! A pointer as the machine holds it: a DOS address, and the object that it was made from.

use crate::turboc::model::Reach;

/// The segment that near pointers are in.
pub const DATA_SEGMENT: u32 = 0x1000;

/// An index into the table of objects.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ObjectId(pub u32);

impl ObjectId {
    /// That of a null pointer, and of whatever is worked out from one.
    pub const NULL: Self = Self(0);
    /// That of a pointer made from a number. Nothing is known of it, so nothing is checked.
    pub const UNKNOWN: Self = Self(1);
}

/// From the top: 24 bits of object, 24 of segment and 16 of offset. The segment has eight more bits
/// than an 8086's, which gives a program room past the first megabyte.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pointer(pub u64);

const ADDRESS_BITS: u32 = 40;
const ADDRESS: u64 = (1 << ADDRESS_BITS) - 1;

impl Pointer {
    pub const NULL: Self = Self(0);

    /// A pointer to no known object, as `MK_FP` makes.
    pub const fn far(segment: u32, offset: u16) -> Self {
        let address = ((segment as u64) << 16 | offset as u64) & ADDRESS;
        Self((ObjectId::UNKNOWN.0 as u64) << ADDRESS_BITS | address)
    }

    /// The flat model's form of an address, in which segments do not overlap.
    pub fn flat(linear: u32) -> Self {
        Self::far(linear >> 16 << 12, linear as u16)
    }

    /// The pointer that a cast, or bytes in memory, make of a number.
    pub fn from_number(number: u64, reach: Reach) -> Self {
        /// No linear address is this high, so a flat program that has one means `0xB8000000`.
        const FAR_CONSTANTS: u32 = 0x1000_0000;
        let number = if reach == Reach::Near { number as u16 as u32 } else { number as u32 };
        match reach {
            _ if number == 0 => Self::NULL,
            Reach::Near => Self::far(DATA_SEGMENT, number as u16),
            Reach::Flat if number < FAR_CONSTANTS => Self::flat(number),
            _ => Self::far(number >> 16, number as u16),
        }
    }

    /// What the program sees of it.
    pub fn to_number(self, reach: Reach) -> u64 {
        match reach {
            Reach::Near => self.offset().into(),
            Reach::Far | Reach::Huge => (self.0 as u32).into(),
            Reach::Flat => self.linear().into(),
        }
    }

    #[inline]
    pub fn object(self) -> ObjectId {
        ObjectId((self.0 >> ADDRESS_BITS) as u32)
    }

    pub fn into_object(self, object: ObjectId) -> Self {
        Self(u64::from(object.0) << ADDRESS_BITS | self.address())
    }

    /// The segment and the offset, which is what comparisons look at.
    #[inline]
    pub fn address(self) -> u64 {
        self.0 & ADDRESS
    }

    #[inline]
    pub fn segment(self) -> u32 {
        (self.address() >> 16) as u32
    }

    #[inline]
    pub fn offset(self) -> u16 {
        self.0 as u16
    }

    #[inline]
    pub fn linear(self) -> u32 {
        (self.segment() << 4) + u32::from(self.offset())
    }

    pub fn is_null(self) -> bool {
        self.address() == 0
    }

    /// Moved by `bytes`, if that stays inside the segment.
    #[inline]
    pub fn within_segment(self, bytes: i64) -> Option<Self> {
        let offset = i64::from(self.offset()).wrapping_add(bytes);
        (offset as u64 <= 0xffff).then_some(Self(self.0.wrapping_add(bytes as u64)))
    }

    /// Moved by `bytes`, going round inside the segment.
    pub fn wrapped(self, bytes: i64) -> Self {
        Self(self.0 & !0xffff | u64::from(self.offset().wrapping_add(bytes as u16)))
    }

    /// Moved by `bytes`, going on into the next 64K.
    pub fn carried(self, bytes: i64) -> Self {
        let offset = i64::from(self.offset()).wrapping_add(bytes);
        let segment = self.segment().wrapping_add(((offset >> 16) << 12) as u32);
        Self::far(segment, offset as u16).into_object(self.object())
    }

    /// The same place with an offset under 16, which is how a huge pointer is kept.
    pub fn normalised(self) -> Self {
        Self::far(self.linear() >> 4, self.offset() & 15).into_object(self.object())
    }
}
