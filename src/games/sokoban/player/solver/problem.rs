//! A level as one search sees it: forwards from the start, or backwards from the end.

use super::layout::{Layout, MacroMove};
use crate::games::sokoban::player::cuts::Cuts;
use crate::games::sokoban::player::maze::{Map, Maze, Square, clockwise};
use crate::games::sokoban::player::motion::{BoxSide, BoxSideMap, Motion};
use crate::games::sokoban::rules::Direction;

pub struct Problem<'a> {
    pub maze: &'a Maze,
    pub motion: Motion,
    /// Where the boxes begin, and where they must end.
    pub sources: &'a [Square],
    pub targets: &'a [Square],
    pub is_target: Map<bool>,
    /// The box sides from which a target can still be reached. The rest are the dead squares.
    live: BoxSideMap<bool>,
}

impl<'a> Problem<'a> {
    pub fn new(
        maze: &'a Maze,
        motion: Motion,
        sources: &'a [Square],
        targets: &'a [Square],
    ) -> Self {
        let live = motion.leading_to(&Cuts::new(maze, &maze.obstacles(&[])), targets);
        Self { maze, motion, sources, targets, is_target: maze.mark(targets), live }
    }

    pub fn needs_every_target(&self) -> bool {
        self.sources.len() == self.targets.len()
    }

    pub fn all_on_targets(&self, boxes: &[Square]) -> bool {
        boxes.iter().all(|&square| self.is_target[square])
    }

    pub fn is_live(&self, at: BoxSide) -> bool {
        self.live.get(at)
    }

    /// Moves a box one square, unless that is blocked or would leave it on a dead square.
    pub fn shift(&self, at: BoxSide, blocked: &Map<bool>) -> Option<BoxSide> {
        let next = self.motion.shift(self.maze, at, |square| !blocked[square])?;
        self.live.get(next).then_some(next)
    }

    /// The single shifts that the man can give the box on `square` now.
    pub fn shifts(&self, layout: &Layout, square: Square) -> impl Iterator<Item = BoxSide> {
        let sides = BoxSide::all(square).into_iter();
        sides
            .filter(|at| layout.can_reach(at.man(self.maze)))
            .filter_map(|at| self.shift(at, &layout.blocked))
    }

    /// Where the box on `from` can go, unless it cannot move at all.
    pub fn box_moves<'b>(&'b self, layout: &'b Layout, from: Square) -> Option<BoxMoves<'b>> {
        self.shifts(layout, from).next()?;
        let mut blocked = layout.blocked.clone();
        blocked[from] = false;
        let mut joined = self.maze.neighbours(from).map(|next| layout.region[next]).to_vec();
        joined.retain(|&region| region != Square::WALL);
        joined.sort_unstable();
        joined.dedup();
        let cuts = Cuts::of_region(self.maze, &blocked, from.min(joined[0]));
        Some(BoxMoves { problem: self, layout, from, cuts, joined })
    }
}

/// The moves of one box, found with that box taken off the board.
pub struct BoxMoves<'a> {
    problem: &'a Problem<'a>,
    layout: &'a Layout,
    from: Square,
    /// The man's region without the box.
    pub cuts: Cuts<'a>,
    /// The regions that the box kept apart.
    joined: Vec<Square>,
}

impl BoxMoves<'_> {
    /// Every move of the box, with its length in shifts, shortest first.
    pub fn all(&self) -> Vec<(MacroMove, u32)> {
        let Self { problem, layout, from, .. } = *self;
        let mut moves = Vec::with_capacity(self.cuts.region_size(from));
        let starts = BoxSide::all(from).into_iter();
        let starts = starts.filter(|at| layout.can_reach(at.man(problem.maze)));
        problem.motion.spread(&self.cuts, starts, |at, shifts| {
            let live = problem.live.get(at);
            if live && shifts > 0 {
                moves.push((MacroMove { from, to: at.square, man: at.man(problem.maze) }, shifts));
            }
            live
        });
        moves
    }

    pub fn allows(&self, step: MacroMove) -> bool {
        let leaves_the_man = |other: MacroMove| self.cuts.joined(step.to, other.man, step.man);
        step.man != step.to
            && self.cuts.covers(step.man)
            && self.all().iter().any(|&(other, _)| other.to == step.to && leaves_the_man(other))
    }

    /// Whether `step` lets the man into a region that he was shut out of.
    pub fn opens(&self, MacroMove { to, man, .. }: MacroMove) -> bool {
        let mut corrals = self.joined.iter().filter(|&&region| region != self.layout.man);
        corrals.any(|&region| region != to && self.cuts.joined(to, man, region))
    }

    /// Whether a box pushed to `to` would complete a block of four boxes and walls that has a box
    /// off its goal. It is the commonest way to freeze, and the cheapest to see.
    pub fn makes_block(&self, to: Square) -> bool {
        let Problem { maze, motion, is_target, .. } = self.problem;
        let is_solid = |square| self.layout.blocked[square] && square != self.from;
        let is_off_target = |square| square != Square::WALL && !is_target[square];
        let is_block = |side: Direction| {
            let (one, other) = (maze.next(to, side), maze.next(to, clockwise(side)));
            if !is_solid(one) || !is_solid(other) {
                return false;
            }
            // A wall has no neighbours, so the corner is reached by way of a box if there is one.
            let corner = maze.next(one, clockwise(side)).max(maze.next(other, side));
            is_solid(corner) && [to, one, other, corner].into_iter().any(is_off_target)
        };
        *motion == Motion::Push && Direction::ALL.into_iter().any(is_block)
    }

    /// The number of regions once the box is put down on `to`.
    pub fn regions(&self, to: Square) -> u32 {
        (self.layout.regions.len() - self.joined.len()) as u32 + self.cuts.pieces(to)
    }

    /// The work of finding and listing the moves.
    pub fn work(&self) -> u64 {
        self.problem.maze.flood_work() / 4 + 3 * self.cuts.region_size(self.from) as u64
    }
}
