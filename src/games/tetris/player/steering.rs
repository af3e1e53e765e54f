//! The steps that take a falling piece to where the computer, or the mouse, wants it.

use super::search::choose;
use super::well::Well;
use crate::games::tetris::shapes::Cells;

#[derive(Clone, Copy, PartialEq)]
pub enum Step {
    Left,
    Right,
    Turn,
}

/// What the player needs of a set of rules. Cells count from 0 at the top left of the well.
pub trait Steerable: Clone {
    /// Takes a step, and says whether there was room for it.
    fn step(&mut self, step: Step) -> bool;
    fn cells(&self) -> Cells;
    /// Where the piece would come to rest if it fell straight down.
    fn landing(&self) -> Cells;
    fn well(&self) -> Well;
    /// The next piece, as one of its indices in `SHAPES`.
    fn preview(&self) -> usize;
}

pub struct Plan {
    /// The step to take now; `None` once the piece only has to fall.
    pub first_step: Option<Step>,
    pub landing: Cells,
    reason: &'static str,
}

impl Plan {
    pub fn explanation(&self) -> String {
        format!("Land the piece on the marked cells. This {}.", self.reason)
    }
}

/// Finds every place that the piece can reach, by a breadth-first search on copies of the playfield,
/// and picks the best.
pub fn plan(field: &impl Steerable) -> Option<Plan> {
    let mut reached = vec![(field.clone(), None)];
    let mut tried = 0;
    while let Some((from, first_step)) = reached.get(tried).cloned() {
        tried += 1;
        for step in [Step::Turn, Step::Left, Step::Right] {
            let mut to = from.clone();
            if to.step(step) && reached.iter().all(|(known, _)| known.cells() != to.cells()) {
                reached.push((to, first_step.or(Some(step))));
            }
        }
    }
    let landings: Vec<Cells> = reached.iter().map(|(field, _)| field.landing()).collect();
    let choice = choose(&field.well(), &landings, Some(field.preview()))?;
    let (first_step, landing) = (reached[choice.index].1, landings[choice.index]);
    Some(Plan { first_step, landing, reason: choice.reason })
}

/// How far right a piece must move to cover `column`; negative for left.
pub fn columns_to(cells: Cells, column: i32) -> i32 {
    cells.iter().map(|&(x, _)| column - x).min_by_key(|gap| gap.abs()).unwrap_or(0)
}
