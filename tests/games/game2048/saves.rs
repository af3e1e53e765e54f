//! What is kept between runs.

use super::common::state;
use super::*;

#[test]
fn quitting_at_the_2048_message_keeps_the_game_and_the_best_score() {
    let (folder, winning_key) = Folder::about_to_win();
    let won = common::states(&folder.resume(), &format!("{winning_key};tick 9;state;key esc"));
    assert!(tiles(&won[0]).contains(&2048));
    let reopened = state(&folder.resume(), "");
    assert_eq!(essence(&reopened), essence(&won[0]));
    assert_eq!([&reopened["best"], &folder.scores()[0]["rank"]], [&won[0]["score"]; 2]);
}

#[test]
fn the_message_takes_no_key_and_play_goes_on() {
    let (folder, winning_key) = Folder::about_to_win();
    let states =
        common::states(&folder.resume(), &format!("{winning_key};tick 9;state;key down;state"));
    assert_eq!(states[1]["moves"], states[0]["moves"].as_u64().unwrap() + 1);
}

#[test]
fn the_best_score_outlives_a_game_that_is_given_up() {
    let folder = Folder::new();
    let script = "key left;key up;key right;key down;key left;key up;state;key f2";
    let score = &common::states(&folder.new_game(), script)[0]["score"];
    let reopened = state(&folder.resume(), "");
    assert_ne!(score, 0);
    assert_eq!([&reopened["score"], &reopened["best"]], [&json!(0), score]);
}

#[test]
fn undo_and_redo_reach_across_a_restart_of_the_program() {
    let folder = Folder::new();
    state(&folder.new_game(), "key left;key up;key right;key u;key u");
    let states = common::states(&folder.resume(), "key u;state;key r;key r;key r;state");
    assert_eq!(essence(&states[0]), essence(&after("")));
    assert_eq!(essence(&states[1]), essence(&after("key left;key up;key right")));
    assert_eq!(states[1]["assisted"], true);
}

#[test]
fn an_impossible_save_is_set_aside() {
    for (moves, undone) in [("LUX", ""), ("LU", "?"), (&*"L".repeat(100), "")] {
        let game = json!({ "seed": 1, "moves": moves, "undone": undone, "assisted": false });
        let folder = Folder::holding(game);
        let written = fs::read(folder.file("saves/4x4.json")).unwrap();
        assert_eq!(state(&folder.resume(), "")["moves"], 0);
        assert_eq!(fs::read(folder.file("saves/4x4.json.damaged-1")).unwrap(), written);
    }
}
