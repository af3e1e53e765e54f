//! Finds the source file that a DOS name means: in any letter case, with `\`, perhaps with a
//! drive, and perhaps cut to eight letters and three.

use std::fs;
use std::path::{Path, PathBuf};

const SEPARATORS: [char; 3] = ['\\', '/', ':'];
/// DOS allowed a path 64 characters.
const MOST_PARTS: usize = 32;

/// The name's last part, which is the file's own.
pub fn file_name(name: &str) -> &str {
    name.rsplit(SEPARATORS).next().unwrap_or(name)
}

/// The file that `name` means in `folder`, if it lies under the current folder or one of `homes`.
///
/// The folders of the PC that it was written on are seldom here, so they are dropped from the
/// front until the rest is found.
pub fn file(folder: &Path, name: &str, homes: &[PathBuf]) -> Option<PathBuf> {
    let parts: Vec<&str> = name.split(SEPARATORS).filter(|part| !part.is_empty()).collect();
    (parts.len().saturating_sub(MOST_PARTS)..parts.len()).find_map(|dropped| {
        let mut parts = parts[dropped..].iter();
        let path = parts.try_fold(folder.to_owned(), |path, part| entry(&path, part))?;
        (path.is_file() && is_inside(&path, homes)).then_some(path)
    })
}

/// An error message quotes the line that it is about, so a program that could include any file
/// could also show it.
fn is_inside(path: &Path, homes: &[PathBuf]) -> bool {
    let Ok(path) = path.canonicalize() else { return false };
    let folders = homes.iter().map(|home| home.join(".")).chain([".".into()]);
    folders.filter_map(|folder| folder.canonicalize().ok()).any(|folder| path.starts_with(folder))
}

fn entry(folder: &Path, name: &str) -> Option<PathBuf> {
    let exact = folder.join(name);
    if exact.exists() {
        return Some(exact);
    }
    let entries = fs::read_dir(folder.join(".")).ok()?.flatten();
    let mut names: Vec<_> =
        entries.filter_map(|entry| entry.file_name().into_string().ok()).collect();
    names.sort_by_key(|name| (name.to_ascii_uppercase(), name.clone()));
    let spelt = |name: &str| names.iter().find(|found| found.eq_ignore_ascii_case(name));
    let found = spelt(name).or_else(|| spelt(&shortened(name))).or_else(|| aliased(name, &names));
    found.map(|found| folder.join(found))
}

/// DOS dropped whatever did not fit eight letters, a dot and three more.
fn shortened(name: &str) -> String {
    let (stem, extension) = name.split_at(name.find('.').unwrap_or(name.len()));
    stem.chars().take(8).chain(extension.chars().take(4)).collect()
}

/// Windows and DOSBox show the Nth long name that begins `LONG_H` to DOS as `LONG_H~N`.
fn aliased<'a>(alias: &str, names: &'a [String]) -> Option<&'a String> {
    let (start, rest) = alias.split_once('~')?;
    let (number, extension) = rest.split_once('.').unwrap_or((rest, ""));
    let (start, extension) = (start.to_ascii_uppercase(), extension.to_ascii_uppercase());
    let fits = |name: &&String| {
        let upper = name.to_ascii_uppercase();
        let (stem, ending) = upper.rsplit_once('.').unwrap_or((&upper, ""));
        let is_long = stem.len() > 8 || ending.len() > 3 || stem.contains([' ', '.']);
        let ending: String = ending.chars().take(3).collect();
        is_long && ending == extension && stem.replace([' ', '.'], "").starts_with(&start)
    };
    let candidates = names.iter().filter(fits);
    candidates.take(number.parse().ok()?).last()
}
