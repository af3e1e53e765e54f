//! `stdio.h`.

use super::call::Size;
use super::files::{Error, Files, Handle, Kind, Mode, STANDARD_HANDLES, STDIN, STDOUT};
use super::scanf::{EOF, scan};
use super::streams::Stream;
use super::table::{CSource, Header, Routine};
use super::{Call, Outcome, io, printf};
use crate::turboc::limits;
use crate::turboc::memory::{Pointer, Value};

const IN: Stream = Stream(STDIN);
const OUT: Stream = Stream(STDOUT);

pub const HEADER: Header = Header {
    name: "stdio.h",
    text: include_str!("../include/stdio.h"),
    routines: &[FORMATTED, CHARACTERS, FILES],
    sources: &[
        CSource {
            names: &["_streams"],
            file: "streams.c",
            text: "#include <stdio.h>\nFILE _streams[FOPEN_MAX];",
        },
        CSource { names: &["perror"], file: "perror.c", text: include_str!("../include/perror.c") },
    ],
};

const FORMATTED: &[Routine] = routines! {
    "int printf(const char *format, ...)" => |call, format, rest| print(call, OUT, format, rest)?,
    "int vprintf(const char *format, void *rest)" => |call, format, rest| print(call, OUT, format, rest)?,
    "int fprintf(void *file, const char *format, ...)" => |call, file, format, rest| print(call, file, format, rest)?,
    "int vfprintf(void *file, const char *format, void *rest)" => |call, file, format, rest| print(call, file, format, rest)?,
    "int sprintf(char *to, const char *format, ...)" => |call, to, format, rest| print_into(call, to, usize::MAX, format, rest),
    "int vsprintf(char *to, const char *format, void *rest)" => |call, to, format, rest| print_into(call, to, usize::MAX, format, rest),
    "int snprintf(char *to, unsigned room, const char *format, ...)" => |call, to, room, format, rest| print_into(call, to, room, format, rest),
    "int vsnprintf(char *to, unsigned room, const char *format, void *rest)" => |call, to, room, format, rest| print_into(call, to, room, format, rest),
    "int scanf(const char *format, ...)" => |call, format, rest| scan_file(call, IN, format, rest)?,
    "int vscanf(const char *format, void *rest)" => |call, format, rest| scan_file(call, IN, format, rest)?,
    "int fscanf(void *file, const char *format, ...)" => |call, file, format, rest| scan_file(call, file, format, rest)?,
    "int vfscanf(void *file, const char *format, void *rest)" => |call, file, format, rest| scan_file(call, file, format, rest)?,
    "int sscanf(const char *text, const char *format, ...)" => |call, text, format, rest| scan_text(call, text, format, rest)?,
    "int vsscanf(const char *text, const char *format, void *rest)" => |call, text, format, rest| scan_text(call, text, format, rest)?,
};

const CHARACTERS: &[Routine] = routines! {
    "int getchar(void)" => |call| get(call, IN)?,
    "int fgetchar(void)" => |call| get(call, IN)?,
    "int getc(void *file)" => |call, file| get(call, file)?,
    "int fgetc(void *file)" => |call, file| get(call, file)?,
    "int ungetc(int character, void *file)" => |call, character, file| unget(call, character, file),
    "int putchar(int character)" => |call, byte| put(call, OUT, &[byte])?,
    "int fputchar(int character)" => |call, byte| put(call, OUT, &[byte])?,
    "int putc(int character, void *file)" => |call, byte, file| put(call, file, &[byte])?,
    "int fputc(int character, void *file)" => |call, byte, file| put(call, file, &[byte])?,
    "int puts(const char *text)" => |call, text: Vec<u8>| put(call, OUT, &[&text, &b"\n"[..]].concat())?,
    "int fputs(const char *text, void *file)" => |call, text: Vec<u8>, file| put(call, file, &text)?,
    "char *gets(char *to)" => |call, to| match IN.read(call, usize::MAX, true)?.as_slice() {
        [] => Pointer::NULL,
        [line @ .., b'\n'] | line => call.put_string(to, line),
    },
    "char *fgets(char *to, int room, void *file)" => |call, to, room: i32, file: Stream| {
        let line = file.read(call, room.max(1) as usize - 1, true)?;
        if line.is_empty() { Pointer::NULL } else { call.put_string(to, &line) }
    },
    "int getw(void *file)" => |call, file: Stream| match file.read(call, 2, false)?[..] {
        [low, high] => i16::from_le_bytes([low, high]).into(),
        _ => EOF,
    },
    "int putw(int word, void *file)" => |call, word: i32, file: Stream| {
        if file.write(call, &word.to_le_bytes()[..2])? { word } else { EOF }
    },
    "unsigned fread(void *to, unsigned size, unsigned count, void *file)" => |call, to, size: usize, count: usize, file: Stream| {
        let bytes = file.read(call, size.saturating_mul(count), false)?;
        call.put_bytes(to, &bytes);
        bytes.len().checked_div(size).unwrap_or(0)
    },
    "unsigned fwrite(const void *from, unsigned size, unsigned count, void *file)" => |call, from, size: usize, count: usize, file: Stream| {
        let bytes = call.bytes(from, call.reachable(from, Size(size.saturating_mul(count))));
        if file.write(call, &bytes)? && size > 0 { count } else { 0 }
    },
};

const FILES: &[Routine] = routines! {
    "void *fopen(const char *name, const char *mode)" => |call, name, mode| open(call, name, mode, None)?,
    "void *freopen(const char *name, const char *mode, void *file)" => |call, name, mode, file: Stream| open(call, name, mode, Some(file.0))?,
    "void *fdopen(int handle, const char *mode)" => |call, handle| {
        let found = call.library.files.get(handle).map(|_| Stream(handle).pointer());
        call.or_else(found, Pointer::NULL)?
    },
    "void *tmpfile(void)" => |call| {
        let mode = Mode { reads: true, writes: true, is_binary: true, ..Mode::default() };
        let handle = call.library.files.add(Files::open_temporary(mode));
        call.or_else(handle.map(|handle| Stream(handle).pointer()), Pointer::NULL)?
    },
    "char *tmpnam(char *to)" => |call, to| temporary_name(call, to),
    "int fclose(void *file)" => |call, file| call.with_files(|files| files.close(Stream::of(file).0))?,
    "int fcloseall(void)" => |call| {
        let files = &mut call.library.files;
        (STANDARD_HANDLES..limits::OPEN_FILES).filter(|&handle| files.close(handle).is_ok()).count()
    },
    "int fflush(void *file)" => |call, file| Stream::of(file).discard_typed(call),
    "int flushall(void)" => |call| {
        IN.discard_typed(call);
        (0..limits::OPEN_FILES).filter(|&handle| call.library.files.get(handle).is_ok()).count()
    },
    "void setbuf(void *file, char *buffer)" => |_| (),
    "int setvbuf(void *file, char *buffer, int kind, unsigned size)" => |_| (),
    "int fileno(void *file)" => |_, file: Stream| file.0,
    "int feof(void *file)" => |call, file: Stream| {
        const END_FLAG: i32 = 0x20;
        END_FLAG * i32::from(call.library.files.get(file.0).map_or(true, |open| open.at_end))
    },
    "int ferror(void *file)" => |call, file: Stream| {
        const ERROR_FLAG: i32 = 0x10;
        ERROR_FLAG * i32::from(call.library.files.get(file.0).is_ok_and(|open| open.has_failed))
    },
    "void clearerr(void *file)" => |call, file| clear_flags(call, file),
    "void rewind(void *file)" => |call, file: Stream| {
        file.discard_typed(call);
        clear_flags(call, file);
        call.with_files(|files| files.seek(file.0, 0, 0))?
    },
    "int fseek(void *file, long offset, int origin)" => |call, file: Stream, offset, origin| {
        file.discard_typed(call);
        call.with_files(|files| files.seek(file.0, offset, origin).map(drop))?
    },
    "long ftell(void *file)" => |call, file| tell(call, file)?,
    "int fgetpos(void *file, long *position)" => |call, file, position| {
        let offset = tell(call, file)?;
        call.store(position, call.memory.long_format(), offset);
        offset.int() < 0
    },
    "int fsetpos(void *file, const long *position)" => |call, file: Stream, position| {
        let offset = call.load(position, call.memory.long_format()).int();
        call.with_files(|files| files.seek(file.0, offset, 0).map(drop))?
    },
    "int remove(const char *name)" => |call, name: Vec<u8>| call.with_files(|files| files.remove(&name))?,
    "int rename(const char *name, const char *new_name)" => |call, name: Vec<u8>, new_name: Vec<u8>| {
        call.with_files(|files| files.rename(&name, &new_name))?
    },
};

fn print(call: &mut Call, file: Stream, format: Vec<u8>, rest: Pointer) -> Outcome<i64> {
    let text = printf::format(call, &format, rest);
    Ok(if file.write(call, &text)? { text.len() as i64 } else { EOF.into() })
}

fn print_into(call: &mut Call, to: Pointer, room: usize, format: Vec<u8>, rest: Pointer) -> usize {
    let text = printf::format(call, &format, rest);
    if room > 0 {
        call.put_string(to, &text[..text.len().min(room - 1)]);
    }
    text.len()
}

fn scan_file(call: &mut Call, mut file: Stream, format: Vec<u8>, rest: Pointer) -> Outcome<i32> {
    scan(call, &mut file, &format, rest)
}

fn scan_text(call: &mut Call, text: Vec<u8>, format: Vec<u8>, rest: Pointer) -> Outcome<i32> {
    scan(call, &mut &text[..], &format, rest)
}

fn get(call: &mut Call, file: Stream) -> Outcome<i32> {
    Ok(file.next(call)?.map_or(EOF, i32::from))
}

fn unget(call: &mut Call, character: i32, file: Stream) -> i32 {
    let (files, byte) = (&mut call.library.files, character as u8);
    match files.get(file.0) {
        Ok(open) if character != EOF && open.is_console() => files.console.unget(byte),
        Ok(open) if character != EOF => (open.put_back, open.at_end) = (Some(byte), false),
        _ => return EOF,
    }
    byte.into()
}

/// Turbo C returned the last character that it wrote.
fn put(call: &mut Call, file: Stream, bytes: &[u8]) -> Outcome<i32> {
    Ok(if file.write(call, bytes)? { bytes.last().map_or(0, |&last| last.into()) } else { EOF })
}

fn open(call: &mut Call, name: Vec<u8>, letters: Vec<u8>, handle: Option<Handle>) -> Outcome {
    let (has, access) =
        (|letter| letters.contains(&letter), letters.first().map(u8::to_ascii_lowercase));
    let mode = Mode {
        reads: access == Some(b'r') || has(b'+'),
        writes: access != Some(b'r') || has(b'+'),
        creates: access != Some(b'r'),
        truncates: access == Some(b'w'),
        appends: access == Some(b'a'),
        must_be_new: false,
        is_binary: has(b'b') || !has(b't') && io::is_binary_by_default(call),
    };
    let files = &mut call.library.files;
    let handle = match access {
        Some(b'r' | b'w' | b'a') => files.open_as(handle, &name, mode),
        _ => Err(Error::Invalid),
    };
    call.or_else(handle.map(|handle| Stream(handle).pointer()), Pointer::NULL)
}

fn clear_flags(call: &mut Call, file: Stream) {
    if let Ok(open) = call.library.files.get(file.0) {
        (open.at_end, open.has_failed) = (false, false);
    }
}

fn tell(call: &mut Call, file: Stream) -> Outcome<Value> {
    call.with_files(|files| files.get(file.0).map(|open| open.offset()))
}

fn temporary_name(call: &mut Call, to: Pointer) -> Pointer {
    const ROOM: u32 = 13;
    let kept = call.buffer("tmpnam", ROOM);
    let last = call.string(kept);
    let last = super::specification::number(&mut last.get(3..).unwrap_or_default()).unwrap_or(0);
    let mut names =
        (1..=u16::MAX.into()).skip(last).map(|n: usize| format!("TMP{n}.$$$").into_bytes());
    let files = &call.library.files;
    let Some(name) = names.find(|name| files.kind(name) == Kind::Absent) else {
        return Pointer::NULL;
    };
    call.put_string(kept, &name);
    if to.is_null() { kept } else { call.put_string(to, &name) }
}
