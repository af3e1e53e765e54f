//! `string.h` and `mem.h`: strings and blocks of bytes.

use super::Call;
use super::call::{Argument, Size};
use super::table::{CSource, Header, Routine};
use crate::turboc::memory::{Pointer, Value};

type Text = Vec<u8>;

pub const HEADER: Header = Header {
    name: "string.h",
    text: include_str!("../include/string.h"),
    routines: &[COPYING, COMPARING, SEARCHING, BLOCKS],
    sources: &[CSource {
        names: &["strtok", "strerror", "_strerror", "sys_errlist", "sys_nerr"],
        file: "string.c",
        text: include_str!("../include/string.c"),
    }],
};

const COPYING: &[Routine] = routines! {
    "unsigned strlen(const char *text)" => |_, text: Text| text.len(),
    "char *strcpy(char *to, const char *from)" => |call, to, from: Text| call.put_string(to, &from),
    "char *stpcpy(char *to, const char *from)" => |call, to, from: Text| {
        call.put_string(to, &from);
        call.offset(to, from.len())
    },
    "char *strncpy(char *to, const char *from, long most)" => |call, to, from, most: Size| {
        let most = call.reachable(to, most);
        let mut text = call.string_within(from, most);
        text.resize(most, 0);
        call.put_bytes(to, &text)
    },
    "char *strcat(char *to, const char *from)" => |call, to, from: Text| append(call, to, &from),
    "char *strncat(char *to, const char *from, long most)" => |call, to, from, most: Size| {
        let text = call.string_within(from, most.0);
        append(call, to, &text)
    },
    "char *strdup(const char *text)" => |call, text: Text| {
        match super::alloc::malloc(call, text.len() + 1) {
            Pointer::NULL => Pointer::NULL,
            copy => call.put_string(copy, &text),
        }
    },
    "char *strlwr(char *text)" => |call, text| edit(call, text, <[u8]>::make_ascii_lowercase),
    "char *strupr(char *text)" => |call, text| edit(call, text, <[u8]>::make_ascii_uppercase),
    "char *strrev(char *text)" => |call, text| edit(call, text, <[u8]>::reverse),
    "char *strset(char *text, int c)" => |call, text, c| edit(call, text, |text| text.fill(c)),
    "char *strnset(char *text, int c, long most)" => |call, text, c: u8, most: Size| {
        let length = call.string_within(text, most.0).len();
        call.put_bytes(text, &vec![c; length])
    },
};

const COMPARING: &[Routine] = routines! {
    "int strcmp(const char *a, const char *b)" => |_, a: Text, b: Text| difference(&a, &b),
    "int strcoll(const char *a, const char *b)" => |_, a: Text, b: Text| difference(&a, &b),
    "int stricmp(const char *a, const char *b)" => |_, a: Text, b: Text| caseless(&a, &b),
    "int strcmpi(const char *a, const char *b)" => |_, a: Text, b: Text| caseless(&a, &b),
    "int strcasecmp(const char *a, const char *b)" => |_, a: Text, b: Text| caseless(&a, &b),
    "int strncmp(const char *a, const char *b, long most)" => |call| compare_starts(call, difference),
    "int strnicmp(const char *a, const char *b, long most)" => |call| compare_starts(call, caseless),
    "int strncmpi(const char *a, const char *b, long most)" => |call| compare_starts(call, caseless),
    "int memcmp(const void *a, const void *b, long size)" => |call| compare_blocks(call, difference),
    "int memicmp(const void *a, const void *b, long size)" => |call| compare_blocks(call, caseless),
};

const SEARCHING: &[Routine] = routines! {
    "char *strchr(const char *text, int c)" => |call, start, c: u8| {
        search(call, start, |text| text.iter().chain(&[0]).position(|&byte| byte == c))
    },
    "char *strrchr(const char *text, int c)" => |call, start, c: u8| {
        search(call, start, |text| [text, &[0]].concat().iter().rposition(|&byte| byte == c))
    },
    "char *strpbrk(const char *text, const char *set)" => |call, start, set: Set| {
        search(call, start, |text| text.iter().position(|byte| set.has(byte)))
    },
    "char *strstr(const char *text, const char *part)" => |call, start, part: Text| {
        search(call, start, |text| find_part(text, &part))
    },
    "unsigned strspn(const char *text, const char *set)" => |_, text: Text, set: Set| {
        text.iter().take_while(|byte| set.has(byte)).count()
    },
    "unsigned strcspn(const char *text, const char *set)" => |_, text: Text, set: Set| {
        text.iter().take_while(|byte| !set.has(byte)).count()
    },
    "void *memchr(const void *block, int c, long size)" => |call, block, c, size| {
        find_byte(call, block, c, size).map_or(Pointer::NULL, |at| call.offset(block, at))
    },
};

const BLOCKS: &[Routine] = routines! {
    "void *memcpy(void *to, const void *from, long size)" => |call, to, from, size| {
        call.copy(to, from, size)
    },
    "void *memmove(void *to, const void *from, long size)" => |call, to, from, size| {
        call.copy(to, from, size)
    },
    "void movmem(const void *from, void *to, long size)" => |call, from, to, size| {
        call.copy(to, from, size)
    },
    "void movedata(unsigned from_segment, unsigned from, unsigned to_segment, unsigned to, long size)"
    => |call, from_segment, from, to_segment, to, size| {
        call.copy(Pointer::far(to_segment, to), Pointer::far(from_segment, from), size)
    },
    "void *memccpy(void *to, const void *from, int last, long size)" => |call, to, from, last, size| {
        let length = find_byte(call, from, last, size).map(|at| at + 1);
        call.copy(to, from, length.map_or(size, Size));
        length.map_or(Pointer::NULL, |length| call.offset(to, length))
    },
    "void *memset(void *to, int c, long size)" => |call, to, c, size| call.fill(to, c, size),
    "void setmem(void *to, long size, int c)" => |call, to, size, c| call.fill(to, c, size),
    "void swab(char *from, char *to, int size)" => |call, from, to, size: i32| {
        let size = call.reachable(from, Size(size.max(0) as usize & !1));
        let mut bytes = call.bytes(from, size);
        bytes.chunks_mut(2).for_each(<[u8]>::reverse);
        call.put_bytes(to, &bytes)
    },
};

fn append(call: &mut Call, to: Pointer, text: &[u8]) -> Pointer {
    let length = call.string(to).len();
    call.put_string(call.offset(to, length), text);
    to
}

/// Changes a string where it is.
fn edit(call: &mut Call, start: Pointer, change: impl FnOnce(&mut [u8])) -> Pointer {
    let mut text = call.string(start);
    change(&mut text);
    call.put_bytes(start, &text)
}

/// That of the first bytes that differ, which programs print. Past its end a text has zeros.
fn difference(a: &[u8], b: &[u8]) -> i32 {
    let same = a.iter().zip(b).take_while(|(a, b)| a == b).count();
    let byte = |text: &[u8]| text.get(same).map_or(0, |&byte| i32::from(byte));
    byte(a) - byte(b)
}

/// Turbo C compared capitals, so `_` comes after the letters.
fn caseless(a: &[u8], b: &[u8]) -> i32 {
    difference(&a.to_ascii_uppercase(), &b.to_ascii_uppercase())
}

fn compare_starts(call: &mut Call, compare: fn(&[u8], &[u8]) -> i32) -> i32 {
    let (a, b, Size(most)) = (call.argument(), call.argument(), call.argument());
    compare(&call.string_within(a, most), &call.string_within(b, most))
}

fn compare_blocks(call: &mut Call, compare: fn(&[u8], &[u8]) -> i32) -> i32 {
    let (a, b, size) = (call.argument(), call.argument(), call.argument());
    let size = call.reachable(a, size);
    compare(&call.bytes(a, size), &call.bytes(b, size))
}

fn search(call: &mut Call, start: Pointer, find: impl FnOnce(&[u8]) -> Option<usize>) -> Pointer {
    find(&call.string(start)).map_or(Pointer::NULL, |at| call.offset(start, at))
}

/// By way of `str`, whose search takes no longer than the text is.
fn find_part(text: &[u8], part: &[u8]) -> Option<usize> {
    let [text, part]: [String; 2] =
        [text, part].map(|it| it.iter().map(|&byte| char::from(byte)).collect());
    text.find(&part).map(|at| text[..at].chars().count())
}

/// The characters of a string.
struct Set([bool; 256]);

impl Set {
    fn has(&self, &byte: &u8) -> bool {
        self.0[usize::from(byte)]
    }
}

impl Argument for Set {
    fn from_value(value: Value, call: &mut Call) -> Self {
        let mut set = [false; 256];
        call.string(value.pointer()).into_iter().for_each(|byte| set[usize::from(byte)] = true);
        Self(set)
    }
}

/// It is no mistake to give too large a size, if the byte is found inside the block.
fn find_byte(call: &mut Call, block: Pointer, wanted: u8, size: Size) -> Option<usize> {
    let size = call.reachable(block, size);
    let find = |bytes: &[u8]| bytes.iter().take(size).position(|&byte| byte == wanted);
    find(call.memory.rest(block)).or_else(|| find(&call.bytes(block, size)))
}
