//! Squares where one box stands between another and the targets.

use super::problem::Problem;
use crate::games::budget::{Budget, Stopped};
use crate::games::sokoban::player::cuts::Cuts;
use crate::games::sokoban::player::maze::{Map, Square};

/// The table takes time and memory by the square of the area, so larger mazes go without.
const LARGEST_AREA: usize = 600;

pub struct Hotspots {
    /// For a box on each square, the squares of the boxes that it would block or be blocked by.
    conflicts: Map<Vec<Square>>,
}

impl Hotspots {
    pub fn new(problem: &Problem, budget: &mut Budget) -> Result<Self, Stopped> {
        let maze = problem.maze;
        let mut conflicts = maze.map(Vec::new());
        if maze.area() > LARGEST_AREA {
            return Ok(Self { conflicts });
        }
        let distances = |fixed: &[Square]| {
            problem.motion.distances(&Cuts::new(maze, &maze.obstacles(fixed)), problem.targets)
        };
        let open = distances(&[]);
        let on_the_way = || maze.squares().filter(|&square| open[square] > Some(0));
        for blocker in on_the_way() {
            budget.spend(4 * maze.flood_work())?;
            let blocked = distances(&[blocker]);
            for victim in
                on_the_way().filter(|&square| square != blocker && blocked[square].is_none())
            {
                conflicts[blocker].push(victim);
                conflicts[victim].push(blocker);
            }
        }
        Ok(Self { conflicts })
    }

    /// Adds `amount` to the `heat` of each square that is in conflict with a box on `square`.
    pub fn add_conflicts(&self, conflicts: &mut Map<i32>, square: Square, amount: i32) {
        for &other in &self.conflicts[square] {
            conflicts[other] += amount;
        }
    }
}
