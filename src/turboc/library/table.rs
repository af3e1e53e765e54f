//! The table of headers and routines, and how a name is found in it.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::{Call, HEADERS, Outcome};
use crate::turboc::tree::RoutineId;

pub struct Header {
    pub name: &'static str,
    /// Its macros and types, and the declarations of what `sources` define.
    pub text: &'static str,
    /// In as many groups as suits the files that they are written in.
    pub routines: &'static [&'static [Routine]],
    pub sources: &'static [CSource],
}

pub struct Routine {
    /// It names no typedef, since Turbo C let a program call a function without its header.
    pub declaration: &'static str,
    pub run: fn(&mut Call) -> Outcome,
}

/// A part of the library that is written in C. It is compiled with a program that uses one of `names`.
pub struct CSource {
    pub names: &'static [&'static str],
    pub file: &'static str,
    pub text: &'static str,
}

/// Makes a list of [`Routine`]s from lines such as
/// `"int abs(int n)" => |call, n: i64| n.abs(),`.
///
/// Each argument becomes the [`Argument`](super::call::Argument) that its use asks for. After the fixed
/// ones, a variadic routine gets a pointer to the rest. The body may use `?` on a `Halt` or `PowerOff`.
macro_rules! routines {
    ($($declaration:literal => |$call:tt $(, $name:tt $(: $type:ty)?)*| $body:expr),* $(,)?) => {
        &[$($crate::turboc::library::table::Routine {
            declaration: $declaration,
            run: |call| {
                $(let $name $(: $type)? = call.argument();)*
                let $call = call;
                let result = $body;
                Ok($crate::turboc::memory::Value::from(result))
            },
        }),*]
    };
}

impl Header {
    pub const fn of_macros(name: &'static str, text: &'static str) -> Self {
        Self { name, text, routines: &[], sources: &[] }
    }
}

struct Entry {
    name: &'static str,
    header: &'static str,
    routine: &'static Routine,
    fixed_parameters: Option<usize>,
}

static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let entries = |header: &'static Header| {
        header.routines.iter().copied().flatten().map(|routine| Entry::new(header.name, routine))
    };
    HEADERS.iter().flat_map(entries).collect()
});

static BY_NAME: LazyLock<FxHashMap<&str, RoutineId>> =
    LazyLock::new(|| ENTRIES.iter().zip(0..).map(|(it, id)| (it.name, RoutineId(id))).collect());

impl Entry {
    fn new(header: &'static str, routine: &'static Routine) -> Self {
        let (start, parameters) = routine.declaration.split_once('(').unwrap_or_default();
        let name = start.rsplit([' ', '*']).next().unwrap_or(start);
        let fixed_parameters =
            parameters.ends_with("...)").then(|| parameters.matches(',').count());
        Self { name, header, routine, fixed_parameters }
    }
}

impl RoutineId {
    pub fn number(self) -> u16 {
        self.0
    }

    pub fn from_number(number: u16) -> Option<Self> {
        (usize::from(number) < ENTRIES.len()).then_some(Self(number))
    }

    fn entry(self) -> &'static Entry {
        &ENTRIES[usize::from(self.0)]
    }

    pub fn name(self) -> &'static str {
        self.entry().name
    }

    pub fn header(self) -> &'static str {
        self.entry().header
    }

    pub fn declaration(self) -> &'static str {
        self.entry().routine.declaration
    }

    pub fn function(self) -> fn(&mut Call) -> Outcome {
        self.entry().routine.run
    }

    /// How many parameters come before the `...`, if it has one.
    pub fn fixed_parameters(self) -> Option<usize> {
        self.entry().fixed_parameters
    }
}

pub fn find(name: &str) -> Option<RoutineId> {
    BY_NAME.get(name).copied()
}

/// Those of the routines, and of what is written in C.
pub fn names() -> impl Iterator<Item = &'static str> {
    let in_c = sources().flat_map(|source| source.names).copied();
    ENTRIES.iter().map(|entry| entry.name).chain(in_c)
}

/// The text of a header, whose name is in lower case.
pub fn header(name: &str) -> Option<&'static str> {
    HEADERS.iter().find(|header| header.name == name).map(|header| header.text)
}

/// The name and the text of the C file that defines `name`.
pub fn source(name: &str) -> Option<(&'static str, &'static str)> {
    sources().find(|source| source.names.contains(&name)).map(|source| (source.file, source.text))
}

fn sources() -> impl Iterator<Item = &'static CSource> {
    HEADERS.iter().flat_map(|header| header.sources)
}
