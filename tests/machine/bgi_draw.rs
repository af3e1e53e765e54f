//! `vgahi draw`, and through it the frames that Turbo C drew.

use crate::common;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::common::{Frame, text};
use tempfile::{TempDir, tempdir};

const CIRCLE: &str = "setcolor(YELLOW);\ncircle(320, 240, 100);\nouttext(\"é\");\n";

fn script_file(content: impl AsRef<[u8]>) -> (TempDir, PathBuf) {
    let folder = tempdir().unwrap();
    let path = folder.path().join("picture.bgi");
    fs::write(&path, content).unwrap();
    (folder, path)
}

fn draw(script: &Path) -> Frame {
    let folder = tempdir().unwrap();
    let picture = folder.path().join("out.png");
    common::run(&["draw", text(script), "-o", text(&picture)], "");
    Frame::load(&picture)
}

#[test]
fn every_frame_is_turbo_cs() {
    let data = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/bgi");
    let list = fs::read_to_string(data.join("checksums.txt")).unwrap();
    let frames: Vec<_> = list.lines().skip(1).map(|line| line.split_once(' ').unwrap()).collect();
    assert_eq!(frames.len(), 88);
    let folder = tempdir().unwrap();
    let picture = folder.path().join("out.png");
    let differs = |(name, expected): &&(&str, &str)| {
        common::run(
            &["draw", text(&data.join(name).with_extension("bgi")), "-o", text(&picture)],
            "",
        );
        !common::pictures::has_checksum(name, &picture, [0, 0, 639, 479], expected)
    };
    let wrong: Vec<_> = frames.iter().filter(differs).map(|frame| frame.0).collect();
    assert!(wrong.is_empty(), "these frames differ: {wrong:?}");
}

#[test]
fn a_file_saved_on_windows_draws_the_same() {
    let windows = format!("\u{FEFF}{}", CIRCLE.replace('\n', "\r\n"));
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let clean = draw(&script_file(CIRCLE).1);
    assert!(draw(&script_file(windows).1) == clean && draw(&script_file(utf16).1) == clean);
}

#[test]
fn a_faulty_script_is_named_and_no_file_is_touched() {
    let (folder, script) = script_file("cleardevice();\ncircle(1, 2);\n");
    let picture = folder.path().join("out.png");
    let message = common::refusal(&["draw", text(&script), "-o", text(&picture)], "");
    assert!(message.contains("picture.bgi: line 2: circle(x, y, radius) takes 3"), "{message}");
    assert!(!picture.exists());
}

#[test]
fn the_script_is_never_overwritten() {
    let (_folder, script) = script_file(CIRCLE);
    for option in ["-o", "--trace"] {
        let message = common::refusal(&["draw", text(&script), option, text(&script)], "");
        assert!(message.contains("cannot be written to as well"), "{message}");
    }
    assert_eq!(fs::read_to_string(script).unwrap(), CIRCLE);
}

#[test]
fn the_window_shows_the_picture_and_its_trace_replays() {
    let (folder, script) = script_file(format!("{CIRCLE} getimage(0,0,9,9); putimage(50,50,4);"));
    let trace = folder.path().join("trace.bgi");
    let shown = common::frame(&["draw", text(&script), "--trace", text(&trace)], "key a");
    assert_eq!(shown.pixel(420, 240), 14);
    assert!(shown == draw(&script) && shown == draw(&trace));
}

#[test]
fn f5_reads_the_file_again_and_shows_its_fault() {
    let (folder, script) = script_file(CIRCLE);
    let picture = folder.path().join("out.png");
    let mut child = Command::new(common::VGAHI)
        .args(["draw", text(&script), "--script", "-"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut keyboard = child.stdin.take().unwrap();
    // The answer to `state` tells that the first reading is over.
    writeln!(keyboard, "state").unwrap();
    std::io::Read::read_exact(child.stdout.as_mut().unwrap(), &mut [0]).unwrap();
    fs::write(&script, "putpixel(5, 50, GREEN); oops();").unwrap();
    writeln!(keyboard, "key f5\nshot {}\nkey esc", picture.display()).unwrap();
    assert!(child.wait().unwrap().success());

    let frame = Frame::load(&picture);
    let (old_circle, new_dot, band) =
        (frame.pixel(420, 240), frame.pixel(5, 50), frame.pixel(0, 479));
    assert_eq!([old_circle, new_dot, band], [0, 2, 4]);
}
