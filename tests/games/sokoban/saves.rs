//! Unfinished games, best solutions, and moves in files.

use crate::sokoban::*;

impl Desk {
    /// The one file in a folder of Sokoban's data.
    fn stored(&self, folder: &str) -> PathBuf {
        let mut files = fs::read_dir(self.path("data/sokoban").join(folder)).unwrap();
        files.next().unwrap().unwrap().path()
    }

    fn solutions(&self) -> Vec<(String, bool)> {
        let record: Value =
            serde_json::from_slice(&fs::read(self.stored("solutions")).unwrap()).unwrap();
        let entry =
            |kept: &Value| (kept["moves"].as_str().unwrap().into(), kept["assisted"] == true);
        record["data"]["solutions"].as_array().unwrap().iter().map(entry).collect()
    }
}

#[test]
fn a_game_comes_back_with_its_moves_and_those_that_were_undone() {
    let desk = Desk::with(CORRIDOR);
    desk.state("key right;key right;key u;key r");
    assert_eq!(desk.state("key u")["moves"], "R");
    assert_eq!(desk.state("key r")["moves"], "RR");
}

#[test]
fn each_board_keeps_its_own_game_and_f8_brings_back_what_f2_replaced() {
    let desk = Desk::with(&format!("{CORRIDOR}\n\n{ROOM}"));
    desk.state("key right;key n;key up");
    assert_eq!(desk.state("")["moves"], "u");
    assert_eq!(desk.state("key p")["moves"], "R");
    assert_eq!(desk.state("key f2")["moves"], "");
    assert_eq!(desk.state("key f8;key enter")["moves"], "R");
}

#[test]
fn a_game_outlives_its_file() {
    let desk = Desk::with(CORRIDOR);
    desk.state("key right");
    fs::remove_file(desk.path("levels.xsb")).unwrap();
    let state = desk.resumed(&keys("RR"));
    assert!(state["moves"] == "RRR" && state["solved"] == true, "{state}");
}

#[test]
fn after_a_win_in_a_file_the_next_start_is_at_its_next_level() {
    let desk = Desk::with(&format!("{CORRIDOR}\n\nSecond\n{ROOM}"));
    desk.resumed("key up");
    desk.state(&keys("RRR"));
    assert_eq!(desk.resumed("")["title"], "Second");
    desk.resumed("key f3;key b;key enter;key right");
    assert_eq!(desk.resumed("")["moves"], "uR");
}

#[test]
fn recent_files_are_listed_latest_first() {
    let desk = Desk::with(&format!("First\n{CORRIDOR}"));
    desk.write("other.sok", &format!("Other\n{ROOM}"));
    desk.state(&format!("key f3;key o;{}key enter", desk.choose("other.sok")));
    assert_eq!(desk.resumed("key ctrl+r;key down;key enter")["title"], "First");
    assert_eq!(desk.resumed("key f3;key r;key down;key enter;key enter")["title"], "Other");
    fs::remove_file(desk.path("other.sok")).unwrap();
    assert_eq!(desk.resumed("key ctrl+r;key enter;key enter")["title"], "Four Ways");
}

#[test]
fn a_win_whose_solution_cannot_be_written_stays_as_a_save() {
    let desk = Desk::with(CORRIDOR);
    desk.state(&keys("RlrRR"));
    let newer = r#"{"format": 999}"#;
    fs::write(desk.stored("solutions"), newer).unwrap();
    desk.state(&keys("RRR"));
    assert_eq!(fs::read_to_string(desk.stored("solutions")).unwrap(), newer);
    fs::remove_file(desk.stored("solutions")).unwrap();
    assert_eq!(desk.state("key r")["best"], "RRR");
    assert_eq!(desk.state("")["moves"], "");
}

#[test]
fn a_tampered_save_is_set_aside() {
    for (from, to) in [("\"R\"", "\"U\""), ("\"R\"", "\"RRR\""), ("#@$", "#@@"), ("#@$", "#@é")] {
        let desk = Desk::with(CORRIDOR);
        desk.state("key right");
        let save = desk.stored("saves");
        let tampered = fs::read_to_string(&save).unwrap().replace(from, to);
        fs::write(&save, &tampered).unwrap();
        assert_eq!(desk.state("")["moves"], "", "{to}");
        assert_eq!(fs::read_to_string(save.with_extension("json.damaged-1")).unwrap(), tampered);
    }
}

#[test]
fn the_best_solution_follows_the_board_into_another_file() {
    let desk = Desk::with(CORRIDOR);
    assert_eq!(desk.state(&keys("RlrRR"))["best"], "RlrRR");
    assert_eq!(desk.state(&keys("RRR"))["best"], "RRR");
    assert_eq!(desk.state(&keys("RRlrR"))["best"], "RRR");
    desk.write("levels.xsb", &format!("{ROOM}\n\nNew name\n  #######\n  #pb__.#\n  #######"));
    assert_eq!(desk.state("key n")["best"], "RRR");
    assert!(
        desk.stored("solutions").ends_with("15c4cf696bd628b1.json"),
        "the key is a stored format"
    );
}

#[test]
fn a_solution_found_with_help_does_not_push_out_the_players_own() {
    let desk = Desk::with(CORRIDOR);
    desk.state(&keys("RlrRR"));
    desk.state("key f5;key enter");
    assert_eq!(desk.solutions(), [("RRR".into(), true), ("RlrRR".into(), false)]);
}

#[test]
fn a_replay_shows_the_best_solution_and_leaves_the_game_alone() {
    let desk = Desk::with(CORRIDOR);
    desk.state(&keys("RlrRR"));
    assert_eq!(desk.state("key right;key v;tick 40")["moves"], "RlrRR");
    assert_eq!(desk.state("key v;tick 40;key space")["moves"], "R");
}

#[test]
fn moves_are_exported_but_never_over_a_file_unasked() {
    let desk = Desk::with(ROOM);
    let export = format!("key e;{}", desk.choose("out.lurd"));
    let exported = || fs::read_to_string(desk.path("out.lurd")).unwrap();
    desk.state(&(keys("Ru") + &export));
    assert_eq!(exported(), "Ru\n");
    desk.state(&format!("key right;{export}key enter"));
    assert_eq!(exported(), "Ru\n");
    desk.state(&format!("{export}key y"));
    assert_eq!(exported(), "Rur\n");
}

#[test]
fn an_import_plays_its_moves_and_a_bad_one_changes_nothing() {
    let desk = Desk::with(ROOM);
    let import = format!("key i;{}", desk.choose("in.lurd"));
    desk.write("in.lurd", "uuu");
    assert_eq!(desk.state(&format!("key down;{import}key enter"))["moves"], "d");
    desk.write("in.lurd", "\u{feff}My solution\r\n2r ur\r\n2D\r\n");
    assert_eq!(desk.state(&import)["solved"], true);
    assert_eq!(desk.solutions(), [("RRurDD".into(), true)]);
    assert_eq!(desk.state("key f8;key enter")["moves"], "d");
}
