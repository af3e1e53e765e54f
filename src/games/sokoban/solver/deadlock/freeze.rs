//! Boxes that hold each other in place for ever.

use super::super::course::Course;
use super::super::maze::Square;
use super::super::motion::Grip;
use crate::games::sokoban::rules::Direction;

/// The boxes that can never move again, except to a dead square.
///
/// Any box that has room to move is taken off the board, which may make room for others. None of
/// those that are left can be the first of them to move.
pub fn frozen(course: &Course, boxes: &[Square]) -> Vec<Square> {
    let maze = course.maze;
    let mut blocked = maze.obstacles(boxes);
    let mut doubtful = boxes.to_vec();
    while let Some(square) = doubtful.pop() {
        let can_move =
            |grip: Grip| !blocked[grip.man(maze)] && course.shift(grip, &blocked).is_some();
        if !blocked[square] || !Grip::all(square).into_iter().any(can_move) {
            continue;
        }
        blocked[square] = false;
        // A push needs the squares next to a box; a pull, the ones beyond them too.
        for side in Direction::ALL {
            let next = maze.next(square, side);
            let helped = [next, maze.next(next, side)].into_iter();
            doubtful.extend(helped.filter(|&other| other != Square::WALL && blocked[other]));
        }
    }
    boxes.iter().copied().filter(|&square| blocked[square]).collect()
}
