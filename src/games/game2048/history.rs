//! A game from its first move to its last, with undo and redo.
//!
//! The new tiles follow from the seed and the moves, so those two are all that a save has to hold,
//! and no save can describe a board that the rules would not lead to.

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use super::rules::{Board, Cell, Direction, Slide};
use crate::games::random::Random;

#[derive(Clone, Debug, PartialEq)]
pub struct History {
    seed: u64,
    now: Position,
    /// Each move so far, with the position that it was made in.
    past: Vec<(Position, Direction)>,
    /// The moves that were taken back, the next to be redone last.
    undone: Vec<Direction>,
}

/// The generator is part of it, so taking a move back and making it again brings the same tile.
#[derive(Clone, Debug, PartialEq)]
struct Position {
    board: Board,
    score: u32,
    random: Random,
}

/// What a move did.
pub struct Turn {
    pub slide: Slide,
    pub new_tile: Cell,
}

/// A history as it is saved. A move is one of the letters L, U, R and D.
#[derive(Serialize, Deserialize)]
pub struct Transcript {
    seed: u64,
    moves: String,
    /// The moves that redo would make, in that order.
    undone: String,
}

impl History {
    pub fn new(seed: u64) -> Self {
        let mut random = Random::new(seed);
        let now = Position { board: Board::reset(&mut random), score: 0, random };
        Self { seed, now, past: Vec::new(), undone: Vec::new() }
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn board(&self) -> &Board {
        &self.now.board
    }

    pub fn score(&self) -> u32 {
        self.now.score
    }

    pub fn moves(&self) -> usize {
        self.past.len()
    }

    pub fn is_begun(&self) -> bool {
        !self.past.is_empty() || self.can_redo()
    }

    pub fn is_over(&self) -> bool {
        self.board().calc_end()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// What the last move scored.
    pub fn last_points(&self) -> u32 {
        self.past.last().map_or(0, |(before, _)| self.now.score - before.score)
    }

    /// Makes a move; `None` if no tile can go that way.
    pub fn play(&mut self, direction: Direction) -> Option<Turn> {
        let slide = self.now.board.slide(direction)?;
        self.past.push((self.now.clone(), direction));
        // Making the very move that was taken back keeps the rest for redo.
        if self.undone.pop() != Some(direction) {
            self.undone.clear();
        }
        self.now.board = slide.board;
        self.now.score += slide.points();
        let new_tile = self.now.board.add_random_tile(&mut self.now.random);
        Some(Turn { slide, new_tile })
    }

    /// Takes a move back, and returns how it had slid the tiles.
    pub fn undo(&mut self) -> Option<Slide> {
        let (before, direction) = self.past.pop()?;
        self.now = before;
        self.undone.push(direction);
        self.now.board.slide(direction)
    }

    pub fn redo(&mut self) -> Option<Turn> {
        self.play(*self.undone.last()?)
    }

    pub fn transcript(&self) -> Transcript {
        Transcript {
            seed: self.seed,
            moves: self.past.iter().map(|&(_, direction)| letter(direction)).collect(),
            undone: self.undone.iter().rev().map(|&direction| letter(direction)).collect(),
        }
    }

    pub fn replay(Transcript { seed, moves, undone }: &Transcript) -> Result<Self> {
        let mut history = Self::new(*seed);
        for (number, written) in (1..).zip(moves.chars().chain(undone.chars())) {
            let direction = Direction::ALL.into_iter().find(|&known| letter(known) == written);
            let direction =
                direction.with_context(|| format!("move {number} is not L, U, R or D"))?;
            history.play(direction).with_context(|| format!("move {number} moves no tile"))?;
        }
        for _ in undone.chars() {
            history.undo();
        }
        Ok(history)
    }
}

fn letter(direction: Direction) -> char {
    ['L', 'U', 'R', 'D'][direction as usize]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn undo_and_redo_agree_with_a_list_of_boards_and_survive_saving() {
        let mut random = Random::new(1);
        let mut history = History::new(7);
        let (mut line, mut at) = (vec![(*history.board(), 0)], 0);
        for _ in 0..600 {
            match random.below(7) {
                4 | 5 => at -= usize::from(history.undo().is_some()),
                6 => at += usize::from(history.redo().is_some()),
                n if history.play(Direction::ALL[n]).is_some() => {
                    at += 1;
                    let reached = (*history.board(), history.score());
                    if line.get(at) != Some(&reached) {
                        line.splice(at.., [reached]);
                    }
                }
                _ => {}
            }
            assert_eq!((*history.board(), history.score()), line[at]);
            assert_eq!(history.can_redo(), at + 1 < line.len());
        }
        history.undo();
        history.undo();
        assert_eq!(History::replay(&history.transcript()).unwrap(), history);
    }

    #[test]
    fn any_transcript_is_refused_or_read_back_as_it_was_written() {
        let mut random = Random::new(2);
        let mut text = || -> String {
            let letters: Vec<char> = "LURDLURDLURDLURDlé\0".chars().collect();
            (0..random.below(6)).map(|_| letters[random.below(letters.len())]).collect()
        };
        let written = (0..500).map(|seed| Transcript { seed, moves: text(), undone: text() });
        let mut accepted = 0;
        for written in written {
            let Ok(history) = History::replay(&written) else { continue };
            let Transcript { moves, undone, .. } = history.transcript();
            assert_eq!((moves, undone), (written.moves, written.undone));
            accepted += 1;
        }
        assert!((100..400).contains(&accepted), "{accepted}");
    }
}
