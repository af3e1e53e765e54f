//! How one box travels, pushed or pulled, while the others stay where they are.

use super::cuts::Cuts;
use super::maze::{Map, Maze, Square};
use crate::games::sokoban::rules::Direction;

/// Pulling is pushing with time running backwards, so one set of code searches from both ends.
#[derive(Clone, Copy, PartialEq)]
pub enum Motion {
    Push,
    Pull,
}

/// A box, and the side of it on which the man stands.
#[derive(Clone, Copy)]
pub struct BoxSide {
    pub square: Square,
    pub side: Direction,
}

impl BoxSide {
    pub fn all(square: Square) -> [Self; 4] {
        Direction::ALL.map(|side| Self { square, side })
    }

    pub fn man(self, maze: &Maze) -> Square {
        maze.next(self.square, self.side)
    }
}

/// A value for each box side.
pub struct BoxSideMap<T>(Map<[T; 4]>);

impl<T: Copy> BoxSideMap<T> {
    pub fn new(maze: &Maze, value: T) -> Self {
        Self(maze.map([value; 4]))
    }

    pub fn get(&self, at: BoxSide) -> T {
        self.0[at.square][at.side as usize]
    }

    pub fn set(&mut self, at: BoxSide, value: T) {
        self.0[at.square][at.side as usize] = value;
    }
}

impl Motion {
    pub fn reverse(self) -> Self {
        match self {
            Self::Push => Self::Pull,
            Self::Pull => Self::Push,
        }
    }

    /// Moves the box and the man one square, unless something is in the way.
    pub fn shift(
        self,
        maze: &Maze,
        at: BoxSide,
        is_free: impl Fn(Square) -> bool,
    ) -> Option<BoxSide> {
        let (square, ahead) = match self {
            Self::Push => {
                let square = maze.next(at.square, at.side.opposite());
                (square, square)
            }
            Self::Pull => (at.man(maze), maze.next(at.man(maze), at.side)),
        };
        is_free(ahead).then_some(BoxSide { square, side: at.side })
    }

    /// Follows a box from `starts` over the floor that `cuts` covers, nearest squares first.
    ///
    /// `arrive` is told of each square once for each piece of floor that the man can be left in,
    /// with the number of shifts so far, and says whether to go on from there. Returns the box sides
    /// that were reached.
    pub fn spread(
        self,
        cuts: &Cuts,
        starts: impl IntoIterator<Item = BoxSide>,
        mut arrive: impl FnMut(BoxSide, u32) -> bool,
    ) -> BoxSideMap<bool> {
        let maze = cuts.maze();
        let mut reached = BoxSideMap::new(maze, false);
        let mut queue = Vec::with_capacity(4 * maze.area());
        let starts = starts.into_iter().filter(|at| cuts.covers(at.square));
        queue.extend(starts.filter(|at| cuts.covers(at.man(maze))).map(|at| (at, 0)));
        let mut done = 0;
        while let Some(&(at, shifts)) = queue.get(done) {
            done += 1;
            if reached.get(at) || !arrive(at, shifts) {
                continue;
            }
            for turned in BoxSide::all(at.square) {
                let man = turned.man(maze);
                if cuts.covers(man) && cuts.joined(at.square, at.man(maze), man) {
                    reached.set(turned, true);
                    let next = self.shift(maze, turned, |square| cuts.covers(square));
                    if let Some(next) = next.filter(|&next| !reached.get(next)) {
                        queue.push((next, shifts + 1));
                    }
                }
            }
        }
        reached
    }

    /// The box sides from which a lone box can be brought to one of `targets`.
    pub fn leading_to(self, cuts: &Cuts, targets: &[Square]) -> BoxSideMap<bool> {
        self.reverse().spread(cuts, targets.iter().flat_map(|&t| BoxSide::all(t)), |_, _| true)
    }

    /// The fewest shifts that bring a lone box from each square to one of `targets`.
    pub fn distances(self, cuts: &Cuts, targets: &[Square]) -> Map<Option<u32>> {
        let mut distances = cuts.maze().map(None);
        for &target in targets {
            distances[target] = Some(0);
        }
        self.reverse().spread(cuts, targets.iter().flat_map(|&t| BoxSide::all(t)), |at, shifts| {
            distances[at.square].get_or_insert(shifts);
            true
        });
        distances
    }
}
