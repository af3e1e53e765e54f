//! Finds the coin tosses that a position holds, or may come to hold.
//!
//! Take two cells side by side, one of them a mine. If every cell that touches just one of the two
//! is a mine as well, no number will ever tell that layout from its *twin*, with the pair swapped.
//! The same goes for a square of four with mines on one diagonal. Any way of playing loses one of
//! each two twins, so a guess there should not be blamed for that part of its risk.

use super::budget::Budget;
use super::facts::{Fact, Facts};
use super::layouts::Layouts;
use crate::games::mines::grid::Cell;

/// Two sets of cells that can trade their mines, as steps right and down from a corner.
type Swap = [&'static [[usize; 2]]; 2];

const SWAPS: [Swap; 3] =
    [[&[[0, 0]], &[[1, 0]]], [&[[0, 0]], &[[0, 1]]], [&[[0, 0], [1, 1]], &[[1, 0], [0, 1]]]];

/// Twins that need more mines around them than this, beyond those known, are too rare to count.
const MOST_SUPPOSED: usize = 2;

/// For each cell, the chance that it holds a mine that a twin layout has elsewhere.
pub fn excused_risks(facts: &Facts, layouts: &Layouts, budget: &mut Budget) -> Vec<f64> {
    let mut risks = vec![0.0f64; facts.grid.area()];
    for corner in facts.unknown_cells() {
        let [x, y] = facts.grid.xy(corner);
        let place = |steps: &[[usize; 2]]| -> Option<Vec<Cell>> {
            let cells = steps.iter().map(|[right, down]| facts.grid.cell(x + right, y + down));
            cells.map(|cell| cell.filter(|&cell| facts.fact(cell) == Fact::Unknown)).collect()
        };
        // Far from any number, twins are too rare to matter.
        let mut block = facts.grid.around(corner).iter().chain([corner]);
        if block.all(|cell| layouts.in_sea(cell)) || budget.is_spent() {
            continue;
        }
        for [one, other] in SWAPS {
            let (Some(one), Some(other)) = (place(one), place(other)) else { continue };
            let supposed =
                mines_needed(facts, &one, &other).and_then(|mines| facts.supposing(&mines, &other));
            if let Some(twins) = supposed.and_then(|facts| Layouts::count(&facts, budget).ok()) {
                let risk = twins.share_of(layouts);
                one.iter().chain(&other).for_each(|&cell| risks[cell] = risks[cell].max(risk));
            }
        }
    }
    risks
}

/// The unknown cells that are mines in the first twin: `one`, and all that could see the swap.
/// `None` if an open cell sees it, or if so many mines are unlikely.
fn mines_needed(facts: &Facts, one: &[Cell], other: &[Cell]) -> Option<Vec<Cell>> {
    let swapped = [one, other].concat();
    let mut mines = one.to_vec();
    for near in swapped.iter().flat_map(|&cell| facts.grid.around(cell).iter()) {
        let around = facts.grid.around(near);
        let touches = |cells: &[Cell]| cells.iter().filter(|&&cell| around.contains(cell)).count();
        if !swapped.contains(&near) && touches(one) != touches(other) {
            match facts.fact(near) {
                Fact::Open | Fact::Safe => return None,
                Fact::Unknown => mines.push(near),
                Fact::Mine => {}
            }
        }
    }
    (mines.len() <= one.len() + MOST_SUPPOSED).then_some(mines)
}
