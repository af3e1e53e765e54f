//! Boxes that can never again reach a goal.
//!
//! This is quick enough to run after every push, and is never wrong. It does not see boxes that
//! only get in each other's way: that takes the solver.

use super::cuts::Cuts;
use super::maze::{self, Maze};
use super::motion::{BoxSide, Motion};
use crate::games::sokoban::rules::{Direction, Position, Square};

pub fn dead_boxes(position: &Position) -> Vec<Square> {
    let (maze, frozen, man) = (Maze::new(position), frozen_boxes(position), maze::Square::START);
    let walls = maze.obstacles(&maze.among(position.boxes().filter(|&square| frozen[square])));
    let cuts = Cuts::of_region(&maze, &walls, man);
    let live = Motion::Push.leading_to(&cuts, &maze.among(position.goals()));
    let can_arrive =
        |square| cuts.sides_in_reach(square, man).any(|side| live.get(BoxSide { square, side }));
    position.boxes().filter(|&at| !position.is_goal(at) && !can_arrive(maze.square(at))).collect()
}

/// Marks the boxes that walls, or other such boxes, hold fast both across and down.
fn frozen_boxes(position: &Position) -> Vec<bool> {
    // Start from all of them, and let go of each that has room on two opposite sides.
    let mut frozen: Vec<bool> = position.squares().map(|square| position.has_box(square)).collect();
    let mut doubtful: Vec<Square> = position.boxes().collect();
    while let Some(square) = doubtful.pop() {
        let around = Direction::ALL.map(|way| position.neighbour(square, way));
        let [left, up, right, down] = around.map(|next| next.is_some_and(|next| !frozen[next]));
        if frozen[square] && (left && right || up && down) {
            frozen[square] = false;
            doubtful.extend(around.into_iter().flatten().filter(|&next| frozen[next]));
        }
    }
    frozen
}
