//! Boards from 3x3 to 8x8.

use super::common::{refusal, state, states};
use super::*;

#[test]
fn other_sizes_have_hints_and_a_demo() {
    for size in [3, 8] {
        let args = ["2048", "--size", &size.to_string(), "--seed", "1"];
        let seen = states(&args, "key f6;tick 20;state;key esc;key f5;state");
        assert_eq!(tiles(&seen[0]).len(), size * size);
        assert!(seen[0]["moves"] == 4 && seen[1]["hint"].is_string(), "{seen:?}");
        assert!(size as u64 * seen[0]["grid"]["cell"].as_u64().unwrap() > 385);
    }
    assert!(refusal(&["2048", "--size", "9"], "").contains("3 to 8"));
}

#[test]
fn each_size_keeps_its_own_game_and_best_score() {
    let folder = Folder::new();
    let moves = "key left;key up;key right;key down;".repeat(3);
    let script = format!("{moves}state;key b;key down;key enter;state;{moves}state");
    let [usual, fresh, larger] = &states(&folder.new_game(), &script)[..] else { panic!() };
    assert!(tiles(fresh).len() == 25 && fresh["best"] == 0 && usual["best"] != 0);
    assert_eq!(&state(&folder.resume(), ""), larger);
    assert_eq!(&state(&folder.resume(), "key f4;key pgdn;key left;key enter"), usual);
}
