//! `conio.h`: the text screen and the keyboard.

use super::pace::{self, FILL, PIXEL, SETTING, Steps, WHOLE_SCREEN, spend};
use super::table::{CSource, Header, Routine};
use super::{Call, Halt, Outcome, WRAPS, printf, scanf};
use crate::Pc;
use crate::bgi::Color;
use crate::bios::console::NORMAL;
use crate::bios::regs::word;
use crate::bios::{C4350, NO_KEY, Regs, video};
use crate::turboc::memory::{Format, Pointer};

pub const HEADER: Header = Header {
    name: "conio.h",
    text: include_str!("../include/conio.h"),
    routines: &[SCREEN, KEYBOARD],
    sources: &[CSource {
        names: &["directvideo", "_wscroll"],
        file: "conio.c",
        text: "int directvideo = 1, _wscroll = 1;",
    }],
};

const EOF: i32 = -1;
const LASTMODE: i32 = -1;
/// The bit of an attribute that makes characters bright.
const BRIGHT: u8 = 0x08;

const SCREEN: &[Routine] = routines! {
    "void clreol(void)" => |call| spend(call, FILL).clreol(),
    "void clrscr(void)" => |call| clrscr(call),
    "int cprintf(const char *format, ...)" => |call, format: Vec<u8>, rest| {
        let text = printf::format(call, &format, rest);
        cputs(call, &text);
        text.len()
    },
    "int cputs(const char *text)" => |call, text: Vec<u8>| {
        cputs(call, &text);
        text.last().copied().unwrap_or(0)
    },
    "void delline(void)" => |call| spend(call, 10 * FILL).delline(),
    "int gettext(int left, int top, int right, int bottom, void *cells)"
        => |call, left, top, right, bottom, to| {
        let cells = spend(call, FILL).gettext(left, top, right, bottom);
        cells.map(|cells| call.put_bytes(to, &cells)).is_some()
    },
    "void gettextinfo(void *info)" => |call, info| gettextinfo(call, info),
    "void gotoxy(int x, int y)" => |call, x, y| spend(call, SETTING).gotoxy(x, y),
    "void highvideo(void)" => |call| change_attribute(call, |old| old | BRIGHT),
    "void insline(void)" => |call| spend(call, 10 * FILL).insline(),
    "void lowvideo(void)" => |call| change_attribute(call, |old| old & !BRIGHT),
    "int movetext(int left, int top, int right, int bottom, int x, int y)"
        => |call, left, top, right, bottom, x: i32, y: i32| {
        let pc = spend(call, 2 * FILL);
        pc.gettext(left, top, right, bottom).is_some_and(|cells| {
            pc.puttext(x, y, x.saturating_add(right - left), y.saturating_add(bottom - top), &cells)
        })
    },
    "void normvideo(void)" => |call| change_attribute(call, |_| NORMAL),
    "int putch(int character)" => |call, character| {
        cputs(call, &[character]);
        character
    },
    "int puttext(int left, int top, int right, int bottom, const void *cells)"
        => |call, left, top, right, bottom, from| {
        let count = call.pc.text_area(left, top, right, bottom).map_or(0, |it| it.cells().count());
        let cells = call.bytes(from, 2 * count);
        spend(call, FILL).puttext(left, top, right, bottom, &cells)
    },
    "void textattr(int attribute)" => |call, new| change_attribute(call, |_| new),
    "void textbackground(int color)" => |call, color| {
        spend(call, SETTING).textbackground(Color::new(color))
    },
    "void textcolor(int color)" => |call, color| spend(call, SETTING).set_text_ink(color),
    "void textmode(int mode)" => |call, mode| textmode(call, mode),
    "int wherex(void)" => |call| call.pc.wherex(),
    "int wherey(void)" => |call| call.pc.wherey(),
    "void window(int left, int top, int right, int bottom)" => |call, left, top, right, bottom| {
        spend(call, SETTING).window(left, top, right, bottom)
    },
    "void _setcursortype(int kind)" => |call, kind| set_cursor_type(call, kind),
};

const KEYBOARD: &[Routine] = routines! {
    "char *cgets(char *buffer)" => |call, buffer| cgets(call, buffer)?,
    "int cscanf(const char *format, ...)" => |call, format: Vec<u8>, rest| {
        let line = read_line(call)?;
        scanf::scan(call, &mut line.as_slice(), &format, rest)?
    },
    "int getch(void)" => |call| getch(call)?,
    "int getche(void)" => |call| getche(call)?,
    "char *getpass(const char *prompt)" => |call, prompt: Vec<u8>| getpass(call, &prompt)?,
    "int kbhit(void)" => |call| kbhit(call)?,
    "int ungetch(int character)" => |call, character| {
        if call.pc.has_character_put_back() {
            return Ok(EOF.into());
        }
        call.pc.ungetch(character);
        character
    },
};

/// Writes as DOS writes standard output.
pub fn print(call: &mut Call, text: &[u8]) {
    spend(call, cost_of(text)).print_bytes(text);
}

pub fn cputs(call: &mut Call, text: &[u8]) {
    call.pc.console().0.wraps = call.ints(WRAPS, 1) != [0];
    spend(call, cost_of(text)).cputs_bytes(text);
}

/// A new line may scroll the screen.
fn cost_of(text: &[u8]) -> Steps {
    text.iter().map(|&code| 10 * if code == b'\n' { FILL } else { PIXEL }).sum()
}

pub fn clrscr(call: &mut Call) {
    pace::wipe(call).clrscr();
}

fn change_attribute(call: &mut Call, change: impl FnOnce(u8) -> u8) {
    let attribute = change(call.pc.console().0.attribute);
    spend(call, SETTING).textattr(attribute);
}

fn textmode(call: &mut Call, mode: i32) {
    let mode = if mode == LASTMODE { call.library.devices.text_mode } else { mode };
    call.library.devices.text_mode = mode;
    spend(call, WHOLE_SCREEN).textmode(mode);
}

fn gettextinfo(call: &mut Call, info: Pointer) {
    let cursor = [call.pc.wherex(), call.pc.wherey()].map(|place| place as u8);
    let console = call.pc.console().0.clone();
    let (window, mode) = (console.window, console.mode);
    let corners = [window.left, window.top, window.right, window.bottom].map(|n| (n + 1) as u8);
    let number = if mode.is_text() && mode.rows > 25 { C4350 as u8 } else { mode.number };
    let screen = [console.attribute, NORMAL, number, mode.rows as u8, mode.columns() as u8];
    call.put_bytes(info, &[&corners[..], &screen, &cursor].concat());
}

/// The kinds are none, solid and normal. A shape is a first and a last line, of eight.
fn set_cursor_type(call: &mut Call, kind: i32) {
    let lines = match kind {
        0 => word(0x20, 0),
        1 => word(0, 7),
        _ => word(6, 7),
    };
    spend(call, SETTING).int10(Regs::new(word(video::SET_CURSOR_SHAPE, 0), 0, lines, 0), &mut []);
}

pub fn kbhit(call: &mut Call) -> Outcome<bool> {
    if call.pc.has_character_put_back() {
        return Ok(call.pc.kbhit()?);
    }
    Ok(pace::peek_at_key(call)? != NO_KEY)
}

pub fn getch(call: &mut Call) -> Outcome<u8> {
    pace::await_key(call, Pc::poll_character)
}

pub fn getche(call: &mut Call) -> Outcome<u8> {
    let character = getch(call)?;
    if character != 0 {
        cputs(call, &[character]);
    }
    Ok(character)
}

/// A typed line, without its end.
pub fn read_line(call: &mut Call) -> Outcome<Vec<u8>> {
    pace::await_key(call, Pc::poll_line)
}

/// The caller puts the room in the first byte, and finds the length in the second.
fn cgets(call: &mut Call, buffer: Pointer) -> Outcome<Pointer> {
    let mut line = read_line(call)?;
    line.truncate((call.load(buffer, Format::BYTE).0 as usize).saturating_sub(1));
    call.store(call.offset(buffer, 1), Format::BYTE, line.len());
    Ok(call.put_string(call.offset(buffer, 2), &line))
}

fn getpass(call: &mut Call, prompt: &[u8]) -> Outcome<Pointer> {
    const LONGEST: usize = 8;
    if call.library.devices.password.is_none() {
        call.library.devices.password = Some(Vec::new());
        cputs(call, prompt);
    }
    let character = getch(call)?;
    let typed = &mut call.library.devices.password;
    let Some(password) = typed.take_if(|_| character == b'\r') else {
        typed.iter_mut().filter(|it| it.len() < LONGEST).for_each(|it| it.push(character));
        return Err(Halt::Again);
    };
    cputs(call, b"\r\n");
    let buffer = call.buffer("getpass", LONGEST as u32 + 1);
    Ok(call.put_string(buffer, &password))
}
