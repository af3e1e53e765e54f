//! Shortens a solution, by a vicinity search.
//!
//! The vicinity of a solution is every arrangement of the boxes that differs from one on its way in
//! a box or two. That is few enough for A* to find the shortest way through them. The search takes
//! a window of the solution at a time, narrow ones first, so it has gained something whenever it is
//! stopped.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

use rustc_hash::FxHashSet;

use super::cuts::Cuts;
use super::maze::{Key, Maze, Square};
use super::motion::{BoxSide, Motion};
use super::paths::walk;
use crate::games::budget::{Budget, KeepGoing, Stopped};
use crate::games::sokoban::rules::{Direction, Move, Position, Score, directions};

/// The pushes in a window, and how many boxes may stray from the solution. The cheap come first.
const PASSES: [(usize, usize); 8] =
    [(ALL, 0), (12, 1), (40, 1), (12, 2), (120, 1), (30, 2), (ALL, 1), (ALL, 2)];
const ALL: usize = usize::MAX / 2;

const CHECK_EVERY: u64 = 100_000;
/// The work that is counted for keeping a key or a box, and a node. It is more than they take, so
/// that the budget bounds the memory too: to about a byte for each unit.
const SET_WORK: u64 = 8;
const NODE_WORK: u64 = 64;

/// What is to be made few. The other count breaks ties.
#[derive(Clone, Copy)]
pub enum Metric {
    Moves,
    Pushes,
}

impl Metric {
    pub fn cost(self, Score { moves, pushes }: Score) -> u64 {
        let (first, second) = match self {
            Self::Moves => (moves, pushes),
            Self::Pushes => (pushes, moves),
        };
        (first as u64) << 32 | second as u64
    }
}

/// A solution no longer than `solution`. `budget` is in the solver's units.
pub fn optimize(
    start: &Position,
    solution: &[Move],
    metric: Metric,
    budget: u64,
    keep_going: KeepGoing,
) -> Vec<Move> {
    let budget = Budget::new(budget, CHECK_EVERY, keep_going);
    let mut optimizer =
        Optimizer { start, maze: &Maze::new(start), metric, budget, best: solution.to_vec() };
    let mut pass = 0;
    while let Some(&(width, strays)) = PASSES.get(pass) {
        match optimizer.sweep(width, strays) {
            // A gain changes the vicinity, so the cheap passes may find more.
            Ok(true) if pass > 0 => pass = 0,
            Ok(_) => pass += 1,
            Err(Stopped) => break,
        }
    }
    optimizer.best
}

struct Optimizer<'a, 'b> {
    start: &'a Position,
    maze: &'a Maze,
    metric: Metric,
    budget: Budget<'b>,
    best: Vec<Move>,
}

/// A part of the solution, from one push up to a later one.
struct Window {
    boxes: Vec<Square>,
    man: Square,
    /// The keys of the arrangements on its way, each with every choice of `strays` boxes left out.
    vicinity: FxHashSet<Key>,
    strays: usize,
    end_boxes: Vec<Square>,
    /// Where the man must end. After the winning push he may be anywhere.
    end_man: Option<Square>,
}

/// A push in the search, which leaves the man on the square that the box came from.
#[derive(Clone, Copy)]
struct Node {
    push: BoxSide,
    parent: Option<usize>,
    score: Score,
}

impl Optimizer<'_, '_> {
    /// Slides a window along the solution, half its width at a time. Says whether that gained.
    fn sweep(&mut self, width: usize, strays: usize) -> Result<bool, Stopped> {
        let before = Score::of(&self.best);
        let (mut position, mut first) = (self.start.clone(), 0);
        loop {
            let end = first + moves_before_push(&self.best[first..], width);
            let is_last = end == self.best.len();
            let window = self.window(&position, first..end, strays)?;
            let to_beat = self.metric.cost(Score::of(&self.best[first..end]));
            if let Some(pushes) = self.search(&window, to_beat)? {
                self.splice(&position, first..end, &pushes, window.end_man)?;
            }
            let next = first + moves_before_push(&self.best[first..], width / 2);
            if is_last || next == self.best.len() {
                return Ok(Score::of(&self.best) != before);
            }
            position.play(directions(&self.best[first..next]));
            first = next;
        }
    }

    fn window(
        &mut self,
        position: &Position,
        part: Range<usize>,
        strays: usize,
    ) -> Result<Window, Stopped> {
        let maze = self.maze;
        let (boxes, man) = (maze.among(position.boxes()), maze.square(position.man()));
        let strays = strays.min(boxes.len());
        let (mut end_boxes, mut end_man, mut vicinity) = (boxes.clone(), man, FxHashSet::default());
        let mut admit = |boxes: &[Square]| {
            self.budget.spend(SET_WORK * boxes.len().pow(strays.max(1) as u32) as u64)?;
            any_without(maze, boxes, maze.boxes_key(boxes), strays, &mut |key| {
                vicinity.insert(key);
                false
            });
            Ok(())
        };
        admit(&boxes)?;
        for step in &self.best[part.clone()] {
            end_man = maze.next(end_man, step.direction);
            if step.pushed {
                move_box(&mut end_boxes, end_man, maze.next(end_man, step.direction));
                admit(&end_boxes)?;
            }
        }
        let end_man = (part.end < self.best.len()).then_some(end_man);
        Ok(Window { boxes, man, vicinity, strays, end_boxes, end_man })
    }

    /// The pushes of the cheapest way through the window, if it costs less than `to_beat`.
    fn search(
        &mut self,
        window: &Window,
        mut to_beat: u64,
    ) -> Result<Option<Vec<BoxSide>>, Stopped> {
        let (maze, metric) = (self.maze, self.metric);
        self.budget.spend(10 * maze.flood_work())?;
        let cuts = Cuts::new(maze, &maze.obstacles(&[]));
        let to_end = Motion::Push.distances(&cuts, &window.end_boxes);
        let end_key = maze.boxes_key(&window.end_boxes);

        let mut nodes: Vec<Node> = Vec::new();
        let mut open = BinaryHeap::from([Reverse((0, None))]);
        let (mut closed, mut best) = (FxHashSet::default(), None);
        // The boxes of each node that has been expanded, which its children start from.
        let mut arrangements = vec![window.boxes.clone()];
        while let Some(Reverse((_, index))) = open.pop().filter(|top| top.0.0 < to_beat) {
            let (boxes, man, score) = match index {
                None => (window.boxes.clone(), window.man, Score::default()),
                Some((node, parent)) => {
                    let Node { push, score, .. }: Node = nodes[node];
                    let mut boxes = Vec::clone(&arrangements[parent]);
                    move_box(&mut boxes, push.square, maze.next(push.square, push.side.opposite()));
                    (boxes, push.square, score)
                }
            };
            let (key, node) = (maze.boxes_key(&boxes), index.map(|(node, _)| node));
            if !closed.insert(key ^ maze.man_key(man)) {
                continue;
            }
            self.budget.spend(maze.flood_work() + SET_WORK * boxes.len() as u64)?;
            let blocked = maze.obstacles(&boxes);
            let walks = maze.walks(&blocked, man, None);
            if key == end_key
                && let Some(steps) = window.end_man.map_or(Some(0), |end| walks[end])
            {
                let cost = metric.cost(Score { moves: score.moves + steps as usize, ..score });
                if cost < to_beat {
                    (to_beat, best) = (cost, Some(node));
                }
            }
            let left: u32 = boxes.iter().filter_map(|&square| to_end[square]).sum();
            let mut after = boxes.clone();
            for (which, &square) in boxes.iter().enumerate() {
                for push in BoxSide::all(square) {
                    let ahead = maze.next(square, push.side.opposite());
                    let (Some(steps), Some(from_ahead), false) =
                        (walks[push.man(maze)], to_end[ahead], blocked[ahead])
                    else {
                        continue;
                    };
                    let score =
                        Score { moves: score.moves + steps as usize + 1, pushes: score.pushes + 1 };
                    let left = (left + from_ahead - to_end[square].unwrap_or(0)) as usize;
                    let least = metric
                        .cost(Score { moves: score.moves + left, pushes: score.pushes + left });
                    let key = key ^ maze.box_key(square) ^ maze.box_key(ahead);
                    after[which] = ahead;
                    if least < to_beat
                        && !closed.contains(&(key ^ maze.man_key(square)))
                        && self.is_near(window, &after, key)?
                    {
                        open.push(Reverse((least, Some((nodes.len(), arrangements.len())))));
                        nodes.push(Node { push, parent: node, score });
                    }
                }
                after[which] = square;
            }
            arrangements.push(boxes);
        }
        Ok(best.map(|last| {
            let line = std::iter::successors(last, |&node| nodes[node].parent);
            let mut pushes: Vec<BoxSide> = line.map(|node| nodes[node].push).collect();
            pushes.reverse();
            pushes
        }))
    }

    fn is_near(&mut self, window: &Window, boxes: &[Square], key: Key) -> Result<bool, Stopped> {
        let mut looks = 0;
        let near = any_without(self.maze, boxes, key, window.strays, &mut |key| {
            looks += 1;
            window.vicinity.contains(&key)
        });
        self.budget.spend(looks + if near { NODE_WORK } else { 0 }).map(|()| near)
    }

    /// Puts `pushes` in the place of a part of the solution, which begins at `position`.
    fn splice(
        &mut self,
        position: &Position,
        part: Range<usize>,
        pushes: &[BoxSide],
        end_man: Option<Square>,
    ) -> Result<(), Stopped> {
        let (maze, mut position) = (self.maze, position.clone());
        let mut steps: Vec<Direction> = directions(&self.best[..part.start]).collect();
        let stops = pushes.iter().map(|push| (push.man(maze), Some(push.side.opposite())));
        for (square, push) in stops.chain(end_man.map(|end| (end, None))) {
            let approach = walk(&position, maze.on_board(square)).unwrap_or_default();
            steps.extend(directions(&position.play(approach.into_iter().chain(push))));
        }
        steps.extend(directions(&self.best[part.end..]));
        // Where every box starts on a goal, doing nothing looks like the shortest way, and is no win.
        let mut end = self.start.clone();
        let moves = end.play(steps);
        if moves.len() > part.start && moves.last().is_some_and(|&last| end.is_won_by(last)) {
            self.best = moves;
        }
        self.budget.spend(self.best.len() as u64)
    }
}

/// How many of `moves` come before the push that follows the first `pushes`.
fn moves_before_push(moves: &[Move], pushes: usize) -> usize {
    (0..moves.len()).filter(|&index| moves[index].pushed).nth(pushes).unwrap_or(moves.len())
}

fn move_box(boxes: &mut [Square], from: Square, to: Square) {
    boxes.iter_mut().filter(|square| **square == from).for_each(|square| *square = to);
}

/// Whether `test` holds for `key` with some `count` of `boxes` taken out of it.
fn any_without(
    maze: &Maze,
    boxes: &[Square],
    key: Key,
    count: usize,
    test: &mut impl FnMut(Key) -> bool,
) -> bool {
    if count == 0 {
        return test(key);
    }
    (0..boxes.len()).any(|first| {
        any_without(maze, &boxes[first + 1..], key ^ maze.box_key(boxes[first]), count - 1, test)
    })
}
