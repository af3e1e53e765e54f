//! The processor's registers, through which a program talks to an interrupt.

/// What [`Pc::int86`](crate::Pc::int86) takes and returns: C's `union REGS` and `struct SREGS`.
///
/// ```
/// use vgahi::prelude::*;
///
/// let regs = Regs { ax: 0x0c0e, ..Regs::default() };
/// assert_eq!((regs.ah(), regs.al()), (0x0c, 0x0e));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs, reason = "each field is the register of its name")]
pub struct Regs {
    pub ax: u16,
    pub bx: u16,
    pub cx: u16,
    pub dx: u16,
    pub si: u16,
    pub di: u16,
    pub bp: u16,
    pub ds: u16,
    pub es: u16,
    pub flags: u16,
}

macro_rules! halves {
    ($($word:ident: $high:ident $low:ident,)*) => {$(
        #[doc = concat!("The high byte of `", stringify!($word), "`.")]
        pub const fn $high(self) -> u8 {
            self.$word.to_be_bytes()[0]
        }

        #[doc = concat!("The low byte of `", stringify!($word), "`.")]
        pub const fn $low(self) -> u8 {
            self.$word.to_be_bytes()[1]
        }
    )*};
}

impl Regs {
    /// The bit of `flags` by which a service says that it failed.
    pub const CARRY: u16 = 0x01;
    /// The bit of `flags` by which a service says that no key is waiting.
    pub const ZERO: u16 = 0x40;

    /// These four, and 0 in the rest.
    pub const fn new(ax: u16, bx: u16, cx: u16, dx: u16) -> Self {
        Self { ax, bx, cx, dx, si: 0, di: 0, bp: 0, ds: 0, es: 0, flags: 0 }
    }

    halves! { ax: ah al, bx: bh bl, cx: ch cl, dx: dh dl, }
}

/// A register from its halves.
pub(crate) const fn word(high: u8, low: u8) -> u16 {
    u16::from_be_bytes([high, low])
}
