//! A packing order, turned into tables that give how far a position has got with it.

use super::problem::Problem;
use crate::games::budget::{Budget, Stopped};
use crate::games::sokoban::player::cuts::Cuts;
use crate::games::sokoban::player::maze::{Map, Square};

/// A set of stages, a bit for each.
type Stages = u64;

/// What boxes count for while one stage is being filled.
#[derive(Clone, Copy, Default)]
pub struct Progress {
    /// The steps of the plan that are done.
    pub packed: u32,
    /// The boxes that this stage will cut off from the later ones.
    pub out_of_plan: u32,
    /// How far the boxes are from this stage.
    pub distance: u32,
}

impl std::ops::Add for Progress {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            packed: self.packed + other.packed,
            out_of_plan: self.out_of_plan + other.out_of_plan,
            distance: self.distance + other.distance,
        }
    }
}

struct Stage {
    size: usize,
    /// The steps in the stages before this one.
    steps_before: u32,
    worth: Map<Progress>,
}

pub struct Plan {
    /// The last is empty: it is where a plan that is done has got to.
    stages: Vec<Stage>,
    /// The stages in which each square is filled.
    filled_in: Map<Stages>,
}

impl Plan {
    /// `order` has the squares that are filled at the end of each stage.
    pub fn new(
        problem: &Problem,
        order: &[Vec<Square>],
        budget: &mut Budget,
    ) -> Result<Self, Stopped> {
        let maze = problem.maze;
        // Thinned out from the end, which must be kept.
        let stride = order.len().div_ceil(Stages::BITS as usize);
        let order: Vec<_> = order.iter().rev().step_by(stride).rev().collect();
        let mut filled_in = maze.map(0);
        for (index, squares) in order.iter().enumerate() {
            for &square in *squares {
                filled_in[square] |= 1 << index;
            }
        }
        let (mut stages, mut steps) = (Vec::new(), 0);
        for (index, squares) in order.iter().enumerate() {
            budget.spend(8 * maze.flood_work())?;
            let worth = worth(problem, &filled_in, index, order.len());
            let steps_before = steps;
            steps += squares.iter().map(|&square| worth[square].packed).sum::<u32>();
            stages.push(Stage { size: squares.len(), steps_before, worth });
        }
        stages.push(Stage {
            size: usize::MAX,
            steps_before: steps,
            worth: maze.map(Progress::default()),
        });
        Ok(Self { stages, filled_in })
    }

    /// Prepares to evaluate the positions that have `boxes` and one more.
    pub fn with_boxes<'a>(&'a self, boxes: &'a [Square]) -> StageCounts<'a> {
        let mut counts = [0_usize; Stages::BITS as usize];
        for &square in boxes {
            let mut stages = self.filled_in[square];
            while stages != 0 {
                counts[stages.trailing_zeros() as usize] += 1;
                stages &= stages - 1;
            }
        }
        let short_by = |missing: usize| {
            let stages = self.stages.iter().zip(counts).enumerate();
            stages
                .map(|(index, (stage, count))| Stages::from(count + missing == stage.size) << index)
                .sum()
        };
        let (full, nearly_full) = (short_by(0), short_by(1));
        StageCounts { plan: self, boxes, full, nearly_full, progress: self.progress(boxes, full) }
    }

    /// The stage after the last that is full. Earlier ones may have lost a parked box since.
    fn current(&self, full: Stages) -> &Stage {
        &self.stages[(Stages::BITS - full.leading_zeros()) as usize]
    }

    fn progress(&self, boxes: &[Square], full: Stages) -> Progress {
        let stage = self.current(full);
        let before = Progress { packed: stage.steps_before, ..Progress::default() };
        boxes.iter().fold(before, |sum, &square| sum + stage.worth[square])
    }
}

pub struct StageCounts<'a> {
    plan: &'a Plan,
    boxes: &'a [Square],
    full: Stages,
    nearly_full: Stages,
    pub progress: Progress,
}

impl StageCounts<'_> {
    /// How far a box on `square` is from the stage that is being filled.
    pub fn distance(&self, square: Square) -> u32 {
        self.plan.current(self.full).worth[square].distance
    }

    /// The progress with the one more box on `square`.
    pub fn and(&self, square: Square) -> Progress {
        let full = self.full | self.nearly_full & self.plan.filled_in[square];
        let rest =
            if full == self.full { self.progress } else { self.plan.progress(self.boxes, full) };
        rest + self.plan.current(full).worth[square]
    }
}

/// What a box on each square counts for during the stage `index` of `count`.
fn worth(problem: &Problem, filled_in: &Map<Stages>, index: usize, count: usize) -> Map<Progress> {
    let maze = problem.maze;
    let is_in = |square, stage: usize| filled_in[square] >> stage & 1 == 1;
    let was_in = |square| index > 0 && is_in(square, index - 1);
    let stays_from = |square, first| (first..count).all(|stage| is_in(square, stage));
    let squares =
        |wanted: &dyn Fn(Square) -> bool| maze.squares().filter(|&s| wanted(s)).collect::<Vec<_>>();
    let distances = |fixed: &[Square], targets: &[Square]| {
        problem.motion.distances(&Cuts::new(maze, &maze.obstacles(fixed)), targets)
    };

    let to_this = distances(
        &squares(&|square| was_in(square) && stays_from(square, index)),
        &squares(&|square| is_in(square, index) && !was_in(square)),
    );
    let later = squares(&|square| filled_in[square] >> index > 1 && !is_in(square, index));
    let to_later = distances(&squares(&|square| stays_from(square, index)), &later);
    let mut worth = maze.map(Progress::default());
    for square in maze.squares() {
        let is_placed = is_in(square, index) || was_in(square);
        worth[square] = Progress {
            packed: u32::from(is_in(square, index) && !was_in(square)),
            out_of_plan: u32::from(!is_placed && !later.is_empty() && to_later[square].is_none()),
            distance: if is_placed { 0 } else { to_this[square].or(to_later[square]).unwrap_or(0) },
        };
    }
    worth
}
