//! Where F12 puts its pictures.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use crate::files;

/// Saves a screenshot under the first number that is free.
pub fn save(data_folder: Option<&Path>, png: &[u8]) -> io::Result<PathBuf> {
    let folder = data_folder.map_or(".".into(), |folder| folder.join("screenshots"));
    std::fs::create_dir_all(&folder)?;
    let paths = (1..).map(|number: u32| folder.join(format!("vgahi-{number:04}.png")));
    for path in paths.filter(|path| !path.exists()) {
        match files::create(&path, png) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            saved => return saved.map(|()| path),
        }
    }
    Err(ErrorKind::AlreadyExists.into())
}
