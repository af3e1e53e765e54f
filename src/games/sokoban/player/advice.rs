//! What the computer would do next, and why: the solver's answer, put in a player's terms.

use super::dead_boxes::dead_boxes;
use super::paths::walk;
use super::solver::{Outcome, solve};
use crate::games::budget::KeepGoing;
use crate::games::sokoban::rules::{Direction, Move, Position, directions};

/// The solver's budget for the position in hand, and for each look at an earlier one.
pub const BUDGET: u64 = 150_000_000;
const LOOK_BACK_BUDGET: u64 = BUDGET / 5;

#[derive(Debug, PartialEq)]
pub enum Advice {
    /// These moves win.
    Play(Vec<Direction>),
    /// No moves win until this many are undone. `sure` if a win from there has been found.
    Undo {
        moves: usize,
        sure: bool,
    },
    /// No moves win, even from the start.
    Unsolvable,
    Unknown,
}

/// Remembers the wins that it knows of. While the player follows one, the hints come at once, and
/// cannot go round in a circle as those of fresh searches might.
#[derive(Clone, Default)]
pub struct Adviser {
    wins: Vec<(Position, Vec<Move>)>,
}

impl Adviser {
    fn learn(&mut self, from: Position, win: Vec<Move>) {
        const REMEMBERED: usize = 8;
        self.wins.insert(0, (from, win));
        self.wins.truncate(REMEMBERED);
    }

    /// Advises a player who has made `moves` from `start`. `known_win` is a stored solution, to fall
    /// back on where the solver finds none.
    pub fn advise(
        &mut self,
        start: &Position,
        moves: &[Move],
        known_win: Option<Vec<Move>>,
        keep_going: KeepGoing,
    ) -> Advice {
        let position = start.after(moves);
        match (self.assess(&position, BUDGET, keep_going), known_win) {
            (Advice::Unsolvable, _) => self.look_back(start, moves, keep_going),
            (Advice::Unknown, Some(win)) if keep_going(1.0) => {
                self.learn(start.clone(), win);
                self.recall(&position).map_or(Advice::Unknown, Advice::Play)
            }
            (advice, _) => advice,
        }
    }

    fn recall(&self, position: &Position) -> Option<Vec<Direction>> {
        self.wins.iter().filter_map(|(from, win)| join(position, from, win)).min_by_key(Vec::len)
    }

    fn assess(&mut self, position: &Position, budget: u64, keep_going: KeepGoing) -> Advice {
        if let Some(rest) = self.recall(position) {
            return Advice::Play(rest);
        }
        // The solver would see it too, but on a huge board perhaps not within its budget.
        if !dead_boxes(position).is_empty() {
            return Advice::Unsolvable;
        }
        match solve(position, budget, keep_going) {
            Outcome::Solved(win) => {
                let steps = directions(&win).collect();
                self.learn(position.clone(), win);
                Advice::Play(steps)
            }
            Outcome::Unsolvable => Advice::Unsolvable,
            Outcome::Stopped => Advice::Unknown,
        }
    }

    /// Finds the push that lost the game. Once lost it stays lost, so a binary search will do.
    fn look_back(&mut self, start: &Position, moves: &[Move], keep_going: KeepGoing) -> Advice {
        let pushes: Vec<usize> = (0..moves.len()).filter(|&index| moves[index].pushed).collect();
        let mut advice = Advice::Unsolvable;
        let mut suspects = &pushes[..];
        while !suspects.is_empty() {
            let middle = suspects.len() / 2;
            let before = start.after(&moves[..suspects[middle]]);
            match self.assess(&before, LOOK_BACK_BUDGET, keep_going) {
                Advice::Unsolvable => suspects = &suspects[..middle],
                verdict => {
                    advice = Advice::Undo {
                        moves: moves.len() - suspects[middle],
                        sure: verdict != Advice::Unknown,
                    };
                    suspects = &suspects[middle + 1..];
                }
            }
        }
        advice
    }
}

/// The rest of a known win, if it passes through `position` give or take a walk.
fn join(position: &Position, from: &Position, win: &[Move]) -> Option<Vec<Direction>> {
    let (mut passing, mut latest) = (from.clone(), None);
    for (index, step) in win.iter().enumerate() {
        if step.pushed && passing.has_same_boxes(position) {
            latest = walk(position, passing.man()).map(|approach| (approach, index)).or(latest);
        }
        passing.step(step.direction)?;
    }
    let (mut steps, index) = latest?;
    steps.extend(directions(&win[index..]));
    Some(steps)
}
