//! What the board shows on top of the position: marks, and a click's moves one by one.

use rustc_hash::FxHashMap;

use super::game::{Highlight, Sokoban};
use crate::games::sokoban::draw::{self, Caption, Mark, Pose, Tile};
use crate::games::sokoban::rules::{Direction, Score, Square, directions};
use crate::prelude::*;

impl Sokoban {
    /// The original's `UpdateMap`: brings the screen up to date.
    pub fn show(&mut self, pc: &mut Pc) {
        // The cheering waits until the man is seen to arrive.
        let won = self.state.is_solved() && self.animation.is_none();
        let level = (self.puzzle.number, self.puzzle.set.levels().len());
        let best = self.solutions.first().map(|best| best.marked_score());
        let stored = self.stored.first().map(|moves| Score::of(moves).to_string());
        draw::panel(
            pc,
            &self.state,
            Caption { level, title: self.puzzle.title(), won, best, stored },
        );

        let marks = self.marks();
        let (position, made) = match &self.animation {
            Some(animation) => (&animation.position, animation.made),
            None => (self.state.position(), self.state.score().moves),
        };
        let latest = self.state.moves()[..made].last().map(|step| step.direction);
        let facing = self.bumped.or(latest).unwrap_or(Direction::Down);
        let pose = if won { Pose::Cheering } else { Pose::Facing(facing) };
        self.view.draw(pc, |square| Tile::of(position, square, pose, marks.get(&square).copied()));
    }

    fn marks(&self) -> FxHashMap<Square, Mark> {
        let mut marks = FxHashMap::default();
        if self.animation.is_some() {
            return marks;
        }
        marks.extend(self.dead.iter().map(|&square| (square, Mark::Dead)));
        match &self.highlight {
            Some(Highlight::Selected(selected, pushes)) => {
                marks.extend(pushes.targets().map(|square| (square, Mark::Dot)));
                marks.insert(*selected, Mark::Chosen);
            }
            Some(Highlight::Hint(hint)) => {
                let on_floor =
                    hint.track.iter().filter(|&&square| square != self.state.position().man());
                marks.extend(on_floor.map(|&square| (square, Mark::Dot)));
                marks.extend(hint.track.last().map(|&square| (square, Mark::Target)));
                marks.insert(hint.track[0], Mark::Arrow(hint.first_push));
            }
            Some(Highlight::Undo(_)) | None => {}
        }
        marks
    }

    pub fn advance_animation(&mut self, now: u64) {
        const STEP_MS: u64 = 35;
        const LONGEST_MS: u64 = 800;
        let (Some(animation), moves) = (&mut self.animation, self.state.moves()) else { return };
        let (elapsed, count) = (now - animation.began, (moves.len() - animation.first) as u64);
        let due =
            animation.first + 1 + (elapsed / STEP_MS).max(elapsed * count / LONGEST_MS) as usize;
        if due >= moves.len() {
            self.animation = None;
            return;
        }
        animation.position.play(directions(&moves[animation.made..due]));
        animation.made = due;
    }
}
