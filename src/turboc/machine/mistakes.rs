//! Puts a run's mistakes into words: what went wrong, with which variable, and by way of which calls.

use super::{Pause, Process};
use crate::turboc::diagnostic::Diagnostic;
use crate::turboc::library::RoutineId;
use crate::turboc::limits;
use crate::turboc::memory::{ObjectId, Owner, Violation};
use crate::turboc::types::Type;

/// A longer chain of calls is cut short.
const MOST_CALLS_SHOWN: usize = 6;

impl Process {
    /// An error at the place where the program is, with the calls that led there.
    pub fn error_here(&self, message: &str) -> Diagnostic {
        self.with_calls(Diagnostic::error(self.place(), message))
    }

    /// Stops the run for good.
    pub(super) fn fault(&mut self, message: &str) {
        self.pauses.push_back(Pause::Ended(Err(self.error_here(message))));
    }

    /// A loop may make the same mistake a million times, so it is put into words only if it is new.
    pub(super) fn mistake(&mut self, words: impl FnOnce(&Self) -> String) {
        if self.is_first_report() {
            let warning = Diagnostic::warning(self.place(), words(self));
            self.pauses.push_back(Pause::Mistake(self.with_calls(warning)));
        }
    }

    pub(super) fn note(&mut self, message: String) {
        if self.is_first_report() {
            self.pauses.push_back(Pause::Note(Diagnostic::note_at(self.place(), message)));
        }
    }

    fn is_first_report(&mut self) -> bool {
        let line = crate::turboc::source::Place { column: 0, ..self.place() };
        self.reported.len() < limits::REPORTS && self.reported.insert(line)
    }

    fn with_calls(&self, mut diagnostic: Diagnostic) -> Diagnostic {
        let mut calls = self.calls().peekable();
        for _ in 0..MOST_CALLS_SHOWN {
            let (Some((_, callee)), Some(&caller)) = (calls.next(), calls.peek()) else { break };
            let mut ahead = calls.clone();
            let repeats = ahead.by_ref().take_while(|&call| call == caller).count();
            let times = if repeats > 1 { format!(", {repeats} times") } else { String::new() };
            let from = self.sources.label(caller.0);
            diagnostic = diagnostic.note(format!("in {callee}, called from {from}{times}"));
            (1..repeats).for_each(|_| _ = calls.next());
        }
        match calls.count() {
            ..=1 => diagnostic,
            left => diagnostic.note(format!("and {} calls before those", left - 1)),
        }
    }

    pub(super) fn report_overflow(&mut self) {
        let depth = self.stack.frames.len();
        let message = if depth > 1000 {
            format!(
                "the calls go {depth} deep and there is room for no more: does this recursion end?"
            )
        } else {
            format!("the program needs over {} MB of memory", limits::MEMORY >> 20)
        };
        self.fault(&message);
    }

    pub(super) fn report_index(&mut self, index: i64, count: u32) {
        self.mistake(|this| {
            let array = this.pointer_name().unwrap_or_else(|| "the array".into());
            format!("index {index} is outside {array}, where it can be 0 to {}", count - 1)
        });
    }

    pub(super) fn report_violation(&mut self, violation: Violation) {
        self.mistake(|this| {
            this.bad_index(violation).unwrap_or_else(|| this.describe("this", violation))
        });
    }

    pub(super) fn report_library_violation(&mut self, violation: Violation, routine: RoutineId) {
        self.mistake(|this| this.describe(routine.name(), violation));
    }

    fn pointer_name(&self) -> Option<String> {
        Some(format!("'{}'", self.code.origins[self.paused_at as usize].name.as_ref()?))
    }

    /// For an array that is indexed by its own name.
    fn bad_index(&self, Violation { at, .. }: Violation) -> Option<String> {
        let object = self.memory.object(at);
        let Owner::Variable(id) = object.owner else { return None };
        let variable = &self.code.owners[id.0 as usize];
        let Type::Array(element, count @ 1..) = &variable.ty else { return None };
        let name = self.pointer_name().filter(|name| *name == format!("'{}'", variable.name))?;
        let mut bytes = i64::from(at.linear()) - i64::from(object.start);
        // An offset goes round at 64K, so one that is far past the end has come from before the start.
        if bytes >= i64::from(object.size) + 0x8000 && bytes < 0x1_0000 {
            bytes -= 0x1_0000;
        }
        let index = bytes.div_euclid(element.size(&self.code.records).max(1).into());
        (object.size > 0)
            .then(|| format!("index {index} is outside {name}, where it can be 0 to {}", count - 1))
    }

    fn describe(&self, subject: &str, Violation { at, writes, .. }: Violation) -> String {
        let object = self.memory.object(at);
        let verb = if writes { "writes" } else { "reads" };
        let name = self.pointer_name();
        let through = name.as_ref().map_or(String::new(), |name| format!(", through {name}"));
        let variable =
            |id: crate::turboc::memory::VariableId| &self.code.owners[id.0 as usize].name;
        let side = if at.linear() < object.start { "before the start" } else { "past the end" };
        let bytes =
            if object.size == 1 { "1 byte".into() } else { format!("{} bytes", object.size) };
        let what = match object.owner {
            _ if at.object() == ObjectId::NULL => match name {
                Some(name) => format!("through {name}, which is a null pointer"),
                None => "through a null pointer".into(),
            },
            Owner::Unset(id) => format!("through '{}', a pointer that is never set", variable(id)),
            Owner::Heap if object.size == 0 => format!("memory that has been freed{through}"),
            Owner::Heap => format!("{side} of a block of {bytes} from malloc{through}"),
            Owner::Variable(id) if object.size == 0 => {
                format!("'{}'{through}, but its function has returned", variable(id))
            }
            Owner::Variable(id) => {
                format!("{side} of '{}', which has {bytes}{through}", variable(id))
            }
            Owner::Literal => format!("{side} of a string of {bytes}{through}"),
            Owner::Arguments => "more arguments than were given".into(),
            Owner::System => format!("{side} of what it points to{through}"),
        };
        format!("{subject} {verb} {what}")
    }
}
