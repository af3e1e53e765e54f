//! The real window. These need Xvfb, openbox, xdotool and x11-utils:
//! `cargo test --test machine window -- --ignored`.

use std::fs;

use tempfile::TempDir;

use crate::common::desktop::{Desktop, Running, is_wine, wait_until};
use crate::common::{Frame, frame, state, text};

#[rustfmt::skip]
const VGA_PALETTE: [u32; 16] = [
    0x000000, 0x0000aa, 0x00aa00, 0x00aaaa, 0xaa0000, 0xaa00aa, 0xaa5500, 0xaaaaaa,
    0x555555, 0x5555ff, 0x55ff55, 0x55ffff, 0xff5555, 0xff55ff, 0xffff55, 0xffffff,
];

const BLUE: u32 = VGA_PALETTE[1];

/// Waits until the window shows `frame` inside `margins`, enlarged `scale` times.
fn wait_for(desktop: &Desktop, what: &str, frame: &Frame, margins: (usize, usize), scale: usize) {
    let row = |y: usize| -> Vec<u32> {
        (0..640 * scale).map(|x| VGA_PALETTE[frame.pixel(x / scale, y / scale) as usize]).collect()
    };
    wait_until(what, || {
        let [left, top, _, height] = desktop.window();
        let shows_row =
            |y| desktop.pixels(left + margins.0, top + margins.1 + y, 640 * scale) == row(y);
        height == 480 * scale + 2 * margins.1 && (0..480 * scale).all(shows_row)
    });
}

/// Opens a blue screen that takes any input until Esc, and records it.
fn open_blue(desktop: &Desktop, folder: &TempDir, options: &[&str]) -> Running {
    let [script, recording] = ["blue.bgi", "recording"].map(|name| folder.path().join(name));
    fs::write(&script, "setfillstyle(1, 1); bar(0, 0, 639, 479);").unwrap();
    let args =
        ["draw", text(&script), "--record", text(&recording), "--data-dir", text(folder.path())];
    desktop.open(&[&args, options].concat())
}

/// The lines of that recording that are neither its head nor time.
fn recorded_input(folder: &TempDir) -> Vec<String> {
    let recording = fs::read_to_string(folder.path().join("recording")).unwrap();
    let is_input = |line: &&str| !line.starts_with("wait") && *line != "tick";
    recording.lines().skip(2).filter(is_input).map(str::to_owned).collect()
}

/// Waits until the window has this size, and is blue from top to bottom for `blue` of its width.
fn wait_for_blue(desktop: &Desktop, what: &str, size: [usize; 2], blue: usize) {
    let margin = vec![0; (size[0] - blue) / 2];
    let row = [&margin[..], &vec![BLUE; blue], &margin].concat();
    wait_until(what, || {
        let [left, top, width, height] = desktop.window();
        let shows_row = |y| desktop.pixels(left, top + y, width) == row;
        [width, height] == size && shows_row(0) && shows_row(height - 1)
    });
}

#[test]
#[ignore = "needs a desktop"]
fn the_window_fits_a_laptop_goes_to_full_screen_and_remembers_its_size() {
    let (mut desktop, folder) = (Desktop::start(1366, 768), tempfile::tempdir().unwrap());
    let mut program = open_blue(&desktop, &folder, &[]);
    wait_for_blue(&desktop, "it is as large as fits", [960, 720], 960);
    if !is_wine() {
        let properties = desktop.run("xprop -id WINDOW WM_CLASS WM_NORMAL_HINTS _NET_WM_ICON");
        for wanted in ["\"vgahi\"", "minimum size: 320 by 240", "Icon (48 x 48)"] {
            assert!(properties.contains(wanted), "{wanted} is not in {properties}");
        }
    }
    desktop.send("key F11");
    wait_for_blue(&desktop, "it fills the screen's height", [1366, 768], 1024);
    desktop.send("key alt+Return");
    wait_for_blue(&desktop, "it is a window again", [960, 720], 960);
    desktop.run("xdotool windowsize WINDOW 800 525");
    wait_for_blue(&desktop, "it is filled at 4:3", [800, 525], 700);
    // On X11, Alt+F4 is the window manager's business.
    desktop.send(if is_wine() { "key alt+F4" } else { "key Escape" });
    program.wait_for_end();

    let _program = open_blue(&desktop, &folder, &[]);
    wait_for_blue(&desktop, "it has its last size", [800, 525], 700);
}

#[test]
#[ignore = "needs a desktop"]
fn the_window_takes_every_instant_click_where_and_when_it_was_made() {
    let (mut desktop, folder) = (Desktop::start(1024, 768), tempfile::tempdir().unwrap());
    let mut program = open_blue(&desktop, &folder, &["--scale", "1"]);
    wait_for_blue(&desktop, "it has its size", [640, 480], 640);
    let [left, top, ..] = desktop.window();
    desktop.send(&format!("mousemove {left} {top} key z"));
    let mut expected = Vec::new();
    for click in 1..=40 {
        let (x, y, button) = (15 * click, 11 * click, click % 3);
        let (name, place) =
            (["left", "middle", "right"][button], format!("{} {}", left + x, top + y));
        desktop.send(&format!("mousemove {place} click --delay 0 {} key --delay 0 a", button + 1));
        expected.push(format!("move {x} {y};press {name};release {name};key a"));
    }
    desktop.send("click 4 click 5 key Escape");
    program.wait_for_end();
    let input = recorded_input(&folder).join(";");
    assert_eq!(
        input.split_once("key z;").unwrap().1,
        expected.join(";") + ";wheel 1;wheel -1;key esc"
    );
}

#[test]
#[ignore = "needs a desktop"]
fn the_window_knows_a_german_keyboards_shortcuts_by_their_letters() {
    let (desktop, folder) = (Desktop::start(1024, 768), tempfile::tempdir().unwrap());
    // xdotool's keyboard takes a layout only once it has been used.
    desktop.run("xdotool key shift");
    desktop.run("setxkbmap de");
    let mut program = open_blue(&desktop, &folder, &[]);
    // 29 is the key that is Y in America.
    desktop.run("xdotool key 29 ctrl+29 alt+29 Escape");
    program.wait_for_end();
    let mut keys = recorded_input(&folder);
    keys.retain(|line| line.starts_with("key "));
    assert_eq!(keys, ["key z", "key ctrl+z", "key alt+z", "key esc"]);
}

#[test]
#[ignore = "needs a desktop"]
fn the_window_shows_the_screen_through_keys_hiding_and_resizing() {
    let (mut desktop, folder) = (Desktop::start(1500, 1100), tempfile::tempdir().unwrap());
    let args = ["tetris", "--seed", "1"];
    let mut game =
        desktop.open(&[&args[..], &["--scale", "1", "--data-dir", text(folder.path())]].concat());
    wait_for(&desktop, "the title shows", &frame(&args, ""), (0, 0), 1);

    desktop.send("key space");
    let board = frame(&args, "key space");
    wait_for(&desktop, "the board shows", &board, (0, 0), 1);
    let window = desktop.run("xdotool getactivewindow");
    desktop.run("xdotool windowminimize --sync WINDOW sleep 1");
    // Wine may not take the focus until the window has been restored.
    let activate = format!("xdotool windowactivate {window} sleep 0.3 getactivewindow");
    wait_until("the window is active again", || desktop.run(&activate) == window);
    wait_for(&desktop, "the board is repainted", &board, (0, 0), 1);
    desktop.run("xdotool getactivewindow windowmove 0 0 windowsize 1400 1000");
    wait_for(&desktop, "the board is twice the size", &board, (60, 20), 2);

    desktop.send("key F12");
    let screenshot = folder.path().join("screenshots/vgahi-0001.png");
    wait_until("F12 saves a picture", || screenshot.exists());
    assert!(Frame::load(&screenshot) == board);
    desktop.send("key F10");
    game.wait_for_end();
}

#[test]
#[ignore = "needs a desktop"]
fn a_burst_of_keys_is_all_taken_and_its_recording_replays() {
    let folder = tempfile::tempdir().unwrap();
    let (data, recording) = (folder.path().join("data"), folder.path().join("recording.txt"));
    let mut desktop = Desktop::start(1024, 768);
    let args = ["tetris", "--data-dir", text(&data)];
    let mut game = desktop.open(&[&args[..], &["--record", text(&recording)]].concat());
    let burst = "Left Up Down Down Right Down Down Down Down Right ".repeat(10);
    desktop.send(&format!("key --delay 1 space space {burst} End F10"));
    game.wait_for_end();

    let recording = fs::read_to_string(recording).unwrap();
    assert_eq!(recording.lines().filter(|line| line.starts_with("key ")).count(), 104);
    let replayed = state(&["tetris"], recording.split("key f10").next().unwrap());
    let saved = state(&args, "");
    assert!(saved["board"].to_string().contains('#'));
    assert_eq!((&replayed["board"], &replayed["piece"]), (&saved["board"], &saved["piece"]));
}

#[test]
#[cfg(target_os = "linux")]
fn without_a_display_the_message_points_to_scripts() {
    let mut tetris = std::process::Command::new(crate::common::VGAHI);
    let done = tetris.arg("tetris").env_remove("DISPLAY").output().unwrap();
    assert_eq!(done.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&done.stderr).contains("--script"));
}
