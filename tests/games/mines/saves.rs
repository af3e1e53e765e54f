//! Saves and best times.

use std::fs;
use std::path::Path;

use serde_json::json;

use crate::common::{state, states, text};
use crate::mines::*;

fn read(path: &Path) -> Value {
    serde_json::from_str(&fs::read_to_string(path).unwrap()).unwrap()
}

#[test]
fn a_game_comes_back_with_its_time_and_its_history() {
    let folder = tempfile::tempdir().unwrap();
    let plain = ["mines", "--data-dir", text(folder.path())];
    let begun = [&plain[..], &["--size", "20x10", "--no-guess", "--seed", "2"]].concat();
    let left = states(&begun, "key enter;tick 30;key f5;key enter;state;key u;state");
    let back = states(&plain, "state;key r;state");
    for field in ["board", "mines", "no_guess", "ticks", "assisted"] {
        assert_eq!((&back[0][field], &back[1][field]), (&left[1][field], &left[0][field]));
    }
}

#[test]
fn each_board_keeps_its_own_game_and_f4_is_remembered() {
    let folder = tempfile::tempdir().unwrap();
    let plain = ["mines", "--data-dir", text(folder.path())];
    let seeded = [&plain[..], &["--seed", "1"]].concat();
    let script = "key enter;state;key f4;key right;key enter;state;key f4;key left;key enter;state;\
                  key f4;key down;key 1;key 2;key enter";
    let seen = states(&seeded, script);
    assert_eq!((cells(&seen[1], "*").len(), rows(&seen[2])), (256, rows(&seen[0])));
    assert_eq!(rows(&state(&seeded, "")), ["************"; 9]);
}

#[test]
fn f4_starts_a_custom_board_from_the_level_that_was_picked() {
    let expert_but_narrower = "key f4;key left;key left;key down;key left;key enter";
    let game = state(&["mines"], expert_but_narrower);
    assert_eq!((cells(&game, "*").len(), &game["mines"]), (29 * 16, &json!(99)));
}

#[test]
fn a_tampered_save_is_set_aside() {
    let tamperings = [
        ("/setup/width", json!(5000)),
        ("/setup/mines", json!(11)),
        ("/deal", json!(null)),
        ("/deal/rows/0", json!("M.......é")),
        ("/deal/rows/0", json!("M")),
        ("/deal/first", json!([0, 0])),
        ("/moves/0", json!({ "open": [9, 0] })),
        ("/moves", json!([{ "open": [4, 4] }, { "flag": [4, 4] }])),
        ("/moves", json!([{ "open": [4, 4] }, { "open": [0, 0] }])),
        ("/undone", json!([{ "flag": [0, 99] }])),
        ("/ticks", json!(-1)),
    ];
    for (field, value) in tamperings {
        let folder = tempfile::tempdir().unwrap();
        let plain = ["mines", "--data-dir", text(folder.path())];
        state(&[&plain[..], &["--seed", "1"]].concat(), "key enter");
        let path = folder.path().join("mines/saves/9x9-10.json");
        let mut save = read(&path);
        *save.pointer_mut(&format!("/data/game{field}")).unwrap() = value;
        fs::write(&path, save.to_string()).unwrap();
        let opened = state(&plain, "");
        assert_eq!(cells(&opened, "*").len(), 81, "{field}");
        assert!(message(&opened).contains("damaged"), "{field}: {}", message(&opened));
    }
}

#[test]
fn a_win_is_scored_with_its_3bv_and_honest_times_come_first() {
    let folder = tempfile::tempdir().unwrap();
    let args = [BEGINNER, &["--data-dir", text(folder.path())]].concat();
    let clear = typed(&layout(BEGINNER).1);
    let won = state(&args, &format!("key enter;tick 182;{clear}"));
    assert!(message(&won).contains("best result"), "{won}");
    let watched = state(BEGINNER, &format!("key enter;{clear}key f5;key f6;key x"));
    assert_eq!(watched["assisted"], false);
    for help in ["key f5", "key o", "key f6;key x", "key u;key r", "key g;key enter"] {
        assert_eq!(state(&args, &format!("key enter;{help};{clear}"))["status"], "won");
    }
    let scores = read(&folder.path().join("mines/scores.json"));
    let table = scores["data"]["Beginner"].as_array().unwrap();
    let marks: Vec<_> = table.iter().map(|entry| entry["assisted"].clone()).collect();
    assert_eq!(marks, [false, true, true, true, true, true]);
}

#[test]
fn times_are_ranked_to_the_millisecond_among_those_of_the_first_release() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mines/scores.json");
    let old = json!({ "name": "Ada", "id": 1, "rank": -182, "result": "10.00 s", "detail": "", "assisted": false });
    fs::create_dir(folder.path().join("mines")).unwrap();
    fs::write(&path, json!({ "format": 1, "data": { "Beginner": [old] } }).to_string()).unwrap();
    let args = [BEGINNER, &["--data-dir", text(folder.path())]].concat();
    let clear = typed(&layout(BEGINNER).1);
    for ms in [9002, 11000, 9001] {
        assert_eq!(state(&args, &format!("key enter;wait {ms};{clear}"))["millis"], ms);
    }
    let table = read(&path)["data"]["Beginner"].take();
    let times = Vec::from_iter(table.as_array().unwrap().iter().map(|line| &line["result"]));
    assert_eq!(times, ["9.001 s", "9.002 s", "10.00 s", "11.000 s"]);
}

#[test]
fn efficiency_counts_every_click_across_a_break() {
    let folder = tempfile::tempdir().unwrap();
    let plain = ["mines", "--data-dir", text(folder.path())];
    state(
        &[&plain[..], &["--seed", "1"]].concat(),
        &format!("key enter;wait 1234;key enter;{}", keys("1 1f")),
    );
    let won = state(&plain, &typed(&layout(BEGINNER).1));
    let clicks = won["clicks"].as_f64().unwrap();
    assert_eq!((clicks, &won["millis"]), (3.0 + 71.0, &json!(1234)));
    assert!((won["efficiency"].as_f64().unwrap() - 2900.0 / clicks).abs() < 1e-9);
}

#[test]
fn custom_numbers_survive_a_look_at_the_levels() {
    let custom = "key f4;key down;type 12;key up;";
    let in_one_form = format!("{custom}key left;key left;key right;key right;key enter");
    let later = format!("{custom}key enter;key f4;key left;key enter;key f4;key right;key enter");
    for script in [in_one_form, later] {
        assert_eq!(rows(&state(BEGINNER, &script)), ["************"; 9], "{script}");
    }
}
