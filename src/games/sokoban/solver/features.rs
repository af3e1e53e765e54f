//! What the search notices about a position, and how it lists and ranks the moves from one.

use std::cmp::Reverse;

use super::course::Course;
use super::hotspots::Hotspots;
use super::layout::{Haul, Layout};
use super::maze::{Key, Map, Square};
use super::meter::{Meter, Stopped};
use super::plan::Plan;

/// The features by which positions are sorted into kinds. Less is better, and the fields are in
/// order of importance.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Kind {
    /// The boxes that the packing is about to cut off.
    pub stranded: u32,
    /// The steps of the packing order that are done.
    pub packed: Reverse<u32>,
    /// The regions into which the boxes part the floor.
    pub regions: u32,
    /// The boxes in doors and corridors.
    pub doorways: u32,
}

/// All the features, in order of importance. Less is better.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Features {
    pub kind: Kind,
    /// The pairs of boxes of which one stands between the other and the targets.
    pub conflicts: i32,
    /// The squares that the man can walk to.
    pub freedom: Reverse<u32>,
    /// How far the boxes are from the squares to be filled next.
    pub distance: u32,
}

/// A move, and what it leads to.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Choice {
    pub features: Features,
    pub shifts: u32,
    pub haul: Haul,
    pub key: Key,
    /// Whether it lets the man into a region that he was shut out of.
    pub opens: bool,
}

pub struct Judge<'a> {
    course: &'a Course<'a>,
    plan: Plan,
    hotspots: &'a Hotspots,
    /// The doorways that are not targets, since those have to be filled.
    is_doorway: Map<bool>,
}

impl<'a> Judge<'a> {
    pub fn new(course: &'a Course<'a>, plan: Plan, hotspots: &'a Hotspots) -> Self {
        let maze = course.maze;
        let doorways = maze.squares().filter(|&s| maze.is_doorway(s) && !course.is_target[s]);
        Self { course, plan, hotspots, is_doorway: maze.mark(&doorways.collect::<Vec<_>>()) }
    }

    /// How many conflicts a box on each square would have with `boxes`.
    fn heat(&self, boxes: &[Square]) -> Map<i32> {
        let mut heat = self.course.maze.map(0);
        for &square in boxes {
            self.hotspots.warm(&mut heat, square, 1);
        }
        heat
    }

    pub fn features(&self, layout: &Layout) -> Features {
        let boxes = &layout.boxes;
        let progress = self.plan.with_boxes(boxes).progress;
        let heat = self.heat(boxes);
        let reachable = self.course.maze.squares().filter(|&square| layout.can_reach(square));
        Features {
            kind: Kind {
                stranded: progress.stranded,
                packed: Reverse(progress.packed),
                regions: layout.regions.len() as u32,
                doorways: boxes.iter().filter(|&&square| self.is_doorway[square]).count() as u32,
            },
            conflicts: boxes.iter().map(|&square| heat[square]).sum::<i32>() / 2,
            freedom: Reverse(reachable.count() as u32),
            distance: progress.distance,
        }
    }

    /// Tells `consider` of every move of `boxes`. The features of each follow from those of the
    /// position `now` in constant time, which is what makes so many moves affordable.
    pub fn choices(
        &self,
        layout: &Layout,
        now: &Features,
        boxes: &[Square],
        meter: &mut Meter,
        mut consider: impl FnMut(Choice),
    ) -> Result<(), Stopped> {
        let maze = self.course.maze;
        let key = maze.boxes_key(&layout.boxes);
        let mut heat = self.heat(&layout.boxes);
        for lift in boxes.iter().filter_map(|&from| self.course.lift(layout, from)) {
            let (from, hauls) = (lift.from, lift.hauls());
            meter.spend(lift.work() + layout.boxes.len() + 3 * hauls.len())?;
            let others: Vec<_> = layout.boxes.iter().copied().filter(|&s| s != from).collect();
            let tally = self.plan.with_boxes(&others);
            let doorways = now.kind.doorways - u32::from(self.is_doorway[from]);
            self.hotspots.warm(&mut heat, from, -1);
            for (haul @ Haul { to, man, .. }, shifts) in hauls {
                let (progress, piece) = (tally.and(to), lift.cuts.piece(to, man));
                let features = Features {
                    kind: Kind {
                        stranded: progress.stranded,
                        packed: Reverse(progress.packed),
                        regions: lift.regions(to),
                        doorways: doorways + u32::from(self.is_doorway[to]),
                    },
                    conflicts: now.conflicts - heat[from] + heat[to],
                    freedom: Reverse(piece.size),
                    distance: progress.distance,
                };
                let key = key ^ maze.box_key(from) ^ maze.box_key(to) ^ maze.man_key(piece.lowest);
                let is_opened = |&region: &Square| {
                    region != layout.man && region != to && lift.cuts.joined(to, man, region)
                };
                consider(Choice {
                    features,
                    shifts,
                    haul,
                    key,
                    opens: lift.joined.iter().any(is_opened),
                });
            }
            self.hotspots.warm(&mut heat, from, 1);
        }
        Ok(())
    }
}
