//! Narrows the choice of boxes, without losing any solution, by what is known as a PI-corral.
//!
//! Suppose that the fence of a corral has to be moved some day, that whichever of its boxes moves
//! first can only go inwards (I), and that the player can make each of those pushes now (P). Such a
//! push gets in the way of nothing outside, so it may as well be made at once, and no other box
//! need be tried.

use super::course::Course;
use super::layout::Layout;
use super::maze::Square;
use super::motion::Grip;

/// The boxes of the fence that allows the fewest pushes, if there is such a corral.
pub fn urgent_boxes(course: &Course, layout: &Layout) -> Option<Vec<Square>> {
    let pushes = |fence: &Vec<Square>| {
        fence.iter().map(|&square| course.shifts(layout, square).count()).sum::<usize>()
    };
    layout.corrals().filter_map(|corral| fence(course, layout, corral)).min_by_key(pushes)
}

/// Grows `corral` by the boxes and corrals next to it until it qualifies, or plainly never will.
fn fence(course: &Course, layout: &Layout, corral: Square) -> Option<Vec<Square>> {
    let maze = course.maze;
    let mut area = Area { course, layout, regions: Vec::new(), fence: Vec::new() };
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

/// A longer fence would not narrow the choice enough to pay for checking it.
const LONGEST_FENCE: usize = 40;

/// Some corrals, and a fence that has at least every box that touches them.
struct Area<'a> {
    course: &'a Course<'a>,
    layout: &'a Layout,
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
            for square in self.layout.fence(self.course.maze, region).take(LONGEST_FENCE + 1) {
                self.add(square);
            }
        }
    }
}
