//! The data folder: saves, scores and settings, as JSON files that carry a format version.
//!
//! Nothing here can fail as far as a game is concerned. What the disk will not take is kept in
//! memory and tried again, and the player is told once.

mod folder;
mod lock;
pub mod saves;
pub mod scores;
#[cfg(test)]
mod tests;
mod unwritten;

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::io;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::files;
use folder::Folder;
use lock::Turn;
use unwritten::Unwritten;

/// The version of every stored file. A new field with a default leaves it as it is; any other change
/// to what a file holds raises it, with a migration.
const FORMAT: u64 = 1;

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    format: u64,
    data: T,
}

/// The part of a file that every version will have.
#[derive(Deserialize)]
struct Version {
    format: u64,
}

/// Files go by names such as `tetris/scores`, which the program makes and users never do.
#[derive(Default)]
pub struct Store {
    folder: Option<Folder>,
    turn: Turn,
    /// The last wait for the lock was in vain, so the game is not held up by another.
    gave_up_waiting: bool,
    /// What has not gone to the folder. Without a folder, that is everything.
    unwritten: BTreeMap<String, Unwritten>,
    /// Files that must stay on the disk as they are.
    left_alone: BTreeSet<String>,
    notices: VecDeque<String>,
    told_of_disk: bool,
}

impl Store {
    pub fn in_folder(path: PathBuf) -> Self {
        let mut store = Self::default();
        store.folder = Some(Folder::new(path));
        store
    }

    /// A store that holds these files, and forgets everything at the end of the run.
    pub fn in_memory(files: BTreeMap<String, String>) -> Self {
        let mut store = Self::default();
        for (name, text) in files {
            store.unwritten.insert(name, Unwritten { bytes: Some(text.into()), base: None });
        }
        store
    }

    /// The text of the files whose names begin with `prefix`, and of the shared settings.
    pub fn snapshot(&self, prefix: &str) -> BTreeMap<String, String> {
        let names = self.names(prefix).into_iter().chain([SETTINGS, "sound"].map(str::to_owned));
        let text = |name: &str| Some(files::decode(&self.read(name).ok()??));
        names.filter_map(|name| Some((name.clone(), text(&name)?))).collect()
    }

    /// The names of the files that begin with `prefix`, in order.
    pub fn names(&self, prefix: &str) -> Vec<String> {
        let on_disk = self.folder.iter().flat_map(|folder| folder.names(prefix));
        let names: BTreeSet<String> = on_disk.chain(self.unwritten.keys().cloned()).collect();
        let exists = |name: &String| self.unwritten.get(name).is_none_or(|it| it.bytes.is_some());
        names.into_iter().filter(|name| name.starts_with(prefix) && exists(name)).collect()
    }

    /// What a file holds. One that is damaged is set aside, and counts as missing.
    pub fn load<T: DeserializeOwned>(&mut self, name: &str) -> Option<T> {
        self.load_checked(name, Ok)
    }

    /// [`load`](Self::load), where a file that `check` refuses is damaged too.
    pub fn load_checked<T: DeserializeOwned, U>(
        &mut self,
        name: &str,
        check: impl FnOnce(T) -> Result<U>,
    ) -> Option<U> {
        self.locked(|store| store.load_while_locked(name, check))
    }

    /// Changes a file; `None` stands for no file. No other running copy can get in between the
    /// reading and the writing. Says whether the change is safely kept.
    pub fn update<T: Serialize + DeserializeOwned>(
        &mut self,
        name: &str,
        change: impl FnOnce(Option<T>) -> Option<T>,
    ) -> bool {
        self.transaction(|store| {
            let bytes = change(store.load(name)).map(|data| {
                let text = serde_json::to_string_pretty(&Envelope { format: FORMAT, data });
                (text.expect("stored data is plain") + "\n").into_bytes()
            });
            let base = match store.unwritten.remove(name) {
                Some(earlier) => earlier.base,
                None => store.read(name).unwrap_or_default(),
            };
            store.unwritten.insert(name.to_owned(), Unwritten { bytes, base });
            store.flush(name)
        })
    }

    pub fn save<T: Serialize + DeserializeOwned>(&mut self, name: &str, data: T) {
        self.update(name, |_| Some(data));
    }

    /// The settings that all games share.
    pub fn settings(&mut self) -> Settings {
        self.load(SETTINGS).unwrap_or_default()
    }

    /// [`settings`](Self::settings), leaving a damaged file for a reader that can tell the player.
    pub fn peek_settings(&self) -> Settings {
        let bytes = self.read(SETTINGS).ok().flatten();
        bytes.and_then(|bytes| parse(&bytes).ok()?).unwrap_or_default()
    }

    pub fn save_settings(&mut self, settings: Settings) {
        self.save(SETTINGS, settings);
    }

    /// The oldest thing that the player has yet to be told.
    pub fn take_notice(&mut self) -> Option<String> {
        self.notices.pop_front()
    }

    fn load_while_locked<T: DeserializeOwned, U>(
        &mut self,
        name: &str,
        check: impl FnOnce(T) -> Result<U>,
    ) -> Option<U> {
        if let (Turn::Ours, Some(folder)) = (self.turn, &mut self.folder) {
            folder.sweep_beside(name);
        }
        let bytes = match self.read(name) {
            Ok(bytes) => bytes?,
            Err(error) => {
                self.leave_alone(name, &format!("cannot be read ({})", error.kind()));
                return None;
            }
        };
        match parse(&bytes).and_then(|data| data.map(check).transpose()) {
            Ok(Some(data)) => return Some(data),
            Ok(None) => self.leave_alone(name, "is from a newer vgahi"),
            Err(cause) => self.set_aside(name, &cause),
        }
        None
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        match (self.unwritten.get(name), &self.folder) {
            (Some(change), _) => Ok(change.bytes.clone()),
            (None, Some(folder)) => folder.read(name),
            (None, None) => Ok(None),
        }
    }

    fn set_aside(&mut self, name: &str, cause: &anyhow::Error) {
        self.unwritten.remove(name);
        let aside = match &self.folder {
            Some(_) if self.turn == Turn::Refused => None,
            Some(folder) => folder.set_aside(name, "damaged").ok(),
            None => Some(1),
        };
        match aside {
            Some(number) => {
                // The cause would not fit on a game's status line.
                let notice = format!("{name}.json is damaged; kept as .damaged-{number}");
                files::warn(&format!("{notice} ({cause:#})"));
                self.notices.push_back(notice);
            }
            None => self.leave_alone(name, "is damaged"),
        }
    }

    fn leave_alone(&mut self, name: &str, why: &str) {
        self.unwritten.insert(name.to_owned(), Unwritten { bytes: None, base: None });
        if self.left_alone.insert(name.to_owned()) {
            self.tell(format!("{name}.json {why}; not saving over it"));
        }
    }

    fn tell(&mut self, notice: String) {
        files::warn(&notice);
        self.notices.push_back(notice);
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.retry();
    }
}

/// What a file holds, or `None` if it is from a newer version.
fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<Option<T>> {
    let text = files::decode(bytes);
    let has_stray_bytes = text.contains('\u{fffd}') && str::from_utf8(bytes).is_err();
    ensure!(!has_stray_bytes, "it is not text");
    if serde_json::from_str::<Version>(&text)?.format > FORMAT {
        return Ok(None);
    }
    Ok(Some(serde_json::from_str::<Envelope<T>>(&text)?.data))
}

const SETTINGS: &str = "settings";

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// The name that goes into the score tables.
    pub name: String,
    /// The window shows whole multiples of the screen, rather than be filled.
    pub whole_pixels: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self { name: "Player".to_owned(), whole_pixels: false }
    }
}
