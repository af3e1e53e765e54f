//! Chooses a guess by trying it. The safest cell is often not the best: one that is a little more
//! risky, but whose number would probably prove other cells safe, saves the next guess.

use super::budget::Budget;
use super::facts::{Fact, Facts};
use super::layouts::{Layouts, Uncounted};
use super::{Why, twins};
use crate::games::mines::grid::Cell;

/// How many cells of the sea are tried.
const SEA_CANDIDATES: usize = 12;

/// How much each of a position's safest cells counts in its risk, the safest first.
const WEIGHTS: [f64; 4] = [64.0, 16.0, 4.0, 1.0];

/// Differences smaller than this are rounding.
const ROUNDING: f64 = 1e-9;

/// `None` if no cell would tell anything, or there was no time to try one.
pub fn best_guess(facts: &Facts, layouts: &Layouts, budget: &mut Budget) -> Option<(Cell, Why)> {
    let excused = twins::excused_risks(facts, layouts, budget);
    let safety = |cell: Cell| (1.0 - layouts.chance(cell)) / (1.0 - excused[cell]);
    let mut candidates = candidates(facts, layouts, &excused);
    candidates.retain(|&cell| layouts.would_tell(facts, cell, budget));
    candidates.sort_by(|&a, &b| safety(b).total_cmp(&safety(a)));
    let safest = *candidates.first()?;
    if excused[safest] > 0.0 && safety(safest) > 1.0 - ROUNDING {
        return Some((safest, Why::Unavoidable));
    }

    let (mut best, mut best_score) = (None, 0.0);
    for cell in candidates {
        if budget.is_spent() {
            break;
        }
        let to_beat = best_score / safety(cell) + ROUNDING;
        if let Some(prospect) = prospect(facts, layouts, cell, to_beat, budget) {
            (best, best_score) = (Some(cell), safety(cell) * prospect);
        }
    }
    Some((best?, Why::LookAhead))
}

/// The cells worth trying. Most are in the sea and as safe as each other. Of those, the ones with
/// the fewest neighbours in the sea tell the most, and one of each kind is enough.
fn candidates(facts: &Facts, layouts: &Layouts, excused: &[f64]) -> Vec<Cell> {
    let is_ordinary = |&cell: &Cell| layouts.in_sea(cell) && excused[cell] == 0.0;
    let (mut sea, mut candidates): (Vec<_>, Vec<_>) = facts.unknown_cells().partition(is_ordinary);
    let kind = |cell| {
        let around = facts.unknown_around(cell);
        let ashore = around.only(|near| !layouts.in_sea(near));
        (around.len() - ashore.len(), ashore)
    };
    sea.sort_by_cached_key(|&cell| kind(cell).0);
    let mut kinds = Vec::new();
    for cell in sea {
        if kinds.len() < SEA_CANDIDATES && !kinds.contains(&kind(cell)) {
            kinds.push(kind(cell));
            candidates.push(cell);
        }
    }
    candidates
}

/// How safe the next move will be, on average over the numbers that `cell` may show. `None` as soon
/// as it is plain that this will not be above `to_beat`.
fn prospect(
    facts: &Facts,
    layouts: &Layouts,
    cell: Cell,
    to_beat: f64,
    budget: &mut Budget,
) -> Option<f64> {
    let (mut at_most, mut unexplored) = (1.0, 1.0);
    for number in 0..=facts.unknown_around(cell).len() {
        if at_most <= to_beat || unexplored < ROUNDING {
            break;
        }
        let Some(next) = facts.opening(cell, number) else { continue };
        let after = match Layouts::count(&next, budget) {
            Ok(after) => after,
            Err(Uncounted::Impossible) => continue,
            Err(Uncounted::TooTangled) => return None,
        };
        let likelihood = after.share_of(layouts) / (1.0 - layouts.chance(cell));
        at_most -= likelihood * risk(&next, &after, budget);
        unexplored -= likelihood;
    }
    (at_most > to_beat).then_some(at_most)
}

/// The risk in a position: mostly that of its safest useful cell, but it is good to have more.
fn risk(facts: &Facts, layouts: &Layouts, budget: &mut Budget) -> f64 {
    let mut lowest = [1.0; WEIGHTS.len()];
    for cell in facts.grid.cells().filter(|&cell| facts.fact(cell) != Fact::Open) {
        let [.., highest] = &mut lowest;
        if layouts.chance(cell) < *highest && layouts.would_tell(facts, cell, budget) {
            *highest = layouts.chance(cell);
            lowest.sort_by(f64::total_cmp);
        }
    }
    let found = || lowest.into_iter().zip(WEIGHTS).filter(|&(chance, _)| chance < 1.0);
    let weights: f64 = found().map(|(_, weight)| weight).sum();
    found().map(|(chance, weight)| chance * weight / weights).sum()
}
