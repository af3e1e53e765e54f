//! Games that were played with version 0.1.0 must replay the same.
//!
//! Each file in `data/first-release` is an input script. Its first line is `# vgahi ARGUMENTS`, and
//! under each `state` line a comment gives what 0.1.0 printed there, less its messages. The files
//! are never to be regenerated: they stand for the scripts and recordings that users have.

use std::fs;

use serde_json::{Map, Value};

use crate::common::states;

fn replay(name: &str) {
    let script = fs::read_to_string(format!("tests/data/first-release/{name}.txt")).unwrap();
    let command = script.lines().next().unwrap().strip_prefix("# vgahi").unwrap();
    let printed = states(&Vec::from_iter(command.split_whitespace()), &script);
    let numbered = (1..).zip(script.lines());
    let expected = numbered.filter_map(|(number, line)| Some((number, line.strip_prefix("# = ")?)));
    assert_eq!(printed.len(), expected.clone().count(), "{name} ended early");
    for (state, (number, fields)) in printed.iter().zip(expected) {
        for (field, value) in serde_json::from_str::<Map<String, Value>>(fields).unwrap() {
            assert_eq!(state[&field], value, "{name}.txt:{number}: {field}");
        }
    }
}

macro_rules! games {
    ($($name:ident)*) => {
        $(#[test] fn $name() { replay(stringify!($name)) })*
    };
}

games! {
    classic_keys classic_helped classic_mouse
    marathon_keys marathon_helped sprint_mouse
    sokoban_keys sokoban_helped sokoban_mouse
    mines_keys mines_helped mines_mouse
    tiles_keys tiles_helped tiles_mouse
    gobang_keys gobang_helped gobang_mouse
    launcher_tour
}
