//! Narrows the choice of boxes, without losing any solution, by what is known as a PI-corral.
//!
//! Suppose that the barrier of a corral has to be moved some day, that whichever of its boxes moves
//! first can only go inwards (I), and that the player can make each of those pushes now (P). Such a
//! push gets in the way of nothing outside, so it may as well be made at once, and no other box
//! need be tried.

use super::layout::Layout;
use super::problem::Problem;
use crate::games::budget::{Budget, Stopped};
use crate::games::sokoban::player::maze::Square;
use crate::games::sokoban::player::motion::{BoxSide, Motion};

/// A longer barrier would not narrow the choice enough to pay for checking it.
const LONGEST_BARRIER: usize = 40;

/// The boxes of the barrier that allows the fewest pushes, or all the boxes if no corral qualifies.
pub fn pi_corral_boxes(
    problem: &Problem,
    layout: &Layout,
    budget: &mut Budget,
) -> Result<Vec<Square>, Stopped> {
    let mut barriers = Vec::new();
    if problem.motion == Motion::Push {
        let contacts = contacts(problem, layout);
        for corral in layout.corrals() {
            budget.spend(4 * layout.boxes.len() as u64)?;
            let (regions, boxes) = Default::default();
            let area = Area { layout, contacts: &contacts, regions, barrier: boxes };
            barriers.extend(barrier(problem, area, corral));
        }
    }
    let pushes = |barrier: &Vec<Square>| {
        barrier.iter().map(|&square| problem.shifts(layout, square).count()).sum::<usize>()
    };
    Ok(barriers.into_iter().min_by_key(pushes).unwrap_or_else(|| layout.boxes.clone()))
}

/// Each corral with each box that touches it, sorted.
fn contacts(problem: &Problem, layout: &Layout) -> Vec<(Square, Square)> {
    let touched =
        |&square| problem.maze.neighbours(square).map(|next| (layout.region[next], square));
    let mut contacts: Vec<_> = layout.boxes.iter().flat_map(touched).collect();
    contacts.retain(|&(region, _)| region != Square::WALL && region != layout.man);
    contacts.sort_unstable();
    contacts.dedup();
    contacts
}

/// Grows `corral` by the boxes and corrals next to it until it qualifies, or plainly never will.
fn barrier(problem: &Problem, mut area: Area, corral: Square) -> Option<Vec<Square>> {
    let (maze, layout) = (problem.maze, area.layout);
    area.add(corral);
    let mut checked = 0;
    while let Some(&square) = area.barrier.get(checked) {
        checked += 1;
        if area.barrier.len() > LONGEST_BARRIER {
            return None;
        }
        for at in BoxSide::all(square) {
            let (man, ahead) = (at.man(maze), maze.next(square, at.side.opposite()));
            let is_possible = man != Square::WALL
                && !area.holds(man)
                && !area.barrier.contains(&ahead)
                && problem.is_live(BoxSide { square: ahead, side: at.side });
            if !is_possible {
                continue;
            }
            if !layout.can_reach(man) {
                area.add(man);
            } else if layout.can_reach(ahead) {
                return None;
            } else {
                area.add(ahead);
            }
        }
    }
    let has_empty_goal = problem.needs_every_target()
        && problem.targets.iter().any(|&goal| !layout.blocked[goal] && area.holds(goal));
    (has_empty_goal || !problem.all_on_targets(&area.barrier)).then_some(area.barrier)
}

/// Some corrals, and a barrier that has at least every box that touches them.
struct Area<'a> {
    layout: &'a Layout,
    contacts: &'a [(Square, Square)],
    regions: Vec<Square>,
    barrier: Vec<Square>,
}

impl Area<'_> {
    fn holds(&self, square: Square) -> bool {
        self.barrier.contains(&square) || self.regions.contains(&self.layout.region[square])
    }

    /// Takes in the box on `square`, or the corral that it is part of.
    fn add(&mut self, square: Square) {
        if self.holds(square) {
            return;
        }
        if self.layout.has_box(square) {
            self.barrier.push(square);
        } else {
            let region = self.layout.region[square];
            self.regions.push(region);
            let first = self.contacts.partition_point(|&(other, _)| other < region);
            let contacts = self.contacts[first..].iter().take_while(|&&(other, _)| other == region);
            for &(_, square) in contacts.take(LONGEST_BARRIER + 1) {
                self.add(square);
            }
        }
    }
}
