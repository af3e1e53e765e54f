//! `vgahi study`: stops, variables and origins, in both directions.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::common::{VGAHI, refusal, state, states, text};
use crate::{Source, edited, field, frames};

const TETRIS_C: &str = include_str!("../../src/lessons/tetris.c");
const TETRIS_RS: &str = include_str!("../../src/lessons/tetris.rs");

const PROGRAM: &str = "#include <graphics.h>
int total, grid[3][2];
int twice(int n)
{
    return n * 2;
}
main()
{
    int driver = DETECT, mode, i;
    initgraph(&driver, &mode, \"\");
    for (i = 1; i < 4; i++) {
        putpixel(twice(i), 5, RED);
        total += i; grid[i - 1][1] = i;
    }
    bar(100, 100, 110, 110);
    getch();
}
";

/// The state after each of the steps, which are parted by commas.
fn after_each(args: &[&str], steps: &str) -> Vec<Value> {
    states(
        &[&["study", "--seed", "1"], args].concat(),
        &format!("{};state", steps.replace(',', ";state;")),
    )
}

fn keys(names: &str) -> String {
    Vec::from_iter(names.split(' ').map(|name| format!("key {name}"))).join(",")
}

fn line_of(source: &str, text: &str) -> usize {
    source.lines().position(|line| line.contains(text)).unwrap() + 1
}

fn variable(states: &[Value], name: &str) -> Vec<Value> {
    states.iter().map(|state| state["variables"][name].clone()).collect()
}

#[test]
fn f7_goes_into_calls_f8_over_them_and_shift_retraces_both() {
    let source = Source::new(PROGRAM);
    let seen = after_each(
        &[source.path(), "--break", "12"],
        &keys("f9 f7 f7 shift+f7 shift+f7 f8 f8 shift+f8 shift+f8"),
    );
    assert_eq!(field(&seen, "line"), [12, 5, 13, 5, 12, 13, 11, 13, 12]);
    assert_eq!(seen[1]["calls"], json!(["twice", "main"]));
    assert_eq!(variable(&seen[5..], "total"), ["0", "1", "0", "0"]);
}

#[test]
fn it_opens_stopped_and_goes_back_no_further_than_that() {
    let source = Source::new(PROGRAM);
    let seen = after_each(&[source.path()], "tick 3,key f8,key shift+f9,key shift+f7");
    assert_eq!(field(&seen, "line"), [9, 10, 9, 9]);
    assert!(field(&seen, "stopped") == [true; 4] && field(&seen, "ticks") == [0; 4]);
}

#[test]
fn breakpoints_and_the_cursor_stop_a_run_in_both_directions() {
    let source = Source::new(PROGRAM);
    let steps = "key ctrl+f;type n * 2;key enter;key f2;key f9,key f9,key shift+f9,key f2;\
        key ctrl+f;type BAR(;key enter;key f4,key up;key up;key shift+f4";
    let seen = after_each(&[source.path()], steps);
    assert_eq!(field(&seen, "line"), [5, 5, 5, 15, 13]);
    assert_eq!(variable(&seen[..3], "n"), ["1", "2", "1"]);
    assert_eq!(variable(&seen[3..], "total"), ["6", "3"]);
    assert!(
        refusal(&["study", source.path(), "--break", "2", "--script", "-"], "").contains(":2: ")
    );
}

#[test]
fn a_click_on_a_number_sets_a_breakpoint_and_one_on_a_pixel_finds_its_moment() {
    let source = Source::new(PROGRAM);
    // The screen is 480 pixels wide, at (795,32).
    let steps = "click 20 104,key f9,key f2;key f9,key f8;click 874 111,key enter";
    let seen = after_each(&[source.path()], steps);
    assert_eq!(seen[0]["breakpoints"], json!([5]));
    assert_eq!(field(&seen[1..], "line"), [5, 16, 16, 15]);
    assert_eq!(seen[3]["cursor"], 15);
}

#[test]
fn a_watch_stops_after_a_change_and_going_back_before_it() {
    let source = Source::new(PROGRAM);
    let on_total = "key tab;key down;key down;key down;key f2;key f9,key f9,key shift+f9";
    let seen = after_each(&[source.path()], on_total);
    assert_eq!(variable(&seen, "total"), ["1", "3", "1"]);
    assert!(seen[1]["message"].as_str().unwrap().ends_with(":13 changes total from 1 to 3."));

    let seen = after_each(&[source.path()], "key tab;key end;key right;key f2;key f9");
    assert!(seen[0]["message"].as_str().unwrap().contains("grid[2][1] from 0 to 3"), "{seen:?}");
}

#[test]
fn values_read_as_c_writes_them() {
    let source = Source::new(
        "struct point { int x; unsigned flag : 1; } p = {-3, 1}, *q = &p;
        char name[8] = \"a\\n\", letter = 'z';
        float f = 0.1; long big[2] = {70000};
        main() { int f = 2; { int hidden = 3; }
            f++; }",
    );
    let seen = after_each(&[source.path()], "key f8");
    let names = ["p", "name", "letter", "big", "f", "hidden"];
    assert_eq!(
        json!(names.map(|name| &seen[0]["variables"][name])),
        json!(["{-3, 1}", "\"a\\n\"", "122 'z'", "{70000, 0}", "2", null])
    );
    let seen =
        after_each(&[source.path()], "key tab;key down;key down;key down;key enter;key down");
    assert!(seen[0]["message"].as_str().unwrap().ends_with("q->x = -3"), "{seen:?}");
}

#[test]
fn a_method_is_stepped_into_in_the_file_that_holds_it() {
    let source = Source::new("");
    let [main, header] = ["MAIN.CPP", "BALL.H"].map(|name| source.folder().join(name));
    fs::write(header, "class Ball {\npublic:\nint x;\nvoid move(int by) {\nx += by;\n}\n};")
        .unwrap();
    fs::write(&main, "#include \"ball.h\"\nint main() {\nBall b; b.x = 4;\nb.move(3);\n}").unwrap();
    let seen = after_each(&[text(&main), "--break", "4"], "key f9;key f7,key f7;key f7");
    assert!(seen[0]["file"].as_str().unwrap().ends_with("BALL.H"));
    assert_eq!(field(&seen, "function"), ["Ball::move", "main"]);
    assert_eq!((&seen[0]["line"], &seen[0]["variables"]["by"]), (&json!(5), &json!("3")));
    assert_eq!(seen[1]["variables"]["b"], "{7}");
}

#[test]
fn a_mistake_stops_on_its_line_with_its_variables() {
    let source = Source::new(
        "int a[4];\nmain() {\nint i, zero = 0;\nfor (i = 0; i <= 4; i++)\na[i] = 1;\ni /= zero;\n}",
    );
    let seen = after_each(&[source.path()], &keys("f9 f9 f9 shift+f9"));
    assert_eq!(field(&seen, "line"), [5, 6, 6, 5]);
    assert_eq!(variable(&seen, "i"), ["4", "5", "5", "4"]);
    assert!(seen[1]["message"].as_str().unwrap().contains("zero"), "{seen:?}");
}

#[test]
fn a_step_waits_for_a_key_but_not_for_a_poll() {
    let source = Source::new(
        "main() {\nint a = kbhit();\nint b = getch();\nb++;\nfor (;;) delay(60000);\n}",
    );
    let seen = after_each(&[source.path()], "key f8,key f8,key x,key f9;key f8");
    assert_eq!(field(&seen, "stopped"), [true, false, true, true]);
    assert_eq!(field(&seen[..3], "line"), [3, 3, 4]);
    assert_eq!(variable(&seen[2..], "b"), ["120", "121"]);
}

#[test]
fn a_replay_writes_no_file_twice_and_a_new_future_writes_its_own() {
    let source = Source::new(
        "#include <stdio.h>
        main() { for (;;) {
            int key = getch();
            FILE *log = fopen(\"LOG.TXT\", \"a\");
            fputc(key, log); fclose(log);
        } }",
    );
    let log_after = |script: &str| {
        let (folder, lines) = (source.folder(), source.folder().join("script"));
        fs::remove_file(folder.join("LOG.TXT")).ok();
        fs::write(&lines, script.replace(';', "\n")).unwrap();
        let args = ["study", source.path(), "--script", text(&lines)];
        assert!(Command::new(VGAHI).args(args).current_dir(folder).status().unwrap().success());
        fs::read_to_string(folder.join("LOG.TXT")).unwrap()
    };
    let there_and_back = "key f9;type ab;key f8;key shift+f9;key f9;key f8;key shift+f9";
    assert_eq!(log_after(&format!("{there_and_back};key f9;key c")), "abc");
    assert!(log_after(&format!("{there_and_back};key x;key f9;tick")).ends_with('x'));
}

#[test]
fn the_port_keeps_up_call_for_call_and_both_sides_tell_what_drew_a_pixel() {
    let bar = line_of(TETRIS_C, "bar(left + 1").to_string();
    let script = "key f9;key space;state;origin 165 85;key f9;origin 165 85;origin 181 85";
    let seen = states(&["study", "tetris", "--break", &bar], script);
    let port = json!({ "file": "tetris.rs", "line": line_of(TETRIS_RS, "bar(left + 1") });
    assert_eq!((&seen[0]["port"], &seen[0]["differing"]), (&port, &json!(0)));
    assert_eq!(seen[2]["port"], port);
    assert_eq!(seen[2]["c"]["line"].to_string(), bar);
    assert_eq!(seen[1], seen[3]);
    assert_eq!(seen[3]["c"]["line"], line_of(TETRIS_C, "bar(160, 80"));
}

#[test]
fn f6_goes_to_the_first_call_that_differed() {
    let source = Source::new(&edited(TETRIS_C, "case Right: *x += 1;", "case Right: *x += 2;"));
    let play = "key f9;key space;key space;tick 50;key left;tick 30;key right;tick 90;key left";
    let seen = after_each(&[source.path(), "tetris"], &format!("{play};key f8,key f6,key f8"));
    assert_eq!(seen[1]["calls"], json!(["DrawBlock", "DrawShape", "Move", "Play", "main"]));
    assert_eq!((&seen[1]["ticks"], &seen[1]["differing"]), (&json!(80), &json!(0)));
    assert!(seen[0]["differing"] != 0 && seen[2]["differing"] != 0);
}

#[test]
fn other_input_in_the_past_gives_what_it_would_have_given_then() {
    let start = "key f9;key space;key space;tick 30;key left;tick 700";
    let detour = "key right;tick 25;key f8;key f5;key shift+f7;key shift+f7";
    let went_back = format!("{start};{detour};key up;key f9;tick 60");
    let seen = [went_back, format!("{start};key up;tick 60")].map(|script| {
        let args = ["study", "tetris", "--seed", "1"];
        let mut state = state(&args, &script);
        state["cursor"].take();
        (frames(&args, &[&script]), state)
    });
    assert!(seen[0] == seen[1], "{:?}", seen.map(|seen| seen.1));
    assert_eq!(seen[0].1["differing"], 0);
}

#[test]
fn a_saved_source_is_built_again_and_keeps_its_breakpoints() {
    let source = Source::new(PROGRAM);
    let mut command = Command::new(VGAHI);
    command.args(["study", source.path(), "--break", "15", "--script", "-"]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut state_after = |script: &str| -> Value {
        writeln!(child.stdin.as_ref().unwrap(), "{script}\nstate").unwrap();
        serde_json::from_str(&lines.next().unwrap().unwrap()).unwrap()
    };
    assert_eq!(state_after("key f9")["variables"]["total"], "6");
    fs::write(source.path(), "main() { oops").unwrap();
    assert!(state_after("tick")["message"].as_str().unwrap().contains("does not build"));
    fs::write(source.path(), format!("\n\n{}", edited(PROGRAM, "i < 4", "i < 3"))).unwrap();
    let state = state_after("tick\nkey f9");
    assert_eq!((&state["line"], &state["variables"]["total"]), (&json!(17), &json!("3")));
    drop(child.stdin.take());
    assert!(child.wait().unwrap().success());
}
