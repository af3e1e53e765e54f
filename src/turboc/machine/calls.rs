//! The calls that the inner loop does not make: of the library, through pointers, and of handlers.

use super::stack::Frame;
use super::{Pause, Process};
use crate::turboc::code::{Callee, Op, Passed, Slot};
use crate::turboc::library::{self, Call, Halt, MOST_PARAMETERS, Message, Outcome, RoutineId};
use crate::turboc::memory::{Format, Owner, Pointer, REGISTER_COUNT, REGISTERS, Value};
use crate::turboc::types::Int;
use crate::{Pc, PowerOff};

/// A call that a handler has broken into.
#[derive(Clone)]
pub struct Interrupted {
    depth: usize,
    registers: Registers,
}

type Registers = [u8; 2 * REGISTER_COUNT];

/// `setjmp` keeps two of these: how deep its call was, and its next instruction.
const JUMP_FIELD: Format = Format::Int(Int::new(4, false));

impl Process {
    pub(super) fn call_function(&mut self, function: u32, first: Slot) {
        self.library.fuel -= 1;
        if self.stack.push(&self.code.functions[function as usize], first).is_err() {
            self.report_overflow();
        }
    }

    /// Makes the locals that are in memory.
    pub(super) fn enter(&mut self, function: u32) {
        let objects = &self.code.functions[function as usize].objects;
        let size = objects.iter().fold(0_u32, |size, object| size.saturating_add(object.room));
        let Some(mut next) = self.memory.push_frame(size, self.stack.frames.len()) else {
            return self.report_overflow();
        };
        for object in objects {
            let Some(start) = self.memory.add_local(next, object.size, object.owner) else {
                return self.report_overflow();
            };
            self.stack.window().set(object.slot, start);
            next = next.carried(object.room.into());
        }
    }

    pub(super) fn call_pointer(
        &mut self,
        pc: &mut Pc,
        pointer: Pointer,
        first: Slot,
        list: u32,
    ) -> Result<(), PowerOff> {
        match Callee::of(pointer) {
            Some(Callee::Routine(routine)) => return self.call_routine(pc, routine, first, list),
            Some(Callee::Bios(number)) => {
                let run = |call: &mut Call| library::bios_interrupt(call, number);
                let outcome = self.with_library(pc, [Value::NONE; MOST_PARAMETERS], run);
                return self.after_routine(pc, outcome, first);
            }
            Some(Callee::Function(index)) if (index as usize) < self.code.functions.len() => {
                self.call_loosely(pc, index, first, list);
            }
            _ if pointer.is_null() => self.fault("a null pointer is called as a function"),
            _ => self.fault("the pointer that is called points to no function"),
        }
        Ok(())
    }

    /// Calls a function that may take more or fewer arguments than it is given.
    fn call_loosely(&mut self, pc: &mut Pc, index: u32, first: Slot, list: u32) {
        let function = &self.code.functions[index as usize];
        let (parameters, variadic) = (function.parameters, function.variadic);
        let given = self.code.argument_lists[list as usize].len() as u16;
        let rest = variadic.then(|| self.pack(pc, first, list, parameters.into()));
        let slot = |index: u16| Slot(first.0.wrapping_add(index));
        (given..parameters).for_each(|index| self.stack.window().set(slot(index), 0));
        rest.into_iter().for_each(|rest| self.stack.window().set(slot(parameters), rest));
        self.call_function(index, first);
    }

    /// Lays out in memory the arguments after the first `fixed`, as they were on DOS's stack. So
    /// `printf("%d %d", a_long)` prints its halves.
    fn pack(&mut self, pc: &mut Pc, first: Slot, list: u32, fixed: usize) -> Pointer {
        let list = &self.code.argument_lists[list as usize];
        let word = self.memory.model.stack_word();
        let room = |passed: &Passed| match *passed {
            Passed::Scalar(format) => (format.size() as u32).next_multiple_of(word),
            Passed::Record(size) => size.checked_next_multiple_of(word).unwrap_or(size),
        };
        let size = list.iter().skip(fixed).map(room).fold(0, u32::saturating_add);
        let frame = self.memory.push_frame(size, self.stack.frames.len() + 1);
        let Some(start) = frame.and_then(|at| self.memory.add_local(at, size, Owner::Arguments))
        else {
            self.report_overflow();
            return Pointer::NULL;
        };
        let mut at = start;
        for (index, passed) in list.iter().enumerate().skip(fixed) {
            let value = self.stack.window().get(Slot(first.0 + index as u16));
            match *passed {
                Passed::Record(size) => self.memory.copy(pc, at, value.pointer(), size as usize),
                Passed::Scalar(Format::Int(_)) => {
                    self.memory.store(pc, at, Format::signed(room(passed)), value);
                }
                Passed::Scalar(format) => self.memory.store(pc, at, format, value),
            }
            at = at.carried(room(passed).into());
        }
        start
    }

    pub(super) fn call_routine(
        &mut self,
        pc: &mut Pc,
        routine: RoutineId,
        first: Slot,
        list: u32,
    ) -> Result<(), PowerOff> {
        let mut arguments = [Value::NONE; MOST_PARAMETERS];
        let given = self.code.argument_lists[list as usize].len().min(MOST_PARAMETERS);
        arguments[..given].copy_from_slice(&self.stack.window().0[first.0.into()..][..given]);
        let fixed = routine.fixed_parameters();
        if let Some(fixed) = fixed {
            arguments[fixed] = self.pack(pc, first, list, fixed).into();
        }
        let outcome = self.with_library(pc, arguments, routine.function());
        if let Some(violation) = self.memory.violation.take() {
            self.report_library_violation(violation, routine);
        }
        if fixed.is_some() {
            self.memory.unwind_to(self.stack.frames.len());
        }
        self.after_routine(pc, outcome, first)
    }

    /// Lets the machine's time catch up with the work that has been done.
    pub(super) fn refuel(&mut self, pc: &mut Pc) -> Result<(), PowerOff> {
        let outcome = self.with_library(pc, [Value::NONE; MOST_PARAMETERS], library::refuel);
        match outcome {
            Err(Halt::PowerOff) => return Err(PowerOff),
            Err(Halt::Fault(message)) => self.fault(&message),
            _ => self.take_interrupt(pc),
        }
        Ok(())
    }

    fn with_library(
        &mut self,
        pc: &mut Pc,
        arguments: [Value; MOST_PARAMETERS],
        run: impl FnOnce(&mut Call) -> Outcome,
    ) -> Outcome {
        let (before, in_handler) = (pc.now(), !self.interrupted.is_empty());
        let (memory, library) = (&mut self.memory, &mut self.library);
        let outcome = Call::new(pc, memory, library, arguments, in_handler).make(run);
        for message in std::mem::take(&mut self.library.messages) {
            match message {
                Message::Mistake(words) => self.mistake(|_| words),
                Message::Note(words) => self.note(words),
            }
        }
        pc.take_notes().into_iter().for_each(|words| self.note(words));
        let (has_waited, is_idle) = (pc.now() != before, matches!(outcome, Err(Halt::AwaitsKey)));
        if has_waited && !matches!(outcome, Err(Halt::AwaitsKey | Halt::PowerOff)) {
            self.pauses.push_back(Pause::Waited);
        }
        if has_waited || is_idle {
            self.library.flush_now_and_then(pc.now(), is_idle)?;
        }
        outcome
    }

    fn after_routine(
        &mut self,
        pc: &mut Pc,
        outcome: Outcome,
        first: Slot,
    ) -> Result<(), PowerOff> {
        if let Err(Halt::Again | Halt::AwaitsKey | Halt::CallFirst(_) | Halt::PowerOff) = outcome {
            self.stack.top.at -= 1;
        }
        match outcome {
            Ok(result) => self.stack.window().set(first, result),
            Err(Halt::Again) => {}
            Err(Halt::AwaitsKey) => self.pauses.push_back(Pause::AwaitsKey),
            Err(Halt::PowerOff) => return Err(PowerOff),
            Err(Halt::Exit(status)) => self.pauses.push_back(Pause::Ended(Ok(status))),
            Err(Halt::Fault(message)) => self.fault(&message),
            Err(Halt::Jump(handler)) => self.call_handler(pc, handler, first),
            Err(Halt::CallFirst(function)) => {
                let registers = self.registers();
                self.break_in(pc, function, registers);
            }
            Err(Halt::SetJump(buffer)) => self.set_jump(pc, buffer, first),
            Err(Halt::LongJump(buffer, value)) => self.long_jump(pc, buffer, value),
        }
        self.take_interrupt(pc);
        Ok(())
    }

    /// Handlers do not break into one another.
    fn take_interrupt(&mut self, pc: &mut Pc) {
        if self.interrupted.is_empty() && pc.has_request() {
            let registers = self.registers();
            if let Some(handler) = library::next_interrupt(pc, &mut self.library, &mut self.memory)
            {
                self.break_in(pc, handler, registers);
            }
        }
    }

    fn registers(&mut self) -> Registers {
        *self.memory.bytes_at(REGISTERS.linear() as usize)
    }

    /// Calls a function between two instructions, and keeps the registers for afterwards.
    fn break_in(&mut self, pc: &mut Pc, function: Pointer, registers: Registers) {
        let kept = Interrupted { depth: self.stack.frames.len(), registers };
        if self.stack.interrupt(&self.code).is_err() {
            return self.report_overflow();
        }
        self.interrupted.push(kept);
        self.call_handler(pc, function, Slot(0));
    }

    /// Calls one of the program's own functions, with no arguments.
    fn call_handler(&mut self, pc: &mut Pc, function: Pointer, first: Slot) {
        const NO_ARGUMENTS: u32 = 0;
        match Callee::of(function) {
            Some(Callee::Function(index)) if (index as usize) < self.code.functions.len() => {
                self.call_loosely(pc, index, first, NO_ARGUMENTS);
            }
            _ => self.mistake(|_| "the handler that is to be called is not a function".into()),
        }
    }

    pub(super) fn end_interrupt(&mut self, pc: &mut Pc) {
        if let (Some(kept), Some(frame)) = (self.interrupted.pop(), self.stack.frames.pop()) {
            self.memory.write(pc, REGISTERS, &kept.registers);
            self.stack.top = frame;
        }
        self.take_interrupt(pc);
    }

    fn set_jump(&mut self, pc: &mut Pc, buffer: Pointer, result: Slot) {
        self.memory.store(pc, buffer, JUMP_FIELD, self.stack.frames.len().into());
        self.memory.store(pc, buffer.carried(4), JUMP_FIELD, self.stack.top.at.into());
        self.stack.window().set(result, 0);
    }

    fn long_jump(&mut self, pc: &mut Pc, buffer: Pointer, value: Value) {
        let depth = self.memory.load(pc, buffer, JUMP_FIELD).0 as usize;
        let at = self.memory.load(pc, buffer.carried(4), JUMP_FIELD).0 as u32;
        let Some((frame, result)) = self.landing(depth, at) else {
            return self
                .fault("longjmp is given no place that setjmp marked in an unfinished call");
        };
        self.stack.frames.truncate(depth);
        self.stack.top = frame;
        self.interrupted.retain(|kept| kept.depth < depth);
        self.memory.unwind_to(depth);
        self.stack.window().set(result, value);
        self.library.fuel -= 1;
    }

    /// A `jmp_buf` is the program's to spoil, so it must name a library call in a running function.
    fn landing(&self, depth: usize, at: u32) -> Option<(Frame, Slot)> {
        let frame = self.stack.frames.iter().chain([&self.stack.top]).nth(depth)?;
        let (Op::CallRoutine { first, .. } | Op::CallPointer { first, .. }) =
            *self.code.ops.get(at.checked_sub(1)? as usize)?
        else {
            return None;
        };
        let is_same = std::ptr::eq(self.code.function_at(at)?, self.code.function_at(frame.at)?);
        is_same.then_some((Frame { at, ..*frame }, first))
    }
}
