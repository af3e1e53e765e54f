//! The date and the time of day. As under DOS, they move a tick at a time.

use std::time::Duration;

use jiff::SignedDuration;
use jiff::civil::DateTime;

use super::{Calendar, Call, Outcome, pace};
use crate::bios::CLK_TCK;
use crate::bios::clock::ticks_at;

/// A moment on the last day of 1989 whose low 16 bits are 0, so that a seed can be added.
const END_OF_1989: u64 = 0x259e_0000;
const DAY: u64 = 24 * 60 * 60;
const EPOCH: DateTime = DateTime::constant(1970, 1, 1, 0, 0, 0, 0);

pub(super) fn start(call: &mut Call) {
    call.library.devices.first_tick = call.pc.ticks();
    let seconds = match call.library.calendar {
        Calendar::At(seconds) => seconds,
        Calendar::FromSeed => END_OF_1989 + u64::from(call.pc.seed() as u16),
    };
    set(call, seconds as i64);
}

/// Sets the calendar, and the BIOS's count of ticks since midnight.
pub fn set(call: &mut Call, seconds: i64) {
    let now = Duration::from_secs(seconds.clamp(0, u32::MAX.into()) as u64);
    call.library.devices.start = now.saturating_sub(time_of(ticks_so_far(call)));
    call.pc.biostime(1, ticks_at(Duration::from_secs(now.as_secs() % DAY)) as u32);
}

fn ticks_so_far(call: &Call) -> u64 {
    call.pc.ticks() - call.library.devices.first_tick
}

fn time_of(ticks: u64) -> Duration {
    Duration::from_millis((ticks as f64 * 1000.0 / CLK_TCK) as u64)
}

/// The ticks since the program started.
pub fn ticks(call: &mut Call) -> Outcome<u64> {
    pace::look_at_clock(call)?;
    Ok(ticks_so_far(call))
}

/// The time since 1970 began.
pub fn now(call: &mut Call) -> Outcome<Duration> {
    Ok(time_of(ticks(call)?) + call.library.devices.start)
}

/// The date, and the hundredths of its second.
pub fn today(call: &mut Call) -> Outcome<(DateTime, u8)> {
    let now = now(call)?;
    Ok((civil(now.as_secs() as i64), (now.subsec_millis() / 10) as u8))
}

/// So many seconds after 1970 began.
pub fn civil(seconds: i64) -> DateTime {
    EPOCH.saturating_add(SignedDuration::from_secs(seconds))
}

pub fn seconds(moment: DateTime) -> i64 {
    moment.duration_since(EPOCH).as_secs()
}
