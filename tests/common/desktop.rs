//! A desktop of our own, for trying the real window: Xvfb shows it, and xdotool types at it.

use std::fs::File;
use std::io::{BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;

const WIDTH: usize = 1500;
const HEIGHT: usize = 1000;
/// Only a broken window takes this long, however busy the machine is.
const PATIENCE: Duration = Duration::from_secs(30);

/// A program that is ended when it is dropped, so that a failed test leaves nothing running.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

pub struct Desktop {
    display: String,
    hands: Running,
    _server: Running,
    /// Holds the file that the server uses as its video memory.
    folder: TempDir,
}

impl Desktop {
    pub fn start() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-screen", "0", &format!("{WIDTH}x{HEIGHT}x24"), "-fbdir"])
            .arg(folder.path())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .map(Running)
            .expect("Xvfb is not installed");
        let mut number = String::new();
        BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut number).unwrap();
        let display = format!(":{}", number.trim());
        let hands = Command::new("xdotool")
            .arg("-")
            .env("DISPLAY", &display)
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .spawn()
            .map(Running)
            .expect("xdotool is not installed");
        Self { display, hands, _server: server, folder }
    }

    /// Starts `vgahi ARGS`, and gives its window the keyboard, in the top left corner.
    pub fn open(&self, args: &[&str]) -> Running {
        let program = Command::new(env!("CARGO_BIN_EXE_vgahi"))
            .args(args)
            .env("DISPLAY", &self.display)
            // This would crash the window library, were it not removed.
            .env("XMODIFIERS", "@im=ibus")
            .spawn()
            .map(Running)
            .unwrap();
        self.tell_window("windowmove --sync 0 0 windowfocus --sync");
        program
    }

    /// Runs xdotool's commands on the window, and waits for them.
    pub fn tell_window(&self, commands: &str) {
        let mut xdotool = Command::new("xdotool");
        xdotool.args(["search", "--onlyvisible", "--name", "vgahi"]);
        xdotool.args(commands.split(' ')).env("DISPLAY", &self.display);
        wait_until("the window is there", || xdotool.status().unwrap().success());
    }

    /// Hands xdotool a line of commands, such as `key Left`, without waiting.
    pub fn send(&mut self, commands: &str) {
        writeln!(self.hands.0.stdin.as_ref().unwrap(), "{commands}").unwrap();
    }

    /// A stretch of one row of the desktop, as `0xRRGGBB`.
    pub fn pixels(&self, x: usize, y: usize, count: usize) -> Vec<u32> {
        let mut memory = File::open(self.folder.path().join("Xvfb_screen0")).unwrap();
        // The pixels come last in the file, after a header and a colour map.
        let from_end = 4 * (WIDTH * (HEIGHT - y) - x);
        memory.seek(SeekFrom::End(-(from_end as i64))).unwrap();
        let mut bytes = vec![0; 4 * count];
        memory.read_exact(&mut bytes).unwrap();
        bytes.as_chunks().0.iter().map(|&pixel| u32::from_le_bytes(pixel) & 0xff_ffff).collect()
    }
}

pub fn wait_until(what: &str, mut holds: impl FnMut() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < PATIENCE, "gave up waiting until {what}");
        std::thread::sleep(Duration::from_micros(200));
    }
}
