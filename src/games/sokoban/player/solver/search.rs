//! One search: feature space search (FESS), after Shoham and Schaeffer.
//!
//! Positions are sorted into [`Cell`]s, which take turns. Within a cell, the next move tried is the
//! one whose line has gone against the [advisors](super::advisors) least often. No move is ever
//! left out unless it is certainly useless, so given time the search sees everything.

use rustc_hash::FxHashMap;

use super::advisors::{Advisors, Shortlist};
use super::deadlock::Deadlocks;
use super::features::{Candidate, Cell, Evaluator, Features};
use super::frontier::Frontier;
use super::layout::{Layout, MacroMove, moved};
use super::pi_corral::pi_corral_boxes;
use super::problem::Problem;
use crate::games::budget::{Budget, Stopped};
use crate::games::random::Random;
use crate::games::sokoban::player::maze::{Key, Square};
use crate::games::sokoban::player::motion::Motion;

/// A position has hundreds of moves, and few are ever tried. So they are queued in batches.
const FIRST_BATCH: usize = 12;
const LATER_BATCH: usize = 48;

/// The work after which the first expansion of a node ends, once it has found a box to pack. Only
/// huge levels come near it.
const FIRST_EXPANSION: u64 = 100_000;

pub type NodeId = u32;

/// A position to set out from, or to head for.
#[derive(Clone)]
pub struct Waypoint {
    pub boxes: Vec<Square>,
    /// The regions where the man may be. The end of a level leaves that open.
    pub men: Vec<Square>,
    /// The way here, as [`Search::moves`] gives it.
    pub moves: Vec<MacroMove>,
}

#[derive(Clone, Copy)]
struct Node {
    /// The node before this one, and the move from there.
    came_by: Option<(NodeId, MacroMove)>,
    man: Square,
    /// 1 for each move on the way here that no advisor chose, or 2 if it led to a worse cell.
    weight: u32,
    cell: Cell,
    /// The cell whose queue its moves wait in, which is the best on the way here. A step back then
    /// gets its turn with the position that it came from, and opens no queue of its own.
    queue: Cell,
}

/// A move that is waiting to be tried. The fields are in order of importance.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Queued {
    weight: u32,
    features: Features,
    parent: NodeId,
    shifts: u32,
    step: MacroMove,
    /// Whether the parent has more moves, to be queued after this one.
    ends_batch: bool,
}

pub enum Step {
    /// A new position was reached.
    Reached(Key),
    /// These moves push the boxes to their goals.
    Won(Vec<MacroMove>),
    /// The move led to a position that is known or lost.
    Pruned,
    /// No move is left.
    Exhausted,
}

pub struct Search<'a> {
    problem: &'a Problem<'a>,
    evaluator: Evaluator<'a>,
    origin: Waypoint,
    /// How many of the origin's men have had their turn.
    started: usize,
    nodes: Vec<Node>,
    /// The boxes of all the nodes, end to end.
    boxes: Vec<Square>,
    /// The transposition table: the node of each position that was met, or `None` if it is lost.
    seen: FxHashMap<Key, Option<NodeId>>,
    frontier: Frontier<Cell, Queued>,
}

impl<'a> Search<'a> {
    pub fn new(problem: &'a Problem<'a>, evaluator: Evaluator<'a>, origin: Waypoint) -> Self {
        let (nodes, boxes, seen) = Default::default();
        Self {
            problem,
            evaluator,
            origin,
            started: 0,
            nodes,
            boxes,
            seen,
            frontier: Frontier::new(),
        }
    }

    /// Tries one more move.
    pub fn step(
        &mut self,
        deadlocks: &mut Deadlocks,
        budget: &mut Budget,
    ) -> Result<Step, Stopped> {
        if let Some(&man) = self.origin.men.get(self.started) {
            self.started += 1;
            return self.visit(self.origin.boxes.clone(), man, None, deadlocks, budget);
        }
        let Some(waiting) = self.frontier.pop() else { return Ok(Step::Exhausted) };
        let Queued { parent, step, .. } = waiting;
        let boxes = moved(self.boxes_of(parent), step);
        let turn = self.visit(boxes, step.man, Some(&waiting), deadlocks, budget)?;
        if waiting.ends_batch {
            budget.spend(2 * self.problem.maze.flood_work())?;
            let man = self.nodes[parent as usize].man;
            let layout = Layout::new(self.problem.maze, self.boxes_of(parent).to_vec(), man);
            self.expand(parent, &layout, None, budget)?;
        }
        Ok(turn)
    }

    /// `man` is the name of a region, so that a known position is known before the floor is flooded.
    fn visit(
        &mut self,
        boxes: Vec<Square>,
        man: Square,
        way: Option<&Queued>,
        deadlocks: &mut Deadlocks,
        budget: &mut Budget,
    ) -> Result<Step, Stopped> {
        let maze = self.problem.maze;
        budget.spend(self.frontier.work() + boxes.len() as u64)?;
        let key = maze.key(&boxes, man);
        if self.seen.contains_key(&key) {
            return Ok(Step::Pruned);
        }
        budget.spend(maze.flood_work())?;
        let layout = Layout::new(maze, boxes, man);
        // Advice, which adds no weight, is checked before it is given.
        let parent = way.map(|way| self.nodes[way.parent as usize]);
        let weight = way.map_or(0, |way| way.weight);
        let is_advice = parent.is_some_and(|parent| parent.weight == weight);
        if !is_advice && deadlocks.is_lost(&layout, budget)? {
            self.seen.insert(key, None);
            return Ok(Step::Pruned);
        }
        let id = self.nodes.len() as NodeId;
        let came_by = way.map(|way| (way.parent, way.step));
        let cell =
            way.map_or_else(|| self.evaluator.evaluate(&layout).now, |way| way.features).cell;
        let queue = parent.map_or(cell, |parent| parent.queue.min(cell));
        self.nodes.push(Node { came_by, man, weight, cell, queue });
        self.boxes.extend(&layout.boxes);
        let is_solved = self.motion() == Motion::Push && self.problem.all_on_targets(&layout.boxes);
        if is_solved && way.is_some() {
            return Ok(Step::Won(self.moves(id)));
        }
        // A level that starts with every box on a goal may have to come back to where it began.
        if !is_solved {
            self.seen.insert(key, Some(id));
        }
        self.expand(id, &layout, Some(deadlocks), budget)?;
        Ok(Step::Reached(key))
    }

    /// Queues a batch of the best moves that lead somewhere new. The first time, which is when it
    /// is given `deadlocks`, it also queues the advisors' moves.
    fn expand(
        &mut self,
        id: NodeId,
        layout: &Layout,
        deadlocks: Option<&mut Deadlocks>,
        budget: &mut Budget,
    ) -> Result<(), Stopped> {
        let is_first = deadlocks.is_some();
        let mut evaluation = self.evaluator.evaluate(layout);
        let now = evaluation.now;
        let mut batch = Shortlist::new(if is_first { FIRST_BATCH } else { LATER_BATCH });
        let mut advisors = Advisors::new(now);
        let mut boxes = self.boxes_to_try(id, layout, budget)?;
        evaluation.put_in_order(&mut boxes);
        let deadline = budget.spent() + FIRST_EXPANSION;
        let mut is_cut_short = false;
        for from in boxes {
            if budget.spent() > deadline && advisors.can_pack() {
                is_cut_short = true;
                break;
            }
            evaluation.candidates(from, budget, |candidate| {
                let is_new = || !self.seen.contains_key(&candidate.key);
                batch.offer(candidate, is_new);
                if is_first {
                    advisors.offer(candidate, is_new);
                }
            })?;
        }

        budget.spend(100 + 4 * self.frontier.work())?;
        let has_more = is_cut_short || batch.is_full();
        let mut candidates = batch.candidates.into_iter().peekable();
        while let Some(candidate) = candidates.next() {
            let penalty = if candidate.features.cell > now.cell { 2 } else { 1 };
            self.queue(id, candidate, penalty, has_more && candidates.peek().is_none());
        }
        match deadlocks {
            Some(deadlocks) => self.queue_advice(id, layout, advisors, deadlocks, budget),
            None => Ok(()),
        }
    }

    fn boxes_to_try(
        &self,
        id: NodeId,
        layout: &Layout,
        budget: &mut Budget,
    ) -> Result<Vec<Square>, Stopped> {
        let mut boxes = pi_corral_boxes(self.problem, layout, budget)?;
        // Wherever the box that was just moved can go, the parent could take it in one move. The
        // exception is straight back, which wins if the parent had every box on a goal.
        if let Some((parent, step)) = self.nodes[id as usize].came_by
            && !self.problem.all_on_targets(self.boxes_of(parent))
        {
            boxes.retain(|&square| square != step.to);
        }
        Ok(boxes)
    }

    /// Queues each advisor's best move that is not lost.
    fn queue_advice(
        &mut self,
        id: NodeId,
        layout: &Layout,
        advisors: Advisors,
        deadlocks: &mut Deadlocks,
        budget: &mut Budget,
    ) -> Result<(), Stopped> {
        let mut advised = Vec::new();
        for shortlist in advisors.into_shortlists() {
            for candidate in shortlist {
                if advised.contains(&candidate.key) {
                    break;
                }
                // All were new when listed, so this one has just been found lost.
                if self.seen.contains_key(&candidate.key) {
                    continue;
                }
                if deadlocks.is_lost(&layout.after(self.problem.maze, candidate.step), budget)? {
                    self.seen.insert(candidate.key, None);
                } else {
                    advised.push(candidate.key);
                    self.queue(id, candidate, 0, false);
                    break;
                }
            }
        }
        Ok(())
    }

    fn queue(&mut self, parent: NodeId, candidate: Candidate, penalty: u32, ends_batch: bool) {
        let Node { weight, queue, .. } = self.nodes[parent as usize];
        let Candidate { features, shifts, step, .. } = candidate;
        let weight = weight + penalty;
        self.frontier.push(queue, Queued { weight, features, parent, shifts, step, ends_batch });
    }

    fn boxes_of(&self, id: NodeId) -> &[Square] {
        let count = self.origin.boxes.len();
        &self.boxes[id as usize * count..][..count]
    }

    pub fn motion(&self) -> Motion {
        self.problem.motion
    }

    pub fn origin(&self) -> &Waypoint {
        &self.origin
    }

    pub fn find(&self, key: Key) -> Option<NodeId> {
        *self.seen.get(&key)?
    }

    /// Nodes drawn at random, without end unless there are none.
    pub fn sample(&self, random: &mut Random) -> impl Iterator<Item = (NodeId, Cell)> {
        std::iter::from_fn(|| {
            let index = random.below(self.nodes.len());
            Some((index as NodeId, self.nodes.get(index)?.cell))
        })
    }

    pub fn waypoint(&self, id: NodeId) -> Waypoint {
        let men = vec![self.nodes[id as usize].man];
        Waypoint { boxes: self.boxes_of(id).to_vec(), men, moves: self.moves(id) }
    }

    /// The way from this search's end of the level to `id`. A pull is given as the push that undoes
    /// it, so the way of a backward search is played from last to first.
    pub fn moves(&self, mut id: NodeId) -> Vec<MacroMove> {
        let mut moves = Vec::new();
        while let Some((parent, step)) = self.nodes[id as usize].came_by {
            let man = self.nodes[parent as usize].man;
            moves.push(match self.motion() {
                Motion::Push => step,
                Motion::Pull => MacroMove { from: step.to, to: step.from, man },
            });
            id = parent;
        }
        self.origin.moves.iter().chain(moves.iter().rev()).copied().collect()
    }

    /// The bytes in use, not counting the room that the lists keep for growth.
    pub fn memory(&self) -> usize {
        size_of_val(self.nodes.as_slice())
            + size_of_val(self.boxes.as_slice())
            + self.seen.capacity() * size_of::<(Key, Option<NodeId>)>()
            + self.frontier.len() * size_of::<Queued>()
    }
}
