//! Counts a search's work, and tells it when to stop.

use crate::games::search::KeepGoing;

/// How many positions pass between two questions to the [`KeepGoing`].
const ASK_EVERY: u64 = 256;

pub struct Meter<'a> {
    positions: u64,
    limit: u64,
    keep_going: KeepGoing<'a>,
    stopped: bool,
}

impl<'a> Meter<'a> {
    pub fn new(limit: u64, keep_going: KeepGoing<'a>) -> Self {
        Self { positions: 0, limit, keep_going, stopped: false }
    }

    /// Counts one more position.
    pub fn count(&mut self) {
        self.positions += 1;
        if self.positions.is_multiple_of(ASK_EVERY) && !self.stopped {
            let share = self.positions as f32 / self.limit as f32;
            self.stopped = self.positions >= self.limit || !(self.keep_going)(share);
        }
    }

    pub fn positions(&self) -> u64 {
        self.positions
    }

    pub fn stopped(&self) -> bool {
        self.stopped
    }
}
