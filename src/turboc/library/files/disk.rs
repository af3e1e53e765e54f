//! The files that a program sees: those of the current folder, with its own changes laid over them.
//!
//! The changes belong to the run, so a copy of a run has the files of its own moment. They reach the
//! real disk a little later, each file whole, and only once however often the run is repeated.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::{fs, io};

use anyhow::Context;

use super::Error;
use crate::files;
use crate::turboc::limits;

pub type Bytes = Rc<Vec<u8>>;

/// A path from the current folder, with `/` between its parts and none of them `..`.
pub type Place = String;

#[derive(Clone, PartialEq)]
pub enum Node {
    Absent,
    Folder,
    File(Bytes),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Absent,
    Folder,
    File {
        size: u64,
    },
    /// A link that leads outside, or something that is neither a file nor a folder.
    Forbidden,
}

#[derive(Clone, Default)]
pub struct Disk {
    changed: BTreeMap<Place, Node>,
    unsaved: BTreeSet<Place>,
    /// Counts the changes.
    version: u64,
    new_files: u32,
    new_bytes: usize,
    real: Rc<RefCell<Real>>,
}

/// What all copies of a run know of the real disk.
#[derive(Default)]
struct Real {
    /// What each changed place held when the run began.
    originals: BTreeMap<Place, Node>,
    /// The version that it holds.
    version: u64,
}

impl Disk {
    pub fn kind(&self, place: &str) -> Kind {
        match self.known(place) {
            Some(Node::Absent) => Kind::Absent,
            Some(Node::Folder) => Kind::Folder,
            Some(Node::File(bytes)) => Kind::File { size: bytes.len() as u64 },
            None => real_kind(place),
        }
    }

    fn known(&self, place: &str) -> Option<Node> {
        self.changed
            .get(place)
            .cloned()
            .or_else(|| self.real.borrow().originals.get(place).cloned())
    }

    /// The names in a folder, without hidden ones, which DOS did not have.
    pub fn names(&self, folder: &str) -> BTreeSet<String> {
        let entries = fs::read_dir(on_disk(folder)).into_iter().flatten().flatten();
        let mut names: BTreeSet<_> =
            entries.filter_map(|it| it.file_name().into_string().ok()).collect();
        let real = self.real.borrow();
        for (place, original) in real.originals.iter().filter(|(place, _)| split(place).0 == folder)
        {
            match self.changed.get(place).unwrap_or(original) {
                Node::Absent => names.remove(split(place).1),
                _ => names.insert(split(place).1.to_owned()),
            };
        }
        names.retain(|name| !name.starts_with('.'));
        names
    }

    pub fn read(&self, place: &str) -> Result<Bytes, Error> {
        match self.known(place) {
            Some(Node::File(bytes)) => Ok(bytes),
            Some(_) => Err(Error::NoFile),
            None => load(&on_disk(place)),
        }
    }

    /// A file's bytes, if the run has changed them.
    pub fn changed(&self, place: &str) -> Option<&Bytes> {
        match self.changed.get(place)? {
            Node::File(bytes) => Some(bytes),
            _ => None,
        }
    }

    pub fn put(&mut self, place: &str, node: Node) -> Result<(), Error> {
        if !self.changed.contains_key(place) {
            self.take_over(place)?;
        }
        self.changed.insert(place.to_owned(), node);
        self.touch(place);
        Ok(())
    }

    /// The bytes of a file that has been [`put`](Self::put), to be changed.
    pub fn edit(&mut self, place: &str) -> Option<&mut Vec<u8>> {
        self.touch(place);
        match self.changed.get_mut(place)? {
            Node::File(bytes) => Some(Rc::make_mut(bytes)),
            _ => None,
        }
    }

    /// Counts bytes that files are about to grow by.
    pub fn grow(&mut self, bytes: usize) -> Result<(), Error> {
        self.new_bytes = self.new_bytes.saturating_add(bytes);
        if self.new_bytes > limits::FILE_BYTES { Err(Error::TooManyBytes) } else { Ok(()) }
    }

    fn touch(&mut self, place: &str) {
        self.version += 1;
        if !self.unsaved.contains(place) {
            self.unsaved.insert(place.to_owned());
        }
    }

    /// Remembers what a place held, before its first change.
    fn take_over(&mut self, place: &str) -> Result<(), Error> {
        if self.new_files >= limits::NEW_FILES {
            return Err(Error::TooManyFiles);
        }
        if self.known(place).is_none() {
            let path = on_disk(place);
            let is_locked =
                path.metadata().is_ok_and(|it| it.is_file() && it.permissions().readonly());
            let folder = on_disk(split(place).0);
            if is_locked || folder.exists() && tempfile::tempfile_in(folder).is_err() {
                return Err(Error::Denied);
            }
            let original = match real_kind(place) {
                Kind::Absent => Node::Absent,
                Kind::Folder => Node::Folder,
                Kind::File { .. } => Node::File(load(&path)?),
                Kind::Forbidden => return Err(Error::Denied),
            };
            self.real.borrow_mut().originals.insert(place.to_owned(), original);
        }
        self.new_files += 1;
        Ok(())
    }

    /// How many bytes a [`save`](Self::save) would write, if it has anything to do.
    pub fn unsaved_bytes(&self) -> Option<usize> {
        let size = |place: &Place| self.changed(place).map_or(0, |bytes| bytes.len());
        (!self.unsaved.is_empty()).then(|| self.unsaved.iter().map(size).sum())
    }

    /// Brings the real disk up to date, unless a run that was further on has done so.
    pub fn save(&mut self) -> anyhow::Result<()> {
        if self.version > self.real.borrow().version {
            let nodes = self.unsaved.iter().filter_map(|place| Some((place, self.known(place)?)));
            let (removed, made): (Vec<_>, Vec<_>) = nodes.partition(|(_, it)| *it == Node::Absent);
            // A renamed file is written before its old name goes, and a folder outlives its files.
            for (place, node) in made.into_iter().chain(removed.into_iter().rev()) {
                let failure = || format!("cannot write {}", files::printable(place));
                store(&on_disk(place), &node).with_context(failure)?;
            }
            self.real.borrow_mut().version = self.version;
        }
        self.unsaved.clear();
        Ok(())
    }

    /// What a run that was further on has written is undone at the next save.
    pub fn forget_future(&mut self) {
        let real = self.real.borrow();
        if real.version > self.version {
            self.unsaved.extend(real.originals.keys().cloned());
            self.version = real.version + 1;
        }
    }
}

/// The folder, and the name in it.
pub fn split(place: &str) -> (&str, &str) {
    place.rsplit_once('/').unwrap_or(("", place))
}

pub fn join(folder: &str, name: &str) -> Place {
    if folder.is_empty() { name.to_owned() } else { format!("{folder}/{name}") }
}

pub fn on_disk(place: &str) -> PathBuf {
    Path::new(".").join(place)
}

pub fn load(path: &Path) -> Result<Bytes, Error> {
    files::read(path, limits::FILE_BYTES as u64).map(Rc::new).map_err(|_| Error::Denied)
}

fn real_kind(place: &str) -> Kind {
    let path = on_disk(place);
    if path.symlink_metadata().is_err() {
        return Kind::Absent;
    }
    let is_inside = |real: PathBuf| on_disk("").canonicalize().is_ok_and(|it| real.starts_with(it));
    match path.metadata() {
        _ if !path.canonicalize().is_ok_and(is_inside) => Kind::Forbidden,
        Ok(found) if found.is_dir() => Kind::Folder,
        Ok(found) if found.is_file() => Kind::File { size: found.len() },
        _ => Kind::Forbidden,
    }
}

fn store(path: &Path, node: &Node) -> io::Result<()> {
    match node {
        Node::Absent | Node::File(_) if path.is_dir() => fs::remove_dir(path)?,
        Node::Absent | Node::Folder if path.is_file() => fs::remove_file(path)?,
        _ => {}
    }
    match node {
        Node::Absent => Ok(()),
        Node::Folder => fs::create_dir_all(path),
        Node::File(bytes) => files::replace(path, bytes),
    }
}
