//! One sitting at a level: the position, the moves that led to it, and those that were undone.

use std::ops::Range;

use super::rules::{Direction, Move, Position, Score};
use crate::games::undo::UndoList;

/// How far an undo or a redo goes.
#[derive(Clone, Copy, PartialEq)]
pub enum Stride {
    Move,
    /// Through the nearest push.
    Push,
    /// Through all the moves that one click made, or one move if a key made it.
    Click,
    All,
}

#[derive(Clone, Debug)]
pub struct State {
    position: Position,
    history: UndoList<Move>,
    pushes: usize,
    /// The numbers of the moves that each click made, in order.
    pub clicks: Vec<Range<usize>>,
}

impl State {
    pub fn new(start: Position) -> Self {
        Self { position: start, history: UndoList::default(), pushes: 0, clicks: Vec::new() }
    }

    /// The state after the first `made` of `moves`, with the rest there to be redone.
    pub fn after(start: &Position, moves: &[Move], made: usize) -> Self {
        let mut state = Self::new(start.clone());
        moves.iter().for_each(|step| _ = state.step(step.direction));
        state.go_to(made);
        state
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The moves that stand.
    pub fn moves(&self) -> &[Move] {
        self.history.made()
    }

    /// The moves that `redo` would make, in order.
    pub fn undone(&self) -> &[Move] {
        self.history.undone()
    }

    pub fn score(&self) -> Score {
        Score { moves: self.moves().len(), pushes: self.pushes }
    }

    pub fn is_solved(&self) -> bool {
        self.moves().last().is_some_and(|&latest| self.position.is_won_by(latest))
    }

    /// Makes a move, if it is legal and the level is not yet solved.
    pub fn step(&mut self, direction: Direction) -> Option<Move> {
        if self.is_solved() {
            return None;
        }
        let step = self.position.step(direction)?;
        if self.history.to_redo() != Some(step) {
            self.forget_clicks_ahead();
        }
        self.history.push(step);
        self.pushes += usize::from(step.pushed);
        Some(step)
    }

    /// Makes several moves, which [`Stride::Click`] takes as one.
    pub fn click(&mut self, steps: &[Direction]) {
        self.forget_clicks_ahead();
        let first = self.moves().len();
        steps.iter().for_each(|&direction| _ = self.step(direction));
        let made = first..self.moves().len();
        self.clicks.extend((made.len() > 1).then_some(made));
    }

    pub fn undo(&mut self) -> Option<Move> {
        let step = self.history.undo()?;
        self.position.take_back(step);
        self.pushes -= usize::from(step.pushed);
        Some(step)
    }

    pub fn redo(&mut self) -> Option<Move> {
        self.step(self.history.to_redo()?.direction)
    }

    pub fn undo_by(&mut self, stride: Stride) {
        let Some(last) = self.moves().len().checked_sub(1) else { return };
        self.go_to(match stride {
            Stride::Move => last,
            Stride::Push => self.moves().iter().rposition(|step| step.pushed).unwrap_or(0),
            Stride::Click => self.click_of(last).start,
            Stride::All => 0,
        });
    }

    pub fn redo_by(&mut self, stride: Stride) {
        let (next, push) = (self.moves().len(), self.undone().iter().position(|step| step.pushed));
        self.go_to(match stride {
            Stride::Move => next + 1,
            Stride::Push => push.map_or(usize::MAX, |push| next + push + 1),
            Stride::Click => self.click_of(next).end,
            Stride::All => usize::MAX,
        });
    }

    /// Undoes or redoes moves until `count` stand, or there are no more.
    pub fn go_to(&mut self, count: usize) {
        while self.moves().len() > count {
            self.undo();
        }
        while self.moves().len() < count && self.redo().is_some() {}
    }

    /// The moves that were made together with the one of this number.
    fn click_of(&self, number: usize) -> Range<usize> {
        let click = self.clicks.iter().rfind(|click| click.contains(&number));
        click.cloned().unwrap_or(number..number + 1)
    }

    fn forget_clicks_ahead(&mut self) {
        let made = self.moves().len();
        while self.clicks.pop_if(|click| click.start >= made).is_some() {}
        if let Some(click) = self.clicks.last_mut() {
            click.end = click.end.min(made);
        }
    }
}
