//! Which of our headers a name means: Turbo C's, which are the library's, or a later one.

use std::borrow::Cow;

use crate::turboc::diagnostic::Diagnostic;
use crate::turboc::library;
use crate::turboc::model::Model;
use crate::turboc::source::{self, Language, Place};

const TURBO_CPP: [(&str, &str); 7] = [
    ("iostream.h", include_str!("include/iostream.h")),
    ("iomanip.h", include_str!("include/iomanip.h")),
    ("fstream.h", include_str!("include/fstream.h")),
    ("strstream.h", include_str!("include/strstream.h")),
    ("strstrea.h", "#include <strstream.h>"),
    ("constream.h", "#include <conio.h>\n#include <iomanip.h>"),
    ("new.h", include_str!("include/new.h")),
];

/// Headers that only later compilers had.
const MODERN: [(&str, &str); 7] = [
    (
        "stdbool.h",
        "#ifndef __cplusplus\n#define bool _Bool\n#define true 1\n#define false 0\n#endif",
    ),
    ("stdint.h", include_str!("include/stdint.h")),
    ("inttypes.h", "#include <stdint.h>"),
    ("iostream", include_str!("include/std.h")),
    ("iomanip", "#include <iostream>\n#include <iomanip.h>"),
    ("fstream", "#include <iostream>\n#include <fstream.h>"),
    ("stdc++.h", "#include <iomanip>\n#include <fstream>\n#include <limits.h>\n#include <time.h>"),
];

/// All that we have of these is in `<iostream>`. Their templates are refused where they are used.
const STANDARD: [&str; 20] = [
    "algorithm",
    "array",
    "deque",
    "functional",
    "ios",
    "istream",
    "iterator",
    "limits",
    "list",
    "map",
    "new",
    "numeric",
    "ostream",
    "queue",
    "set",
    "sstream",
    "stack",
    "string",
    "utility",
    "vector",
];

/// The headers in which a beginner's missing names mostly are.
const COMMON: [&str; 9] = [
    "stdio.h",
    "graphics.h",
    "conio.h",
    "stdlib.h",
    "dos.h",
    "math.h",
    "time.h",
    "limits.h",
    "stdbool.h",
];

/// The proper name and the text of the header of ours that `name` means, whatever folder it names.
pub fn find(name: &str) -> Option<(String, Cow<'static, str>)> {
    let name = source::file_name(name).to_ascii_lowercase();
    let listed = TURBO_CPP.iter().chain(&MODERN).find(|(known, _)| *known == name);
    let text = listed.map(|(_, text)| *text).or_else(|| library::header(&name));
    let text = text.or_else(|| library::header(&format!("sys/{name}"))).map(Cow::from);
    let text = text.or_else(|| STANDARD.contains(&&*name).then(|| "#include <iostream>".into()));
    let text = text
        .or_else(|| Some(format!("#include <iostream>\n#include <{}>", wrapped_by(&name)?).into()));
    Some((name, text?))
}

/// C++ calls `math.h` `cmath`.
fn wrapped_by(name: &str) -> Option<String> {
    let header = format!("{}.h", name.strip_prefix('c')?);
    (library::header(&header).is_some() || header == "stdint.h").then_some(header)
}

pub fn is_modern(name: &str) -> bool {
    !name.contains('.')
        || MODERN.iter().any(|(known, _)| *known == name)
        || matches!(name, "windows.h" | "winbgim.h" | "unistd.h")
}

pub fn is_for_cpp(name: &str) -> bool {
    !name.contains('.') || TURBO_CPP.iter().any(|(known, _)| *known == name)
}

/// `_AX` and its kin were keywords, and so need no header.
pub fn is_register(word: &str) -> bool {
    matches!(
        word.as_bytes(),
        [b'_', b'A'..=b'D', b'X' | b'H' | b'L']
            | [b'_', b'C'..=b'E' | b'S', b'S']
            | b"_SI"
            | b"_DI"
            | b"_BP"
            | b"_SP"
            | b"_FLAGS"
    )
}

/// The header that defines a constant or a type, which the program has likely forgotten.
pub fn defining_header(name: &str) -> Option<&'static str> {
    let is_named = |text: &str| {
        text.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').any(|word| word == name)
    };
    match name {
        "cout" | "cin" | "cerr" | "endl" => Some("iostream.h"),
        "setw" | "setprecision" | "setfill" => Some("iomanip.h"),
        "ifstream" | "ofstream" | "fstream" => Some("fstream.h"),
        "bool" | "true" | "false" => Some("stdbool.h"),
        "NULL" | "stdin" | "stdout" | "stderr" => Some("stdio.h"),
        "BLACK" | "BLUE" | "GREEN" | "RED" | "YELLOW" | "WHITE" => Some("graphics.h"),
        _ if name.len() < 3 || name.contains(char::is_lowercase) && !name.ends_with("_t") => None,
        _ => COMMON.into_iter().find(|header| library::header(header).is_some_and(is_named)),
    }
}

pub fn missing(name: &str, place: Place) -> Diagnostic {
    if ["complex.h", "bcd.h", "locale.h"].contains(&&*name.to_ascii_lowercase()) {
        return Diagnostic::error(place, format!("vgahi does not have Turbo C++'s {name}"));
    }
    let known = COMMON.into_iter().chain(["string.h", "ctype.h", "alloc.h", "process.h", "bios.h"]);
    let known = known.chain(TURBO_CPP.iter().chain(&MODERN).map(|(name, _)| *name));
    Diagnostic::error(
        place,
        format!("there is no {name}, beside the program or among Turbo C's headers"),
    )
    .suggest(name, known)
}

/// The macros that every file begins with. Dates are fixed, so that every build is the same.
pub fn predefined(language: Language, model: Model) -> String {
    let model = format!("{model:?}").to_ascii_uppercase();
    let language = match language {
        Language::C => "#define __TURBOC__ 0x0201",
        Language::CPlusPlus => {
            "#define __TURBOC__ 0x0401\n#define __cplusplus 0x0300\ntypedef _Bool bool;"
        }
    };
    format!(
        "{language}\n#define __{model}__ 1\n#define __MSDOS__ 1\n#define __CDECL__ 1\n\
         #define __DATE__ \"Jan  1 1990\"\n#define __TIME__ \"12:00:00\"\n\
         #define __attribute__(what)\n#define __extension__\n"
    )
}
