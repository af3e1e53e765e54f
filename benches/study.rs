//! How long each way of going back takes, ten minutes into a game of Tetris.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::Instant;

/// A second of play, with a poll every 4 ms as in a window. Enter starts again after a game.
const SECOND: &str = "key left;wait 4 80;key up;wait 4 80;key right;key enter;wait 4 90;";
const STEPS: usize = 20;

/// Each case: its name, what sets it up, and the key that is timed.
const CASES: [(&str, &str, &str); 6] = [
    ("a line, into calls", "", "shift+f7"),
    ("a line, over calls", "", "shift+f8"),
    ("to the cursor, a landing", "key ctrl+f;type num = DeleteRows;key enter", "shift+f4"),
    ("to a breakpoint, a game over", "key ctrl+f;type \"Game Over;key enter;key f2", "shift+f9"),
    ("to the start", "", "shift+f9"),
    ("to a watch that changes", "key tab;key down;key down;key down;key down;key f2", "shift+f9"),
];

fn main() {
    println!("{:32}{:>12}", "Going back", "slowest ms");
    for (name, set_up, key) in CASES {
        let mut child = Command::new(env!("CARGO_BIN_EXE_vgahi"))
            .args(["study", "tetris", "--seed", "1", "--script", "-"])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut input = child.stdin.take().unwrap();
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        let mut time = move |script: &str| {
            let start = Instant::now();
            writeln!(input, "{}\nstate", script.replace(';', "\n")).unwrap();
            answers.next().unwrap().unwrap();
            start.elapsed()
        };
        time(&format!("key f9;{}key f8;{set_up}", SECOND.repeat(600)));
        let slowest = (0..STEPS).map(|_| time(&format!("key {key}"))).max().unwrap();
        println!("{name:32}{:12.1}", slowest.as_secs_f64() * 1000.0);
        drop(time);
        child.wait().unwrap();
    }
}
