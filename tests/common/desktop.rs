//! A desktop of our own, for trying the real window: Xvfb shows it, openbox manages it, and xdotool
//! types at it. If `VGAHI_EXE` names a build for Windows, that is the one tried, under Wine.

use std::fs::File;
use std::io::{BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;

/// Only a broken window takes this long, however busy the machine is.
const PATIENCE: Duration = Duration::from_secs(30);
/// No keys are bound, so that all of them reach the window.
const OPENBOX_SETTINGS: &str = r#"<openbox_config xmlns="http://openbox.org/3.4/rc">
    <keyboard><keybind key="W-F12"/></keyboard> <mouse><context name="Root"/></mouse>
</openbox_config>"#;

/// A program that is ended when it is dropped, so that a failed test leaves nothing running.
pub struct Running(pub Child);

impl Running {
    /// Waits for it to end by itself, and well.
    pub fn wait_for_end(&mut self) {
        wait_until("the program ends", || self.0.try_wait().unwrap().is_some());
        assert!(self.0.wait().unwrap().success());
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

pub struct Desktop {
    display: String,
    size: (usize, usize),
    hands: Running,
    _manager: Running,
    _server: Running,
    /// Holds the file that the server uses as its video memory.
    folder: TempDir,
}

impl Desktop {
    pub fn start(width: usize, height: usize) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut server = start(
            Command::new("Xvfb")
                .args(["-displayfd", "1", "-noreset", "-nocursor", "-screen", "0"])
                .args([&format!("{width}x{height}x24"), "-fbdir"])
                .arg(folder.path())
                .stdout(Stdio::piped()),
        );
        let display = format!(":{}", first_line(&mut server));
        let settings = folder.path().join("openbox.xml");
        std::fs::write(&settings, OPENBOX_SETTINGS).unwrap();
        let mut manager = start(
            Command::new("openbox")
                .arg("--config-file")
                .arg(settings)
                .args(["--startup", "echo ready"])
                .env("DISPLAY", &display)
                .stdout(Stdio::piped()),
        );
        first_line(&mut manager);
        let hands =
            start(Command::new("xdotool").arg("-").env("DISPLAY", &display).stdin(Stdio::piped()));
        Self { display, size: (width, height), hands, _manager: manager, _server: server, folder }
    }

    /// Starts `vgahi ARGS`, and waits until its window has the keyboard and shows something.
    pub fn open(&self, args: &[&str]) -> Running {
        let mut command =
            Command::new(if is_wine() { "wine" } else { env!("CARGO_BIN_EXE_vgahi") });
        command.args(std::env::var_os("VGAHI_EXE")).args(args).arg("--mute");
        // This would crash the window library, were it not removed.
        command.env("DISPLAY", &self.display).env("XMODIFIERS", "@im=ibus");
        let program = Running(command.spawn().unwrap());
        wait_until("the window opens", || {
            let [left, top, width, height] = self.window();
            let is_lit = |y| self.pixels(left, top + y, width).iter().any(|&pixel| pixel != 0);
            (0..height).step_by(7).any(is_lit)
        });
        program
    }

    /// What a command prints. Its words are parted by spaces, and `WINDOW` stands for the window.
    pub fn run(&self, command: &str) -> String {
        let mut words = command.split(' ').map(|word| match word {
            "WINDOW" => self.run("xdotool getactivewindow"),
            word => word.to_owned(),
        });
        let mut command = Command::new(words.next().unwrap());
        let done = command.args(words).env("DISPLAY", &self.display).output().unwrap();
        String::from_utf8_lossy(&done.stdout).trim().to_owned()
    }

    /// The left, top, width and height of the window's inside.
    pub fn window(&self) -> [usize; 4] {
        let id = self.run("xdotool getactivewindow");
        // Given no window, xwininfo would wait for a click on one.
        let facts = if id.is_empty() { id } else { self.run(&format!("xwininfo -id {id}")) };
        ["Absolute upper-left X:", "Absolute upper-left Y:", "Width:", "Height:"].map(|name| {
            let value = facts.lines().find_map(|line| line.trim().strip_prefix(name));
            value.and_then(|value| value.trim().parse().ok()).unwrap_or(0)
        })
    }

    /// Hands xdotool a line of commands, such as `key Left`, without waiting.
    pub fn send(&mut self, commands: &str) {
        writeln!(self.hands.0.stdin.as_ref().unwrap(), "{commands}").unwrap();
    }

    /// A stretch of one row of the desktop, as `0xRRGGBB`. It is empty if it is not all on the desktop,
    /// as when a window has been resized and not yet moved.
    pub fn pixels(&self, x: usize, y: usize, count: usize) -> Vec<u32> {
        if x + count > self.size.0 || y >= self.size.1 {
            return Vec::new();
        }
        let mut memory = File::open(self.folder.path().join("Xvfb_screen0")).unwrap();
        // The pixels come last in the file, after a header and a colour map.
        let from_end = 4 * (self.size.0 * (self.size.1 - y) - x);
        memory.seek(SeekFrom::End(-(from_end as i64))).unwrap();
        let mut bytes = vec![0; 4 * count];
        memory.read_exact(&mut bytes).unwrap();
        bytes.as_chunks().0.iter().map(|&pixel| u32::from_le_bytes(pixel) & 0xff_ffff).collect()
    }
}

impl Drop for Desktop {
    /// Wine's server would carry this desktop's size over to the next.
    fn drop(&mut self) {
        if is_wine() {
            self.run("wineserver --wait");
        }
    }
}

pub fn is_wine() -> bool {
    std::env::var_os("VGAHI_EXE").is_some()
}

fn start(command: &mut Command) -> Running {
    let started = command.stderr(Stdio::null()).spawn();
    Running(started.unwrap_or_else(|_| panic!("{:?} is not installed", command.get_program())))
}

fn first_line(program: &mut Running) -> String {
    let mut line = String::new();
    BufReader::new(program.0.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
    line.trim().to_owned()
}

pub fn wait_until(what: &str, mut holds: impl FnMut() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < PATIENCE, "gave up waiting until {what}");
        std::thread::sleep(Duration::from_micros(200).max(start.elapsed() / 50));
    }
}
