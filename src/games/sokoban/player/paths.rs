//! The moves behind a click: walking to a square, and pushing a box to one.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use rustc_hash::FxHashMap;

use super::cuts::Cuts;
use super::maze::{self, Maze};
use crate::games::sokoban::rules::{Direction, Position, Square};

/// The shortest walk to `target` that moves no box.
pub fn walk(position: &Position, target: Square) -> Option<Vec<Direction>> {
    // Searching from the target lets the man read off his way in order. A map, not a vector, keeps
    // a short walk cheap on a huge board.
    let mut way_on = FxHashMap::from_iter([(target, Direction::Left)]);
    let is_free = |square| !position.is_wall(square) && !position.has_box(square);
    let mut waiting = VecDeque::from_iter(is_free(target).then_some(target));
    while !way_on.contains_key(&position.man()) {
        let square = waiting.pop_front()?;
        for way in Direction::ALL {
            let next = position.neighbour(square, way);
            if let Some(next) = next.filter(|&next| is_free(next) && !way_on.contains_key(&next)) {
                way_on.insert(next, way.opposite());
                waiting.push_back(next);
            }
        }
    }
    let (mut steps, mut square) = (Vec::new(), position.man());
    while square != target {
        steps.push(way_on[&square]);
        square = position.neighbour(square, way_on[&square])?;
    }
    Some(steps)
}

/// A box's square, and the direction of the push that brought it there.
type Arrival = (Square, usize);

/// Everywhere that one box can be pushed while the others stay put.
#[derive(Clone)]
pub struct Pushes {
    /// The arrival before each arrival; `None` for a first push.
    came_from: FxHashMap<Arrival, Option<Arrival>>,
    /// The cheapest arrival at each square.
    best: FxHashMap<Square, Arrival>,
}

impl Pushes {
    /// Finds the ways of fewest pushes, and among those prefers the ones with little walking.
    pub fn new(position: &Position, start: Square) -> Self {
        let (maze, man) = (Maze::new(position), maze::Square::START);
        let others = maze.among(position.boxes().filter(|&square| square != start));
        let cuts = Cuts::of_region(&maze, &maze.obstacles(&others), man);
        let push_from = |square, side: Direction| {
            let ahead = maze.next(maze.square(square), side.opposite());
            cuts.covers(ahead).then(|| (maze.on_board(ahead), side.opposite() as usize))
        };
        let mut waiting = BinaryHeap::new();
        for side in cuts.sides_in_reach(maze.square(start), man) {
            let approach = position.neighbour(start, side).and_then(|at| walk(position, at));
            let cost = (1, approach.map_or(0, |steps| steps.len()));
            waiting.extend(push_from(start, side).map(|arrival| Reverse((cost, arrival, None))));
        }
        let mut found = Self { came_from: FxHashMap::default(), best: FxHashMap::default() };
        while let Some(Reverse(((pushes, steps), arrival, before))) = waiting.pop() {
            if found.came_from.contains_key(&arrival) {
                continue;
            }
            let (square, behind) = (arrival.0, Direction::ALL[arrival.1].opposite());
            found.came_from.insert(arrival, before);
            found.best.entry(square).or_insert(arrival);
            let here = maze.square(square);
            for side in cuts.sides_in_reach(here, maze.next(here, behind)) {
                // Getting round a box to another side takes at least two steps.
                let cost = (pushes + 1, steps + if side == behind { 0 } else { 2 });
                waiting.extend(
                    push_from(square, side).map(|next| Reverse((cost, next, Some(arrival)))),
                );
            }
        }
        found.best.remove(&start);
        found
    }

    /// The squares that the box can reach, in no order.
    pub fn targets(&self) -> impl Iterator<Item = Square> {
        self.best.keys().copied()
    }

    /// The man's moves that bring the box to `target`, from the position that was given to `new`.
    pub fn moves_to(&self, position: &Position, target: Square) -> Option<Vec<Direction>> {
        let backwards =
            std::iter::successors(self.best.get(&target).copied(), |at| self.came_from[at]);
        let arrivals: Vec<Arrival> = backwards.collect();
        let (mut position, mut moves) = (position.clone(), Vec::new());
        for &(square, push) in arrivals.iter().rev() {
            let push = Direction::ALL[push];
            let from = position.neighbour(square, push.opposite())?;
            let mut steps = walk(&position, position.neighbour(from, push.opposite())?)?;
            steps.push(push);
            for &step in &steps {
                position.step(step)?;
            }
            moves.append(&mut steps);
        }
        Some(moves).filter(|moves| !moves.is_empty())
    }
}
