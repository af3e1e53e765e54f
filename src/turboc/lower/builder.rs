//! The state of the function that is being lowered: its slots, its labels and its instructions.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::operands::Lvalue;
use super::statics::Statics;
use crate::turboc::code::{Code, Declared, Jump, LocalObject, Op, Origin, Slot, Target};
use crate::turboc::diagnostic::{Diagnostic, Result};
use crate::turboc::memory::{Pointer, Value};
use crate::turboc::source::Place;
use crate::turboc::tree::{self, Expression, Label, Tree};
use crate::turboc::types::Type;

pub struct Builder<'a, 'memory> {
    pub tree: &'a Tree,
    pub source: &'a tree::Function,
    pub code: &'a mut Code,
    pub statics: &'a mut Statics<'memory>,
    /// Whether to mark the starts of statements.
    pub steps: bool,
    /// What the next instruction is blamed on.
    pub place: Place,

    pub locals: Vec<Declared>,
    pub objects: Vec<LocalObject>,
    /// The first values of the slots that come before the temporaries.
    pub fixed: Vec<Value>,
    /// The constants that have slots, and the slots that are left for more.
    pool: FxHashMap<u64, Slot>,
    pub spare_pool: std::ops::Range<u16>,
    /// The first slot that is not in use. Temporaries are given back in the order of a stack.
    pub free: u32,
    pub most_slots: u32,

    labels: Vec<Option<Target>>,
    pub loops: u32,
    /// The targets of the updates that are being lowered, innermost last.
    pub updated: Vec<Lvalue>,
    pub moved: Moved,
    /// The object that holds the structures which calls return.
    pub scratch: Option<usize>,
    pub result_buffer: Option<Pointer>,
    /// Stands for the register AX, in a function that may end without `return`.
    pub last_result: Option<Slot>,
    error: Option<Box<Diagnostic>>,
}

/// The increments that have been taken out of the statement being lowered. Where they stand, their
/// variable is only read.
#[derive(Default)]
pub struct Moved(pub FxHashSet<*const Expression>);

impl Moved {
    pub fn contains(&self, expression: &Expression) -> bool {
        self.0.contains(&std::ptr::from_ref(expression))
    }
}

impl<'a, 'memory> Builder<'a, 'memory> {
    pub fn new(
        tree: &'a Tree,
        source: &'a tree::Function,
        code: &'a mut Code,
        statics: &'a mut Statics<'memory>,
        steps: bool,
    ) -> Self {
        Self {
            tree,
            source,
            code,
            statics,
            steps,
            place: source.place,
            locals: Vec::new(),
            objects: Vec::new(),
            fixed: Vec::new(),
            pool: FxHashMap::default(),
            spare_pool: 0..0,
            free: 0,
            most_slots: 1,
            labels: vec![None; source.labels as usize],
            loops: 0,
            updated: Vec::new(),
            moved: Moved::default(),
            scratch: None,
            result_buffer: None,
            last_result: None,
            error: None,
        }
    }

    pub fn emit(&mut self, op: Op) {
        self.emit_through(op, None);
    }

    /// Emits an instruction that reaches memory through the pointer or array called `name`.
    pub fn emit_through(&mut self, op: Op, name: Option<Arc<str>>) {
        self.code.ops.push(op);
        self.code.origins.push(Origin { place: self.place, name });
    }

    pub fn size_of(&self, ty: &Type) -> u32 {
        ty.size(&self.tree.records)
    }

    /// Running out of room is the only way to fail here, so it is kept until the function's end.
    pub fn or_null(&mut self, made: Result<Pointer>) -> Pointer {
        made.unwrap_or_else(|error| {
            self.error.get_or_insert(error);
            Pointer::NULL
        })
    }

    pub fn temporary(&mut self) -> Slot {
        self.free += 1;
        self.most_slots = self.most_slots.max(self.free);
        Slot((self.free - 1) as u16)
    }

    /// A slot that lasts for the whole call. These come before any temporary.
    pub fn fixed_slot(&mut self, value: Value) -> Slot {
        self.fixed.push(value);
        self.temporary()
    }

    /// Gives back the temporaries from `mark` on, and says where a result is to go.
    pub fn destination(&mut self, mark: u32, wanted: Option<Slot>) -> Slot {
        self.free = mark;
        wanted.unwrap_or_else(|| self.temporary())
    }

    /// Has a value that is in `from` be in the slot that is wanted, if one is.
    pub fn deliver(&mut self, from: Slot, wanted: Option<Slot>) -> Slot {
        let to = wanted.unwrap_or(from);
        if to != from {
            self.emit(Op::Move { to, from });
        }
        to
    }

    /// A constant in a loop gets a slot of its own, so that no pass has to load it.
    pub fn constant(&mut self, value: impl Into<Value>, wanted: Option<Slot>) -> Slot {
        let value = value.into();
        if wanted.is_none() && self.loops > 0 {
            if let Some(&slot) = self.pool.get(&value.0) {
                return slot;
            }
            if let Some(slot) = self.spare_pool.next() {
                self.fixed[usize::from(slot)] = value;
                self.pool.insert(value.0, Slot(slot));
                return Slot(slot);
            }
        }
        let to = self.destination(self.free, wanted);
        self.emit(Op::Constant { to, value });
        to
    }

    pub fn new_label(&mut self) -> Label {
        self.labels.push(None);
        Label(self.labels.len() as u32 - 1)
    }

    pub fn bind(&mut self, label: Label) {
        self.labels[label.0 as usize] = Some(self.code.ops.len() as Target);
    }

    /// Until [`finish`](Self::finish), a jump's target is the number of its label.
    pub fn jump_to(&self, label: Label) -> Jump {
        Jump { target: label.0, cost: self.labels[label.0 as usize].is_some().into() }
    }

    pub fn goto(&mut self, label: Label) {
        self.emit(Op::Jump(self.jump_to(label)));
    }

    /// Points the jumps from `entry` on at their labels, and tells of any limit that was passed.
    pub fn finish(&mut self, entry: Target) -> Result<()> {
        let last = self.code.ops.len() as Target - 1;
        let resolve = |label: Target| self.labels[label as usize].unwrap_or(last);
        for op in &mut self.code.ops[entry as usize..] {
            match op {
                Op::Jump(jump)
                | Op::JumpIf { jump, .. }
                | Op::JumpIfConstant { jump, .. }
                | Op::JumpIfUnsigned { jump, .. }
                | Op::JumpIfFloat { jump, .. }
                | Op::JumpIfNull { jump, .. }
                | Op::JumpIfPointer { jump, .. } => jump.target = resolve(jump.target),
                Op::Switch { table, .. } => {
                    let switch = &mut self.code.switches[*table as usize];
                    switch.default = resolve(switch.default);
                    switch.cases.iter_mut().for_each(|(_, target)| *target = resolve(*target));
                }
                _ => {}
            }
        }
        if self.most_slots > u16::MAX.into() {
            let message = "this function has over 65,000 variables and partial results";
            return Err(Diagnostic::error(self.source.place, message).into());
        }
        self.error.take().map_or(Ok(()), Err)
    }
}
