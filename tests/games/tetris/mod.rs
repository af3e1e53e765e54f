//! Tetris under both sets of rules, played through scripts.

mod modern;
mod player;

use crate::common::{frame, loud_samples, recorded, refusal, state, states, text};
use serde_json::Value;

const CLASSIC: [&str; 3] = ["tetris", "--seed", "1"];
const MODERN: [&str; 5] = ["tetris", "--rules", "modern", "--seed", "1"];
/// Past the title screen and the empty board.
const BEGIN: &str = "key space;key space;";

fn landed_cells(state: &Value) -> usize {
    state["board"].to_string().matches('#').count()
}

fn piece_columns(state: &Value) -> Vec<i64> {
    state["piece"].as_array().unwrap().iter().map(|cell| cell[0].as_i64().unwrap()).collect()
}

#[test]
fn the_recorded_games_show_the_frames_of_the_original() {
    let moments = recorded::replay_all(&["tetris"]);
    assert_eq!(moments.len(), 107);
    for moment in moments {
        assert_eq!(moment.state["score"], moment.score);
        assert_eq!(moment.state["speed"], moment.speed);
    }
}

#[test]
fn an_unfinished_game_resumes_paused_where_it_was() {
    for (rules, play) in [("classic", "key down;".repeat(30)), ("modern", "key space;".repeat(3))] {
        let folder = tempfile::tempdir().unwrap();
        let args = ["tetris", "--rules", rules, "--data-dir", text(folder.path())];
        let left = state(&args, &format!("{BEGIN}{play}key left"));
        let resumed = state(&args, "tick 100");
        assert!(landed_cells(&left) > 0);
        assert_eq!((&resumed["board"], &resumed["piece"]), (&left["board"], &left["piece"]));
        assert_eq!(resumed["paused"], true);
    }
}

#[test]
fn a_game_that_esc_ended_can_still_be_resumed() {
    let folder = tempfile::tempdir().unwrap();
    let args = ["tetris", "--data-dir", text(folder.path())];
    let given_up = state(&args, &format!("{BEGIN}{}key esc", "key down;".repeat(30)));
    let resumed = state(&args, "key space");
    assert_eq!((&given_up["over"], &resumed["over"]), (&true.into(), &false.into()));
    assert_eq!(resumed["board"], given_up["board"]);
}

#[test]
fn a_dialog_pauses_the_game_and_leaves_no_trace() {
    let play = format!("{BEGIN}key left;tick 30;");
    let paused = frame(&CLASSIC, &format!("{play}key end"));
    assert!(frame(&CLASSIC, &format!("{play}key f1;tick 500;key esc")) == paused);
}

#[test]
fn a_click_on_a_column_takes_the_piece_there() {
    let classic = state(&CLASSIC, &format!("{BEGIN}click 165 200"));
    assert!(piece_columns(&classic).contains(&0));
    assert!(piece_columns(&state(&MODERN, "click 415 200")).contains(&9));
}

#[test]
fn a_held_hard_drop_drops_one_piece() {
    let repeats = "wait 33;key space;".repeat(30);
    assert_eq!(landed_cells(&state(&MODERN, &format!("keydown space;{repeats}keyup space"))), 4);
}

#[test]
fn a_held_right_goes_on_to_the_wall_after_a_tap_of_left() {
    let script = "keydown right;wait 50;keydown left;wait 50;keyup left;wait 500";
    assert!(piece_columns(&state(&MODERN, script)).contains(&9));
}

#[test]
fn a_held_key_moves_the_same_whatever_the_system_repeats() {
    let held = |between: &str| state(&MODERN, &format!("keydown left;{}", between.repeat(20)));
    assert_eq!(held("wait 10;key left;")["piece"], held("wait 10;")["piece"]);
    assert_ne!(held("wait 10;")["piece"], state(&MODERN, "key left")["piece"]);
}

#[test]
fn a_finished_game_enters_the_scores_and_a_hint_marks_it() {
    let folder = tempfile::tempdir().unwrap();
    let args = ["tetris", "--rules", "modern", "--data-dir", text(folder.path())];
    let to_the_top = "key space;".repeat(30);
    let ends = states(&args, &format!("{to_the_top}state;key enter;key f5;{to_the_top}state"));
    let scores = std::fs::read(folder.path().join("tetris/scores.json")).unwrap();
    let scores: Value = serde_json::from_slice(&scores).unwrap();
    let table = scores["data"]["Marathon"].as_array().unwrap();
    assert_eq!(table.len(), 2);
    for ((line, end), assisted) in table.iter().zip(&ends).zip([false, true]) {
        assert!(line["rank"] == end["score"] && line["assisted"] == assisted, "{line}");
    }
}

#[test]
fn a_click_on_game_over_begins_another_game_but_not_at_once() {
    let script = "key space;".repeat(30) + "click 320 240;state;wait 700;click 320 240;state";
    let seen = states(&MODERN, &script);
    assert!(seen[0]["over"] == true && seen[1]["over"] == false);
}

#[test]
fn the_computer_finishes_a_sprint_on_a_copy() {
    let faster = "key +;".repeat(4);
    let script = format!("state;key f6;{faster}tick 60;state;key esc;state");
    let seen = states(&["tetris", "--sprint", "--seed", "3"], &script);
    assert!(seen[1]["rows"].as_u64().unwrap() >= 40 && seen[1]["over"] == true, "{}", seen[1]);
    assert_eq!(seen[2]["board"], seen[0]["board"]);
}

#[test]
fn a_classic_landing_draws_no_more_than_the_original() {
    let folder = tempfile::tempdir().unwrap();
    let trace = folder.path().join("calls");
    let calls = |downs| {
        let script = format!("{BEGIN}{}", "key down;".repeat(downs));
        state(&[&CLASSIC[..], &["--trace", text(&trace)]].concat(), &script);
        std::fs::read_to_string(&trace).unwrap().lines().count()
    };
    // The piece turns white, the preview is erased and drawn, and the next piece shows a row.
    let landing = calls(20) - calls(19);
    assert!((17..=20).contains(&landing), "{landing} calls");
}

#[test]
fn the_title_screen_offers_all_three_and_remembers_the_choice() {
    for (choice, rules) in [("key c", "classic"), ("key m", "modern"), ("click 490 330", "modern")]
    {
        let folder = tempfile::tempdir().unwrap();
        let args = ["tetris", "--data-dir", text(folder.path())];
        assert_eq!(state(&args, choice)["rules"], rules);
        assert_eq!(state(&args, "")["rules"], rules);
    }
    assert!(frame(&CLASSIC, "key s") == frame(&CLASSIC, "click 490 330"));
    assert!(frame(&CLASSIC, "key s") != frame(&CLASSIC, "key m"));
}

#[test]
fn f4_and_f8_go_between_the_two_sets_of_rules() {
    let script = format!(
        "{BEGIN}{}state;key f4;key right;key enter;key space;state;key f8;key enter;state;key f8;key enter;state",
        "key down;".repeat(30)
    );
    let seen = states(&CLASSIC, &script);
    assert!(seen[0]["rules"] == "classic" && seen[1]["rules"] == "modern");
    assert_eq!((&seen[2]["board"], &seen[3]["board"]), (&seen[0]["board"], &seen[1]["board"]));
}

#[test]
fn a_game_is_watched_again_from_its_first_piece_even_after_a_break() {
    for (rules, begin, piece) in
        [("classic", BEGIN, "key down;".repeat(20)), ("modern", "key c;", "key space;".into())]
    {
        let folder = tempfile::tempdir().unwrap();
        let args = ["tetris", "--rules", rules, "--data-dir", text(folder.path())];
        let first = state(&[&args[..], &["--seed", "4"]].concat(), &format!("{begin}{piece}"));
        let script = format!(
            "{}state;key v;state;key right;state;key end;state;key esc;state",
            piece.repeat(30)
        );
        let [end, start, one, last, back] = states(&args, &script).try_into().unwrap();
        assert!(end["over"] == true && landed_cells(&start) == 0, "{rules}");
        for field in ["board", "over"] {
            assert_eq!(
                [&one[field], &last[field], &back[field]],
                [&first[field], &end[field], &end[field]]
            );
        }
        assert_eq!(last["score"], end["score"]);
    }
}

#[test]
fn a_history_that_cannot_have_been_played_is_set_aside() {
    let tamperings = [
        ("classic", "classic", 0, 19),
        ("classic", "classic", 2, 99),
        ("modern", "marathon", 1, 4),
        ("modern", "marathon", 2, i32::MAX),
    ];
    for (rules, slot, index, value) in tamperings {
        let folder = tempfile::tempdir().unwrap();
        let args = ["tetris", "--rules", rules, "--data-dir", text(folder.path())];
        state(&args, &format!("{BEGIN}{}", "key down;".repeat(30)));
        let path = folder.path().join(format!("tetris/saves/{slot}.json"));
        let mut save: Value = serde_json::from_slice(&std::fs::read(&path).unwrap()).unwrap();
        save["data"]["game"]["history"]["landings"][0][index] = value.into();
        std::fs::write(&path, save.to_string()).unwrap();
        assert!(state(&args, "")["message"].to_string().contains("damaged"), "{rules} {index}");
    }
}

#[test]
fn a_classic_sprint_is_refused() {
    assert!(refusal(&["tetris", "--rules", "classic", "--sprint"], "").contains("modern rules"));
}

#[test]
fn classic_is_silent_through_a_whole_game_and_modern_until_m() {
    let classic = format!("{BEGIN}key m;key m;key up;{}tick 20", "key down;".repeat(130));
    assert!(state(&CLASSIC, &classic)["over"] == true && loud_samples(&CLASSIC, &classic) == 0);
    let heard = |keys| loud_samples(&MODERN, &format!("{keys};wait 500"));
    assert!(0 < heard("key x") && heard("key x") < heard("key space"));
    assert_eq!([heard("key left"), heard("key m;key x;key space")], [0, 0]);
}

#[test]
fn enter_starts_again_and_each_end_is_counted() {
    let folder = tempfile::tempdir().unwrap();
    let data = ["--data-dir", text(folder.path())];
    let sprint = ["tetris", "--sprint", "--seed", "1"];
    let (classic, modern) = (BEGIN.to_owned() + &"key down;".repeat(130), "key space;".repeat(30));
    for (args, play) in [(&CLASSIC[..], &classic), (&MODERN, &modern), (&sprint, &modern)] {
        let seen = states(&[args, &data].concat(), &format!("{play}state;key enter;state"));
        assert!(seen[0]["over"] == true && seen[1]["over"] == false && landed_cells(&seen[1]) == 0);
    }
    let statistics = std::fs::read(folder.path().join("tetris/statistics.json")).unwrap();
    let statistics: Value = serde_json::from_slice(&statistics).unwrap();
    for table in ["Classic", "Marathon", "Sprint"] {
        assert_eq!(statistics["data"][table]["played"], 1, "{table}");
    }
}

#[test]
fn each_set_of_rules_has_its_own_keys_and_a_changed_one_repeats() {
    let folder = tempfile::tempdir().unwrap();
    let data = ["--data-dir", text(folder.path())];
    let (classic, modern) = ([&CLASSIC[..], &data].concat(), [&MODERN[..], &data].concat());
    // The menu's last line is the sound's, which classic Tetris does not have.
    state(&modern, "key f9;key right;key end;key up;key enter;key enter;key j;key esc");
    state(&classic, "key f9;key right;key end;key enter;key enter;key h;key esc");
    assert!(piece_columns(&state(&modern, "keydown j;wait 500")).contains(&0));
    assert_eq!(state(&modern, "key h;key left")["piece"], state(&MODERN, "")["piece"]);
    let piece = |args, keys| state(args, &format!("{BEGIN}{keys}"))["piece"].clone();
    assert_eq!(piece(&classic, "key h;key j"), piece(&CLASSIC, "key left"));
}
