//! The slots of the running call.

use crate::turboc::code::{Address, Operands, Slot};
use crate::turboc::memory::{Pointer, Value};

/// As many slots as an instruction can name.
pub const WINDOW: usize = 1 << u16::BITS;

/// Any [`Slot`] is inside it, so no index needs checking.
pub struct Window<'a>(pub &'a mut [Value; WINDOW]);

impl Window<'_> {
    #[inline]
    pub fn get(&self, slot: Slot) -> Value {
        self.0[usize::from(slot.0)]
    }

    #[inline]
    pub fn int(&self, slot: Slot) -> i64 {
        self.get(slot).int()
    }

    /// Where a pointer points, as one number.
    #[inline]
    pub fn linear(&self, slot: Slot) -> i64 {
        self.get(slot).pointer().linear().into()
    }

    /// Sets the slots that follow a call's arguments.
    #[inline]
    pub fn begin(&mut self, given: usize, template: &[Value]) {
        self.0[given..][..template.len()].copy_from_slice(template);
    }

    #[inline]
    pub fn set(&mut self, slot: Slot, value: impl Into<Value>) {
        self.0[usize::from(slot.0)] = value.into();
    }

    /// An address as its base and the bytes from there.
    #[inline]
    pub fn address(&self, address: &Address) -> (Pointer, i64) {
        let indexed = self.get(address.index).int().wrapping_mul(address.scale.into());
        (self.get(address.base).pointer(), indexed.wrapping_add(address.displacement.into()))
    }

    #[inline]
    pub fn ints(&mut self, &Operands { to, a, b }: &Operands, operator: impl Fn(i64, i64) -> i64) {
        self.set(to, operator(self.get(a).int(), self.get(b).int()));
    }

    #[inline]
    pub fn floats(
        &mut self,
        &Operands { to, a, b }: &Operands,
        operator: impl Fn(f64, f64) -> f64,
    ) {
        self.set(to, operator(self.get(a).float(), self.get(b).float()));
    }
}

#[inline]
pub fn window_at(slots: &mut [Value], base: u32) -> Window<'_> {
    let slots = &mut slots[base as usize..base as usize + WINDOW];
    Window(slots.try_into().expect("it has that length"))
}
