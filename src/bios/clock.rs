//! The timer: ticks, and the finer clock under them.

use std::time::Duration;

/// The timer chip counts at this rate, and ticks each time that its 16 bits run out.
pub const CHIP_HZ: u64 = 1_193_182;
pub const COUNTS_PER_TICK: u64 = 65_536;
const NANOS_PER_SECOND: u128 = 1_000_000_000;

/// Ticks in a second: 18.2065.
pub const CLK_TCK: f64 = CHIP_HZ as f64 / COUNTS_PER_TICK as f64;

/// How far the chip has counted by `time`. Worked out from the total, so that it never drifts.
pub fn counts_at(time: Duration) -> u64 {
    (time.as_nanos() * u128::from(CHIP_HZ) / NANOS_PER_SECOND) as u64
}

/// When the chip reaches a count.
pub fn time_of_count(count: u64) -> Duration {
    Duration::from_nanos((u128::from(count) * NANOS_PER_SECOND).div_ceil(CHIP_HZ.into()) as u64)
}

/// How many ticks have come after `time`.
pub fn ticks_at(time: Duration) -> u64 {
    counts_at(time) / COUNTS_PER_TICK
}

/// When the first tick after `time` comes.
pub fn next_tick(time: Duration) -> Duration {
    time_of_count((ticks_at(time) + 1) * COUNTS_PER_TICK)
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
