//! The solver. `docs/sokoban-solver.md` tells how the parts fit together.

mod advisors;
mod course;
mod cuts;
mod deadlock;
mod features;
mod frontier;
mod hotspots;
mod layout;
mod maze;
mod meter;
mod motion;
mod plan;
mod polish;
mod route;
mod search;
mod sortie;
mod strategy;
#[cfg(test)]
mod tests;
mod unpack;
mod urgent;

use self::layout::Layout;
use self::maze::Maze;
use self::meter::{Meter, Stopped};
use self::route::Walker;
use super::rules::{Direction, Game, Move, Position};
use crate::games::search::KeepGoing;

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
    match find_steps(position, &mut Meter::new(budget, keep_going)) {
        Ok(Some(steps)) => {
            let mut game = Game::new(position.clone());
            Outcome::Solved(steps.into_iter().map_while(|step| game.step(step)).collect())
        }
        Ok(None) => Outcome::Unsolvable,
        Err(Stopped) => Outcome::Stopped,
    }
}

fn find_steps(position: &Position, meter: &mut Meter) -> Result<Option<Vec<Direction>>, Stopped> {
    let (maze, squares) = Maze::explore(position.man(), |at, way| position.neighbour(at, way));
    if position.boxes().any(|at| !squares.contains_key(&at) && !position.is_goal(at)) {
        return Ok(None);
    }
    let boxes: Vec<_> = position.boxes().filter_map(|at| squares.get(&at).copied()).collect();
    let goals: Vec<_> = position.goals().filter_map(|at| squares.get(&at).copied()).collect();
    let man = squares[&position.man()];
    let start = Layout::new(&maze, boxes, man);
    let Some(hauls) = strategy::find_hauls(&maze, &start, &goals, meter)? else { return Ok(None) };
    let steps = Walker::new(&maze, &start.boxes, man).play(&hauls, meter)?;
    Ok(Some(steps.expect("the search makes only legal moves")))
}
