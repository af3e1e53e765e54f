//! Finds what a DOS name means. The current folder is the root of the only drive, so no name leads out.

use std::path::PathBuf;

use super::disk::{self, Kind, Place};
use super::{Error, Files};
use crate::turboc::source::{self, SEPARATORS};
use crate::vga::font;

/// DOS allowed a path 64 characters.
const LONGEST: usize = 260;

/// A name that DOS kept for a device, whatever its folder and extension.
#[derive(PartialEq)]
pub enum Device {
    Console,
    /// `NUL`, and the printer and serial ports, to which nothing is attached.
    Nothing,
}

pub fn device(name: &[u8]) -> Option<Device> {
    let name = font::decode_text(name).to_ascii_uppercase();
    let file = source::file_name(name.trim_end_matches(':'));
    match file.split('.').next()?.trim_end().as_bytes() {
        b"CON" => Some(Device::Console),
        b"NUL" | b"PRN" | b"AUX" | b"CONIN$" | b"CONOUT$" => Some(Device::Nothing),
        [b'L', b'P', b'T', digit] | [b'C', b'O', b'M', digit] if digit.is_ascii_digit() => {
            Some(Device::Nothing)
        }
        _ => None,
    }
}

impl Files {
    /// Where a name's file is or, if there is none, would be made.
    ///
    /// The folders of the PC that the program was written on are seldom here, so they are dropped
    /// from the front until the rest is found.
    pub fn locate(&self, name: &[u8]) -> Result<Place, Error> {
        let parts = self.parts(name)?;
        let Some((file, folders)) = parts.split_last() else { return Ok(Place::new()) };
        let folders: Vec<_> =
            (0..=folders.len()).filter_map(|dropped| self.folder_at(&folders[dropped..])).collect();
        let found = folders.iter().find_map(|folder| self.entry(folder, file));
        Ok(found.unwrap_or_else(|| disk::join(&folders[0], file)))
    }

    /// A file beside the source, which can only be read.
    pub fn beside_source(&self, name: &[u8]) -> Option<PathBuf> {
        let (home, path) = (self.home.as_ref()?, self.parts(name).ok()?.join("/"));
        let is_elsewhere =
            home.join(".").canonicalize().ok() != disk::on_disk("").canonicalize().ok();
        source::find_file(home, &path, std::slice::from_ref(home)).filter(|_| is_elsewhere)
    }

    fn parts(&self, name: &[u8]) -> Result<Vec<String>, Error> {
        let is_wrong = |byte: &u8| byte.is_ascii_control() || b"<>|\"*?".contains(byte);
        if name.is_empty()
            || name.len() > LONGEST
            || name.iter().any(is_wrong)
            || device(name).is_some()
        {
            return Err(Error::NoFile);
        }
        let text = font::decode_text(name);
        let path = text.split_once(':').map_or(&*text, |(_, path)| path);
        let start = if path.starts_with(SEPARATORS) { "" } else { &self.folder };
        let mut parts = Vec::new();
        for part in start.split('/').chain(path.split(SEPARATORS)).map(str::trim_end) {
            match part {
                "" | "." => {}
                ".." => drop(parts.pop()),
                _ if part.starts_with('.') => return Err(Error::Denied),
                _ => parts.push(part.trim_end_matches(['.', ' ']).to_owned()),
            }
        }
        Ok(parts)
    }

    fn folder_at(&self, parts: &[String]) -> Option<Place> {
        parts.iter().try_fold(Place::new(), |folder, part| {
            self.entry(&folder, part).filter(|place| self.disk.kind(place) == Kind::Folder)
        })
    }

    /// The names are searched even if one fits exactly, since Windows would find it under any spelling.
    fn entry(&self, folder: &str, name: &str) -> Option<Place> {
        let names = Vec::from_iter(self.disk.names(folder));
        source::spelling(name, &names).map(|name| disk::join(folder, name))
    }
}
