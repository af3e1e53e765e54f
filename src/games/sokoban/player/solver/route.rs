//! Turns macro moves into the man's steps.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::layout::MacroMove;
use crate::games::budget::{Budget, Stopped};
use crate::games::sokoban::player::cuts::Cuts;
use crate::games::sokoban::player::maze::{Map, Maze, Square};
use crate::games::sokoban::player::motion::{BoxSide, BoxSideMap, Motion};
use crate::games::sokoban::rules::Direction;

/// The man, as he plays moves one after another.
pub struct Walker<'a> {
    maze: &'a Maze,
    blocked: Map<bool>,
    man: Square,
}

impl<'a> Walker<'a> {
    pub fn new(maze: &'a Maze, boxes: &[Square], man: Square) -> Self {
        Self { maze, blocked: maze.obstacles(boxes), man }
    }

    /// Plays `moves` and returns the steps, or `None` if one of them cannot be played.
    pub fn play(
        &mut self,
        moves: &[MacroMove],
        budget: &mut Budget,
    ) -> Result<Option<Vec<Direction>>, Stopped> {
        let mut steps = Vec::new();
        for &step in moves {
            budget.spend(5 * self.maze.flood_work())?;
            let Some(pushes) = self.pushes(step) else { return Ok(None) };
            for push in pushes {
                let walk = self.walk_to(push.man(self.maze));
                budget.spend(self.maze.flood_work() / 16 + walk.len() as u64)?;
                let heading = push.side.opposite();
                steps.extend(walk);
                steps.push(heading);
                self.blocked[push.square] = false;
                self.blocked[self.maze.next(push.square, heading)] = true;
                self.man = push.square;
            }
        }
        Ok(Some(steps))
    }

    /// The pushes of one move, by Dijkstra's method. Going round the box costs steps too, so that
    /// it travels in straight lines.
    fn pushes(&self, step: MacroMove) -> Option<Vec<BoxSide>> {
        let maze = self.maze;
        if !self.blocked[step.from] {
            return None;
        }
        let mut blocked = self.blocked.clone();
        blocked[step.from] = false;
        let cuts = Cuts::new(maze, &blocked);
        let can_walk = |cut, from, to| cuts.covers(to) && cuts.joined(cut, from, to);
        // For each box side that was reached, the push that led to it.
        let mut came_by: BoxSideMap<Option<Option<BoxSide>>> = BoxSideMap::new(maze, None);
        let mut queue = Cheapest { heap: BinaryHeap::new(), items: Vec::new() };
        let walks = maze.walks(&self.blocked, self.man, None);
        for at in BoxSide::all(step.from) {
            if let Some(length) = walks[at.man(maze)] {
                queue.push(length, (at, None));
            }
        }
        while let Some((cost, (at, push))) = queue.pop() {
            if came_by.get(at).is_some() {
                continue;
            }
            came_by.set(at, Some(push));
            let man = at.man(maze);
            if at.square == step.to && step.man != step.to && can_walk(step.to, man, step.man) {
                let mut pushes: Vec<_> =
                    std::iter::successors(push, |&push| came_by.get(push)?).collect();
                pushes.reverse();
                return Some(pushes);
            }
            if let Some(next) = Motion::Push.shift(maze, at, |square| !blocked[square]) {
                queue.push(cost + 1, (next, Some(at)));
            }
            for turned in BoxSide::all(at.square) {
                if came_by.get(turned).is_none() && can_walk(at.square, man, turned.man(maze)) {
                    queue.push(cost + self.detour(&blocked, at, turned), (turned, push));
                }
            }
        }
        None
    }

    /// About how many steps take the man from one side of a box to another.
    fn detour(&self, blocked: &Map<bool>, from: BoxSide, to: BoxSide) -> u32 {
        const ROUND_A_CORNER: u32 = 2;
        const THE_LONG_WAY: u32 = 8;
        let corner = self.maze.next(from.man(self.maze), to.side);
        if to.side == from.side.opposite() || blocked[corner] {
            THE_LONG_WAY
        } else {
            ROUND_A_CORNER
        }
    }

    /// A shortest walk to a square that the man can reach, keeping straight on where it can.
    fn walk_to(&self, mut square: Square) -> Vec<Direction> {
        let distances = self.maze.walks(&self.blocked, self.man, Some(square));
        let mut walk: Vec<Direction> = Vec::new();
        for distance in (0..distances[square].unwrap_or(0)).rev() {
            let mut headings = walk.last().copied().into_iter().chain(Direction::ALL);
            let before = |heading: Direction| self.maze.next(square, heading.opposite());
            let Some(heading) = headings.find(|&h| distances[before(h)] == Some(distance)) else {
                break;
            };
            square = before(heading);
            walk.push(heading);
        }
        walk.reverse();
        walk
    }
}

/// A queue that gives the cheapest item first, and the oldest of equals.
struct Cheapest<T> {
    heap: BinaryHeap<Reverse<(u32, usize)>>,
    items: Vec<T>,
}

impl<T: Copy> Cheapest<T> {
    fn push(&mut self, cost: u32, item: T) {
        self.heap.push(Reverse((cost, self.items.len())));
        self.items.push(item);
    }

    fn pop(&mut self) -> Option<(u32, T)> {
        self.heap.pop().map(|Reverse((cost, index))| (cost, self.items[index]))
    }
}
