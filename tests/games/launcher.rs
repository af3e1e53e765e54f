//! The launcher, and what every game and command has in common.

use std::process::{Command, Stdio};

use crate::common::{VGAHI, frame, run, state, states, text};
use serde_json::Value;

const GAMES: [&str; 5] = ["tetris", "sokoban", "mines", "2048", "gobang"];

#[test]
fn a_number_a_click_or_the_arrows_start_each_game_and_f10_comes_back() {
    for (index, game) in GAMES.into_iter().enumerate() {
        let (x, y) = (100 + 208 * (index % 3), 160 + 188 * (index / 3));
        let ways = [
            format!("key {}", index + 1),
            format!("click {x} {y}"),
            format!("{}key enter", "key right;".repeat(index)),
        ];
        for way in ways {
            let seen = states(&[], &format!("{way};state;key f10;state"));
            assert_eq!((&seen[0]["game"], &seen[1]["game"]), (&game.into(), &Value::Null));
        }
    }
}

#[test]
fn the_tetris_card_shows_and_starts_the_mode_that_is_chosen() {
    let [classic, marathon, sprint] = ["key c", "key m", "key s"].map(|key| frame(&[], key));
    assert!(classic == frame(&[], "") && classic != marathon && marathon != sprint);
    let rules = |keys| state(&[], keys)["rules"].take();
    assert_eq!(["key s;key enter", "key s;key c;key enter"].map(rules), ["modern", "classic"]);
}

#[test]
fn an_unfinished_game_is_marked_and_taken_up() {
    let folder = tempfile::tempdir().unwrap();
    let args = ["--data-dir", text(folder.path())];
    let unmarked = frame(&args, "");
    let left = state(&args, "key 2;key up");
    assert!(frame(&args, "") != unmarked);
    assert_eq!(state(&args, "key 2")["moves"], left["moves"]);
}

#[test]
fn every_dialog_of_every_game_leaves_the_screen_as_it_was() {
    for game in GAMES {
        let args = [game, "--seed", "1"];
        let before = frame(&args, "tick 20");
        for key in ["f1", "f4", "f7", "f9"] {
            let open = format!("tick 20;key {key}");
            assert!(frame(&args, &open) != before, "{game}: {key} shows nothing");
            assert!(frame(&args, &format!("{open};key esc")) == before, "{game}: {key}");
        }
    }
}

#[test]
fn the_key_screen_takes_every_key_until_a_second_esc() {
    let typed = "key k;key f10;key 1;key esc;";
    assert!(frame(&[], typed) != frame(&[], ""));
    assert!(frame(&[], &format!("{typed}key esc")) == frame(&[], ""));
}

#[test]
fn help_and_completions_name_every_game() {
    for printed in [run(&["--help"], ""), run(&["completions", "bash"], "")] {
        assert!(GAMES.iter().all(|game| printed.contains(game)), "{printed}");
    }
}

#[test]
fn a_reader_that_stops_early_is_no_error() {
    let levels = "levels/built-in.xsb";
    let commands: [&[&str]; 4] =
        [&["completions", "zsh"], &["lesson"], &["levels", levels], &["solve", levels]];
    for args in commands {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let done = Command::new(VGAHI).args(args).stdin(Stdio::null()).stdout(writer).output();
        let done = done.unwrap();
        assert!(done.status.success() && done.stderr.is_empty(), "{args:?}: {done:?}");
    }
}
