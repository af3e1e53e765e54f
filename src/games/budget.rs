//! The bound on a computer player's thinking.
//!
//! A search counts its work and never reads the clock, so a position gets the same answer on every
//! computer and a recording replays exactly. The commands that promise a time put their clock in
//! the [`KeepGoing`].

/// What a search calls, at fixed points in its work, with the share of its budget that it has used
/// (0 to 1). When the answer is `false` the search stops and gives the best that it has.
pub type KeepGoing<'a> = &'a mut dyn FnMut(f32) -> bool;

/// The budget is spent, or the caller has said stop.
#[derive(Debug)]
pub struct Stopped;

/// Each player has its own unit of work, such as a position looked at.
pub struct Budget<'a> {
    spent: u64,
    limit: u64,
    check_every: u64,
    next_check: u64,
    stopped: bool,
    keep_going: KeepGoing<'a>,
}

impl<'a> Budget<'a> {
    /// The limit is looked at, and `keep_going` asked, each time that the work done passes a
    /// multiple of `check_every`. So even a search that is stopped at once gets that much.
    pub fn new(limit: u64, check_every: u64, keep_going: KeepGoing<'a>) -> Self {
        Self { spent: 0, limit, check_every, next_check: check_every, stopped: false, keep_going }
    }

    /// Counts some work. Once this has failed it always does.
    #[inline]
    pub fn spend(&mut self, work: u64) -> Result<(), Stopped> {
        self.spent += work;
        if self.spent >= self.next_check { self.check() } else { Ok(()) }
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    pub fn is_stopped(&self) -> bool {
        self.stopped
    }

    #[cold]
    fn check(&mut self) -> Result<(), Stopped> {
        self.stopped = self.stopped
            || self.spent >= self.limit
            || !(self.keep_going)(self.spent as f32 / self.limit as f32);
        if self.stopped {
            return Err(Stopped);
        }
        self.next_check = (self.spent + 1).next_multiple_of(self.check_every);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_caller_is_asked_at_each_check_until_the_limit() {
        let mut shares = Vec::new();
        let mut note = |share| {
            shares.push(share);
            true
        };
        let mut budget = Budget::new(40, 10, &mut note);
        while budget.spend(5).is_ok() {}
        assert_eq!(budget.spent(), 40);
        assert_eq!(shares, [0.25, 0.5, 0.75]);
    }

    #[test]
    fn a_stop_is_for_good() {
        let mut answers = [false, true].into_iter();
        let mut answer = |_| answers.next().unwrap();
        let mut budget = Budget::new(1000, 10, &mut answer);
        assert!(budget.spend(9).is_ok() && !budget.is_stopped());
        assert!([1, 0, 50].iter().all(|&work| budget.spend(work).is_err()) && budget.is_stopped());
    }
}
