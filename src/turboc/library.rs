//! Turbo C's headers and library, which travel inside the binary.
//!
//! A program sees none of the system's headers, so none of their names can clash with its own. The
//! headers' functions are taken out of them and declared for every program, because Turbo C let a
//! program call what it had not declared. In a header, each is one line:
//!
//! - `int getch(void);` is in `runtime/`, as `tc_getch`;
//! - `extern double sin(double x);` is the system's own;
//! - `#define tc_getc(file) ...` is a macro that stands for `getc`.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::LazyLock;
use std::{fs, io};

/// Begins the name of everything in the run-time library.
pub const PREFIX: &str = "tc_";

macro_rules! headers {
    ($($name:literal)*) => { &[$(($name, include_str!(concat!("include/", $name)))),*] };
}

const HEADERS: &[(&str, &str)] = headers!(
    "alloc.h" "assert.h" "bios.h" "colors.h" "conio.h" "ctype.h" "dir.h" "dos.h" "errno.h"
    "graphics.h" "io.h" "limits.h" "math.h" "registers.h" "setjmp.h" "stdarg.h" "stddef.h" "stdio.h"
    "signal.h" "stdbool.h" "stdlib.h" "string.h" "time.h"
);

/// Headers whose contents are in another.
const ALIASES: &[(&str, &str)] = &[
    ("fcntl.h", "io.h"),
    ("float.h", "limits.h"),
    // Many a C program includes it from habit.
    ("iostream.h", "stddef.h"),
    ("malloc.h", "alloc.h"),
    ("mem.h", "string.h"),
    ("memory.h", "string.h"),
    ("process.h", "stdlib.h"),
    ("share.h", "io.h"),
    ("stat.h", "io.h"),
    ("timeb.h", "time.h"),
    ("types.h", "time.h"),
    ("unistd.h", "stddef.h"),
    ("values.h", "limits.h"),
];

/// The headers that only we include, and so a program's own may be called the same.
const PRIVATE_HEADERS: [&str; 2] = ["colors.h", "registers.h"];

/// Calls that need real hardware or DOS. A program that has them builds, and stops if it makes one.
const LACKING: &str = "absread abswrite allocmem bdos bioscom biosdisk biosequip biosmemory \
    biosprint execl execlp execv findfirst findnext freopen fstat getcurdir getdfree getdisk \
    getpsp harderr inp inport inportb inpw installuserdriver installuserfont keep movedata outport \
    outpw peek peekb poke pokeb setdate setdisk settime spawnl spawnlp spawnv stat stime";

pub const RUNTIME: &str = concat!(
    include_str!("runtime/link.c"),
    include_str!("runtime/pace.c"),
    include_str!("runtime/format.c"),
    include_str!("runtime/graphics.c"),
    include_str!("runtime/console.c"),
    include_str!("runtime/files.c"),
    include_str!("runtime/dos.c"),
    include_str!("runtime/interrupts.c"),
    include_str!("runtime/stdlib.c"),
    include_str!("runtime/start.c"),
);

pub struct Function {
    /// What a call must be spelt as.
    pub symbol: String,
    pub header: &'static str,
    /// How many arguments it takes, unless that varies.
    pub arity: Option<usize>,
    declaration: String,
}

static FUNCTIONS: LazyLock<BTreeMap<&str, Function>> = LazyLock::new(|| {
    let declared = HEADERS
        .iter()
        .flat_map(|(header, text)| text.lines().filter_map(|line| declared_by(line, header)));
    let lacking = LACKING.split_whitespace().map(|name| {
        let symbol = format!("{PREFIX}{name}");
        let declaration = format!("#define {symbol}(...) tc_lacking(\"{name}\")");
        (name, Function { symbol, header: "dos.h", arity: None, declaration })
    });
    declared.chain(lacking).collect()
});

/// The function that a line of a header declares, and its name.
fn declared_by(line: &'static str, header: &'static str) -> Option<(&'static str, Function)> {
    let (before, after) = line.split_once('(')?;
    let (parameters, rest) = after.split_once(')')?;
    let word = before.rsplit([' ', '*']).next()?;
    let (name, symbol, declaration) = match (line.starts_with("#define"), word.strip_prefix(PREFIX))
    {
        (true, Some(name)) => (name, word.to_owned(), line.to_owned()),
        (false, None) if rest == ";" && line.starts_with("extern") => {
            (word, word.to_owned(), line.to_owned())
        }
        (false, None) if rest == ";" => {
            let symbol = format!("{PREFIX}{word}");
            let declaration = format!("{}{symbol}({after}", before.strip_suffix(word)?);
            (word, symbol, declaration)
        }
        _ => return None,
    };
    let arity = match parameters {
        "" | "void" => Some(0),
        _ => (!parameters.ends_with("...")).then(|| parameters.split(',').count()),
    };
    Some((name, Function { symbol, header, arity, declaration }))
}

pub fn function(name: &str) -> Option<&'static Function> {
    FUNCTIONS.get(name)
}

/// Declares every function, for a program.
pub fn declarations() -> String {
    FUNCTIONS.values().map(|function| format!("{}\n", function.declaration)).collect()
}

/// Our header for a name in small letters, such as `mem.h` or `mem`.
pub fn header(name: &str) -> Option<&'static str> {
    let name = format!("{}.h", name.strip_suffix(".h").unwrap_or(name));
    let own = HEADERS.iter().map(|&(header, _)| (header, header));
    let (_, header) = own.chain(ALIASES.iter().copied()).find(|&(known, _)| known == name)?;
    (!PRIVATE_HEADERS.contains(&header)).then_some(header)
}

/// Writes the headers into `folder`/include, and the prototypes that the run-time library must fit.
pub fn write_headers(folder: &Path) -> io::Result<()> {
    fs::create_dir(folder.join("include"))?;
    for (name, text) in HEADERS {
        let guard = name.replace('.', "_");
        let kept: Vec<_> = text.lines().filter(|line| declared_by(line, name).is_none()).collect();
        let text = format!("#ifndef tc_{guard}\n#define tc_{guard}\n{}\n#endif\n", kept.join("\n"));
        fs::write(folder.join("include").join(name), text)?;
    }
    let ours = FUNCTIONS.values().filter(|function| function.symbol.starts_with(PREFIX));
    let prototypes: Vec<_> = ours.map(|function| function.declaration.as_str()).collect();
    fs::write(folder.join("prototypes.h"), prototypes.join("\n") + "\n")
}
