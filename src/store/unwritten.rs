//! Changes on their way to the disk: the order in which they may go, and trying again.

use std::io::{self, ErrorKind};

use super::Store;
use super::lock::Turn;

/// A change that is in memory only.
pub struct Unwritten {
    /// `None` stands for a file that should be gone.
    pub bytes: Option<Vec<u8>>,
    /// What the disk held when the change was made.
    pub base: Option<Vec<u8>>,
}

impl Store {
    /// Tries again what the disk would not take. It costs nothing if there is no such thing.
    pub fn retry(&mut self) {
        let waiting = self.unwritten.iter().filter(|(name, _)| !self.left_alone.contains(*name));
        let mut waiting =
            Vec::from_iter(waiting.map(|(name, change)| (change.bytes.is_none(), name.clone())));
        if waiting.is_empty() || self.folder.is_none() {
            return;
        }
        // Removals go last, since they wait for the others.
        waiting.sort();
        self.transaction(|store| waiting.iter().for_each(|(_, name)| _ = store.flush(name)));
    }

    /// Whether the disk has this file as it should be.
    pub(super) fn is_written(&self, name: &str) -> bool {
        self.folder.is_none() || !self.unwritten.contains_key(name)
    }

    /// Writes a change, if its time has come. Says whether it is safely kept.
    pub(super) fn flush(&mut self, name: &str) -> bool {
        if !self.is_written(name) && !self.left_alone.contains(name) && !self.must_wait(name) {
            match self.write(name) {
                Ok(true) => _ = self.unwritten.remove(name),
                Ok(false) => {}
                Err(error) => self.tell_of_disk(&error),
            }
        }
        self.is_written(name)
    }

    /// Nothing is removed from the disk until what replaces it is there. A finished game's save
    /// waits for its score or solution, and a slot for the list that takes in its old game.
    fn must_wait(&self, name: &str) -> bool {
        let Some((game, _)) = name.split_once('/') else { return false };
        let of_this_game = |other: &str| other.split_once('/').is_some_and(|(it, _)| it == game);
        let mut writes = self.unwritten.iter().filter(|(_, change)| change.bytes.is_some());
        let is_removal = self.unwritten[name].bytes.is_none();
        (is_removal && writes.any(|(other, _)| of_this_game(other))) || self.slot_must_wait(name)
    }

    /// False if it has to wait after all.
    fn write(&mut self, name: &str) -> io::Result<bool> {
        let folder = self.folder.as_ref().ok_or(ErrorKind::NotFound)?;
        if self.turn == Turn::Refused {
            return Err(ErrorKind::WouldBlock.into());
        }
        if let Some(theirs) = folder.read(name)?
            && Some(&theirs) != self.unwritten[name].base.as_ref()
            && !self.keep_theirs(name, &theirs)?
        {
            return Ok(false);
        }
        let folder = self.folder.as_ref().ok_or(ErrorKind::NotFound)?;
        folder.write(name, self.unwritten[name].bytes.as_deref()).map(|()| true)
    }

    /// Another copy wrote the file while our change was waiting. Says whether its work is safe.
    fn keep_theirs(&mut self, name: &str, theirs: &[u8]) -> io::Result<bool> {
        if let Some(kept) = self.replace_their_game(name, theirs) {
            return Ok(kept);
        }
        let number = self.folder.as_ref().ok_or(ErrorKind::NotFound)?.set_aside(name, "other")?;
        self.tell(format!("Another copy changed {name}.json; kept as .other-{number}"));
        Ok(true)
    }

    fn tell_of_disk(&mut self, error: &io::Error) {
        let cause = match error.kind() {
            ErrorKind::WouldBlock => "another copy holds the lock".to_owned(),
            kind => kind.to_string(),
        };
        if !std::mem::replace(&mut self.told_of_disk, true) {
            self.tell(format!("Cannot save ({cause}). It will be tried again."));
        }
    }
}
