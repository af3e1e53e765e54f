//! The table of objects: the bounds of each variable and block, and whose they are.

use std::collections::VecDeque;

use super::ObjectId;
use crate::turboc::limits;

/// A dead object's number is not used again until so many others have died, so that a pointer that
/// outlives it is still known for what it is.
const QUARANTINE: usize = 4096;

/// An index into the program's list of the variables that are in memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct VariableId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    /// The machine or the library.
    System,
    Variable(VariableId),
    Literal,
    /// A block from `malloc` or its kin.
    Heap,
    /// The arguments that a call gave for a `...`.
    Arguments,
    /// The spare room that a pointer variable points to because it is never set.
    Unset(VariableId),
}

#[derive(Clone, Copy, Debug)]
pub struct Object {
    /// Its linear address.
    pub start: u32,
    /// 0 once it has died, so that the one test of bounds also finds a dangling pointer.
    pub size: u32,
    pub owner: Owner,
}

impl Object {
    #[inline]
    pub fn holds(&self, linear: u32, size: usize) -> bool {
        u64::from(linear.wrapping_sub(self.start)) + size as u64 <= self.size.into()
    }
}

#[derive(Clone)]
pub struct Objects {
    table: Vec<Object>,
    dead: VecDeque<ObjectId>,
}

impl Objects {
    pub fn new() -> Self {
        let null_and_unknown = vec![Object { start: 0, size: 0, owner: Owner::System }; 2];
        Self { table: null_and_unknown, dead: VecDeque::new() }
    }

    /// A number that is passed for a pointer, with no prototype to convert it, may have any bits.
    #[inline]
    pub fn find(&self, id: ObjectId) -> Option<&Object> {
        self.table.get(id.0 as usize)
    }

    pub fn get(&self, id: ObjectId) -> &Object {
        self.find(id).unwrap_or(&self.table[0])
    }

    /// `None` if there are too many.
    pub fn add(&mut self, object: Object) -> Option<ObjectId> {
        if self.dead.len() > QUARANTINE {
            let id = self.dead.pop_front()?;
            self.table[id.0 as usize] = object;
            return Some(id);
        }
        (self.table.len() < limits::OBJECTS).then(|| {
            self.table.push(object);
            ObjectId(self.table.len() as u32 - 1)
        })
    }

    pub fn kill(&mut self, id: ObjectId) {
        self.table[id.0 as usize].size = 0;
        self.dead.push_back(id);
    }

    pub fn bytes_used(&self) -> usize {
        size_of_val(self.table.as_slice())
    }
}
