//! A run as a debugger sees it: its calls, its variables and their values. Looking changes nothing.

use std::fmt::Write;

use super::Process;
use crate::turboc::code::{Declared, Function, Home, Op, Slot, Target};
use crate::turboc::memory::{Format, Owner, Pointer, Value};
use crate::turboc::model::Reach;
use crate::turboc::source::Place;
use crate::turboc::types::{BitField, Float, Member, Type};
use crate::vga::font;

/// The text of an array or a structure is cut short after about so many bytes.
const LONGEST_TEXT: usize = 200;

/// A call of one of the user's functions that has not returned.
pub struct Activation<'a> {
    function: &'a Function,
    /// The line that it is on.
    pub place: Place,
    /// How many calls are under it.
    pub depth: usize,
}

impl Activation<'_> {
    pub fn name(&self) -> &str {
        &self.function.name
    }
}

/// A variable, or a part of one. It can be read in any state of the same program.
#[derive(Clone, PartialEq)]
pub struct Variable {
    /// That of a part is what C writes after the whole: `[3]`, `.x` or `->x`.
    pub name: String,
    ty: Type,
    storage: Storage,
    /// For a local, the depth of its call and the start of its function. It lives while they match.
    call: Option<(usize, Target)>,
    bits: Option<BitField>,
}

#[derive(Clone, Copy, PartialEq)]
enum Storage {
    Slot(Slot),
    Global(u32),
    /// So many bytes into the local that a slot points to.
    Frame(Slot, u32),
    Memory(Pointer),
}

impl Process {
    /// The user's functions: each name, and where it begins and ends.
    pub fn functions(&self) -> impl Iterator<Item = (&str, Place, Place)> {
        let own = self.code.functions.iter().filter(|function| self.is_users(function));
        own.map(|function| (&*function.name, function.place, function.end))
    }

    /// Every place that a run can pause before.
    pub fn statements(&self) -> impl Iterator<Item = Place> {
        let ops = self.code.ops.iter().zip(&self.code.origins);
        ops.filter(|(op, _)| matches!(op, Op::Statement)).map(|(_, origin)| origin.place)
    }

    /// How many calls are under the one that is running.
    pub fn depth(&self) -> usize {
        self.stack.frames.len()
    }

    pub fn in_interrupt(&self) -> bool {
        !self.interrupted.is_empty()
    }

    /// Roughly what a clone costs.
    pub fn bytes_used(&self) -> usize {
        let slots = self.stack.top.base as usize * size_of::<Value>();
        self.memory.bytes_used() + slots + size_of_val(self.stack.frames.as_slice())
    }

    /// From the innermost out.
    pub fn activations(&self) -> impl Iterator<Item = Activation<'_>> {
        (0..=self.depth()).rev().filter_map(|depth| {
            let next = self.stack.frames.get(depth).unwrap_or(&self.stack.top).at;
            let function = self.code.function_at(next).filter(|it| self.is_users(it))?;
            let at = if depth == self.depth() { self.paused_at } else { next - 1 };
            // A handler that has just been called has not paused yet.
            let is_inside = self.code.function_at(at).is_some_and(|it| it.entry == function.entry);
            let place = Some(self.code.origins[at as usize].place)
                .filter(|place| is_inside && !self.sources.file(place.file).built_in);
            Some(Activation { function, place: place.unwrap_or(function.place), depth })
        })
    }

    /// Those that are in scope where a call is, `static` ones too, and are not hidden by another.
    pub fn locals(&self, call: &Activation) -> Vec<Variable> {
        let line_end = Place { column: u32::MAX, ..call.place };
        let is_in_scope = |declared: &&Declared| {
            let (start, end) = (declared.variable.place, declared.variable.scope_end);
            start <= line_end && end.is_some_and(|end| call.place <= end)
        };
        let all = call.function.locals.iter().chain(&self.code.globals);
        let mut visible = Vec::from_iter(all.filter(is_in_scope));
        visible.sort_by_key(|declared| declared.variable.place);
        let is_hidden = |index: usize| {
            let name = &visible[index].variable.name;
            visible[index + 1..].iter().any(|later| later.variable.name == *name)
        };
        let shown = (0..visible.len()).filter(|&index| !is_hidden(index));
        let call = Some((call.depth, call.function.entry));
        shown.filter_map(|index| self.variable(visible[index], call)).collect()
    }

    pub fn globals(&self) -> Vec<Variable> {
        let globals = self.code.globals.iter().filter(|it| it.variable.scope_end.is_none());
        globals.filter_map(|declared| self.variable(declared, None)).collect()
    }

    /// `None` for one that the compiler or the library has made.
    fn variable(&self, declared: &Declared, call: Option<(usize, Target)>) -> Option<Variable> {
        let Declared { variable, home } = declared;
        let (storage, call) = match *home {
            Home::Slot(slot) => (Storage::Slot(slot), call),
            Home::Frame(slot) => (Storage::Frame(slot, 0), call),
            Home::Global(index) => (Storage::Global(index), None),
            Home::Static(start) => (Storage::Memory(start), None),
        };
        let (name, ty) = (variable.name.to_string(), variable.ty.clone());
        let is_users = !name.is_empty() && !self.sources.file(variable.place.file).built_in;
        is_users.then_some(Variable { name, ty, storage, call, bits: None })
    }

    fn is_users(&self, function: &Function) -> bool {
        !function.name.is_empty() && !self.sources.file(function.place.file).built_in
    }
}

impl Variable {
    pub fn is_array(&self) -> bool {
        matches!(self.ty, Type::Array(..))
    }

    pub fn is_number(&self) -> bool {
        matches!(self.ty, Type::Int(_) | Type::Float(_))
    }

    /// Its elements or members, or those of what it points to.
    pub fn part_count(&self, process: &Process) -> usize {
        match (&self.ty, self.members(process)) {
            (_, Some(members)) => members.len(),
            (Type::Array(_, count), _) => *count as usize,
            _ => self.pointee_count(process),
        }
    }

    /// `index` must be less than [`part_count`](Self::part_count).
    pub fn part(&self, process: &Process, index: usize) -> Self {
        let (storage, call, selector) = match self.pointer(process) {
            Some(pointer) => (Storage::Memory(pointer), None, "->"),
            None => (self.storage, self.call, "."),
        };
        let (name, ty, offset, bits) = match self.members(process) {
            Some(members) => {
                let Member { name, ty, offset, bits } = &members[index];
                (format!("{selector}{name}"), ty, *offset, *bits)
            }
            None => {
                let ty = self.ty.element().unwrap_or(&Type::Void);
                (format!("[{index}]"), ty, index as u32 * ty.size(&process.code.records), None)
            }
        };
        let storage = match storage {
            Storage::Frame(slot, start) => Storage::Frame(slot, start + offset),
            Storage::Memory(start) => Storage::Memory(start.carried(offset.into())),
            scalar => scalar,
        };
        Self { name, ty: ty.clone(), storage, call, bits }
    }

    /// What tells whether it has changed. `None` outside its life.
    pub fn bytes(&self, process: &Process) -> Option<Vec<u8>> {
        if self.ty.is_scalar() {
            return Some(self.value(process)?.0.to_le_bytes().into());
        }
        let size = self.ty.size(&process.code.records) as usize;
        Some(process.memory.rest(self.address(process)?).get(..size)?.into())
    }

    /// Its value, as an initialiser would give it. What cannot be read is `?`.
    pub fn text(&self, process: &Process) -> String {
        let mut text = String::new();
        self.write(process, &mut text);
        text
    }

    /// The text of what it points to, if that can be read and is not a string.
    pub fn pointee_text(&self, process: &Process) -> Option<String> {
        let (start, ty) = (self.pointer(process)?, self.ty.element()?.clone());
        let storage = Storage::Memory(start);
        let pointee = Self { name: String::new(), ty, storage, call: None, bits: None };
        let is_shown = self.pointee_count(process) > 0 && self.string(process).is_none();
        is_shown.then(|| pointee.text(process))
    }

    fn write(&self, process: &Process, text: &mut String) {
        match (self.string(process), self.value(process)) {
            (Some(bytes), _) => *text += &quoted(bytes, '"'),
            (None, Some(value)) => *text += &scalar_text(value, &self.ty),
            (None, None) if self.ty.is_scalar() => *text += "?",
            (None, None) => {
                *text += "{";
                for index in 0..self.part_count(process) {
                    *text += if index > 0 { ", " } else { "" };
                    if text.len() > LONGEST_TEXT {
                        *text += "...";
                        break;
                    }
                    self.part(process, index).write(process, text);
                }
                *text += "}";
            }
        }
    }

    /// The text that it holds or points to. An array of small numbers is not one.
    fn string<'a>(&self, process: &'a Process) -> Option<&'a [u8]> {
        self.ty.element().filter(|ty| matches!(ty, Type::Int(int) if int.size == 1))?;
        let bytes = match self.ty {
            Type::Array(_, count) => {
                process.memory.rest(self.address(process)?).get(..count as usize)?
            }
            _ => Some(process.memory.rest(self.pointer(process)?)).filter(|it| !it.is_empty())?,
        };
        let string = bytes.split(|&byte| byte == 0).next()?;
        let is_text = match string {
            [] => !self.is_array() || bytes.iter().all(|byte| !(1..b' ').contains(byte)),
            _ => string.iter().all(|byte| *byte >= b' ' || byte.is_ascii_whitespace()),
        };
        is_text.then(|| &string[..string.len().min(LONGEST_TEXT)])
    }

    /// Those of a structure, or of the one that it points to. A block of several from `malloc` is
    /// taken for an array.
    fn members<'a>(&self, process: &'a Process) -> Option<&'a [Member]> {
        let is_block = |pointer| process.memory.object(pointer).owner == Owner::Heap;
        let ty = match (self.pointer(process), self.pointee_count(process)) {
            (None, _) => &self.ty,
            (Some(_), 0) => return None,
            (Some(pointer), 2..) if is_block(pointer) => return None,
            (Some(_), _) => self.ty.element()?,
        };
        let Type::Record(id) = ty else { return None };
        Some(&process.code.records[id.0 as usize].members)
    }

    /// How many elements there are from where a pointer points to the end of that object.
    fn pointee_count(&self, process: &Process) -> usize {
        match (self.pointer(process), self.ty.element()) {
            (None, _) | (_, None | Some(Type::Void | Type::Function(_))) => 0,
            (Some(pointer), Some(element)) => {
                let size = element.size(&process.code.records) as usize;
                process.memory.rest(pointer).len().checked_div(size).unwrap_or(0)
            }
        }
    }

    fn pointer(&self, process: &Process) -> Option<Pointer> {
        let is_pointer = matches!(self.ty, Type::Pointer(..));
        self.value(process).filter(|_| is_pointer).map(Value::pointer)
    }

    /// That of a scalar.
    fn value(&self, process: &Process) -> Option<Value> {
        let format = Format::of(&self.ty)?;
        let value = match self.storage {
            Storage::Slot(slot) => self.slot(process, slot)?,
            Storage::Global(index) => *process.globals.get(index as usize)?,
            _ => process.memory.inspect(self.address(process)?, format)?,
        };
        let (Some(BitField { shift, width }), Format::Int(int)) = (self.bits, format) else {
            return Some(value);
        };
        let (raised, spare) = (value.0 << (64 - shift - width), 64 - width);
        Some(if int.signed { (raised as i64 >> spare).into() } else { Value(raised >> spare) })
    }

    fn address(&self, process: &Process) -> Option<Pointer> {
        match self.storage {
            Storage::Frame(slot, offset) => {
                Some(self.slot(process, slot)?.pointer().carried(offset.into()))
            }
            Storage::Memory(start) => Some(start),
            Storage::Slot(_) | Storage::Global(_) => None,
        }
    }

    fn slot(&self, process: &Process, slot: Slot) -> Option<Value> {
        let ((depth, entry), stack) = (self.call?, &process.stack);
        let frame = if depth == process.depth() { &stack.top } else { stack.frames.get(depth)? };
        process.code.function_at(frame.at).filter(|function| function.entry == entry)?;
        stack.slots.get(frame.base as usize + usize::from(slot.0)).copied()
    }
}

fn scalar_text(value: Value, ty: &Type) -> String {
    let (number, pointer) = (value.int(), value.pointer());
    match ty {
        Type::Int(int) if int.size == 1 && (32..127).contains(&number) => {
            format!("{number} {}", quoted(&[number as u8], '\''))
        }
        Type::Int(int) if !int.signed => value.0.to_string(),
        Type::Float(Float::Single) => format!("{:?}", value.float() as f32),
        Type::Float(_) => format!("{:?}", value.float()),
        Type::Pointer(..) if pointer.is_null() => "NULL".to_owned(),
        Type::Pointer(_, Reach::Far | Reach::Huge) => {
            format!("{:04X}:{:04X}", pointer.segment(), pointer.offset())
        }
        Type::Pointer(_, reach) => format!("0x{:04X}", pointer.to_number(*reach)),
        _ => number.to_string(),
    }
}

fn quoted(bytes: &[u8], quote: char) -> String {
    let mut text = String::from(quote);
    for &byte in bytes {
        let _ = match font::decode(byte) {
            _ if byte.is_ascii_control() => write!(text, "{}", byte.escape_ascii()),
            character if [quote, '\\'].contains(&character) => write!(text, "\\{character}"),
            character => write!(text, "{character}"),
        };
    }
    text.push(quote);
    text
}
