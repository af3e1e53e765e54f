//! The data folder, and all that can go wrong with it. Modern Tetris stands in for any game.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::common::desktop::Running;
use crate::common::{VGAHI, output, state, states, text};
use serde_json::{Map, Value};
use tempfile::TempDir;

const SAVE: &str = "tetris/saves/marathon.json";
const SCORES: &str = "tetris/scores.json";
const DROP: &str = "key space;";

struct Data(TempDir);

impl Data {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn args(&self) -> [&str; 5] {
        ["tetris", "--rules", "modern", "--data-dir", text(self.0.path())]
    }

    fn file(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn board_after(&self, script: &str) -> Value {
        state(&self.args(), script)["board"].clone()
    }

    /// What the program says on stderr while it plays a script to its end.
    fn complaints(&self, script: &str) -> String {
        let args = [&self.args()[..], &["--script", "-"]].concat();
        let done = output(&args, &script.replace(';', "\n"));
        assert!(done.status.success());
        String::from_utf8(done.stderr).unwrap()
    }

    fn start(&self) -> Running {
        let mut command = Command::new(VGAHI);
        command.args(self.args()).args(["--script", "-"]);
        Running(command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap())
    }
}

/// Plays some lines in a program that stays running, and gives its state.
fn play(program: &mut Running, script: &str) -> Value {
    writeln!(program.0.stdin.as_ref().unwrap(), "{}\nstate", script.replace(';', "\n")).unwrap();
    let mut line = String::new();
    BufReader::new(program.0.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
    serde_json::from_str(&line).unwrap()
}

#[test]
fn a_kill_loses_at_most_a_second() {
    let data = Data::new();
    let left = play(&mut data.start(), &format!("{DROP}{DROP}key p;tick 18"));
    assert_eq!(data.board_after(""), left["board"]);
}

#[test]
fn a_damaged_file_is_set_aside_whole_and_reported() {
    let data = Data::new();
    data.board_after(DROP);
    let sound = fs::read_to_string(data.file(SAVE)).unwrap();
    let impossible = sound.replace("\"turns\": 0", "\"turns\": 9");
    let damages: [&[u8]; 4] = [b"", &sound.as_bytes()[..90], b"\xff\0", impossible.as_bytes()];
    for (number, damaged) in (1..).zip(damages) {
        fs::write(data.file(SAVE), damaged).unwrap();
        assert!(data.complaints(DROP).contains("marathon.json is damaged"));
        assert_eq!(fs::read(data.file(&format!("{SAVE}.damaged-{number}"))).unwrap(), damaged);
    }
}

#[test]
fn a_save_that_an_editor_has_resaved_still_opens() {
    let data = Data::new();
    let board = data.board_after(DROP);
    let sound = fs::read_to_string(data.file(SAVE)).unwrap();
    fs::write(data.file(SAVE), format!("\u{feff}{}", sound.replace('\n', "\r\n"))).unwrap();
    assert_eq!(data.board_after(""), board);
}

#[test]
fn a_newer_file_is_left_in_place_and_play_goes_on() {
    let data = Data::new();
    data.board_after(DROP);
    let newer = r#"{"format": 999, "anything": []}"#;
    for name in [SAVE, SCORES] {
        fs::write(data.file(name), newer).unwrap();
    }
    assert_eq!(data.complaints(&DROP.repeat(30)).matches("newer vgahi").count(), 2);
    for name in [SAVE, SCORES] {
        assert_eq!(fs::read_to_string(data.file(name)).unwrap(), newer);
    }
}

#[test]
fn a_folder_that_takes_no_writes_is_told_of_once() {
    let data = Data::new();
    // Permissions would not stop an administrator; a file in the folder's place stops anyone.
    fs::write(data.file("tetris"), "").unwrap();
    let script = format!("{DROP}tick 40;").repeat(3);
    assert_eq!(data.complaints(&script).matches("Cannot save").count(), 1);
    let playing = state(&data.args(), &format!("{DROP}tick 40"));
    assert!(playing["message"].as_str().unwrap().starts_with("Cannot save"));
}

#[test]
#[cfg(unix)]
fn a_full_disk_leaves_the_last_save_whole() {
    let data = Data::new();
    let board = data.board_after(DROP);
    // With no room allowed for files, every write fails as it does on a full disk.
    let limited = r#"trap '' XFSZ; ulimit -f 0; printf 'key p\nkey space\ntick 40\n' | "$@""#;
    let mut shell = Command::new("sh");
    shell.args(["-c", limited, "sh", VGAHI]).args(data.args()).args(["--script", "-"]);
    let done = shell.output().unwrap();
    assert!(done.status.success());
    assert_eq!(String::from_utf8_lossy(&done.stderr).matches("Cannot save").count(), 1);
    assert_eq!(data.board_after(""), board);
}

#[test]
fn two_running_copies_keep_each_others_scores() {
    let data = Data::new();
    let mut copies = [data.start(), data.start()];
    copies.iter_mut().for_each(|copy| _ = play(copy, "tick"));
    std::thread::scope(|scope| {
        for copy in &mut copies {
            scope.spawn(|| play(copy, &format!("{}key enter;", DROP.repeat(30)).repeat(4)));
        }
    });
    let scores: Value = serde_json::from_slice(&fs::read(data.file(SCORES)).unwrap()).unwrap();
    assert_eq!(scores["data"]["Marathon"].as_array().unwrap().len(), 8);
}

#[test]
fn a_game_that_f2_or_a_seed_replaced_comes_back() {
    for (options, replace) in [(&[][..], "key f2"), (&["--seed", "5"], "tick")] {
        let data = Data::new();
        let board = data.board_after(&DROP.repeat(3));
        assert_ne!(state(&[&data.args(), options].concat(), replace)["board"], board);
        assert_eq!(data.board_after("key f8;key enter"), board);
    }
}

#[test]
fn each_variant_has_its_own_slot() {
    let data = Data::new();
    let sprint = [&data.args()[..], &["--sprint"]].concat();
    let boards = [data.board_after(DROP), state(&sprint, &DROP.repeat(2))["board"].clone()];
    assert_eq!([data.board_after(""), state(&sprint, "")["board"].clone()], boards);
}

#[test]
fn the_players_name_is_a_setting_that_goes_into_the_scores() {
    let data = Data::new();
    states(&["--data-dir", text(data.0.path())], "key f4;key A;key d;key a;key enter");
    data.board_after(&DROP.repeat(30));
    assert!(fs::read_to_string(data.file(SCORES)).unwrap().contains(r#""name": "Ada""#));
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &to.join(entry.file_name()));
        } else {
            fs::copy(entry.path(), to.join(entry.file_name())).unwrap();
        }
    }
}

/// The folder is never to be regenerated: it stands for what users already have.
#[test]
fn a_data_folder_of_format_1_opens_whole() {
    let data = Data::new();
    copy_folder(Path::new("tests/data/format-1"), data.0.path());
    for line in include_str!("../data/format-1.tsv").lines() {
        let (command, expected) = line.split_once('\t').unwrap();
        let options = ["--data-dir", text(data.0.path()), "--script", "-"];
        let args = Vec::from_iter(command.split(' ').chain(options));
        let done = output(&args, "state\nkey f7\nkey f8\n");
        assert_eq!(String::from_utf8_lossy(&done.stderr), "", "{command}");
        let opened: Value = serde_json::from_slice(&done.stdout).unwrap();
        for (field, value) in serde_json::from_str::<Map<String, Value>>(expected).unwrap() {
            assert_eq!(opened[&field], value, "{command}: {field}");
        }
    }
}

#[test]
fn a_copy_that_has_to_wait_for_the_lock_says_so_and_then_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    let lock = fs::File::create(folder.path().join("lock")).unwrap();
    lock.lock().unwrap();
    let mut waiting = Command::new(VGAHI);
    waiting.args(["2048", "--script", "-", "--data-dir", text(folder.path())]);
    let mut waiting = Running(waiting.stdin(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap());
    let mut notice = String::new();
    BufReader::new(waiting.0.stderr.as_mut().unwrap()).read_line(&mut notice).unwrap();
    assert!(notice.contains("waiting for another copy"), "{notice}");
    drop(lock);
    waiting.wait_for_end();
}
