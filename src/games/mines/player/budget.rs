//! The bound on the player's thinking.

use crate::games::search::KeepGoing;

/// The work that one question may take. A unit is roughly ten nanoseconds.
const ALLOWANCE: usize = 100_000_000;

/// The work between two calls of [`KeepGoing`]. Counting an ordinary position takes less, so even
/// a search that is stopped at once knows its safe cells.
const STRIDE: usize = 30_000;

/// Counts work, not time, so that the same position always gets the same answer.
pub struct Budget<'a> {
    spent: usize,
    stopped: bool,
    keep_going: KeepGoing<'a>,
}

impl<'a> Budget<'a> {
    pub fn new(keep_going: KeepGoing<'a>) -> Self {
        Self { spent: 0, stopped: false, keep_going }
    }

    /// Takes note of some work. `None` means that it is time to stop.
    pub fn spend(&mut self, work: usize) -> Option<()> {
        let strides = self.spent / STRIDE;
        self.spent += work;
        if !self.stopped && self.spent / STRIDE > strides {
            let share = self.spent as f32 / ALLOWANCE as f32;
            self.stopped = share >= 1.0 || !(self.keep_going)(share);
        }
        (!self.stopped).then_some(())
    }

    pub fn is_spent(&self) -> bool {
        self.stopped
    }
}
