//! Drives the built program, as a user's script would.

// Each test file uses its own share of these.
#![allow(dead_code)]

pub mod desktop;
pub mod pictures;
pub mod recorded;

use std::fmt::Write as _;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Output, Stdio};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::Value;

pub const VGAHI: &str = env!("CARGO_BIN_EXE_vgahi");

/// Runs `vgahi ARGS` to its end, with `input` on stdin.
pub fn output(args: &[&str], input: &str) -> Output {
    let mut child = Command::new(VGAHI)
        .args(args)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut stdin = child.stdin.take().unwrap();
    std::thread::scope(|scope| {
        // A program may leave before it has read everything.
        scope.spawn(move || stdin.write_all(input.as_bytes()).ok());
        child.wait_with_output().unwrap()
    })
}

/// The stdout of a run that must succeed.
pub fn run(args: &[&str], input: &str) -> String {
    let done = output(args, input);
    assert!(done.status.success(), "{args:?}: {}", String::from_utf8_lossy(&done.stderr));
    String::from_utf8(done.stdout).unwrap()
}

/// The stderr of a run that must be refused, without a panic.
pub fn refusal(args: &[&str], input: &str) -> String {
    let done = output(args, input);
    let message = String::from_utf8_lossy(&done.stderr).into_owned();
    assert!(!done.status.success() && !message.contains("panicked"), "{args:?}: {message}");
    message
}

/// Plays an input script and returns what each `state` line printed. `;` may stand for a line end.
pub fn states(args: &[&str], script: &str) -> Vec<Value> {
    let printed = run(&[args, &["--script", "-"]].concat(), &script.replace(';', "\n"));
    printed.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The game's state at the end of an input script.
pub fn state(args: &[&str], script: &str) -> Value {
    states(args, &format!("{script}\nstate")).pop().expect("the game ended before the script")
}

/// The screen at the end of an input script.
pub fn frame(args: &[&str], script: &str) -> Frame {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("frame.png");
    states(args, &format!("{script}\nshot {}", path.display()));
    Frame::load(&path)
}

/// How many samples of the speaker's output are not silence, over an input script.
pub fn loud_samples(args: &[&str], script: &str) -> usize {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("sound.wav");
    states(&[args, &["--sound", text(&path)]].concat(), script);
    let samples = hound::WavReader::open(path).unwrap().into_samples::<i16>();
    samples.map(Result::unwrap).filter(|sample| sample.abs() > 100).count()
}

/// An input script of `count` random events, with `keys` (script names, parted by spaces) the most
/// common. It never leaves a game, nor names a file to write.
pub fn random_script(seed: u64, count: usize, keys: &str) -> String {
    const SHELL_KEYS: [&str; 8] = ["f1", "f2", "f4", "f5", "f6", "f7", "f8", "f9"];
    let keys = Vec::from_iter(keys.split(' '));
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut script = String::new();
    for _ in 0..count {
        let key = keys[random.random_range(0..keys.len())];
        // Both bars, and the right margin of classic Tetris, have a "Leave" to click.
        let (x, y) = (random.random_range(0..480), random.random_range(16..448));
        let button = ["left", "left", "right", "middle"][random.random_range(0..4)];
        let line = match random.random_range(0..200) {
            // A click in the corner closes a dialog or a demo, and Enter closes a form.
            0 => format!("key {}\ntick 2\nclick 0 20\nkey enter", SHELL_KEYS[x % 8]),
            1..30 => format!("click {x} {y} {button}"),
            30..35 => format!("press {button}\nmove {x} {y}\nrelease {button}"),
            35..40 => format!("wheel {}", random.random_range(-2..=2)),
            40..50 => format!("keydown {key}\nwait {x}\nkeyup {key}"),
            50..80 => "tick".to_owned(),
            _ => format!("key {key}"),
        };
        writeln!(script, "{line}").unwrap();
    }
    script
}

pub fn text(path: &Path) -> &str {
    path.to_str().unwrap()
}

/// A saved screen, as 640x480 colour indices.
#[derive(PartialEq)]
pub struct Frame(pub Vec<u8>);

impl Frame {
    pub fn load(path: &Path) -> Self {
        let file =
            std::io::BufReader::new(std::fs::File::open(path).expect("no picture was saved"));
        let mut reader = png::Decoder::new(file).read_info().unwrap();
        let mut pixels = vec![0; 640 * 480];
        reader.next_frame(&mut pixels).unwrap();
        Self(pixels)
    }

    pub fn pixel(&self, x: usize, y: usize) -> u8 {
        self.0[y * 640 + x]
    }

    /// The CRC-32 of a box of pixels, row by row, both corners included.
    pub fn checksum(&self, [left, top, right, bottom]: [usize; 4]) -> u32 {
        let mut crc = flate2::Crc::new();
        for row in self.0.chunks(640).take(bottom + 1).skip(top) {
            crc.update(&row[left..=right]);
        }
        crc.sum()
    }
}
