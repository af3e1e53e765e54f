//! One call of a routine: its arguments, its way to the program's memory, and how it may end.

use super::{ERRNO, Library, Message};
use crate::turboc::limits;
use crate::turboc::memory::{Format, Memory, Owner, Pointer, Value};
use crate::turboc::types::Int;
use crate::{Pc, PowerOff};

pub const MOST_PARAMETERS: usize = 10;
/// Moving so many bytes counts as one turn of a loop.
const BYTES_FOR_FUEL: usize = 16;

/// How far a call goes on past the end of an object.
const SEGMENT: usize = 0x1_0000;

pub type Outcome<T = Value> = Result<T, Halt>;

/// Why a routine has not simply returned.
#[derive(Debug)]
pub enum Halt {
    /// It has done a part of its work, and must be called again.
    Again,
    /// It has found no key, and must be called again.
    AwaitsKey,
    PowerOff,
    Exit(u8),
    /// The run cannot go on, for this reason.
    Fault(String),
    /// This function of the program's is to be called in the routine's place.
    Jump(Pointer),
    /// This function of the program's is to be called, and then the routine again.
    CallFirst(Pointer),
    SetJump(Pointer),
    LongJump(Pointer, Value),
}

impl From<PowerOff> for Halt {
    fn from(_: PowerOff) -> Self {
        Self::PowerOff
    }
}

impl From<anyhow::Error> for Halt {
    fn from(error: anyhow::Error) -> Self {
        Self::Fault(format!("{error:#}"))
    }
}

pub struct Call<'a> {
    pub pc: &'a mut Pc,
    pub memory: &'a mut Memory,
    pub library: &'a mut Library,
    /// Whether an interrupt handler is running.
    pub in_handler: bool,
    arguments: std::array::IntoIter<Value, MOST_PARAMETERS>,
}

/// What an argument can be taken as. It has already been converted to its declared C type.
pub trait Argument {
    fn from_value(value: Value, call: &mut Call) -> Self;
}

/// A count of bytes. It is declared `long`, so that it can pass 64K. A negative one is an `int` that
/// has wrapped, as `200 * 200` does.
#[derive(Clone, Copy)]
pub struct Size(pub usize);

impl Argument for Size {
    fn from_value(value: Value, call: &mut Call) -> Self {
        let unsigned = Int::new(call.memory.model.int_size() as u8, false);
        Self(if value.int() < 0 { unsigned.wrap(value.int()) } else { value.int() } as usize)
    }
}

macro_rules! arguments {
    ($($type:ty = |$value:ident, $call:tt| $body:expr;)*) => {$(
        impl Argument for $type {
            fn from_value($value: Value, $call: &mut Call) -> Self {
                $body
            }
        }
    )*};
}

arguments! {
    Value = |value, _| value;
    bool = |value, _| value.0 != 0;
    u8 = |value, _| value.0 as u8;
    u16 = |value, _| value.0 as u16;
    i32 = |value, _| value.0 as i32;
    u32 = |value, _| value.0 as u32;
    i64 = |value, _| value.int();
    usize = |value, _| value.0 as usize;
    f64 = |value, _| value.float();
    Pointer = |value, _| value.pointer();
    Vec<u8> = |value, call| call.string(value.pointer());
}

impl<'a> Call<'a> {
    pub fn new(
        pc: &'a mut Pc,
        memory: &'a mut Memory,
        library: &'a mut Library,
        arguments: [Value; MOST_PARAMETERS],
        in_handler: bool,
    ) -> Self {
        Self { pc, memory, library, in_handler, arguments: arguments.into_iter() }
    }

    pub fn make(mut self, run: impl FnOnce(&mut Call) -> Outcome) -> Outcome {
        self.library.fuel -= 1;
        let outcome = run(&mut self);
        let is_repeated = matches!(outcome, Err(Halt::Again | Halt::AwaitsKey | Halt::PowerOff));
        self.library.files.console.end_call(is_repeated);
        outcome
    }

    /// The next argument.
    pub fn argument<T: Argument>(&mut self) -> T {
        let value = self.arguments.next().unwrap_or_default();
        T::from_value(value, self)
    }

    /// Tells the user of a likely bug, once for each line. The run goes on.
    pub fn mistake(&mut self, message: impl Into<String>) {
        self.library.messages.push(Message::Mistake(message.into()));
    }

    /// Tells the user of something that vgahi does not have.
    pub fn note(&mut self, message: impl Into<String>) {
        self.library.messages.push(Message::Note(message.into()));
    }

    /// Counts work on so many bytes, so that a loop of long calls still lets time pass.
    pub fn charge(&mut self, bytes: usize) {
        self.library.fuel -= (bytes / BYTES_FOR_FUEL) as i64;
    }

    /// A C string without its zero.
    pub fn string(&mut self, start: Pointer) -> Vec<u8> {
        self.string_within(start, usize::MAX)
    }

    /// At most `most` bytes of a C string. One that has no end runs on into its neighbours.
    pub fn string_within(&mut self, start: Pointer, most: usize) -> Vec<u8> {
        let inside = self.memory.rest(start).iter().take(most).take_while(|&&byte| byte != 0);
        let mut text: Vec<u8> = inside.copied().collect();
        while text.len() < most.min(self.memory.rest(start).len() + SEGMENT) {
            match self.load(self.offset(start, text.len()), Format::BYTE).0 as u8 {
                0 => break,
                byte => text.push(byte),
            }
        }
        self.charge(text.len());
        text
    }

    /// As much of `size` as is worth reading or writing at `start`.
    pub fn reachable(&self, start: Pointer, size: Size) -> usize {
        size.0.min(self.memory.rest(start).len() + SEGMENT)
    }

    /// Writes a C string with its zero, and returns `to`.
    pub fn put_string(&mut self, to: Pointer, text: &[u8]) -> Pointer {
        self.put_bytes(to, &[text, &[0]].concat())
    }

    pub fn bytes(&mut self, from: Pointer, count: usize) -> Vec<u8> {
        let mut bytes = vec![0; count.min(limits::MEMORY as usize)];
        self.memory.read(self.pc, from, &mut bytes);
        self.charge(bytes.len());
        bytes
    }

    pub fn put_bytes(&mut self, to: Pointer, bytes: &[u8]) -> Pointer {
        self.memory.write(self.pc, to, bytes);
        self.charge(bytes.len());
        to
    }

    pub fn copy(&mut self, to: Pointer, from: Pointer, size: Size) -> Pointer {
        let size = self.reachable(to, size);
        self.memory.copy(self.pc, to, from, size);
        self.charge(size);
        to
    }

    pub fn fill(&mut self, to: Pointer, byte: u8, size: Size) -> Pointer {
        self.put_bytes(to, &vec![byte; self.reachable(to, size)])
    }

    /// `pointer + bytes`, as the program's own arithmetic would have it.
    pub fn offset(&self, pointer: Pointer, bytes: usize) -> Pointer {
        self.memory.offset(pointer, bytes as i64)
    }

    pub fn load(&mut self, at: Pointer, format: Format) -> Value {
        self.memory.load(self.pc, at, format)
    }

    pub fn store(&mut self, at: Pointer, format: Format, value: impl Into<Value>) {
        self.memory.store(self.pc, at, format, value.into());
    }

    /// The start of an array, or a structure, of `int`s.
    pub fn ints(&mut self, start: Pointer, count: usize) -> Vec<i32> {
        let format = self.memory.int_format();
        let at = |call: &Self, index| call.offset(start, index * format.size());
        (0..count).map(|index| self.load(at(self, index), format).0 as i32).collect()
    }

    pub fn put_ints(&mut self, start: Pointer, numbers: &[i32]) {
        let format = self.memory.int_format();
        for (index, &number) in numbers.iter().enumerate() {
            self.store(self.offset(start, index * format.size()), format, number);
        }
    }

    pub fn set_errno(&mut self, code: i32) {
        self.put_ints(ERRNO, &[code]);
    }

    /// The static buffer of this name, which is made when it is first needed. Null if memory is full.
    pub fn buffer(&mut self, name: &'static str, size: u32) -> Pointer {
        let memory = &mut *self.memory;
        *self.library.buffers.entry(name).or_insert_with(|| {
            let start = memory.reserve(size);
            start
                .and_then(|start| memory.add_static(start, size, Owner::System))
                .unwrap_or_default()
        })
    }
}
