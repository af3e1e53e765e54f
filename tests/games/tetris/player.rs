//! The Tetris player, through `vgahi hint` and `vgahi measure`.

use crate::common;
use serde_json::{Value, json};

const EMPTY: &str = "..........";

fn hints(positions: &[Value]) -> Vec<Value> {
    let input: String = positions.iter().map(|position| format!("{position}\n")).collect();
    let printed = common::run(&["hint", "tetris"], &input);
    printed.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_hint_names_the_turn_and_counts_columns_from_one() {
    let shaft = [[EMPTY; 4], [".#########"; 4]].concat();
    let notch = [EMPTY, EMPTY, "#######...", "########.#"];
    let answers =
        hints(&[json!({ "board": shaft, "shape": 17 }), json!({ "board": notch, "shape": 8 })]);
    assert_eq!(answers, [json!({ "shape": 16, "x": 1 }), json!({ "shape": 10, "x": 9 })]);
}

#[test]
fn the_only_placement_that_fits_is_found() {
    let board = ["#####..###", "#####..##.", ".#########", "#.########"];
    assert_eq!(hints(&[json!({ "board": board, "shape": 18 })]), [json!({ "shape": 18, "x": 6 })]);
}

#[test]
fn each_bad_position_gets_its_own_error_and_the_next_is_answered() {
    let with_last_row = |row| json!({ "board": [EMPTY, EMPTY, EMPTY, row], "shape": 0 });
    let cases = [
        (json!({ "board": vec![EMPTY; 3], "shape": 0 }), "3 rows"),
        (json!({ "board": vec![EMPTY; 21], "shape": 0 }), "21 rows"),
        (json!({ "board": vec![EMPTY; 4], "shape": 19 }), "0 to 18"),
        (json!({ "board": vec![EMPTY; 4] }), "shape"),
        (json!("tetris"), "a board and a shape"),
        (with_last_row("....."), "row 4"),
        (with_last_row("....é...."), "row 4"),
        (with_last_row("##########"), "is full"),
    ];
    for (position, cause) in cases {
        let answers = hints(&[position, with_last_row(EMPTY)]);
        assert!(answers[0]["error"].as_str().unwrap().contains(cause), "{}", answers[0]);
        assert!(answers[1]["x"].is_number());
    }
}

#[test]
fn the_player_lasts_in_a_well_of_six_rows() {
    let printed = common::run(&["measure", "tetris", "--rows", "6", "--games", "10"], "");
    let rows: u32 = printed.split(' ').next().unwrap().parse().unwrap();
    assert!(rows > 100, "{printed}");
}
