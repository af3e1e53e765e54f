//! Chances for a position whose numbers are too tangled to count together.
//!
//! The board is cut into patches, and each is counted with only the clues near it. Leaving clues
//! out can only let more layouts in, so a cell that is safe in all of these is truly safe.

use super::budget::Budget;
use super::facts::{Fact, Facts};
use super::layouts::{Layouts, Uncounted, in_doubt};
use crate::games::mines::grid::Cell;

/// A patch is this many cells square.
const PATCH: usize = 3;

/// Clues count for a patch if they are this close to its middle.
const REACH: usize = 3;

/// Each cell's chance of a mine, or `None` if some patch is impossible.
pub fn chances(facts: &Facts, budget: &mut Budget) -> Option<Vec<f64>> {
    let grid = facts.grid;
    let mut chances = rough_chances(facts);
    let is_corner = |&cell: &Cell| grid.xy(cell).iter().all(|along| along % PATCH == 0);
    for corner in grid.cells().filter(is_corner) {
        let middle = grid.xy(corner).map(|along| along + PATCH / 2);
        let within =
            |reach, cell| grid.xy(cell).iter().zip(middle).all(|(a, b)| a.abs_diff(b) <= reach);
        let mut nearby = facts.clone();
        nearby.clues.retain(|clue| within(REACH, clue.source));
        match Layouts::count(&nearby, budget) {
            Ok(layouts) => {
                let patch = grid.cells().filter(|&cell| within(PATCH / 2, cell));
                patch.for_each(|cell| chances[cell] = layouts.chance(cell));
            }
            Err(Uncounted::Impossible) => return None,
            Err(Uncounted::TooTangled) if budget.is_spent() => break,
            Err(Uncounted::TooTangled) => {}
        }
    }
    Some(chances)
}

/// For when there is no time to count at all: a cell is as risky as its worst clue says.
fn rough_chances(facts: &Facts) -> Vec<f64> {
    let mut by_clues = vec![None; facts.grid.area()];
    for clue in &facts.clues {
        let chance = clue.mines as f64 / clue.cells.len() as f64;
        clue.cells
            .iter()
            .for_each(|cell| by_clues[cell] = Some(chance.max(by_clues[cell].unwrap_or(0.0))));
    }
    let average = in_doubt(facts.mines as f64 / facts.count(Fact::Unknown) as f64);
    let chance = |cell| match facts.fact(cell) {
        Fact::Open | Fact::Safe => 0.0,
        Fact::Mine => 1.0,
        Fact::Unknown => by_clues[cell].unwrap_or(average),
    };
    facts.grid.cells().map(chance).collect()
}
