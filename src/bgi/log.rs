//! Keeping account of a program's calls, on request: a list of them, and which drew each pixel.

use std::panic::Location;

use super::{Call, Graphics};
use crate::vga::Origin;

#[derive(Clone, Default)]
pub(super) struct Log {
    is_on: bool,
    /// The file and line that a C program has reached. Without them, the Rust caller's line counts.
    place: Option<(u32, u32)>,
    count: u64,
    calls: Option<Vec<(Call, Origin)>>,
}

impl Graphics {
    /// Keeps a list of the program's calls from now on.
    pub(crate) fn start_log(&mut self) {
        self.log.calls.get_or_insert_default();
        self.start_counting();
    }

    /// Remembers from now on which call drew each pixel: see `Screen::origin`.
    pub(crate) fn track_origins(&mut self) {
        self.screen.track_origins();
        self.start_counting();
    }

    fn start_counting(&mut self) {
        self.log.is_on = true;
        self.screen.forbid_direct_pixels();
    }

    pub(super) fn is_counting_calls(&self) -> bool {
        self.log.is_on
    }

    /// The calls made since the log was started or last taken.
    pub(crate) fn take_log(&mut self) -> Vec<(Call, Origin)> {
        self.log.calls.as_mut().map(std::mem::take).unwrap_or_default()
    }

    /// The number of the last call, once they are logged or their pixels tracked.
    pub(crate) fn call_count(&self) -> u64 {
        self.log.count
    }

    /// Says where in a program the calls come from, until it is said again.
    #[inline]
    pub(crate) fn set_place(&mut self, file: u32, line: u32) {
        self.log.place = Some((file, line));
    }

    /// Every public call that changes anything starts here. None of them calls another.
    #[inline]
    #[track_caller]
    pub(crate) fn record(&mut self, call: impl FnOnce() -> Call) {
        if self.log.is_on {
            self.count(call, Location::caller());
        }
    }

    #[cold]
    #[inline(never)]
    fn count(&mut self, call: impl FnOnce() -> Call, caller: &Location) {
        self.log.count += 1;
        let (file, line) = self.log.place.unwrap_or((0, caller.line()));
        let origin = Origin { file, line, call: self.log.count };
        self.screen.set_origin(origin);
        if let Some(calls) = &mut self.log.calls {
            calls.push((call(), origin));
        }
    }
}
