//! Notices that a source has been saved.

use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use crate::turboc::Sources;

/// Of the machine's time, between two looks.
const INTERVAL: Duration = Duration::from_millis(200);

type Stamp = Option<(SystemTime, u64)>;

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

    /// Starts afresh before a build, and adds the included files after it.
    pub fn look_at(&mut self, sources: Option<&Sources>) {
        let stamped = |path: PathBuf| (path.clone(), stamp(&path));
        match sources {
            None => {
                self.stamps = self.named.iter().cloned().map(stamped).collect();
                (self.next_look, self.has_fired) = (Duration::ZERO, false);
            }
            Some(_) if self.named.is_empty() => {}
            Some(sources) => {
                self.stamps
                    .extend(sources.files().filter_map(|(_, file)| file.path.clone()).map(stamped));
            }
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

fn stamp(path: &Path) -> Stamp {
    let found = path.metadata().ok()?;
    Some((found.modified().ok()?, found.len()))
}
