//! Taking turns with other running copies.

use std::io::{self, ErrorKind};
use std::time::Duration;

use super::Store;
use crate::files;

/// A copy holds the lock for milliseconds, unless it has been suspended.
const WAIT_IN_SILENCE: Duration = Duration::from_secs(1);
const WAIT_AFTER_SAYING: Duration = Duration::from_secs(4);

/// How this copy stands with the folder's lock.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Turn {
    #[default]
    NotAsked,
    /// It holds the lock.
    Ours,
    /// Another copy has kept the lock too long. Files can be read, since they are always whole.
    Refused,
    /// The folder is missing or read-only, or its file system has no locks.
    Unguarded,
}

impl Store {
    /// Does `work` with no other running copy getting in between its reads and its writes.
    pub fn transaction<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        if let Some(folder) = &self.folder {
            // If this fails, so does the write, which is reported.
            folder.create().ok();
        }
        self.locked(work)
    }

    /// [`transaction`](Self::transaction) for work that only reads, and so makes no folder.
    pub(super) fn locked<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        if self.turn != Turn::NotAsked {
            return work(self);
        }
        let lock = self.wait_for_lock();
        self.turn = match &lock {
            Ok(_) => Turn::Ours,
            Err(error) if error.kind() == ErrorKind::WouldBlock => Turn::Refused,
            Err(_) => Turn::Unguarded,
        };
        self.gave_up_waiting = self.turn == Turn::Refused;
        let outcome = work(self);
        self.turn = Turn::NotAsked;
        outcome
    }

    fn wait_for_lock(&self) -> io::Result<std::fs::File> {
        let folder = self.folder.as_ref().ok_or(ErrorKind::NotFound)?;
        if self.gave_up_waiting {
            return folder.lock(Duration::ZERO);
        }
        match folder.lock(WAIT_IN_SILENCE) {
            Err(error) if error.kind() == ErrorKind::WouldBlock => {
                let lock = files::name(&folder.lock_path());
                files::warn(&format!("waiting for another copy of vgahi, which holds {lock}"));
                folder.lock(WAIT_AFTER_SAYING)
            }
            outcome => outcome,
        }
    }
}
