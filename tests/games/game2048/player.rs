//! The computer player: F5, F6, `vgahi hint` and `vgahi measure`.

use super::*;

#[test]
fn a_hint_gives_a_reason_marks_the_game_and_enter_follows_it() {
    let states = common::states(NEW_GAME, "key f5;state;key enter;state");
    let hint = states[0]["hint"].as_str().unwrap();
    let message = states[0]["message"].as_str().unwrap().to_lowercase();
    assert!(message.starts_with(&format!("hint: {hint} ")), "{message}");
    assert_eq!(essence(&states[1]), essence(&after(&format!("key {hint}"))));
    assert_eq!([&states[1]["assisted"], &states[1]["hint"]], [&json!(true), &Value::Null]);
}

#[test]
fn what_a_hint_says_is_to_be_seen_on_the_board_after_it() {
    let mut kinds = std::collections::BTreeSet::new();
    for state in common::states(NEW_GAME, &"key f5;state;key enter;".repeat(24)) {
        let (before, message) = (tiles(&state), state["message"].as_str().unwrap());
        let (after, points) = slide(&before, state["hint"].as_str().unwrap());
        let Ok(tile) = message.trim_matches(|c: char| !c.is_ascii_digit()).parse() else {
            continue;
        };
        let is_pair = |a: usize, b: usize| after[a] == tile && after.get(b) == Some(&tile);
        let kind = message.split(' ').nth(2).unwrap();
        let is_true = match kind {
            "joins" => points >= 2 * tile && after.contains(&(2 * tile)),
            "lines" => (0..16).any(|n| is_pair(n, n + 4) || (n % 4 < 3 && is_pair(n, n + 1))),
            _ => [0, 3, 12, 15].map(|corner| after[corner]).contains(&tile),
        };
        assert!(is_true, "{message} {before:?}");
        kinds.insert(kind.to_owned());
    }
    assert!(kinds.contains("joins") && kinds.contains("lines"), "{kinds:?}");
}

#[test]
fn a_key_cancels_a_hint_and_is_played() {
    let state = after("key f5;cancel 1;key left");
    assert_eq!(essence(&state), essence(&after("key left")));
    assert_eq!(after("key f5;cancel 1")["hint"], Value::Null);
}

#[test]
fn a_demo_plays_a_copy() {
    let states = common::states(NEW_GAME, "key left;state;key f6;tick 40;state;key esc;state");
    assert!(states[1]["moves"].as_u64().unwrap() > 5 && states[1]["score"] != states[0]["score"]);
    assert_eq!(essence(&states[2]), essence(&states[0]));
    assert_eq!(states[2]["best"], states[0]["best"]);
}

#[test]
fn each_bad_position_gets_its_own_error_and_the_next_is_answered() {
    let with_top = |row| json!({ "board": [row, [4, 2, 4, 2], [2, 4, 2, 4], [4, 2, 4, 2]] });
    let cases = [
        (with_top(json!([2, 4, 2, 4])), "the game is over"),
        (with_top(json!([2, 4, 2])), "4 rows of 4"),
        (with_top(json!([2, 4, 2, 3])), "3 is not"),
        (with_top(json!([2, 4, 2, 1])), "1 is not"),
        (with_top(json!([2, 4, 2, -2])), "-2"),
        (with_top(json!([2, 4, 2, 262_144])), "262144 is not"),
        (json!({ "board": vec![[0; 4]; 4] }), "no tile"),
        (json!({}), "board"),
        (json!(2048), "a board"),
    ];
    let good = with_top(json!([0, 0, 0, 0]));
    for (position, cause) in cases {
        let printed = common::run(&["hint", "2048", "--ms", "0"], &format!("{position}\n{good}\n"));
        let (error, answer) = printed.split_once('\n').unwrap();
        assert!(error.starts_with(r#"{"error":"#) && error.contains(cause), "{error}");
        assert_eq!(answer.trim(), r#"{"move":"up"}"#);
    }
}

#[test]
fn measure_counts_the_games_that_reach_a_tile() {
    let args = ["measure", "2048", "--games", "2", "--work", "500", "--goal", "256"];
    assert!(common::run(&args, "").starts_with("   256 in 2 of 2 games: 100.0%"));
}
