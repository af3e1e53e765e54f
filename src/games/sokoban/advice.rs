//! What the computer would do next, and why: the solver's answer, put in a player's terms.

use super::deadlock::dead_boxes;
use super::paths::walk;
use super::rules::{Direction, Game, Move, Position};
use super::solver::{Outcome, solve};
use crate::games::search::KeepGoing;

/// The solver's budget for the position in hand, and for each look at an earlier one.
const BUDGET: u64 = 150_000_000;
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
    Hopeless,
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

    /// `own_win` is the player's best solution, to fall back on where the solver finds none.
    pub fn advise(&mut self, game: &Game, own_win: Option<Game>, keep_going: KeepGoing) -> Advice {
        match (self.judge(game.position(), BUDGET, keep_going), own_win) {
            (Advice::Hopeless, _) => self.look_back(game, keep_going),
            (Advice::Unknown, Some(mut win)) if keep_going(1.0) => {
                let moves = win.moves().to_vec();
                win.rewind(0);
                self.learn(win.position().clone(), moves);
                self.recall(game.position()).map_or(Advice::Unknown, Advice::Play)
            }
            (advice, _) => advice,
        }
    }

    fn recall(&self, position: &Position) -> Option<Vec<Direction>> {
        self.wins.iter().filter_map(|(from, win)| join(position, from, win)).min_by_key(Vec::len)
    }

    fn judge(&mut self, position: &Position, budget: u64, keep_going: KeepGoing) -> Advice {
        if let Some(rest) = self.recall(position) {
            return Advice::Play(rest);
        }
        // The solver would see it too, but on a huge board perhaps not within its budget.
        if !dead_boxes(position).is_empty() {
            return Advice::Hopeless;
        }
        match solve(position, budget, keep_going) {
            Outcome::Solved(win) => {
                let steps = win.iter().map(|step| step.direction).collect();
                self.learn(position.clone(), win);
                Advice::Play(steps)
            }
            Outcome::Unsolvable => Advice::Hopeless,
            Outcome::Stopped => Advice::Unknown,
        }
    }

    /// Finds the push that lost the game. Once lost it stays lost, so halving will do.
    fn look_back(&mut self, game: &Game, keep_going: KeepGoing) -> Advice {
        let moves = game.moves();
        let pushes: Vec<usize> = (0..moves.len()).filter(|&index| moves[index].pushed).collect();
        let mut advice = Advice::Hopeless;
        let mut suspects = &pushes[..];
        while !suspects.is_empty() {
            let middle = suspects.len() / 2;
            let mut before = game.clone();
            before.rewind(suspects[middle]);
            match self.judge(before.position(), LOOK_BACK_BUDGET, keep_going) {
                Advice::Hopeless => suspects = &suspects[..middle],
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
    steps.extend(win[index..].iter().map(|step| step.direction));
    Some(steps)
}
