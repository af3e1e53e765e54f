//! A hint: the first box that a win moves, where it goes, and why.

use super::paths::walk;
use crate::games::sokoban::rules::{Direction, Position, Square};

/// The start of a win, for as long as it pushes the same box.
#[derive(Clone)]
pub struct Hint {
    /// The squares that the box stands on, first to last.
    pub track: Vec<Square>,
    pub first_push: Direction,
    reason: &'static str,
    /// Where the man stands for the first push, and his moves from there.
    man: Square,
    steps: Vec<Direction>,
}

/// A push of a win: which move it is, where the man stands for it, and where the box goes.
struct Push {
    index: usize,
    man: Square,
    from: Square,
    to: Square,
}

impl Hint {
    pub fn first_of(position: &Position, win: &[Direction]) -> Option<Self> {
        let pushes = pushes_of(position, win)?;
        let run = pushes.chunk_by(|push, next| push.to == next.from).next()?;
        let (first, last, later) = (run.first()?, run.last()?, &pushes[run.len()..]);
        let meanwhile =
            later.iter().position(|push| push.from == last.to).map(|again| &later[..again]);
        let reason = match meanwhile {
            None if later.is_empty() => "that wins",
            None => "it can stay on that goal",
            Some(others) => reason_to_wait(position, first.from, others),
        };
        let track = [first.from].into_iter().chain(run.iter().map(|push| push.to)).collect();
        let steps = win[first.index..=last.index].to_vec();
        Some(Self { track, first_push: steps[0], reason, man: first.man, steps })
    }

    /// What to do and why, in one line.
    pub fn describe(&self) -> String {
        let (pushes, way) = (self.track.len() - 1, self.first_push.name());
        let order = if self.steps.iter().all(|&step| step == self.first_push) {
            format!(
                "Push the marked box {pushes} square{} {way}",
                if pushes > 1 { "s" } else { "" }
            )
        } else if self.track.first() == self.track.last() {
            format!("Push the marked box {way} and bring it back")
        } else {
            format!("Push the marked box {way}, on to the frame")
        };
        format!("{order}: {}.", self.reason)
    }

    /// The moves that carry it out, from wherever the man has walked to since.
    pub fn steps_from(self, position: &Position) -> Option<Vec<Direction>> {
        Some([walk(position, self.man)?, self.steps].concat())
    }
}

/// Why a box should leave `square` for a place where it cannot stay. `others` are the pushes that
/// are made while it waits there.
fn reason_to_wait(position: &Position, square: Square, others: &[Push]) -> &'static str {
    if others.first().is_some_and(|next| walk(position, next.man).is_none()) {
        "that opens a way to another box"
    } else if others.iter().any(|push| push.to == square) {
        "another box needs its square"
    } else if others.iter().any(|push| push.man == square) {
        "the man needs its square"
    } else if position.is_goal(square) {
        "it must leave its goal for now"
    } else {
        "it waits there as others move"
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
