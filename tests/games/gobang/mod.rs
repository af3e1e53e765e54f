//! Gobang, played through input scripts.

mod pbrain;
mod variations;

use crate::common;
use std::fs;
use std::path::Path;

use crate::common::{frame, refusal, state, states, text};
use serde_json::{Value, json};

const TWO_PEOPLE: &[&str] = &["gobang", "--seed", "1"];
const COMPUTER: &[&str] = &["gobang", "--seed", "1", "--computer", "white"];
const RECORD: &str = "Piskvorky 15x15, 11:11, 0\n8,8,0\n1,15,120\n9,8,95\none.exe\ntwo.exe\n-1\n";

/// Black makes five along the top, from the corner.
const BLACK_WINS: [(i64, i64); 9] =
    [(0, 0), (0, 5), (1, 0), (2, 5), (2, 0), (4, 5), (3, 0), (6, 5), (4, 0)];

/// A script that clicks these points of a board of this size.
fn clicks(size: usize, points: &[(i64, i64)]) -> String {
    let grid = &state(&["gobang", "--size", &size.to_string()], "")["grid"];
    let [left, top, cell] = ["left", "top", "cell"].map(|name| grid[name].as_i64().unwrap());
    let click =
        |&(x, y)| format!("click {} {};", left + x * cell + cell / 2, top + y * cell + cell / 2);
    points.iter().map(click).collect()
}

fn typed(path: &Path) -> String {
    text(path).bytes().map(|byte| format!("key {byte:#06x};")).collect::<String>() + "key enter"
}

fn length(state: &Value) -> usize {
    state["moves"].as_array().unwrap().len()
}

/// How many stones are on the board after each of these keys.
fn lengths(args: &[&str], script: &str, keys: &str) -> Vec<usize> {
    let keys: String = keys.split(' ').map(|key| format!("key {key};state;")).collect();
    states(args, &format!("{script};{keys}")).iter().map(length).collect()
}

#[test]
fn the_cursor_stays_on_the_board_and_a_taken_point_is_refused() {
    let script = format!("key space;key enter;state;{}key down;key enter", "key left;".repeat(9));
    assert_eq!(states(TWO_PEOPLE, &script)[0]["message"], "G7 is taken.");
    assert_eq!(state(TWO_PEOPLE, &script)["moves"], json!([[6, 6], [0, 7]]));
}

#[test]
fn a_win_ends_the_game_and_enter_starts_one_more() {
    let won = clicks(13, &BLACK_WINS) + &clicks(13, &[(9, 9)]);
    let end = state(TWO_PEOPLE, &won);
    assert_eq!((length(&end), &end["winner"]), (9, &json!("black")));
    assert_eq!(lengths(TWO_PEOPLE, &won, "space enter"), [9, 0]);
    assert_eq!(length(&state(TWO_PEOPLE, &format!("{won}click 530 412"))), 0);
    assert_eq!(lengths(TWO_PEOPLE, &won, "pgup pgup home pgdn end"), [8, 7, 0, 1, 9]);
}

#[test]
fn two_people_take_back_one_move_at_a_time_unless_they_agree_otherwise() {
    let three = clicks(13, &BLACK_WINS[..3]);
    assert_eq!(lengths(TWO_PEOPLE, &three, "u u r r u space u"), [2, 2, 3, 3, 2, 3, 2]);
    let free = format!("{three}key f4;{}key right;key enter", "key down;".repeat(5));
    assert_eq!(lengths(TWO_PEOPLE, &free, "u u u u r"), [2, 1, 0, 0, 1]);
}

#[test]
fn against_the_computer_undo_has_no_limit_and_skips_its_answers() {
    let two = clicks(13, &[(0, 0), (12, 12)]);
    assert_eq!(lengths(COMPUTER, &two, "u u u r r r"), [2, 0, 0, 2, 4, 4]);
    assert_eq!(lengths(&["gobang", "--computer", "black"], &two, "u u u"), [3, 1, 1]);
}

#[test]
fn a_key_during_the_computers_thought_neither_changes_its_move_nor_plays_for_it() {
    let calm = state(COMPUTER, "key space");
    let hurried = state(COMPUTER, "key space;cancel 1;key left;cancel 1;key space");
    assert_eq!((length(&calm), &calm["moves"]), (2, &hurried["moves"]));
}

#[test]
fn a_restarted_game_can_be_brought_back() {
    assert_eq!(lengths(TWO_PEOPLE, &clicks(13, &BLACK_WINS[..4]), "g f8 enter"), [0, 0, 4]);
}

#[test]
fn the_computer_fills_a_small_board_to_a_draw_without_hanging() {
    let all = states(&["gobang", "--size", "5"], "key f6;tick 400;state;key x;state");
    assert_eq!((length(&all[0]), &all[0]["winner"]), (25, &json!("draw")));
    assert_eq!(length(&all[1]), 0, "a demo plays on a copy");
}

#[test]
fn a_hint_gives_its_reason_and_moves_the_cursor() {
    let four = clicks(13, &BLACK_WINS[..7]);
    let all = states(TWO_PEOPLE, &format!("{four}key f5;state;key space;state"));
    assert_eq!(all[0]["message"], "E13 blocks a four. Space plays it.");
    assert_eq!((&all[1]["moves"][7], &all[1]["hint"]), (&json!([4, 0]), &Value::Null));
}

#[test]
fn a_win_over_a_computer_that_took_over_a_lost_side_is_marked() {
    let folder = tempfile::tempdir().unwrap();
    let open_four = clicks(13, &[(1, 0), (0, 5), (2, 0), (2, 5), (3, 0), (4, 5), (4, 0)]);
    let script = format!("{open_four}key c;{}", clicks(13, &[(0, 0), (5, 0)]));
    assert_eq!(state(&["gobang", "--data-dir", text(folder.path())], &script)["winner"], "black");
    let scores = fs::read_to_string(folder.path().join("gobang/scores.json")).unwrap();
    assert!(scores.contains("beaten with 5 stones, as Black"), "{scores}");
    assert!(scores.replace(' ', "").contains(r#""assisted":true"#), "{scores}");
}

#[test]
fn a_resumed_game_goes_on_as_it_would_have() {
    let folder = tempfile::tempdir().unwrap();
    let data = ["--data-dir", text(folder.path())];
    let (first, second) = (clicks(13, &[(6, 6), (0, 0)]) + "key u;", clicks(13, &[(12, 0)]));
    states(&[COMPUTER, &data].concat(), &first);
    let resumed = state(&[&["gobang"], &data[..]].concat(), &format!("key r;{second}"));
    assert_eq!(resumed["moves"], state(COMPUTER, &format!("{first}key r;{second}"))["moves"]);
    assert_eq!(length(&resumed), 6);
}

#[test]
fn a_tampered_save_is_not_resumed() {
    for (field, value) in [
        ("size", json!(4_000_000_000_u64)),
        ("moves", json!([[1, 1], [1, 1]])),
        ("moves", json!(BLACK_WINS)),
        ("undone", json!([[13, 0]])),
        ("swap2", json!("two_more")),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let args = ["gobang", "--data-dir", text(folder.path())];
        states(&args, "key space");
        let path = folder.path().join("gobang/saves/13-freestyle.json");
        let mut file: Value = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
        file["data"]["game"][field] = value;
        fs::write(&path, file.to_string()).unwrap();
        assert_eq!(length(&state(&args, "")), 0, "{field}");
    }
}

#[test]
fn a_record_is_stepped_through_and_can_be_left_for_another_line() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.psq");
    fs::write(&path, RECORD).unwrap();
    let args = ["gobang", text(&path)];
    assert_eq!(state(&args, "")["moves"], json!([[7, 7], [0, 14], [8, 7]]));
    assert_eq!(lengths(&args, "", "u u pgdn home pgup end"), [2, 1, 2, 0, 0, 3]);
    assert_eq!(lengths(&args, "wheel 2", "space end c"), [2, 2, 3]);
}

#[test]
fn a_saved_record_opens_again_without_displacing_the_game_in_hand() {
    let folder = tempfile::tempdir().unwrap();
    let (path, data) = (folder.path().join("mine.psq"), folder.path().join("data"));
    let args = ["gobang", "--data-dir", text(&data)];
    let (two, name) = (clicks(13, &BLACK_WINS[..2]), typed(&path));
    let opened =
        state(&args, &format!("{two}key s;{name};{};key f3;{name}", clicks(13, &[(9, 9)])));
    assert_eq!(opened["moves"], json!(BLACK_WINS[..2]));
    let written = fs::read_to_string(&path).unwrap();
    assert_eq!(written, "Piskvorky 13x13, 0:0, 0\r\n1,1,0\r\n1,6,0\r\n-1\r\n");
    assert_eq!(length(&state(&args, "")), 3);
}

#[test]
fn a_record_that_ends_on_a_taken_point_opens_with_a_note() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.psq");
    fs::write(&path, RECORD.replace("9,8,", "8,8,")).unwrap();
    let opened = state(&["gobang", text(&path)], "");
    assert_eq!(length(&opened), 2);
    assert!(opened["message"].as_str().unwrap().starts_with("The last move, 3, is on a point"));
}

#[test]
fn a_first_start_offers_a_gentle_computer_until_something_is_chosen() {
    let folder = tempfile::tempdir().unwrap();
    let args = ["gobang", "--data-dir", text(folder.path())];
    for accept in ["key o", "click 530 412"] {
        let taken = state(&["gobang"], &format!("{accept};key space"));
        assert_eq!((length(&taken), &taken["strength"]), (2, &json!("beginner")));
    }
    assert_eq!(state(&["gobang"], "key space;key o")["computer"], Value::Null);
    states(&args, "key f4;key enter");
    assert_eq!(state(&args, "key o")["computer"], Value::Null);
}

#[test]
fn options_that_change_the_board_say_where_the_game_went() {
    let all =
        states(TWO_PEOPLE, "key space;key f4;key right;key enter;state;key f8;key enter;state");
    assert!(all[0]["message"].as_str().unwrap().contains("F8 brings back your game"));
    assert_eq!([length(&all[0]), length(&all[1])], [0, 1]);
}

#[test]
fn a_click_in_the_list_looks_back_in_play_and_goes_there_afterwards() {
    let third_move = "click 500 246";
    let four = clicks(13, &BLACK_WINS[..4]);
    let all =
        states(TWO_PEOPLE, &format!("{four}{third_move};state;key pgup;state;key left;state"));
    let seen =
        Vec::from_iter(all.iter().map(|state| (length(state), state["looking_back"].as_u64())));
    assert_eq!(seen, [(4, Some(3)), (4, Some(2)), (4, None)]);

    // After a game the graph lies above the list.
    let won = clicks(13, &BLACK_WINS);
    assert_eq!(length(&state(TWO_PEOPLE, &format!("{won}click 500 294"))), 3);
    assert_eq!(length(&state(TWO_PEOPLE, &format!("{won}click 457 240"))), 0);
}

#[test]
fn a_finished_game_shows_its_losing_move_and_can_be_watched_again() {
    let won = clicks(13, &BLACK_WINS);
    let all = states(TWO_PEOPLE, &format!("{won}state;key v;tick 20;state;key x;key l;state"));
    assert_eq!((&all[0]["losing_move"], &all[0]["balance"][9]), (&json!(8), &json!(1.0)));
    assert_eq!(all[1]["looking_back"], 2);
    assert_eq!((length(&all[2]), &all[2]["hint"]), (7, &json!([4, 0])));
    assert_eq!(state(TWO_PEOPLE, &format!("{won}key u"))["balance"], Value::Null);
}

#[test]
fn a_stone_a_refusal_and_a_win_are_heard_unless_the_sound_is_off() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("out.wav");
    let sounding = |script: &str| {
        state(&["gobang", "--sound", text(&path)], &script.replace(';', ";tick 12;"));
        let samples = hound::WavReader::open(&path).unwrap().into_samples::<i16>();
        samples.map(Result::unwrap).filter(|sample| sample.abs() > 100).count()
    };
    let (stone, won) = (sounding("key space;"), clicks(13, &BLACK_WINS));
    assert!(stone > 0 && sounding("key space;key space;") > 2 * stone);
    assert!(sounding(&won) > 12 * stone);
    assert_eq!([sounding("key left;"), sounding(&format!("key m;{won}"))], [0, 0]);
}

#[test]
fn bad_options_are_refused_with_their_cause() {
    assert!(refusal(&["gobang", "--size", "21"], "").contains("5 to 20, not 21"));
    assert!(refusal(&["gobang", "no-such.psq"], "").contains("cannot read no-such.psq"));
    assert!(refusal(&["gobang", "Cargo.toml"], "").contains("not a .psq record"));
}

#[test]
fn drawing_only_the_changes_leaves_what_a_fresh_drawing_would() {
    for size in [5, 13, 15, 20] {
        let args = ["gobang", "--size", &size.to_string()];
        let points = BLACK_WINS.map(|(x, y)| (x % 5, y % 4));
        let played =
            format!("key n;{}key u;key f5;key up;key n;key r;key u", clicks(size, &points));
        assert!(
            frame(&args, &played) == frame(&args, &format!("{played};key f1;key esc")),
            "{size}"
        );
    }
}

#[test]
fn random_input_breaks_nothing() {
    let keys = "left right up down space space enter u r g n c b w t l o home end pgup pgdn";
    for (seed, options) in [
        (1, "--size 5"),
        (2, "--size 20 --rule exact --strength beginner"),
        (3, "--size 7 --rule renju --opening swap2 --strength steady"),
    ] {
        let args = Vec::from_iter(["gobang", "--seed", "1"].into_iter().chain(options.split(' ')));
        let script = common::random_script(seed, 300, keys);
        assert_eq!(state(&args, &script)["game"], "gobang");
    }
}
