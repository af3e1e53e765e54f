//! Narrows the choice of boxes, without losing any solution, by what is known as a PI-corral.
//!
//! Suppose that the fence of a corral has to be moved some day, that whichever of its boxes moves
//! first can only go inwards (I), and that the player can make each of those pushes now (P). Such a
//! push gets in the way of nothing outside, so it may as well be made at once, and no other box
//! need be tried.

use super::course::Course;
use super::layout::Layout;
use super::maze::Square;
use super::meter::{Meter, Stopped};
use super::motion::{Grip, Motion};

/// A longer fence would not narrow the choice enough to pay for checking it.
const LONGEST_FENCE: usize = 40;

/// The boxes of the fence that allows the fewest pushes, or all the boxes if no corral qualifies.
pub fn urgent_boxes(
    course: &Course,
    layout: &Layout,
    meter: &mut Meter,
) -> Result<Vec<Square>, Stopped> {
    let mut fences = Vec::new();
    if course.motion == Motion::Push {
        let contacts = contacts(course, layout);
        for corral in layout.corrals() {
            meter.spend(4 * layout.boxes.len())?;
            let (regions, boxes) = Default::default();
            let area = Area { layout, contacts: &contacts, regions, fence: boxes };
            fences.extend(fence(course, area, corral));
        }
    }
    let pushes = |fence: &Vec<Square>| {
        fence.iter().map(|&square| course.shifts(layout, square).count()).sum::<usize>()
    };
    Ok(fences.into_iter().min_by_key(pushes).unwrap_or_else(|| layout.boxes.clone()))
}

/// Each corral with each box that touches it, sorted.
fn contacts(course: &Course, layout: &Layout) -> Vec<(Square, Square)> {
    let touched =
        |&square| course.maze.neighbours(square).map(|next| (layout.region[next], square));
    let mut contacts: Vec<_> = layout.boxes.iter().flat_map(touched).collect();
    contacts.retain(|&(region, _)| region != Square::WALL && region != layout.man);
    contacts.sort_unstable();
    contacts.dedup();
    contacts
}

/// Grows `corral` by the boxes and corrals next to it until it qualifies, or plainly never will.
fn fence(course: &Course, mut area: Area, corral: Square) -> Option<Vec<Square>> {
    let (maze, layout) = (course.maze, area.layout);
    area.add(corral);
    let mut checked = 0;
    while let Some(&square) = area.fence.get(checked) {
        checked += 1;
        if area.fence.len() > LONGEST_FENCE {
            return None;
        }
        for grip in Grip::all(square) {
            let (man, ahead) = (grip.man(maze), maze.next(square, grip.side.opposite()));
            let is_possible = man != Square::WALL
                && !area.holds(man)
                && !area.fence.contains(&ahead)
                && course.is_live(Grip { square: ahead, side: grip.side });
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
    let has_empty_goal = course.needs_every_target()
        && course.targets.iter().any(|&goal| !layout.blocked[goal] && area.holds(goal));
    (has_empty_goal || !course.all_on_targets(&area.fence)).then_some(area.fence)
}

/// Some corrals, and a fence that has at least every box that touches them.
struct Area<'a> {
    layout: &'a Layout,
    contacts: &'a [(Square, Square)],
    regions: Vec<Square>,
    fence: Vec<Square>,
}

impl Area<'_> {
    fn holds(&self, square: Square) -> bool {
        self.fence.contains(&square) || self.regions.contains(&self.layout.region[square])
    }

    /// Takes in the box on `square`, or the corral that it is part of.
    fn add(&mut self, square: Square) {
        if self.holds(square) {
            return;
        }
        if self.layout.has_box(square) {
            self.fence.push(square);
        } else {
            let region = self.layout.region[square];
            self.regions.push(region);
            let first = self.contacts.partition_point(|&(other, _)| other < region);
            let contacts = self.contacts[first..].iter().take_while(|&&(other, _)| other == region);
            for &(_, square) in contacts.take(LONGEST_FENCE + 1) {
                self.add(square);
            }
        }
    }
}
