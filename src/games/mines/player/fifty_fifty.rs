//! Finds the 50/50s that a position holds, or may come to hold.
//!
//! Take two cells side by side, one of them a mine. If every cell that touches just one of the two
//! is a mine as well, no number will ever tell that layout from its *twin*, with the pair swapped.
//! The same goes for a square of four with mines on one diagonal. Any way of playing loses one of
//! each two twins, so that part of a cell's risk is left out when guesses are compared.

use super::constraints::{Deductions, Known};
use super::layouts::Layouts;
use crate::games::budget::Budget;
use crate::games::mines::rules::Cell;

/// Two sets of cells that can trade their mines, as steps right and down from a corner.
type Swap = [&'static [[usize; 2]]; 2];

const SWAPS: [Swap; 3] =
    [[&[[0, 0]], &[[1, 0]]], [&[[0, 0]], &[[0, 1]]], [&[[0, 0], [1, 1]], &[[1, 0], [0, 1]]]];

/// Twins that need more mines around them than this, beyond those known, are too rare to count.
const MOST_SUPPOSED: usize = 2;

/// For each cell, the chance that it holds a mine that a twin layout has elsewhere.
pub fn unavoidable_risks(
    deductions: &Deductions,
    layouts: &Layouts,
    budget: &mut Budget,
) -> Vec<f64> {
    let mut risks = vec![0.0f64; deductions.grid.area()];
    for corner in deductions.unknown_cells() {
        let [x, y] = deductions.grid.xy(corner);
        let place = |steps: &[[usize; 2]]| -> Option<Vec<Cell>> {
            let cells = steps.iter().map(|[right, down]| deductions.grid.cell(x + right, y + down));
            cells
                .map(|cell| cell.filter(|&cell| deductions.known(cell) == Known::Unknown))
                .collect()
        };
        // Far from any number, twins are too rare to matter.
        let mut block = deductions.grid.around(corner).iter().chain([corner]);
        if block.all(|cell| layouts.is_interior(cell)) || budget.is_stopped() {
            continue;
        }
        for [one, other] in SWAPS {
            let (Some(one), Some(other)) = (place(one), place(other)) else { continue };
            let supposed = mines_needed(deductions, &one, &other)
                .and_then(|mines| deductions.supposing(&mines, &other));
            if let Some(twins) =
                supposed.and_then(|deductions| Layouts::count(&deductions, budget).ok())
            {
                let risk = twins.share_of(layouts);
                one.iter().chain(&other).for_each(|&cell| risks[cell] = risks[cell].max(risk));
            }
        }
    }
    risks
}

/// The unknown cells that are mines in the first twin: `one`, and all that could see the swap.
/// `None` if an open cell sees it, or if so many mines are unlikely.
fn mines_needed(deductions: &Deductions, one: &[Cell], other: &[Cell]) -> Option<Vec<Cell>> {
    let swapped = [one, other].concat();
    let mut mines = one.to_vec();
    for near in swapped.iter().flat_map(|&cell| deductions.grid.around(cell).iter()) {
        let around = deductions.grid.around(near);
        let touches = |cells: &[Cell]| cells.iter().filter(|&&cell| around.contains(cell)).count();
        if !swapped.contains(&near) && touches(one) != touches(other) {
            match deductions.known(near) {
                Known::Open | Known::Safe => return None,
                Known::Unknown => mines.push(near),
                Known::Mine => {}
            }
        }
    }
    (mines.len() <= one.len() + MOST_SUPPOSED).then_some(mines)
}
