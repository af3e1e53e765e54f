//! A C program and what runs beside it, with one keyboard and one clock.
//!
//! Each side runs until it waits, and only then does the clock move or the next event come. So
//! what is compared depends neither on the computer's speed nor on whether a program polls or
//! blocks. While one side is in a `delay` the clock runs on, and the other gets those ticks too.

use std::fmt::{self, Display, Formatter};
use std::time::Duration;

use rustc_hash::FxHashMap;

use super::inbox::after;
use super::side::{self, Side, Stop};
use crate::bios::clock;
use crate::host::Event;
use crate::study::text::Location;
use crate::turboc::source::Place;
use crate::ui::Rect;

/// What must happen for the programs to go on.
#[derive(Clone, Copy, PartialEq)]
pub enum Need {
    Work,
    /// The clock must move on to this time.
    Delay(Duration),
    Input,
}

/// How far the programs have come, as users count.
#[derive(Clone, Copy, PartialEq)]
pub struct Moment {
    pub ticks: u64,
    pub keys: u64,
}

impl Display for Moment {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "tick {}, key {}", self.ticks, self.keys)
    }
}

/// The C program's coming to a line, which it is about to run.
#[derive(Clone, Copy)]
pub struct Visit {
    pub at: Location,
    pub depth: usize,
    pub in_interrupt: bool,
}

/// The last earlier step at which each thing happened, so that going back needs no search.
#[derive(Clone, Default)]
pub struct Trail {
    pub lines: FxHashMap<Location, u64>,
    /// For each depth of calls, the last visit at that depth or a lesser one.
    pub depths: Vec<u64>,
    pub any_visit: u64,
    pub visit_outside_interrupts: u64,
    pub mistake: u64,
    /// The waits that came before the last tick and the last drawing, and the last wait of all.
    pub before_tick: u64,
    pub before_drawing: u64,
    wait: u64,
}

#[derive(Clone, Default)]
pub struct State {
    /// How many steps have been taken.
    pub step: u64,
    pub now: Duration,
    keys: u64,
    /// Set at just the step that makes the visit.
    pub visit: Option<Visit>,
    /// Set at just the step that makes the mistake.
    pub mistake: Option<String>,
    /// A visit that waits for the `delay` before it to pass.
    coming: Option<Visit>,
    /// For each call in progress, the first statement that ran of the line that it is on.
    line_starts: Vec<Place>,
    pub trail: Trail,
}

pub struct Pair {
    /// The C program, and then what is beside it, if anything.
    pub sides: Vec<Side>,
    pub state: State,
    /// The part of the screens that is compared, if not all of it is.
    pub area: Option<Rect>,
}

pub struct Checkpoint {
    pub step: u64,
    state: State,
    pub sides: Vec<side::Checkpoint>,
}

impl Pair {
    pub fn new(sides: Vec<Side>, area: Option<Rect>) -> Self {
        Self { sides, state: State::default(), area }
    }

    pub fn save(&self) -> Checkpoint {
        let sides = self.sides.iter().map(Side::save).collect();
        Checkpoint { step: self.state.step, state: self.state.clone(), sides }
    }

    pub fn restore(&mut self, checkpoint: &Checkpoint) {
        self.state.clone_from(&checkpoint.state);
        self.sides.iter_mut().zip(&checkpoint.sides).for_each(|(side, saved)| side.restore(saved));
    }

    pub fn c(&self) -> &Side {
        &self.sides[0]
    }

    pub fn moment(&self) -> Moment {
        Moment { ticks: clock::ticks_at(self.state.now), keys: self.state.keys }
    }

    pub fn is_over(&self) -> bool {
        self.sides.iter().all(Side::is_over)
    }

    pub fn call_count(&self) -> u64 {
        self.sides.iter().map(|side| side.pc.call_count()).sum()
    }

    /// Roughly what a checkpoint takes.
    pub fn bytes_used(&self) -> usize {
        let sides = self.sides.iter().map(Side::bytes_used);
        sides.sum::<usize>() + self.state.line_starts.len() * size_of::<(Place, u64)>()
    }

    /// As for a single program, an event is not taken until what the last one caused is done.
    pub fn need(&self) -> Need {
        let now = self.state.now;
        if self.sides.iter().any(Side::can_step) {
            return Need::Work;
        }
        let ends = self.sides.iter().filter_map(Side::end_of_delay);
        match ends.min().filter(|_| !self.sides.iter().all(Side::has_asked)) {
            Some(end) => Need::Delay(end.min(clock::next_tick(now))),
            None => Need::Input,
        }
    }

    /// Takes one step: gives the programs `input`, or else runs a statement, or else lets a delay
    /// pass as far as the next tick.
    pub fn advance(&mut self, input: Option<Event>) {
        self.leave_trail();
        let (need, calls) = (self.need(), self.call_count());
        if need != Need::Work {
            self.state.trail.wait = self.state.step;
            self.sides.iter_mut().for_each(Side::end_burst);
        }
        match (input, need) {
            (Some(event), _) => self.give(event),
            (None, Need::Delay(end)) => self.set_clock(end),
            (None, _) => self.work(),
        }
        if let [c, other] = &mut self.sides[..] {
            other.keep_up(c.calls_in_burst());
        }
        if self.call_count() != calls {
            self.state.trail.before_drawing = self.state.trail.wait;
        }
        if self.c().end_of_delay().is_none() {
            self.state.visit = self.state.coming.take();
        }
        self.state.step += 1;
    }

    fn leave_trail(&mut self) {
        let State { step, visit, mistake, trail, .. } = &mut self.state;
        if mistake.take().is_some() {
            trail.mistake = *step;
        }
        let Some(Visit { at, depth, in_interrupt }) = visit.take() else { return };
        trail.lines.insert(at, *step);
        trail.depths.resize(depth + 1, trail.any_visit);
        trail.depths[depth] = *step;
        trail.any_visit = *step;
        if !in_interrupt {
            trail.visit_outside_interrupts = *step;
        }
    }

    fn give(&mut self, event: Event) {
        self.state.keys += u64::from(matches!(event, Event::Key(_) | Event::KeyDown(_)));
        self.sides.iter_mut().for_each(|side| side.give(event));
        self.set_clock(after(self.state.now, event));
    }

    fn set_clock(&mut self, now: Duration) {
        if clock::ticks_at(now) != self.moment().ticks {
            self.state.trail.before_tick = self.state.step;
        }
        self.state.now = now;
        self.sides.iter_mut().for_each(|side| side.set_clock(now));
    }

    fn work(&mut self) {
        let Some(index) = self.sides.iter().position(Side::can_step) else { return };
        match self.sides[index].step().filter(|_| index == 0) {
            Some(Stop::Statement(place)) => self.note_statement(place),
            Some(Stop::Mistake(mistake)) => self.state.mistake = Some(mistake),
            None => {}
        }
    }

    /// A statement makes a visit unless it only carries on the line that its function was on.
    fn note_statement(&mut self, place: Place) {
        let Some(process) = self.sides[0].process() else { return };
        let depth = process.depth();
        let starts = &mut self.state.line_starts;
        let carries_on = |start: &Place| *start != place && Location::from(*start) == place.into();
        let is_visit = !starts.get(depth).is_some_and(carries_on);
        starts.resize(depth + 1, Place::default());
        if is_visit {
            starts[depth] = place;
            let in_interrupt = process.in_interrupt();
            self.state.coming = Some(Visit { at: place.into(), depth, in_interrupt });
        }
    }
}
