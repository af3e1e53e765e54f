//! The player's best solutions: a file for each board, so that they follow it from one collection
//! to another.

use std::collections::BTreeSet;

use anyhow::ensure;
use serde::{Deserialize, Serialize};

use crate::games::sokoban::formats::lurd;
use crate::games::sokoban::formats::puzzle::Puzzle;
use crate::games::sokoban::rules::{Move, Score};
use crate::store::Store;

const FOLDER: &str = "sokoban/solutions/";

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Solution {
    pub name: String,
    /// Plain LURD.
    pub moves: String,
    /// It was reached with a hint or a demo, or imported.
    pub assisted: bool,
}

impl Solution {
    pub fn score(&self) -> Score {
        Score { moves: self.moves.len(), pushes: self.moves.matches(char::is_uppercase).count() }
    }
}

#[derive(Serialize, Deserialize)]
struct Record {
    board: Vec<String>,
    solutions: Vec<Solution>,
}

/// The keys of the boards that have been solved.
pub fn solved_boards(store: &Store) -> BTreeSet<String> {
    store.names(FOLDER).iter().map(|name| name[FOLDER.len()..].to_owned()).collect()
}

/// The solutions that are kept for a board, fewest moves first. Each is played through as a check.
pub fn load(store: &mut Store, puzzle: &Puzzle) -> Vec<Solution> {
    let checked = store.load_checked(&file(puzzle), |Record { solutions, .. }| {
        for solution in &solutions {
            let list = lurd::play(&puzzle.start, &solution.moves)?;
            ensure!(list.solves && lurd::write(&list.moves) == solution.moves);
        }
        Ok(the_best(solutions))
    });
    checked.unwrap_or_default()
}

/// Offers a solution to the board's record, and returns what that then holds.
pub fn add(store: &mut Store, puzzle: &Puzzle, moves: &[Move], assisted: bool) -> Vec<Solution> {
    let new = Solution { name: store.settings().name, moves: lurd::write(moves), assisted };
    // This sets a damaged record aside, where the update would mix it in.
    let mut kept = load(store, puzzle);
    store.update(&file(puzzle), |record: Option<Record>| {
        let mut solutions = record.map(|record| record.solutions).unwrap_or_default();
        solutions.push(new);
        kept = the_best(solutions);
        Some(Record { board: puzzle.start.rows(), solutions: kept.clone() })
    });
    kept
}

/// Those with the fewest moves and with the fewest pushes: of all, and of those found without help.
fn the_best(mut all: Vec<Solution>) -> Vec<Solution> {
    all.sort_by_key(|solution| (solution.score(), solution.assisted));
    let mut best = BTreeSet::new();
    for help_counts in [true, false] {
        let rivals = (0..all.len()).filter(|&index| help_counts || !all[index].assisted);
        best.extend(rivals.clone().next());
        best.extend(rivals.min_by_key(|&index| all[index].score().pushes));
    }
    best.into_iter().map(|index| all[index].clone()).collect()
}

fn file(puzzle: &Puzzle) -> String {
    format!("{FOLDER}{}", puzzle.key)
}
