//! The data folder: saves, scores and settings, as JSON files that carry a format version.
//!
//! Nothing here can fail as far as a game is concerned. What the disk will not take is kept in
//! memory for the rest of the run, and the player is told once.

mod folder;
pub mod saves;
pub mod scores;

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::io;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use folder::Folder;

/// The version of every stored file. A change to what one holds raises it, with a migration.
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
    /// What could not go to the folder. `None` stands for a file that should be gone.
    memory: BTreeMap<String, Option<Vec<u8>>>,
    /// Files that must stay on the disk as they are.
    left_alone: BTreeSet<String>,
    notices: VecDeque<String>,
    told_of_disk: bool,
}

impl Store {
    pub fn in_folder(path: PathBuf) -> Self {
        Self { folder: Some(Folder::new(path)), ..Self::default() }
    }

    /// A store that holds these files, and forgets everything at the end of the run.
    pub fn in_memory(files: BTreeMap<String, String>) -> Self {
        let memory = files.into_iter().map(|(name, text)| (name, Some(text.into()))).collect();
        Self { memory, ..Self::default() }
    }

    /// The text of the files whose names begin with `prefix`, and of the shared settings.
    pub fn snapshot(&self, prefix: &str) -> BTreeMap<String, String> {
        let names = self.names(prefix).into_iter().chain([SETTINGS.to_owned()]);
        let text = |name: &str| Some(String::from_utf8_lossy(&self.read(name).ok()??).into_owned());
        names.filter_map(|name| Some((name.clone(), text(&name)?))).collect()
    }

    /// The names of the files that begin with `prefix`, in order.
    pub fn names(&self, prefix: &str) -> Vec<String> {
        let on_disk = self.folder.iter().flat_map(|folder| folder.names(prefix));
        let names: BTreeSet<String> = on_disk.chain(self.memory.keys().cloned()).collect();
        let exists = |name: &String| !matches!(self.memory.get(name), Some(None));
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
        let _lock = self.folder.as_ref().map(Folder::lock);
        self.load_while_locked(name, check)
    }

    /// Changes a file; `None` stands for no file. No other running copy can get in between the
    /// reading and the writing. Says whether the change is safely kept.
    pub fn update<T: Serialize + DeserializeOwned>(
        &mut self,
        name: &str,
        change: impl FnOnce(Option<T>) -> Option<T>,
    ) -> bool {
        let _lock = self.folder.as_ref().map(Folder::create_and_lock);
        let data = change(self.load_while_locked(name, Ok));
        let bytes = data.map(|data| {
            let text = serde_json::to_string_pretty(&Envelope { format: FORMAT, data });
            (text.expect("stored data is plain") + "\n").into_bytes()
        });
        let written = self.write(name, bytes.as_deref());
        if written {
            self.memory.remove(name);
        } else {
            self.memory.insert(name.to_owned(), bytes);
        }
        written || self.folder.is_none()
    }

    pub fn save<T: Serialize + DeserializeOwned>(&mut self, name: &str, data: T) {
        self.update(name, |_| Some(data));
    }

    /// The settings that all games share.
    pub fn settings(&mut self) -> Settings {
        self.load(SETTINGS).unwrap_or_default()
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
            Err(_) => self.set_aside(name),
        }
        None
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        match (self.memory.get(name), &self.folder) {
            (Some(bytes), _) => Ok(bytes.clone()),
            (None, Some(folder)) => folder.read(name),
            (None, None) => Ok(None),
        }
    }

    fn write(&mut self, name: &str, bytes: Option<&[u8]>) -> bool {
        let Some(folder) = self.folder.as_ref().filter(|_| !self.left_alone.contains(name)) else {
            return false;
        };
        let Err(error) = folder.write(name, bytes) else { return true };
        if !std::mem::replace(&mut self.told_of_disk, true) {
            self.tell(format!("Cannot save ({}). Play goes on without saving.", error.kind()));
        }
        false
    }

    fn set_aside(&mut self, name: &str) {
        self.memory.remove(name);
        match self.folder.as_ref().map_or(Ok(1), |folder| folder.set_aside(name)) {
            Ok(number) => self.tell(format!("{name}.json is damaged; kept as .damaged-{number}")),
            Err(_) => self.leave_alone(name, "is damaged"),
        }
    }

    fn leave_alone(&mut self, name: &str, why: &str) {
        self.memory.insert(name.to_owned(), None);
        if self.left_alone.insert(name.to_owned()) {
            self.tell(format!("{name}.json {why}; not saving over it"));
        }
    }

    fn tell(&mut self, notice: String) {
        use io::Write;
        let _ = writeln!(io::stderr(), "vgahi: {}", crate::files::printable(&notice));
        self.notices.push_back(notice);
    }
}

/// What a file holds, or `None` if it is from a newer version.
fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<Option<T>> {
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    ensure!(!malformed, "it is not text");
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
}

impl Default for Settings {
    fn default() -> Self {
        Self { name: "Player".to_owned() }
    }
}
