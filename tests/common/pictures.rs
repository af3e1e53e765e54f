//! A picture test that fails leaves `NAME.expected.png` and `NAME.actual.png` to look at.

use std::fs;
use std::path::Path;

use super::Frame;

const FOLDER: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/pictures");

/// Whether two files hold the same palette and pixels, however they were compressed.
pub fn are_same(name: &str, expected: &Path, actual: &Path) -> bool {
    let same = expected.exists() && contents(expected) == contents(actual);
    if !same {
        keep(expected, name, "expected");
        keep_wrong(actual, name);
    }
    same
}

/// Whether a box of a saved screen has this CRC-32, in hex. The project holds only the checksums of
/// Turbo C's screens, so the expected picture is the one that last passed on this computer.
pub fn has_checksum(name: &str, actual: &Path, area: [usize; 4], expected: &str) -> bool {
    let passes = format!("{:08x}", Frame::load(actual).checksum(area)) == expected;
    if passes {
        keep(actual, name, "expected")
    } else {
        keep_wrong(actual, name)
    }
    passes
}

fn keep_wrong(actual: &Path, name: &str) {
    keep(actual, name, "actual");
    eprintln!("compare {FOLDER}/{name}.actual.png with {name}.expected.png beside it");
}

/// It is only an aid, so a copy that fails does not fail the test.
fn keep(picture: &Path, name: &str, kind: &str) {
    let _ = fs::create_dir_all(FOLDER)
        .and_then(|()| fs::copy(picture, format!("{FOLDER}/{name}.{kind}.png")));
}

fn contents(path: &Path) -> (Option<Vec<u8>>, Vec<u8>) {
    let file = std::io::Cursor::new(fs::read(path).unwrap());
    let mut reader = png::Decoder::new(file).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut pixels).unwrap();
    (reader.info().palette.as_deref().map(Vec::from), pixels)
}
