//! The lessons: each C program against its Rust twin, the study view, and the guide.

#[path = "../common/mod.rs"]
mod common;
mod compare;
mod guide;
mod reader;
mod soak;
mod stepping;
mod twins;

use std::path::{Path, PathBuf};

use common::{Frame, refusal, run, states, text};
use serde_json::Value;

/// A C file called `MINE.C`, in a folder of its own.
struct Source(tempfile::TempDir, PathBuf);

impl Source {
    fn new(source: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("MINE.C");
        std::fs::write(&path, source).unwrap();
        Self(folder, path)
    }

    fn folder(&self) -> &Path {
        self.0.path()
    }

    fn path(&self) -> &str {
        text(&self.1)
    }
}

fn edited(source: &str, old: &str, new: &str) -> String {
    assert!(source.contains(old), "the source no longer has {old}");
    source.replace(old, new)
}

fn field(states: &[Value], name: &str) -> Vec<Value> {
    states.iter().map(|state| state[name].clone()).collect()
}

/// Whether a cell of the text screen shows a colour, above the lines that the cursor takes.
fn has_color(frame: &Frame, column: usize, row: usize, color: u8) -> bool {
    let (left, top) = (8 * column, (480 * row).div_ceil(25));
    (0..8 * 14).any(|pixel| frame.pixel(left + pixel % 8, top + pixel / 8) == color)
}

/// The screen after each of the steps, each of which is a piece of input script.
fn frames(args: &[&str], steps: &[impl AsRef<str>]) -> Vec<Frame> {
    let folder = tempfile::tempdir().unwrap();
    let picture = |index: usize| folder.path().join(format!("{index}.png"));
    let shot =
        |index: usize| format!("{}\nshot {}\n", steps[index].as_ref(), picture(index).display());
    states(args, &(0..steps.len()).map(shot).collect::<String>());
    (0..steps.len()).map(|index| Frame::load(&picture(index))).collect()
}

#[test]
fn the_list_names_what_can_be_run() {
    let list = run(&["lesson"], "");
    let names = Vec::from_iter(list.lines().filter_map(|line| line.split(' ').next()));
    assert_eq!(
        names,
        ["1", "2", "3", "4", "5", "6", "tetris", "mines", "sokoban", "2048", "gobang"]
    );
    for name in ["0", "7", "lesson", "snake", ""] {
        assert!(refusal(&["lesson", name], "").contains("1 to 6, tetris, mines"));
    }
}

#[test]
fn a_source_is_printed_as_it_is() {
    let c = include_str!("../../src/lessons/lesson4.c");
    assert_eq!(run(&["lesson", "4", "--print", "c"], ""), c);
    let rust = include_str!("../../src/lessons/lesson4.rs");
    assert!(run(&["lesson", "Lesson4", "--print", "rust"], "").lines().eq(rust.lines()));
}

#[test]
fn the_block_moves_leaves_no_trail_and_stays_on_the_screen() {
    const YELLOW: u8 = 14;
    let steps = [
        "key right;key down".into(),
        "key left;key up;".repeat(50),
        "key right;key down;".repeat(50),
    ];
    let corners = [(336, 256), (0, 0), (624, 464)];
    for (frame, (left, top)) in frames(&["lesson", "4"], &steps).iter().zip(corners) {
        assert_eq!(frame.0.iter().filter(|&&pixel| pixel == YELLOW).count(), 16 * 16);
        assert_eq!([frame.pixel(left, top), frame.pixel(left + 15, top + 15)], [YELLOW; 2]);
    }
}

#[test]
fn the_count_goes_on_at_every_nineteenth_tick() {
    let rows_of_text = |frame: &Frame| {
        (0..25).filter(|&row| (0..80).any(|column| has_color(frame, column, row, 7))).count()
    };
    let seen = frames(&["lesson", "5"], &["tick 18", "tick", "key a;tick 170", "tick", "tick 99"]);
    // One row is the heading, and one asks for a key at the end.
    assert_eq!(Vec::from_iter(seen.iter().map(rows_of_text)), [1, 2, 10, 12, 12]);
}
