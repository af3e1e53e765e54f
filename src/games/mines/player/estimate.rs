//! Chances for a position whose numbers overlap too much to be counted together.
//!
//! The board is cut into patches, and each is counted with only the constraints near it. Leaving constraints
//! out can only let more layouts in, so a cell that is safe in all of these is truly safe.

use super::constraints::{Deductions, Known};
use super::frontier::CountError;
use super::layouts::{Layouts, in_doubt};
use crate::games::budget::Budget;
use crate::games::mines::rules::Cell;

/// A patch is this many cells square.
const PATCH: usize = 3;

/// Constraints count for a patch if they are this close to its middle.
const REACH: usize = 3;

/// Each cell's chance of a mine, or `None` if some patch is impossible.
pub fn chances(deductions: &Deductions, budget: &mut Budget) -> Option<Vec<f64>> {
    let grid = deductions.grid;
    let mut chances = rough_chances(deductions);
    let is_corner = |&cell: &Cell| grid.xy(cell).iter().all(|along| along % PATCH == 0);
    for corner in grid.cells().filter(is_corner) {
        let middle = grid.xy(corner).map(|along| along + PATCH / 2);
        let within =
            |reach, cell| grid.xy(cell).iter().zip(middle).all(|(a, b)| a.abs_diff(b) <= reach);
        let mut nearby = deductions.clone();
        nearby.constraints.retain(|constraint| within(REACH, constraint.source));
        match Layouts::count(&nearby, budget) {
            Ok(layouts) => {
                let patch = grid.cells().filter(|&cell| within(PATCH / 2, cell));
                patch.for_each(|cell| chances[cell] = layouts.chance(cell));
            }
            Err(CountError::Impossible) => return None,
            Err(CountError::TooComplex) if budget.is_stopped() => break,
            Err(CountError::TooComplex) => {}
        }
    }
    Some(chances)
}

/// For when there is no time to count at all: a cell is as risky as its worst constraint says.
fn rough_chances(deductions: &Deductions) -> Vec<f64> {
    let mut by_constraints = vec![None; deductions.grid.area()];
    for constraint in &deductions.constraints {
        let chance = constraint.mines as f64 / constraint.cells.len() as f64;
        constraint.cells.iter().for_each(|cell| {
            by_constraints[cell] = Some(chance.max(by_constraints[cell].unwrap_or(0.0)))
        });
    }
    let average = in_doubt(deductions.mines as f64 / deductions.count(Known::Unknown) as f64);
    let chance = |cell| match deductions.known(cell) {
        Known::Open | Known::Safe => 0.0,
        Known::Mine => 1.0,
        Known::Unknown => by_constraints[cell].unwrap_or(average),
    };
    deductions.grid.cells().map(chance).collect()
}
