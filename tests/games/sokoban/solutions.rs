//! Solutions that are stored with their levels, and shortening and watching them.

use crate::sokoban::*;

const SOK: &str = "One\r\n7#|#@$--.#|7#\r\n\r\nSnapshot\r\nRl\r\n\r\nSolution\r\nRlr2R\r\n\r\nTwo\r\n5#|#@$.#|5#\r\n";

#[test]
fn a_stored_solution_is_replayed_and_that_counts_as_help() {
    let start = after(SOK, "");
    assert!(start["stored"] == "RlrRR" && start["best"].is_null(), "{start}");
    assert_eq!(after(SOK, "key v;tick 40")["moves"], "RlrRR");
    assert_eq!(after(SOK, "key v;key esc")["assisted"], true);
}

#[test]
fn a_solution_can_be_stepped_through_both_ways() {
    assert_eq!(after(SOK, "key ctrl+t;key end;key left")["moves"], "RlrR");
    assert_eq!(after(SOK, "key right;key ctrl+t;key end;key esc")["moves"], "R");
    let script = keys("RRlrR") + "key ctrl+t;key down;key enter;key right;key right";
    assert_eq!(after(SOK, &script)["moves"], "Rl");
}

#[test]
fn new_solutions_are_written_back_once() {
    let desk = Desk::with(SOK);
    desk.state(&(keys("RRR") + "key ctrl+s;key enter;key y"));
    let written = SOK.replace("Two", "Solution 3/3\r\nRRR\r\n\r\nTwo");
    assert_eq!(desk.read("levels.xsb"), written);
    assert!(message(&desk.state("key ctrl+s")).contains("no new solution"));
}

#[test]
fn solutions_of_an_xml_file_go_into_a_new_one() {
    let xml = "<SokobanLevels><Level Id='A'><L>#@$.#</L></Level></SokobanLevels>";
    let desk = Desk::with(xml);
    desk.state("key right;key ctrl+s;key enter");
    assert_eq!(desk.read("levels.xsb"), xml);
    assert_eq!(desk.read("levels.solved.sok"), "#@$.#\nTitle: A\n\nSolution 1/1\nR\n\n");
}

#[test]
fn a_replay_of_writing_them_back_replaces_no_file() {
    let desk = Desk::with(SOK);
    let recording = desk.path("recording.txt");
    let (recording, script) =
        (common::text(&recording), keys("RRR") + "key ctrl+s;key enter;key y");
    desk.open(|args| common::state(&[args, &["--record", recording]].concat(), &script));
    desk.write("levels.xsb", SOK);
    desk.open(|args| common::run(&[args, &["--script", recording]].concat(), ""));
    assert_eq!(desk.read("levels.xsb"), SOK);
}

#[test]
fn a_shortened_solution_is_kept_beside_the_players_own_and_the_panel_marks_it() {
    let desk = Desk::with(ROOM);
    let shortened = desk.state(&(keys("dlurRudRurDD") + "key ctrl+o;key m"));
    assert!(
        shortened["best"] == "RRurDD" && message(&shortened).contains("12/4 to 6/4"),
        "{shortened}"
    );

    let unaided = Desk::with(ROOM);
    unaided.state(&keys("RRurDD"));
    let best = |desk: &Desk| desk.open(|args| common::frame(args, "")).checksum([510, 30, 630, 50]);
    assert_ne!(best(&desk), best(&unaided));
}
