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
pub struct Grip {
    pub square: Square,
    pub side: Direction,
}

impl Grip {
    pub fn all(square: Square) -> [Self; 4] {
        Direction::ALL.map(|side| Self { square, side })
    }

    pub fn man(self, maze: &Maze) -> Square {
        maze.next(self.square, self.side)
    }
}

/// A value for each grip.
pub struct GripMap<T>(Map<[T; 4]>);

impl<T: Copy> GripMap<T> {
    pub fn new(maze: &Maze, value: T) -> Self {
        Self(maze.map([value; 4]))
    }

    pub fn get(&self, grip: Grip) -> T {
        self.0[grip.square][grip.side as usize]
    }

    pub fn set(&mut self, grip: Grip, value: T) {
        self.0[grip.square][grip.side as usize] = value;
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
    pub fn shift(self, maze: &Maze, grip: Grip, is_free: impl Fn(Square) -> bool) -> Option<Grip> {
        let (square, ahead) = match self {
            Self::Push => {
                let square = maze.next(grip.square, grip.side.opposite());
                (square, square)
            }
            Self::Pull => (grip.man(maze), maze.next(grip.man(maze), grip.side)),
        };
        is_free(ahead).then_some(Grip { square, side: grip.side })
    }

    /// Follows a box from `starts` over the floor that `cuts` covers, nearest squares first.
    ///
    /// `arrive` is told of each square once for each piece of floor that the man can be left in,
    /// with the number of shifts so far, and says whether to go on from there. Returns the grips
    /// that were reached.
    pub fn spread(
        self,
        cuts: &Cuts,
        starts: impl IntoIterator<Item = Grip>,
        mut arrive: impl FnMut(Grip, u32) -> bool,
    ) -> GripMap<bool> {
        let maze = cuts.maze();
        let mut reached = GripMap::new(maze, false);
        let mut queue = Vec::with_capacity(4 * maze.area());
        let starts = starts.into_iter().filter(|grip| cuts.covers(grip.square));
        queue.extend(starts.filter(|grip| cuts.covers(grip.man(maze))).map(|grip| (grip, 0)));
        let mut done = 0;
        while let Some(&(grip, shifts)) = queue.get(done) {
            done += 1;
            if reached.get(grip) || !arrive(grip, shifts) {
                continue;
            }
            for turned in Grip::all(grip.square) {
                let man = turned.man(maze);
                if cuts.covers(man) && cuts.joined(grip.square, grip.man(maze), man) {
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

    /// The grips from which a lone box can be brought to one of `targets`.
    pub fn leading_to(self, cuts: &Cuts, targets: &[Square]) -> GripMap<bool> {
        self.reverse().spread(cuts, targets.iter().flat_map(|&t| Grip::all(t)), |_, _| true)
    }

    /// The fewest shifts that bring a lone box from each square to one of `targets`.
    pub fn distances(self, cuts: &Cuts, targets: &[Square]) -> Map<Option<u32>> {
        let mut distances = cuts.maze().map(None);
        for &target in targets {
            distances[target] = Some(0);
        }
        self.reverse().spread(cuts, targets.iter().flat_map(|&t| Grip::all(t)), |grip, shifts| {
            distances[grip.square].get_or_insert(shifts);
            true
        });
        distances
    }
}
