//! `bios.h`. This PC has no disk drive, printer or serial line that a program can reach.

use super::table::Header;
use super::{Call, Outcome, pace};
use crate::Input;

/// The status of a device that does not answer.
const TIMED_OUT: u8 = 0x80;

pub const HEADER: Header = Header {
    name: "bios.h",
    text: include_str!("../include/bios.h"),
    routines: &[routines! {
        "int bioskey(int command)" => |call, command| bioskey(call, command)?,
        "unsigned _bios_keybrd(unsigned command)" => |call, command| bioskey(call, command)?,
        "long biostime(int command, long count)" => |call, command, count| {
            pace::look_at_clock(call)?;
            call.pc.biostime(command, count)
        },
        "int biosequip(void)" => |call| call.pc.peek(0x40, 0x10),
        "int biosmemory(void)" => |call| call.pc.peek(0x40, 0x13),
        "unsigned _bios_equiplist(void)" => |call| call.pc.peek(0x40, 0x10),
        "unsigned _bios_memsize(void)" => |call| call.pc.peek(0x40, 0x13),
        "int bioscom(int command, char byte, int port)" => |call| {
            lacking(call, "serial line", i32::from(TIMED_OUT) << 8)
        },
        "int biosdisk(int command, int drive, int head, int track, int sector, int count, void *to)"
            => |call| lacking(call, "sectors to read or write", TIMED_OUT.into()),
        "int biosprint(int command, int byte, int port)" => |call| lacking(call, "printer", 1),
    }],
    sources: &[],
};

/// The enhanced keyboard's commands are 0x10 higher.
pub fn bioskey(call: &mut Call, command: u8) -> Outcome<u16> {
    let key = match command % 16 {
        0 => pace::await_key(call, |pc| {
            Ok(if let Input::Key(key) = pc.poll()? { Some(key) } else { None })
        })?,
        1 => pace::peek_at_key(call)?,
        other => {
            let (before, key) = (call.pc.now(), call.pc.bioskey(other.into())?);
            pace::after_any_wait(call, before);
            key
        }
    };
    Ok(key.0)
}

/// Notes that the program has reached for something, and gives it `failure`.
pub fn lacking(call: &mut Call, what: &str, failure: i32) -> i32 {
    call.note(format!("this PC has no {what}, so the call fails"));
    failure
}
