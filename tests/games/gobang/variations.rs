//! Renju and the swap2 opening.

use serde_json::{Value, json};

use super::{clicks, length, lengths};
use crate::common::{state, states, text};

const SWAP2: &[&str] = &["gobang", "--seed", "1", "--opening", "swap2"];
/// Three stones that are good for Black.
const BLACK_LEADS: [(i64, i64); 3] = [(6, 6), (0, 0), (7, 7)];

fn swap2_against(computer: &'static str) -> Vec<&'static str> {
    [SWAP2, &["--computer", computer]].concat()
}

#[test]
fn a_forbidden_point_is_marked_and_refused_with_its_reason() {
    let moves = [(4, 6), (0, 0), (5, 6), (2, 0), (6, 4), (4, 0), (6, 5), (6, 0), (6, 6)];
    let refused = state(&["gobang", "--rule", "renju"], &clicks(13, &moves));
    assert_eq!((length(&refused), &refused["forbidden"]), (8, &json!([[6, 6]])));
    assert_eq!(
        refused["message"],
        "G7 is forbidden to Black: it would make two open threes at once."
    );
}

#[test]
fn play_waits_for_each_choice_and_undo_does_not_go_back_past_one() {
    let (three, two) = (clicks(13, &BLACK_LEADS), clicks(13, &[(1, 1), (2, 2)]));
    assert_eq!(lengths(SWAP2, &three, "left space b u space u"), [3, 3, 3, 3, 4, 3]);
    let five = format!("{three}key t;{two}");
    assert_eq!(lengths(SWAP2, &five, "left space t space w space"), [5, 5, 5, 5, 5, 6]);
}

#[test]
fn the_computer_takes_the_better_colour() {
    let swapped = state(&swap2_against("white"), &clicks(13, &BLACK_LEADS));
    assert_eq!((length(&swapped), &swapped["computer"]), (3, &json!("black")));
    let stayed = state(&swap2_against("white"), &clicks(13, &[(0, 0), (6, 6), (12, 0)]));
    assert_eq!((length(&stayed), &stayed["computer"]), (4, &json!("white")));
}

#[test]
fn the_computer_opens_and_a_resumed_game_keeps_the_colours() {
    let folder = tempfile::tempdir().unwrap();
    let data = ["--data-dir", text(folder.path())];
    let all = states(&[&swap2_against("black"), &data[..]].concat(), "key u;state;key b;state");
    let seen =
        |state: &Value| (length(state), state["choosing"] == true, state["computer"].clone());
    assert_eq!(seen(&all[0]), (3, true, json!("black")));
    assert_eq!(seen(&all[1]), (4, false, json!("white")));
    assert_eq!(seen(&state(&[&["gobang"], &data[..]].concat(), "key u")), seen(&all[1]));
}
