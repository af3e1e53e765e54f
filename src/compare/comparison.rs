//! What the two programs share: the clock, the keys, and the difference between their screens.

use std::fmt::{self, Display, Formatter};
use std::time::Duration;

use super::difference::Difference;
use super::pace::{Command, Pace};
use super::side::{Side, Status};
use crate::bios::{Key, clock};
use crate::host::{Event, Stop};
use crate::ui::Rect;

/// How far the programs have come.
#[derive(Clone, Copy, PartialEq)]
pub struct Moment {
    pub ticks: u64,
    pub keys: u64,
}

impl Display for Moment {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "tick {}, key {}", self.ticks, self.keys)
    }
}

/// The two programs, and what they share.
pub struct Comparison {
    pub sides: [Side; 2],
    pub area: Rect,
    pub difference: Difference,
    /// The sides' counts of pictures when `difference` was worked out.
    compared: [u64; 2],
    pub pace: Pace,
    /// The programs' clock, which stands still in a pause.
    pub now: Duration,
    keys: u64,
}

impl Comparison {
    pub fn new(sides: [Side; 2], area: Rect) -> Self {
        Self {
            sides,
            area,
            difference: Difference::default(),
            compared: [0; 2],
            pace: Pace::Running,
            now: Duration::ZERO,
            keys: 0,
        }
    }

    pub fn moment(&self) -> Moment {
        Moment { ticks: clock::ticks_at(self.now), keys: self.keys }
    }

    pub fn is_over(&self) -> bool {
        self.sides.iter().all(Side::is_over)
    }

    /// Compares the screens if either is new. Says whether the difference has changed.
    pub fn look(&mut self) -> bool {
        let pictures = self.sides.each_ref().map(|side| side.picture_count);
        if std::mem::replace(&mut self.compared, pictures) == pictures {
            return false;
        }
        let screens = self.sides.each_ref().map(|side| &side.screen);
        let before =
            std::mem::replace(&mut self.difference, Difference::between(screens, self.area));
        let parted = before.is_none() && !self.difference.is_none();
        if self.pace == Pace::UntilDrawn || (self.pace == Pace::UntilParted && parted) {
            self.pace = Pace::Paused;
        }
        before != self.difference
    }

    /// When the next `delay` ends, if the next event has to wait for one. As for a single program,
    /// an event is not taken until what the last one caused is done.
    pub fn end_of_delay(&self) -> Option<Duration> {
        if self.pace == Pace::Paused || self.sides.iter().all(|side| side.has_asked) {
            return None;
        }
        let ends = self.sides.iter().filter_map(|side| match side.status {
            Status::Delaying(end) => Some(end),
            _ => None,
        });
        ends.min()
    }

    pub fn give(&mut self, event: Event) {
        self.sides.iter_mut().for_each(|side| side.give(event));
    }

    /// Obeys a key of our own, or else gives the programs its event.
    pub fn press(&mut self, key: Key, event: Event) -> Result<(), Stop> {
        match self.pace.command(key) {
            _ if self.is_over() => return Err(Stop::Closed),
            Some(Command::Go(pace)) => self.pace = pace,
            Some(Command::OneTick) => self.now = clock::next_tick(self.now),
            None => {
                self.keys += 1;
                self.give(event);
            }
        }
        Ok(())
    }

    pub fn pass_time(&mut self, event: Event) {
        if self.pace == Pace::Paused || self.is_over() {
            return;
        }
        self.now = after(self.now, event);
        // An empty poll moves no clock, but a program may be counting them.
        if event == Event::Wait(0) {
            self.sides.iter_mut().filter(|side| side.has_asked).for_each(|side| side.give(event));
        }
    }
}

/// What a clock says after an event.
pub fn after(now: Duration, event: Event) -> Duration {
    match event {
        Event::Tick => clock::next_tick(now),
        Event::Wait(ms) => now + Duration::from_millis(ms.into()),
        _ => now,
    }
}
