//! `dir.h`: folders, and the search for files.

use std::collections::VecDeque;

use super::files::{Error, Found};
use super::table::{CSource, Header};
use super::{Call, Outcome};
use crate::turboc::memory::{Format, Pointer};
use crate::vga::font;

/// The only drive is C, which DOS numbers from A as 0.
const DRIVE: i32 = 2;
const FA_DIREC: u8 = 0x10;
const FA_ARCH: u8 = 0x20;
/// DOS's form of 1 January 1990, which every file is dated, so that a run can be repeated.
const FILE_DATE: i32 = 10 << 9 | 1 << 5 | 1;
/// The room for a name in `struct ffblk`, with its zero.
const NAME_ROOM: usize = 13;

pub const DIRENT: Header = Header {
    name: "dirent.h",
    text: include_str!("../include/dirent.h"),
    routines: &[],
    sources: &[CSource {
        names: &["opendir", "readdir", "rewinddir", "closedir"],
        file: "dirent.c",
        text: include_str!("../include/dirent.c"),
    }],
};

pub const HEADER: Header = Header {
    name: "dir.h",
    text: include_str!("../include/dir.h"),
    routines: &[routines! {
        "int chdir(const char *name)" => |call, name: Vec<u8>| call.with_files(|files| files.enter(&name))?,
        "int mkdir(const char *name, ...)" => |call, name: Vec<u8>| call.with_files(|files| files.make_folder(&name))?,
        "int rmdir(const char *name)" => |call, name: Vec<u8>| call.with_files(|files| files.remove_folder(&name))?,
        "int getdisk(void)" => |_| DRIVE,
        "int setdisk(int drive)" => |_| DRIVE + 1,
        "int getcurdir(int drive, char *to)" => |call, _drive: i32, to| {
            let folder = font::encode_text(&call.library.files.folder.replace('/', "\\"));
            call.put_string(to, &folder.to_ascii_uppercase());
        },
        "int findfirst(const char *pattern, void *found, int attributes)" => |call, pattern, found, attributes| {
            find_first(call, pattern, found, attributes)?
        },
        "int findnext(void *found)" => |call, found| find_next(call, found, Error::NoMoreFiles)?,
    }],
    sources: &[CSource {
        names: &["getcwd", "fnsplit", "fnmerge", "mktemp", "searchpath"],
        file: "dir.c",
        text: include_str!("../include/dir.c"),
    }],
};

/// The unfinished searches, each with the number that its `struct ffblk` begins with.
#[derive(Clone, Default)]
pub struct Searches {
    begun: u16,
    open: VecDeque<(u16, VecDeque<Found>)>,
}

fn find_first(call: &mut Call, pattern: Vec<u8>, block: Pointer, attributes: u8) -> Outcome {
    /// A program need not finish a search, so the oldest are forgotten.
    const MOST_OPEN: usize = 64;
    let mut found = call.library.files.search(&pattern);
    found.retain(|entry| entry.size.is_some() || attributes & FA_DIREC != 0);
    call.charge(100 * found.len());
    let searches = &mut call.library.searches;
    searches.begun = searches.begun.wrapping_add(1);
    searches.open.retain(|(_, left)| !left.is_empty());
    searches.open.truncate(MOST_OPEN - 1);
    searches.open.push_front((searches.begun, found.into()));
    call.store(block, Format::WORD, call.library.searches.begun);
    find_next(call, block, Error::NoFile)
}

fn find_next(call: &mut Call, block: Pointer, failure: Error) -> Outcome {
    const RESERVED: usize = 21;
    let number = call.load(block, Format::WORD).0 as u16;
    let search = call.library.searches.open.iter_mut().find(|(known, _)| *known == number);
    let next = search.and_then(|(_, left)| left.pop_front()).ok_or(failure);
    let written = next.map(|Found { name, size }| {
        // Only the flat model aligns the members of a structure.
        let is_aligned = call.memory.model.int_size() == 4;
        let (int, long) = (call.memory.int_format(), call.memory.long_format());
        let attribute = if size.is_some() { FA_ARCH } else { FA_DIREC };
        let members = [
            (Format::BYTE, attribute.into()),
            (int, 0),
            (int, FILE_DATE.into()),
            (long, size.unwrap_or(0) as i64),
        ];
        let mut offset = RESERVED;
        for (format, value) in members {
            offset = offset.next_multiple_of(if is_aligned { format.size() } else { 1 });
            call.store(call.offset(block, offset), format, value);
            offset += format.size();
        }
        let name = font::encode_text(&name);
        call.put_string(call.offset(block, offset), &name[..name.len().min(NAME_ROOM - 1)]);
    });
    call.or_else(written, -1)
}
