//! Tests that show a position to be lost. They miss many, but never condemn one that can be won:
//! that is why a search that runs out of positions is a proof.

mod corral;
mod freeze;
mod matching;

use super::layout::Layout;
use super::problem::Problem;
use crate::games::budget::{Budget, Stopped};
use crate::games::sokoban::player::motion::Motion;
use corral::Corrals;
use matching::Matching;

pub use matching::{Reach, Targets, can_match};

pub struct Deadlocks<'a> {
    problem: &'a Problem<'a>,
    matching: Matching<'a>,
    corrals: Corrals<'a>,
}

impl<'a> Deadlocks<'a> {
    pub fn new(problem: &'a Problem<'a>) -> Self {
        Self { problem, matching: Matching::new(problem), corrals: Corrals::new(problem) }
    }

    pub fn is_lost(&mut self, layout: &Layout, budget: &mut Budget) -> Result<bool, Stopped> {
        budget.spend(self.problem.maze.flood_work() + 8 * layout.boxes.len() as u64)?;
        let frozen = freeze::frozen(self.problem, &layout.boxes);
        Ok(!self.problem.all_on_targets(&frozen)
            || self.matching.fails(layout, &frozen, budget)?
            // A man who pulls cannot shut himself out for good: he can only shut himself in.
            || self.problem.motion == Motion::Push && self.corrals.any_lost(layout, budget)?)
    }
}
