//! `process.h` and `setjmp.h`: the ways out of a function and out of the program.

use super::table::{CSource, Header};
use super::{Call, Halt, Outcome};
use crate::turboc::memory::{Pointer, Value};

pub const HEADER: Header = Header {
    name: "process.h",
    text: include_str!("../include/process.h"),
    routines: &[routines! {
        "void exit(int status)" => |call, status| exit(call, status)?,
        "void _exit(int status)" => |_, status| halt(Halt::Exit(status))?,
        "int atexit(void (*handler)())" => |call, handler| atexit(call, handler),
    }],
    sources: &[CSource {
        names: &["errno", "_doserrno"],
        file: "errno.c",
        text: "int errno, _doserrno;",
    }],
};

pub const SETJMP: Header = Header {
    name: "setjmp.h",
    text: "typedef long jmp_buf[5];",
    routines: &[routines! {
        "int setjmp(void *place)" => |_, place| halt(Halt::SetJump(place))?,
        "void longjmp(void *place, int value)" => |_, place, value: i32| {
            halt(Halt::LongJump(place, if value == 0 { 1 } else { value }.into()))?
        },
    }],
    sources: &[],
};

pub fn halt(halt: Halt) -> Outcome<Value> {
    Err(halt)
}

fn exit(call: &mut Call, status: u8) -> Outcome {
    Err(call.library.exit_handlers.pop().map_or(Halt::Exit(status), Halt::CallFirst))
}

/// Turbo C had room for 32. Here the destructors of global objects are among them.
fn atexit(call: &mut Call, handler: Pointer) -> bool {
    const MOST: usize = 10_000;
    let is_full = call.library.exit_handlers.len() >= MOST;
    if !is_full {
        call.library.exit_handlers.push(handler);
    }
    is_full
}
