//! Chooses a guess by trying it. The safest cell is often not the best: one that is a little more
//! risky, but whose number would probably prove other cells safe, saves the next guess.

use super::constraints::{Deductions, Known};
use super::fifty_fifty;
use super::frontier::CountError;
use super::layouts::Layouts;
use crate::games::budget::Budget;
use crate::games::mines::rules::Cell;

/// How many cells of the interior are tried.
const INTERIOR_CANDIDATES: usize = 12;

/// How much each of a position's safest cells counts in its risk, the safest first.
const WEIGHTS: [f64; 4] = [64.0, 16.0, 4.0, 1.0];

/// Differences smaller than this are rounding.
const ROUNDING: f64 = 1e-9;

/// The best cell, and whether it is half of a 50/50. `None` if no cell would tell anything, or there was no time to try one.
pub fn best_guess(
    deductions: &Deductions,
    layouts: &Layouts,
    budget: &mut Budget,
) -> Option<(Cell, bool)> {
    let unavoidable = fifty_fifty::unavoidable_risks(deductions, layouts, budget);
    let safety = |cell: Cell| (1.0 - layouts.chance(cell)) / (1.0 - unavoidable[cell]);
    let mut candidates = candidates(deductions, layouts, &unavoidable);
    candidates.retain(|&cell| layouts.is_informative(deductions, cell, budget));
    candidates.sort_by(|&a, &b| safety(b).total_cmp(&safety(a)));
    let safest = *candidates.first()?;
    if unavoidable[safest] > 0.0 && safety(safest) > 1.0 - ROUNDING {
        return Some((safest, true));
    }

    let (mut best, mut best_score) = (None, 0.0);
    for cell in candidates {
        if budget.is_stopped() {
            break;
        }
        let to_beat = best_score / safety(cell) + ROUNDING;
        if let Some(next) = secondary_safety(deductions, layouts, cell, to_beat, budget) {
            (best, best_score) = (Some(cell), safety(cell) * next);
        }
    }
    Some((best?, false))
}

/// The cells worth trying. Most are in the interior and as safe as each other. Of those, the ones with
/// the fewest neighbours in the interior tell the most, and one of each kind is enough.
fn candidates(deductions: &Deductions, layouts: &Layouts, unavoidable: &[f64]) -> Vec<Cell> {
    let is_ordinary = |&cell: &Cell| layouts.is_interior(cell) && unavoidable[cell] == 0.0;
    let (mut interior, mut candidates): (Vec<_>, Vec<_>) =
        deductions.unknown_cells().partition(is_ordinary);
    let kind = |cell| {
        let around = deductions.unknown_around(cell);
        let on_frontier = around.only(|near| !layouts.is_interior(near));
        (around.len() - on_frontier.len(), on_frontier)
    };
    interior.sort_by_cached_key(|&cell| kind(cell).0);
    let mut kinds = Vec::new();
    for cell in interior {
        if kinds.len() < INTERIOR_CANDIDATES && !kinds.contains(&kind(cell)) {
            kinds.push(kind(cell));
            candidates.push(cell);
        }
    }
    candidates
}

/// How safe the next move will be, on average over the numbers that `cell` may show. `None` as soon
/// as it is plain that this will not be above `to_beat`.
fn secondary_safety(
    deductions: &Deductions,
    layouts: &Layouts,
    cell: Cell,
    to_beat: f64,
    budget: &mut Budget,
) -> Option<f64> {
    let (mut at_most, mut unexplored) = (1.0, 1.0);
    for number in 0..=deductions.unknown_around(cell).len() {
        if at_most <= to_beat || unexplored < ROUNDING {
            break;
        }
        let Some(next) = deductions.opening(cell, number) else { continue };
        let after = match Layouts::count(&next, budget) {
            Ok(after) => after,
            Err(CountError::Impossible) => continue,
            Err(CountError::TooComplex) => return None,
        };
        let likelihood = after.share_of(layouts) / (1.0 - layouts.chance(cell));
        at_most -= likelihood * risk(&next, &after, budget);
        unexplored -= likelihood;
    }
    (at_most > to_beat).then_some(at_most)
}

/// The risk in a position: mostly that of its safest useful cell, but it is good to have more.
fn risk(deductions: &Deductions, layouts: &Layouts, budget: &mut Budget) -> f64 {
    let mut lowest = [1.0; WEIGHTS.len()];
    for cell in deductions.grid.cells().filter(|&cell| deductions.known(cell) != Known::Open) {
        let [.., highest] = &mut lowest;
        if layouts.chance(cell) < *highest && layouts.is_informative(deductions, cell, budget) {
            *highest = layouts.chance(cell);
            lowest.sort_by(f64::total_cmp);
        }
    }
    let found = || lowest.into_iter().zip(WEIGHTS).filter(|&(chance, _)| chance < 1.0);
    let weights: f64 = found().map(|(_, weight)| weight).sum();
    found().map(|(chance, weight)| chance * weight / weights).sum()
}
