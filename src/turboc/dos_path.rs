//! Finds the file that a DOS name means: in any letter case, with `\` and perhaps a drive.

use std::fs;
use std::path::{Path, PathBuf};

/// The name's last part, which is the file's own.
pub fn file_name(name: &str) -> &str {
    name.rsplit(['\\', '/', ':']).next().unwrap_or(name)
}

/// The existing file that `name` means in `folder`. The folders of the PC that it was written on
/// are seldom here, so they are dropped from the front until the rest is found.
pub fn find(folder: &Path, name: &str) -> Option<PathBuf> {
    if name.starts_with('/') && Path::new(name).exists() {
        return Some(name.into());
    }
    let parts: Vec<&str> = name.split(['\\', '/', ':']).filter(|part| !part.is_empty()).collect();
    (0..parts.len()).find_map(|dropped| {
        parts[dropped..].iter().try_fold(folder.to_owned(), |path, part| entry(&path, part))
    })
}

/// Where a file called `name` that does not exist yet should be made.
pub fn place_for_new(name: &str) -> PathBuf {
    let file = file_name(name);
    let folders = name.strip_suffix(file).unwrap_or_default();
    find(Path::new(""), folders).unwrap_or_default().join(file)
}

fn entry(folder: &Path, name: &str) -> Option<PathBuf> {
    let exact = folder.join(name);
    if exact.exists() {
        return Some(exact);
    }
    let entries = fs::read_dir(folder.join(".")).ok()?.flatten();
    let names: Vec<_> = entries.map(|entry| entry.file_name()).collect();
    let spelt = |name: &str| names.iter().filter(|found| found.eq_ignore_ascii_case(name)).min();
    spelt(name).or_else(|| spelt(&shortened(name))).map(|found| folder.join(found))
}

/// DOS dropped whatever did not fit eight letters, a dot and three more.
fn shortened(name: &str) -> String {
    let (stem, extension) = name.split_at(name.find('.').unwrap_or(name.len()));
    stem.chars().take(8).chain(extension.chars().take(4)).collect()
}
