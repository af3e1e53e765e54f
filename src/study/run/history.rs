//! The input so far, and checkpoints along the way, from which any earlier step is reached.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use super::pair::{Checkpoint, Need, Pair};
use super::side::Side;
use crate::host::Event;

/// The work between two checkpoints that are new, counted in statements.
const SPACING: u64 = 20_000;
/// What a BGI call counts as.
const WORK_OF_A_CALL: u64 = 40;
/// What copying so many bytes of a program's memory counts as.
const BYTES_FOR_WORK: usize = 64;
/// A program with much memory gets fewer checkpoints, to keep their bytes within the budget.
const CHECKPOINTS: RangeInclusive<usize> = 4..=200;
const BUDGET: usize = 160 << 20;
/// Beyond this many events, or calls of the port, the oldest part of the run is forgotten.
const LONGEST_RECORD: usize = 1_000_000;

pub struct History {
    pub pair: Pair,
    /// Each event, with the step that gave it to the programs.
    events: VecDeque<(u64, Event)>,
    /// The index of the first event that is not in the past.
    next_event: usize,
    /// In order, and never empty. They thin out with their distance from the present step.
    checkpoints: Vec<Checkpoint>,
    /// The furthest step that has been reached.
    last_step: u64,
    /// The [work](Self::work) at which the next checkpoint is due.
    due: u64,
}

impl History {
    /// History starts at the C program's first line, so that there is no going back beyond it.
    pub fn new(mut pair: Pair) -> Self {
        while pair.state.visit.is_none() && !pair.c().is_over() && pair.need() != Need::Input {
            pair.advance(None);
        }
        let (checkpoints, last_step) = (vec![pair.save()], pair.state.step);
        Self { pair, events: VecDeque::new(), next_event: 0, checkpoints, last_step, due: SPACING }
    }

    pub fn step(&self) -> u64 {
        self.pair.state.step
    }

    pub fn first_step(&self) -> u64 {
        self.checkpoints[0].step
    }

    /// Whether the next step has been taken before, and so has its input already.
    pub fn is_in_past(&self) -> bool {
        self.step() < self.last_step
    }

    /// Takes one step. New input in the past takes the place of all that came after.
    pub fn advance(&mut self, input: Option<Event>) {
        let step = self.step();
        if let Some(event) = input {
            self.forget_future();
            self.events.push_back((step, event));
        }
        let due = self.events.get(self.next_event).filter(|entry| entry.0 == step);
        self.next_event += usize::from(due.is_some());
        let is_new = !self.is_in_past();
        self.pair.advance(due.map(|entry| entry.1));
        self.pair.sides.iter_mut().for_each(|side| side.publish(is_new));
        self.last_step = self.last_step.max(step + 1);
        if self.work() >= self.due {
            self.add_checkpoint();
        }
    }

    pub fn forget_future(&mut self) {
        if self.is_in_past() {
            self.last_step = self.step();
            self.events.truncate(self.next_event);
            self.checkpoints.truncate(self.index_at(self.last_step) + 1);
            self.pair.sides.iter_mut().for_each(|side| side.forget_future());
        }
    }

    /// Switches the programs off, and says whether their traces were written.
    pub fn finish(self) -> anyhow::Result<()> {
        self.pair.sides.into_iter().try_for_each(Side::finish)
    }

    /// Goes to a step, or as near as is remembered.
    pub fn go_to(&mut self, step: u64) {
        let step = step.clamp(self.first_step(), self.last_step);
        let checkpoint = &self.checkpoints[self.index_at(step)];
        if !(checkpoint.step..=step).contains(&self.step()) {
            self.pair.restore(checkpoint);
            self.next_event = self.events.partition_point(|entry| entry.0 < checkpoint.step);
            self.plan_checkpoint();
        }
        while self.step() < step {
            self.advance(None);
        }
    }

    /// The step of the last checkpoint before `step`.
    pub fn checkpoint_before(&self, step: u64) -> u64 {
        self.checkpoints[self.index_at(step.saturating_sub(1))].step
    }

    /// The step of the last checkpoint at which `side` had made fewer than so many calls.
    pub fn checkpoint_before_call(&self, side: usize, call: u64) -> Option<u64> {
        let is_before = |saved: &&Checkpoint| saved.sides[side].call_count < call;
        self.checkpoints.iter().rfind(is_before).map(|saved| saved.step)
    }

    fn index_at(&self, step: u64) -> usize {
        self.checkpoints.partition_point(|saved| saved.step <= step).saturating_sub(1)
    }

    /// Roughly what it has cost to come this far.
    fn work(&self) -> u64 {
        self.step() + WORK_OF_A_CALL * self.pair.call_count()
    }

    fn plan_checkpoint(&mut self) {
        self.due = self.work() + SPACING.max((self.pair.bytes_used() / BYTES_FOR_WORK) as u64);
    }

    fn add_checkpoint(&mut self) {
        self.plan_checkpoint();
        let (step, index) = (self.step(), self.index_at(self.step()));
        if self.checkpoints[index].step != step {
            self.checkpoints.insert(index + 1, self.pair.save());
        }
        let most =
            (BUDGET / self.pair.bytes_used()).clamp(*CHECKPOINTS.start(), *CHECKPOINTS.end());
        while self.checkpoints.len() > most {
            self.thin_out();
        }
        if self.is_too_long() && index > 0 {
            self.forget_oldest();
        }
    }

    /// Drops the checkpoint that leaves the smallest gap. Distance from the present counts a little,
    /// so that a held key goes back briskly and yet no step of the run is far from a checkpoint.
    fn thin_out(&mut self) {
        let now = self.step();
        let loss = |index: usize| {
            let [before, this, after] = [0, 1, 2].map(|n| self.checkpoints[index + n - 1].step);
            (after - before) as f64 / (this.abs_diff(now) as f64).sqrt().sqrt()
        };
        let least = (1..self.checkpoints.len() - 1).min_by(|&a, &b| loss(a).total_cmp(&loss(b)));
        least.map(|index| self.checkpoints.remove(index));
    }

    fn is_too_long(&self) -> bool {
        let recorded = self.pair.sides.iter().map(|side| side.recorded_length());
        recorded.chain([self.events.len()]).any(|length| length > LONGEST_RECORD)
    }

    fn forget_oldest(&mut self) {
        self.checkpoints.remove(0);
        let first = &self.checkpoints[0];
        let count = self.events.partition_point(|entry| entry.0 < first.step);
        self.events.drain(..count);
        self.next_event -= count;
        first.sides.iter().for_each(|side| side.forget_past());
    }
}
