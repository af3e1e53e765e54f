//! The machine as a program sees it, and input scripts as a user writes them.

use std::cell::Cell;
use std::rc::Rc;

use crate::common::{frame, random_script, refusal, run, states, text};
use vgahi::prelude::*;

/// The colours in a cell of the console, whose columns and rows count from 1.
fn colors_in_cell(pc: &Pc, column: i32, row: i32) -> Vec<Color> {
    let pixels = (0..128).map(|at| pc.getpixel(column * 8 - 8 + at % 8, row * 16 - 16 + at / 8));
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
    for rows in [25, 30] {
        pc.print(&format!("\n█{}", "\n".repeat(rows as usize - 1)));
        assert_eq!((pc.wherex(), pc.wherey()), (1, rows));
        assert_eq!(colors_in_cell(&pc, 1, 1), [LIGHTGRAY]);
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
    assert_eq!(play("# start\rkey space\rkey space\r\rtick 30\rstate\r"), clean);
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
