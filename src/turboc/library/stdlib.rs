//! `stdlib.h`, `assert.h` and `signal.h`. The heap is in [`alloc`](super::alloc).

use super::process::halt;
use super::table::{CSource, Header};
use super::{Halt, numbers};

/// The exit status that Turbo C's `abort` gave.
const ABORTED: u8 = 3;

pub const HEADER: Header = Header {
    name: "stdlib.h",
    text: include_str!("../include/stdlib.h"),
    routines: &[
        numbers::ROUTINES,
        routines! {
            "int abs(int n)" => |_, n: i64| n.wrapping_abs(),
            "long labs(long n)" => |_, n: i64| n.wrapping_abs(),
            "long long llabs(long long n)" => |_, n: i64| n.wrapping_abs(),
            "unsigned _rotl(unsigned bits, int count)" => |_, bits: u16, count| bits.rotate_left(count),
            "unsigned _rotr(unsigned bits, int count)" => |_, bits: u16, count| bits.rotate_right(count),
            "unsigned long _lrotl(unsigned long bits, int count)" => |_, bits: u32, count| {
                bits.rotate_left(count)
            },
            "unsigned long _lrotr(unsigned long bits, int count)" => |_, bits: u32, count| {
                bits.rotate_right(count)
            },
            "int rand(void)" => |call| call.pc.rand(),
            "int random(long limit)" => |call, limit| call.pc.random(limit),
            "void srand(unsigned seed)" => |call, seed| call.pc.srand(seed),
            "void randomize(void)" => |call| super::time::randomize(call)?,
            "void abort(void)" => |call| {
                call.note("the program calls abort");
                halt(Halt::Exit(ABORTED))?
            },
        },
    ],
    sources: &[
        CSource {
            names: &["qsort", "bsearch", "lfind", "lsearch", "div", "ldiv", "gcvt"],
            file: "stdlib.c",
            text: include_str!("../include/stdlib.c"),
        },
        CSource {
            names: &[
                "environ", "getenv", "putenv", "system", "execl", "execle", "execlp", "execlpe",
                "execv", "execve", "execvp", "execvpe", "spawnl", "spawnle", "spawnlp", "spawnlpe",
                "spawnv", "spawnve", "spawnvp", "spawnvpe",
            ],
            file: "environment.c",
            text: include_str!("../include/environment.c"),
        },
    ],
};

pub const ASSERT: Header = Header {
    name: "assert.h",
    text: include_str!("../include/assert.h"),
    routines: &[routines! {
        "int __assertion_failed(const char *test)" => |_, test: Vec<u8>| {
            let test = test.escape_ascii().to_string().replace("\\\"", "\"").replace("\\'", "'");
            halt(Halt::Fault(format!("the assertion {test} failed")))?
        },
    }],
    sources: &[],
};

pub const SIGNAL: Header = Header {
    name: "signal.h",
    text: include_str!("../include/signal.h"),
    routines: &[],
    sources: &[CSource {
        names: &["signal", "raise"],
        file: "signal.c",
        text: include_str!("../include/signal.c"),
    }],
};
