//! The timer: ticks, the finer clock under them, and the interrupt that each tick raises.

use std::rc::Rc;
use std::time::Duration;

/// The timer chip counts at this rate, and ticks each time that its 16 bits run out.
const CHIP_HZ: u128 = 1_193_182;
const COUNTS_PER_TICK: u128 = 65_536;
const NANOS_PER_SECOND: u128 = 1_000_000_000;

/// Ticks in a second: 18.2065.
pub const CLK_TCK: f64 = CHIP_HZ as f64 / COUNTS_PER_TICK as f64;

/// How many ticks have come after `time`. Worked out from the total, so that they never drift.
pub(crate) fn ticks_at(time: Duration) -> u64 {
    (time.as_nanos() * CHIP_HZ / (COUNTS_PER_TICK * NANOS_PER_SECOND)) as u64
}

/// When the first tick after `time` comes.
pub(crate) fn next_tick(time: Duration) -> Duration {
    let counts = u128::from(ticks_at(time) + 1) * COUNTS_PER_TICK;
    Duration::from_nanos((counts * NANOS_PER_SECOND).div_ceil(CHIP_HZ) as u64)
}

/// An interrupt that a program can handle. See [`Pc::setvect`](crate::Pc::setvect).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Interrupt {
    /// Interrupt 0x1c, raised on every tick.
    Timer,
}

/// Interrupt 0x1c, raised on every tick.
pub const TIMER: Interrupt = Interrupt::Timer;

/// An interrupt handler. Any closure without arguments converts to one.
#[derive(Clone)]
pub struct Handler(Rc<dyn Fn()>);

impl Handler {
    /// Runs the handler, as a new handler does to chain to the one that it replaced.
    pub fn call(&self) {
        (self.0)();
    }
}

impl<F: Fn() + 'static> From<F> for Handler {
    fn from(closure: F) -> Self {
        Self(Rc::new(closure))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_of_ticks_does_not_drift() {
        let (mut time, mut ticks) = (Duration::ZERO, 0);
        while next_tick(time) <= Duration::from_secs(24 * 60 * 60) {
            time = next_tick(time);
            ticks += 1;
        }
        assert_eq!((ticks, ticks_at(time)), (1_573_042, 1_573_042));
    }
}
