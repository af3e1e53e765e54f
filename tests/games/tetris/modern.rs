//! What a keen player expects of the modern rules.

use super::{MODERN, landed_cells, piece_columns};
use crate::common::{frame, state, states, text};

const SPRINT: [&str; 4] = ["tetris", "--sprint", "--seed", "3"];

/// The script that types into the `row`th field of F4's second page, and accepts the form.
fn more_options(row: usize, keys: &str) -> String {
    format!("key f4;key pgdn;{}{keys};key enter;", "key down;".repeat(row))
}

#[test]
fn a_key_that_is_held_to_end_a_pause_moves_the_piece() {
    assert!(piece_columns(&state(&MODERN, "key p;keydown left;wait 600")).contains(&0));
    assert_eq!(state(&MODERN, "key p;key left")["piece"], state(&MODERN, "")["piece"]);
}

#[test]
fn losing_the_focus_pauses() {
    let seen = states(&MODERN, "state;blur;wait 3000;state");
    assert!(seen[1]["paused"] == true && seen[1]["piece"] == seen[0]["piece"]);
}

#[test]
fn the_clock_runs_in_a_demo_but_not_the_players_own() {
    let seen = states(&SPRINT, "key f6;wait 2000;state;key x;state");
    assert!(seen[0]["elapsed_ms"] == 2000 && seen[1]["elapsed_ms"] == 0, "{}", seen[0]);
}

#[test]
fn a_countdown_holds_the_piece_and_the_clock_and_charges_a_held_key() {
    let script = more_options(2, "key right")
        + "key r;state;key right;keydown left;wait 1499;state;wait 201;state;\
           key p;key x;wait 600;state;key space;state";
    let [start, waiting, going, again, cut_short] = states(&SPRINT, &script).try_into().unwrap();
    assert!(start["countdown"] == 3 && waiting["countdown"] == 1);
    assert!(waiting["piece"] == start["piece"] && waiting["elapsed_ms"] == 0);
    assert!(piece_columns(&going).contains(&0) && going["elapsed_ms"] == 200);
    assert!(again["countdown"] == 2 && again["elapsed_ms"] == 200);
    assert!(cut_short["countdown"] == 0 && landed_cells(&cut_short) == 0);
}

#[test]
fn the_soft_drop_goes_at_the_speed_that_is_set() {
    let rows = |speed| {
        let script = more_options(0, speed) + "key x;keydown down;wait 300";
        state(&MODERN, &script)["score"].clone()
    };
    assert_eq!([rows("type 100"), rows("type 25"), rows("type 0")], [4, 13, 18]);
}

#[test]
fn a_marathon_starts_at_the_level_that_is_set_and_a_sprint_does_not() {
    let folder = tempfile::tempdir().unwrap();
    let data = ["--data-dir", text(folder.path())];
    let marathon = [&MODERN[..], &data].concat();
    assert_eq!(state(&marathon, &more_options(1, "type 12"))["speed"], 12);
    assert_eq!(state(&marathon, "")["speed"], 12);
    assert_eq!(state(&[&SPRINT[..], &data].concat(), "")["speed"], 1);
}

#[test]
fn a_half_turn_is_two_quarters() {
    let piece = |keys| state(&SPRINT, &format!("key down;key down;{keys}"))["piece"].clone();
    assert_eq!(piece("key a"), piece("key x;key x"));
    assert_ne!(piece("key a"), piece(""));
}

#[test]
fn retry_starts_afresh_and_keeps_the_game_for_f8() {
    let seen = states(&SPRINT, "key space;wait 500;key r;state;key f8;key enter;state");
    assert!(landed_cells(&seen[0]) == 0 && seen[0]["elapsed_ms"] == 0);
    assert_eq!(landed_cells(&seen[1]), 4);
}

#[test]
fn pace_and_wasted_keys_are_counted() {
    let script = "key left;wait 500;key space;state;\
                  key left;key right;wait 500;key space;state;\
                  key left;key right;key down;wait 1000;key space;state";
    let seen = states(&SPRINT, script);
    assert_eq!(Vec::from_iter(seen.iter().map(|state| &state["wasted_keys"])), [0, 2, 2]);
    assert!(seen[2]["pieces"] == 3 && seen[2]["pieces_per_second"] == 1.5);
}

#[test]
fn a_cleared_row_sparkles_and_then_leaves_no_trace() {
    // At its slowest pace, the demo shows each step long after the one before.
    let demo = format!("key f6;{}", "key -;".repeat(5));
    let steps = states(&SPRINT, &(demo.clone() + &"wait 2048;state;".repeat(40)));
    let clearing = steps.iter().position(|state| state["rows"] != 0).unwrap() + 1;
    let well = |ms| {
        let script = format!("{demo}{}wait {ms}", "wait 2048;".repeat(clearing));
        frame(&SPRINT, &script).checksum([220, 32, 419, 431])
    };
    let looks = [1, 80, 160, 400, 900].map(well);
    assert!(looks[0] != looks[1] && looks[1] != looks[2] && looks[2] != looks[3]);
    assert_eq!(looks[3], looks[4]);
}

#[test]
fn a_win_does_not_look_like_a_loss() {
    let banner = |script: &str| frame(&SPRINT, script).pixel(234, 230);
    let won = format!("key f6;{}tick 60", "key +;".repeat(4));
    assert_ne!(banner(&won), banner(&"key space;".repeat(30)));
}

#[test]
fn a_marathon_that_beats_the_best_ends_in_gold() {
    // Pieces that are dropped at the wall leave room for more, and so score more.
    let low = "key space;".repeat(30);
    let high = "key left;key left;key left;key space;".repeat(5) + &low;
    let banner = |script: String| frame(&MODERN, &script).pixel(234, 230);
    let first = banner(high.clone());
    assert_eq!(banner(format!("{high}key enter;{low}")), first);
    assert_ne!(banner(format!("{low}key enter;{high}")), first);
}

#[test]
fn a_sprint_hides_its_board_while_the_clock_stands_still() {
    let floor = |script: String| frame(&SPRINT, &script).checksum([220, 392, 419, 431]);
    for (key, is_hidden) in [("p", true), ("f4", true), ("p;key p", false), ("p;key f5", false)] {
        let [one, other] =
            ["", "key left;"].map(|aside| floor(format!("{aside}key space;key {key}")));
        assert_eq!(one == other, is_hidden, "{key}");
    }
}
