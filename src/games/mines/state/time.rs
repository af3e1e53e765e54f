//! How long a game has taken.

use std::fmt;

use crate::bios::CLK_TCK;

/// It is kept in timer ticks too, as scripts and the saves of version 0.1.0 have it.
#[derive(Clone, Copy, Default)]
pub struct Time {
    pub ticks: u64,
    pub millis: u64,
}

impl Time {
    pub fn of_ticks(ticks: u64) -> Self {
        Self { ticks, millis: (ticks as f64 * 1000.0 / CLK_TCK).round() as u64 }
    }

    /// Adds the time between two readings of the machine's clock.
    pub fn add(&mut self, from: Self, to: Self) {
        self.ticks = self.ticks.saturating_add(to.ticks - from.ticks);
        self.millis = self.millis.saturating_add(to.millis - from.millis);
    }

    pub fn seconds(self) -> f64 {
        self.millis as f64 / 1000.0
    }

    /// Its rank and its tie-break in the scores. The ranks of version 0.1.0 are in ticks, and share
    /// tables with these.
    pub fn standing(self) -> (i64, i64) {
        (-(self.seconds() * CLK_TCK).round() as i64, -(self.millis as f64) as i64)
    }
}

impl fmt::Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}.{:03} s", self.millis / 1000, self.millis % 1000)
    }
}
