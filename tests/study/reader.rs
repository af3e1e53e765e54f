//! The view that shows the sources alone.

use crate::common::{Frame, frame, state, states};
use crate::frames;

fn reader(name: &str, script: &str) -> Frame {
    frame(&["lesson", name, "--source"], script)
}

fn top_line(name: &str, script: &str) -> u64 {
    state(&["lesson", name, "--source"], script)["cursor"].as_u64().unwrap()
}

#[test]
fn a_program_that_ends_gives_way_to_its_sources() {
    let endings = [
        ("1", "key left".to_owned()),
        ("5", "tick 40;key esc".to_owned()),
        ("6", "key space;".repeat(19)),
        ("tetris", "key space;key space;key esc;key esc".to_owned()),
        ("mines", "key q;key enter".to_owned()),
        ("2048", "key esc".to_owned()),
    ];
    for (name, ending) in endings {
        assert!(frame(&["lesson", name], &ending) == reader(name, ""), "{name}");
    }
    assert!(states(&["lesson", "4"], "key esc;key esc;state").is_empty());
}

#[test]
fn either_twin_runs_alone_until_it_ends_or_is_broken_off() {
    let (page, run) = (reader("5", "key down"), frame(&["lesson", "5"], "tick 40"));
    for (start, end) in [("key enter", "key f10"), ("key c", "click 300 300"), ("key C", "key esc")]
    {
        let steps = [format!("{start};tick 40"), format!("{end};key down")];
        let seen = frames(&["lesson", "5", "--source"], &steps);
        assert!(seen[0] == run && seen[1] == page, "{start}");
    }
}

#[test]
fn hiding_a_column_keeps_the_place() {
    let paged = "key pgdn;key pgdn;key pgdn";
    let line = top_line("tetris", paged);
    assert!(line > 60 && top_line("tetris", &format!("{paged};key tab")) == line);
    assert!(top_line("tetris", &format!("{paged};key tab;key tab")) > 60);
    assert!(
        reader("tetris", &format!("{paged};key tab;key tab;key tab")) == reader("tetris", paged)
    );
}

#[test]
fn a_function_is_found_by_its_name_and_its_twin_is_level_with_it() {
    let chosen = "key f3;type rowfull;key enter";
    let sources =
        [include_str!("../../src/lessons/tetris.c"), include_str!("../../src/lessons/tetris.rs")];
    for (source, script, name) in [(0, "", "int RowFull("), (1, "key tab;key tab", "fn row_full(")]
    {
        let line = top_line("tetris", &format!("{chosen};{script}"));
        assert!(sources[source].lines().nth(line as usize - 1).unwrap().starts_with(name));
    }
}

#[test]
fn the_mouse_does_what_the_keys_do() {
    let start = reader("6", "");
    for (mouse, keys) in [
        ("click 12 8", "key 1"),
        ("click 160 24", "key tab"),
        ("click 480 24", "key tab;key tab"),
        ("click 150 470", "key enter"),
        ("wheel -1", "key down;key down;key down"),
        ("move 636 60;press left;move 500 479;release left;move 636 60", "key end"),
    ] {
        let by_keys = reader("6", keys);
        assert!(reader("6", mouse) == by_keys && by_keys != start, "{mouse}");
    }
    assert!(reader("6", "key end;key down;wheel 999;key up;key right;key left") == start);
}

#[test]
fn the_launcher_opens_the_study_view_and_takes_over_again() {
    let seen = states(&[], "key 6;type tetris;key enter;state;key esc;state");
    assert_eq!((&seen[0]["file"], &seen[0]["function"]), (&"tetris.c".into(), &"main".into()));
    assert!(seen[1]["file"].is_null());
}
