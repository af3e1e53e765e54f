//! The calls that have not returned, and their slots.

use super::window::{WINDOW, Window, window_at};
use crate::turboc::code::{Code, END_OF_INTERRUPT, Function, Slot, Target};
use crate::turboc::limits;
use crate::turboc::memory::Value;

#[derive(Clone, Copy, Debug, Default)]
pub struct Frame {
    /// The instruction that it runs next.
    pub at: Target,
    /// Where its slots start.
    pub base: u32,
}

#[derive(Default)]
pub struct Stack {
    /// The running call.
    pub top: Frame,
    /// Its callers, outermost first.
    pub frames: Vec<Frame>,
    pub slots: Vec<Value>,
}

/// There is no room for another call.
pub struct Overflow;

impl Stack {
    /// The running call's slots.
    #[inline]
    pub fn window(&mut self) -> Window<'_> {
        let base = self.top.base as usize;
        if self.slots.len() < base + WINDOW {
            self.grow(base + WINDOW);
        }
        window_at(&mut self.slots, self.top.base)
    }

    /// Pages of zeros cost nothing until they are touched, which keeps start-up short.
    #[cold]
    fn grow(&mut self, least: usize) {
        let zeros = vec![0_u64; least + least / 4];
        let mut slots: Vec<Value> = zeros.into_iter().map(Value).collect();
        slots[..self.slots.len()].copy_from_slice(&self.slots);
        self.slots = slots;
    }

    /// Calls a function whose arguments start at `first`.
    pub fn push(&mut self, function: &Function, first: Slot) -> Result<(), Overflow> {
        self.push_frame(Frame { at: function.entry, base: self.top.base + u32::from(first.0) })?;
        let given = usize::from(function.parameters) + usize::from(function.variadic);
        self.window().begin(given, &function.template);
        Ok(())
    }

    /// Sets the running call aside, slots and all, for one that it did not make.
    pub fn interrupt(&mut self, code: &Code) -> Result<(), Overflow> {
        self.push_frame(Frame { at: END_OF_INTERRUPT, base: self.end(code) })
    }

    fn push_frame(&mut self, frame: Frame) -> Result<(), Overflow> {
        if self.frames.len() >= limits::CALL_DEPTH || frame.base as usize > limits::SLOTS {
            return Err(Overflow);
        }
        self.frames.push(std::mem::replace(&mut self.top, frame));
        Ok(())
    }

    /// The first slot that the running call does not use.
    fn end(&self, code: &Code) -> u32 {
        /// More than the start-up code uses.
        const OUTSIDE_FUNCTIONS: u32 = 16;
        self.top.base + code.function_at(self.top.at).map_or(OUTSIDE_FUNCTIONS, |it| it.slots)
    }

    /// A copy without the slots that are not in use, which are most of them.
    pub fn copy(&self, code: &Code) -> Self {
        let slots = self.slots[..self.slots.len().min(self.end(code) as usize)].to_vec();
        Self { top: self.top, frames: self.frames.clone(), slots }
    }
}
