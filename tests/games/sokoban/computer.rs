//! The hint and the demo.

use crate::sokoban::*;

#[test]
fn a_hint_says_what_to_do_and_why_and_moves_nothing() {
    for (level, hint) in [
        (CORRIDOR, "Push the marked box 3 squares right: that wins."),
        ("7#|#@$-$.#|#-3#-#|#.4#|3#", "This level has no solution, even from the start."),
        ("9#|#.$-@-3#|4#$4#|4#.4#|9#", ": it can stay on that goal."),
        (ROOM, ", on to the frame: that wins."),
    ] {
        let state = after(level, "key f5");
        assert!(message(&state).ends_with(hint) && state["moves"] == "", "{state}");
    }
}

#[test]
fn hints_lead_to_a_win_and_each_fits_its_line() {
    for level in ["8", "17", "29"] {
        let script = "key f5;state;key enter;state;".repeat(60);
        let states = common::states(&["sokoban", "--level", level], &script);
        let won = states.iter().position(|state| state["solved"] == true).expect(level);
        for hint in states[..won].iter().step_by(2).map(message) {
            assert!(hint.starts_with("Push") && hint.contains(": ") && hint.len() <= 78, "{hint}");
        }
    }
}

#[test]
fn a_hint_says_how_far_to_undo() {
    let lost = keys("RRRudd") + "key f5;";
    assert!(message(&after(ROOM, &lost)).starts_with("No solution is left. Undo 4 moves,"));
    assert_eq!(after(ROOM, &(lost + "key enter"))["moves"], "RR");
}

#[test]
fn a_hint_sees_a_loss_in_which_no_box_is_dead() {
    // The box along the top wall could still reach its goal, but the other has no second one.
    let state = after("8#|#.5-#|#--$-$-#|#--@3-#|#6-#|#3-.--#|8#", &(keys("UdrrUd") + "key f5"));
    assert_eq!(state["dead"], serde_json::json!([]));
    assert!(message(&state).starts_with("No solution is left. Undo 2 moves,"), "{state}");
}

#[test]
fn the_key_that_stops_a_long_search_does_nothing_else() {
    // Rows of boxes and goals in an open room: too many ways on for a quick answer.
    let rows = ["#-$.$.$.$.$.$.$.$.-#", "#-.$.$.$.$.$.$.$.$-#", "#18-#"].join("|");
    let level = format!("20#|#@17-#|{rows}|{rows}|{rows}|{rows}|20#");
    for key in ["right", "esc"] {
        let state = after(&level, &format!("key f5;cancel 50;key {key}"));
        assert_eq!(state["moves"], "", "{key}");
    }
}

#[test]
fn the_demo_undoes_a_loss_and_wins_on_a_copy() {
    let desk = Desk::with(ROOM);
    let script = keys("RRRu") + "key f6;tick 99;state;key space;state";
    let [demo, own] = &desk.open(|args| common::states(args, &script))[..] else { panic!() };
    assert!(demo["demo"] == true && demo["solved"] == true, "{demo}");
    assert!(own["demo"] == false && own["moves"] == "RRRu", "{own}");
    assert_eq!(desk.state("")["best"], Value::Null);
}

#[test]
fn the_demo_of_a_won_level_begins_again() {
    let state = after(CORRIDOR, &(keys("RlrRR") + "key f6;tick 40"));
    assert!(state["demo"] == true && state["moves"] == "RRR", "{state}");
}
