//! The machine as a program sees it, and input scripts as a user writes them.

use std::cell::Cell;
use std::process::Command;
use std::rc::Rc;

use crate::common::{Frame, VGAHI, frame, output, random_script, refusal, run, states, text};
use vgahi::prelude::*;

/// The colours in a cell of the console, whose columns and rows count from 1.
fn colors_in_cell(pc: &Pc, column: i32, row: i32) -> Vec<Color> {
    let rows = if pc.gettext(1, 30, 1, 30).is_some() { 30 } else { 25 };
    let lines = (row - 1) * 480 / rows..row * 480 / rows;
    let pixels = lines.flat_map(|y| (1..=8).map(move |x| pc.getpixel(8 * column - x, y)));
    let mut colors = Vec::from_iter(pixels);
    colors.sort_by_key(|color| color.index());
    colors.dedup();
    colors
}

#[test]
fn a_poll_takes_one_event_and_leaves_its_key_waiting() -> Result<(), PowerOff> {
    let mut pc = Pc::scripted("tick\nkey left\nkey a");
    assert_eq!((pc.bioskey(1)?, pc.ticks()), (NO_KEY, 1));
    assert_eq!([pc.bioskey(1)?, pc.bioskey(1)?, pc.bioskey(0)?], [VK_LEFT; 3]);
    assert_eq!(pc.bioskey(0)?, Key(0x1e61));
    assert_eq!([pc.bioskey(0), pc.bioskey(1)], [Err(PowerOff); 2]);
    Ok(())
}

#[test]
fn getch_gives_an_extended_key_in_two_parts() -> Result<(), PowerOff> {
    let mut pc = Pc::scripted("key up\nkey A");
    assert_eq!(pc.getch()?, 0);
    assert!(pc.kbhit()?);
    assert_eq!([pc.getch()?, pc.getch()?], [0x48, b'A']);
    Ok(())
}

#[test]
fn typed_keys_all_wait_but_repeats_stop_at_fifteen() -> Result<(), PowerOff> {
    for (first, waiting) in [("key x", 40), ("keydown x", 15)] {
        let mut pc = Pc::scripted(&format!("{first}\n{}key esc", "key x\n".repeat(39)));
        (0..40).try_for_each(|_| pc.idle())?;
        let keys = std::iter::from_fn(|| pc.bioskey(0).ok().filter(|&key| key != VK_ESC));
        assert_eq!(keys.count(), waiting);
    }
    Ok(())
}

#[test]
fn the_shift_state_follows_modifiers_and_locks() -> Result<(), PowerOff> {
    let mut pc = Pc::scripted("keydown ctrl\nkeydown capslock\nkeyup capslock\nkeyup ctrl");
    for expected in [0x04, 0x44, 0x44, 0x40] {
        pc.idle()?;
        assert_eq!(pc.bioskey(2)?, Key(expected));
    }
    Ok(())
}

#[test]
fn a_click_is_a_move_a_press_and_a_release() -> Result<(), PowerOff> {
    let mut pc = Pc::scripted("click 10 20 right");
    assert_eq!(pc.poll()?, Input::Move(10, 20));
    assert!(pc.mouse()?.is_down(Button::Right));
    assert_eq!(pc.poll()?, Input::Release(Button::Right, 10, 20));
    Ok(())
}

#[test]
fn ticks_waits_and_delays_share_one_clock() -> Result<(), PowerOff> {
    let mut pc = Pc::scripted("tick 2\nwait 1000\nkey esc");
    let counter = Rc::new(Cell::new(0));
    let shared = Rc::clone(&counter);
    pc.setvect(TIMER, move || shared.set(shared.get() + 1));
    pc.bioskey(0)?;
    pc.delay(60_000)?;
    assert_eq!((pc.millis(), pc.ticks(), counter.get()), (61_109, 1112, 1112));
    Ok(())
}

#[test]
fn a_program_that_never_takes_its_key_is_still_switched_off() {
    let mut pc = Pc::scripted("key a\ntick 5");
    assert!((0..1000).any(|_| pc.kbhit().is_err()));
    assert_eq!(pc.ticks(), 5);
}

#[test]
fn the_console_scrolls_at_row_25_in_text_mode_and_at_30_in_graphics() {
    let mut pc = Pc::scripted("");
    for (rows, ink) in [(25, LIGHTGRAY), (30, WHITE)] {
        pc.print(&format!("\n█{}", "\n".repeat(rows as usize - 1)));
        assert_eq!((pc.wherex(), pc.wherey()), (1, rows));
        assert_eq!(colors_in_cell(&pc, 1, 1), [ink]);
        assert_eq!(colors_in_cell(&pc, 1, 2), [BLACK]);
        pc.initgraph();
    }
}

#[test]
fn a_text_window_wraps_scrolls_and_clears_inside_itself() {
    let mut pc = Pc::scripted("");
    pc.window(10, 5, 12, 6);
    pc.textcolor(YELLOW);
    pc.textbackground(LIGHTBLUE);
    pc.clrscr();
    pc.cputs("abc█  x");
    assert_eq!((pc.wherex(), pc.wherey()), (2, 2));
    assert_eq!(colors_in_cell(&pc, 10, 5), [YELLOW]);
    assert_eq!(colors_in_cell(&pc, 10, 6), [BLUE, YELLOW]);
    assert_eq!(colors_in_cell(&pc, 12, 6), [BLUE]);
    assert_eq!(colors_in_cell(&pc, 13, 6), [BLACK]);
}

#[test]
fn places_off_the_console_are_ignored() {
    let mut pc = Pc::scripted("");
    pc.gotoxy(7, 3);
    for far in [i32::MIN, -1, 0, 81, i32::MAX] {
        pc.gotoxy(far, 1);
        pc.gotoxy(1, far);
        pc.window(1, 1, far, far);
        pc.window(far, far, 80, 25);
    }
    assert_eq!((pc.wherex(), pc.wherey()), (7, 3));
}

#[test]
fn a_line_can_be_edited_as_it_is_typed() {
    let keys = ["x", "esc", "n", "o", "backspace", "é", "left", "enter"];
    let mut pc = Pc::scripted(&keys.map(|key| format!("key {key}\n")).concat());
    assert_eq!(pc.gets().as_deref(), Ok("né"));
    assert_eq!(colors_in_cell(&pc, 3, 1), [BLACK]);
}

#[test]
fn a_bad_script_line_is_refused_with_its_number_and_cause() {
    let faults = [
        ("jump", "not a command"),
        ("key sideways", "not a BIOS key"),
        ("tick many", "not a whole number"),
        ("click 640 0", "from 0 to 639"),
        ("click 1", "click X Y"),
        ("seed 3", "at the head"),
        ("shot no/such/folder.png", "cannot write"),
    ];
    for (line, cause) in faults {
        let message = refusal(&["--script", "-"], &format!("# A comment\ntick\n{line}\n"));
        assert!(message.contains("line 3") && message.contains(cause), "{message}");
    }
}

#[test]
fn a_script_may_be_saved_as_any_editor_saves_it() {
    let play = |script| run(&["tetris", "--seed", "1", "--script", "-"], script);
    let clean = play("key space\nkey space\ntick 30\nstate\n");
    assert_eq!(play("\u{feff}KEY Space\r\n\r\n  key   0X3920 \r\n\ttick\t30\r\nState"), clean);
    assert_eq!(play("# start\rkey space\rkey space\r\rtick 30\rstate\r\x1a"), clean);
}

#[test]
fn a_script_in_utf_16_is_read_as_powershell_wrote_it() {
    let (folder, script) =
        (tempfile::tempdir().unwrap(), "key space\r\nkey space\r\ntick 30\r\nstate");
    let path = folder.path().join("script.txt");
    let play = |file| run(&["tetris", "--seed", "1", "--script", file], script);
    for bytes_of in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes = Vec::from_iter(format!("\u{feff}{script}").encode_utf16().flat_map(bytes_of));
        std::fs::write(&path, bytes).unwrap();
        assert_eq!(play(text(&path)), play("-"));
    }
}

#[test]
fn a_shot_shows_what_was_on_the_screen_for_most_of_the_time() -> Result<(), PowerOff> {
    let folder = tempfile::tempdir().unwrap();
    let [moving, after_key] = ["moving.png", "key.png"].map(|name| folder.path().join(name));
    let script = format!("tick\nshot {}\nkey a\nshot {}", text(&moving), text(&after_key));
    let mut pc = Pc::scripted(&script);
    pc.initgraph();
    for x in 0..3 {
        pc.putpixel(x, 0, RED);
        pc.delay(100)?;
        pc.putpixel(x, 0, BLACK);
        pc.delay(1)?;
        pc.poll().ok();
    }
    assert_eq!(Frame::load(&moving).0[..3], [0, 4, 0]);
    assert_eq!(Frame::load(&after_key).0[..3], [0, 0, 0]);
    Ok(())
}

#[test]
fn a_shot_that_comes_after_the_programs_end_is_not_skipped_in_silence() {
    let done = output(&["tetris", "--script", "-"], "key f10\ntick\nshot late.png\n");
    let note = String::from_utf8_lossy(&done.stderr);
    assert!(
        done.status.success() && note.contains("line 3") && note.contains("late.png"),
        "{note}"
    );
}

#[test]
fn terminal_escapes_in_a_name_reach_stderr_as_text() {
    let name = "\u{1b}]0;title\u{7}\u{9b}2J";
    for args in
        [&["--script", name][..], &["draw", name], &["levels", name], &["run", name], &[name]]
    {
        let message = refusal(args, "");
        assert!(!message.contains(['\u{1b}', '\u{7}', '\u{9b}']), "{message:?}");
    }
}

#[test]
fn the_sound_is_saved_for_as_long_as_the_run_and_never_over_its_script() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("out.wav");
    states(&["tetris", "--sound", text(&path)], "wait 1500");
    let sound = hound::WavReader::open(&path).unwrap();
    assert_eq!(2 * sound.duration(), 3 * sound.spec().sample_rate);
    assert!(refusal(&["--script", text(&path), "--sound", text(&path)], "").contains("is read"));
    assert!(refusal(&["--script", "-", "--sound", "no/folder.wav"], "").contains("no/folder.wav"));
}

/// `vgahi draw -o`, for a script that earns a warning, over a picture that holds "old".
fn draw_over_a_picture(folder: &std::path::Path, mut vgahi: Command) -> (bool, Vec<u8>) {
    std::fs::write(folder.join("in.bgi"), "setcolor(99); setfillstyle(99, 1);").unwrap();
    std::fs::write(folder.join("out.png"), "old").unwrap();
    let status = vgahi.args(["draw", "in.bgi", "-o", "out.png"]).current_dir(folder).status();
    (status.unwrap().success(), std::fs::read(folder.join("out.png")).unwrap())
}

#[test]
fn a_picture_is_saved_though_nobody_reads_the_warnings() {
    let (folder, mut vgahi) = (tempfile::tempdir().unwrap(), Command::new(VGAHI));
    vgahi.stderr(std::io::pipe().unwrap().1);
    let (succeeded, picture) = draw_over_a_picture(folder.path(), vgahi);
    assert!(succeeded && picture.starts_with(b"\x89PNG"));
}

#[test]
#[cfg(unix)]
fn a_full_disk_leaves_the_old_picture() {
    let (folder, mut vgahi) = (tempfile::tempdir().unwrap(), Command::new("sh"));
    vgahi.args(["-c", r#"trap "" XFSZ; ulimit -f 0; exec "$0" "$@" 2>/dev/null"#, VGAHI]);
    assert_eq!(draw_over_a_picture(folder.path(), vgahi), (false, b"old".to_vec()));
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 2);
}

#[test]
fn a_recording_replays_to_the_same_frame_without_its_seed_or_its_saves() {
    let folder = tempfile::tempdir().unwrap();
    let (data, recording) = (folder.path().join("data"), folder.path().join("recording.txt"));
    let args = ["tetris", "--rules", "modern", "--data-dir", text(&data)];
    states(&args, "key f4;key up;key A;key enter;key p;key space;key space");

    let script = random_script(3, 400, "left right up down space c");
    let played = frame(&[&args[..], &["--record", text(&recording)]].concat(), &script);
    let replayed = frame(&args[..3], &std::fs::read_to_string(recording).unwrap());
    assert!(played == replayed);
}
