//! One of the two programs, on a machine of its own.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use anyhow::Result;

use super::inbox::{Inbox, SharedInbox, after};
use super::port::{Entry, Logged, Port};
use crate::host::Event;
use crate::pc::Snapshot;
use crate::study::text::Location;
use crate::turboc::source::Place;
use crate::turboc::{Pause, Process};
use crate::vga::Screen;
use crate::{Pc, PowerOff, files};

/// More calls than a panel has lines for.
const CALLS_KEPT: usize = 64;

#[derive(Clone, PartialEq)]
pub enum Status {
    Working,
    /// It wants an event, and has found none.
    Asking,
    Ended,
    /// It cannot go on, for this reason, which begins with the place.
    Failed(String),
}

/// What a step of C has come to, that a run may stop at.
pub enum Stop {
    Statement(Place),
    Mistake(String),
}

#[derive(Clone)]
enum Runner {
    C(Box<Process>),
    /// A port, how far its recording has been played, and its clock at that point.
    Port {
        port: Rc<RefCell<Port>>,
        position: usize,
        now: Duration,
    },
}

#[derive(Clone)]
struct State {
    runner: Runner,
    status: Status,
    /// Whether it has wanted input, and found none, since the last event.
    has_asked: bool,
    latest_calls: VecDeque<Logged>,
    /// The count of calls at the last wait, and at the last wait that calls followed.
    calls_at_wait: u64,
    calls_before_burst: u64,
    /// The last screen that it waited on, of those that were not blank.
    last_seen: Option<Rc<Screen>>,
}

pub struct Side {
    pub pc: Pc,
    inbox: SharedInbox,
    state: State,
    /// What the last step has done that the world is to hear of, but not again in a replay.
    new_calls: Vec<Logged>,
    new_warning: Option<String>,
    /// A machine that repeats each new call, to write the trace.
    tracer: Option<Pc>,
}

pub struct Checkpoint {
    pub call_count: u64,
    pc: Snapshot,
    inbox: Inbox,
    state: State,
}

impl Side {
    pub fn of_c(process: Process, seed: u64, trace: Option<&Path>) -> Result<Self> {
        Self::new(Runner::C(Box::new(process)), seed, trace)
    }

    pub fn of_port(port: Port, trace: Option<&Path>) -> Result<Self> {
        let port = Rc::new(RefCell::new(port));
        Self::new(Runner::Port { port, position: 0, now: Duration::ZERO }, 0, trace)
    }

    fn new(runner: Runner, seed: u64, trace: Option<&Path>) -> Result<Self> {
        let inbox = SharedInbox::default();
        let mut pc = Pc::new(Box::new(inbox.clone()), seed);
        pc.track_origins();
        pc.start_log();
        let tracer = trace.map(|path| {
            let mut tracer = Pc::new(Box::new(SharedInbox::default()), seed);
            tracer.trace_to(path).map(|()| tracer)
        });
        let state = State {
            runner,
            status: Status::Working,
            has_asked: false,
            latest_calls: VecDeque::new(),
            calls_at_wait: 0,
            calls_before_burst: 0,
            last_seen: None,
        };
        Ok(Self {
            pc,
            inbox,
            state,
            new_calls: Vec::new(),
            new_warning: None,
            tracer: tracer.transpose()?,
        })
    }

    pub fn status(&self) -> &Status {
        &self.state.status
    }

    pub fn is_over(&self) -> bool {
        matches!(self.state.status, Status::Ended | Status::Failed(_))
    }

    pub fn has_asked(&self) -> bool {
        self.state.has_asked || self.is_over()
    }

    pub fn process(&self) -> Option<&Process> {
        if let Runner::C(process) = &self.state.runner { Some(process) } else { None }
    }

    /// The line that C is on, or that of a port's next call if it makes one before it waits.
    pub fn location(&self) -> Option<Location> {
        match &self.state.runner {
            Runner::C(process) => Some(process.place().into()),
            Runner::Port { port, position, .. } => match port.borrow().entry(*position) {
                Entry::Call((_, origin)) => Some((*origin).into()),
                _ => None,
            },
        }
    }

    /// A program that has ended on an empty screen, as after `closegraph`, keeps its last picture,
    /// since two empty screens would agree whatever came before.
    pub fn screen(&self) -> &Screen {
        let screen = self.pc.screen();
        match self.is_over() && screen.is_blank() {
            true => self.state.last_seen.as_deref().unwrap_or(screen.last_picture()),
            false => screen,
        }
    }

    /// What `vgahi run` would show, which spares the eye a wipe between two frames.
    pub fn shown_screen(&self) -> &Screen {
        self.pc.held_picture().filter(|_| !self.is_over()).unwrap_or_else(|| self.screen())
    }

    pub fn inbox(&self) -> std::cell::Ref<'_, Inbox> {
        self.inbox.0.borrow()
    }

    /// Those of the latest calls that came after the one of this number.
    pub fn calls_after(&self, number: u64) -> impl Iterator<Item = &Logged> {
        self.state.latest_calls.iter().filter(move |(_, origin)| origin.call > number)
    }

    pub fn is_in_last_burst(&self, call: u64) -> bool {
        call > self.state.calls_before_burst
    }

    /// How many calls it has made since both sides last waited.
    pub fn calls_in_burst(&self) -> u64 {
        self.pc.call_count() - self.state.calls_at_wait
    }

    pub fn end_burst(&mut self) {
        if self.calls_in_burst() > 0 {
            self.state.calls_at_wait = self.pc.call_count();
            self.note_seen();
        }
    }

    /// Whether the screen is the one that was last waited on.
    fn is_seen(&self) -> bool {
        self.calls_in_burst() == 0 && !self.pc.screen().is_blank()
    }

    fn note_seen(&mut self) {
        if self.is_seen() {
            self.state.last_seen = Some(Rc::new(self.pc.screen().clone()));
        }
    }

    fn now(&self) -> Duration {
        if let Runner::Port { now, .. } = self.state.runner { now } else { self.pc.now() }
    }

    /// When its `delay` ends, if it is in one.
    pub fn end_of_delay(&self) -> Option<Duration> {
        Some(self.now()).filter(|&now| now > self.inbox().clock && !self.is_over())
    }

    /// What it would be given if it asked. No port tells time more finely than by ticks.
    fn next_event(&self) -> Option<Event> {
        let event = self.inbox().peek(self.now());
        event.filter(|event| self.process().is_some() || !matches!(event, Event::Wait(_)))
    }

    pub fn can_step(&self) -> bool {
        match self.state.status {
            Status::Working => self.end_of_delay().is_none(),
            Status::Asking => self.end_of_delay().is_none() && self.next_event().is_some(),
            Status::Ended | Status::Failed(_) => false,
        }
    }

    pub fn give(&mut self, event: Event) {
        let is_input = match event {
            // An empty poll moves no clock, but a C program may be counting them.
            Event::Wait(0) => self.state.has_asked && self.process().is_some(),
            Event::Tick | Event::Wait(_) => false,
            _ => true,
        };
        if is_input && !self.is_over() {
            self.inbox.0.borrow_mut().unread.push_back(event);
        }
        self.state.has_asked = false;
    }

    pub fn set_clock(&mut self, now: Duration) {
        self.inbox.0.borrow_mut().clock = now;
        self.note_asking();
    }

    fn note_asking(&mut self) {
        self.state.has_asked |= self.state.status == Status::Asking
            && self.end_of_delay().is_none()
            && self.next_event().is_none();
    }

    /// Runs C to its next pause, or makes one call of a port.
    pub fn step(&mut self) -> Option<Stop> {
        let (status, stop) = match self.state.runner {
            Runner::C(_) => self.step_c(),
            Runner::Port { .. } => (self.step_port(), None),
        };
        self.state.status = status;
        self.note_asking();
        self.note_calls();
        stop
    }

    fn step_c(&mut self) -> (Status, Option<Stop>) {
        let Runner::C(process) = &mut self.state.runner else { return (Status::Ended, None) };
        let pause = process.run(&mut self.pc);
        if let Ok(Pause::Mistake(diagnostic) | Pause::Note(diagnostic)) = &pause {
            self.new_warning = Some(diagnostic.brief(process.sources()));
        }
        match pause {
            Ok(Pause::Statement) => (Status::Working, Some(Stop::Statement(process.place()))),
            Ok(Pause::Mistake(mistake)) => {
                (Status::Working, Some(Stop::Mistake(mistake.brief(process.sources()))))
            }
            Ok(Pause::Waited | Pause::AwaitsKey | Pause::Note(_)) => (Status::Working, None),
            Ok(Pause::Ended(Ok(_))) => (Status::Ended, None),
            Ok(Pause::Ended(Err(fault))) => (Status::Failed(fault.brief(process.sources())), None),
            Err(PowerOff) => {
                self.pc.resume();
                (Status::Asking, None)
            }
        }
    }

    fn step_port(&mut self) -> Status {
        let event = self.next_event();
        let Runner::Port { port, position, now } = &mut self.state.runner else {
            return Status::Ended;
        };
        let mut port = port.borrow_mut();
        match (port.entry(*position), event) {
            (Entry::Call((call, origin)), _) => {
                self.pc.set_place(origin.file, origin.line);
                self.pc.apply(call);
            }
            (Entry::Asked(_), Some(event)) => {
                self.inbox.0.borrow_mut().take(*now);
                *now = after(*now, event);
                port.answer(*position, event);
            }
            (Entry::Asked(_), None) => {
                // As at any wait, this puts the console's cursor on the screen.
                self.pc.serve().ok();
                return Status::Asking;
            }
            (Entry::Ended, _) => return Status::Ended,
        }
        *position += 1;
        Status::Working
    }

    /// Brings a port up to the C's call of this number in the burst, and no further.
    pub fn keep_up(&mut self, calls: u64) {
        while self.process().is_none()
            && self.can_step()
            && (self.calls_in_burst() < calls || self.location().is_none())
        {
            self.step();
        }
    }

    fn note_calls(&mut self) {
        let State { latest_calls, calls_at_wait, calls_before_burst, .. } = &mut self.state;
        for logged in self.pc.take_log() {
            *calls_before_burst = *calls_at_wait;
            if self.tracer.is_some() {
                self.new_calls.push(logged.clone());
            }
            if latest_calls.len() == CALLS_KEPT {
                latest_calls.pop_front();
            }
            latest_calls.push_back(logged);
        }
    }

    /// Ends a step. If it was taken for the first time, its calls are traced and its warning given.
    pub fn publish(&mut self, is_new: bool) {
        if let Some(warning) = self.new_warning.take().filter(|_| is_new) {
            files::warn(&warning);
        }
        if let Some(tracer) = self.tracer.as_mut().filter(|_| is_new && !self.new_calls.is_empty())
        {
            self.new_calls.iter().for_each(|(call, _)| tracer.apply(call));
            tracer.serve().ok();
        }
        self.new_calls.clear();
    }

    pub fn save(&self) -> Checkpoint {
        let (pc, inbox, mut state) = (self.pc.snapshot(), self.inbox().clone(), self.state.clone());
        // Most checkpoints would otherwise hold the same picture twice.
        state.last_seen.take_if(|_| self.is_seen());
        Checkpoint { call_count: self.pc.call_count(), pc, inbox, state }
    }

    pub fn restore(&mut self, checkpoint: &Checkpoint) {
        self.pc.restore(&checkpoint.pc);
        self.inbox.0.borrow_mut().clone_from(&checkpoint.inbox);
        self.state.clone_from(&checkpoint.state);
        self.note_seen();
    }

    /// Roughly what a checkpoint takes.
    pub fn bytes_used(&self) -> usize {
        self.pc.screen().bytes_used() + self.process().map_or(0, Process::bytes_used)
    }

    /// What happened after this step is not to happen again.
    pub fn forget_future(&mut self) {
        if let Runner::C(process) = &mut self.state.runner {
            process.forget_future();
        }
    }

    /// How many entries a port's recording holds.
    pub fn recorded_length(&self) -> usize {
        if let Runner::Port { port, .. } = &self.state.runner { port.borrow().length() } else { 0 }
    }

    /// Puts what the program has written to files on the disk.
    pub fn flush(&mut self) -> Result<()> {
        if let Runner::C(process) = &mut self.state.runner { process.flush() } else { Ok(()) }
    }

    /// Says whether the trace and the program's files were written.
    pub fn finish(mut self) -> Result<()> {
        self.flush()?;
        self.tracer.map_or(Ok(()), Pc::finish)
    }
}

impl Checkpoint {
    /// Nothing before this checkpoint will be played again.
    pub fn forget_past(&self) {
        if let Runner::Port { port, position, .. } = &self.state.runner {
            port.borrow_mut().forget_before(*position);
        }
    }
}
