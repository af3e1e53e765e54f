//! How a program's work becomes the machine's time.
//!
//! Work is counted in steps: one for each pass of a loop and each call, and more for drawing. Unlike
//! a real clock, counting makes every run the same. A program that waits or reads input starts a new
//! time slice; one that uses up its slice is made to wait for as long as a 486 would have taken.

use std::mem;
use std::time::Duration;

use super::{Call, Halt, Outcome};
use crate::bios::{Key, NO_KEY, TIMER, clock};
use crate::{Pc, PowerOff};

pub type Steps = i64;

/// About the speed of a 486.
const STEPS_A_MS: Steps = 10_000;
const SLICE: Steps = 10 * STEPS_A_MS;
/// Drawing counts against a slice only past what any one picture needs.
const FREE_DRAWING: Steps = 100 * SLICE;
/// A program that does this much without asking for input may never ask.
const MOST_UNATTENDED: Steps = 400_000_000;
/// One that reads the BIOS's tick count more often than this in a slice is waiting for it.
const MOST_PEEKS_AT_CLOCK: u32 = 10_000;

// What the library's calls cost.
pub const SETTING: Steps = 10;
pub const PIXEL: Steps = 30;
const POLL: Steps = 500;
pub const SHAPE: Steps = 1000;
pub const FILL: Steps = 3000;
pub const WHOLE_SCREEN: Steps = SLICE;

#[derive(Clone, Default)]
pub struct Pace {
    /// The fuel that the slice began with.
    slice: Steps,
    free_drawing_used: Steps,
    /// The work since the program last asked for input.
    unattended: Steps,
    looks_at_clock: u32,
    /// Whether the last thing that the program waited for was a poll of the keyboard or the mouse.
    is_polling: bool,
    /// Work between polls that has not yet been waited for.
    owed: Steps,
    /// The time that the last poll took, which further polls may use up.
    spare: Steps,
    first_poll: Option<Duration>,
    /// `None` until the program has polled.
    drew_since_poll: Option<bool>,
    /// While a wipe is held back, how many more polls that may last.
    polls_before_wipe: Option<u8>,
    /// When the unfinished `delay` ends: the program's, and a handler's.
    delay_ends: [Option<Duration>; 2],
}

fn pace<'a>(call: &'a mut Call) -> &'a mut Pace {
    &mut call.library.devices.pace
}

fn work_in_slice(call: &Call) -> Steps {
    let pace = &call.library.devices.pace;
    pace.slice - call.library.fuel + pace.free_drawing_used
}

fn time_of(steps: Steps) -> Duration {
    Duration::from_millis((steps / STEPS_A_MS) as u64)
}

fn steps_in(time: Duration) -> Steps {
    time.as_millis() as Steps * STEPS_A_MS
}

/// A slice is no longer than the time to a handler's next turn, if the timer has been made fast.
pub fn start_slice(call: &mut Call) {
    let to_handler = call.pc.handles(TIMER).then(|| call.pc.next_pause() - call.pc.now());
    let slice = to_handler.map_or(SLICE, |time| steps_in(time).clamp(STEPS_A_MS, SLICE));
    call.library.fuel = slice;
    let pace = pace(call);
    (pace.slice, pace.free_drawing_used, pace.is_polling) = (slice, 0, false);
}

/// Waits for as long as the slice should have taken. A busy program with a handler is most likely
/// watching its counter, so it skips to the handler's next turn.
pub fn end_slice(call: &mut Call) -> Outcome<()> {
    let has_handler = call.pc.handles(TIMER);
    let end = if has_handler { call.pc.next_pause() } else { call.pc.now() + time_of(SLICE) };
    let free_drawing_used = mem::take(&mut pace(call).free_drawing_used);
    wait_toward(call, end)?;
    start_slice(call);
    pace(call).free_drawing_used = free_drawing_used;
    Ok(())
}

/// Counts the cost of a call that uses the screen, and lends the machine for it.
pub fn spend<'a>(call: &'a mut Call, cost: Steps) -> &'a mut Pc {
    show_wipe(call);
    let pace = &mut call.library.devices.pace;
    pace.drew_since_poll = pace.drew_since_poll.map(|_| true);
    if pace.free_drawing_used < FREE_DRAWING {
        pace.free_drawing_used += cost;
    } else {
        call.library.fuel -= cost;
    }
    call.pc
}

/// Comes before a call that clears the screen. The commonest animation is
/// `while (!kbhit()) { draw(); delay(50); cleardevice(); }`, and the screen is shown at each poll,
/// which would find it blank. So what was drawn since the last poll is shown until more is drawn.
pub fn wipe<'a>(call: &'a mut Call) -> &'a mut Pc {
    /// More polls than one pass makes, and the program means the screen to stay blank.
    const MOST_POLLS_A_PASS: u8 = 4;
    let holds = pace(call).drew_since_poll == Some(true);
    spend(call, WHOLE_SCREEN);
    if holds {
        call.pc.hold_picture();
        pace(call).polls_before_wipe = Some(MOST_POLLS_A_PASS);
    }
    call.pc
}

fn show_wipe(call: &mut Call) {
    if pace(call).polls_before_wipe.take().is_some() {
        call.pc.release_picture();
    }
}

/// One step of a wait in which the program asks for no input.
fn wait_toward(call: &mut Call, end: Duration) -> Outcome<()> {
    show_wipe(call);
    let (start, peeks) = (call.pc.now(), call.pc.take_peeks());
    let watches_clock = peeks.at_clock > MOST_PEEKS_AT_CLOCK && call.library.fuel <= 0;
    call.pc.wait_toward(if watches_clock { clock::next_tick(start) } else { end })?;
    pace(call).unattended += work_in_slice(call);
    if call.library.devices.can_get_input {
        call.pc.go_unattended(call.pc.now() - start)?;
        if pace(call).unattended > MOST_UNATTENDED {
            call.pc.idle()?;
        }
    }
    if peeks.at_keys {
        call.pc.count_query()?;
    }
    Ok(())
}

/// Follows each call that reads input or waits. Such calls let interrupts in again, as DOS's did.
pub fn after_waiting(call: &mut Call) {
    start_slice(call);
    pace(call).looks_at_clock = 0;
    call.library.devices.vectors.are_disabled = false;
}

/// Waits, a step at a time, so that handlers run meanwhile.
pub fn delay(call: &mut Call, length: Duration) -> Outcome<()> {
    let (level, now) = (usize::from(call.in_handler), call.pc.now());
    let end = *pace(call).delay_ends[level].get_or_insert(now + length);
    if now < end {
        wait_toward(call, end)?;
        after_waiting(call);
    }
    if call.pc.now() < end {
        return Err(Halt::Again);
    }
    pace(call).delay_ends[level] = None;
    Ok(())
}

/// A program that looks at a clock again and again, with no input or delay, is waiting for it.
pub fn look_at_clock(call: &mut Call) -> Outcome<()> {
    const MOST_LOOKS: u32 = 16;
    pace(call).looks_at_clock += 1;
    if pace(call).looks_at_clock > MOST_LOOKS {
        wait_toward(call, clock::next_tick(call.pc.now()))?;
        after_waiting(call);
    }
    Ok(())
}

/// One step of a blocking read of the keyboard, which halts if `read` finds nothing.
pub fn await_key<T>(
    call: &mut Call,
    read: impl FnOnce(&mut Pc) -> Result<Option<T>, PowerOff>,
) -> Outcome<T> {
    show_wipe(call);
    let found = read(call.pc)?;
    pace(call).unattended = 0;
    after_waiting(call);
    call.library.devices.drew_since_key &= found.is_none();
    found.ok_or(Halt::AwaitsKey)
}

/// Reads input without waiting for it.
pub fn poll<T>(call: &mut Call, read: impl FnOnce(&mut Pc) -> Result<T, PowerOff>) -> Outcome<T> {
    /// Where no input can come, a program that has polled for this long is waiting for some.
    const PATIENCE: Duration = Duration::from_secs(60);
    let now = call.pc.now();
    let polled_for = now - *pace(call).first_poll.get_or_insert(now);
    if !call.library.devices.can_get_input && polled_for > PATIENCE {
        return Err(Halt::AwaitsKey);
    }
    match &mut pace(call).polls_before_wipe {
        Some(polls @ 1..) => *polls -= 1,
        _ => show_wipe(call),
    }
    wait_for_last_pass(call)?;
    let found = read(call.pc)?;
    after_waiting(call);
    let pace = pace(call);
    (pace.unattended, pace.spare) = (0, 0);
    (pace.is_polling, pace.drew_since_poll) = (true, Some(false));
    Ok(found)
}

/// A loop that only polls and draws was paced by the slowness of its PC. One that has a handler or
/// looks at a clock paces itself.
fn wait_for_last_pass(call: &mut Call) -> Outcome<()> {
    /// Less than a tick, so that a script's ticks stay the only ones.
    const LONGEST_PASS: Steps = 40 * STEPS_A_MS;
    let (work, has_handler) = (work_in_slice(call), call.pc.handles(TIMER));
    let pace = pace(call);
    if !mem::take(&mut pace.is_polling) || has_handler || pace.looks_at_clock > 0 || work < POLL {
        return Ok(());
    }
    let owed = pace.owed + work.min(LONGEST_PASS);
    pace.owed = owed % STEPS_A_MS;
    let end = call.pc.now() + time_of(owed);
    while call.pc.now() < end && !call.pc.has_request() {
        call.pc.wait_toward(end)?;
    }
    Ok(())
}

/// The next key, or [`NO_KEY`]. A window answers an idle poll only every few milliseconds, where DOS
/// answered thousands, and some programs keep time by counting them. So the time that one took is
/// spent on more, at no cost.
pub fn peek_at_key(call: &mut Call) -> Outcome<Key> {
    let work = work_in_slice(call);
    if let pace @ Pace { is_polling: true, drew_since_poll: Some(false), .. } = pace(call)
        && work + POLL < pace.spare
    {
        pace.spare -= POLL;
        return Ok(NO_KEY);
    }
    let (key, waited) = poll(call, |pc| {
        let (ticks, start) = (pc.ticks(), pc.now());
        let key = pc.bioskey(1)?;
        Ok((key, (key == NO_KEY && pc.ticks() == ticks).then(|| pc.now() - start)))
    })?;
    pace(call).spare = waited.map_or(0, steps_in).min(SLICE / 2);
    call.library.devices.drew_since_key &= key == NO_KEY;
    Ok(key)
}

/// Follows a call that may have waited, such as a read of the retrace's port.
pub fn after_any_wait(call: &mut Call, before: Duration) {
    if call.pc.now() != before {
        show_wipe(call);
        pace(call).unattended += work_in_slice(call);
        start_slice(call);
    }
}
