//! The date and the time of day.

use std::time::Duration;

use jiff::SignedDuration;
use jiff::civil::DateTime;

use super::{Calendar, Call, Outcome};

/// A moment on the last day of 1989 whose low 16 bits are 0, so that a seed can be added.
const END_OF_1989: u64 = 0x259e_0000;
const EPOCH: DateTime = DateTime::constant(1970, 1, 1, 0, 0, 0, 0);

/// Sets the calendar, for this run.
pub fn set(call: &mut Call, seconds: i64) {
    call.library.calendar =
        Calendar::At((seconds as u32).saturating_sub(call.pc.now().as_secs() as u32).into());
}

/// The ticks since the program started.
pub fn ticks(call: &mut Call) -> Outcome<u64> {
    Ok(call.pc.ticks())
}

/// The time since 1970 began.
pub fn now(call: &mut Call) -> Outcome<Duration> {
    let start = match call.library.calendar {
        Calendar::At(seconds) => seconds,
        Calendar::FromSeed => END_OF_1989 + u64::from(call.pc.seed() as u16),
    };
    Ok(Duration::from_secs(start) + call.pc.now())
}

/// So many seconds after 1970 began.
pub fn civil(seconds: i64) -> DateTime {
    EPOCH.saturating_add(SignedDuration::from_secs(seconds))
}

pub fn seconds(moment: DateTime) -> i64 {
    moment.duration_since(EPOCH).as_secs()
}
