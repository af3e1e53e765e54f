//! Counts the work done, which is the solver's only sense of time.

use crate::games::search::KeepGoing;

/// The work between two calls of [`KeepGoing`]: a millisecond or two.
const BETWEEN_CALLS: u64 = 100_000;

/// The budget is spent, or the caller has had enough.
#[derive(Debug)]
pub struct Stopped;

pub struct Meter<'a> {
    spent: u64,
    next_call: u64,
    budget: u64,
    keep_going: KeepGoing<'a>,
}

impl<'a> Meter<'a> {
    pub fn new(budget: u64, keep_going: KeepGoing<'a>) -> Self {
        Self { spent: 0, next_call: BETWEEN_CALLS, budget, keep_going }
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    /// Counts `work` units, each about as long as one look at a square and its neighbours.
    pub fn spend(&mut self, work: usize) -> Result<(), Stopped> {
        self.spent += work as u64;
        if self.spent > self.budget {
            return Err(Stopped);
        }
        if self.spent >= self.next_call {
            self.next_call = self.spent + BETWEEN_CALLS;
            if !(self.keep_going)(self.spent as f32 / self.budget as f32) {
                return Err(Stopped);
            }
        }
        Ok(())
    }
}
