//! Runs forwards to a goal, a breakpoint, a change in a watched variable or a mistake.

use std::collections::{BTreeSet, VecDeque};
use std::time::Duration;

use super::difference::Difference;
use super::history::History;
use super::pair::{Need, Pair, Visit};
use super::side::Status;
use crate::host::Event;
use crate::study::text::Location;
use crate::turboc::{Process, Variable};

/// How many steps are taken before the window is attended to.
pub const BATCH: u64 = 20_000;

/// Where a run is to stop, if nothing stops it sooner.
#[derive(Clone, Copy, PartialEq)]
pub enum Goal {
    /// The next line. It is in an interrupt handler only if that is where the run starts.
    Into {
        from_interrupt: bool,
    },
    /// The next line that is in no deeper call.
    Over {
        depth: usize,
    },
    Line(Location),
    Breakpoint,
    /// The first wait once the clock says this.
    Tick(u64),
    /// The first wait after either program has drawn.
    Drawing,
    /// The first wait at which the screens have stopped being the same.
    Parting,
}

/// Why a run has stopped.
#[derive(Clone, PartialEq)]
pub enum Reason {
    Goal,
    Breakpoint,
    /// A watched variable, its old and new values, and the line that changes it.
    Watch {
        name: String,
        values: [String; 2],
        at: Location,
    },
    Mistake(String),
    /// The C program has ended, or has been stopped by a fault.
    End,
    /// There is no going further back.
    Start,
    /// The user has stopped it.
    Key,
}

pub enum Progress {
    Stopped(Reason),
    Busy,
    /// So much time has passed in a `delay`.
    Delayed(Duration),
    NeedsInput,
}

/// A variable whose change stops the run.
pub struct Watch {
    pub name: String,
    pub variable: Variable,
    /// Its value at the last look; `None` outside its life.
    seen: Option<Vec<u8>>,
}

impl Watch {
    pub fn new(name: String, variable: Variable) -> Self {
        Self { name, variable, seen: None }
    }

    /// Whether it has changed since the last look.
    pub(super) fn look(&mut self, process: &Process) -> bool {
        let bytes = self.variable.bytes(process);
        let changed = self.seen.is_some() && bytes.is_some() && self.seen != bytes;
        self.seen = bytes;
        changed
    }
}

pub struct Debugger {
    pub history: History,
    pub breakpoints: BTreeSet<Location>,
    pub watches: Vec<Watch>,
    /// Whether a mistake, or the C program's end, stops a run.
    pub stops_at_mistakes: bool,
    /// `None` while stopped.
    pub goal: Option<Goal>,
    /// Input that the programs are given as soon as they run.
    pub pending: VecDeque<Event>,
    /// Whether the next poll is to meet a tick, so that a single step needs no input.
    owes_tick: bool,
    difference: Difference,
    /// Whether a screen has changed since `difference` was worked out.
    is_stale: bool,
    /// Goes up whenever a screen changes.
    pub picture_count: u64,
    /// The count of calls when the run began.
    calls_at_start: u64,
    was_same: bool,
}

impl Debugger {
    pub fn new(pair: Pair) -> Self {
        Self {
            history: History::new(pair),
            breakpoints: BTreeSet::new(),
            watches: Vec::new(),
            stops_at_mistakes: false,
            goal: None,
            pending: VecDeque::new(),
            owes_tick: false,
            difference: Difference::default(),
            is_stale: true,
            picture_count: 0,
            calls_at_start: 0,
            was_same: true,
        }
    }

    /// Starts again with the same breakpoints and watches.
    pub fn restart(&mut self, pair: Pair) {
        let Self { breakpoints, watches, .. } = std::mem::replace(self, Self::new(pair));
        (self.breakpoints, self.watches) = (breakpoints, watches);
    }

    pub fn pair(&self) -> &Pair {
        &self.history.pair
    }

    /// Takes note of what has been drawn. This must come before a host is shown a screen.
    pub fn notice_drawing(&mut self) {
        for side in &mut self.history.pair.sides {
            if side.pc.screen_mut().take_dirty().is_some() {
                (self.is_stale, self.picture_count) = (true, self.picture_count + 1);
            }
        }
    }

    pub fn difference(&mut self) -> &Difference {
        self.notice_drawing();
        if let (true, [c, other]) =
            (std::mem::take(&mut self.is_stale), &self.history.pair.sides[..])
        {
            self.difference =
                Difference::between([c.screen(), other.screen()], self.history.pair.area);
        }
        &self.difference
    }

    /// The difference as it was when it was last asked for.
    pub fn last_difference(&self) -> &Difference {
        &self.difference
    }

    pub fn start(&mut self, goal: Goal) {
        self.goal = Some(goal);
        self.owes_tick = matches!(goal, Goal::Into { .. } | Goal::Over { .. });
        self.calls_at_start = self.pair().call_count();
        self.was_same = goal == Goal::Parting && self.difference().is_none();
        self.changed_watch();
    }

    /// Runs toward the goal until it is reached, or the host is needed.
    pub fn run(&mut self) -> Progress {
        let Some(goal) = self.goal else { return Progress::NeedsInput };
        for _ in 0..BATCH {
            let need = self.pair().need();
            let is_new = self.pending.is_empty() && !self.history.is_in_past();
            if need != Need::Work && self.pending.is_empty() {
                if let Some(reason) = self.stop_at_wait(goal) {
                    return self.stop(reason);
                }
                if need == Need::Input && is_new && !self.give_tick(goal) {
                    return Progress::NeedsInput;
                }
            }
            let (now, place) = (self.pair().state.now, self.pair().c().location());
            self.history.advance(self.pending.pop_front());
            if let Some(reason) = self.stop_after_step(goal, place) {
                return self.stop(reason);
            }
            if let (Need::Delay(end), true) = (need, is_new) {
                return Progress::Delayed(end - now);
            }
        }
        Progress::Busy
    }

    fn stop(&mut self, reason: Reason) -> Progress {
        self.goal = None;
        Progress::Stopped(reason)
    }

    fn give_tick(&mut self, goal: Goal) -> bool {
        let gives = std::mem::take(&mut self.owes_tick) || matches!(goal, Goal::Tick(_));
        self.pending.extend(gives.then_some(Event::Tick));
        gives
    }

    fn stop_at_wait(&mut self, goal: Goal) -> Option<Reason> {
        let is_reached = match goal {
            _ if self.stops_at_mistakes && self.pair().c().is_over() => return Some(Reason::End),
            Goal::Tick(ticks) => self.pair().moment().ticks >= ticks || self.pair().is_over(),
            Goal::Drawing => self.pair().call_count() != self.calls_at_start,
            Goal::Parting => {
                let is_same = self.difference().is_none();
                std::mem::replace(&mut self.was_same, is_same) && !is_same
            }
            _ => false,
        };
        is_reached.then_some(Reason::Goal)
    }

    /// `from` is the line that the step ran.
    fn stop_after_step(&mut self, goal: Goal, from: Option<Location>) -> Option<Reason> {
        if let Some(index) = self.changed_watch() {
            return Some(self.describe_change(index, from));
        }
        let pair = self.pair();
        if self.stops_at_mistakes {
            if let Some(mistake) = &pair.state.mistake {
                return Some(Reason::Mistake(mistake.clone()));
            }
            if matches!(pair.c().status(), Status::Failed(_)) {
                return Some(Reason::End);
            }
        }
        let Visit { at, depth, in_interrupt } = pair.state.visit?;
        let is_reached = match goal {
            _ if self.breakpoints.contains(&at) => return Some(Reason::Breakpoint),
            Goal::Into { from_interrupt } => from_interrupt || !in_interrupt,
            Goal::Over { depth: most } => depth <= most,
            Goal::Line(line) => at == line,
            _ => false,
        };
        is_reached.then_some(Reason::Goal)
    }

    /// Looks at every watch, and gives the index of one that has changed.
    pub(super) fn changed_watch(&mut self) -> Option<usize> {
        let process = self.history.pair.c().process()?;
        let looks =
            self.watches.iter_mut().enumerate().map(|(at, watch)| (at, watch.look(process)));
        looks.fold(None, |found, (at, changed)| found.or(changed.then_some(at)))
    }

    /// Tells of a change that the last step made. Its old value is found by going back for it.
    pub(super) fn describe_change(&mut self, index: usize, at: Option<Location>) -> Reason {
        let step = self.history.step();
        let values = [step - 1, step].map(|step| {
            self.history.go_to(step);
            let process = self.history.pair.c().process();
            process.map(|process| self.watches[index].variable.text(process)).unwrap_or_default()
        });
        Reason::Watch { name: self.watches[index].name.clone(), values, at: at.unwrap_or_default() }
    }
}
