//! The ways of going back.

use super::debugger::{BATCH, Debugger, Goal, Reason};
use super::pair::Need;
use super::port::Logged;

/// Is called now and then in a long search, and says whether to give it up.
pub type Cancel<'a> = &'a mut dyn FnMut() -> bool;

/// The first calls in which two programs differed. A side that made no call there has `None`.
pub type Mismatch = [Option<Logged>; 2];

impl Debugger {
    /// Goes back to the last step at which a run toward `goal` would have stopped.
    pub fn go_back(&mut self, goal: Goal, cancel: Cancel) -> Reason {
        self.pending.clear();
        let trail = &self.pair().state.trail;
        let last_visit = |at| trail.lines.get(at).copied().unwrap_or(0);
        let goal_step = match goal {
            Goal::Into { from_interrupt: true } => trail.any_visit,
            Goal::Into { from_interrupt: false } => trail.visit_outside_interrupts,
            Goal::Over { depth } => trail.depths.get(depth).copied().unwrap_or(trail.any_visit),
            Goal::Line(ref at) => last_visit(at),
            Goal::Tick(_) => trail.before_tick,
            Goal::Drawing => trail.before_drawing,
            Goal::Breakpoint | Goal::Parting => 0,
        };
        let breakpoint = self.breakpoints.iter().map(last_visit).max().unwrap_or(0);
        let mistake = if self.stops_at_mistakes { trail.mistake } else { 0 };
        let (now, step) = (self.history.step(), goal_step.max(breakpoint).max(mistake));

        if !self.watches.is_empty() {
            let changed = |debugger: &mut Self| debugger.changed_watch();
            match self.search_back(step, changed, cancel) {
                Search::Found(after, index) => return self.stop_before_change(after, index),
                Search::Cancelled => {
                    self.history.go_to(now);
                    return Reason::Key;
                }
                Search::Nothing => {}
            }
        }
        self.history.go_to(step);
        match &self.pair().state.mistake {
            _ if step < self.history.first_step() => Reason::Start,
            Some(mistake) => Reason::Mistake(mistake.clone()),
            None if step == breakpoint => Reason::Breakpoint,
            None => Reason::Goal,
        }
    }

    fn stop_before_change(&mut self, after: u64, index: usize) -> Reason {
        self.history.go_to(after - 1);
        let at = self.pair().c().location();
        self.history.go_to(after);
        let reason = self.describe_change(index, at);
        self.history.go_to(after - 1);
        reason
    }

    /// Goes to the step just before `side` made its call of this number, if that is remembered.
    pub fn go_to_call(&mut self, side: usize, call: u64) -> bool {
        let Some(start) = self.history.checkpoint_before_call(side, call) else { return false };
        self.pending.clear();
        self.history.go_to(start);
        while self.pair().sides[side].pc.call_count() < call && self.history.is_in_past() {
            self.history.advance(None);
        }
        self.history.go_to(self.history.step().saturating_sub(1));
        true
    }

    /// Goes back to where the screens were last the same, and from there on to the first call in
    /// which the programs differ. `None` if the search is given up.
    pub fn go_to_first_difference(&mut self, cancel: Cancel) -> Option<Mismatch> {
        self.pending.clear();
        let now = self.history.step();
        let agreed = |debugger: &mut Self| debugger.is_waiting_and(true).then_some(());
        match self.search_back(0, agreed, cancel) {
            Search::Found(step, ()) => self.history.go_to(step),
            Search::Nothing => self.history.go_to(0),
            Search::Cancelled => {
                self.history.go_to(now);
                return None;
            }
        }

        let mut calls: [Vec<Logged>; 2] = Default::default();
        while self.history.step() < now && !self.is_waiting_and(false) {
            let counts = [0, 1].map(|side| self.pair().sides[side].pc.call_count());
            self.history.advance(None);
            for (side, calls) in calls.iter_mut().enumerate() {
                calls.extend(self.pair().sides[side].calls_after(counts[side]).cloned());
            }
        }
        let agreeing = calls[0].iter().zip(&calls[1]).take_while(|(a, b)| a.0 == b.0).count();
        let mismatch = calls.map(|calls| calls.into_iter().nth(agreeing));
        if let Some((_, origin)) = &mismatch[0] {
            self.go_to_call(0, origin.call);
        }
        Some(mismatch)
    }

    /// Whether both programs are waiting, with screens that are the same, or that are not.
    fn is_waiting_and(&mut self, same: bool) -> bool {
        self.pair().need() != Need::Work && self.difference().is_none() == same
    }

    /// Finds the last step after `earliest`, up to the present, at which `test` gives something.
    /// It replays the stretches between checkpoints, the latest first.
    fn search_back<T>(
        &mut self,
        earliest: u64,
        mut test: impl FnMut(&mut Self) -> Option<T>,
        cancel: Cancel,
    ) -> Search<T> {
        let (earliest, mut end) = (earliest.max(self.history.first_step()), self.history.step());
        while end > earliest {
            let start = self.history.checkpoint_before(end).max(earliest);
            self.history.go_to(start);
            test(self);
            let mut found = None;
            for step in start + 1..=end {
                self.history.advance(None);
                found = test(self).map(|what| Search::Found(step, what)).or(found);
                if step % BATCH == 0 && cancel() {
                    return Search::Cancelled;
                }
            }
            if let Some(found) = found {
                return found;
            }
            end = start;
        }
        Search::Nothing
    }
}

enum Search<T> {
    Found(u64, T),
    Nothing,
    Cancelled,
}
