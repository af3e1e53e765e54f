//! Keys, clicks and the view.

use serde_json::json;

use crate::sokoban::*;

#[test]
fn the_man_can_start_on_a_goal_and_does_not_win_by_stepping_onto_one() {
    assert_eq!(after("6#|#4-#|#+$--#|6#", &keys("urrdL"))["solved"], true);
    assert_eq!(after("7#|#.@$--#|#5-#|7#", &keys("l"))["solved"], false);
}

#[test]
fn boxes_that_start_on_their_goals_are_no_win() {
    let level = "9#|#5-3#|#@*3-#*#|9#";
    assert_eq!(after(level, &keys("ud"))["solved"], false);
    assert_eq!(after(level, &keys("RurrdL"))["solved"], true);
}

#[test]
fn the_edge_of_an_open_board_stops_the_man() {
    assert_eq!(after("5#|#@$.|#|5#", &keys("drrrrrr"))["moves"], "drrr");
}

#[test]
fn undo_redo_and_restart_lose_no_move() {
    let moves = |script: &str| after(ROOM, &(keys("RurD") + script))["moves"].clone();
    assert_eq!(moves("key u;key backspace;key ctrl+z"), "R");
    assert_eq!(moves("key g"), "");
    assert_eq!(moves("key g;key r;key ctrl+y"), "Ru");
    assert_eq!(moves("key home;key end"), "RurD");
    assert_eq!(moves("key g;key down;key end"), "d");
}

#[test]
fn a_win_stays_until_the_next_key_and_a_held_arrow_is_not_one() {
    let levels = format!("{CORRIDOR}\n\n{ROOM}");
    let held = keys("RR") + "keydown right;keydown right;keydown right;keyup right;tick 99;";
    let won = after(&levels, &held);
    assert!(won["solved"] == true && won["level"] == 1, "{won}");
    let next = after(&levels, &(held + "key right"));
    assert!(next["level"] == 2 && next["moves"] == "", "{next}");
}

#[test]
fn a_win_on_the_last_level_leads_to_one_that_was_skipped() {
    let script = format!("key n;{}key enter", keys("RRR"));
    assert_eq!(after(&format!("{ROOM}\n\n{CORRIDOR}"), &script)["level"], 1);
}

#[test]
fn enter_starts_again_when_no_level_is_left_and_other_keys_leave_the_win_in_view() {
    let again = after(CORRIDOR, &(keys("RRR") + "key enter"));
    assert!(again["moves"] == "" && again["best"] == "RRR", "{again}");
    assert!(message(&again).contains("every level"));
    assert_eq!(after(CORRIDOR, &keys("RRRr"))["solved"], true);
}

#[test]
fn a_dead_box_is_marked_until_it_is_undone_or_the_warning_is_turned_off() {
    let desk = Desk::with("6#|#-@--#|#-$-.#|#4-#|6#");
    let dead = desk.state("key down");
    assert!(dead["dead"] == json!([[2, 3]]) && message(&dead).contains("Dead box"), "{dead}");
    assert_eq!(desk.state("key u")["dead"], json!([]));
    desk.state("key f4;key right;key enter");
    let unwarned = desk.state("key r");
    assert!(unwarned["moves"] == "D" && unwarned["dead"] == json!([]), "{unwarned}");
}

#[test]
fn a_click_walks_and_two_clicks_or_a_drag_push() {
    let start = after(ROOM, "");
    let [wall, corner, the_box, goal] =
        [(0, 0), (6, 1), (3, 2), (5, 4)].map(|(x, y)| pixel(&start, x, y));
    assert_eq!(after(ROOM, &format!("click {corner}"))["moves"], "urrrr");
    assert!(message(&after(ROOM, &format!("click {wall}"))).contains("cannot walk"));
    for script in [
        format!("click {the_box};click {goal}"),
        format!("click {the_box};click {wall};click {goal}"),
        format!("move {the_box};press left;move {goal};release left"),
    ] {
        assert_eq!(after(ROOM, &script)["moves"], "RRurDD", "{script}");
    }
    let let_go = format!("click {the_box};click {the_box};click {corner}");
    assert_eq!(after(ROOM, &let_go)["moves"], "urrrr");
    assert_eq!(after(ROOM, &format!("click {the_box};key esc;click {corner}"))["moves"], "urrrr");
    assert_eq!(
        after(ROOM, &format!("key right;click {};key backspace", pixel(&start, 4, 2)))["moves"],
        ""
    );
    // The key comes while the man is still seen walking.
    assert_eq!(after(ROOM, &format!("click {corner};key down"))["moves"], "urrrrd");
}

#[test]
fn a_click_or_a_push_is_undone_at_once_by_key_or_mouse_also_on_another_day() {
    let desk = Desk::with(ROOM);
    let start = desk.state("");
    desk.state(&format!("key up;click {};click {}", pixel(&start, 3, 2), pixel(&start, 5, 2)));
    assert_eq!(desk.state("key ,")["moves"], "u");
    assert_eq!(desk.state("key .;key [")["moves"], "udR");
    assert_eq!(desk.state("key ];click 280 40")["moves"], "u");
    assert_eq!(desk.state("click 360 40 right")["moves"], "udR");
}

/// A bare hall, with the man at the top left and his work at the bottom right.
fn hall(width: usize, height: usize) -> String {
    let (floor, rows) = (width - 2, height - 4);
    format!("{width}#|#@{}-#|{rows}(#{floor}-#|)#{}-$.#|{width}#", floor - 1, floor - 2)
}

fn is_in_view(state: &Value, x: usize, y: usize) -> bool {
    let place = pixel(state, x as i64, y as i64);
    let [x, y] = [0, 1].map(|index| place.split(' ').nth(index).unwrap().parse().unwrap());
    (0..640).contains(&x) && (54..448).contains(&y)
}

#[test]
fn all_of_a_large_level_can_be_seen_and_played() {
    for (width, height) in [(10, 40), (80, 80), (256, 256)] {
        let (level, right, bottom) = (hall(width, height), width - 1, height - 1);
        let to_the_box = keys(&("d".repeat(height - 3) + &"r".repeat(width - 4)));
        let won = after(&level, &to_the_box);
        assert!(won["solved"] == true && is_in_view(&won, right, bottom), "{width}x{height}");

        let looked = after(&level, &"key s;key d;".repeat(64));
        assert!(looked["moves"] == "" && is_in_view(&looked, right, bottom));
        assert!(is_in_view(&after(&level, "click 620 445;click 637 435"), right - 4, bottom - 4));
    }
    let whole = after(&hall(256, 256), "key z");
    assert!(is_in_view(&whole, 0, 0) && is_in_view(&whole, 255, 255));
    assert_eq!(after(&hall(10, 40), "key z")["grid"]["cell"], 20);
}

#[test]
fn the_picker_goes_by_arrows_numbers_and_clicks_and_opens_files() {
    let level =
        |script: &str| common::state(&["sokoban"], &format!("key f3;{script}"))["level"].clone();
    assert_eq!(level("key down;key down;key enter"), 3);
    assert_eq!(level("key 4;key 2;key enter"), 42);
    assert_eq!(level("click 100 110;click 100 110"), 5);
    assert_eq!(level("key down;key esc"), 1);
    assert_eq!(level("key esc;click 100 40;key 7;key enter"), 7);

    let desk = Desk::with(CORRIDOR);
    desk.write("other.sok", &format!("Mine\n{ROOM}"));
    assert_eq!(
        desk.state(&format!("key f3;key o;{}key enter", desk.choose("other.sok")))["title"],
        "Mine"
    );
    assert_eq!(desk.state("key f3;key b;key enter")["title"], "Four Ways");
}

/// How many samples of the speaker's output are not silent.
fn sounding(script: &str) -> usize {
    let desk = Desk::with("9#|#@-$-.--#|9#");
    let (path, script) = (desk.path("out.wav"), script.replace(';', ";tick 12;"));
    desk.open(|args| common::state(&[args, &["--sound", common::text(&path)]].concat(), &script));
    let samples = hound::WavReader::open(path).unwrap().into_samples::<i16>();
    samples.map(Result::unwrap).filter(|sample| sample.abs() > 100).count()
}

#[test]
fn a_step_a_push_and_a_win_sound_ever_longer_unless_the_sound_is_off() {
    let [none, step, push, win] = ["", "r", "rR", "rRR"].map(|moves| sounding(&keys(moves)));
    assert!(none == 0 && 0 < step && step < push - step && push - step < win - push);
    assert!(sounding(&keys("u")) > step, "a wall");
    assert_eq!(sounding(&format!("key m;{}", keys("urRR"))), 0);
}
