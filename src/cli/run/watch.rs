//! Notices that a source has been saved.

use std::path::PathBuf;
use std::time::Duration;

use crate::files::{Stamp, stamp};
use crate::turboc::Sources;

/// Of the machine's time, between two looks.
const INTERVAL: Duration = Duration::from_millis(200);

pub struct Watch {
    /// Those that the user named. There are none if nothing is to be watched.
    named: Vec<PathBuf>,
    stamps: Vec<(PathBuf, Stamp)>,
    next_look: Duration,
    has_fired: bool,
}

impl Watch {
    pub fn new(is_on: bool, files: &[PathBuf]) -> Self {
        let named = if is_on { files.to_vec() } else { Vec::new() };
        Self { named, stamps: Vec::new(), next_look: Duration::ZERO, has_fired: false }
    }

    /// Starts afresh, before a build reads anything.
    pub fn restart(&mut self) {
        self.stamps = self.named.iter().map(|path| (path.clone(), stamp(path))).collect();
        (self.next_look, self.has_fired) = (Duration::ZERO, false);
    }

    /// Adds the files that the build has included.
    pub fn add(&mut self, sources: &Sources) {
        if !self.named.is_empty() {
            let paths = sources.files().filter_map(|(_, file)| file.path.as_ref());
            self.stamps.extend(paths.map(|path| (path.clone(), stamp(path))));
        }
    }

    /// A file that is missing is in the middle of being saved, and is waited for.
    pub fn fires(&mut self, now: Duration) -> bool {
        if now >= self.next_look {
            self.next_look = now + INTERVAL;
            let is_new =
                |(path, old): &(PathBuf, Stamp)| stamp(path).is_some_and(|new| Some(new) != *old);
            self.has_fired |= self.stamps.iter().any(is_new);
        }
        self.has_fired
    }

    pub fn has_fired(&self) -> bool {
        self.has_fired
    }
}
