//! The store's files on the disk.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::PathBuf;

use crate::files::{self, MB};

const LARGEST_FILE: u64 = 64 * MB;
/// `sokoban/saves/NAME` is as deep as names go.
const DEEPEST: usize = 3;

pub struct Folder(PathBuf);

impl Folder {
    pub fn new(path: PathBuf) -> Self {
        Self(path)
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.join(format!("{name}.json"))
    }

    /// Keeps other running copies out until the answer is dropped. Where no lock can be had, nothing
    /// can be written either, so there is nothing to guard.
    pub fn lock(&self) -> Option<File> {
        let file =
            File::options().create(true).truncate(false).write(true).open(self.0.join("lock"));
        file.ok().filter(|file| file.lock().is_ok())
    }

    pub fn create_and_lock(&self) -> Option<File> {
        fs::create_dir_all(&self.0).ok().and_then(|()| self.lock())
    }

    pub fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let path = self.path(name);
        match fs::metadata(&path) {
            Err(error) if is_missing(&error) => Ok(None),
            Ok(facts) if facts.len() > LARGEST_FILE => Err(ErrorKind::FileTooLarge.into()),
            _ => fs::read(&path).map(Some),
        }
    }

    /// Writes a file or, given `None`, removes it.
    pub fn write(&self, name: &str, bytes: Option<&[u8]>) -> io::Result<()> {
        let path = self.path(name);
        match bytes {
            Some(bytes) if bytes.len() as u64 > LARGEST_FILE => Err(ErrorKind::FileTooLarge.into()),
            Some(bytes) => {
                fs::create_dir_all(path.parent().unwrap_or(&self.0))?;
                files::replace(&path, bytes)
            }
            None => fs::remove_file(path).or_else(|e| if is_missing(&e) { Ok(()) } else { Err(e) }),
        }
    }

    /// Renames a file to `NAME.json.damaged-N`, and returns the N that was free.
    pub fn set_aside(&self, name: &str) -> io::Result<u32> {
        let aside = |number| self.0.join(format!("{name}.json.damaged-{number}"));
        let number = (1..).find(|&number| !aside(number).exists()).unwrap_or_default();
        fs::rename(self.path(name), aside(number)).map(|()| number)
    }

    /// The names of the files in and under the subfolder that `prefix` names.
    pub fn names(&self, prefix: &str) -> Vec<String> {
        let subfolder = &prefix[..prefix.rfind('/').map_or(0, |slash| slash + 1)];
        let mut names = Vec::new();
        self.collect_names(subfolder, &mut names);
        names
    }

    fn collect_names(&self, subfolder: &str, names: &mut Vec<String>) {
        for entry in fs::read_dir(self.0.join(subfolder)).into_iter().flatten().flatten() {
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

fn is_missing(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

/// Whether the program could have made this name; a file manager's "copy of" is left alone.
fn is_ours(name: &str) -> bool {
    name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte))
}
