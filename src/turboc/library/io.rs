//! `io.h`, `fcntl.h` and `sys\stat.h`: files by handle.

use super::call::Size;
use super::files::{Error, Handle, Kind, Mode};
use super::streams::Stream;
use super::table::{CSource, Header};
use super::{Call, FILE_MODE, Outcome};
use crate::turboc::memory::{Pointer, Value};

const O_RDONLY: u16 = 1;
const O_WRONLY: u16 = 2;
const O_RDWR: u16 = 4;
const O_CREAT: u16 = 0x100;
const O_TRUNC: u16 = 0x200;
const O_EXCL: u16 = 0x400;
const O_APPEND: u16 = 0x800;
const O_TEXT: u16 = 0x4000;
const O_BINARY: u16 = 0x8000;
const NEW: u16 = O_RDWR | O_CREAT | O_TRUNC;

pub const HEADER: Header = Header {
    name: "io.h",
    text: "#include <fcntl.h>\n#include <sys/stat.h>",
    routines: &[routines! {
        "int open(const char *name, int flags, ...)" => |call, name, flags| open(call, name, flags)?,
        "int _open(const char *name, int flags)" => |call, name, flags: u16| open(call, name, flags | O_BINARY)?,
        "int creat(const char *name, int permission)" => |call, name| open(call, name, NEW)?,
        "int _creat(const char *name, int attributes)" => |call, name| open(call, name, NEW | O_BINARY)?,
        "int creatnew(const char *name, int attributes)" => |call, name| open(call, name, NEW | O_EXCL)?,
        "int close(int handle)" => |call, handle| call.with_files(|files| files.close(handle))?,
        "int _close(int handle)" => |call, handle| call.with_files(|files| files.close(handle))?,
        "int read(int handle, void *to, unsigned count)" => |call, handle, to, count| read(call, handle, to, count)?,
        "int _read(int handle, void *to, unsigned count)" => |call, handle, to, count| {
            untranslated(call, handle, |call| read(call, handle, to, count))?
        },
        "int write(int handle, const void *from, unsigned count)" => |call, handle, from, count| write(call, handle, from, count)?,
        "int _write(int handle, const void *from, unsigned count)" => |call, handle, from, count| {
            untranslated(call, handle, |call| write(call, handle, from, count))?
        },
        "long lseek(int handle, long offset, int origin)" => |call, handle, offset, origin| {
            call.with_files(|files| files.seek(handle, offset, origin))?
        },
        "long tell(int handle)" => |call, handle| call.with_files(|files| Ok(files.get(handle)?.offset()))?,
        "long filelength(int handle)" => |call, handle| call.with_files(|files| files.length(handle))?,
        "int eof(int handle)" => |call, handle| {
            call.with_files(|files| Ok(files.length(handle)? <= files.get(handle)?.offset()))?
        },
        "int chsize(int handle, long length)" => |call, handle, length: u32| {
            let is_resized = call.library.files.resized(handle, length as usize)?.is_some();
            call.or_else(is_resized.then_some(0).ok_or(Error::Denied), -1)?
        },
        "int dup(int handle)" => |call, handle| call.with_files(|files| {
            let copy = files.get(handle)?.clone();
            files.add(copy)
        })?,
        "int dup2(int handle, int other)" => |call, handle, other| call.with_files(|files| {
            let copy = files.get(handle)?.clone();
            files.replace(other, copy).map(drop)
        })?,
        "int isatty(int handle)" => |call, handle| {
            let files = &mut call.library.files;
            files.get(handle).is_ok_and(|open| open.is_console()) && !files.console.is_redirected
        },
        "int setmode(int handle, int flags)" => |call, handle, flags: u16| call.with_files(|files| {
            let was_binary = std::mem::replace(&mut files.get(handle)?.mode.is_binary, flags == O_BINARY);
            Ok(if was_binary { O_BINARY } else { O_TEXT })
        })?,
        "int access(const char *name, int permission)" => |call, name| size_or_folder(call, name, |_| 0)?,
        "int chmod(const char *name, int permission)" => |call, name| size_or_folder(call, name, |_| 0)?,
        "int unlink(const char *name)" => |call, name: Vec<u8>| call.with_files(|files| files.remove(&name))?,
        "long __size_or_folder(const char *name)" => |call, name| {
            size_or_folder(call, name, |size| size.map_or(-2, |size| size as i64))?
        },
    }],
    sources: &[],
};

pub const FCNTL: Header = Header {
    name: "fcntl.h",
    text: include_str!("../include/fcntl.h"),
    routines: &[],
    sources: &[CSource { names: &["_fmode"], file: "fmode.c", text: "int _fmode = 0x4000;" }],
};

pub const STAT: Header = Header {
    name: "sys/stat.h",
    text: include_str!("../include/stat.h"),
    routines: &[],
    sources: &[CSource {
        names: &["stat", "fstat"],
        file: "stat.c",
        text: include_str!("../include/stat.c"),
    }],
};

pub fn is_binary_by_default(call: &mut Call) -> bool {
    call.ints(FILE_MODE, 1)[0] as u16 == O_BINARY
}

fn open(call: &mut Call, name: Vec<u8>, flags: u16) -> Outcome {
    let has = |flag: u16| flags & flag != 0;
    let mode = Mode {
        reads: has(O_RDONLY | O_RDWR) || !has(O_WRONLY),
        writes: has(O_WRONLY | O_RDWR | O_CREAT | O_TRUNC | O_APPEND),
        creates: has(O_CREAT),
        truncates: has(O_TRUNC),
        appends: has(O_APPEND),
        must_be_new: has(O_EXCL) && has(O_CREAT),
        is_binary: has(O_BINARY) || !has(O_TEXT) && is_binary_by_default(call),
    };
    call.with_files(|files| files.open_as(None, &name, mode))
}

fn read(call: &mut Call, handle: Handle, to: Pointer, count: usize) -> Outcome {
    let Ok(open) = call.library.files.get(handle) else {
        return call.or_else(Err::<(), _>(Error::BadHandle), -1);
    };
    let by_line = open.is_console();
    let bytes = Stream(handle).read(call, count, by_line)?;
    call.put_bytes(to, &bytes);
    Ok(bytes.len().into())
}

fn write(call: &mut Call, handle: Handle, from: Pointer, count: usize) -> Outcome {
    let bytes = call.bytes(from, call.reachable(from, Size(count)));
    let is_written = Stream(handle).write(call, &bytes)?;
    call.or_else(is_written.then_some(count).ok_or(Error::BadHandle), -1)
}

/// `_read` and `_write` go straight to DOS, which knew no text mode.
fn untranslated(
    call: &mut Call,
    handle: Handle,
    transfer: impl FnOnce(&mut Call) -> Outcome,
) -> Outcome {
    let set = |call: &mut Call, is_binary| {
        call.library
            .files
            .get(handle)
            .is_ok_and(|open| std::mem::replace(&mut open.mode.is_binary, is_binary))
    };
    let was_binary = set(call, true);
    let outcome = transfer(call);
    set(call, was_binary);
    outcome
}

/// What `answer` makes of a file's size, or of `None` for a folder. It is -1 if there is neither.
fn size_or_folder(
    call: &mut Call,
    name: Vec<u8>,
    answer: fn(Option<u64>) -> i64,
) -> Outcome<Value> {
    call.with_files(|files| match files.kind(&name) {
        Kind::File { size } => Ok(answer(Some(size))),
        Kind::Folder => Ok(answer(None)),
        Kind::Absent | Kind::Forbidden => Err(Error::NoFile),
    })
}
