//! The player's best solutions: a file for each board, so that they follow it from one collection
//! to another.

use std::collections::BTreeSet;
use std::rc::Rc;

use anyhow::ensure;
use serde::{Deserialize, Serialize};

use crate::games::sokoban::formats::lurd;
use crate::games::sokoban::formats::puzzle::{LevelSet, Puzzle};
use crate::games::sokoban::rules::{Move, Score};
use crate::store::Store;

const FOLDER: &str = "sokoban/solutions/";

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Solution {
    pub name: String,
    /// Plain LURD.
    pub moves: String,
    /// It was reached with a hint or a demo, imported or shortened.
    pub assisted: bool,
    /// As `2026-12-31`. Empty in the records of version 0.1.0.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub date: String,
}

impl Solution {
    pub fn score(&self) -> Score {
        Score { moves: self.moves.len(), pushes: self.moves.matches(char::is_uppercase).count() }
    }

    pub fn mark(&self) -> &'static str {
        if self.assisted { "*" } else { "" }
    }

    pub fn marked_score(&self) -> String {
        format!("{}{}", self.score(), self.mark())
    }

    pub fn play(&self, puzzle: &Puzzle) -> Option<Vec<Move>> {
        lurd::play(&puzzle.start, &self.moves).ok().map(|list| list.moves)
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

pub fn first_unsolved(set: &Rc<LevelSet>, store: &Store) -> Option<Puzzle> {
    let solved = solved_boards(store);
    set.find(|key| !solved.contains(key))
}

/// Where a win leads: to the next level, and from the last to one that was left unsolved.
pub fn level_after(won: &Puzzle, store: &Store) -> Option<Puzzle> {
    won.next().or_else(|| first_unsolved(&won.set, store))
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

/// Offers a solution to the board's record. Says whether that is safely on the disk.
pub fn add(store: &mut Store, puzzle: &Puzzle, new: Solution) -> bool {
    update(store, puzzle, |solutions| solutions.push(new))
}

/// Puts the player's name in the place of the one that stood in for it.
pub fn sign(store: &mut Store, puzzle: &Puzzle, unsigned: &str, name: &str) {
    update(store, puzzle, |solutions| {
        for solution in solutions.iter_mut().filter(|solution| solution.name == unsigned) {
            name.clone_into(&mut solution.name);
        }
    });
}

fn update(store: &mut Store, puzzle: &Puzzle, change: impl FnOnce(&mut Vec<Solution>)) -> bool {
    // This sets a damaged record aside, where the update would mix it in.
    load(store, puzzle);
    store.update(&file(puzzle), |record: Option<Record>| {
        let mut solutions = record.map(|record| record.solutions).unwrap_or_default();
        change(&mut solutions);
        Some(Record { board: puzzle.start.rows(), solutions: the_best(solutions) })
    })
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
