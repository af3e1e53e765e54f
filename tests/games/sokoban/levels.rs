//! The built-in levels.

use std::collections::BTreeSet;

use crate::sokoban::difficulty::Level;
use crate::sokoban::solve::is_solution;
use crate::sokoban::{FIRST_SOLUTION, after, common, keys};

const LEVELS: &str = include_str!("../../../levels/built-in.xsb");
const SOLUTIONS: &str = include_str!("../../data/sokoban/solutions.tsv");
/// So many levels teach an idea each, whatever their difficulty.
const LESSONS: usize = 10;
/// So many come before those of warehouse size.
const SMALL: usize = 51;

fn boards() -> Vec<Vec<&'static str>> {
    let lines: Vec<&str> = LEVELS.lines().collect();
    let is_row = |line: &str| line.trim_start().starts_with('#');
    let runs = lines.chunk_by(|above, below| is_row(above) && is_row(below));
    runs.filter(|run| is_row(run[0])).map(<[_]>::to_vec).collect()
}

#[test]
fn each_has_a_solution_and_a_win_leads_to_the_next() {
    let solutions: Vec<_> = SOLUTIONS.lines().map(|line| line.split_once('\t').unwrap()).collect();
    assert_eq!(solutions.len(), SMALL);
    let script: String =
        solutions.iter().map(|(_, moves)| keys(moves) + "state;key enter;").collect();
    let mut states = common::states(&["sokoban"], &(script + "state"));
    assert_eq!(states.pop().unwrap()["level"], SMALL + 1);
    assert_eq!(states.len(), solutions.len());
    for (state, (title, moves)) in states.iter().zip(solutions) {
        assert!(state["title"] == title && state["moves"] == moves, "{title}: {state}");
        assert_eq!(state["solved"], true, "{title}");
    }
}

#[test]
fn the_warehouses_are_large_and_their_stored_solutions_win() {
    assert_eq!(boards().len(), SMALL + 10);
    let first = (SMALL + 1).to_string();
    let starts = common::states(&["sokoban", "--level", &first], &"state;key n;".repeat(10));
    for (rows, start) in boards()[SMALL..].iter().zip(starts) {
        assert!(rows.len() >= 13 && rows.iter().any(|row| row.len() >= 18), "{start}");
        assert!(is_solution(&rows.join("\n"), start["stored"].as_str().unwrap()), "{start}");
    }
}

#[test]
fn a_seed_always_makes_the_same_level_and_its_solution_wins() {
    let make =
        || common::run(&["levels", "--generate", "3", "--boxes", "3", "--changes", "60"], "");
    let level = make();
    assert!(level == make() && level.matches('$').count() == 3, "{level}");
    let stored = after(&level, "")["stored"].clone();
    assert_eq!(after(&level, &keys(stored.as_str().unwrap()))["solved"], true);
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

/// The last of them take a search of over a million positions, which only a long run makes.
#[test]
fn the_small_ones_rise_in_difficulty() {
    let count = if std::env::var_os("VGAHI_EVENTS").is_some() { SMALL } else { 37 };
    println!("level\tmacro moves\tpositions");
    let mut hardest = 0;
    for (rows, number) in boards().iter().take(count).zip(1..) {
        let (macro_moves, positions) = Level::new(rows).fewest_macro_moves();
        println!("{number}\t{macro_moves}\t{positions}");
        assert!(
            number <= LESSONS || macro_moves >= hardest,
            "level {number} is easier than one before it"
        );
        hardest = hardest.max(macro_moves);
    }
}
