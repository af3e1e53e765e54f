//! The level editor.

use crate::sokoban::*;

/// Opens an empty room, and types a man, a box and a goal from its middle.
const SMALL_LEVEL: &str = "key ctrl+e;key n;type @$-.;";

fn draft(desk: &Desk, script: &str) -> String {
    let printed = desk.open(|args| common::states(args, &format!("{script};key ctrl+c;clipboard")));
    printed[0].as_str().unwrap().to_owned()
}

#[test]
fn a_level_is_typed_tested_and_taken_up_again() {
    let desk = Desk::with(CORRIDOR);
    assert_eq!(desk.state(&format!("{SMALL_LEVEL}key t;{}", keys("RR")))["solved"], true);
    assert!(draft(&desk, "key ctrl+e;key d").contains("#    @$ . #"));
    let moved = desk.state("key ctrl+e;key d;key t;key ctrl+e;key left;key 4;key space;key t");
    assert_eq!(moved["board"][4], "#   @ $ . #");
}

#[test]
fn a_level_that_is_not_ready_is_not_played() {
    for unready in ["key u;key u", "key right;key delete"] {
        assert_eq!(
            after(CORRIDOR, &format!("{SMALL_LEVEL}{unready};key t"))["board"][1],
            "#@$  .#"
        );
    }
}

#[test]
fn a_drag_draws_without_gaps_and_is_undone_as_one() {
    let (desk, drag) = (Desk::with(CORRIDOR), "move 285 222;press left;move 430 222;release left");
    assert!(draft(&desk, &format!("key ctrl+e;key n;{drag}")).contains("\n# ####### #\n"));
    assert!(!draft(&desk, &format!("key ctrl+e;key n;{drag};key u")).contains("# #"));
}

#[test]
fn a_draft_outlasts_a_look_at_another_level() {
    let desk = Desk::with(CORRIDOR);
    let made = draft(&desk, SMALL_LEVEL);
    assert_eq!(draft(&desk, "key ctrl+e;key t"), "#######\n#@$  .#\n#######\n");
    assert_eq!(draft(&desk, "key ctrl+e;key d"), made);
    assert_eq!(draft(&desk, "key ctrl+e;key t;type $;key u;key u"), made);
}

#[test]
fn a_level_is_saved_with_its_title_and_the_solvers_solution() {
    let desk = Desk::with(CORRIDOR);
    let (own, other) = (desk.choose("own.sok"), desk.choose("levels.xsb"));
    let finish = format!("key f4;type Mine;key enter;key f5;key s;{own}key a;{other}");
    desk.state(&format!("{SMALL_LEVEL}{finish}"));
    assert!(desk.read("own.sok").ends_with("#\nTitle: Mine\n\nSolution\nRR\n"));
    assert_eq!(desk.read("levels.xsb"), format!("{CORRIDOR}\n\n{}", desk.read("own.sok")));
}
