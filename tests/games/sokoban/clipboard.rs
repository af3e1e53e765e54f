//! Levels and moves on the clipboard.

use crate::sokoban::*;

fn copied(script: &str) -> Value {
    let desk = Desk::with(&format!("Mine\n{CORRIDOR}"));
    desk.open(|args| common::states(args, &format!("{script};clipboard"))).pop().unwrap()
}

#[test]
fn the_level_the_moves_both_or_the_position_are_copied() {
    let level = "#######\n#@$  .#\n#######\nTitle: Mine\n";
    assert_eq!(copied("key right;key ctrl+c;key l"), level);
    assert_eq!(copied("key right;key ctrl+c;key m"), "R");
    assert_eq!(copied("key right;key ctrl+c;key p"), "#######\n# @$ .#\n#######\n");
    assert_eq!(
        copied(&(keys("RRR") + "key ctrl+c;key b")),
        format!("{level}\nSolution 3/3\nRRR\n")
    );
}

#[test]
fn a_pasted_level_is_played_and_its_game_is_kept() {
    let desk = Desk::with(CORRIDOR);
    let pasted = desk.state(&(paste(&format!("From a friend\r\n{ROOM}\r\n")) + "key up"));
    assert!(pasted["title"] == "From a friend" && pasted["moves"] == "u", "{pasted}");
    assert_eq!(desk.resumed("")["board"], pasted["board"]);
}

#[test]
fn pasted_moves_are_made_from_the_start_or_else_from_the_position() {
    let won = after(ROOM, &paste("RRurDD."));
    assert!(won["solved"] == true && won["assisted"] == true, "{won}");
    assert_eq!(after(ROOM, &(keys("RR") + &paste("ur")))["moves"], "ur");
    assert_eq!(after(ROOM, &(keys("dd") + &paste("uuu")))["moves"], "dduuu");
    assert!(message(&after(CORRIDOR, &paste("RRRll"))).contains("2 moves to spare"));
}

#[test]
fn what_is_neither_changes_nothing() {
    for text in ["", "Dear diary", "uuuu", "#####\n# $.#\n#####"] {
        assert_eq!(
            after(ROOM, &format!("key down;{}key enter", paste(text)))["moves"],
            "d",
            "{text}"
        );
    }
}
