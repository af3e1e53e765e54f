//! Finds an order in which to fill the targets, by emptying them with time running backwards.
//!
//! The puzzle is made easier than the real one: a box vanishes once it is back on a *home*, a
//! square where one started. All the boxes that can get there leave together, as one layer. When
//! none can, the search tries moving one aside, which in forward time is a box that is parked.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use super::deadlock::{Reach, Targets, can_match};
use super::frontier::{Dominance, Frontier};
use super::layout::{Layout, MacroMove, moved};
use super::problem::Problem;
use crate::games::budget::{Budget, Stopped};
use crate::games::sokoban::player::cuts::Cuts;
use crate::games::sokoban::player::maze::{Map, Square};

/// How a packing order is looked for. No one way suits every level.
#[derive(Clone, Copy)]
pub struct PackingOptions {
    /// Homes that are nearer than this to the targets are kept for the end: a box that vanished
    /// there would hide how much it is in the way.
    pub clearance: u32,
    pub removal: Removal,
}

/// How many boxes leave together.
#[derive(Clone, Copy, PartialEq)]
pub enum Removal {
    Singly,
    /// All that can.
    InLayers,
    /// All, whether they can or not, which is to have no order.
    AllAtOnce,
}

/// A cell of this search's feature space. Less is better.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Cell {
    boxes: usize,
    /// The boxes that are still on targets.
    packed: usize,
    regions: u32,
}

impl Dominance for Cell {
    fn dominates(&self, other: &Self) -> bool {
        self.boxes <= other.boxes && self.packed <= other.packed && self.regions <= other.regions
    }
}

struct Node {
    parent: Option<usize>,
    /// Where the boxes stood on arrival, and then after each layer left.
    stages: Vec<Vec<Square>>,
    /// The homes to which no box has gone back yet.
    homes: Map<bool>,
}

impl Node {
    fn boxes(&self) -> &[Square] {
        self.stages.last().map_or(&[], Vec::as_slice)
    }
}

/// A move aside that is waiting to be tried. The fields are in order of importance.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Parking {
    depth: u32,
    regions: u32,
    clearance: Reverse<u32>,
    parent: usize,
    step: MacroMove,
}

/// The most moves that may wait, at 32 bytes each.
const MOST_WAITING: usize = 2_000_000;

struct OrderSearch<'a> {
    /// The problem from the targets back to the homes.
    back: &'a Problem<'a>,
    options: PackingOptions,
    /// How far each square is from the packed boxes.
    distance: Map<Option<u32>>,
    reach: Option<Reach<'a>>,
    nodes: Vec<Node>,
    /// The work at which to settle for the best so far.
    deadline: u64,
}

/// The squares that are filled at each stage of the packing, from the first to all of `back`'s
/// sources, where the man may end in any of the regions `men`. If `work` is too little to empty
/// them all, the first stage has those that were left.
pub fn stages(
    back: &Problem,
    men: &[Square],
    options: PackingOptions,
    work: u64,
    budget: &mut Budget,
) -> Result<Vec<Vec<Square>>, Stopped> {
    let maze = back.maze;
    budget.spend(8 * maze.flood_work())?;
    if options.removal == Removal::AllAtOnce {
        return Ok(vec![back.sources.to_vec()]);
    }
    let cuts = Cuts::new(maze, &maze.obstacles(&[]));
    let distance = back.motion.reverse().distances(&cuts, back.sources);
    let reach = Reach::is_affordable(back).then(|| Reach::new(back, &[], budget)).transpose()?;
    let deadline = budget.spent() + work;
    let mut search = OrderSearch { back, options, distance, reach, nodes: Vec::new(), deadline };
    search.search(men, budget)?;
    Ok(search.best_stages())
}

impl OrderSearch<'_> {
    fn search(&mut self, men: &[Square], budget: &mut Budget) -> Result<(), Stopped> {
        let maze = self.back.maze;
        let mut men = men.iter();
        let mut frontier = Frontier::new();
        let mut seen = FxHashSet::default();
        while budget.spent() < self.deadline && frontier.len() < MOST_WAITING {
            budget.spend(2 * maze.flood_work())?;
            let (mut layout, parent, depth) = if let Some(&man) = men.next() {
                (Layout::new(maze, self.back.sources.to_vec(), man), None, 0)
            } else if let Some(Parking { parent, step, depth, .. }) = frontier.pop() {
                let boxes = moved(self.nodes[parent].boxes(), step);
                (Layout::new(maze, boxes, step.man), Some(parent), depth)
            } else {
                break;
            };
            let homes = parent.map_or(&self.back.is_target, |parent| &self.nodes[parent].homes);
            if !seen.insert(layout.key(maze))
                || !self.can_all_go_home(&layout.boxes, layout.man, homes)
            {
                continue;
            }
            let mut node =
                Node { parent, stages: vec![layout.boxes.clone()], homes: homes.clone() };
            while let Some(rest) = self.remove_layer(&layout, &mut node.homes, budget)? {
                budget.spend(maze.flood_work())?;
                node.stages.push(rest.clone());
                layout = Layout::new(maze, rest, layout.man);
            }
            self.nodes.push(node);
            if layout.boxes.is_empty() {
                break;
            }
            self.queue_parkings(&layout, depth + 1, &mut frontier, budget)?;
        }
        Ok(())
    }

    /// Takes away a layer of boxes and returns the rest, unless none can leave.
    fn remove_layer(
        &self,
        layout: &Layout,
        homes: &mut Map<bool>,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Square>>, Stopped> {
        let mut rest = layout.boxes.clone();
        let mut order = layout.boxes.clone();
        order.sort_by_key(|&square| Reverse(self.distance[square]));
        for from in order {
            budget.spend(layout.boxes.len() as u64)?;
            if budget.spent() > self.deadline {
                break;
            }
            let mut ends = vec![from];
            if let Some(box_moves) = self.back.box_moves(layout, from) {
                budget.spend(box_moves.work())?;
                ends.extend(box_moves.all().iter().map(|(step, _)| step.to));
            }
            let others: Vec<_> = rest.iter().copied().filter(|&square| square != from).collect();
            if self.claim_home(ends, &others, layout.man, homes) {
                rest = others;
                if self.options.removal == Removal::Singly {
                    break;
                }
            }
        }
        Ok((rest.len() < layout.boxes.len()).then_some(rest))
    }

    /// Takes the farthest home among `ends` that the `others` can do without.
    fn claim_home(
        &self,
        mut ends: Vec<Square>,
        others: &[Square],
        man: Square,
        homes: &mut Map<bool>,
    ) -> bool {
        let free = self.back.targets.iter().filter(|&&home| homes[home]);
        let farthest = free.map(|&home| self.distance[home]).max().flatten();
        let nearest_allowed = farthest.min(Some(self.options.clearance));
        ends.retain(|&end| homes[end] && self.distance[end] >= nearest_allowed);
        ends.sort_by_key(|&end| Reverse(self.distance[end]));
        ends.into_iter().any(|home| {
            homes[home] = false;
            homes[home] = !self.can_all_go_home(others, man, homes);
            !homes[home]
        })
    }

    fn can_all_go_home(&self, boxes: &[Square], man: Square, homes: &Map<bool>) -> bool {
        let Some(reach) = &self.reach else { return true };
        let all = self.back.targets.iter().enumerate();
        let free: Targets = all.map(|(index, &home)| Targets::from(homes[home]) << index).sum();
        can_match(
            &boxes.iter().map(|&square| reach.targets(square, man) & free).collect::<Vec<_>>(),
        )
    }

    /// Queues every move from the newest node.
    fn queue_parkings(
        &self,
        layout: &Layout,
        depth: u32,
        frontier: &mut Frontier<Cell, Parking>,
        budget: &mut Budget,
    ) -> Result<(), Stopped> {
        let is_packed = |square| usize::from(self.distance[square] == Some(0));
        let packed: usize = layout.boxes.iter().map(|&square| is_packed(square)).sum();
        for box_moves in layout.boxes.iter().filter_map(|&from| self.back.box_moves(layout, from)) {
            let moves = box_moves.all();
            budget.spend(box_moves.work() + moves.len() as u64 * frontier.work() / 2)?;
            if budget.spent() > self.deadline {
                break;
            }
            for (step, _) in moves {
                let regions = box_moves.regions(step.to);
                let clearance = Reverse(self.distance[step.to].unwrap_or(0));
                let packed = packed + is_packed(step.to) - is_packed(step.from);
                let parking =
                    Parking { depth, regions, clearance, parent: self.nodes.len() - 1, step };
                frontier.push(Cell { boxes: layout.boxes.len(), packed, regions }, parking);
            }
        }
        Ok(())
    }

    /// The way to the node with the fewest boxes left, told in forward time.
    fn best_stages(&self) -> Vec<Vec<Square>> {
        let best = self.nodes.iter().min_by_key(|node| node.boxes().len());
        let way = std::iter::successors(best, |node| Some(&self.nodes[node.parent?]));
        let stages = way.flat_map(|node| node.stages.iter().rev());
        let stages: Vec<_> = stages.filter(|boxes| !boxes.is_empty()).cloned().collect();
        if stages.is_empty() { vec![self.back.sources.to_vec()] } else { stages }
    }
}
