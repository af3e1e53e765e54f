//! Runs a program's instructions on the PC.
//!
//! A run is a value. It stops when its fuel is out, when it has waited, and before each statement if
//! it was built for that, and it goes on when it is asked to. So the window, the tick, breakpoints
//! and time limits need no thread, and a clone is a snapshot.

mod calls;
mod execute;
mod inspect;
mod mistakes;
mod stack;
mod window;

use std::collections::VecDeque;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::code::{Address, Code, Op, Target};
use super::diagnostic::Diagnostic;
use super::library::{self, Library};
use super::memory::{Memory, Value};
use super::source::{Place, Sources};
use crate::{Pc, PowerOff};
use calls::Interrupted;
pub use inspect::Variable;
use stack::Stack;

/// Why [`Process::run`] has returned. After any but `Ended`, it may be called again.
#[derive(Clone, Debug)]
pub enum Pause {
    /// A statement is about to run.
    Statement,
    /// Machine time has passed.
    Waited,
    /// A library call has found no key, and will try again.
    AwaitsKey,
    /// A likely bug, which DOS let pass. Each place is told of once.
    Mistake(Diagnostic),
    /// Something that vgahi does not have, and that is no fault of the program's.
    Note(Diagnostic),
    /// The exit status, or the fault that stopped it.
    Ended(Result<u8, Diagnostic>),
}

/// A program that has been started.
pub struct Process {
    code: Arc<Code>,
    sources: Arc<Sources>,
    memory: Memory,
    /// The globals that are not in memory.
    globals: Vec<Value>,
    stack: Stack,
    library: Library,
    interrupted: Vec<Interrupted>,
    /// The instruction that the last pause was about.
    paused_at: Target,
    reported: FxHashSet<Place>,
    /// Pauses that are yet to be told of.
    pauses: VecDeque<Pause>,
}

impl Clone for Process {
    fn clone(&self) -> Self {
        Self {
            code: self.code.clone(),
            sources: self.sources.clone(),
            memory: self.memory.clone(),
            globals: self.globals.clone(),
            stack: self.stack.copy(&self.code),
            library: self.library.clone(),
            interrupted: self.interrupted.clone(),
            paused_at: self.paused_at,
            reported: self.reported.clone(),
            pauses: self.pauses.clone(),
        }
    }
}

impl Process {
    pub(super) fn new(
        code: Arc<Code>,
        sources: Arc<Sources>,
        mut memory: Memory,
        library: Library,
    ) -> Self {
        let stack = Stack { slots: library.start(&mut memory).into(), ..Stack::default() };
        Self {
            globals: vec![Value::NONE; code.globals.len()],
            code,
            sources,
            memory,
            stack,
            library,
            interrupted: Vec::new(),
            paused_at: 0,
            reported: FxHashSet::default(),
            pauses: VecDeque::new(),
        }
    }

    /// Runs until there is something to tell. A call that met [`PowerOff`] is made again next time.
    pub fn run(&mut self, pc: &mut Pc) -> Result<Pause, PowerOff> {
        loop {
            match self.pauses.front() {
                Some(ended @ Pause::Ended(_)) => return Ok(ended.clone()),
                Some(_) => return Ok(self.pauses.pop_front().expect("there is one")),
                None => {}
            }
            self.execute();
            self.paused_at = self.stack.top.at;
            if self.library.fuel > 0 { self.finish_op(pc) } else { self.refuel(pc) }?;
            if let Some(violation) = self.memory.violation.take() {
                self.report_violation(violation);
            }
        }
    }

    /// Puts what the program has written to files on the disk, and to standard output. It does so
    /// itself now and then, but a run that is left, or has ended, needs this.
    pub fn flush(&mut self) -> anyhow::Result<()> {
        self.library.flush()
    }

    /// Makes this copy's files the real ones, though another has run further.
    pub fn forget_future(&mut self) {
        self.library.forget_future();
    }

    pub fn sources(&self) -> &Sources {
        &self.sources
    }

    /// What the program sees of the PC, beside the `Pc` itself.
    pub fn devices(&mut self) -> &mut library::Devices {
        &mut self.library.devices
    }

    /// The place in the user's source that the last pause was about.
    pub fn place(&self) -> Place {
        let place = self.code.origins[self.paused_at as usize].place;
        if !self.sources.file(place.file).built_in {
            return place;
        }
        self.calls().next().map_or(self.code.origins[0].place, |(place, _)| place)
    }

    /// The unfinished calls of the user's functions, innermost first: where each is, and its name.
    fn calls(&self) -> impl Iterator<Item = (Place, &str)> + Clone {
        let callers = self.stack.frames.iter().rev().map(|frame| frame.at.saturating_sub(1));
        std::iter::once(self.paused_at).chain(callers).filter_map(|at| {
            let (function, place) =
                (self.code.function_at(at)?, self.code.origins[at as usize].place);
            let is_built_in = |place: Place| self.sources.file(place.file).built_in;
            let place = if is_built_in(place) { function.place } else { place };
            (!is_built_in(place)).then_some((place, &*function.name))
        })
    }

    /// Runs until the fuel is out, or up to an instruction that needs the PC or a message.
    fn execute(&mut self) {
        self.stack.window();
        while self.library.fuel > 0 {
            self.execute_simple();
            if self.library.fuel > 0 && self.execute_general().is_none() {
                break;
            }
        }
    }

    /// Runs one instruction that is too rare, or too long, for the inner loop.
    fn execute_general(&mut self) -> Option<()> {
        let op = self.code.ops[self.stack.top.at as usize];
        let (mut window, memory) = (self.stack.window(), &mut self.memory);
        let locate = |(pointer, delta), size| memory.locate(pointer, delta, size);
        match op {
            Op::Convert { to, from, old, new } => {
                window.set(to, old.convert(window.get(from), new))
            }
            Op::Offset { to, address } => {
                let (pointer, delta) = window.address(&address);
                window.set(to, memory.offset(pointer, delta));
            }
            Op::OffsetHuge { to, address } => {
                let (pointer, delta) = window.address(&address);
                window.set(to, pointer.carried(delta).normalised());
            }
            Op::Load { to, address, format } => {
                let at = locate(window.address(&address), format.size())?;
                window.set(to, memory.load_any_at(at, format));
            }
            Op::Store { address, from, format } => {
                let at = locate(window.address(&address), format.size())?;
                memory.store_at(at, format, window.get(from));
            }
            Op::Copy { to, from, size, has_pointers: false } => {
                let [to, from] =
                    [to, from].map(|it| locate((window.get(it).pointer(), 0), size as usize));
                memory.copy_at(to?, from?, size as usize);
            }
            Op::Call { function, first } => {
                self.stack.top.at += 1;
                if self.stack.push(&self.code.functions[function as usize], first).is_err() {
                    self.stack.top.at -= 1;
                    return None;
                }
                self.library.fuel -= 1;
                return Some(());
            }
            _ => return None,
        }
        self.stack.top.at += 1;
        Some(())
    }

    /// Carries out an instruction that the inner loop has handed back.
    fn finish_op(&mut self, pc: &mut Pc) -> Result<(), PowerOff> {
        let op = self.code.ops[self.stack.top.at as usize];
        self.stack.top.at += 1;
        if pc.screen().tracks_origins() && !matches!(op, Op::Statement) {
            let place = self.place();
            pc.set_place(place.file.0, place.line);
        }
        match op {
            Op::Statement => self.pauses.push_back(Pause::Statement),
            Op::Call { function, first } => self.call_function(function, first),
            Op::CallRoutine { routine, first, arguments } => {
                self.call_routine(pc, routine, first, arguments)?;
            }
            Op::CallPointer { callee, first, arguments } => {
                let pointer = self.stack.window().get(callee).pointer();
                self.call_pointer(pc, pointer, first, arguments)?;
            }
            Op::Enter { function } => self.enter(function),
            Op::Leave => self.memory.unwind_to(self.stack.frames.len().saturating_sub(1)),
            Op::EndInterrupt => self.end_interrupt(pc),
            Op::Divide(..) | Op::Remainder(..) => self.fault("division by zero"),
            Op::FloatDivide(operands) => {
                self.stack.window().floats(&operands, |a, b| a / b);
                self.mistake(|_| "a floating-point number is divided by zero".into());
            }
            Op::CheckIndex { index, count } => {
                let index = self.stack.window().get(index).int();
                self.report_index(index, count);
            }
            _ => self.reach_outside(pc, op),
        }
        Ok(())
    }

    /// An access that is not plainly inside its object: a mistake, or one of the PC's devices.
    fn reach_outside(&mut self, pc: &mut Pc, op: Op) {
        let (mut window, memory) = (self.stack.window(), &mut self.memory);
        let at = |address: Address| {
            let (pointer, delta) = window.address(&address);
            memory.offset(pointer, delta)
        };
        match op {
            Op::Load { to, address, format } => {
                let at = at(address);
                window.set(to, memory.load(pc, at, format));
            }
            Op::Copy { to, from, size, .. } => {
                let (to, from) = (window.get(to).pointer(), window.get(from).pointer());
                memory.copy(pc, to, from, size as usize);
            }
            Op::Clear { to, size } => {
                memory.write(pc, window.get(to).pointer(), &vec![0; size as usize]);
            }
            Op::Store { address, from, format } => {
                let at = at(address);
                memory.store(pc, at, format, window.get(from));
            }
            _ => self.fault("the program has lost its way"),
        }
    }
}
