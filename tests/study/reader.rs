//! The screen that shows the sources.

use std::process::Command;

use crate::common::{Frame, VGAHI, frame, random_script, states, text};
use crate::frames;

fn reader(name: &str, script: &str) -> Frame {
    frame(&["lesson", name, "--source"], script)
}

#[test]
fn a_program_that_ends_gives_way_to_its_sources() {
    let endings = [
        ("1", "key left".to_owned()),
        ("2", "key esc".to_owned()),
        ("3", "key esc".to_owned()),
        ("4", "key esc".to_owned()),
        ("5", "tick 40;key esc".to_owned()),
        ("6", "key space;".repeat(19)),
        ("tetris", "key space;key space;key esc;key esc".to_owned()),
        ("mines", "key q;key enter".to_owned()),
    ];
    for (name, ending) in endings {
        assert!(frame(&["lesson", name], &ending) == reader(name, ""), "{name}");
    }
    assert!(states(&["lesson", "4"], "key esc;key esc;state").is_empty());
}

#[test]
fn f10_or_a_click_breaks_off_a_program() {
    let runs: &[&str] = if cfg!(unix) { &["key enter", "key c"] } else { &["key enter"] };
    for (name, interruption) in [("5", "key f10"), ("mines", "click 300 300")] {
        for run in runs {
            let script = format!("{run};tick 3;{interruption};key down");
            assert!(reader(name, &script) == reader(name, "key down"), "{name}: {script}");
        }
    }
}

#[test]
fn the_launchers_last_card_opens_it_and_it_runs_the_rust() {
    let steps = ["key left", "key enter", "key 4;key enter;key up", "key esc;key esc"];
    let seen = frames(&[], &steps);
    assert!(seen[1] == reader("1", ""));
    assert!(seen[2] == frame(&["lesson", "4"], "key up"));
    assert!(seen[3] == seen[0]);
}

#[test]
fn the_mouse_does_what_the_keys_do() {
    let start = reader("6", "");
    for (mouse, keys) in [
        ("click 520 8", "key right"),
        ("click 600 8", "key M"),
        ("click 160 24", "key tab"),
        ("click 480 24", "key tab;key tab"),
        ("click 150 470", "key enter"),
        ("wheel -1", "key down;key down;key down"),
        ("click 636 432", "key down"),
        ("click 636 400", "key pgdn"),
        ("move 636 60;press left;move 500 479;release left;move 636 60", "key end"),
    ] {
        let by_keys = reader("6", keys);
        assert!(reader("6", mouse) == by_keys && by_keys != start, "{mouse}");
    }
    assert!(reader("6", "key end;key down;wheel 999;key up") == start);
}

#[test]
fn without_a_compiler_it_says_so_and_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    let [script, told, after] = ["script", "told", "after"].map(|name| folder.path().join(name));
    let lines = format!("key c\nshot {}.png\nkey enter\nshot {}.png", text(&told), text(&after));
    std::fs::write(&script, lines).unwrap();
    let mut command = Command::new(VGAHI);
    command.args(["lesson", "4", "--source", "--script", text(&script)]);
    assert!(command.env("CC", folder.path().join("missing")).status().unwrap().success());
    let [told, after] = [told, after].map(|path| Frame::load(&path.with_extension("png")));
    assert!(after == reader("4", "") && told != after);
}

#[test]
fn random_input_leaves_it_in_order() {
    let script = random_script(1, 150, "left right up down pgup pgdn home end tab space t m 6");
    // These would run a lesson, or open the help.
    let script = script.replace("key enter", "").replace("key f1", "");
    let whole_c = reader("4", "key tab");
    let views =
        frames(&["lesson", "1", "--source"], &[&format!("{script}key 4"), "key tab", "key tab"]);
    assert!(views.contains(&whole_c));
}
