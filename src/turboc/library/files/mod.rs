//! Open files. A stream of `stdio.h` and a handle of `io.h` are one thing here, and have no buffer.

mod console;
mod disk;
mod folders;
mod names;

use std::path::PathBuf;
use std::rc::Rc;

use super::{Halt, Outcome};
use crate::turboc::limits;
pub use console::Console;
use disk::Bytes;
pub use disk::Kind;
use disk::{Disk, Node, Place};
pub use folders::Found;
use names::Device;

/// Ctrl-Z, at which a text file ends.
const END_OF_TEXT: u8 = 0x1a;

pub type Handle = usize;
pub const STDIN: Handle = 0;
pub const STDOUT: Handle = 1;
pub const STDERR: Handle = 2;
/// With the serial port and the printer.
pub const STANDARD_HANDLES: usize = 5;

/// The values of `errno`, and two limits that stop the run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Error {
    NoFile = 2,
    NoPath = 3,
    TooManyOpen = 4,
    Denied = 5,
    BadHandle = 6,
    NoMoreFiles = 18,
    Invalid = 19,
    Exists = 35,
    TooManyBytes,
    TooManyFiles,
}

impl Error {
    /// A program that is not expecting a full disk would never end, so these are not left to it.
    pub fn check_limits(self) -> Outcome<Self> {
        Err(Halt::Fault(match self {
            Self::TooManyBytes => {
                format!("the program has written over {} MB to files", limits::FILE_BYTES >> 20)
            }
            Self::TooManyFiles => {
                format!("the program has changed over {} files", limits::NEW_FILES)
            }
            _ => return Ok(self),
        }))
    }
}

/// How a file is opened.
#[derive(Clone, Copy, Default)]
pub struct Mode {
    pub reads: bool,
    pub writes: bool,
    pub creates: bool,
    pub truncates: bool,
    pub appends: bool,
    pub must_be_new: bool,
    pub is_binary: bool,
}

#[derive(Clone)]
enum Target {
    Console {
        is_error: bool,
    },
    Nothing,
    /// `bytes` are what it held when it was opened. They serve until the run changes it. A temporary
    /// file has no place.
    File {
        place: Option<Place>,
        bytes: Bytes,
    },
}

#[derive(Clone)]
pub struct Open {
    target: Target,
    pub mode: Mode,
    position: usize,
    /// What `ungetc` was given.
    pub put_back: Option<u8>,
    pub at_end: bool,
    pub has_failed: bool,
}

#[derive(Clone)]
pub struct Files {
    pub disk: Disk,
    pub console: Console,
    /// Where `chdir` has gone.
    pub folder: Place,
    /// The source's folder.
    home: Option<PathBuf>,
    handles: Vec<Option<Open>>,
}

impl Open {
    fn new(target: Target, mode: Mode) -> Self {
        Self { target, mode, position: 0, put_back: None, at_end: false, has_failed: false }
    }

    /// Where the next byte comes from.
    pub fn offset(&self) -> usize {
        self.position.saturating_sub(self.put_back.iter().len())
    }

    pub fn is_console(&self) -> bool {
        matches!(self.target, Target::Console { .. })
    }

    fn bytes<'a>(&'a self, disk: &'a Disk) -> &'a [u8] {
        let Target::File { place, bytes } = &self.target else { return &[] };
        place.as_ref().and_then(|place| disk.changed(place)).unwrap_or(bytes)
    }

    /// The next byte that is no carriage return, and where it is.
    fn next_in_text(&self, disk: &Disk) -> Option<(usize, u8)> {
        let rest = self.bytes(disk).get(self.position..)?;
        (self.position..).zip(rest.iter().copied()).find(|&(_, byte)| byte != b'\r')
    }

    fn bytes_mut<'a>(&'a mut self, disk: &'a mut Disk) -> Option<&'a mut Vec<u8>> {
        match &mut self.target {
            Target::File { place: Some(place), .. } => disk.edit(place),
            Target::File { place: None, bytes } => Some(Rc::make_mut(bytes)),
            _ => None,
        }
    }
}

impl Files {
    pub fn new(home: Option<PathBuf>, console: Console) -> Self {
        let mode = Mode { reads: true, writes: true, ..Mode::default() };
        let standard = (0..STANDARD_HANDLES).map(|handle| match handle {
            ..=STDERR => Some(Open::new(Target::Console { is_error: handle == STDERR }, mode)),
            _ => Some(Open::new(Target::Nothing, mode)),
        });
        let handles = standard.chain(std::iter::repeat(None)).take(limits::OPEN_FILES).collect();
        Self { disk: Disk::default(), console, folder: Place::new(), home, handles }
    }

    pub fn get(&mut self, handle: Handle) -> Result<&mut Open, Error> {
        self.handles.get_mut(handle).and_then(Option::as_mut).ok_or(Error::BadHandle)
    }

    /// Opens a file under this handle, or else under the first that is free.
    pub fn open_as(
        &mut self,
        handle: Option<Handle>,
        name: &[u8],
        mode: Mode,
    ) -> Result<Handle, Error> {
        let handle = handle.map_or_else(|| self.free_handle(), Ok)?;
        let open = self.open(name, mode)?;
        self.replace(handle, open)
    }

    fn free_handle(&self) -> Result<Handle, Error> {
        self.handles.iter().position(Option::is_none).ok_or(Error::TooManyOpen)
    }

    fn open(&mut self, name: &[u8], mode: Mode) -> Result<Open, Error> {
        match names::device(name) {
            Some(Device::Console) => {
                return Ok(Open::new(Target::Console { is_error: false }, mode));
            }
            Some(Device::Nothing) => return Ok(Open::new(Target::Nothing, mode)),
            None => {}
        }
        let place = self.locate(name)?;
        let bytes = match self.content(name, &place) {
            Ok(_) if mode.must_be_new => return Err(Error::Exists),
            Ok(_) if mode.truncates => Bytes::default(),
            Err(Error::NoFile) if mode.creates => Bytes::default(),
            content => content?,
        };
        if mode.writes {
            self.disk.put(&place, Node::File(bytes.clone()))?;
        }
        // A writer that held on to the bytes would have them copied at its first change.
        let bytes = if mode.writes { Bytes::default() } else { bytes };
        Ok(Open::new(Target::File { place: Some(place), bytes }, mode))
    }

    pub fn open_temporary(mode: Mode) -> Open {
        Open::new(Target::File { place: None, bytes: Bytes::default() }, mode)
    }

    /// All of a file, from the current folder or else from beside the source.
    pub fn read_whole(&self, name: &[u8]) -> Result<Bytes, Error> {
        self.content(name, &self.locate(name)?)
    }

    fn content(&self, name: &[u8], place: &str) -> Result<Bytes, Error> {
        match self.disk.kind(place) {
            Kind::File { .. } => self.disk.read(place),
            Kind::Absent => disk::load(&self.beside_source(name).ok_or(Error::NoFile)?),
            Kind::Folder | Kind::Forbidden => Err(Error::Denied),
        }
    }

    /// Gives a file the first handle that is free.
    pub fn add(&mut self, open: Open) -> Result<Handle, Error> {
        self.replace(self.free_handle()?, open)
    }

    pub fn replace(&mut self, handle: Handle, open: Open) -> Result<Handle, Error> {
        *self.handles.get_mut(handle).ok_or(Error::BadHandle)? = Some(open);
        Ok(handle)
    }

    pub fn close(&mut self, handle: Handle) -> Result<(), Error> {
        self.handles.get_mut(handle).and_then(Option::take).map(drop).ok_or(Error::BadHandle)
    }

    pub fn length(&self, handle: Handle) -> Result<usize, Error> {
        let open = self.handles.get(handle).and_then(Option::as_ref).ok_or(Error::BadHandle)?;
        Ok(open.bytes(&self.disk).len())
    }

    /// Moves to `offset` from the start, the position or the end, for an origin of 0, 1 or 2.
    pub fn seek(&mut self, handle: Handle, offset: i64, origin: i32) -> Result<usize, Error> {
        let (length, open) = (self.length(handle)?, self.get(handle)?);
        let from = *[0, open.offset(), length].get(origin as usize).ok_or(Error::Invalid)?;
        let to = (from as i64).checked_add(offset).and_then(|to| u32::try_from(to).ok());
        (open.position, open.at_end) = (to.ok_or(Error::Invalid)? as usize, false);
        open.put_back = None;
        Ok(open.position)
    }

    /// The next byte, which stays to be read. Under DOS, a file that had failed to open was merely
    /// empty, and programs rely on that when they read scores that are not there yet.
    pub fn peek(&mut self, handle: Handle) -> Outcome<Option<u8>> {
        let Some(Some(open)) = self.handles.get_mut(handle) else { return Ok(None) };
        let next = if !open.mode.reads {
            open.has_failed = true;
            return Ok(None);
        } else if open.is_console() {
            self.console.peek()?
        } else if open.put_back.is_some() || open.mode.is_binary {
            open.put_back.or(open.bytes(&self.disk).get(open.position).copied())
        } else {
            open.next_in_text(&self.disk).map(|(_, byte)| byte).filter(|&byte| byte != END_OF_TEXT)
        };
        open.at_end = next.is_none();
        Ok(next)
    }

    pub fn advance(&mut self, handle: Handle) {
        let Some(Some(open)) = self.handles.get_mut(handle) else { return };
        if open.is_console() {
            self.console.advance();
        } else if open.put_back.take().is_none() {
            let in_text = if open.mode.is_binary { None } else { open.next_in_text(&self.disk) };
            open.position = in_text.map_or(open.position, |(at, _)| at) + 1;
        }
    }

    /// Says whether the file could be written to.
    pub fn write(&mut self, handle: Handle, bytes: &[u8]) -> Outcome<bool> {
        let Some(Some(open)) = self.handles.get_mut(handle) else { return Ok(false) };
        if !open.mode.writes {
            open.has_failed = true;
            return Ok(false);
        }
        if let Target::Console { is_error } = open.target {
            return self.console.write(bytes, is_error).map(|()| true);
        }
        let bytes = if open.mode.is_binary { bytes } else { &with_carriage_returns(bytes) };
        let length = open.bytes(&self.disk).len();
        let start = if open.mode.appends { length } else { open.position };
        (open.position, open.put_back) = (start + bytes.len(), None);
        let end = open.position;
        if let Some(file) = self.resized(handle, end.max(length))? {
            file[start..end].copy_from_slice(bytes);
        }
        Ok(true)
    }

    /// The bytes of a file that may be written, cut or filled with zeros to `length`.
    pub fn resized(&mut self, handle: Handle, length: usize) -> Outcome<Option<&mut Vec<u8>>> {
        let open = self.handles.get_mut(handle).and_then(Option::as_mut);
        let is_file =
            |open: &&mut Open| open.mode.writes && matches!(open.target, Target::File { .. });
        let Some(open) = open.filter(is_file) else { return Ok(None) };
        if let Err(error) = self.disk.grow(length.saturating_sub(open.bytes(&self.disk).len())) {
            error.check_limits()?;
        }
        let mut file = open.bytes_mut(&mut self.disk);
        file.iter_mut().for_each(|file| file.resize(length, 0));
        Ok(file)
    }
}

fn with_carriage_returns(text: &[u8]) -> Vec<u8> {
    text.split(|&byte| byte == b'\n').collect::<Vec<_>>().join(&b"\r\n"[..])
}
