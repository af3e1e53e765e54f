//! A level as one search sees it: forwards from the start, or backwards from the end.

use super::cuts::Cuts;
use super::layout::{Haul, Layout};
use super::maze::{Map, Maze, Square, clockwise};
use super::motion::{Grip, GripMap, Motion};
use crate::games::sokoban::rules::Direction;

pub struct Course<'a> {
    pub maze: &'a Maze,
    pub motion: Motion,
    /// Where the boxes begin, and where they must end.
    pub sources: &'a [Square],
    pub targets: &'a [Square],
    pub is_target: Map<bool>,
    /// The grips from which a target can still be reached. The rest are the dead squares.
    live: GripMap<bool>,
}

impl<'a> Course<'a> {
    pub fn new(
        maze: &'a Maze,
        motion: Motion,
        sources: &'a [Square],
        targets: &'a [Square],
    ) -> Self {
        let live = motion.leading_to(&Cuts::new(maze, &maze.obstacles(&[])), targets);
        Self { maze, motion, sources, targets, is_target: maze.mark(targets), live }
    }

    pub fn needs_every_target(&self) -> bool {
        self.sources.len() == self.targets.len()
    }

    pub fn all_on_targets(&self, boxes: &[Square]) -> bool {
        boxes.iter().all(|&square| self.is_target[square])
    }

    pub fn is_live(&self, grip: Grip) -> bool {
        self.live.get(grip)
    }

    /// Moves a box one square, unless that is blocked or would leave it on a dead square.
    pub fn shift(&self, grip: Grip, blocked: &Map<bool>) -> Option<Grip> {
        let next = self.motion.shift(self.maze, grip, |square| !blocked[square])?;
        self.live.get(next).then_some(next)
    }

    /// The single shifts that the man can give the box on `square` now.
    pub fn shifts(&self, layout: &Layout, square: Square) -> impl Iterator<Item = Grip> {
        let grips = Grip::all(square).into_iter();
        grips
            .filter(|grip| layout.can_reach(grip.man(self.maze)))
            .filter_map(|grip| self.shift(grip, &layout.blocked))
    }

    /// Picks up the box on `from` to see where it can go, unless it cannot move at all.
    pub fn lift<'b>(&'b self, layout: &'b Layout, from: Square) -> Option<Lift<'b>> {
        self.shifts(layout, from).next()?;
        let mut blocked = layout.blocked.clone();
        blocked[from] = false;
        let mut joined = self.maze.neighbours(from).map(|next| layout.region[next]).to_vec();
        joined.retain(|&region| region != Square::WALL);
        joined.sort_unstable();
        joined.dedup();
        let cuts = Cuts::of_region(self.maze, &blocked, from.min(joined[0]));
        Some(Lift { course: self, layout, from, cuts, joined })
    }
}

/// A position with one box in the air.
pub struct Lift<'a> {
    course: &'a Course<'a>,
    layout: &'a Layout,
    from: Square,
    /// The man's region without the box.
    pub cuts: Cuts<'a>,
    /// The regions that the box kept apart.
    joined: Vec<Square>,
}

impl Lift<'_> {
    /// Every move of the box, with its length in shifts, shortest first.
    pub fn hauls(&self) -> Vec<(Haul, u32)> {
        let Self { course, layout, from, .. } = *self;
        let mut hauls = Vec::with_capacity(self.cuts.region_size(from));
        let starts = Grip::all(from).into_iter();
        let starts = starts.filter(|grip| layout.can_reach(grip.man(course.maze)));
        course.motion.spread(&self.cuts, starts, |grip, shifts| {
            let live = course.live.get(grip);
            if live && shifts > 0 {
                hauls.push((Haul { from, to: grip.square, man: grip.man(course.maze) }, shifts));
            }
            live
        });
        hauls
    }

    pub fn allows(&self, haul: Haul) -> bool {
        let leaves_the_man = |other: Haul| self.cuts.joined(haul.to, other.man, haul.man);
        haul.man != haul.to
            && self.cuts.covers(haul.man)
            && self.hauls().iter().any(|&(other, _)| other.to == haul.to && leaves_the_man(other))
    }

    /// Whether `haul` lets the man into a region that he was shut out of.
    pub fn opens(&self, Haul { to, man, .. }: Haul) -> bool {
        let mut corrals = self.joined.iter().filter(|&&region| region != self.layout.man);
        corrals.any(|&region| region != to && self.cuts.joined(to, man, region))
    }

    /// Whether a box pushed to `to` would complete a block of four boxes and walls that has a box
    /// off its goal. It is the commonest way to freeze, and the cheapest to see.
    pub fn jams(&self, to: Square) -> bool {
        let Course { maze, motion, is_target, .. } = self.course;
        let is_solid = |square| self.layout.blocked[square] && square != self.from;
        let is_astray = |square| square != Square::WALL && !is_target[square];
        let jams_on = |side: Direction| {
            let (one, other) = (maze.next(to, side), maze.next(to, clockwise(side)));
            if !is_solid(one) || !is_solid(other) {
                return false;
            }
            // A wall has no neighbours, so the corner is reached by way of a box if there is one.
            let corner = maze.next(one, clockwise(side)).max(maze.next(other, side));
            is_solid(corner) && [to, one, other, corner].into_iter().any(is_astray)
        };
        *motion == Motion::Push && Direction::ALL.into_iter().any(jams_on)
    }

    /// The number of regions once the box is put down on `to`.
    pub fn regions(&self, to: Square) -> u32 {
        (self.layout.regions.len() - self.joined.len()) as u32 + self.cuts.pieces(to)
    }

    /// The work of lifting the box and listing its moves.
    pub fn work(&self) -> usize {
        self.course.maze.area() / 4 + 3 * self.cuts.region_size(self.from)
    }
}
