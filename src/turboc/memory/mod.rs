//! A program's memory: bytes, addressed as under DOS, and a layer of checks over them.
//!
//! Every pointer knows the object that it was made from. An access inside that object takes one
//! comparison. Any other is noted as a [`Violation`], and is then carried out as an 8086 would have,
//! on whatever is there: a neighbour, the start of the data segment, or the PC's devices.
//!
//! | Linear address | Holds |
//! |---|---|
//! | 0 | The BIOS's data, which is the [`Pc`]'s |
//! | 0x10000 | The data segment: room for null pointers, the library's variables, then the near heap |
//! | 0x20000 | The far heap |
//! | 0xA0000 | Video memory and the ROM, which are the [`Pc`]'s |
//! | 0x110000 | More heap than DOS had |

mod format;
mod heap;
mod objects;
mod pointer;
mod shadow;
mod stack;

use super::limits;
use super::model::{Model, Reach};
use crate::Pc;
pub use format::{Format, Value};
use heap::Heap;
use objects::Objects;
pub use objects::{Object, Owner, VariableId};
pub use pointer::{DATA_SEGMENT, ObjectId, Pointer};
use shadow::Shadow;
use stack::Stack;

/// The processor's registers, as words in the order of an `interrupt` function's parameters: BP, DI,
/// SI, DS, ES, DX, CX, BX, AX, IP, CS and the flags.
pub const REGISTERS: Pointer = Pointer::far(DATA_SEGMENT, 0x400);
pub const REGISTER_COUNT: usize = 12;
/// Those of the library's variables that its Rust functions use too.
pub const VARIABLES: Pointer = Pointer::far(DATA_SEGMENT, 0x420);

/// Any scalar fits in a `u128`.
const WIDEST: usize = size_of::<u128>();

/// An access outside the object that its pointer was made from.
#[derive(Clone, Copy, Debug)]
pub struct Violation {
    pub at: Pointer,
    pub size: usize,
    pub writes: bool,
}

#[derive(Clone)]
pub struct Memory {
    pub model: Model,
    bytes: Vec<u8>,
    objects: Objects,
    shadow: Shadow,
    heap: Heap,
    stack: Stack,
    /// The first since the machine last looked.
    pub violation: Option<Violation>,
}

impl Memory {
    /// With `grows`, `malloc` goes on past the memory that DOS had.
    pub fn new(model: Model, grows: bool) -> Self {
        Self {
            model,
            bytes: vec![0; ((DATA_SEGMENT as usize) << 4) + 0x1_0000],
            objects: Objects::new(),
            shadow: Shadow::default(),
            heap: Heap::new(grows),
            stack: Stack::default(),
            violation: None,
        }
    }

    pub fn int_format(&self) -> Format {
        Format::signed(self.model.int_size())
    }

    pub fn long_format(&self) -> Format {
        Format::signed(self.model.long_size())
    }

    /// That of a pointer that is not declared `near` or `far`.
    pub fn pointer_format(&self) -> Format {
        Format::Pointer(self.model.reach(None))
    }

    pub fn object(&self, pointer: Pointer) -> &Object {
        self.objects.get(pointer.object())
    }

    /// Makes an object, which never dies, of room that has been reserved.
    pub fn add_static(&mut self, start: Pointer, size: u32, owner: Owner) -> Option<Pointer> {
        Some(start.into_object(self.objects.add(Object { start: start.linear(), size, owner })?))
    }

    /// Roughly what a clone costs.
    pub fn bytes_used(&self) -> usize {
        let tables = self.objects.bytes_used() + self.shadow.bytes_used() + self.heap.bytes_used();
        self.bytes.len() + tables
    }

    /// Pointer arithmetic. The offset goes round at 64K, unless the object goes on past there.
    #[inline]
    pub fn offset(&self, pointer: Pointer, bytes: i64) -> Pointer {
        pointer.within_segment(bytes).unwrap_or_else(|| self.offset_past_segment(pointer, bytes))
    }

    #[cold]
    fn offset_past_segment(&self, pointer: Pointer, bytes: i64) -> Pointer {
        let carried = pointer.carried(bytes);
        let is_inside = self.object(pointer).holds(carried.linear(), 0);
        if is_inside || self.model == Model::Flat { carried } else { pointer.wrapped(bytes) }
    }

    /// Where the `size` bytes at `pointer + delta` are, if they are all inside its object.
    #[inline]
    pub fn locate(&self, pointer: Pointer, delta: i64, size: usize) -> Option<usize> {
        let at = pointer.linear().wrapping_add(delta as u32);
        self.objects.find(pointer.object())?.holds(at, size).then_some(at as usize)
    }

    /// The bytes from `pointer` to the end of its object: none, if it has no known one.
    pub fn rest(&self, pointer: Pointer) -> &[u8] {
        let object = self.object(pointer);
        let end = (object.start + object.size) as usize;
        self.locate(pointer, 0, 1).map_or(&[], |at| &self.bytes[at..end])
    }

    /// Bytes that have been [located](Self::locate).
    #[inline]
    pub fn bytes_at<const N: usize>(&mut self, at: usize) -> &mut [u8; N] {
        (&mut self.bytes[at..at + N]).try_into().expect("it has that length")
    }

    /// Sets the first bytes of an object that has just been made.
    pub fn initialise(&mut self, start: Pointer, bytes: &[u8]) {
        self.bytes[start.linear() as usize..][..bytes.len()].copy_from_slice(bytes);
    }

    /// Always inlined, so that a caller with a constant format gets the code for that alone.
    #[inline(always)]
    pub fn load_at(&self, at: usize, format: Format) -> Value {
        let mut bits = [0; WIDEST];
        bits[..format.size()].copy_from_slice(&self.bytes[at..at + format.size()]);
        self.value_of(u128::from_le_bytes(bits), at, format)
    }

    #[inline(always)]
    pub fn store_at(&mut self, at: usize, format: Format, value: Value) {
        let bits = format.encode(value).to_le_bytes();
        self.bytes[at..at + format.size()].copy_from_slice(&bits[..format.size()]);
        if let Format::Pointer(_) = format {
            self.shadow.set(at, value.pointer());
        }
    }

    /// Stores a near pointer, unless it would be the first in its page of memory.
    #[inline]
    pub fn store_beside_pointers(&mut self, at: usize, pointer: Pointer) -> bool {
        let Some(entry) = self.shadow.entry(at) else { return false };
        *entry = pointer;
        *self.bytes_at(at) = pointer.offset().to_le_bytes();
        true
    }

    /// [`load_at`](Self::load_at), for a format that is not known until it runs.
    pub fn load_any_at(&self, at: usize, format: Format) -> Value {
        match format {
            Format::Pointer(Reach::Far) => self.load_at(at, Format::Pointer(Reach::Far)),
            Format::Pointer(Reach::Flat) => self.load_at(at, Format::Pointer(Reach::Flat)),
            _ => self.load_at(at, format),
        }
    }

    /// Copies bytes that hold no pointer.
    pub fn copy_at(&mut self, to: usize, from: usize, size: usize) {
        self.bytes.copy_within(from..from + size, to);
    }

    pub fn load(&mut self, pc: &mut Pc, at: Pointer, format: Format) -> Value {
        self.inspect(at, format).unwrap_or_else(|| {
            let mut bytes = [0; WIDEST];
            self.read_outside(pc, at, &mut bytes[..format.size()]);
            self.value_of(u128::from_le_bytes(bytes), at.linear() as usize, format)
        })
    }

    /// A scalar as a debugger sees it, with no effect on anything. `None` outside its object.
    pub fn inspect(&self, at: Pointer, format: Format) -> Option<Value> {
        Some(self.load_any_at(self.locate(at, 0, format.size())?, format))
    }

    #[inline(always)]
    fn value_of(&self, bits: u128, at: usize, format: Format) -> Value {
        let Format::Pointer(reach) = format else { return format.decode(bits) };
        let (stored, number) = (self.shadow.get(at), bits as u64);
        if number != 0 && stored.to_number(reach) == number {
            stored.into()
        } else {
            format.decode(bits)
        }
    }

    pub fn store(&mut self, pc: &mut Pc, at: Pointer, format: Format, value: Value) {
        if let Some(at) = self.locate(at, 0, format.size()) {
            return self.store_at(at, format, value);
        }
        self.write_outside(pc, at, &format.encode(value).to_le_bytes()[..format.size()]);
        if matches!(format, Format::Pointer(_)) && (at.linear() as usize) < self.bytes.len() {
            self.shadow.set(at.linear() as usize, value.pointer());
        }
    }

    pub fn read(&mut self, pc: &mut Pc, at: Pointer, bytes: &mut [u8]) {
        match self.locate(at, 0, bytes.len()) {
            Some(at) => bytes.copy_from_slice(&self.bytes[at..][..bytes.len()]),
            None => self.read_outside(pc, at, bytes),
        }
    }

    pub fn write(&mut self, pc: &mut Pc, at: Pointer, bytes: &[u8]) {
        match self.locate(at, 0, bytes.len()) {
            Some(at) => self.bytes[at..][..bytes.len()].copy_from_slice(bytes),
            None => self.write_outside(pc, at, bytes),
        }
    }

    fn copy_bytes(&mut self, pc: &mut Pc, to: Pointer, from: Pointer, size: usize) {
        if let (Some(to), Some(from)) = (self.locate(to, 0, size), self.locate(from, 0, size)) {
            return self.copy_at(to, from, size);
        }
        let mut bytes = vec![0; size];
        self.read(pc, from, &mut bytes);
        self.write(pc, to, &bytes);
    }

    /// Copies bytes, which may overlap, and what is known of any pointers among them.
    pub fn copy(&mut self, pc: &mut Pc, to: Pointer, from: Pointer, size: usize) {
        let pointers = self.pointers_in(from.linear() as usize, size);
        self.copy_bytes(pc, to, from, size);
        for (offset, pointer) in pointers {
            let at = to.linear() as usize + offset;
            if at < self.bytes.len() {
                self.shadow.set(at, pointer);
            }
        }
    }

    fn pointers_in(&self, start: usize, size: usize) -> Vec<(usize, Pointer)> {
        let bytes = self.bytes.get(start..start + size).filter(|_| self.shadow.covers(start, size));
        let pairs = bytes.unwrap_or_default().windows(2).enumerate();
        let stored = pairs.filter_map(|(offset, pair)| {
            let pointer = self.shadow.get(start + offset);
            (!pointer.is_null() && pair == pointer.offset().to_le_bytes())
                .then_some((offset, pointer))
        });
        stored.collect()
    }

    #[cold]
    fn read_outside(&mut self, pc: &mut Pc, at: Pointer, bytes: &mut [u8]) {
        let at = self.resolve(Violation { at, size: bytes.len(), writes: false });
        for (index, byte) in bytes.iter_mut().enumerate() {
            let linear = self.offset(at, index as i64).linear();
            *byte = if is_device(linear) {
                pc.read_memory(linear)
            } else {
                self.bytes.get(linear as usize).copied().unwrap_or(0)
            };
        }
    }

    #[cold]
    fn write_outside(&mut self, pc: &mut Pc, at: Pointer, bytes: &[u8]) {
        let at = self.resolve(Violation { at, size: bytes.len(), writes: true });
        for (index, &byte) in bytes.iter().enumerate() {
            let linear = self.offset(at, index as i64).linear();
            if is_device(linear) {
                pc.write_memory(linear, byte);
            } else if linear < limits::MEMORY {
                self.extend_to(linear as usize + 1);
                self.bytes[linear as usize] = byte;
            }
        }
    }

    /// Notes the access if it is a mistake, and says where it really goes.
    fn resolve(&mut self, access: Violation) -> Pointer {
        let Violation { at, size, .. } = access;
        if at.object() != ObjectId::UNKNOWN && size > 0 {
            self.violation.get_or_insert(access);
        }
        if at.object() == ObjectId::NULL { Pointer::far(DATA_SEGMENT, at.offset()) } else { at }
    }

    fn extend_to(&mut self, end: usize) {
        if self.bytes.len() < end {
            self.bytes.resize(end, 0);
        }
    }
}

fn is_device(linear: u32) -> bool {
    matches!(linear, ..0x500 | 0xa_0000..0x10_0000)
}
