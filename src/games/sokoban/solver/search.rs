//! One search: feature space search (FESS), after Shoham and Schaeffer.
//!
//! Positions are sorted into [`Kind`]s, which take turns. Within a kind, the next move tried is the
//! one whose line has gone against the [advisors](super::advisors) least often. No move is ever
//! left out unless it is certainly useless, so given time the search sees everything.

use rustc_hash::FxHashMap;

use super::advisors::{Panel, Shortlist};
use super::course::Course;
use super::deadlock::Deadlocks;
use super::features::{Choice, Features, Judge, Kind};
use super::frontier::Frontier;
use super::layout::{Haul, Layout, moved};
use super::maze::{Key, Square};
use super::meter::{Meter, Stopped};
use super::motion::Motion;
use super::urgent::urgent_boxes;
use crate::games::random::Random;

/// A position has hundreds of moves, and few are ever tried. So they are queued in batches.
const FIRST_BATCH: usize = 12;
const LATER_BATCH: usize = 48;

/// The work after which a first look at a position ends, once it has found a box to pack. Only
/// huge levels come near it.
const FIRST_LOOK: u64 = 100_000;

pub type NodeId = u32;

/// A position to set out from, or to head for.
#[derive(Clone)]
pub struct Waypoint {
    pub boxes: Vec<Square>,
    /// The regions where the man may be. The end of a level leaves that open.
    pub men: Vec<Square>,
    /// The way here, as [`Search::hauls`] tells it.
    pub hauls: Vec<Haul>,
}

#[derive(Clone, Copy)]
struct Node {
    /// The node before this one, and the move from there.
    came_by: Option<(NodeId, Haul)>,
    man: Square,
    /// 1 for each move on the way here that no advisor chose, or 2 if it led to a worse kind.
    weight: u32,
    kind: Kind,
    /// The kind whose queue its moves wait in, which is the best on the way here. A step back then
    /// gets its turn with the position that it came from, and opens no queue of its own.
    queue: Kind,
}

/// A move that is waiting to be tried. The fields are in order of importance.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Waiting {
    weight: u32,
    features: Features,
    parent: NodeId,
    shifts: u32,
    haul: Haul,
    /// Whether the parent has more moves, to be queued after this one.
    ends_batch: bool,
}

pub enum Turn {
    /// A new position was reached.
    Reached(Key),
    /// These moves push the boxes to their goals.
    Won(Vec<Haul>),
    /// The move led to a position that is known or lost.
    Wasted,
    /// No move is left.
    Exhausted,
}

pub struct Search<'a> {
    course: &'a Course<'a>,
    judge: Judge<'a>,
    origin: Waypoint,
    /// How many of the origin's men have had their turn.
    started: usize,
    nodes: Vec<Node>,
    /// The boxes of all the nodes, end to end.
    boxes: Vec<Square>,
    /// The node of each position that was met, or `None` if it is lost.
    seen: FxHashMap<Key, Option<NodeId>>,
    frontier: Frontier<Kind, Waiting>,
}

impl<'a> Search<'a> {
    pub fn new(course: &'a Course<'a>, judge: Judge<'a>, origin: Waypoint) -> Self {
        let (nodes, boxes, seen) = Default::default();
        Self { course, judge, origin, started: 0, nodes, boxes, seen, frontier: Frontier::new() }
    }

    /// Tries one more move.
    pub fn turn(&mut self, deadlocks: &mut Deadlocks, meter: &mut Meter) -> Result<Turn, Stopped> {
        if let Some(&man) = self.origin.men.get(self.started) {
            self.started += 1;
            return self.visit(self.origin.boxes.clone(), man, None, deadlocks, meter);
        }
        let Some(waiting) = self.frontier.pop() else { return Ok(Turn::Exhausted) };
        let Waiting { parent, haul, .. } = waiting;
        let boxes = moved(self.boxes_of(parent), haul);
        let turn = self.visit(boxes, haul.man, Some(&waiting), deadlocks, meter)?;
        if waiting.ends_batch {
            meter.spend(2 * self.course.maze.area())?;
            let man = self.nodes[parent as usize].man;
            let layout = Layout::new(self.course.maze, self.boxes_of(parent).to_vec(), man);
            self.expand(parent, &layout, None, meter)?;
        }
        Ok(turn)
    }

    /// `man` is the name of a region, so that a known position is known before the floor is flooded.
    fn visit(
        &mut self,
        boxes: Vec<Square>,
        man: Square,
        way: Option<&Waiting>,
        deadlocks: &mut Deadlocks,
        meter: &mut Meter,
    ) -> Result<Turn, Stopped> {
        let maze = self.course.maze;
        meter.spend(self.frontier.work() + boxes.len())?;
        let key = maze.key(&boxes, man);
        if self.seen.contains_key(&key) {
            return Ok(Turn::Wasted);
        }
        meter.spend(maze.area())?;
        let layout = Layout::new(maze, boxes, man);
        // Advice, which adds no weight, is checked before it is given.
        let parent = way.map(|way| self.nodes[way.parent as usize]);
        let weight = way.map_or(0, |way| way.weight);
        let is_advice = parent.is_some_and(|parent| parent.weight == weight);
        if !is_advice && deadlocks.is_lost(&layout, meter)? {
            self.seen.insert(key, None);
            return Ok(Turn::Wasted);
        }
        let id = self.nodes.len() as NodeId;
        let came_by = way.map(|way| (way.parent, way.haul));
        let kind = way.map_or_else(|| self.judge.study(&layout).now, |way| way.features).kind;
        let queue = parent.map_or(kind, |parent| parent.queue.min(kind));
        self.nodes.push(Node { came_by, man, weight, kind, queue });
        self.boxes.extend(&layout.boxes);
        let is_solved = self.motion() == Motion::Push && self.course.all_on_targets(&layout.boxes);
        if is_solved && way.is_some() {
            return Ok(Turn::Won(self.hauls(id)));
        }
        // A level that starts with every box on a goal may have to come back to where it began.
        if !is_solved {
            self.seen.insert(key, Some(id));
        }
        self.expand(id, &layout, Some(deadlocks), meter)?;
        Ok(Turn::Reached(key))
    }

    /// Queues a batch of the best moves that lead somewhere new. The first time, which is when it
    /// is given `deadlocks`, it also queues the advisors' moves.
    fn expand(
        &mut self,
        id: NodeId,
        layout: &Layout,
        deadlocks: Option<&mut Deadlocks>,
        meter: &mut Meter,
    ) -> Result<(), Stopped> {
        let is_first = deadlocks.is_some();
        let mut study = self.judge.study(layout);
        let now = study.now;
        let mut batch = Shortlist::new(if is_first { FIRST_BATCH } else { LATER_BATCH });
        let mut panel = Panel::new(now);
        let mut boxes = self.boxes_to_try(id, layout, meter)?;
        study.put_in_order(&mut boxes);
        let deadline = meter.spent() + FIRST_LOOK;
        let mut is_cut_short = false;
        for from in boxes {
            if meter.spent() > deadline && panel.can_pack() {
                is_cut_short = true;
                break;
            }
            study.choices(from, meter, |choice| {
                let is_new = || !self.seen.contains_key(&choice.key);
                batch.offer(choice, is_new);
                if is_first {
                    panel.offer(choice, is_new);
                }
            })?;
        }

        meter.spend(100 + 4 * self.frontier.work())?;
        let has_more = is_cut_short || batch.is_full();
        let mut choices = batch.choices.into_iter().peekable();
        while let Some(choice) = choices.next() {
            let penalty = if choice.features.kind > now.kind { 2 } else { 1 };
            self.queue(id, choice, penalty, has_more && choices.peek().is_none());
        }
        match deadlocks {
            Some(deadlocks) => self.queue_advice(id, layout, panel, deadlocks, meter),
            None => Ok(()),
        }
    }

    fn boxes_to_try(
        &self,
        id: NodeId,
        layout: &Layout,
        meter: &mut Meter,
    ) -> Result<Vec<Square>, Stopped> {
        let mut boxes = urgent_boxes(self.course, layout, meter)?;
        // Wherever the box that was just moved can go, the parent could take it in one move. The
        // exception is straight back, which wins if the parent had every box on a goal.
        if let Some((parent, haul)) = self.nodes[id as usize].came_by
            && !self.course.all_on_targets(self.boxes_of(parent))
        {
            boxes.retain(|&square| square != haul.to);
        }
        Ok(boxes)
    }

    /// Queues each advisor's best move that is not lost.
    fn queue_advice(
        &mut self,
        id: NodeId,
        layout: &Layout,
        panel: Panel,
        deadlocks: &mut Deadlocks,
        meter: &mut Meter,
    ) -> Result<(), Stopped> {
        let mut advised = Vec::new();
        for shortlist in panel.into_shortlists() {
            for choice in shortlist {
                if advised.contains(&choice.key) {
                    break;
                }
                // All were new when listed, so this one has just been found lost.
                if self.seen.contains_key(&choice.key) {
                    continue;
                }
                if deadlocks.is_lost(&layout.after(self.course.maze, choice.haul), meter)? {
                    self.seen.insert(choice.key, None);
                } else {
                    advised.push(choice.key);
                    self.queue(id, choice, 0, false);
                    break;
                }
            }
        }
        Ok(())
    }

    fn queue(&mut self, parent: NodeId, choice: Choice, penalty: u32, ends_batch: bool) {
        let Node { weight, queue, .. } = self.nodes[parent as usize];
        let Choice { features, shifts, haul, .. } = choice;
        let weight = weight + penalty;
        self.frontier.push(queue, Waiting { weight, features, parent, shifts, haul, ends_batch });
    }

    fn boxes_of(&self, id: NodeId) -> &[Square] {
        let count = self.origin.boxes.len();
        &self.boxes[id as usize * count..][..count]
    }

    pub fn motion(&self) -> Motion {
        self.course.motion
    }

    pub fn origin(&self) -> &Waypoint {
        &self.origin
    }

    pub fn find(&self, key: Key) -> Option<NodeId> {
        *self.seen.get(&key)?
    }

    /// Nodes drawn at random, without end unless there are none.
    pub fn sample(&self, random: &mut Random) -> impl Iterator<Item = (NodeId, Kind)> {
        std::iter::from_fn(|| {
            let index = random.below(self.nodes.len());
            Some((index as NodeId, self.nodes.get(index)?.kind))
        })
    }

    pub fn waypoint(&self, id: NodeId) -> Waypoint {
        let men = vec![self.nodes[id as usize].man];
        Waypoint { boxes: self.boxes_of(id).to_vec(), men, hauls: self.hauls(id) }
    }

    /// The way from this search's end of the level to `id`. A pull is told as the push that undoes
    /// it, so the way of a backward search is played from last to first.
    pub fn hauls(&self, mut id: NodeId) -> Vec<Haul> {
        let mut hauls = Vec::new();
        while let Some((parent, haul)) = self.nodes[id as usize].came_by {
            let man = self.nodes[parent as usize].man;
            hauls.push(match self.motion() {
                Motion::Push => haul,
                Motion::Pull => Haul { from: haul.to, to: haul.from, man },
            });
            id = parent;
        }
        self.origin.hauls.iter().chain(hauls.iter().rev()).copied().collect()
    }

    /// The bytes in use, not counting the room that the lists keep for growth.
    pub fn memory(&self) -> usize {
        size_of_val(self.nodes.as_slice())
            + size_of_val(self.boxes.as_slice())
            + self.seen.capacity() * size_of::<(Key, Option<NodeId>)>()
            + self.frontier.len() * size_of::<Waiting>()
    }
}
