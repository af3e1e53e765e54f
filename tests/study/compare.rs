//! `vgahi compare`, and `--trace`.

use std::fs;
use std::path::Path;

use serde_json::Value;
use tempfile::{TempDir, tempdir};

use crate::common::{self, Frame, text};
use crate::{Source, edited, field};

const LESSON4: &str = include_str!("../../src/lessons/lesson4.c");
const TETRIS: &str = include_str!("../../src/lessons/tetris.c");

/// What a scripted comparison printed, and whether it succeeded.
struct Verdict {
    same: bool,
    lines: Vec<String>,
    states: Vec<Value>,
    errors: String,
}

fn compare(args: &[&str], script: &str) -> Verdict {
    let args = [&["compare", "--seed", "5", "--script", "-"], args].concat();
    let done = common::output(&args, &script.replace(';', "\n"));
    let printed = String::from_utf8(done.stdout).unwrap();
    let (states, lines): (Vec<_>, _) =
        printed.lines().map(str::to_owned).partition(|line| line.starts_with('{'));
    let states = states.iter().map(|line| serde_json::from_str(line).unwrap()).collect();
    let errors = String::from_utf8(done.stderr).unwrap();
    Verdict { same: done.status.success(), lines, states, errors }
}

fn compare_source(source: &str, port: &str, script: &str) -> Verdict {
    compare(&[Source::new(source).path(), port], script)
}

fn path_in(folder: &TempDir, name: &str) -> String {
    text(&folder.path().join(name)).to_owned()
}

#[test]
fn each_game_agrees_with_its_twin_under_random_keys() {
    for (game, keys) in [
        ("tetris", "left right up down down down end"),
        ("mines", "1 5 9 0 enter backspace"),
        ("sokoban", "left right up down g"),
        ("2048", "left right up down"),
        ("gobang", "left right up down space space u"),
    ] {
        // Less the function keys, one of which would pause the comparison.
        let play = common::random_script(1, 200, keys).replace("key f", "# key f");
        let verdict = compare(&[game], &format!("key space;key space;{play};tick 50"));
        assert!(verdict.same && verdict.lines.len() == 1, "{game}: {:?}", verdict.lines);
    }
}

#[test]
fn two_c_programs_are_compared_in_any_mode_on_the_page_that_is_shown() {
    let program = |body: &str| {
        Source::new(&format!(
            "#include <graphics.h>\n#include <conio.h>\n\
            main() {{ int driver = EGA, mode = EGAHI; {body} getch(); }}"
        ))
    };
    let ega = "initgraph(&driver, &mode, \"\");";
    let hidden = format!("{ega} setactivepage(1); bar(0, 0, 9, 9);");
    for (left, right, is_same) in [
        (ega, &*hidden, true),
        (ega, &format!("{hidden} setvisualpage(1);"), false),
        ("cputs(\"ab\");", "gotoxy(2, 1); putch('b'); gotoxy(1, 1); putch('a');", true),
        ("cputs(\"ab\");", "textmode(C40); cputs(\"ab\");", false),
    ] {
        let verdict = compare(&[program(left).path(), "--with", program(right).path()], "tick 3");
        assert!(
            verdict.same == is_same && verdict.errors.is_empty(),
            "{right}: {}",
            verdict.errors
        );
    }
}

#[test]
fn a_difference_is_placed_and_fails_even_after_closegraph() {
    let source = edited(LESSON4, "YELLOW", "GREEN");
    let verdict = compare_source(&source, "lesson4", "key left;key esc");
    let end = verdict.lines.last().unwrap();
    assert!(!verdict.same && end.starts_with("tick 0, key 2, the end: "), "{end}");
    assert!(end.ends_with("is #00AA00 in C and #FFFF55 in the port"), "{end}");
}

#[test]
fn the_margins_of_a_tetris_count_in_study_and_not_in_compare() {
    let signed = edited(TETRIS, "    Welcome();", "    Welcome(); putpixel(159, 80, RED);");
    let source = Source::new(&signed);
    assert!(compare(&[source.path(), "tetris"], "key space;tick").same);
    assert_eq!(
        common::state(&["study", source.path(), "tetris"], "key f9;key space")["differing"],
        1
    );
}

#[test]
fn a_long_difference_takes_few_lines() {
    let source = edited(LESSON4, "YELLOW", "GREEN");
    let verdict = compare_source(&source, "lesson4", &"key left;key right;".repeat(50));
    assert_eq!(verdict.lines.len(), 12, "{:?}", verdict.lines);
}

/// The other side must be given the ticks that pass in a delay, or its pieces would fall later.
#[test]
fn a_program_that_delays_stays_in_step() {
    let slow = format!("#define bioskey(n) slow_key(n)\n{TETRIS}");
    let slow = edited(&slow, "#include <bios.h>", "")
        + "\n#undef bioskey\nint slow_key(int n) { if (n == 1) delay(30); return bioskey(n); }\n";
    let verdict = compare_source(&slow, "tetris", "key space;key space;wait 30 900;state");
    assert!(verdict.same, "{:?} {}", verdict.lines, verdict.errors);
    assert!(verdict.states[0]["ticks"].as_u64() > Some(800), "{:?}", verdict.states);
}

#[test]
fn a_program_that_never_reads_input_is_ended_by_the_script() {
    let verdict = compare_source("main() { for (;;) delay(1000); }", "lesson4", "key left;state");
    assert!(!verdict.same && verdict.errors.is_empty(), "{}", verdict.errors);
    assert_eq!(field(&verdict.states, "keys"), [1]);
}

#[test]
fn a_crash_is_told_and_fails() {
    let verdict = compare_source("main() { int zero = 0; return 1 / zero; }", "lesson1", "tick");
    assert!(!verdict.same && verdict.errors.contains("MINE.C:1: "));
    assert!(verdict.lines.contains(&"only MINE.C has ended".to_owned()), "{:?}", verdict.lines);
}

#[test]
fn a_pause_stops_time_but_not_keys_and_steps_move_it() {
    let script = "key space;key space;tick 2;key f8;tick 50;key left;state;\
        key f8;key f8;tick 50;state;key f7;tick 50;state;key f9;tick 5;state;\
        click 20 680;tick 5;state";
    let verdict = compare(&["tetris"], script);
    // The piece first falls at the 21st tick.
    assert_eq!(field(&verdict.states, "ticks"), [2, 4, 21, 26, 26]);
    assert_eq!(field(&verdict.states, "paused"), [true, true, true, false, true]);
    assert!(verdict.same && field(&verdict.states, "keys") == [3; 5]);
}

#[test]
fn f4_runs_until_the_screens_part() {
    let source = edited(LESSON4, "case VK_LEFT", "case VK_HOME_INSTEAD");
    let source = format!("#define VK_HOME_INSTEAD 0x4700\n{source}");
    let script = "key f8;key f4;key right;tick 3;state;key left;tick 3;state";
    let verdict = compare_source(&source, "lesson4", script);
    assert_eq!(field(&verdict.states, "paused"), [false, true], "{}", verdict.errors);
    assert_eq!(field(&verdict.states, "ticks"), [3, 3]);
}

fn redraw(trace: &str) -> Frame {
    let picture = format!("{trace}.png");
    common::run(&["draw", trace, "-o", &picture], "");
    Frame::load(Path::new(&picture))
}

#[test]
fn both_traces_and_the_picture_show_what_was_on_the_screens() {
    let folder = tempdir().unwrap();
    let [c, port, shot, window] =
        ["c.bgi", "port.bgi", "shot.png", "window.png"].map(|name| path_in(&folder, name));
    let args = ["lesson4", "--trace", &c, "--trace-port", &port, "-o", &window];
    assert!(compare(&args, &format!("key left;key up;shot {shot}")).same);
    let shown = Frame::load(Path::new(&shot));
    assert!(shown.0.contains(&14) && redraw(&c) == shown && redraw(&port) == shown);

    let file = std::io::Cursor::new(fs::read(window).unwrap());
    let mut reader = png::Decoder::new(file).read_info().unwrap();
    let mut pixels = vec![0; 1280 * 688];
    reader.next_frame(&mut pixels).unwrap();
    for left in [0, 640] {
        let half = pixels.chunks(1280).take(480).flat_map(|row| &row[left..left + 640]);
        assert!(half.eq(&shown.0));
    }
}

#[test]
fn a_trace_ends_on_the_picture_that_closegraph_wiped() {
    let folder = tempdir().unwrap();
    let [trace, shot] = ["c.bgi", "shot.png"].map(|name| path_in(&folder, name));
    assert!(compare(&["lesson1", "--trace", &trace], &format!("shot {shot};key enter")).same);
    assert!(redraw(&trace) == Frame::load(Path::new(&shot)));
}

#[test]
fn a_trace_of_each_game_redraws_its_frame() {
    let play = "key space;key space;key left;key up;key down;tick 30;click 300 200;key f1";
    for game in ["", "tetris", "tetris --rules modern", "sokoban", "mines", "2048", "gobang"] {
        let folder = tempdir().unwrap();
        let trace = path_in(&folder, "trace.bgi");
        let args =
            Vec::from_iter(game.split_whitespace().chain(["--seed", "1", "--trace", &trace]));
        assert!(common::frame(&args, play) == redraw(&trace), "{game}");
    }
}

#[test]
fn bad_arguments_are_refused_and_no_file_is_lost() {
    let folder = tempdir().unwrap();
    let [source, out, nowhere] = ["a.c", "out", "no/such"].map(|name| path_in(&folder, name));
    fs::write(&source, LESSON4).unwrap();
    for (args, cause) in [
        (&[][..], "name a port: lesson1"),
        (&[&*source], "no port called"),
        (&[&nowhere, "tetris"], "no/such"),
        (&[&source, "lesson4", "--trace", &source], "cannot be written to as well"),
        (&[&source, "lesson4", "-o", &source], "cannot be written to as well"),
        (&["lesson4", "--trace", &out, "--trace-port", &out], "two outputs"),
        (&["lesson4", "--trace-port", &nowhere], "cannot trace to"),
    ] {
        let verdict = compare(args, "tick");
        assert!(!verdict.same && verdict.errors.contains(cause), "{args:?}: {}", verdict.errors);
        assert!(verdict.lines.is_empty(), "{:?}", verdict.lines);
    }
    assert_eq!(fs::read_to_string(source).unwrap(), LESSON4);
}
