//! What the computer would do next, and why: the solver's answer, put in a player's terms.

use super::paths::walk;
use super::rules::{Direction, Game, Move, Position, Square};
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
    pub fn learn(&mut self, from: Position, win: Vec<Move>) {
        const REMEMBERED: usize = 8;
        self.wins.insert(0, (from, win));
        self.wins.truncate(REMEMBERED);
    }

    pub fn advise(&mut self, game: &Game, keep_going: KeepGoing) -> Advice {
        match self.judge(game.position(), BUDGET, keep_going) {
            Advice::Hopeless => self.look_back(game, keep_going),
            advice => advice,
        }
    }

    fn judge(&mut self, position: &Position, budget: u64, keep_going: KeepGoing) -> Advice {
        let known = self.wins.iter().filter_map(|(from, win)| join(position, from, win));
        if let Some(rest) = known.min_by_key(Vec::len) {
            return Advice::Play(rest);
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

/// The start of a win, for as long as it pushes the same box.
#[derive(Clone)]
pub struct Haul {
    /// The squares that the box stands on, first to last.
    pub track: Vec<Square>,
    pub first_push: Direction,
    pub reason: &'static str,
    /// Where the man stands for the first push, and his moves from there.
    stance: Square,
    steps: Vec<Direction>,
}

/// A push of a win: which move it is, where the man stands for it, and where the box goes.
struct Push {
    index: usize,
    man: Square,
    from: Square,
    to: Square,
}

impl Haul {
    pub fn first_of(position: &Position, win: &[Direction]) -> Option<Self> {
        let pushes = pushes_of(position, win)?;
        let haul = pushes.chunk_by(|push, next| push.to == next.from).next()?;
        let (first, last, later) = (haul.first()?, haul.last()?, &pushes[haul.len()..]);
        let reason = match later.first() {
            None => "that wins",
            _ if later.iter().all(|push| push.from != last.to) => "it can stay on that goal",
            Some(next) if walk(position, next.man).is_none() => {
                "that opens the way to the next box"
            }
            Some(next) if next.to == first.from => "the next box needs its place",
            _ if position.is_goal(first.from) => "it has to leave its goal for now",
            _ => "it waits there while others move",
        };
        let track = [first.from].into_iter().chain(haul.iter().map(|push| push.to)).collect();
        let steps = win[first.index..=last.index].to_vec();
        Some(Self { track, first_push: steps[0], reason, stance: first.man, steps })
    }

    /// The moves that carry it out, from wherever the man has walked to since.
    pub fn steps_from(self, position: &Position) -> Option<Vec<Direction>> {
        Some([walk(position, self.stance)?, self.steps].concat())
    }
}

fn pushes_of(position: &Position, steps: &[Direction]) -> Option<Vec<Push>> {
    let (mut position, mut pushes) = (position.clone(), Vec::new());
    for (index, &direction) in steps.iter().enumerate() {
        let man = position.man();
        if position.step(direction)?.pushed {
            let from = position.man();
            pushes.push(Push { index, man, from, to: position.neighbour(from, direction)? });
        }
    }
    Some(pushes)
}
