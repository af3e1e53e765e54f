//! Sokoban, played through the built program.

mod clipboard;
mod computer;
mod difficulty;
mod editor;
mod files;
mod levels;
mod play;
mod saves;
mod soak;
mod solutions;
mod solve;

use crate::common;
use std::fs;
use std::path::PathBuf;

use serde_json::Value;
use tempfile::TempDir;

const FIRST_SOLUTION: &str = "DuLLrUUdrR";
const CORRIDOR: &str = "7#|#@$--.#|7#";
const ROOM: &str = "8#|#6-#|#-@$3-#|#6-#|#4-.-#|8#";
/// Everything between the menu bar and the message line.
const DESKTOP: [usize; 4] = [0, 16, 639, 447];

/// A file of levels and a data folder, which last from one run of the game to the next.
struct Desk(TempDir);

impl Desk {
    fn with(levels: &str) -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        desk.write("levels.xsb", levels);
        desk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, contents: &str) {
        fs::write(self.path(name), contents).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The state after a script, with no file named on the command line.
    fn resumed(&self, script: &str) -> Value {
        common::state(&["sokoban", "--data-dir", common::text(&self.path("data"))], script)
    }

    /// Calls `run` with the arguments that open the levels.
    fn open<T>(&self, run: impl FnOnce(&[&str]) -> T) -> T {
        let (levels, data) = (self.path("levels.xsb"), self.path("data"));
        run(&["sokoban", common::text(&levels), "--data-dir", common::text(&data)])
    }

    fn state(&self, script: &str) -> Value {
        self.open(|args| common::state(args, script))
    }

    /// The script that types a file's path into the file picker.
    fn choose(&self, name: &str) -> String {
        let key = |c| if c == ' ' { "key space;".to_owned() } else { format!("key {c};") };
        common::text(&self.path(name)).chars().map(key).collect::<String>() + "key enter;"
    }
}

/// The state after a script, on a level that has not been played before.
fn after(level: &str, script: &str) -> Value {
    Desk::with(level).state(script)
}

/// The script that makes these moves.
fn keys(lurd: &str) -> String {
    let key = |letter: char| match letter.to_ascii_lowercase() {
        'l' => "key left;",
        'u' => "key up;",
        'r' => "key right;",
        _ => "key down;",
    };
    lurd.chars().map(key).collect()
}

/// The middle of a square, as a script's `X Y`.
fn pixel(state: &Value, x: i64, y: i64) -> String {
    let [left, top, cell] =
        ["left", "top", "cell"].map(|name| state["grid"][name].as_i64().unwrap());
    format!("{} {}", left + x * cell + cell / 2, top + y * cell + cell / 2)
}

/// The script that puts text on the clipboard, and pastes it.
fn paste(text: &str) -> String {
    format!("clipboard {};key ctrl+v;", Value::from(text))
}

fn message(state: &Value) -> &str {
    state["message"].as_str().unwrap()
}
