//! Runs several searches by turns until one wins, or two from opposite ends meet.
//!
//! Two main searches run all the time: one pushes from the start, and one pulls from the end. Their
//! packing orders are only guesses, and a wrong guess can cost a thousandfold, so the rest of the
//! effort goes to a series of [short searches](super::short_search) that guess otherwise.

use std::cmp::Reverse;

use super::deadlock::Deadlocks;
use super::features::Evaluator;
use super::hotspots::Hotspots;
use super::layout::{Layout, MacroMove};
use super::merge::merge_moves;
use super::packing::{self, PackingOptions, Removal};
use super::plan::Plan;
use super::problem::Problem;
use super::search::{Search, Step, Waypoint};
use super::short_search::{SHORT_SEARCHES, ShortSearch};
use crate::games::budget::{Budget, Stopped};
use crate::games::random::Random;
use crate::games::sokoban::player::maze::{Key, Maze, Square};
use crate::games::sokoban::player::motion::Motion;

/// The bytes that the searches may fill before they start afresh. Containers that double when full
/// can take twice this, and the deadlock tests keep up to 150 MB more.
const MEMORY: usize = 300 << 20;

/// The short search's index among the searches. The main ones come first, in [`Motion`]'s order.
const SHORT: usize = 2;

/// The share of the effort that goes to each search, in percent.
const SHARES: [u64; 3] = [50, 18, 32];

/// The most work that goes into one packing order.
const PLANNING: u64 = 5_000_000;

/// The least work that a short search gets. Later ones get a tenth of all the work so far.
const LEAST_SHORT_WORK: u64 = 2_000_000;

/// The moves that put the boxes of `start` on `goals`, or `None` if it is proved that none do.
pub fn find_macro_moves(
    maze: &Maze,
    start: &Layout,
    goals: &[Square],
    budget: &mut Budget,
) -> Result<Option<Vec<MacroMove>>, Stopped> {
    if start.boxes.len() > goals.len() {
        return Ok(None);
    }
    let forward = Problem::new(maze, Motion::Push, &start.boxes, goals);
    let backward = Problem::new(maze, Motion::Pull, goals, &start.boxes);
    let mut deadlocks = [Deadlocks::new(&forward), Deadlocks::new(&backward)];
    if deadlocks[Motion::Push as usize].is_lost(start, budget)? {
        return Ok(None);
    }
    // With goals to spare there is no one end to search back from, and with every box on a goal
    // the end is no different from the start.
    let has_end = forward.needs_every_target() && !forward.all_on_targets(&start.boxes);
    let last_regions = if has_end { regions_by_size(maze, goals) } else { Vec::new() };
    let headings = [
        Heading::new(&forward, vec![start.man], budget)?,
        Heading::new(&backward, last_regions, budget)?,
    ];
    let mut portfolio =
        Portfolio { headings: &headings, has_end, random: Random::new(0), short_searches: 0 };
    let mut options = PackingOptions { clearance: 3, removal: Removal::InLayers };
    loop {
        match portfolio.run(options, &mut deadlocks, budget)? {
            Ending::Won(mut moves) => {
                merge_moves(&forward, start, &mut moves);
                return Ok(Some(moves));
            }
            Ending::Exhausted => return Ok(None),
            Ending::OutOfMemory => options = portfolio.next_short_search().options,
        }
    }
}

/// The regions into which `boxes` part the floor, the largest first.
fn regions_by_size(maze: &Maze, boxes: &[Square]) -> Vec<Square> {
    let mut layout = Layout::new(maze, boxes.to_vec(), Square::WALL);
    let mut sizes = maze.map(0);
    for square in maze.squares() {
        sizes[layout.region[square]] += 1;
    }
    layout.regions.sort_by_key(|&region| Reverse(sizes[region]));
    layout.regions
}

/// What all the searches in one direction have in common.
struct Heading<'a> {
    problem: &'a Problem<'a>,
    hotspots: Hotspots,
    origin: Waypoint,
}

impl<'a> Heading<'a> {
    fn new(
        problem: &'a Problem<'a>,
        men: Vec<Square>,
        budget: &mut Budget,
    ) -> Result<Self, Stopped> {
        let origin = Waypoint { boxes: problem.sources.to_vec(), men, moves: Vec::new() };
        Ok(Self { problem, hotspots: Hotspots::new(problem, budget)?, origin })
    }

    /// Prepares a search that sets out `from` one position and heads for another.
    fn search(
        &self,
        [from, to]: [&Waypoint; 2],
        options: PackingOptions,
        planning: u64,
        budget: &mut Budget,
    ) -> Result<Search<'_>, Stopped> {
        let Self { problem, hotspots, .. } = self;
        let back = Problem::new(problem.maze, problem.motion.reverse(), &to.boxes, &from.boxes);
        let order = packing::stages(&back, &to.men, options, planning, budget)?;
        let evaluator = Evaluator::new(problem, Plan::new(problem, &order, budget)?, hotspots);
        Ok(Search::new(problem, evaluator, from.clone()))
    }
}

enum Ending {
    Won(Vec<MacroMove>),
    Exhausted,
    OutOfMemory,
}

/// What lasts when the searches start afresh, so that they do not repeat themselves.
struct Portfolio<'a> {
    headings: &'a [Heading<'a>; 2],
    has_end: bool,
    random: Random,
    /// How many short searches have been made.
    short_searches: usize,
}

impl<'a> Portfolio<'a> {
    /// Searches until there is an answer or memory is full. The main searches plan with `options`.
    fn run(
        &mut self,
        options: PackingOptions,
        deadlocks: &mut [Deadlocks; 2],
        budget: &mut Budget,
    ) -> Result<Ending, Stopped> {
        let [forward, backward] = self.headings;
        let (start, end) = (&forward.origin, &backward.origin);
        let mut searches = vec![forward.search([start, end], options, PLANNING, budget)?];
        if self.has_end {
            searches.push(backward.search([end, start], options, PLANNING / 4, budget)?);
        }
        let places = if self.has_end { SHARES.len() } else { 1 };
        // Most levels are solved before the first short search is due.
        let mut spent = [0, 0, LEAST_SHORT_WORK / 2];
        let mut short_ends = 0;
        while searches.iter().map(Search::memory).sum::<usize>() < MEMORY {
            let place = (0..places).min_by_key(|&place| spent[place] / SHARES[place]).unwrap_or(0);
            let before = budget.spent();
            if place == SHORT && spent[SHORT] >= short_ends {
                let length = LEAST_SHORT_WORK.max(spent.iter().sum::<u64>() / 10);
                short_ends = spent[SHORT] + length;
                searches.truncate(SHORT);
                searches.push(self.launch(&searches, PLANNING.min(length / 4), budget)?);
            }
            let search = &mut searches[place];
            match search.step(&mut deadlocks[search.motion() as usize], budget)? {
                // A short search may start from a deadlock, so its failure proves nothing.
                Step::Exhausted if place == SHORT => short_ends = 0,
                Step::Exhausted => return Ok(Ending::Exhausted),
                Step::Won(moves) => return Ok(Ending::Won(moves)),
                Step::Reached(key) => {
                    if let Some(moves) = meeting(&searches, key) {
                        return Ok(Ending::Won(moves));
                    }
                }
                Step::Pruned => {}
            }
            spent[place] += budget.spent() - before;
        }
        Ok(Ending::OutOfMemory)
    }

    fn next_short_search(&mut self) -> ShortSearch {
        self.short_searches += 1;
        SHORT_SEARCHES[(self.short_searches - 1) % SHORT_SEARCHES.len()]
    }

    /// Prepares the next short search, between positions that the `main` searches have reached.
    fn launch(
        &mut self,
        main: &[Search],
        planning: u64,
        budget: &mut Budget,
    ) -> Result<Search<'a>, Stopped> {
        let ShortSearch { motion, from, to, options } = self.next_short_search();
        let from = from.choose(&main[motion as usize], &mut self.random);
        let to = to.choose(&main[motion.reverse() as usize], &mut self.random);
        self.headings[motion as usize].search([&from, &to], options, planning, budget)
    }
}

/// The solution by way of the position `key`, if it has been reached from both ends.
fn meeting(searches: &[Search], key: Key) -> Option<Vec<MacroMove>> {
    let finder = |motion| {
        let mut searches = searches.iter().filter(|search| search.motion() == motion);
        searches.find_map(|search| Some((search, search.find(key)?)))
    };
    let ((forward, from_start), (backward, from_end)) =
        (finder(Motion::Push)?, finder(Motion::Pull)?);
    let mut moves = forward.moves(from_start);
    moves.extend(backward.moves(from_end).iter().rev());
    Some(moves)
}
