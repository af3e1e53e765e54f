//! Corrals, which are regions that the man is shut out of, that can never be opened.
//!
//! Taking boxes off the board only makes a level easier. So a small search keeps just the boxes
//! round a corral, and forgets each as soon as it no longer shuts a corral. If even then they can
//! be neither cleared away nor put on goals, the real position is lost.

use std::cmp::Reverse;

use rustc_hash::{FxHashMap, FxHashSet};

use super::super::layout::{Layout, MacroMove, moved};
use super::super::problem::Problem;
use super::freeze::frozen;
use crate::games::budget::{Budget, Stopped};
use crate::games::sokoban::player::maze::{Key, Maze, Square};

/// The most verdicts that are kept, at up to 80 bytes each.
const KEPT_VERDICTS: usize = 800_000;

/// A barrier of more boxes than this is not searched, and counts as open.
const LONGEST_BARRIER: usize = 32;

/// How many positions a small search sees before it gives up.
const NODE_LIMIT: usize = 100;

/// The same for a barrier of most of the boxes, whose verdict will seldom be of use again.
const SMALL_NODE_LIMIT: usize = 10;

pub struct Corrals<'a> {
    problem: &'a Problem<'a>,
    /// Whether each barrier that was tried is lost.
    verdicts: FxHashMap<Key, bool>,
}

impl<'a> Corrals<'a> {
    pub fn new(problem: &'a Problem<'a>) -> Self {
        Self { problem, verdicts: FxHashMap::default() }
    }

    pub fn any_lost(&mut self, layout: &Layout, budget: &mut Budget) -> Result<bool, Stopped> {
        let maze = self.problem.maze;
        for corral in layout.corrals() {
            budget.spend(3 * layout.boxes.len() as u64)?;
            let barrier = around(maze, layout, |region| region == corral);
            if barrier.len() <= LONGEST_BARRIER && self.is_lost(barrier, layout.man, budget)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn is_lost(
        &mut self,
        barrier: Vec<Square>,
        man: Square,
        budget: &mut Budget,
    ) -> Result<bool, Stopped> {
        let key = self.problem.maze.key(&barrier, man);
        if let Some(&lost) = self.verdicts.get(&key) {
            return Ok(lost);
        }
        if self.verdicts.len() > KEPT_VERDICTS {
            self.verdicts.clear();
        }
        // Without the other boxes the man's region may go by another name, which may be known.
        budget.spend(self.problem.maze.flood_work())?;
        let barrier = Layout::new(self.problem.maze, barrier, man);
        let plain_key = barrier.key(self.problem.maze);
        let lost = self.search(barrier, budget)?;
        self.verdicts.extend([(key, lost), (plain_key, lost)]);
        Ok(lost)
    }

    /// A depth-first search, which says whether it ran out of pushes.
    fn search(&mut self, barrier: Layout, budget: &mut Budget) -> Result<bool, Stopped> {
        let (problem, maze) = (self.problem, self.problem.maze);
        let is_most = 3 * barrier.boxes.len() > 2 * problem.sources.len();
        let limit = if is_most { SMALL_NODE_LIMIT } else { NODE_LIMIT };
        let mut seen = FxHashSet::default();
        let mut pending = Vec::new();
        let mut layout = barrier;
        loop {
            let key = layout.key(maze);
            let verdict = self.verdicts.get(&key).copied();
            if verdict != Some(true) && seen.insert(key) {
                let is_open = verdict == Some(false) || problem.all_on_targets(&layout.boxes);
                if is_open || seen.len() > limit {
                    return Ok(false);
                }
                pending.extend(self.pushes(&layout, budget)?);
            }
            let Some((boxes, man)) = pending.pop() else { break };
            budget.spend(maze.flood_work())?;
            layout = Layout::new(maze, boxes, man);
        }
        self.verdicts.extend(seen.into_iter().map(|key| (key, true)));
        Ok(true)
    }

    /// What is left of the barrier after each push, and where the man is. The least left comes last.
    fn pushes(
        &self,
        layout: &Layout,
        budget: &mut Budget,
    ) -> Result<Vec<(Vec<Square>, Square)>, Stopped> {
        let (problem, maze) = (self.problem, self.problem.maze);
        let mut barriers = Vec::new();
        for &from in &layout.boxes {
            for at in problem.shifts(layout, from) {
                budget.spend(maze.flood_work() + 8 * layout.boxes.len() as u64)?;
                let boxes = moved(&layout.boxes, MacroMove { from, to: at.square, man: from });
                if problem.all_on_targets(&frozen(problem, &boxes)) {
                    let next = Layout::new(maze, boxes, from);
                    let barrier = around(maze, &next, |region| region != next.man);
                    if problem.all_on_targets(&barrier) {
                        return Ok(vec![(barrier, from)]);
                    }
                    barriers.push((barrier, from));
                }
            }
        }
        barriers.sort_by_key(|(barrier, _)| Reverse(barrier.len()));
        Ok(barriers)
    }
}

/// The boxes that touch the chosen regions, and the boxes that touch those.
fn around(maze: &Maze, layout: &Layout, chosen: impl Fn(Square) -> bool) -> Vec<Square> {
    let is_chosen = |square| !layout.blocked[square] && chosen(layout.region[square]);
    let is_barrier =
        |square| layout.has_box(square) && maze.neighbours(square).into_iter().any(is_chosen);
    let is_near = |&square: &Square| {
        is_barrier(square) || maze.neighbours(square).into_iter().any(is_barrier)
    };
    layout.boxes.iter().copied().filter(is_near).collect()
}
