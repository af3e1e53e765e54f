//! A game from its first move to its last, with undo and redo.
//!
//! The new tiles follow from the seed and the moves, so those two are all that a save has to hold,
//! and no save can describe a board that the rules would not lead to.

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use super::rules::{Board, Cell, Direction, SIZES, Slide, USUAL_SIZE};
use crate::games::random::Random;
use crate::games::undo::UndoList;

/// An earlier position is found by playing on from a checkpoint, of which there is one for so many
/// moves.
const MOVES_PER_CHECKPOINT: usize = 32;

#[derive(Clone)]
pub struct State {
    pub seed: u64,
    now: Position,
    moves: UndoList<Direction>,
    checkpoints: Vec<Position>,
}

/// The generator is part of it, so taking a move back and making it again brings the same tile.
#[derive(Clone, Debug, PartialEq)]
struct Position {
    board: Board,
    score: u64,
    last_points: u64,
    random: Random,
}

/// What a move did.
pub struct Turn {
    pub slide: Slide,
    pub new_tile: Cell,
}

/// A move is one of the letters L, U, R and D.
#[derive(Serialize, Deserialize)]
pub struct Save {
    /// Left out for the usual size, which is all that version 0.1.0 had.
    #[serde(skip_serializing_if = "Option::is_none")]
    size: Option<usize>,
    seed: u64,
    moves: String,
    /// The moves that redo would make, in that order.
    undone: String,
}

impl Position {
    fn play(&mut self, direction: Direction) -> Option<Turn> {
        let slide = self.board.slide(direction)?;
        (self.board, self.last_points) = (slide.board, slide.points());
        self.score += self.last_points;
        Some(Turn { slide, new_tile: self.board.add_random_tile(&mut self.random) })
    }
}

impl State {
    pub fn new(size: usize, seed: u64) -> Self {
        let mut random = Random::new(seed);
        let now =
            Position { board: Board::reset(size, &mut random), score: 0, last_points: 0, random };
        Self { seed, checkpoints: vec![now.clone()], now, moves: UndoList::default() }
    }

    pub fn board(&self) -> &Board {
        &self.now.board
    }

    pub fn size(&self) -> usize {
        self.now.board.size
    }

    pub fn score(&self) -> u64 {
        self.now.score
    }

    /// What the last move scored.
    pub fn last_points(&self) -> u64 {
        self.now.last_points
    }

    pub fn moves(&self) -> usize {
        self.moves.made().len()
    }

    pub fn to_redo(&self) -> Option<Direction> {
        self.moves.to_redo()
    }

    pub fn is_over(&self) -> bool {
        self.board().calc_end()
    }

    pub fn is_unfinished(&self) -> bool {
        !self.moves.all().is_empty() && !self.is_over()
    }

    pub fn progress(&self) -> String {
        let plural = if self.moves() == 1 { "" } else { "s" };
        format!("tile {} in {} move{plural}", self.board().largest(), self.moves())
    }

    /// Makes a move; `None` if no tile can go that way.
    pub fn play(&mut self, direction: Direction) -> Option<Turn> {
        let turn = self.now.play(direction)?;
        self.moves.push(direction);
        if self.moves().is_multiple_of(MOVES_PER_CHECKPOINT) {
            self.checkpoints.push(self.now.clone());
        }
        Some(turn)
    }

    /// Takes a move back, and returns how it had slid the tiles.
    pub fn undo(&mut self) -> Option<Slide> {
        let direction = self.moves.undo()?;
        self.rewind(self.moves());
        self.now.board.slide(direction)
    }

    /// Takes back all but the first `count` moves.
    fn rewind(&mut self, count: usize) {
        while self.moves() > count {
            self.moves.undo();
        }
        let checkpoint = self.moves() / MOVES_PER_CHECKPOINT;
        self.checkpoints.truncate(checkpoint + 1);
        self.now = self.checkpoints[checkpoint].clone();
        for &direction in &self.moves.made()[checkpoint * MOVES_PER_CHECKPOINT..] {
            self.now.play(direction);
        }
    }

    /// Undoes or redoes until `count` moves stand, and returns the last that it redid.
    pub fn go_to(&mut self, count: usize) -> Option<Turn> {
        self.rewind(count);
        (self.moves()..count).map_while(|_| self.play(self.to_redo()?)).last()
    }

    pub fn save(&self) -> Save {
        let letters = |moves: &[Direction]| moves.iter().copied().map(letter).collect();
        let (moves, undone) = (letters(self.moves.made()), letters(self.moves.undone()));
        let size = Some(self.size()).filter(|&size| size != USUAL_SIZE);
        Save { size, seed: self.seed, moves, undone }
    }

    pub fn restore(Save { size, seed, moves, undone }: &Save) -> Result<Self> {
        let size = size.unwrap_or(USUAL_SIZE);
        ensure!(SIZES.contains(&size), "there is no board of size {size}");
        let mut state = Self::new(size, *seed);
        for (number, written) in (1..).zip(moves.chars().chain(undone.chars())) {
            let direction = Direction::ALL.into_iter().find(|&known| letter(known) == written);
            let direction =
                direction.with_context(|| format!("move {number} is not L, U, R or D"))?;
            state.play(direction).with_context(|| format!("move {number} moves no tile"))?;
        }
        state.rewind(moves.len());
        Ok(state)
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
        let mut state = State::new(5, 7);
        let (mut line, mut at) = (vec![(*state.board(), 0)], 0);
        for _ in 0..600 {
            match random.below(7) {
                4 | 5 => at -= usize::from(state.undo().is_some()),
                6 => at += usize::from(state.to_redo().and_then(|way| state.play(way)).is_some()),
                n if state.play(Direction::ALL[n]).is_some() => {
                    at += 1;
                    let reached = (*state.board(), state.score());
                    if line.get(at) != Some(&reached) {
                        line.splice(at.., [reached]);
                    }
                }
                _ => {}
            }
            assert_eq!((*state.board(), state.score()), line[at]);
            assert_eq!(state.to_redo().is_some(), at + 1 < line.len());
        }
        state.undo();
        state.undo();
        assert_eq!(State::restore(&state.save()).unwrap().now, state.now);
    }

    #[test]
    fn any_save_is_refused_or_read_back_as_it_was_written() {
        let mut random = Random::new(2);
        let mut text = || -> String {
            let letters: Vec<char> = "LURDLURDLURDLURDlé\0".chars().collect();
            (0..random.below(6)).map(|_| letters[random.below(letters.len())]).collect()
        };
        let written = (0..500).map(|seed| Save { size: None, seed, moves: text(), undone: text() });
        let mut accepted = 0;
        for written in written {
            let Ok(state) = State::restore(&written) else { continue };
            let Save { moves, undone, .. } = state.save();
            assert_eq!((moves, undone), (written.moves, written.undone));
            accepted += 1;
        }
        assert!((100..400).contains(&accepted), "{accepted}");
    }
}
