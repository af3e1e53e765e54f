//! What is done to files by name: removing, renaming, folders, and searches with wildcards.

use super::disk::{self, Kind, Node};
use super::{Error, Files};
use crate::turboc::source::{self, SEPARATORS};
use crate::vga::font;

#[derive(Clone)]
pub struct Found {
    /// As DOS shows it, in eight letters and three.
    pub name: String,
    /// A folder has none.
    pub size: Option<u64>,
}

impl Files {
    pub fn kind(&self, name: &[u8]) -> Kind {
        match self.locate(name).map(|place| self.disk.kind(&place)) {
            Ok(Kind::Absent) => {
                let beside = self.beside_source(name).and_then(|path| path.metadata().ok());
                beside.map_or(Kind::Absent, |found| Kind::File { size: found.len() })
            }
            kind => kind.unwrap_or(Kind::Forbidden),
        }
    }

    pub fn remove(&mut self, name: &[u8]) -> Result<(), Error> {
        let place = self.locate(name)?;
        match self.disk.kind(&place) {
            Kind::File { .. } => self.disk.put(&place, Node::Absent),
            Kind::Absent => Err(Error::NoFile),
            Kind::Folder | Kind::Forbidden => Err(Error::Denied),
        }
    }

    /// As under DOS, it never replaces a file.
    pub fn rename(&mut self, name: &[u8], new_name: &[u8]) -> Result<(), Error> {
        let (old, new) = (self.locate(name)?, self.locate(new_name)?);
        match (self.disk.kind(&old), self.disk.kind(&new)) {
            (Kind::File { .. }, Kind::Absent) => {
                self.disk.put(&new, Node::File(self.disk.read(&old)?))?;
                self.disk.put(&old, Node::Absent)
            }
            (Kind::Absent, _) => Err(Error::NoFile),
            _ => Err(Error::Denied),
        }
    }

    pub fn enter(&mut self, name: &[u8]) -> Result<(), Error> {
        let place = self.locate(name)?;
        (self.disk.kind(&place) == Kind::Folder).then(|| self.folder = place).ok_or(Error::NoPath)
    }

    pub fn make_folder(&mut self, name: &[u8]) -> Result<(), Error> {
        let place = self.locate(name)?;
        match self.disk.kind(&place) {
            Kind::Absent => self.disk.put(&place, Node::Folder),
            _ => Err(Error::Denied),
        }
    }

    pub fn remove_folder(&mut self, name: &[u8]) -> Result<(), Error> {
        let place = self.locate(name)?;
        let is_in_use =
            place.is_empty() || place == self.folder || !self.disk.names(&place).is_empty();
        match self.disk.kind(&place) {
            Kind::Folder if !is_in_use => self.disk.put(&place, Node::Absent),
            Kind::Absent => Err(Error::NoPath),
            _ => Err(Error::Denied),
        }
    }

    /// The entries that a name with `*` and `?` in its last part means.
    pub fn search(&self, pattern: &[u8]) -> Vec<Found> {
        let pattern = font::decode_text(pattern);
        let (path, wanted) = pattern.split_at(pattern.rfind(SEPARATORS).map_or(0, |at| at + 1));
        let Ok(folder) = self.locate(&font::encode_text(&format!("{path}."))) else {
            return Vec::new();
        };
        let (names, wanted) =
            (Vec::from_iter(self.disk.names(&folder)), wanted.to_ascii_uppercase());
        let entries = source::short_names(&names).into_iter().filter_map(|(name, short)| {
            let size = match self.disk.kind(&disk::join(&folder, name)) {
                Kind::File { size } => Some(size),
                Kind::Folder => None,
                Kind::Absent | Kind::Forbidden => return None,
            };
            let fits = matches(&wanted, &short) || matches(&wanted, &name.to_ascii_uppercase());
            fits.then_some(Found { name: short, size })
        });
        entries.collect()
    }
}

/// DOS matched the name and the extension apart. A `*` takes all the rest of its part.
fn matches(pattern: &str, name: &str) -> bool {
    let part_fits = |pattern: &str, part: &str| {
        let mut letters = part.chars();
        let (start, _) = pattern.split_once('*').unwrap_or((pattern, ""));
        start.chars().all(|wanted| letters.next() == Some(wanted) || wanted == '?')
            && (pattern.contains('*') || letters.next().is_none())
    };
    let [pattern, name] = [pattern, name].map(|it| it.rsplit_once('.').unwrap_or((it, "")));
    part_fits(pattern.0, name.0) && part_fits(pattern.1, name.1)
}
