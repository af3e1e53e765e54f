//! Each box needs a target of its own that it can get to, with the frozen boxes as walls.

use rustc_hash::FxHashMap;

use super::super::course::Course;
use super::super::cuts::Cuts;
use super::super::layout::Layout;
use super::super::maze::{Key, Square};
use super::super::meter::{Meter, Stopped};
use super::super::motion::{Grip, GripMap};

/// A set of a course's targets, a bit for each.
pub type Targets = u128;

/// The most squares times targets for which a [`Reach`] is worth its cost.
const LARGEST_TABLE: usize = 200_000;

/// The most squares in all the tables that are kept, at about 100 bytes each.
const KEPT_SQUARES: usize = 400_000;

/// The targets that a box can get to from each square, if only some fixed boxes are in its way.
pub struct Reach<'a> {
    cuts: Cuts<'a>,
    targets: GripMap<Targets>,
}

impl<'a> Reach<'a> {
    pub fn is_affordable(course: &Course) -> bool {
        course.targets.len() <= Targets::BITS as usize
            && course.targets.len() * course.maze.area() <= LARGEST_TABLE
    }

    pub fn new(course: &Course<'a>, fixed: &[Square], meter: &mut Meter) -> Result<Self, Stopped> {
        let maze = course.maze;
        let cuts = Cuts::new(maze, &maze.obstacles(fixed));
        let mut targets = GripMap::new(maze, 0);
        for (index, &target) in course.targets.iter().enumerate() {
            meter.spend(2 * maze.area())?;
            let leads_there = course.motion.leading_to(&cuts, &[target]);
            for grip in maze.squares().flat_map(Grip::all) {
                if leads_there.get(grip) || grip.square == target {
                    targets.set(grip, targets.get(grip) | 1 << index);
                }
            }
        }
        Ok(Self { cuts, targets })
    }

    /// The targets open to a box on `square`, given the side of it that the man is on.
    pub fn targets(&self, square: Square, man: Square) -> Targets {
        let grips = Grip::all(square);
        let in_reach = grips.iter().find(|grip| {
            let stand = grip.man(self.cuts.maze());
            self.cuts.covers(square)
                && self.cuts.covers(stand)
                && self.cuts.joined(square, man, stand)
        });
        self.targets.get(*in_reach.unwrap_or(&grips[0]))
    }
}

pub struct Matching<'a> {
    course: &'a Course<'a>,
    /// A table for each set of frozen boxes met so far.
    tables: FxHashMap<Key, Reach<'a>>,
}

impl<'a> Matching<'a> {
    pub fn new(course: &'a Course<'a>) -> Self {
        Self { course, tables: FxHashMap::default() }
    }

    pub fn fails(
        &mut self,
        layout: &Layout,
        frozen: &[Square],
        meter: &mut Meter,
    ) -> Result<bool, Stopped> {
        if !Reach::is_affordable(self.course) {
            return Ok(false);
        }
        let key = self.course.maze.boxes_key(frozen);
        if !self.tables.contains_key(&key) {
            if self.tables.len() * self.course.maze.area() > KEPT_SQUARES {
                self.tables.clear();
            }
            self.tables.insert(key, Reach::new(self.course, frozen, meter)?);
        }
        let reach = &self.tables[&key];
        let choices = layout.boxes.iter().map(|&square| reach.targets(square, layout.man));
        Ok(!can_match(&choices.collect::<Vec<_>>()))
    }
}

/// Whether each box can be given a different one of its `choices`, by Kuhn's augmenting paths.
pub fn can_match(choices: &[Targets]) -> bool {
    let mut matcher = Matcher { choices, owners: [0; Targets::BITS as usize], taken: 0, tried: 0 };
    (0..choices.len()).all(|index| {
        matcher.tried = 0;
        matcher.place(index)
    })
}

struct Matcher<'a> {
    choices: &'a [Targets],
    /// The box that holds each of the `taken` targets.
    owners: [u8; Targets::BITS as usize],
    taken: Targets,
    tried: Targets,
}

impl Matcher<'_> {
    /// Finds a target for one box, if need be by sending its holder to another.
    fn place(&mut self, index: usize) -> bool {
        let free = self.choices[index] & !self.taken;
        let target = if free != 0 { Some(free.trailing_zeros()) } else { self.evict(index) };
        let Some(target) = target else { return false };
        self.owners[target as usize] = index as u8;
        self.taken |= 1 << target;
        true
    }

    fn evict(&mut self, index: usize) -> Option<u32> {
        while self.choices[index] & !self.tried != 0 {
            let target = (self.choices[index] & !self.tried).trailing_zeros();
            self.tried |= 1 << target;
            if self.place(self.owners[target as usize].into()) {
                return Some(target);
            }
        }
        None
    }
}
