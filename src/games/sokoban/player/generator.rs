//! Makes levels of warehouse size: a store of goals, and rooms around it with the boxes in them.
//!
//! The floor plan is drawn at random, with every box on a goal. Hill climbing then moves a box or
//! changes a wall, again and again, and keeps each change after which the solver still wins and
//! finds the level no easier. So every level has a solution, and a seed always gives the same one.

use super::dead_boxes::dead_boxes;
use super::optimizer::{Metric, optimize};
use super::solver::{Outcome, solve};
use crate::games::random::Random;
use crate::games::sokoban::rules::{Direction, Move, Position, Square};

/// The solver's budget for each change. A level that takes more counts as having no solution.
const SOLVER_BUDGET: u64 = 6_000_000;
const OPTIMIZER_BUDGET: u64 = 300_000_000;
const FLOOR_FOR_A_BOX: usize = 7;

/// A level with so many boxes, after so many changes have been tried, and a solution of it.
pub fn generate(seed: u64, boxes: usize, changes: usize) -> Option<(Position, Vec<Move>)> {
    let mut random = Random::new(seed);
    let mut plan = Warehouse::new(boxes, &mut random);
    let (mut hardest, mut solution) = (0, None);
    for _ in 0..changes {
        let changed = std::iter::repeat_with(|| plan.changed(&mut random)).flatten().next()?;
        let (position, mut work) = (changed.position(), 0);
        let mut count_work = |_| {
            work += 1;
            true
        };
        if let Outcome::Solved(moves) = solve(&position, SOLVER_BUDGET, &mut count_work) {
            let difficulty = difficulty(&position, &moves, work);
            if difficulty >= hardest {
                (plan, hardest, solution) = (changed, difficulty, Some(moves));
            }
        }
    }
    let start = plan.position();
    let moves = optimize(&start, &solution?, Metric::Moves, OPTIMIZER_BUDGET, &mut |_| true);
    Some((start, moves))
}

/// Boxes off their goals count most. Then come the times that the man must leave one box for
/// another, and the solver's work, of which only the order of magnitude says anything.
fn difficulty(start: &Position, solution: &[Move], work: u32) -> usize {
    let (mut position, mut last_box, mut box_changes) = (start.clone(), None, 0);
    for step in solution {
        position.step(step.direction);
        if step.pushed {
            box_changes += usize::from(last_box != Some(position.man()));
            last_box = position.neighbour(position.man(), step.direction);
        }
    }
    100 * start.boxes_off_goals() + box_changes + 2 * (work + 1).ilog2() as usize
}

#[derive(Clone)]
struct Warehouse {
    width: usize,
    /// The squares on the edge are never floor.
    floor: Vec<bool>,
    goals: Vec<Square>,
    boxes: Vec<Square>,
    man: Square,
}

impl Warehouse {
    fn new(boxes: usize, random: &mut Random) -> Self {
        let (width, height) = (14 + boxes / 2, 10 + boxes / 3);
        let floor = vec![false; width * height];
        let mut plan = Self { width, floor, goals: Vec::new(), boxes: Vec::new(), man: 0 };
        plan.add_store(boxes, random);
        for _ in 0..10_000 {
            if plan.floor_squares().len() < 30 + FLOOR_FOR_A_BOX * boxes {
                plan.try_to_add_room(random);
            }
        }
        plan
    }

    /// A block of goals, with an aisle along two of its sides.
    fn add_store(&mut self, boxes: usize, random: &mut Random) {
        let depth = (2..=4).filter(|&depth| boxes.is_multiple_of(depth)).max().unwrap_or(3);
        let mut size = [depth, boxes.div_ceil(depth)];
        random.shuffle(&mut size);
        let room = self.random_rectangle(size[0] + 1, size[1] + 1, random);
        let corner = room[0] + random.below(2) + random.below(2) * self.width;
        self.goals = self.rectangle(corner, size[0], size[1])[..boxes].to_vec();
        self.boxes = self.goals.clone();
        for square in room {
            self.floor[square] = true;
            if !self.goals.contains(&square) {
                self.man = square;
            }
        }
    }

    /// Adds a room with a door or two, if chance puts it just one wall away from the others.
    fn try_to_add_room(&mut self, random: &mut Random) {
        let (across, down) = (3 + random.below(4), 2 + random.below(3));
        let room = self.random_rectangle(across, down, random);
        if room.iter().any(|&square| self.around(square).any(|near| self.floor[near])) {
            return;
        }
        let mut doors = Vec::new();
        for (&square, way) in room.iter().flat_map(|at| Direction::ALL.map(|way| (at, way))) {
            let door = self.next(square, way);
            if !self.is_on_edge(door) && self.floor[self.next(door, way)] {
                doors.push(door);
            }
        }
        random.shuffle(&mut doors);
        let Some(&door) = doors.first() else { return };
        let back_door = doors.iter().find(|&&other| self.around(door).all(|near| near != other));
        for &square in room.iter().chain([&door]).chain(back_door) {
            self.floor[square] = true;
        }
    }

    /// The plan with one random change, unless that plainly spoils it.
    fn changed(&self, random: &mut Random) -> Option<Self> {
        let (mut plan, floor) = (self.clone(), self.floor_squares());
        let square = floor[random.below(floor.len())];
        if self.goals.contains(&square) || self.boxes.contains(&square) || square == self.man {
            return None;
        }
        match random.below(10) {
            0 => plan.man = square,
            1 | 2 => plan.floor[square] = false,
            3 => {
                let wall = self.next(square, Direction::ALL[random.below(4)]);
                if self.floor[wall] || self.is_on_edge(wall) {
                    return None;
                }
                plan.floor[wall] = true;
            }
            _ => {
                // The store is emptied first.
                random.shuffle(&mut plan.boxes);
                let on_goal = plan.boxes.iter().position(|square| self.goals.contains(square));
                plan.boxes[on_goal.unwrap_or(0)] = square;
            }
        }
        (plan.is_tidy() && dead_boxes(&plan.position()).is_empty()).then_some(plan)
    }

    /// Whether the floor is in one piece, and has no blind alley.
    fn is_tidy(&self) -> bool {
        let floor = self.floor_squares();
        let exits =
            |at| Direction::ALL.iter().filter(|&&way| self.floor[self.next(at, way)]).count();
        let inside = self.position().inside().iter().filter(|&&inside| inside).count();
        inside == floor.len() && floor.iter().all(|&square| exits(square) > 1)
    }

    fn position(&self) -> Position {
        let mut symbols = vec![b' '; self.floor.len()];
        for square in self.floor_squares() {
            self.around(square).filter(|&at| !self.floor[at]).for_each(|at| symbols[at] = b'#');
        }
        self.goals.iter().for_each(|&goal| symbols[goal] = b'.');
        for &square in &self.boxes {
            symbols[square] = if symbols[square] == b'.' { b'*' } else { b'$' };
        }
        symbols[self.man] = b'@';
        let rows: Vec<_> = symbols.chunks(self.width).map(String::from_utf8_lossy).collect();
        Position::from_rows(&rows.join("\n")).expect("the man has been placed")
    }

    fn floor_squares(&self) -> Vec<Square> {
        (0..self.floor.len()).filter(|&square| self.floor[square]).collect()
    }

    fn random_rectangle(&self, across: usize, down: usize, random: &mut Random) -> Vec<Square> {
        let left = 1 + random.below(self.width - 1 - across);
        let top = 1 + random.below(self.floor.len() / self.width - 1 - down);
        self.rectangle(top * self.width + left, across, down)
    }

    fn rectangle(&self, corner: Square, across: usize, down: usize) -> Vec<Square> {
        (0..across * down).map(|n| corner + n / across * self.width + n % across).collect()
    }

    /// A square that is not on the edge, and the eight that touch it.
    fn around(&self, square: Square) -> impl Iterator<Item = Square> {
        self.rectangle(square - self.width - 1, 3, 3).into_iter()
    }

    fn next(&self, square: Square, way: Direction) -> Square {
        [square - 1, square - self.width, square + 1, square + self.width][way as usize]
    }

    fn is_on_edge(&self, square: Square) -> bool {
        let column = square % self.width;
        let inner_rows = self.width..self.floor.len() - self.width;
        column == 0 || column == self.width - 1 || !inner_rows.contains(&square)
    }
}
