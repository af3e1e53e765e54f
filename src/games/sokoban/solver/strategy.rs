//! Runs several searches by turns until one wins, or two from opposite ends meet.
//!
//! Two main searches run all the time: one pushes from the start, and one pulls from the end. Their
//! packing orders are only guesses, and a wrong guess can cost a thousandfold, so the rest of the
//! effort goes to a series of [sorties](super::sortie) that guess otherwise.

use std::cmp::Reverse;

use super::course::Course;
use super::deadlock::Deadlocks;
use super::features::Judge;
use super::hotspots::Hotspots;
use super::layout::{Haul, Layout};
use super::maze::{Key, Maze, Square};
use super::meter::{Meter, Stopped};
use super::motion::Motion;
use super::plan::Plan;
use super::polish::polish;
use super::search::{Search, Turn, Waypoint};
use super::sortie::{SORTIES, Sortie};
use super::unpack::{self, Manner, Pace};
use crate::games::random::Random;

/// The bytes that the searches may fill before they start afresh. Containers that double when full
/// can take twice this, and the deadlock tests keep up to 150 MB more.
const MEMORY: usize = 300 << 20;

/// The sortie's place in the list of searches. The main ones come first, in the order of [`Motion`].
const SORTIE: usize = 2;

/// The share of the effort that goes to each search, in percent.
const SHARES: [u64; 3] = [50, 18, 32];

/// The most work that goes into one packing order.
const PLANNING: u64 = 5_000_000;

/// The least work that a sortie gets. Later ones get a tenth of all the work so far.
const SHORTEST_SORTIE: u64 = 2_000_000;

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
    if deadlocks[Motion::Push as usize].is_lost(start, meter)? {
        return Ok(None);
    }
    // With goals to spare there is no one end to search back from, and with every box on a goal
    // the end is no different from the start.
    let has_end = forward.needs_every_target() && !forward.all_on_targets(&start.boxes);
    let last_regions = if has_end { regions_by_size(maze, goals) } else { Vec::new() };
    let sides =
        [Side::new(&forward, vec![start.man], meter)?, Side::new(&backward, last_regions, meter)?];
    let mut campaign = Campaign { sides: &sides, has_end, random: Random::new(0), sorties: 0 };
    let mut manner = Manner { clearance: 3, pace: Pace::InLayers };
    loop {
        match campaign.run(manner, &mut deadlocks, meter)? {
            Ending::Won(mut hauls) => {
                polish(&forward, start, &mut hauls);
                return Ok(Some(hauls));
            }
            Ending::Exhausted => return Ok(None),
            Ending::OutOfMemory => manner = campaign.next_sortie().manner,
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
struct Side<'a> {
    course: &'a Course<'a>,
    hotspots: Hotspots,
    origin: Waypoint,
}

impl<'a> Side<'a> {
    fn new(course: &'a Course<'a>, men: Vec<Square>, meter: &mut Meter) -> Result<Self, Stopped> {
        let origin = Waypoint { boxes: course.sources.to_vec(), men, hauls: Vec::new() };
        Ok(Self { course, hotspots: Hotspots::new(course, meter)?, origin })
    }

    /// Prepares a search that sets out `from` one position and heads for another.
    fn search(
        &self,
        [from, to]: [&Waypoint; 2],
        manner: Manner,
        planning: u64,
        meter: &mut Meter,
    ) -> Result<Search<'_>, Stopped> {
        let Self { course, hotspots, .. } = self;
        let back = Course::new(course.maze, course.motion.reverse(), &to.boxes, &from.boxes);
        let order = unpack::stages(&back, &to.men, manner, planning, meter)?;
        let judge = Judge::new(course, Plan::new(course, &order, meter)?, hotspots);
        Ok(Search::new(course, judge, from.clone()))
    }
}

enum Ending {
    Won(Vec<Haul>),
    Exhausted,
    OutOfMemory,
}

/// What lasts when the searches start afresh, so that they do not repeat themselves.
struct Campaign<'a> {
    sides: &'a [Side<'a>; 2],
    has_end: bool,
    random: Random,
    /// How many sorties have been made.
    sorties: usize,
}

impl<'a> Campaign<'a> {
    /// Searches until there is an answer or memory is full. The main searches plan in `manner`.
    fn run(
        &mut self,
        manner: Manner,
        deadlocks: &mut [Deadlocks; 2],
        meter: &mut Meter,
    ) -> Result<Ending, Stopped> {
        let [forward, backward] = self.sides;
        let (start, end) = (&forward.origin, &backward.origin);
        let mut searches = vec![forward.search([start, end], manner, PLANNING, meter)?];
        if self.has_end {
            searches.push(backward.search([end, start], manner, PLANNING / 4, meter)?);
        }
        let places = if self.has_end { SHARES.len() } else { 1 };
        // Most levels are solved before the first sortie is due.
        let mut spent = [0, 0, SHORTEST_SORTIE / 2];
        let mut sortie_ends = 0;
        while searches.iter().map(Search::memory).sum::<usize>() < MEMORY {
            let place = (0..places).min_by_key(|&place| spent[place] / SHARES[place]).unwrap_or(0);
            let before = meter.spent();
            if place == SORTIE && spent[SORTIE] >= sortie_ends {
                let length = SHORTEST_SORTIE.max(spent.iter().sum::<u64>() / 10);
                sortie_ends = spent[SORTIE] + length;
                searches.truncate(SORTIE);
                searches.push(self.launch(&searches, PLANNING.min(length / 4), meter)?);
            }
            let search = &mut searches[place];
            match search.turn(&mut deadlocks[search.motion() as usize], meter)? {
                // A sortie may have set out from a lost position, so its failure proves nothing.
                Turn::Exhausted if place == SORTIE => sortie_ends = 0,
                Turn::Exhausted => return Ok(Ending::Exhausted),
                Turn::Won(hauls) => return Ok(Ending::Won(hauls)),
                Turn::Reached(key) => {
                    if let Some(hauls) = meeting(&searches, key) {
                        return Ok(Ending::Won(hauls));
                    }
                }
                Turn::Wasted => {}
            }
            spent[place] += meter.spent() - before;
        }
        Ok(Ending::OutOfMemory)
    }

    fn next_sortie(&mut self) -> Sortie {
        self.sorties += 1;
        SORTIES[(self.sorties - 1) % SORTIES.len()]
    }

    /// Prepares the next sortie, between positions that the `main` searches have reached.
    fn launch(
        &mut self,
        main: &[Search],
        planning: u64,
        meter: &mut Meter,
    ) -> Result<Search<'a>, Stopped> {
        let Sortie { motion, from, to, manner } = self.next_sortie();
        let from = from.choose(&main[motion as usize], &mut self.random);
        let to = to.choose(&main[motion.reverse() as usize], &mut self.random);
        self.sides[motion as usize].search([&from, &to], manner, planning, meter)
    }
}

/// The solution by way of the position `key`, if it has been reached from both ends.
fn meeting(searches: &[Search], key: Key) -> Option<Vec<Haul>> {
    let finder = |motion| {
        let mut searches = searches.iter().filter(|search| search.motion() == motion);
        searches.find_map(|search| Some((search, search.find(key)?)))
    };
    let ((forward, from_start), (backward, from_end)) =
        (finder(Motion::Push)?, finder(Motion::Pull)?);
    let mut hauls = forward.hauls(from_start);
    hauls.extend(backward.hauls(from_end).iter().rev());
    Some(hauls)
}
