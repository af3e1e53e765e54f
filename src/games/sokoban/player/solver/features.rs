//! What the search notices about a position, and how it lists and ranks the moves from one.

use std::cmp::Reverse;

use super::frontier::Dominance;
use super::hotspots::Hotspots;
use super::layout::{Layout, MacroMove};
use super::plan::{Plan, StageCounts};
use super::problem::Problem;
use crate::games::budget::{Budget, Stopped};
use crate::games::sokoban::player::maze::{Key, Map, Square};

/// A cell of the feature space. Less is better, and the fields are in
/// order of importance.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell {
    /// The boxes that the packing is about to cut off.
    pub out_of_plan: u32,
    /// The steps of the packing order that are done.
    pub packed: Reverse<u32>,
    /// The regions into which the boxes part the floor.
    pub regions: u32,
    /// The boxes in doors and corridors.
    pub doorways: u32,
}

impl Dominance for Cell {
    /// Doorways only settle a tie.
    fn dominates(&self, other: &Self) -> bool {
        self <= other && self.packed <= other.packed && self.regions <= other.regions
    }
}

/// All the features, in order of importance. Less is better.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Features {
    pub cell: Cell,
    /// The pairs of boxes of which one stands between the other and the targets.
    pub conflicts: i32,
    /// The squares that the man can walk to.
    pub freedom: Reverse<u32>,
    /// How far the boxes are from the squares to be filled next.
    pub distance: u32,
}

/// A move, and what it leads to.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Candidate {
    pub features: Features,
    pub shifts: u32,
    pub step: MacroMove,
    pub key: Key,
    /// Whether it lets the man into a region that he was shut out of.
    pub opens: bool,
}

pub struct Evaluator<'a> {
    problem: &'a Problem<'a>,
    plan: Plan,
    hotspots: &'a Hotspots,
    /// The doorways that are not targets, since those have to be filled.
    is_doorway: Map<bool>,
}

impl<'a> Evaluator<'a> {
    pub fn new(problem: &'a Problem<'a>, plan: Plan, hotspots: &'a Hotspots) -> Self {
        let maze = problem.maze;
        let doorways = maze.squares().filter(|&s| maze.is_doorway(s) && !problem.is_target[s]);
        Self { problem, plan, hotspots, is_doorway: maze.mark(&doorways.collect::<Vec<_>>()) }
    }

    pub fn evaluate<'b>(&'b self, layout: &'b Layout) -> Evaluation<'b> {
        let (maze, boxes) = (self.problem.maze, &layout.boxes);
        let mut conflicts = maze.map(0);
        for &square in boxes {
            self.hotspots.add_conflicts(&mut conflicts, square, 1);
        }
        let counts = self.plan.with_boxes(boxes);
        let reachable = maze.squares().filter(|&square| layout.can_reach(square));
        let now = Features {
            cell: Cell {
                out_of_plan: counts.progress.out_of_plan,
                packed: Reverse(counts.progress.packed),
                regions: layout.regions.len() as u32,
                doorways: boxes.iter().filter(|&&square| self.is_doorway[square]).count() as u32,
            },
            conflicts: boxes.iter().map(|&square| conflicts[square]).sum::<i32>() / 2,
            freedom: Reverse(reachable.count() as u32),
            distance: counts.progress.distance,
        };
        Evaluation {
            evaluator: self,
            layout,
            now,
            counts,
            conflicts,
            boxes_key: maze.boxes_key(boxes),
        }
    }
}

/// The features of one position, and the tables from which those after each move follow in
/// constant time.
pub struct Evaluation<'a> {
    evaluator: &'a Evaluator<'a>,
    layout: &'a Layout,
    pub now: Features,
    counts: StageCounts<'a>,
    /// How many conflicts a box on each square would have.
    conflicts: Map<i32>,
    boxes_key: Key,
}

impl Evaluation<'_> {
    /// Puts first the boxes that are likeliest to be packed next, and last those that are in place.
    pub fn put_in_order(&self, boxes: &mut [Square]) {
        boxes.sort_by_cached_key(|&square| match self.counts.distance(square) {
            0 => u32::MAX,
            distance => distance,
        });
    }

    /// Tells `consider` of every move of the box on `from`.
    pub fn candidates(
        &mut self,
        from: Square,
        budget: &mut Budget,
        mut consider: impl FnMut(Candidate),
    ) -> Result<(), Stopped> {
        let Self { evaluator, layout, now, .. } = *self;
        let maze = evaluator.problem.maze;
        let Some(box_moves) = evaluator.problem.box_moves(layout, from) else { return Ok(()) };
        let moves = box_moves.all();
        budget.spend(box_moves.work() + layout.boxes.len() as u64 + 3 * moves.len() as u64)?;
        let others: Vec<_> = layout.boxes.iter().copied().filter(|&other| other != from).collect();
        let others_key = self.boxes_key ^ maze.box_key(from);
        let counts = evaluator.plan.with_boxes(&others);
        let doorways = now.cell.doorways - u32::from(evaluator.is_doorway[from]);
        evaluator.hotspots.add_conflicts(&mut self.conflicts, from, -1);
        for (MacroMove { to, man, .. }, shifts) in moves {
            if box_moves.makes_block(to) {
                continue;
            }
            let (progress, piece) = (counts.and(to), box_moves.cuts.piece(to, man));
            let features = Features {
                cell: Cell {
                    out_of_plan: progress.out_of_plan,
                    packed: Reverse(progress.packed),
                    regions: box_moves.regions(to),
                    doorways: doorways + u32::from(evaluator.is_doorway[to]),
                },
                conflicts: now.conflicts - self.conflicts[from] + self.conflicts[to],
                freedom: Reverse(piece.size),
                distance: progress.distance,
            };
            let key = others_key ^ maze.box_key(to) ^ maze.man_key(piece.lowest);
            let step = MacroMove { from, to, man: piece.lowest };
            consider(Candidate { features, shifts, step, key, opens: box_moves.opens(step) });
        }
        evaluator.hotspots.add_conflicts(&mut self.conflicts, from, 1);
        Ok(())
    }
}
