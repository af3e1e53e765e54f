//! What the search notices about a position, and how it lists and ranks the moves from one.

use std::cmp::Reverse;

use super::course::Course;
use super::frontier::Rival;
use super::hotspots::Hotspots;
use super::layout::{Haul, Layout};
use super::maze::{Key, Map, Square};
use super::meter::{Meter, Stopped};
use super::plan::{Plan, Tally};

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

impl Rival for Kind {
    /// Doorways only settle a tie.
    fn is_as_good_as(&self, other: &Self) -> bool {
        self <= other && self.packed <= other.packed && self.regions <= other.regions
    }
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

    pub fn study<'b>(&'b self, layout: &'b Layout) -> Study<'b> {
        let (maze, boxes) = (self.course.maze, &layout.boxes);
        let mut heat = maze.map(0);
        for &square in boxes {
            self.hotspots.warm(&mut heat, square, 1);
        }
        let tally = self.plan.with_boxes(boxes);
        let reachable = maze.squares().filter(|&square| layout.can_reach(square));
        let now = Features {
            kind: Kind {
                stranded: tally.progress.stranded,
                packed: Reverse(tally.progress.packed),
                regions: layout.regions.len() as u32,
                doorways: boxes.iter().filter(|&&square| self.is_doorway[square]).count() as u32,
            },
            conflicts: boxes.iter().map(|&square| heat[square]).sum::<i32>() / 2,
            freedom: Reverse(reachable.count() as u32),
            distance: tally.progress.distance,
        };
        Study { judge: self, layout, now, tally, heat, boxes_key: maze.boxes_key(boxes) }
    }
}

/// What the judge knows of one position. The features after each move follow from it in constant
/// time, which is what makes so many moves affordable.
pub struct Study<'a> {
    judge: &'a Judge<'a>,
    layout: &'a Layout,
    pub now: Features,
    tally: Tally<'a>,
    /// How many conflicts a box on each square would have.
    heat: Map<i32>,
    boxes_key: Key,
}

impl Study<'_> {
    /// Puts first the boxes that are likeliest to be packed next, and last those that are in place.
    pub fn put_in_order(&self, boxes: &mut [Square]) {
        boxes.sort_by_cached_key(|&square| match self.tally.distance(square) {
            0 => u32::MAX,
            distance => distance,
        });
    }

    /// Tells `consider` of every move of the box on `from`.
    pub fn choices(
        &mut self,
        from: Square,
        meter: &mut Meter,
        mut consider: impl FnMut(Choice),
    ) -> Result<(), Stopped> {
        let Self { judge, layout, now, .. } = *self;
        let maze = judge.course.maze;
        let Some(lift) = judge.course.lift(layout, from) else { return Ok(()) };
        let hauls = lift.hauls();
        meter.spend(lift.work() + layout.boxes.len() + 3 * hauls.len())?;
        let others: Vec<_> = layout.boxes.iter().copied().filter(|&other| other != from).collect();
        let others_key = self.boxes_key ^ maze.box_key(from);
        let tally = judge.plan.with_boxes(&others);
        let doorways = now.kind.doorways - u32::from(judge.is_doorway[from]);
        judge.hotspots.warm(&mut self.heat, from, -1);
        for (Haul { to, man, .. }, shifts) in hauls {
            if lift.jams(to) {
                continue;
            }
            let (progress, piece) = (tally.and(to), lift.cuts.piece(to, man));
            let features = Features {
                kind: Kind {
                    stranded: progress.stranded,
                    packed: Reverse(progress.packed),
                    regions: lift.regions(to),
                    doorways: doorways + u32::from(judge.is_doorway[to]),
                },
                conflicts: now.conflicts - self.heat[from] + self.heat[to],
                freedom: Reverse(piece.size),
                distance: progress.distance,
            };
            let key = others_key ^ maze.box_key(to) ^ maze.man_key(piece.lowest);
            let haul = Haul { from, to, man: piece.lowest };
            consider(Choice { features, shifts, haul, key, opens: lift.opens(haul) });
        }
        judge.hotspots.warm(&mut self.heat, from, 1);
        Ok(())
    }
}
