//! Boxes that can never again reach a goal.
//!
//! This is quick enough to run after every push, and never cries wolf. It does not see boxes that
//! only get in each other's way: that takes the solver.

use super::floor::Floor;
use super::rules::{Direction, Position, Square};

pub fn dead_boxes(position: &Position) -> Vec<Square> {
    let frozen = frozen_boxes(position);
    let floor = Floor::new(position, |square| frozen[square]);
    let alive = ways_to_a_goal(position, &floor);
    let can_arrive =
        |square: Square| floor.sides_in_reach(square).any(|side| alive[square][side as usize]);
    position.boxes().filter(|&square| !position.is_goal(square) && !can_arrive(square)).collect()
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

/// For each square and side: whether a lone box there, with the man at that side, can reach a goal.
///
/// Found by pulling a box away from every goal.
fn ways_to_a_goal(position: &Position, floor: &Floor) -> Vec<[bool; 4]> {
    let mut alive = vec![[false; 4]; position.squares().len()];
    let goals = position.goals().filter(|&goal| floor.contains(goal));
    let mut waiting: Vec<_> =
        goals.flat_map(|goal| Direction::ALL.map(|side| (goal, side))).collect();
    while let Some((square, arrived_at)) = waiting.pop() {
        for side in floor.sides_joined_to(square, arrived_at) {
            if !std::mem::replace(&mut alive[square][side as usize], true) {
                waiting.extend(floor.neighbour(square, side).map(|pulled_to| (pulled_to, side)));
            }
        }
    }
    alive
}
