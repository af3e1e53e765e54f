//! The machine's instructions: what `lower` makes and `machine` runs.
//!
//! An instruction works on numbered slots, not on a stack. A call's slots hold its parameters, then
//! its locals, then the constants of its loops, then temporaries. A caller leaves the arguments in
//! its last temporaries, which become the callee's first slots, and finds the result in the first.

use std::sync::Arc;

use super::memory::{Format, Owner, Pointer, Value};
use super::source::Place;
use super::tree::{Comparison, RoutineId, Variable};
use super::types::{Int, Record};

/// A whole program.
#[derive(Default)]
pub struct Code {
    /// A run starts at the first.
    pub ops: Vec<Op>,
    /// What the inner loop runs: for each instruction, its quickest form.
    pub quick: Vec<Op>,
    /// One for each instruction.
    pub origins: Vec<Origin>,
    /// In the order of their instructions.
    pub functions: Vec<Function>,
    pub switches: Vec<Switch>,
    /// The types of a call's arguments, where the callee may be variadic.
    pub argument_lists: Vec<Box<[Passed]>>,
    pub globals: Vec<Declared>,
    pub records: Vec<Record>,
    /// The variables that own objects of memory.
    pub owners: Vec<Variable>,
}

/// Where an instruction came from.
#[derive(Clone)]
pub struct Origin {
    pub place: Place,
    /// The pointer or array that it reaches memory through, for messages.
    pub name: Option<Arc<str>>,
}

pub struct Function {
    pub name: Arc<str>,
    pub place: Place,
    pub end: Place,
    pub entry: Target,
    /// A variadic function has one more slot after these, which points to the other arguments.
    pub parameters: u16,
    pub variadic: bool,
    /// What the slots after the parameters start as.
    pub template: Box<[Value]>,
    pub slots: u32,
    /// The locals that are in memory, which [`Op::Enter`] makes.
    pub objects: Vec<LocalObject>,
    pub locals: Vec<Declared>,
}

/// How many locals [`Op::CallSmall`] sets to 0, over slots that are not yet in use.
pub const FEW_LOCALS: usize = 4;

pub struct LocalObject {
    /// Gets its address.
    pub slot: Slot,
    pub size: u32,
    /// Its size, and some spare bytes for small overruns.
    pub room: u32,
    pub owner: Owner,
}

/// A variable, and where it is kept.
pub struct Declared {
    pub variable: Variable,
    pub home: Home,
}

#[derive(Clone, Copy)]
pub enum Home {
    /// A local scalar whose address is never taken.
    Slot(Slot),
    /// Any other local. The slot points to it.
    Frame(Slot),
    /// A global scalar whose address is never taken.
    Global(u32),
    /// Any other global.
    Static(Pointer),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot(pub u16);

/// An index into [`Code::ops`].
pub type Target = u32;

/// Where an interrupt handler returns to: the instruction after the first.
pub const END_OF_INTERRUPT: Target = 1;

#[rustfmt::skip]
#[derive(Clone, Copy, Debug)]
pub enum Op {
    /// A statement starts here. Only a program that is to be stepped through has these.
    Statement,
    Move { to: Slot, from: Slot },
    Constant { to: Slot, value: Value },
    LoadGlobal { to: Slot, global: u32 },
    StoreGlobal { global: u32, from: Slot },

    Add(Operands, Int),
    AddConstant { to: Slot, from: Slot, number: i32, int: Int },
    Subtract(Operands, Int),
    Multiply(Operands, Int),
    Divide(Operands, Int),
    Remainder(Operands, Int),
    And(Operands),
    Or(Operands),
    Xor(Operands),
    ShiftLeft(Operands, Int),
    ShiftRight(Operands, Int),
    FloatAdd(Operands),
    FloatSubtract(Operands),
    FloatMultiply(Operands),
    FloatDivide(Operands),

    Narrow { to: Slot, from: Slot, int: Int },
    /// Any other conversion between scalars.
    Convert { to: Slot, from: Slot, old: Format, new: Format },

    /// Pointer arithmetic.
    Offset { to: Slot, address: Address },
    OffsetHuge { to: Slot, address: Address },
    /// The bytes from the second pointer to the first.
    Distance(Operands),
    Load { to: Slot, address: Address, format: Format },
    Store { address: Address, from: Slot, format: Format },
    /// Both slots point to memory.
    Copy { to: Slot, from: Slot, size: u32, has_pointers: bool },
    Clear { to: Slot, size: u32 },
    /// Memory knows only the bounds of whole variables. This checks a row or a member of one.
    CheckIndex { index: Slot, count: u32 },

    Jump(Jump),
    JumpIf { a: Slot, b: Slot, when: Orderings, jump: Jump },
    JumpIfConstant { a: Slot, b: i32, when: Orderings, jump: Jump },
    JumpIfUnsigned { a: Slot, b: Slot, when: Orderings, jump: Jump },
    JumpIfFloat { a: Slot, b: Slot, when: Orderings, jump: Jump },
    JumpIfPointer { a: Slot, b: Slot, when: Orderings, jump: Jump },
    JumpIfNull { pointer: Slot, is_null: bool, jump: Jump },
    Switch { value: Slot, table: u32 },

    /// Calls a function with just as many arguments as it has parameters.
    Call { function: u32, first: Slot },
    CallRoutine { routine: RoutineId, first: Slot, arguments: u32 },
    CallPointer { callee: Slot, first: Slot, arguments: u32 },
    Return(Slot),
    /// Makes the function's objects.
    Enter { function: u32 },
    Leave,
    EndInterrupt,

    // The rest are only in `Code::quick`. Each does the work of the instruction at its place, for one
    // type, or of that and the next together. A short is Turbo C's `int`.
    AddShort(Operands),
    AddShortConstant { to: Slot, from: Slot, number: i32 },
    AddLong(Operands),
    AddLongConstant { to: Slot, from: Slot, number: i32 },
    SubtractShort(Operands),
    MultiplyShort(Operands),
    IntToDouble { to: Slot, from: Slot },
    DoubleToSingle { to: Slot, from: Slot },
    OffsetConstant { to: Slot, from: Slot, bytes: i16 },
    FloatMultiplyAdd(Operands, Operands),
    CheckIndexAndOffset { index: Slot, count: u16, to: Slot, address: Address },
    /// `pointer++`, whose value is left in `old`.
    StepPointer { old: Slot, pointer: Slot, bytes: i16 },
    LoadChar(Slot, Address),
    LoadUnsignedChar(Slot, Address),
    LoadShort(Slot, Address),
    LoadUnsignedShort(Slot, Address),
    LoadLong(Slot, Address),
    LoadSingle(Slot, Address),
    LoadDouble(Slot, Address),
    LoadNear(Slot, Address),
    StoreChar(Slot, Address),
    StoreShort(Slot, Address),
    StoreLong(Slot, Address),
    StoreSingle(Slot, Address),
    StoreDouble(Slot, Address),
    StoreNear(Slot, Address),
    JumpIfLess(Slot, Slot, Jump),
    JumpIfNotLess(Slot, Slot, Jump),
    JumpIfEqual(Slot, Slot, Jump),
    JumpIfNotEqual(Slot, Slot, Jump),
    JumpIfBelow(Slot, i32, Jump),
    JumpIfAbove(Slot, i32, Jump),
    JumpIfIs(Slot, i32, Jump),
    JumpIfIsNot(Slot, i32, Jump),
    JumpIfBefore(Slot, Slot, Jump),
    JumpIfNotBefore(Slot, Slot, Jump),
    /// Calls a function that has few locals, and no constants among them.
    CallSmall { entry: Target, first: Slot, parameters: u8 },
    /// The end of a `for`: steps a short, and goes back while it is under the limit.
    Count { counter: Slot, step: i16, limit: i32, jump: Jump },
    CountToSlot { counter: Slot, step: i16, limit: Slot, jump: Jump },
}

const _: () = assert!(size_of::<Op>() == 16);

#[derive(Clone, Copy, Debug)]
pub struct Operands {
    pub to: Slot,
    pub a: Slot,
    pub b: Slot,
}

/// `base + index * scale + displacement`, in bytes. With no index, the scale is 0.
#[derive(Clone, Copy, Debug)]
pub struct Address {
    pub base: Slot,
    pub index: Slot,
    pub scale: i16,
    pub displacement: i16,
}

impl Address {
    pub fn at(base: Slot) -> Self {
        Self { base, index: base, scale: 0, displacement: 0 }
    }
}

/// Packed, so that an instruction with a constant and a jump still takes 16 bytes.
#[derive(Clone, Copy, Debug)]
#[repr(Rust, packed)]
pub struct Jump {
    pub target: Target,
    /// The fuel that it uses: 1 if it goes back, so that every loop runs out in the end.
    pub cost: u8,
}

/// The outcomes of a comparison for which a jump is taken, as a bit for each.
#[derive(Clone, Copy, Debug)]
pub struct Orderings(u8);

impl Orderings {
    const LESS: u8 = 1;
    const EQUAL: u8 = 2;
    const GREATER: u8 = 4;
    /// One of the operands is not a number.
    const UNORDERED: u8 = 8;

    /// Those for which `comparison` gives `outcome`.
    pub fn of(comparison: Comparison, outcome: bool) -> Self {
        let bits = match comparison {
            Comparison::Equal => Self::EQUAL,
            Comparison::NotEqual => !Self::EQUAL,
            Comparison::Less => Self::LESS,
            Comparison::LessOrEqual => Self::LESS | Self::EQUAL,
            Comparison::Greater => Self::GREATER,
            Comparison::GreaterOrEqual => Self::GREATER | Self::EQUAL,
        };
        Self(if outcome { bits } else { !bits })
    }

    /// The comparison of integers that holds for just these.
    pub fn comparison(self) -> Comparison {
        match [Self::LESS, Self::EQUAL, Self::GREATER].map(|bit| self.0 & bit != 0) {
            [true, false, false] => Comparison::Less,
            [true, true, false] => Comparison::LessOrEqual,
            [false, false, true] => Comparison::Greater,
            [false, true, true] => Comparison::GreaterOrEqual,
            [false, true, false] => Comparison::Equal,
            _ => Comparison::NotEqual,
        }
    }

    #[inline]
    pub fn hold<T: PartialOrd>(self, a: T, b: T) -> bool {
        let bit = a.partial_cmp(&b).map_or(Self::UNORDERED, |ordering| 1 << (ordering as i8 + 1));
        self.0 & bit != 0
    }
}

pub struct Switch {
    /// Sorted by number.
    pub cases: Vec<(i64, Target)>,
    pub default: Target,
}

impl Switch {
    pub fn target(&self, value: i64) -> Target {
        let found = self.cases.binary_search_by_key(&value, |&(number, _)| number);
        found.map_or(self.default, |index| self.cases[index].1)
    }
}

/// What an argument's slot holds.
#[derive(Clone, Copy)]
pub enum Passed {
    Scalar(Format),
    /// A pointer to a structure of this size.
    Record(u32),
}

/// What a pointer to a function means. Its offset tells which, so that it can be a near one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Callee {
    Function(u32),
    Routine(RoutineId),
    /// The PC's own handler of this interrupt.
    Bios(u8),
}

impl Callee {
    pub const MOST_FUNCTIONS: usize = (Self::ROUTINES - Self::FUNCTIONS) as usize;
    const FUNCTIONS: u16 = 0x0100;
    const ROUTINES: u16 = 0xf000;
    const BIOS: u16 = 0xff00;

    pub fn pointer(self) -> Pointer {
        let offset = match self {
            Self::Function(index) => Self::FUNCTIONS.wrapping_add(index as u16),
            Self::Routine(routine) => Self::ROUTINES + routine.number(),
            Self::Bios(interrupt) => Self::BIOS + u16::from(interrupt),
        };
        Pointer::far(0, offset)
    }

    pub fn of(pointer: Pointer) -> Option<Self> {
        match pointer.offset() {
            offset @ Self::BIOS.. => Some(Self::Bios(offset as u8)),
            offset @ Self::ROUTINES.. => {
                RoutineId::from_number(offset - Self::ROUTINES).map(Self::Routine)
            }
            offset => Some(Self::Function(offset.checked_sub(Self::FUNCTIONS)?.into())),
        }
    }
}

impl Code {
    /// The function that an instruction belongs to. The start-up code is in none.
    pub fn function_at(&self, at: Target) -> Option<&Function> {
        let after = self.functions.partition_point(|function| function.entry <= at);
        self.functions.get(after.checked_sub(1)?)
    }
}
