//! The built-in levels.

use std::collections::BTreeSet;

use crate::sokoban::difficulty::Level;
use crate::sokoban::{FIRST_SOLUTION, common, keys};

const LEVELS: &str = include_str!("../../../levels/built-in.xsb");
const SOLUTIONS: &str = include_str!("../../data/sokoban/solutions.tsv");
/// So many levels teach an idea each, whatever their difficulty.
const LESSONS: usize = 10;

fn boards() -> Vec<Vec<&'static str>> {
    let lines: Vec<&str> = LEVELS.lines().collect();
    let is_row = |line: &str| line.trim_start().starts_with('#');
    let runs = lines.chunk_by(|above, below| is_row(above) && is_row(below));
    runs.filter(|run| is_row(run[0])).map(<[_]>::to_vec).collect()
}

#[test]
fn each_has_a_solution_and_a_win_leads_to_the_next() {
    let solutions: Vec<_> = SOLUTIONS.lines().map(|line| line.split_once('\t').unwrap()).collect();
    assert!(solutions.len() == boards().len() && solutions.len() > 40);
    let script: String =
        solutions.iter().map(|(_, moves)| keys(moves) + "state;key enter;").collect();
    let mut states = common::states(&["sokoban"], &(script + "state"));
    assert!(crate::sokoban::message(&states.pop().unwrap()).contains("every level"));
    assert_eq!(states.len(), solutions.len());
    for (state, (title, moves)) in states.iter().zip(solutions) {
        assert!(state["title"] == title && state["moves"] == moves, "{title}: {state}");
        assert_eq!(state["solved"], true, "{title}");
    }
}

#[test]
fn the_first_is_the_originals() {
    let original =
        ["  ###", "  #.#", "  # ####", "###$ $.#", "#. $@###", "####$#", "   #.#", "   ###"];
    let states = common::states(&["sokoban"], &format!("state;{}state", keys(FIRST_SOLUTION)));
    assert!(states[0]["board"] == serde_json::json!(original) && states[1]["solved"] == true);
}

#[test]
fn no_two_share_a_floor_plan() {
    let walls = |rows: &Vec<&str>| rows.join("\n").replace(['@', '+', '$', '*', '.'], " ");
    assert_eq!(boards().iter().map(walls).collect::<BTreeSet<_>>().len(), boards().len());
}

#[test]
fn the_small_ones_rise_in_difficulty() {
    check_the_rise(37);
}

#[test]
#[ignore = "searches over a million positions"]
fn all_rise_in_difficulty() {
    check_the_rise(usize::MAX);
}

fn check_the_rise(count: usize) {
    println!("level\thauls\tpositions");
    let mut hardest = 0;
    for (rows, number) in boards().iter().take(count).zip(1..) {
        let (hauls, positions) = Level::new(rows).fewest_hauls();
        println!("{number}\t{hauls}\t{positions}");
        assert!(
            number <= LESSONS || hauls >= hardest,
            "level {number} is easier than one before it"
        );
        hardest = hardest.max(hauls);
    }
}
