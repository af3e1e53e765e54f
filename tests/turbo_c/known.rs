//! Programs whose output is known. `NAME.out` is what `NAME.c` or `NAME.cpp` prints, given `NAME.in` as
//! its standard input and `NAME.keys` as its script.
//!
//! The C's output is that of Turbo C 2.01 under DOSBox 0.74, but for `roomy.c`, which does not fit there.
//! The C++'s is that of g++ 12, but for `modern.cpp`, which was worked out from WinBGIm's manual.

use std::fs;
use std::path::Path;

use crate::Folder;

#[test]
fn each_program_prints_what_it_did_under_turbo_c() {
    let known = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/turbo_c/known");
    let paths = fs::read_dir(known).unwrap().map(|entry| entry.unwrap().path());
    let sources: Vec<_> =
        paths.filter(|path| path.extension().is_some_and(|it| it == "c" || it == "cpp")).collect();
    assert!(!sources.is_empty());
    for source in sources {
        let beside = |extension| fs::read(source.with_extension(extension)).unwrap_or_default();
        let name = source.file_name().unwrap().to_str().unwrap();
        let folder = Folder::with(&[(name, fs::read(&source).unwrap()), ("keys", beside("keys"))]);
        let script = if beside("keys").is_empty() { "" } else { "--script keys" };
        let ending = folder.redirected(&format!("{name} {script}"), beside("in"));
        assert_eq!(
            ending.stdout,
            String::from_utf8_lossy(&beside("out")),
            "{name}: {}",
            ending.stderr
        );
    }
}
