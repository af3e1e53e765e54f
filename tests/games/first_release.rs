//! Games that were played with version 0.1.0 must replay the same, and its command lines still work.
//!
//! Each file in `data/first-release` is an input script, or a recording that 0.1.0 made. Its first line is `# vgahi ARGUMENTS`, and
//! under each `state` line a comment gives what 0.1.0 printed there, less its messages. The files
//! are never to be regenerated: they stand for the scripts and recordings that users have.

use std::fs;
use std::process::Command;

use serde_json::{Map, Value};

use crate::common::{VGAHI, states};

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
    classic_recorded marathon_recorded sokoban_recorded mines_recorded tiles_recorded gobang_recorded
}

/// Every command and option of 0.1.0, and a piece of what it printed, or wrote to the file `out`.
const COMMAND_LINES: &[(&str, &str)] = &[
    ("--seed 1 --scale 2 --data-dir data --script keys", r#"{"game":null}"#),
    ("2048 --seed 7 --script keys --record out", "out: seed 7"),
    ("lesson 1 --script keys --trace out", "out: initgraph"),
    ("tetris --rules modern --script keys", r#""game":"tetris""#),
    ("tetris --sprint --script keys", r#""rules":"modern""#),
    ("sokoban two.xsb --level 2 --script keys", r#""level":2"#),
    ("mines --size 12x10 --mines 15 --no-guess --script keys", r#""mines":15"#),
    ("gobang --size 9 --rule exact --computer black --strength beginner --script keys", "[[4,4]]"),
    ("gobang game.psq --script keys", "[[6,6],[7,7]]"),
    ("lesson", "tetris"),
    ("lesson 4 --source --script keys", r#""game":null"#),
    ("lesson mines --print c", "#include <conio.h>"),
    ("lesson tetris --print rust", "fn "),
    ("draw ring.bgi -o out", "out: PNG"),
    ("run ring.c --script keys --trace out -- 50", "out: circle"),
    ("compare ring.c lesson1 --script keys -o out --trace-port port", "out: PNG"),
    ("levels two.xsb", "2\t6\t3\t1"),
    ("solve two.xsb --level 2 --seconds 1", "\tRR"),
    ("hint 2048 --ms 1", ""),
    ("hint mines", ""),
    ("hint tetris", ""),
    ("pbrain", ""),
    ("measure 2048 --games 1 --work 100 --goal 64 --seed 2", "64"),
    ("measure 2048 --games 1 --ms 1 --goal 16", "16"),
    ("measure mines --games 1 --seed 2 --size 9x9 --mines 10 --no-guess", "100"),
    ("measure tetris --games 2 --rows 4 --seed 2", "rows"),
    ("measure tetris --tune --help", "--tune"),
    ("measure gobang beginner beginner --openings 2 --size 9 --rule exact --seed 2", "eginner"),
    ("measure gobang --puzzles puzzles", "1 of 1"),
    ("completions bash", "--data-dir"),
];

const FILES: &[(&str, &str)] = &[
    ("keys", "state\n"),
    ("two.xsb", "#####\n#@$.#\n#####\n\n######\n#@$ .#\n######\n"),
    ("game.psq", "Piskvorky 13x13, 11:11, 0\n7,7,0\n8,8,0\n"),
    ("puzzles", "h8a1i8a3j8a5k8a7\n"),
    ("ring.bgi", "circle(320, 240, 50);\n"),
    ("ring.c", RING),
];

const RING: &str = r#"#include <graphics.h>
#include <conio.h>
#include <stdlib.h>
int main(int argc, char **argv) {
    int driver = DETECT, mode;
    initgraph(&driver, &mode, "");
    circle(320, 240, argc > 1 ? atoi(argv[1]) : 9);
    getch();
    return 0;
}
"#;

#[test]
fn every_command_and_option_still_works() {
    let works = |&&(line, expected): &&(&str, &str)| {
        let folder = tempfile::tempdir().unwrap();
        FILES.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
        let mut command = Command::new(VGAHI);
        let ran = command.args(line.split(' ')).current_dir(folder.path()).output().unwrap();
        let (bytes, expected) = match expected.strip_prefix("out: ") {
            Some(text) => (fs::read(folder.path().join("out")).unwrap_or_default(), text),
            None => (ran.stdout, expected),
        };
        // `compare` ends with 1 when the screens differ, as these do.
        let status = i32::from(line.starts_with("compare"));
        ran.status.code() == Some(status) && String::from_utf8_lossy(&bytes).contains(expected)
    };
    let broken = Vec::from_iter(COMMAND_LINES.iter().filter(|line| !works(line)));
    assert!(broken.is_empty(), "{broken:#?}");
}
