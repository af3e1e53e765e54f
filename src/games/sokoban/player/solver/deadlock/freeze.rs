//! Boxes that hold each other in place for ever.

use super::super::problem::Problem;
use crate::games::sokoban::player::maze::Square;
use crate::games::sokoban::player::motion::BoxSide;
use crate::games::sokoban::rules::Direction;

/// The boxes that can never move again, except to a dead square.
///
/// Any box that has room to move is taken off the board, which may make room for others. None of
/// those that are left can be the first of them to move.
pub fn frozen(problem: &Problem, boxes: &[Square]) -> Vec<Square> {
    let maze = problem.maze;
    let mut blocked = maze.obstacles(boxes);
    let mut doubtful = boxes.to_vec();
    while let Some(square) = doubtful.pop() {
        let can_move =
            |at: BoxSide| !blocked[at.man(maze)] && problem.shift(at, &blocked).is_some();
        if !blocked[square] || !BoxSide::all(square).into_iter().any(can_move) {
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
