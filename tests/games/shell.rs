//! What the shell gives every game: names, dates, statistics, keys, watching and sound. 2048 on its
//! smallest board stands in for any game.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::common::{VGAHI, loud_samples, run, states, text};

const ROUND: &str = "key left;key up;key right;key down;";
const TABLE: &str = "2048 on 3x3";
/// From the game to the list of keys, while it is not over.
const KEYS_DIALOG: &str = "key f9;key right;key end;key up;key enter;";

fn losing_keys() -> String {
    ROUND.repeat(40)
}

struct Data(TempDir);

impl Data {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn resume(&self) -> Vec<&str> {
        vec!["2048", "--size", "3", "--data-dir", text(self.0.path())]
    }

    fn new_game(&self) -> Vec<&str> {
        [&self.resume()[..], &["--seed", "1"]].concat()
    }

    fn play(&self, script: &str) -> Vec<Value> {
        states(&self.new_game(), script)
    }

    fn stored(&self, name: &str) -> Value {
        let bytes = fs::read(self.0.path().join(format!("{name}.json"))).unwrap();
        serde_json::from_slice::<Value>(&bytes).unwrap()["data"].take()
    }

    fn scores(&self) -> Vec<Value> {
        self.stored("2048/scores")[TABLE].as_array().unwrap().clone()
    }
}

#[test]
fn a_result_is_dated_and_tab_signs_it() {
    let data = Data::new();
    let before = jiff::Zoned::now().date();
    data.play(&format!("{}key tab;type Ada;key enter;key enter;{0}", losing_keys()));
    let scores = data.scores();
    assert_eq!(Vec::from_iter(scores.iter().map(|line| &line["name"])), ["Ada", "Ada"]);
    let date = scores[0]["date"].as_str().unwrap().parse().unwrap();
    assert!((before..=jiff::Zoned::now().date()).contains(&date));
}

#[test]
fn no_question_takes_a_scripts_keys() {
    let seen = Data::new().play(&format!("{}tick 90;state;key u;state", losing_keys()));
    assert_eq!([&seen[0]["over"], &seen[1]["over"]], [true, false]);
}

/// A recording that notes a window as its keyboard stands in for one.
#[test]
fn a_player_at_a_window_is_asked_for_a_name_when_the_keys_have_stopped() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("recording.txt");
    states(&["2048", "--size", "3", "--seed", "1", "--record", text(&path)], "");
    let head = fs::read_to_string(&path).unwrap().replace(r#""script""#, r#""window""#);
    assert!(head.contains("window"), "{head}");
    let is_over_after = |ticks| {
        let keys = format!("{}tick {ticks};key u;state", losing_keys()).replace(';', "\n");
        let printed = run(&["2048", "--size", "3", "--script", "-"], &(head.clone() + &keys));
        serde_json::from_str::<Value>(&printed).unwrap()["over"] == true
    };
    assert_eq!([is_over_after(10), is_over_after(40)], [false, true]);
}

#[test]
fn a_game_counts_once_however_often_it_ends() {
    let data = Data::new();
    data.play(&format!("{}key u", losing_keys()));
    states(&data.resume(), &format!("{}key enter;{0}", losing_keys()));
    let tally = &data.stored("2048/statistics")[TABLE];
    assert_eq!([&tally["played"], &tally["won"]], [2, 0]);
}

#[test]
fn two_copies_that_finish_one_save_get_two_scores() {
    let data = Data::new();
    data.play(ROUND);
    let start = || {
        let mut command = Command::new(VGAHI);
        command.args(data.resume()).args(["--script", "-"]);
        let mut copy = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        writeln!(copy.stdin.as_ref().unwrap(), "state").unwrap();
        BufReader::new(copy.stdout.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
        copy
    };
    for mut copy in [start(), start()] {
        write!(copy.stdin.take().unwrap(), "{}", losing_keys().replace(';', "\n")).unwrap();
        assert!(copy.wait().unwrap().success());
    }
    assert_eq!(data.scores().len(), 2);
}

#[test]
fn a_write_that_failed_is_made_once_there_is_room() {
    let data = Data::new();
    let obstacle = data.0.path().join("2048");
    fs::write(&obstacle, "").unwrap();
    let mut command = Command::new(VGAHI);
    command.args(data.new_game()).args(["--script", "-"]).stderr(Stdio::null());
    let mut copy = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut play = |script: &str| {
        writeln!(copy.stdin.as_ref().unwrap(), "{script}\ntick 18\nstate").unwrap();
        BufReader::new(copy.stdout.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
    };
    play(&ROUND.replace(';', "\n"));
    fs::remove_file(obstacle).unwrap();
    play("");
    copy.kill().and_then(|()| copy.wait()).unwrap();
    assert_ne!(data.stored("2048/saves/3x3")["game"]["moves"], "");
}

#[test]
fn a_key_can_be_changed_taken_from_another_command_and_changed_back() {
    let board = |data: &Data, keys: &str| data.play(&format!("{keys};state"))[0]["board"].take();
    let [first, left, down] = ["", "key left", "key down"].map(|key| board(&Data::new(), key));
    assert!(first != left && first != down && left != down);

    let data = Data::new();
    data.play(&format!("{KEYS_DIALOG}key enter;key S;key esc"));
    assert_eq!(
        ["key s", "key left", "key down"].map(|key| board(&data, key)),
        [&left, &first, &down].map(Value::clone)
    );
    data.play(&format!("{KEYS_DIALOG}key insert;key h;key esc"));
    assert_eq!(["key s", "key h"].map(|key| board(&data, key)), [left.clone(), left.clone()]);
    data.play(&format!("{KEYS_DIALOG}key delete;key esc"));
    assert_eq!(["key s", "key left"].map(|key| board(&data, key)), [down, left]);
}

#[test]
fn a_finished_game_is_watched_step_by_step_and_left_as_it_was() {
    let data = Data::new();
    let steps =
        "key v;state;tick 20;state;key end;state;key left;key left;key right;state;key esc;state";
    let seen = data.play(&format!("state;{}state;{steps}", losing_keys()));
    let [first, last, start, playing, end, stepped, after] = &seen[..] else { panic!() };
    let moves = last["moves"].as_u64().unwrap();
    assert_eq!([&start["board"], &end["board"]], [&first["board"], &last["board"]]);
    assert_eq!([&playing["moves"], &stepped["moves"]], [&json!(4), &json!(moves - 1)]);
    assert_eq!([&after["board"], &after["assisted"]], [&last["board"], &json!(false)]);
    assert_eq!(data.scores().len(), 1);
}

#[test]
fn every_game_but_classic_tetris_sounds_until_m_is_pressed_in_any_which_is_remembered() {
    let data = Data::new();
    let sounding = || {
        let games = [
            "tetris --rules modern",
            "sokoban",
            "mines",
            "2048",
            "gobang",
            "tetris --rules classic",
        ];
        games.map(|game| {
            let args = game.split(' ').chain(["--seed", "1", "--data-dir", text(data.0.path())]);
            loud_samples(&Vec::from_iter(args), "key space;key space;key left;key down;tick 9") > 0
        })
    };
    assert_eq!(sounding(), [true, true, true, true, true, false]);
    data.play("key m");
    assert_eq!(sounding(), [false; 6]);
}

#[test]
fn a_replay_asks_what_its_recording_asked_and_replaces_no_file() {
    for existed in [false, true] {
        let folder = tempfile::tempdir().unwrap();
        let file = |name| folder.path().join(name);
        let gobang = |args: &[&str]| {
            let ran =
                Command::new(VGAHI).arg("gobang").args(args).current_dir(folder.path()).output();
            serde_json::from_slice::<Value>(&ran.unwrap().stdout).unwrap()["moves"].take()
        };
        if existed {
            fs::write(file("game.psq"), "old").unwrap();
        }
        let yes = if existed { "key y;" } else { "" };
        let keys = format!("key space;key s;key enter;{yes}key right;key space;state");
        fs::write(file("keys.txt"), keys.replace(';', "\n")).unwrap();
        let played = gobang(&["--size", "13", "--script", "keys.txt", "--record", "r.txt"]);
        assert_eq!(played.as_array().unwrap().len(), 2);

        fs::write(file("game.psq"), "mine").unwrap();
        fs::write(file("r.txt"), fs::read_to_string(file("r.txt")).unwrap() + "state\n").unwrap();
        assert_eq!(gobang(&["--size", "13", "--script", "r.txt"]), played);
        assert_eq!(fs::read_to_string(file("game.psq")).unwrap(), "mine");
    }
}
