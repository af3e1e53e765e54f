//! Turbo C's library, as calls on the [`Pc`](crate::Pc).
//!
//! Each header is one [`Header`]: the text that `#include` reads, which has only macros and types,
//! and a table of routines. A routine's line in the table is both its C declaration and its Rust.
//! What must call back into the program, or return a structure, is written in C.
//!
//! No routine blocks. One that has to wait returns a [`Halt`] and is called again, so that a run can
//! be stopped, copied and gone on with at any time.

#[macro_use]
mod table;

mod alloc;
mod bios;
mod call;
mod clock;
mod conio;
mod ctype;
mod devices;
mod dir;
mod dos;
mod files;
mod graphics;
mod interrupts;
mod io;
mod math;
mod numbers;
mod pace;
mod printf;
mod process;
mod scanf;
mod services;
mod specification;
mod stdio;
mod stdlib;
mod streams;
mod string;
mod time;
mod vectors;
mod windows;

use std::path::PathBuf;
use std::time::Duration;

use rustc_hash::FxHashMap;

use super::memory::{Memory, Owner, Pointer, VARIABLES, Value};
pub use super::tree::RoutineId;
pub use call::{Call, Halt, MOST_PARAMETERS, Outcome};
pub use devices::{Devices, refuel};
use files::{Console, Files};
pub use interrupts::{bios_interrupt, next_interrupt};
use table::Header;
pub use table::{find, header, names, source};

const HEADERS: &[Header] = &[
    Header::of_macros("stdarg.h", include_str!("../include/stdarg.h")),
    Header::of_macros("stddef.h", include_str!("../include/stddef.h")),
    Header::of_macros("errno.h", include_str!("../include/errno.h")),
    Header::of_macros("float.h", include_str!("../include/float.h")),
    Header::of_macros("limits.h", include_str!("../include/limits.h")),
    Header::of_macros("values.h", include_str!("../include/values.h")),
    Header::of_macros("malloc.h", "#include <alloc.h>"),
    Header::of_macros("mem.h", "#include <string.h>"),
    Header::of_macros("memory.h", "#include <string.h>"),
    Header::of_macros("share.h", include_str!("../include/share.h")),
    Header::of_macros("sys/timeb.h", "#include <time.h>"),
    Header::of_macros("sys/types.h", "#include <time.h>"),
    Header::of_macros("unistd.h", "#include <stddef.h>"),
    ctype::HEADER,
    math::HEADER,
    stdlib::HEADER,
    stdlib::ASSERT,
    stdlib::SIGNAL,
    string::HEADER,
    time::HEADER,
    alloc::HEADER,
    Header::of_macros("colors.h", include_str!("../include/colors.h")),
    bios::HEADER,
    conio::HEADER,
    dir::HEADER,
    dir::DIRENT,
    dos::HEADER,
    dos::REGISTERS,
    graphics::HEADER,
    windows::HEADER,
    windows::WINBGIM,
    io::HEADER,
    io::FCNTL,
    io::STAT,
    stdio::HEADER,
    process::HEADER,
    process::SETJMP,
];

/// What a program is told of the date.
#[derive(Clone, Copy, Debug, Default)]
pub enum Calendar {
    /// The real one: when the run starts, the user's own clock says so many seconds since 1970.
    At(u64),
    /// A day in 1990 that depends only on the seed, so that a run can be repeated.
    #[default]
    FromSeed,
}

/// How a program is started.
#[derive(Clone, Default)]
pub struct Launch {
    /// Those after the program's own name.
    pub arguments: Vec<String>,
    pub calendar: Calendar,
    /// Its standard input and output are our own process's.
    pub is_redirected: bool,
}

/// The variables that both C and Rust use. Each has room for the flat model's sizes.
const ERRNO: Pointer = variable(0);
const DOS_ERRNO: Pointer = variable(8);
const TIMEZONE: Pointer = variable(16);
const DAYLIGHT: Pointer = variable(24);
const FILE_MODE: Pointer = variable(32);
const WRAPS: Pointer = variable(56);
const STREAMS: Pointer = variable(64);

const fn variable(offset: u64) -> Pointer {
    Pointer(VARIABLES.0 + offset)
}

/// Where one of the library's variables must be, if Rust uses it too.
pub fn address_of(name: &str) -> Option<Pointer> {
    match name {
        "errno" => Some(ERRNO),
        "_doserrno" => Some(DOS_ERRNO),
        "timezone" => Some(TIMEZONE),
        "daylight" => Some(DAYLIGHT),
        "_fmode" => Some(FILE_MODE),
        "_wscroll" => Some(WRAPS),
        "_streams" => Some(STREAMS),
        _ => None,
    }
}

/// What `main` returns into.
pub fn exit() -> RoutineId {
    find("exit").expect("process.h has it")
}

/// All that the library remembers between calls.
#[derive(Clone)]
pub struct Library {
    /// The loops and calls that may run before the machine looks at the time again.
    pub fuel: i64,
    pub devices: Devices,
    /// What the last call has to tell the user.
    pub messages: Vec<Message>,
    calendar: Calendar,
    /// When `randomize` was first called, in seconds.
    first_randomize: Option<u64>,
    files: Files,
    /// The machine's time when files were last saved.
    saved_at: Duration,
    /// The entries that `findnext` has yet to give, for each of the last few `findfirst`s.
    searches: dir::Searches,
    /// `argv`, which begins with the program's name.
    arguments: Vec<Vec<u8>>,
    /// Those that `atexit` was given.
    exit_handlers: Vec<Pointer>,
    /// The static buffers that routines such as `asctime` return, by name.
    buffers: FxHashMap<&'static str, Pointer>,
}

#[derive(Clone)]
pub enum Message {
    /// A likely bug in the program.
    Mistake(String),
    /// Something that vgahi does not have.
    Note(String),
}

impl Library {
    /// `name` becomes `argv[0]`, and `home` is the folder of the source.
    pub fn new(launch: &Launch, name: &str, home: Option<PathBuf>) -> Self {
        let arguments = [name].into_iter().chain(launch.arguments.iter().map(String::as_str));
        Self {
            fuel: 0,
            devices: Devices::default(),
            messages: Vec::new(),
            calendar: launch.calendar,
            first_randomize: None,
            files: Files::new(home, Console::new(launch.is_redirected)),
            saved_at: Duration::ZERO,
            searches: dir::Searches::default(),
            arguments: arguments.map(crate::vga::font::encode_text).collect(),
            exit_handlers: Vec::new(),
            buffers: FxHashMap::default(),
        }
    }

    /// Lays out `main`'s arguments: `argc`, `argv` and an empty `envp`.
    pub fn start(&self, memory: &mut Memory) -> [Value; 3] {
        time::set_zone(self.calendar, memory);
        let format = memory.pointer_format();
        let mut object = |bytes: &[u8]| {
            let start = memory.reserve(bytes.len() as u32)?;
            memory.initialise(start, bytes);
            memory.add_static(start, bytes.len() as u32, Owner::System)
        };
        let strings: Vec<_> =
            self.arguments.iter().filter_map(|text| object(&[text, &[0][..]].concat())).collect();
        let Some(argv) = object(&vec![0; (strings.len() + 1) * format.size()]) else {
            return [Value::NONE; 3];
        };
        let entry = |index: usize| argv.carried((index * format.size()) as i64);
        for (index, &string) in strings.iter().enumerate() {
            memory.store_at(entry(index).linear() as usize, format, string.into());
        }
        [strings.len().into(), argv.into(), entry(strings.len()).into()]
    }

    /// Puts what has been written on the disk and on standard output.
    pub fn flush(&mut self) -> anyhow::Result<()> {
        self.files.disk.save()?;
        self.files.console.flush()
    }

    /// Flushes if it is time to. A file is written whole, so a large one waits longer.
    pub fn flush_now_and_then(&mut self, now: Duration, is_idle: bool) -> anyhow::Result<()> {
        const BYTES_A_SECOND: usize = 50_000;
        let Some(bytes) = self.files.disk.unsaved_bytes() else {
            return self.files.console.flush();
        };
        let seconds = bytes / BYTES_A_SECOND + usize::from(!is_idle);
        if now < self.saved_at + Duration::from_secs(seconds as u64) {
            return self.files.console.flush();
        }
        self.saved_at = now;
        self.flush()
    }

    /// What a copy that ran further wrote to files is undone.
    pub fn forget_future(&mut self) {
        self.files.disk.forget_future();
    }
}
