//! `vgahi solve`, as a script would use it.

use std::collections::HashSet;
use std::process::{Command, Output, Stdio};

use crate::common::{VGAHI, output, refusal, run, text};

const EASY: &str = "#######\n#@$  .#\n#######\n";
const CORNERED: &str = "#####\n#$ .#\n# @ #\n#####\n";

/// Each box can reach a goal, but whichever goes first shuts the other out.
const TWO_IN_A_ROW: &str = "########\n#@$ $..#\n########\n";

/// Runs the command on a file that holds `levels`.
fn solve(levels: &[&str], options: &[&str]) -> Output {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("levels.xsb");
    std::fs::write(&path, levels.join("\n")).unwrap();
    let done = output(&[&["solve", text(&path)], options].concat(), "");
    assert!(done.status.success(), "{}", String::from_utf8_lossy(&done.stderr));
    done
}

/// Each line's number, result and moves. Its time is checked to be a number, and left out.
fn results(stdout: &[u8]) -> Vec<[String; 3]> {
    let fields = |line: &str| {
        let [number, result, time, moves] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line:?} does not have four fields");
        };
        time.parse::<u64>().unwrap();
        [number, result, moves].map(String::from)
    };
    String::from_utf8_lossy(stdout).lines().map(fields).collect()
}

/// Plays `moves` by the rules, with capitals for the pushes and for nothing else.
pub fn is_solution(level: &str, moves: &str) -> bool {
    let find = |symbols: &str| -> HashSet<(i32, i32)> {
        let rows = (0..).zip(level.lines());
        let squares = rows.flat_map(|(y, row)| (0..).zip(row.chars()).map(move |(x, c)| (x, y, c)));
        squares.filter(|&(_, _, c)| symbols.contains(c)).map(|(x, y, _)| (x, y)).collect()
    };
    let (walls, mut boxes) = (find("#"), find("$*"));
    let mut man = find("@+").into_iter().next().unwrap();
    for step in moves.chars() {
        let index = "lurd".find(step.to_ascii_lowercase()).unwrap();
        let (dx, dy) = [(-1, 0), (0, -1), (1, 0), (0, 1)][index];
        man = (man.0 + dx, man.1 + dy);
        let (pushes, beyond) = (boxes.remove(&man), (man.0 + dx, man.1 + dy));
        let is_blocked = pushes && (walls.contains(&beyond) || !boxes.insert(beyond));
        if walls.contains(&man) || is_blocked || pushes != step.is_uppercase() {
            return false;
        }
    }
    boxes == find(".*+")
}

#[test]
fn each_level_gets_a_line_and_no_bar_is_drawn_into_a_pipe() {
    let done = solve(&[EASY, CORNERED, TWO_IN_A_ROW], &[]);
    let expected = [["1", "solved", "RRR"], ["2", "unsolvable", ""], ["3", "unsolvable", ""]];
    assert_eq!(results(&done.stdout), expected);
    assert_eq!(done.stderr, b"");
}

#[test]
fn one_level_keeps_its_number() {
    let done = solve(&[CORNERED, EASY], &["--level", "2"]);
    assert_eq!(results(&done.stdout), [["2", "solved", "RRR"]]);
}

#[test]
fn every_built_in_level_is_solved() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/levels/built-in.xsb");
    let file = std::fs::read_to_string(path).unwrap();
    let lines: Vec<_> = file.lines().collect();
    let boards = lines.split(|line| !line.trim_start().starts_with('#'));
    let levels: Vec<_> =
        boards.filter(|rows| !rows.is_empty()).map(|rows| rows.join("\n")).collect();
    let found = results(run(&["solve", path, "--seconds", "600"], "").as_bytes());
    assert_eq!(found.len(), levels.len());
    for (level, [number, result, moves]) in levels.iter().zip(found) {
        assert!(result == "solved" && is_solution(level, &moves), "level {number}: {moves}");
    }
}

#[test]
fn the_next_level_is_tried_when_time_runs_out() {
    let (wall, aisle) = ("#".repeat(104), format!("#{}#", " ".repeat(102)));
    let stock = format!("# {} #\n{aisle}\n", "$.".repeat(50)).repeat(50);
    let warehouse = format!("{wall}\n{}\n{stock}{wall}\n", aisle.replacen(' ', "@", 1));
    let done = solve(&[&warehouse, EASY], &["--seconds", "0.001"]);
    assert_eq!(results(&done.stdout), [["1", "timeout", ""], ["2", "solved", "RRR"]]);
}

#[test]
fn a_board_that_cannot_be_played_is_explained_and_gets_no_verdict() {
    let too_wide = format!("{0}\n#@$.{1}#\n{0}\n", "#".repeat(305), " ".repeat(300));
    let done = solve(&[&too_wide, EASY], &[]);
    assert_eq!(results(&done.stdout), [["1", "timeout", ""], ["2", "solved", "RRR"]]);
    let message = String::from_utf8(done.stderr).unwrap();
    assert!(message.contains("level 1") && message.contains("larger than the limit"), "{message}");
}

#[test]
fn bad_arguments_are_named() {
    let file = "levels/built-in.xsb";
    for seconds in ["0", "-1", "nan", "inf", "soon"] {
        assert!(refusal(&["solve", file, &format!("--seconds={seconds}")], "").contains("above 0"));
    }
    for level in ["0", "9999"] {
        assert!(refusal(&["solve", file, "--level", level], "").contains("there is no level"));
    }
    assert!(refusal(&["solve", "missing.xsb"], "").contains("missing.xsb"));
}

#[test]
fn a_reader_that_leaves_early_causes_no_complaint() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = Command::new(VGAHI);
    command.args(["solve", "levels/built-in.xsb"]).stdout(writer).stderr(Stdio::piped());
    assert_eq!(String::from_utf8_lossy(&command.output().unwrap().stderr), "");
}
