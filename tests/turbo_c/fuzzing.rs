//! No source and no run can panic vgahi. VGAHI_EVENTS raises the number of programs, and VGAHI_SEED
//! chooses others.

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::building::{LIFETIMES, SILENT, STREAMS};
use crate::{Folder, names};

const STANDARD: (&str, &str) = ("standard.c", include_str!("programs/standard.c"));
const DIALECT: (&str, &str) = ("dialect.c", include_str!("programs/dialect.c"));

const NUMBERS: [&str; 16] = [
    "0",
    "1",
    "2",
    "3",
    "-1",
    "9",
    "16",
    "80",
    "255",
    "640",
    "32767",
    "-32767",
    "65535",
    "70000",
    "2147483647",
    "-2147483647",
];
const POINTERS: [&str; 9] = [
    "buffer",
    "buffer + 99",
    "block",
    "stdout",
    "main",
    "\"\"",
    "\"a.b\"",
    "\"w+\"",
    "\"%*d %s %n %.999f %[^\"",
];
const TYPES: [&str; 8] = ["char", "int", "long", "unsigned", "float", "double", "short", "void"];
/// Calls that would end a run before its other calls.
const ENDINGS: &str = "abort exit _exit keep longjmp raise qsort bsearch lfind lsearch sleep delay";
const VARIABLES: &str = "errno _doserrno environ sys_errlist sys_nerr timezone daylight directvideo \
    _streams _fmode _8087 _heaplen _stklen _psp _version _osmajor _osminor";

fn setting(name: &str) -> Option<u64> {
    std::env::var(name).ok().map(|number| number.parse().unwrap())
}

/// Runs a program for each `events_each` events, in any model.
fn survives(events_each: u64, mut program: impl FnMut(&mut StdRng) -> (&'static str, String)) {
    let mut random = StdRng::seed_from_u64(setting("VGAHI_SEED").unwrap_or(1990));
    let (programs, mut finished) = (setting("VGAHI_EVENTS").unwrap_or(5000) / events_each, 0);
    for _ in 0..programs {
        let (name, source) = program(&mut random);
        let model = ["", "--model large", "--model flat"].choose(&mut random).unwrap();
        let keys = "key enter\n".repeat(50);
        let folder = Folder::with(&[(name, &source), ("keys", &keys)]);
        let ending = folder.redirected(&format!("{name} {model} --script keys --limit 0.1"), "1\n");
        assert!(!ending.stderr.contains("panicked"), "{source}\n\n{model}\n{}", ending.stderr);
        finished += u64::from(ending.status != 1);
    }
    println!("{finished} of {programs} were neither refused nor stopped by a fault");
    assert!(finished >= programs / 10, "too few reach the machine");
}

fn is_letter(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}

/// Changes a word or a mark for one of its kind from near by, which often leaves a program that builds.
fn mutate<'a>(words: &mut [&'a [u8]], random: &mut StdRng) {
    let at = random.random_range(0..words.len());
    let pick = |list: &[&'a str], random: &mut StdRng| list.choose(random).unwrap().as_bytes();
    let kind = |word: &[u8]| (is_letter(word[0]), word[0].is_ascii_whitespace());
    words[at] = match words[at] {
        [b'0'..=b'9', ..] => pick(&NUMBERS, random),
        [b'+' | b'-' | b'/' | b'<' | b'>'] => pick(&["+", "-", "*", "/", "%", "<<", ","], random),
        word if TYPES.iter().any(|it| it.as_bytes() == word) => pick(&TYPES, random),
        word => {
            let near = &words[at.saturating_sub(60)..words.len().min(at + 60)];
            let alike: Vec<_> = near.iter().filter(|other| kind(other) == kind(word)).collect();
            alike.choose(random).unwrap()
        }
    };
}

#[test]
fn no_mutation_of_a_sample_panics() {
    let samples = [&SILENT[..], &[LIFETIMES, STREAMS, STANDARD, DIALECT]].concat();
    survives(100, |random| {
        let (name, source) = samples.choose(random).unwrap();
        // A false assertion must not stop the run.
        let source = source.replace("assert(", "(void)(");
        let mut words: Vec<_> =
            source.as_bytes().chunk_by(|&x, &y| is_letter(x) && is_letter(y)).collect();
        (0..random.random_range(1..4)).for_each(|_| mutate(&mut words, random));
        (name, String::from_utf8_lossy(&words.concat()).into_owned())
    });
}

/// The calls go through pointers, so that no prototype converts or refuses an argument.
#[test]
fn no_wild_call_of_the_library_panics() {
    let headers = names::headers();
    let includes: String = headers.iter().map(|(name, _)| format!("#include <{name}>\n")).collect();
    let mut names: Vec<_> = headers.iter().flat_map(|(_, names)| names).collect();
    let skipped: Vec<_> =
        [ENDINGS, VARIABLES].into_iter().flat_map(str::split_whitespace).collect();
    names.retain(|name| !name.starts_with('-') && !skipped.contains(name));
    survives(500, |random| {
        let mut source =
            includes.clone() + "char buffer[100];\nmain() { char *block = malloc(9);\n";
        if random.random() {
            source += "{ int driver = 0, mode; initgraph(&driver, &mode, 0); }\n";
        }
        for _ in 0..60 {
            let name = names.choose(random).unwrap();
            let arguments: Vec<_> = (0..6)
                .map(|_| [&POINTERS[..], &NUMBERS, &NUMBERS].choose(random).unwrap().choose(random))
                .map(|argument| *argument.unwrap())
                .collect();
            let arguments = arguments.join(", ");
            source += &format!("#ifndef {name}\n((int (*)())&{name})({arguments});\n#endif\n");
        }
        ("WILD.C", source + "}")
    });
}
