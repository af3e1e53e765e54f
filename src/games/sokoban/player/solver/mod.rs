//! The solver. `docs/sokoban.md` tells how the parts fit together.

mod advisors;
mod deadlock;
mod features;
mod frontier;
mod hotspots;
mod layout;
mod merge;
mod packing;
mod pi_corral;
mod plan;
mod problem;
mod route;
mod search;
mod short_search;
mod strategy;
#[cfg(test)]
mod tests;

use self::layout::Layout;
use self::route::Walker;
use super::maze::{Maze, Square};
use crate::games::budget::{Budget, KeepGoing, Stopped};
use crate::games::sokoban::rules::{Direction, Move, Position};

/// The work between two calls of [`KeepGoing`]: a millisecond or two.
const CHECK_EVERY: u64 = 100_000;

#[derive(Debug, PartialEq)]
pub enum Outcome {
    /// These moves win, though they may not be the fewest that do.
    Solved(Vec<Move>),
    /// It is proved that no moves win.
    Unsolvable,
    /// The budget ran out, or `keep_going` said no.
    Stopped,
}

/// Looks for the moves that win from `position`. As in the game, a win takes at least one push.
///
/// `budget` is in units of work, of which one core does 30 to 100 million a second. The same
/// position and budget always give the same outcome.
pub fn solve(position: &Position, budget: u64, keep_going: KeepGoing) -> Outcome {
    match find_steps(position, &mut Budget::new(budget, CHECK_EVERY, keep_going)) {
        Ok(Some(steps)) => Outcome::Solved(position.clone().play(steps)),
        Ok(None) => Outcome::Unsolvable,
        Err(Stopped) => Outcome::Stopped,
    }
}

fn find_steps(position: &Position, budget: &mut Budget) -> Result<Option<Vec<Direction>>, Stopped> {
    let (maze, man) = (Maze::new(position), Square::START);
    if position.boxes().any(|at| maze.square(at) == Square::WALL && !position.is_goal(at)) {
        return Ok(None);
    }
    let (boxes, goals) = (maze.among(position.boxes()), maze.among(position.goals()));
    let start = Layout::new(&maze, boxes, man);
    let Some(moves) = strategy::find_macro_moves(&maze, &start, &goals, budget)? else {
        return Ok(None);
    };
    let steps = Walker::new(&maze, &start.boxes, man).play(&moves, budget)?;
    Ok(Some(steps.expect("the search makes only legal moves")))
}
