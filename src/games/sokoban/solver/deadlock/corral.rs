//! Corrals, which are regions that the man is shut out of, that can never be opened.
//!
//! Taking boxes off the board only makes a level easier. So a small search keeps just the boxes
//! round a corral, and forgets each as soon as it no longer fences anything. If even then they can
//! be neither cleared away nor put on goals, the real position is lost.

use rustc_hash::{FxHashMap, FxHashSet};

use super::super::course::Course;
use super::super::layout::{Haul, Layout, moved};
use super::super::maze::{Key, Maze, Square};
use super::super::meter::{Meter, Stopped};
use super::freeze::frozen;

/// The most verdicts that are kept, at about 50 bytes each.
const KEPT_VERDICTS: usize = 900_000;

pub struct Corrals<'a> {
    course: &'a Course<'a>,
    /// Whether each fence that was tried is lost.
    verdicts: FxHashMap<Key, bool>,
}

impl<'a> Corrals<'a> {
    pub fn new(course: &'a Course<'a>) -> Self {
        Self { course, verdicts: FxHashMap::default() }
    }

    pub fn any_lost(&mut self, layout: &Layout, meter: &mut Meter) -> Result<bool, Stopped> {
        if self.verdicts.len() > KEPT_VERDICTS {
            self.verdicts.clear();
        }
        let maze = self.course.maze;
        for corral in layout.corrals() {
            meter.spend(maze.area() + layout.boxes.len())?;
            let fence = Layout::new(maze, around(maze, layout, |r| r == corral), layout.man);
            if self.is_lost(fence, meter)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn is_lost(&mut self, fence: Layout, meter: &mut Meter) -> Result<bool, Stopped> {
        let key = fence.key(self.course.maze);
        if let Some(&lost) = self.verdicts.get(&key) {
            return Ok(lost);
        }
        let lost = self.search(fence, meter)?;
        self.verdicts.insert(key, lost);
        Ok(lost)
    }

    fn search(&mut self, fence: Layout, meter: &mut Meter) -> Result<bool, Stopped> {
        let (course, maze) = (self.course, self.course.maze);
        let mut seen = FxHashSet::default();
        let mut pending = vec![fence];
        while let Some(layout) = pending.pop() {
            let key = layout.key(maze);
            let verdict = self.verdicts.get(&key);
            if verdict == Some(&true) || !seen.insert(key) {
                continue;
            }
            if verdict == Some(&false) || seen.len() > 30 || course.all_on_targets(&layout.boxes) {
                return Ok(false);
            }
            let first = pending.len();
            for &from in &layout.boxes {
                for grip in course.shifts(&layout, from) {
                    meter.spend(maze.area() + 8 * layout.boxes.len())?;
                    let boxes = moved(&layout.boxes, Haul { from, to: grip.square, man: from });
                    if course.all_on_targets(&frozen(course, &boxes)) {
                        let next = Layout::new(maze, boxes, from);
                        let kept = around(maze, &next, |region| region != next.man);
                        if course.all_on_targets(&kept) {
                            return Ok(false);
                        }
                        let unchanged = kept.len() == next.boxes.len();
                        pending.push(if unchanged { next } else { Layout::new(maze, kept, from) });
                    }
                }
            }
            // The fewer boxes are left, the nearer is the end.
            pending[first..].sort_by_key(|next| std::cmp::Reverse(next.boxes.len()));
        }
        self.verdicts.extend(seen.into_iter().map(|key| (key, true)));
        Ok(true)
    }
}

/// The boxes that touch the chosen regions, and the boxes that touch those.
fn around(maze: &Maze, layout: &Layout, chosen: impl Fn(Square) -> bool) -> Vec<Square> {
    let is_chosen = |square| !layout.blocked[square] && chosen(layout.region[square]);
    let is_fence =
        |square| layout.has_box(square) && maze.neighbours(square).into_iter().any(is_chosen);
    let is_near =
        |&square: &Square| is_fence(square) || maze.neighbours(square).into_iter().any(is_fence);
    layout.boxes.iter().copied().filter(is_near).collect()
}
