//! One sitting at a level: the position, the moves that led to it, and those that were undone.

use super::rules::{Direction, Move, Position, Score};
use crate::games::undo::UndoList;

#[derive(Clone, Debug)]
pub struct State {
    position: Position,
    history: UndoList<Move>,
    pushes: usize,
}

impl State {
    pub fn new(start: Position) -> Self {
        Self { position: start, history: UndoList::default(), pushes: 0 }
    }

    /// The state after the first `made` of `moves`, with the rest there to be redone.
    pub fn after(start: &Position, moves: &[Move], made: usize) -> Self {
        let mut state = Self::new(start.clone());
        moves.iter().for_each(|step| _ = state.step(step.direction));
        state.rewind(made);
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
        self.history.push(step);
        self.pushes += usize::from(step.pushed);
        Some(step)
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

    /// Undoes moves until only `count` stand.
    pub fn rewind(&mut self, count: usize) {
        while self.moves().len() > count {
            self.undo();
        }
    }
}
