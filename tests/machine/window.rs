//! The real window. These need Xvfb and xdotool: `cargo test --test machine window -- --ignored`.

use crate::common;
use crate::common::desktop::{Desktop, wait_until};
use crate::common::{Frame, frame, state, text};

#[rustfmt::skip]
const VGA_PALETTE: [u32; 16] = [
    0x000000, 0x0000aa, 0x00aa00, 0x00aaaa, 0xaa0000, 0xaa00aa, 0xaa5500, 0xaaaaaa,
    0x555555, 0x5555ff, 0x55ff55, 0x55ffff, 0xff5555, 0xff55ff, 0xffff55, 0xffffff,
];

/// Waits until the desktop shows `frame` with its corner at `corner`, enlarged `scale` times.
fn wait_for(desktop: &Desktop, what: &str, frame: &Frame, corner: (usize, usize), scale: usize) {
    let row = |y: usize| -> Vec<u32> {
        (0..640 * scale).map(|x| VGA_PALETTE[frame.pixel(x / scale, y / scale) as usize]).collect()
    };
    let shows_row = |y| desktop.pixels(corner.0, corner.1 + y, 640 * scale) == row(y);
    wait_until(what, || (0..480 * scale).all(shows_row));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_window_shows_the_screen_through_keys_clicks_hiding_and_resizing() {
    let folder = tempfile::tempdir().unwrap();
    let mut desktop = Desktop::start();
    let args = ["tetris", "--seed", "1"];
    let mut game =
        desktop.open(&[&args[..], &["--scale", "1", "--data-dir", text(folder.path())]].concat());
    wait_for(&desktop, "the title shows", &frame(&args, ""), (0, 0), 1);

    desktop.send("key space");
    let board = frame(&args, "key space");
    wait_for(&desktop, "the board shows", &board, (0, 0), 1);
    desktop.tell_window("windowunmap --sync windowmap --sync windowfocus --sync");
    wait_for(&desktop, "the board is repainted", &board, (0, 0), 1);
    desktop.tell_window("windowsize --sync 1400 1000");
    wait_for(&desktop, "the board is twice the size", &board, (60, 20), 2);

    // "F1 Help" is at (500, 88) of the screen.
    desktop.send("mousemove 1060 196 mousedown 1");
    let help = frame(&args, "key space;key f1");
    wait_for(&desktop, "a click opens the help", &help, (60, 20), 2);

    desktop.send("mouseup 1 key F12");
    let screenshot = folder.path().join("screenshots/vgahi-0001.png");
    wait_until("F12 saves a picture", || screenshot.exists());
    assert!(Frame::load(&screenshot) == help);

    desktop.send("key Escape F10");
    wait_until("F10 ends the program", || game.0.try_wait().unwrap().is_some());
    assert!(game.0.wait().unwrap().success());
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_burst_of_keys_is_all_taken_and_its_recording_replays() {
    let folder = tempfile::tempdir().unwrap();
    let (data, recording) = (folder.path().join("data"), folder.path().join("recording.txt"));
    let mut desktop = Desktop::start();
    let args = ["tetris", "--data-dir", text(&data)];
    let mut game = desktop.open(&[&args[..], &["--record", text(&recording)]].concat());
    let burst = "Left Up Down Down Right Down Down Down Down Right ".repeat(10);
    desktop.send(&format!("key --delay 1 space space {burst} End F10"));
    wait_until("F10 ends the program", || game.0.try_wait().unwrap().is_some());

    let recording = std::fs::read_to_string(recording).unwrap();
    assert_eq!(recording.lines().filter(|line| line.starts_with("key ")).count(), 104);
    let replayed = state(&["tetris"], recording.split("key f10").next().unwrap());
    let saved = state(&args, "");
    assert!(saved["board"].to_string().contains('#'));
    assert_eq!((&replayed["board"], &replayed["piece"]), (&saved["board"], &saved["piece"]));
}

#[test]
#[cfg(target_os = "linux")]
fn without_a_display_the_message_points_to_scripts() {
    let mut tetris = std::process::Command::new(common::VGAHI);
    let done = tetris.arg("tetris").env_remove("DISPLAY").output().unwrap();
    assert_eq!(done.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&done.stderr).contains("--script"));
}
