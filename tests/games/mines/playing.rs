//! The three ways of input, the clock, and going back.

use serde_json::json;

use crate::common::{refusal, state, states};
use crate::mines::*;

#[test]
fn the_default_is_the_originals_board() {
    let start = state(BEGINNER, "");
    assert_eq!(rows(&start), ["*********"; 9]);
    assert_eq!((&start["mines"], &start["status"]), (&json!(10), &json!("playing")));
    let expert = state(&["mines", "--size", "Expert"], "");
    assert_eq!((cells(&expert, "*").len(), &expert["mines"]), (480, &json!(99)));
}

#[test]
fn an_impossible_board_is_refused_with_the_range() {
    for (options, range) in [
        ("--size 51x9", "2 to 50 cells wide and 2 to 30 high"),
        ("--size 0x0", "2 to 50"),
        ("--size 99999999999x99999999999", "2 to 50"),
        ("--size nine", "such as 30x16"),
        ("--mines 81", "1 to 80"),
        ("--mines 0", "1 to 80"),
        ("--mines -3", "1 to 80"),
        ("--mines 25 --no-guess", "1 to 24"),
        ("--size 4x9 --no-guess", "at least 5"),
    ] {
        let args: Vec<_> = "mines --script -".split(' ').chain(options.split(' ')).collect();
        assert!(refusal(&args, "").contains(range), "{options}");
    }
}

#[test]
fn the_one_safe_cell_among_eight_mines_wins() {
    let won = state(&["mines", "--size", "3x3", "--mines", "8"], "key enter");
    assert_eq!((rows(&won), &won["status"]), (vec!["***", "*8*", "***"], &json!("won")));
}

#[test]
fn mouse_cursor_and_typing_make_the_same_moves() {
    let start = state(BEGINNER, "");
    let [open, flag] = [(2, 4), (8, 0)].map(|cell| pixel(&start, cell));
    let boards = [
        format!("click {flag} right;click {open}"),
        "key end;key pgup;key f;key right;key right;key right;key pgdn;key up;key up;key up;key up;key space".into(),
        keys("0 0\n1 9\n5 3\n"),
        keys("0\n0\n1\n9\n5\n3\n"),
        keys("0 0 1 9 \n5,3\n"),
        keys("1 9F6") + "key backspace;key backspace;" + &keys("05  3\n"),
    ]
    .map(|script| state(BEGINNER, &script));
    assert_eq!(cells(&boards[0], "@"), [(8, 0)]);
    assert!(!cells(&boards[0], "*").contains(&(2, 4)));
    boards.iter().for_each(|board| assert_eq!(rows(board), rows(&boards[0])));
}

#[test]
fn a_cell_that_is_off_the_board_is_refused() {
    for line in ["10 1\n", "1 0\n", "1 999999999999999999999999\n", "0 0\n0 0\n", "0 0\n3 10\n"] {
        let refused = state(BEGINNER, &keys(line));
        assert_eq!(cells(&refused, "*").len(), 81, "{line}");
        assert!(message(&refused).contains("from 1 to 9"), "{line}");
    }
}

#[test]
fn esc_and_backspace_belong_to_the_typing() {
    let script = "key enter;state;key 1;key backspace;key backspace;key 2;key esc;state";
    let seen = states(BEGINNER, script);
    assert_eq!(seen[0], seen[1]);
}

#[test]
fn a_press_that_slides_off_the_board_opens_nothing() {
    let start = state(BEGINNER, "");
    let [from, to] = [(0, 0), (4, 4)].map(|cell| pixel(&start, cell));
    let drag =
        |end: &str| state(BEGINNER, &format!("move {from};press left;move {end};release left"));
    assert_eq!(rows(&drag("3 200")), rows(&start));
    assert_eq!(rows(&drag(&to)), rows(&state(BEGINNER, "key enter")));
}

#[test]
fn every_kind_of_chord_opens_loses_or_does_nothing() {
    // Under the 1 at (3, 5) are three hidden cells, and the middle one is a mine.
    let opened = state(BEGINNER, "key enter");
    assert_eq!((&rows(&opened)[5][2..5], &rows(&opened)[6][2..5]), ("111", "***"));
    let number = pixel(&opened, (3, 5));
    for chord in [
        format!("click {number}"),
        format!("click {number} middle"),
        format!("move {number};press left;press right;release right;release left"),
        format!("move {number};press right;press left;release left;release right"),
        typed(&[(3, 5)]),
    ] {
        let after = |flag: &str| state(BEGINNER, &format!("key enter;{}{chord}", keys(flag)));
        assert_eq!(rows(&after("")), rows(&opened));
        assert_eq!(&rows(&after("7 4f"))[6][2..5], "1@2");
        assert_eq!(after("7 3f")["status"], "lost");
    }
    let hidden = pixel(&opened, (2, 6));
    assert_eq!(rows(&state(BEGINNER, &format!("key enter;click {hidden} middle"))), rows(&opened));
}

#[test]
fn the_counter_follows_the_flags_below_zero() {
    let flags = state(&["mines", "--mines", "1"], &keys("1 1f1 2f1 3f1 2f"));
    assert_eq!((cells(&flags, "@"), &flags["counter"]), (vec![(0, 0), (2, 0)], &json!(-1)));
}

#[test]
fn the_clock_runs_only_while_the_board_is_in_play() {
    let mine = typed(&layout(BEGINNER).0[..1]);
    let script = format!(
        "tick 9;state;key enter;tick 20;state;key p;tick 50;key x;state;\
         key f1;tick 50;key esc;tick 3;state;{mine}tick 50;state;key g;state"
    );
    let ticks: Vec<_> = states(BEGINNER, &script).iter().map(|s| s["ticks"].clone()).collect();
    assert_eq!(ticks, [0, 20, 20, 23, 23, 0]);
}

#[test]
fn going_back_counts_as_help_unless_it_is_only_a_flag() {
    let mine = typed(&layout(BEGINNER).0[..1]);
    let script =
        format!("key enter;{}key u;state;{mine}state;key u;state;key r;state", keys("9 9f"));
    let seen = states(BEGINNER, &script);
    assert_eq!((&seen[0]["assisted"], &seen[1]["status"]), (&json!(false), &json!("lost")));
    assert_eq!((&seen[2]["assisted"], rows(&seen[2])), (&json!(true), rows(&seen[0])));
    assert_eq!(rows(&seen[3]), rows(&seen[1]));
}

#[test]
fn a_restart_keeps_the_mines_and_the_safe_first_cell() {
    let seen = states(BEGINNER, "key enter;state;key g;state;key enter;state");
    assert_eq!(cells(&seen[1], "*").len(), 81);
    assert_eq!((rows(&seen[2]), &seen[2]["assisted"]), (rows(&seen[0]), &json!(true)));
    let on_a_mine =
        state(BEGINNER, &format!("key enter;key g;{}", typed(&layout(BEGINNER).0[..1])));
    assert_eq!(on_a_mine["status"], "playing");
}

#[test]
fn the_face_starts_a_new_game() {
    let start = state(BEGINNER, "");
    let grid = |field: &str| start["grid"][field].as_u64().unwrap();
    let (x, y) = (grid("left") + 4 * grid("cell") + 10, grid("top") - 36);
    assert_eq!(rows(&state(BEGINNER, &format!("key enter;click {x} {y}"))), rows(&start));
}

#[test]
fn a_flag_goes_where_the_button_went_down() {
    let start = state(BEGINNER, "");
    let [from, to] = [(1, 1), (2, 1)].map(|cell| pixel(&start, cell));
    let flagged = state(BEGINNER, &format!("move {from};press right;move {to};release right"));
    assert_eq!(cells(&flagged, "@"), [(1, 1)]);
}

#[test]
fn enter_starts_again_unless_it_is_one_press_too_many() {
    let mine = layout(BEGINNER).0[0];
    let by_key = format!("key enter;{}key enter;state;wait 700;key enter;state", typed(&[mine]));
    let seen = states(BEGINNER, &by_key);
    assert!(seen[0]["status"] == "lost" && cells(&seen[1], "*").len() == 81);
    let [middle, mine] = [(4, 4), mine].map(|cell| pixel(&seen[0], cell));
    let by_mouse = state(BEGINNER, &format!("click {middle};click {mine};key enter"));
    assert_eq!(cells(&by_mouse, "*").len(), 81);
}

#[test]
fn a_loss_says_whether_the_guess_was_forced() {
    let mine = typed(&layout(BEGINNER).0[..1]);
    let seen = states(BEGINNER, &format!("key enter;{mine}state;key u;state"));
    assert_eq!([&seen[0]["forced"], &seen[1]["forced"]], [&json!(false), &json!(null)]);
    let crowded = ["mines", "--size", "2x2", "--mines", "2", "--seed", "1"];
    assert_eq!(state(&crowded, &typed(&[(0, 0), (1, 0), (0, 1), (1, 1)]))["forced"], true);
}

#[test]
fn a_finished_game_is_watched_again_move_by_move() {
    let mine = typed(&layout(BEGINNER).0[..1]);
    let script = format!(
        "key enter;state;{}{mine}state;key v;state;key right;state;wait 900;key end;state;key home;key esc;state",
        keys("9 9f")
    );
    let [first, lost, start, one, last, back] = states(BEGINNER, &script).try_into().unwrap();
    assert_eq!(cells(&start, "*").len(), 81);
    assert_eq!([rows(&one), rows(&last), rows(&back)], [rows(&first), rows(&lost), rows(&lost)]);
    assert_eq!(back["assisted"], false);
}

#[test]
fn a_flag_an_opening_and_a_loss_are_heard_until_m() {
    let mine = typed(&layout(BEGINNER).0[..1]);
    let heard = |keys: &str| common::loud_samples(BEGINNER, &format!("{keys};wait 900"));
    let sounds = ["key left", "key f", "key enter", &format!("key enter;{mine}")].map(heard);
    assert!(sounds[0] == 0 && sounds.is_sorted_by(|short, long| short < long), "{sounds:?}");
    assert_eq!(heard(&format!("key m;key enter;{mine}")), 0);
}
