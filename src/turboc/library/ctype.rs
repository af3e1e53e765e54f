//! `ctype.h`: the classes of characters.

use super::table::Header;

/// Turbo C's tests gave these bits, not 1, and programs print them.
const SPACE: u8 = 1;
const DIGIT: u8 = 2;
const UPPER: u8 = 4;
const LOWER: u8 = 8;
const HEX_LETTER: u8 = 16;
const CONTROL: u8 = 32;
const PUNCTUATION: u8 = 64;
const EOF: i32 = -1;

pub const HEADER: Header = Header {
    name: "ctype.h",
    text: include_str!("../include/ctype.h"),
    routines: &[routines! {
        "int isalnum(int c)" => |_, c| classes(c) & (DIGIT | UPPER | LOWER),
        "int isalpha(int c)" => |_, c| classes(c) & (UPPER | LOWER),
        "int iscntrl(int c)" => |_, c| classes(c) & CONTROL,
        "int isdigit(int c)" => |_, c| classes(c) & DIGIT,
        "int islower(int c)" => |_, c| classes(c) & LOWER,
        "int ispunct(int c)" => |_, c| classes(c) & PUNCTUATION,
        "int isspace(int c)" => |_, c| classes(c) & SPACE,
        "int isupper(int c)" => |_, c| classes(c) & UPPER,
        "int isxdigit(int c)" => |_, c| classes(c) & (DIGIT | HEX_LETTER),
        "int isascii(int c)" => |_, c: i32| (0..0x80).contains(&c),
        "int isgraph(int c)" => |_, c: i32| (0x21..0x7f).contains(&c),
        "int isprint(int c)" => |_, c: i32| (0x20..0x7f).contains(&c),
        "int toascii(int c)" => |_, c: i32| c & 0x7f,
        "int tolower(int c)" => |_, c| recased(c, u8::to_ascii_lowercase),
        "int toupper(int c)" => |_, c| recased(c, u8::to_ascii_uppercase),
    }],
    sources: &[],
};

/// A number that is no character, such as a whole BIOS key code, is in none.
fn classes(c: i32) -> u8 {
    match u8::try_from(c) {
        Ok(b'\t'..=b'\r') => CONTROL | SPACE,
        Ok(0..0x20 | 0x7f) => CONTROL,
        Ok(b' ') => SPACE,
        Ok(b'0'..=b'9') => DIGIT,
        Ok(b'A'..=b'F') => UPPER | HEX_LETTER,
        Ok(b'G'..=b'Z') => UPPER,
        Ok(b'a'..=b'f') => LOWER | HEX_LETTER,
        Ok(b'g'..=b'z') => LOWER,
        Ok(..0x80) => PUNCTUATION,
        _ => 0,
    }
}

pub fn is_space(byte: u8) -> bool {
    classes(byte.into()) & SPACE != 0
}

/// Only the low byte is kept, so `toupper(bioskey(0))` gives the key's letter.
fn recased(c: i32, change: fn(&u8) -> u8) -> i32 {
    if c == EOF { EOF } else { change(&(c as u8)).into() }
}
