//! The store's files on the disk.

use std::collections::BTreeSet;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::time::Duration;

use crate::files::{self, MB};

pub const LARGEST_FILE: u64 = 64 * MB;
/// `sokoban/saves/NAME` is as deep as names go.
const DEEPEST: usize = 3;
const BETWEEN_TRIES: Duration = Duration::from_millis(2);

pub struct Folder {
    root: PathBuf,
    /// The subfolders that have been cleared of temporary files.
    swept: BTreeSet<String>,
}

impl Folder {
    pub fn new(root: PathBuf) -> Self {
        Self { root, swept: BTreeSet::new() }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.root.join(format!("{name}.json"))
    }

    pub fn lock_path(&self) -> PathBuf {
        self.root.join("lock")
    }

    pub fn create(&self) -> io::Result<()> {
        fs::create_dir_all(&self.root)
    }

    /// Keeps other running copies out until the answer is dropped. Fails with `WouldBlock` if
    /// another holds the lock for longer than `patience`.
    pub fn lock(&self, patience: Duration) -> io::Result<File> {
        let file = files::patiently(|| {
            File::options().create(true).truncate(false).write(true).open(self.lock_path())
        })?;
        for _ in 0..patience.as_millis() / BETWEEN_TRIES.as_millis() {
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => std::thread::sleep(BETWEEN_TRIES),
                outcome => return Ok(outcome.map(|()| file)?),
            }
        }
        Ok(file.try_lock().map(|()| file)?)
    }

    pub fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let path = self.path(name);
        match fs::metadata(&path) {
            Err(error) if is_missing(&error) => Ok(None),
            Ok(facts) if facts.len() > LARGEST_FILE => Err(ErrorKind::FileTooLarge.into()),
            _ => files::patiently(|| fs::read(&path)).map(Some),
        }
    }

    /// Writes a file or, given `None`, removes it.
    pub fn write(&self, name: &str, bytes: Option<&[u8]>) -> io::Result<()> {
        let path = self.path(name);
        match bytes {
            Some(bytes) if bytes.len() as u64 > LARGEST_FILE => Err(ErrorKind::FileTooLarge.into()),
            Some(bytes) => {
                fs::create_dir_all(path.parent().unwrap_or(&self.root))?;
                files::replace(&path, bytes)
            }
            None => files::patiently(|| fs::remove_file(&path))
                .or_else(|error| if is_missing(&error) { Ok(()) } else { Err(error) }),
        }
    }

    /// Renames a file to `NAME.json.LABEL-N`, and returns the N that was free.
    pub fn set_aside(&self, name: &str, label: &str) -> io::Result<u32> {
        let aside = |number| self.root.join(format!("{name}.json.{label}-{number}"));
        let number = (1..).find(|&number| !aside(number).exists()).unwrap_or_default();
        files::patiently(|| fs::rename(self.path(name), aside(number))).map(|()| number)
    }

    /// Removes what killed copies left half written beside a file. The caller holds the lock, so no
    /// living copy is writing.
    pub fn sweep_beside(&mut self, name: &str) {
        let subfolder = subfolder_of(name);
        if !self.swept.insert(subfolder.to_owned()) {
            return;
        }
        // Version 0.1.0 used a name that other programs use too, and the root may be shared.
        let is_old =
            |name: &str| !subfolder.is_empty() && name.len() == 10 && name.starts_with(".tmp");
        for entry in fs::read_dir(self.root.join(subfolder)).into_iter().flatten().flatten() {
            let name = entry.file_name().to_string_lossy().into_owned();
            if name.starts_with(files::TEMPORARY_PREFIX) || is_old(&name) {
                fs::remove_file(entry.path()).ok();
            }
        }
    }

    /// The names of the files in and under the subfolder that `prefix` names.
    pub fn names(&self, prefix: &str) -> Vec<String> {
        let mut names = Vec::new();
        self.collect_names(subfolder_of(prefix), &mut names);
        names
    }

    fn collect_names(&self, subfolder: &str, names: &mut Vec<String>) {
        for entry in fs::read_dir(self.root.join(subfolder)).into_iter().flatten().flatten() {
            let file_name = entry.file_name().to_string_lossy().into_owned();
            match file_name.strip_suffix(".json") {
                Some(stem) if is_ours(stem) => names.push(format!("{subfolder}{stem}")),
                None if is_ours(&file_name) && subfolder.matches('/').count() + 1 < DEEPEST => {
                    self.collect_names(&format!("{subfolder}{file_name}/"), names);
                }
                _ => {}
            }
        }
    }
}

/// A name up to and including its last slash.
fn subfolder_of(name: &str) -> &str {
    &name[..name.rfind('/').map_or(0, |slash| slash + 1)]
}

fn is_missing(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

/// Whether the program could have made this name; a file manager's "copy of" is left alone.
fn is_ours(name: &str) -> bool {
    name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte))
}
