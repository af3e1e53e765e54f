//! Real time, and how the machine's time follows it.

use std::time::{Duration, Instant};

use crate::bios::clock::next_tick;
use crate::host::{Event, View};

/// How long an empty poll sleeps while something is going on.
const POLL_MS: u32 = 4;
/// Time lost beyond this, as when the window is dragged, is dropped rather than caught up.
const LONGEST_STALL: Duration = Duration::from_millis(250);
/// After this long with nothing going on, an empty poll sleeps until the next tick...
const UNTIL_IDLE: Duration = Duration::from_millis(1500);
/// ...or, for a program that watches held keys and so may time them, for this long.
const IDLE_POLL_MS: u32 = 16;

pub struct Clock {
    /// How many times as fast as real time the machine's runs.
    turbo: u32,
    /// A real moment, and the machine's time that belongs to it.
    anchor: (Instant, Duration),
    /// The machine's time when it was last seen.
    now: Duration,
    last_activity: Instant,
}

impl Clock {
    pub fn new(turbo: u32) -> Self {
        let start = Instant::now();
        Self { turbo, anchor: (start, Duration::ZERO), now: Duration::ZERO, last_activity: start }
    }

    /// How long so much of the machine's time really takes.
    pub fn real(&self, time: Duration) -> Duration {
        time / self.turbo
    }

    /// Input has come, or the program has shown that it uses time finer than the tick.
    pub fn note_activity(&mut self) {
        self.last_activity = Instant::now();
    }

    /// How far the machine's time is behind real time.
    fn lag(&mut self, now: Duration) -> Duration {
        let due = self.anchor.1 + self.anchor.0.elapsed() * self.turbo;
        let stall = LONGEST_STALL * self.turbo;
        // A program that is started again, or stepped through, makes its time jump.
        let jumped = now < std::mem::replace(&mut self.now, now) || now > due + stall;
        let lag = if jumped { Duration::ZERO } else { due.saturating_sub(now).min(stall) };
        if jumped || lag == stall {
            self.anchor = (Instant::now(), now + lag);
        }
        lag
    }

    /// The time that has passed, if that is worth telling. It goes in whole polls, so that a
    /// recording holds long runs of the same wait.
    pub fn due_event(&mut self, now: Duration) -> Option<Event> {
        self.event_in_steps_of(POLL_MS, now)
    }

    /// The time that has passed, to the millisecond.
    pub fn exact_event(&mut self, now: Duration) -> Option<Event> {
        self.event_in_steps_of(1, now)
    }

    fn event_in_steps_of(&mut self, ms: u32, now: Duration) -> Option<Event> {
        let lag = self.lag(now);
        if now + lag >= next_tick(now) {
            return Some(Event::Tick);
        }
        let steps = lag.as_millis() as u32 / ms;
        (steps > 0).then_some(Event::Wait(steps * ms))
    }

    /// How long an empty poll may sleep. A program that `works` between its polls is never idle.
    pub fn nap(&mut self, view: &View, works: bool) -> Duration {
        let ms = match works || self.last_activity.elapsed() < UNTIL_IDLE {
            true => POLL_MS,
            false if view.watches_held_keys => IDLE_POLL_MS,
            false => u32::MAX,
        };
        let nap = Duration::from_millis(ms.into()).min(next_tick(view.now) - view.now);
        let lag = self.lag(view.now);
        self.real(nap.saturating_sub(lag))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A clock that was started so many milliseconds ago.
    fn started(ms: u64, turbo: u32) -> Clock {
        let mut clock = Clock::new(turbo);
        clock.anchor.0 -= Duration::from_millis(ms);
        clock
    }

    #[test]
    fn a_stall_is_caught_up_only_in_part() {
        assert_eq!(started(2000, 1).lag(Duration::ZERO), LONGEST_STALL);
    }

    #[test]
    fn turbo_multiplies_the_time_that_is_owed() {
        assert!(started(20, 10).lag(Duration::ZERO) >= Duration::from_millis(200));
    }

    #[test]
    fn a_program_that_starts_again_is_owed_no_time() {
        let mut clock = started(2000, 1);
        clock.lag(Duration::from_secs(2));
        assert_eq!(clock.due_event(Duration::ZERO), None);
    }
}
