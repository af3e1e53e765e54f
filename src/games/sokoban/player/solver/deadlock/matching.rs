//! Each box needs a target of its own that it can get to, with the frozen boxes as walls.

use rustc_hash::FxHashMap;

use super::super::layout::Layout;
use super::super::problem::Problem;
use crate::games::budget::{Budget, Stopped};
use crate::games::sokoban::player::cuts::Cuts;
use crate::games::sokoban::player::maze::{Key, Square};
use crate::games::sokoban::player::motion::{BoxSide, BoxSideMap};
use crate::games::sokoban::rules::Direction;

/// A set of a problem's targets, a bit for each.
pub type Targets = u128;

/// The most squares times targets for which a [`Reach`] is worth its cost.
const LARGEST_TABLE: usize = 200_000;

/// The most squares in all the tables that are kept, at about 100 bytes each.
const KEPT_SQUARES: usize = 400_000;

/// The targets that a box can get to from each square, if only some fixed boxes are in its way.
pub struct Reach<'a> {
    cuts: Cuts<'a>,
    targets: BoxSideMap<Targets>,
}

impl<'a> Reach<'a> {
    pub fn is_affordable(problem: &Problem) -> bool {
        problem.targets.len() <= Targets::BITS as usize
            && problem.targets.len() * problem.maze.area() <= LARGEST_TABLE
    }

    pub fn new(
        problem: &Problem<'a>,
        fixed: &[Square],
        budget: &mut Budget,
    ) -> Result<Self, Stopped> {
        let maze = problem.maze;
        let cuts = Cuts::new(maze, &maze.obstacles(fixed));
        let mut targets = BoxSideMap::new(maze, 0);
        for (index, &target) in problem.targets.iter().enumerate() {
            budget.spend(2 * maze.flood_work())?;
            let leads_there = problem.motion.leading_to(&cuts, &[target]);
            for at in maze.squares().flat_map(BoxSide::all) {
                if leads_there.get(at) || at.square == target {
                    targets.set(at, targets.get(at) | 1 << index);
                }
            }
        }
        Ok(Self { cuts, targets })
    }

    /// The targets open to a box on `square`, given the side of it that the man is on.
    pub fn targets(&self, square: Square, man: Square) -> Targets {
        let side = self.cuts.sides_in_reach(square, man).next().unwrap_or(Direction::Left);
        self.targets.get(BoxSide { square, side })
    }
}

pub struct Matching<'a> {
    problem: &'a Problem<'a>,
    /// A table for each set of frozen boxes met so far.
    tables: FxHashMap<Key, Reach<'a>>,
}

impl<'a> Matching<'a> {
    pub fn new(problem: &'a Problem<'a>) -> Self {
        Self { problem, tables: FxHashMap::default() }
    }

    pub fn fails(
        &mut self,
        layout: &Layout,
        frozen: &[Square],
        budget: &mut Budget,
    ) -> Result<bool, Stopped> {
        if !Reach::is_affordable(self.problem) {
            return Ok(false);
        }
        let key = self.problem.maze.boxes_key(frozen);
        if !self.tables.contains_key(&key) {
            if self.tables.len() * self.problem.maze.area() > KEPT_SQUARES {
                self.tables.clear();
            }
            self.tables.insert(key, Reach::new(self.problem, frozen, budget)?);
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
