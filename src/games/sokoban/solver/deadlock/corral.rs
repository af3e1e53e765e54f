//! Corrals, which are regions that the man is shut out of, that can never be opened.
//!
//! Taking boxes off the board only makes a level easier. So a small search keeps just the boxes
//! round a corral, and forgets each as soon as it no longer fences anything. If even then they can
//! be neither cleared away nor put on goals, the real position is lost.

use std::cmp::Reverse;

use rustc_hash::{FxHashMap, FxHashSet};

use super::super::course::Course;
use super::super::layout::{Haul, Layout, moved};
use super::super::maze::{Key, Maze, Square};
use super::super::meter::{Meter, Stopped};
use super::freeze::frozen;

/// The most verdicts that are kept, at up to 80 bytes each.
const KEPT_VERDICTS: usize = 800_000;

/// A fence of more boxes than this is given the benefit of the doubt at once.
const LONGEST_FENCE: usize = 32;

/// How many positions a small search sees before it gives up.
const PATIENCE: usize = 100;

/// The same for a fence of most of the boxes, whose verdict will seldom be of use again.
const LITTLE_PATIENCE: usize = 10;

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
        let maze = self.course.maze;
        for corral in layout.corrals() {
            meter.spend(3 * layout.boxes.len())?;
            let fence = around(maze, layout, |region| region == corral);
            if fence.len() <= LONGEST_FENCE && self.is_lost(fence, layout.man, meter)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn is_lost(
        &mut self,
        fence: Vec<Square>,
        man: Square,
        meter: &mut Meter,
    ) -> Result<bool, Stopped> {
        let key = self.course.maze.key(&fence, man);
        if let Some(&lost) = self.verdicts.get(&key) {
            return Ok(lost);
        }
        if self.verdicts.len() > KEPT_VERDICTS {
            self.verdicts.clear();
        }
        // Without the other boxes the man's region may go by another name, which may be known.
        meter.spend(self.course.maze.area())?;
        let fence = Layout::new(self.course.maze, fence, man);
        let plain_key = fence.key(self.course.maze);
        let lost = self.search(fence, meter)?;
        self.verdicts.extend([(key, lost), (plain_key, lost)]);
        Ok(lost)
    }

    /// A depth-first search, which says whether it ran out of pushes.
    fn search(&mut self, fence: Layout, meter: &mut Meter) -> Result<bool, Stopped> {
        let (course, maze) = (self.course, self.course.maze);
        let is_most = 3 * fence.boxes.len() > 2 * course.sources.len();
        let patience = if is_most { LITTLE_PATIENCE } else { PATIENCE };
        let mut seen = FxHashSet::default();
        let mut pending = Vec::new();
        let mut layout = fence;
        loop {
            let key = layout.key(maze);
            let verdict = self.verdicts.get(&key).copied();
            if verdict != Some(true) && seen.insert(key) {
                let is_open = verdict == Some(false) || course.all_on_targets(&layout.boxes);
                if is_open || seen.len() > patience {
                    return Ok(false);
                }
                pending.extend(self.pushes(&layout, meter)?);
            }
            let Some((boxes, man)) = pending.pop() else { break };
            meter.spend(maze.area())?;
            layout = Layout::new(maze, boxes, man);
        }
        self.verdicts.extend(seen.into_iter().map(|key| (key, true)));
        Ok(true)
    }

    /// What is left of the fence after each push, and where the man is. The least left comes last.
    fn pushes(
        &self,
        layout: &Layout,
        meter: &mut Meter,
    ) -> Result<Vec<(Vec<Square>, Square)>, Stopped> {
        let (course, maze) = (self.course, self.course.maze);
        let mut fences = Vec::new();
        for &from in &layout.boxes {
            for grip in course.shifts(layout, from) {
                meter.spend(maze.area() + 8 * layout.boxes.len())?;
                let boxes = moved(&layout.boxes, Haul { from, to: grip.square, man: from });
                if course.all_on_targets(&frozen(course, &boxes)) {
                    let next = Layout::new(maze, boxes, from);
                    let fence = around(maze, &next, |region| region != next.man);
                    if course.all_on_targets(&fence) {
                        return Ok(vec![(fence, from)]);
                    }
                    fences.push((fence, from));
                }
            }
        }
        fences.sort_by_key(|(fence, _)| Reverse(fence.len()));
        Ok(fences)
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
