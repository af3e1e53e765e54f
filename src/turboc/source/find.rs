//! Finds the source file that a DOS name means: in any letter case, with `\`, perhaps with a
//! drive, and perhaps cut to eight letters and three.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

pub const SEPARATORS: [char; 3] = ['\\', '/', ':'];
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
    if matches!(name, "." | "..") {
        return Some(folder.join(name));
    }
    let entries = fs::read_dir(folder.join(".")).ok()?.flatten();
    let mut names: Vec<_> =
        entries.filter_map(|entry| entry.file_name().into_string().ok()).collect();
    names.sort();
    spelling(name, &names).map(|found| folder.join(found))
}

/// The one of a folder's names, which are in order, that DOS would have found for `name`.
pub fn spelling<'a>(name: &str, names: &'a [String]) -> Option<&'a String> {
    let spelt = |name: &str| names.iter().find(|found| found.eq_ignore_ascii_case(name));
    let exact = names.iter().find(|found| *found == name);
    exact
        .or_else(|| spelt(name))
        .or_else(|| spelt(&shortened(name)))
        .or_else(|| aliased(name, names))
}

/// DOS dropped whatever did not fit eight letters, a dot and three more.
fn shortened(name: &str) -> String {
    let (stem, extension) = name.split_at(name.find('.').unwrap_or(name.len()));
    stem.chars().take(8).chain(extension.chars().take(4)).collect()
}

fn aliased<'a>(alias: &str, names: &'a [String]) -> Option<&'a String> {
    let names = if alias.contains('~') { short_names(names) } else { Vec::new() };
    names.into_iter().find(|(_, short)| short.eq_ignore_ascii_case(alias)).map(|(name, _)| name)
}

/// Each name, with what DOS calls it. Windows and DOSBox show the Nth long name that begins `LONG_H`
/// as `LONG_H~N`.
pub fn short_names(names: &[String]) -> Vec<(&String, String)> {
    let mut names: Vec<_> = names.iter().map(|name| (name, name.to_ascii_uppercase())).collect();
    names.sort_by(|a, b| a.1.cmp(&b.1));
    let mut counts = HashMap::new();
    for (_, name) in &mut names {
        let (stem, ending) = name.rsplit_once('.').unwrap_or((name, ""));
        if stem.len() > 8 || ending.len() > 3 || stem.contains([' ', '.']) {
            let letters = || stem.chars().filter(|letter| !matches!(letter, ' ' | '.'));
            let ending: String = name[stem.len()..].chars().take(4).collect();
            let count =
                counts.entry((String::from_iter(letters().take(6)), ending.clone())).or_insert(0);
            *count += 1;
            let number = format!("~{count}");
            *name = String::from_iter(letters().take(8_usize.saturating_sub(number.len())))
                + &number
                + &ending;
        }
    }
    names
}
