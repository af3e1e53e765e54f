//! The search from one end of the level: feature space search (FESS), after Shoham and Schaeffer.
//!
//! Positions are sorted into [`Kind`]s, which take turns. Within a kind, the next move tried is the
//! one whose line has gone against the [advisors](super::advisors) least often. No move is ever
//! left out unless it is certainly useless, so given time the search sees everything.

use rustc_hash::FxHashMap;

use super::advisors::ADVISORS;
use super::course::Course;
use super::deadlock::Deadlocks;
use super::features::{Choice, Features, Judge, Kind};
use super::frontier::Frontier;
use super::layout::{Haul, Layout, moved};
use super::maze::{Key, Square};
use super::meter::{Meter, Stopped};
use super::motion::Motion;
use super::urgent::urgent_boxes;

/// A position has hundreds of moves, and few are ever tried. They are queued this many at a time.
const BATCH: usize = 12;

/// How many of its best moves an advisor may find to be lost before it gives up.
const ADVISOR_TRIES: usize = 4;

pub type NodeId = u32;

#[derive(Clone, Copy)]
struct Node {
    /// The node before this one, and the move from there.
    origin: Option<(NodeId, Haul)>,
    man: Square,
    /// How many moves on the way here no advisor chose.
    weight: u32,
    /// The queue that its moves wait in.
    kind: Kind,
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
    Reached(NodeId, Key),
    /// The boxes were pushed to their goals.
    Won(NodeId),
    /// The move led to a position that is known or lost.
    Wasted,
    /// No move is left.
    Exhausted,
}

pub struct Search<'a> {
    course: &'a Course<'a>,
    judge: Judge<'a>,
    nodes: Vec<Node>,
    /// The boxes of all the nodes, end to end.
    boxes: Vec<Square>,
    /// The node of each position that was met, or `None` if it is lost.
    seen: FxHashMap<Key, Option<NodeId>>,
    frontier: Frontier<Kind, Waiting>,
    /// The positions to start from that have not had their turn.
    starts: &'a [Layout],
}

impl<'a> Search<'a> {
    pub fn new(course: &'a Course<'a>, judge: Judge<'a>, starts: &'a [Layout]) -> Self {
        let (seen, frontier) = (FxHashMap::default(), Frontier::new());
        Self { course, judge, nodes: Vec::new(), boxes: Vec::new(), seen, frontier, starts }
    }

    /// Tries one more move.
    pub fn turn(&mut self, deadlocks: &mut Deadlocks, meter: &mut Meter) -> Result<Turn, Stopped> {
        if let Some(start) = self.starts.split_off_first() {
            return self.visit(start.clone(), None, deadlocks, meter);
        }
        let Some(waiting) = self.frontier.pop() else { return Ok(Turn::Exhausted) };
        let (maze, parent, haul) = (self.course.maze, waiting.parent, waiting.haul);
        let layout = Layout::new(maze, moved(self.boxes_of(parent), haul), haul.man);
        let turn = self.visit(layout, Some(&waiting), deadlocks, meter)?;
        if waiting.ends_batch {
            let man = self.nodes[parent as usize].man;
            let layout = Layout::new(maze, self.boxes_of(parent).to_vec(), man);
            self.expand(parent, &layout, &self.judge.features(&layout), None, meter)?;
        }
        Ok(turn)
    }

    fn visit(
        &mut self,
        layout: Layout,
        way: Option<&Waiting>,
        deadlocks: &mut Deadlocks,
        meter: &mut Meter,
    ) -> Result<Turn, Stopped> {
        meter.spend(self.course.maze.area() + 30)?;
        let key = layout.key(self.course.maze);
        if self.seen.contains_key(&key) {
            return Ok(Turn::Wasted);
        }
        let parent = way.map(|way| self.nodes[way.parent as usize]);
        let weight = way.map_or(0, |way| way.weight);
        // Advice is checked before it is given.
        let is_advice = parent.is_some_and(|parent| parent.weight == weight);
        if !is_advice && deadlocks.is_lost(&layout, meter)? {
            self.seen.insert(key, None);
            return Ok(Turn::Wasted);
        }
        let features = way.map_or_else(|| self.judge.features(&layout), |way| way.features);
        // A step back stays with the best kind on its way, so that it cannot open a queue of its own.
        let kind = parent.map_or(features.kind, |parent| parent.kind.min(features.kind));
        let id = self.nodes.len() as NodeId;
        let origin = way.map(|way| (way.parent, way.haul));
        self.nodes.push(Node { origin, man: layout.man, weight, kind });
        self.boxes.extend(&layout.boxes);
        // A level that starts with every box on a goal may have to come back to where it began.
        if way.is_some() || !self.course.all_on_targets(&layout.boxes) {
            self.seen.insert(key, Some(id));
        }
        self.expand(id, &layout, &features, Some(deadlocks), meter)?;
        let is_won = self.course.motion == Motion::Push
            && way.is_some()
            && self.course.all_on_targets(&layout.boxes);
        Ok(if is_won { Turn::Won(id) } else { Turn::Reached(id, key) })
    }

    /// Queues the best moves that lead somewhere new and, given `deadlocks`, the advisors' moves.
    fn expand(
        &mut self,
        id: NodeId,
        layout: &Layout,
        now: &Features,
        deadlocks: Option<&mut Deadlocks>,
        meter: &mut Meter,
    ) -> Result<(), Stopped> {
        meter.spend(layout.boxes.len() * layout.regions.len() + 100)?;
        let is_push = self.course.motion == Motion::Push;
        let urgent = is_push.then(|| urgent_boxes(self.course, layout)).flatten();
        let mut batch = Shortlist::<BATCH>::default();
        let mut advice = ADVISORS.map(|_| Shortlist::<ADVISOR_TRIES>::default());
        let boxes = urgent.as_ref().unwrap_or(&layout.boxes);
        self.judge.choices(layout, now, boxes, meter, |choice| {
            batch.offer(choice, || !self.seen.contains_key(&choice.key));
            for (advisor, shortlist) in ADVISORS.iter().zip(&mut advice) {
                if advisor(now, &choice) {
                    shortlist.offer(choice, || !self.seen.contains_key(&choice.key));
                }
            }
        })?;

        let Node { weight, kind, .. } = self.nodes[id as usize];
        let waiting = |choice: &Choice, weight, ends_batch| {
            let Choice { features, shifts, haul, .. } = *choice;
            Waiting { weight, features, parent: id, shifts, haul, ends_batch }
        };
        for (index, choice) in batch.0.iter().enumerate() {
            self.frontier.push(kind, waiting(choice, weight + 1, index + 1 == BATCH));
        }
        let Some(deadlocks) = deadlocks else { return Ok(()) };
        let mut advised = Vec::new();
        for shortlist in &advice {
            for choice in &shortlist.0 {
                if advised.contains(&choice.key)
                    || matches!(self.seen.get(&choice.key), Some(Some(_)))
                {
                    break;
                }
                if self.seen.contains_key(&choice.key) {
                    continue;
                }
                if deadlocks.is_lost(&layout.after(self.course.maze, choice.haul), meter)? {
                    self.seen.insert(choice.key, None);
                } else {
                    advised.push(choice.key);
                    self.frontier.push(kind, waiting(choice, weight, false));
                    break;
                }
            }
        }
        Ok(())
    }

    fn boxes_of(&self, id: NodeId) -> &[Square] {
        let count = self.course.sources.len();
        &self.boxes[id as usize * count..][..count]
    }

    pub fn find(&self, key: Key) -> Option<NodeId> {
        *self.seen.get(&key)?
    }

    /// The pushes between the start of this search and `id`, in the order in which they are played.
    pub fn pushes(&self, mut id: NodeId) -> Vec<Haul> {
        let mut hauls = Vec::new();
        while let Some((parent, haul)) = self.nodes[id as usize].origin {
            let undone =
                Haul { from: haul.to, to: haul.from, man: self.nodes[parent as usize].man };
            hauls.push(if self.course.motion == Motion::Push { haul } else { undone });
            id = parent;
        }
        if self.course.motion == Motion::Push {
            hauls.reverse();
        }
        hauls
    }

    /// The bytes in use, not counting the room that the containers keep for growth.
    pub fn memory(&self) -> usize {
        size_of_val(self.nodes.as_slice())
            + size_of_val(self.boxes.as_slice())
            + self.seen.capacity() * size_of::<(Key, Option<NodeId>)>()
            + self.frontier.len() * size_of::<Waiting>()
    }
}

/// The `N` best choices that were offered, best first.
#[derive(Default)]
struct Shortlist<const N: usize>(Vec<Choice>);

impl<const N: usize> Shortlist<N> {
    /// `is_wanted` is slow, so it is asked only of a choice that is good enough.
    fn offer(&mut self, choice: Choice, is_wanted: impl FnOnce() -> bool) {
        if self.0.get(N - 1).is_none_or(|worst| choice < *worst) && is_wanted() {
            self.0.truncate(N - 1);
            self.0.insert(self.0.partition_point(|better| *better < choice), choice);
        }
    }
}
