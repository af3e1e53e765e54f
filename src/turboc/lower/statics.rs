//! Lays out what lasts for the whole run: globals, strings, and room that the compiler needs.

use super::survey::Usage;
use crate::turboc::code::{Code, Declared, Home};
use crate::turboc::diagnostic::{Diagnostic, Result};
use crate::turboc::memory::{Memory, Owner, Pointer, VariableId};
use crate::turboc::source::Place;
use crate::turboc::tree::Variable;
use crate::turboc::types::Type;
use crate::turboc::{library, limits};

/// Under DOS, a small overrun mostly fell on something that did not matter. Our layout is not Turbo
/// C's, so the same overrun might not be so lucky, and it is given spare bytes to fall on.
const SPARE_AFTER_ARRAY: u32 = 32;
const SPARE_AFTER_STRING: u32 = 16;
/// Likewise a pointer that was never set mostly pointed at unused memory.
const UNSET_ROOM: u32 = 0x4000;
const MOST_UNSET_POINTERS: u32 = 256;

pub struct Statics<'a> {
    memory: &'a mut Memory,
    unset_pointers: u32,
}

/// The bytes to set aside for a variable of `size`.
pub fn room_for(ty: &Type, size: u32) -> u32 {
    size.saturating_add(if matches!(ty, Type::Array(..)) { SPARE_AFTER_ARRAY } else { 0 })
}

/// Enters a variable in the list of those that own memory.
pub fn owner_id(code: &mut Code, variable: &Variable) -> VariableId {
    code.owners.push(variable.clone());
    VariableId(code.owners.len() as u32 - 1)
}

impl<'a> Statics<'a> {
    pub fn new(memory: &'a mut Memory) -> Self {
        Self { memory, unset_pointers: 0 }
    }

    pub fn add_global(
        &mut self,
        code: &mut Code,
        variable: &Variable,
        usage: Usage,
        built_in: bool,
    ) -> Result<()> {
        let fixed = built_in.then(|| library::address_of(&variable.name)).flatten();
        let home = if variable.ty.is_scalar() && !usage.is_addressed && fixed.is_none() {
            Home::Global(code.globals.len() as u32)
        } else {
            let size = variable.ty.size(&code.records);
            let owner = Owner::Variable(owner_id(code, variable));
            let start = fixed.or_else(|| self.memory.reserve(room_for(&variable.ty, size)));
            Home::Static(self.object(start, size, owner, variable.place)?)
        };
        code.globals.push(Declared { variable: variable.clone(), home });
        Ok(())
    }

    /// Equal strings are not merged, since DOS programs write to them.
    pub fn add_string(&mut self, bytes: &[u8], place: Place) -> Result<Pointer> {
        let size = bytes.len() as u32;
        let start = self.memory.reserve(size + SPARE_AFTER_STRING);
        let string = self.object(start, size, Owner::Literal, place)?;
        self.memory.initialise(string, bytes);
        Ok(string)
    }

    /// Where a function leaves the structure that it returns.
    pub fn add_buffer(&mut self, size: u32, place: Place) -> Result<Pointer> {
        let start = self.memory.reserve(size);
        self.object(start, size, Owner::System, place)
    }

    /// What a pointer that is never set points to. Its object is empty, so any use is noticed.
    pub fn add_unset(&mut self, owner: VariableId, place: Place) -> Result<Pointer> {
        self.unset_pointers += 1;
        if self.unset_pointers > MOST_UNSET_POINTERS {
            return Ok(Pointer::NULL);
        }
        let start = self.memory.reserve_far(UNSET_ROOM);
        self.object(start, 0, Owner::Unset(owner), place)
    }

    fn object(
        &mut self,
        start: Option<Pointer>,
        size: u32,
        owner: Owner,
        place: Place,
    ) -> Result<Pointer> {
        start.and_then(|start| self.memory.add_static(start, size, owner)).ok_or_else(|| {
            let most = limits::MEMORY >> 20;
            Diagnostic::error(place, format!("the program needs over {most} MB of memory")).into()
        })
    }
}
