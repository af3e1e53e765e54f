//! What a `shot` shows of a program that is animating.
//!
//! The usual loop draws, calls `delay`, erases, and polls. At the poll the screen is bare, though a
//! viewer would have seen the drawing all the time.

use std::time::Duration;

use crate::host::Event;
use crate::vga::Screen;

/// What was on the screen in the delays since the last event.
#[derive(Default)]
pub struct Exposure {
    /// That event was the passing of time, and the program had been delaying before it too.
    is_animating: bool,
    total: Duration,
    /// For how long the screen has been as it is.
    current: Duration,
    longest: Duration,
    /// The screen that was held for `longest`, and whether it is still the current one.
    kept: Option<(Screen, bool)>,
}

impl Exposure {
    pub fn begin_after(&mut self, event: Event) {
        let is_time = matches!(event, Event::Tick | Event::Wait(_));
        *self = Self { is_animating: is_time && !self.total.is_zero(), ..Self::default() };
    }

    pub fn delay(&mut self, screen: &mut Screen, time: Duration) {
        self.total += time;
        if !self.is_animating {
            return;
        }
        if screen.take_dirty().is_some() {
            self.current = Duration::ZERO;
            self.kept.iter_mut().for_each(|(_, is_current)| *is_current = false);
        }
        self.current += time;
        if self.current > self.longest {
            self.longest = self.current;
            if !matches!(self.kept, Some((_, true))) {
                self.kept = Some((screen.clone(), true));
            }
        }
    }

    /// The screen that was shown for most of the time, if one was.
    pub fn screen(&self) -> Option<&Screen> {
        self.kept.as_ref().map(|(screen, _)| screen).filter(|_| self.longest > self.total / 2)
    }
}
