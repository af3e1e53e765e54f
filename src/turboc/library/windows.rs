//! The few calls of `windows.h` that games for WinBGIm make.

use std::time::Duration;

use super::table::Header;
use super::{Call, Outcome, graphics, pace};
use crate::bios::regs::word;
use crate::bios::{Button, Regs, layout, video};

pub const HEADER: Header = Header {
    name: "windows.h",
    text: include_str!("../include/windows.h"),
    routines: &[routines! {
        "void Sleep(unsigned long milliseconds)" => |call, ms| sleep(call, ms)?,
        "int Beep(unsigned long hertz, unsigned long milliseconds)" => |call, hz, ms| {
            call.pc.sound(hz);
            sleep(call, ms)?;
            call.pc.nosound();
            true
        },
        "unsigned long GetTickCount(void)" => |call| {
            pace::look_at_clock(call)?;
            call.pc.millis() as u32
        },
        "short GetAsyncKeyState(int key)" => |call, key| key_state(call, key)?,
        "short GetKeyState(int key)" => |call, key| key_state(call, key)?,
        "int GetCursorPos(void *point)" => |call, point| {
            let mouse = pace::poll(call, |pc| pc.mouse())?;
            call.put_ints(point, &[mouse.x, mouse.y]);
            true
        },
        "int GetSystemMetrics(int what)" => |_, what: i32| match what {
            0 => graphics::DESKTOP.0,
            1 => graphics::DESKTOP.1,
            _ => 0,
        },
        "int __move_cursor(int column, int row)" => |call, column, row| {
            let regs = Regs::new(word(video::MOVE_CURSOR, 0), 0, 0, word(row, column));
            pace::spend(call, pace::SETTING).int10(regs, &mut []).is_some()
        },
    }],
    sources: &[],
};

pub const WINBGIM: Header = Header::of_macros("winbgim.h", "#include <graphics.h>");

fn sleep(call: &mut Call, milliseconds: u32) -> Outcome<()> {
    pace::delay(call, Duration::from_millis(milliseconds.into()))
}

/// Negative while the key or the button is down.
fn key_state(call: &mut Call, virtual_key: u8) -> Outcome<i16> {
    call.pc.watch_held_keys();
    pace::peek_at_key(call)?;
    let (mouse, shifts) = (call.pc.last_mouse(), call.pc.peekb(0x40, 0x17));
    let is_down = match virtual_key {
        0x01 => mouse.is_down(Button::Left),
        0x02 => mouse.is_down(Button::Right),
        0x04 => mouse.is_down(Button::Middle),
        0x10 => shifts & 0x03 != 0,
        0x11 => shifts & 0x04 != 0,
        0x12 => shifts & 0x08 != 0,
        _ => layout::named(&key_name(virtual_key)).is_some_and(|key| call.pc.is_held(key)),
    };
    Ok(if is_down { i16::MIN + 1 } else { 0 })
}

fn key_name(virtual_key: u8) -> String {
    const FROM_SPACE: [&str; 9] =
        ["space", "pgup", "pgdn", "end", "home", "left", "up", "right", "down"];
    match virtual_key {
        0x08 => "backspace".into(),
        0x09 => "tab".into(),
        0x0d => "enter".into(),
        0x1b => "esc".into(),
        0x20..=0x28 => FROM_SPACE[usize::from(virtual_key - 0x20)].into(),
        b'0'..=b'9' | b'A'..=b'Z' => char::from(virtual_key.to_ascii_lowercase()).into(),
        0x70..=0x79 => format!("f{}", virtual_key - 0x6f),
        _ => String::new(),
    }
}
