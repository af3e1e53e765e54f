//! Runs a search from each end of the level until they meet, and starts afresh, with other packing
//! orders and more patience, when they take too long.

use std::cmp::Reverse;

use super::course::Course;
use super::deadlock::Deadlocks;
use super::features::Judge;
use super::hotspots::Hotspots;
use super::layout::{Haul, Layout};
use super::maze::{Maze, Square};
use super::meter::{Meter, Stopped};
use super::motion::Motion;
use super::plan::Plan;
use super::search::{Search, Turn};
use super::unpack::{self, Manner};

/// The bytes that the two searches may fill before they start afresh.
const MEMORY: usize = 350 << 20;

/// The moves that put the boxes of `start` on `goals`, or `None` if it is proved that none do.
pub fn find_hauls(
    maze: &Maze,
    start: &Layout,
    goals: &[Square],
    meter: &mut Meter,
) -> Result<Option<Vec<Haul>>, Stopped> {
    if start.boxes.len() > goals.len() {
        return Ok(None);
    }
    let forward = Course::new(maze, Motion::Push, &start.boxes, goals);
    let backward = Course::new(maze, Motion::Pull, goals, &start.boxes);
    let mut deadlocks = [Deadlocks::new(&forward), Deadlocks::new(&backward)];
    if deadlocks[0].is_lost(start, meter)? {
        return Ok(None);
    }
    let starts = [start.clone()];
    // With goals to spare there is no one end to search back from, and with every box on a goal
    // the ends are no different from the start.
    let has_end = forward.needs_every_target() && !forward.all_on_targets(&start.boxes);
    let ends = if has_end { ends(&backward) } else { Vec::new() };
    let hotspots = [Hotspots::new(&forward, meter)?, Hotspots::new(&backward, meter)?];
    let work = 1000 * 1_000_000;
    loop {
        let manner = Manner { clearance: 3, layers: true };
        let plan_work = 5 * 1_000_000;
        let order = unpack::stages(&backward, &ends, manner, plan_work, meter)?;
        let judge = Judge::new(&forward, Plan::new(&forward, &order, meter)?, &hotspots[0]);
        let ahead = Search::new(&forward, judge, &starts);
        let order = if has_end {
            unpack::stages(&forward, &starts, manner, plan_work / 4, meter)?
        } else {
            vec![start.boxes.clone()]
        };
        let judge = Judge::new(&backward, Plan::new(&backward, &order, meter)?, &hotspots[1]);
        let mut searches = [ahead, Search::new(&backward, judge, &ends)];
        let mut spent = [0, 0];
        while spent[0] + spent[1] < work && searches[0].memory() + searches[1].memory() < MEMORY {
            let side = usize::from(has_end && spent[0] * 25 > spent[1] * (100 - 25));
            let before = meter.spent();
            let turn = searches[side].turn(&mut deadlocks[side], meter);
            match turn? {
                Turn::Exhausted => return Ok(None),
                Turn::Wasted => {}
                Turn::Won(id) => return Ok(Some(searches[0].pushes(id))),
                Turn::Reached(_, key) => {
                    if let (Some(a), Some(b)) = (searches[0].find(key), searches[1].find(key)) {
                        return Ok(Some([searches[0].pushes(a), searches[1].pushes(b)].concat()));
                    }
                }
            }
            spent[side] += meter.spent() - before;
        }
    }
}

/// The solved positions, one for each region where the man may finish, the largest first.
fn ends(backward: &Course) -> Vec<Layout> {
    let solved = Layout::new(backward.maze, backward.sources.to_vec(), Square::WALL);
    let mut sizes = backward.maze.map(0);
    for square in backward.maze.squares() {
        sizes[solved.region[square]] += 1;
    }
    let mut regions = solved.regions.clone();
    regions.sort_by_key(|&region| Reverse(sizes[region]));
    regions.into_iter().map(|man| Layout { man, ..solved.clone() }).collect()
}
